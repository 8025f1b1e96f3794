"""Tests that need more than Rust: Chromium, Slurm, Open Job Description and Open Image Denoise.

`.ci/run` installs those. BREWSTER names the program to test, which is otherwise the one that `cargo test` built.
"""

import pytest
from bench import Bench


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)
