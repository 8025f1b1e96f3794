"""`--denoise`, with the Open Image Denoise that BREWSTER_OIDN names."""

import numpy as np
import pytest

# The noise is in the ball's shadow, and the squares are detail to keep.
SCENE = """Scene(
    camera: (position: (0, 4, 4), fov: 40), film: (size: (96, 64)), render: (integrator: Path),
    parameters: {"light": "D65", "level": 100},
    environment: (spectrum: Parameter("light"), luminance: Parameter("level")),
    materials: {"floor": Diffuse(reflectance: Checker(a: 0.8, b: 0.3, count: (12, 12)))},
    objects: [(shape: Disc(radius: 9), material: "floor"), (shape: Sphere(center: (0, 1, 0)))],
)"""


def rgb(channels, layer=""):
    return np.stack([channels[layer + name] for name in "RGB"]).astype(float)


@pytest.mark.parametrize(("light", "level"), [("D65", 100), ("Line(500)", 1e-7), ("A", 1e9)])
def test_it_comes_nearer_to_the_converged_picture_and_keeps_the_raw_one(bench, light, level):
    (bench / "a.ron").write_text(SCENE)
    command = ["render", "a.ron", f"--set=light={light}", f"--set=level={level}"]
    bench.run(*command, "--spp", 1024, "--seed", 1, "-o", "truth.exr")
    bench.run(*command, "--spp", 4, "-o", "raw.exr")
    bench.run(*command, "--spp", 4, "--denoise")
    truth, raw, both = (bench.channels(name) for name in ["truth.exr", "raw.exr", "a.exr"])
    assert np.array_equal(rgb(raw), rgb(both))
    assert (bench / "raw.png").read_bytes() != (bench / "a.png").read_bytes()
    for right, noisy, clean in [
        (rgb(truth), rgb(raw), rgb(both, "denoised.")),
        (truth["scotopic.Y"], raw["scotopic.Y"], both["scotopic.denoised"]),
    ]:
        assert np.mean((clean - right) ** 2) < np.mean((noisy - right) ** 2) / 2
        # A spectral colour keeps its negative component.
        np.testing.assert_allclose(clean.mean((-1, -2)), right.mean((-1, -2)), atol=0.02 * right.mean((-1, -2)).max())


def test_merge_denoises_both_eyes_of_shards_that_ask_for_it(bench):
    (bench / "a.ron").write_text(SCENE)
    command = ["render", "a.ron", "--spp", 4, "--denoise", "--stereo", "multi-view"]
    for shard in [0, 1]:
        bench.run(*command, "--shard", f"{shard}/2", "-o", f"{shard}.exr")
    bench.run("merge", "0.exr", "1.exr", "-o", "merged.exr")
    bench.run(*command)
    whole, merged = bench.channels("a.exr"), bench.channels("merged.exr")
    for layer in ["denoised.", "denoised.right."]:
        np.testing.assert_allclose(rgb(merged, layer), rgb(whole, layer), atol=0.01)
