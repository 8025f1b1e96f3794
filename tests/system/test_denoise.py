"""`--denoise`, with the Open Image Denoise that BREWSTER_OIDN names."""

import numpy as np
import pytest

# The noise is in the ball's shadow, and the squares are detail to keep. The look shows light that no eye could see.
SCENE = """Scene(
    camera: (position: (0, 4, 4), fov: 40), film: (size: (96, 64)), render: (integrator: Path),
    parameters: {"light": "D65", "level": 100}, look: (operator: Exposure),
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


def test_it_keeps_the_light_of_glints_and_its_light_groups_sum_to_it(bench):
    (bench / "a.ron").write_text("""Scene(
        camera: (position: (0, 2, 2), fov: 30), film: (size: (48, 40)), environment: (luminance: 8, light_group: "sky"),
        materials: {"foil": Conductor(ior: "Ag", bump: Noise(a: 0, b: 0.03, size: 0.06))},
        objects: [
            (shape: Disc(radius: 9), material: "foil"),
            (shape: Sphere(center: (0, 3, -3), radius: 0.03), emission: (flux: 20000, light_group: "lamp")),
        ],
    )""")
    bench.run("render", "a.ron", "--spp", 128, "--denoise")
    channels = bench.channels("a.exr")
    raw, clean, sky, lamp = (
        rgb(channels, layer) for layer in ["", "denoised.", "denoised_light_sky.", "denoised_light_lamp."]
    )
    assert rgb(channels, "light_lamp.").mean() > raw.mean() / 2
    assert clean.mean() == pytest.approx(raw.mean(), rel=0.03)
    assert sky.mean() == pytest.approx(rgb(channels, "light_sky.").mean(), rel=0.05)
    np.testing.assert_allclose(sky + lamp, clean, rtol=1e-4, atol=1e-5)
