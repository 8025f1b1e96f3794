"""The race against Mitsuba 3."""
