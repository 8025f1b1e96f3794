//! Descriptions of daylight.

use crate::property::VisibilityDesc;
use crate::property::{LightSpectrumDesc, SpectrumDesc};
use crate::schema::{Number, Tuple, Vector, fields};

fields! {
    /// The sun and a clear sky, in absolute units. Up is +y, north is -z and east is +x.
    pub struct SkyDesc {
        /// The sun's angle above the horizon, in degrees: 45 by default.
        sun_elevation: Number,
        /// The sun's bearing from north towards east, in degrees: 180 by default.
        sun_azimuth: Number,
        /// In place of those angles, a vector towards the sun.
        sun_direction: Vector,
        /// In place of the sun's angles, the degrees north of the equator. It needs a `date` and an `hour`.
        latitude: Number,
        /// The degrees east of Greenwich: 0 by default.
        longitude: Number,
        /// The year, the month and the day.
        date: Tuple<Number, 3> = "(2026, 6, 21)",
        /// The time by the clock, in hours from midnight.
        hour: Number,
        /// The hours by which that clock is ahead of universal time: by default a fifteenth of the longitude.
        utc_offset: Number,
        /// The angle by which the compass is turned about y, in degrees.
        rotation: Number,
        /// The haze, from 1 for pure air to 10: 2.5 by default.
        turbidity: Number,
        /// The reflectance of the land all around, which is also what lies below the horizon: 0.2 by default.
        ground_reflectance: SpectrumDesc,
        /// Whether the sun's own disc shines. By default it does.
        sun: bool,
        /// The name of the layer that this light gets.
        light_group: String,
        /// The name of another layer for the sun's disc.
        sun_light_group: String,
        /// The kinds of ray that see it, and whether it casts shadows.
        visible: VisibilityDesc,
    }

    /// The CIE standard overcast sky, whose zenith is three times as bright as its horizon.
    pub struct OvercastDesc {
        /// The lux that it puts on open, level ground: 10,000 by default.
        illuminance: Number,
        /// The shape of its spectrum: D65 by default.
        spectrum: LightSpectrumDesc,
        /// The reflectance of the land below the horizon: 0.2 by default.
        ground_reflectance: Number,
        /// The name of the layer that this light gets.
        light_group: String,
        /// The kinds of ray that see it, and whether it casts shadows.
        visible: VisibilityDesc,
    }
}
