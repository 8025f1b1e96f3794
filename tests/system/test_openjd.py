"""The Open Job Description template, run by the reference tool."""

import sys
from pathlib import Path

from bench import AWKWARD, MOVING

OPENJD = Path(sys.executable).with_name("openjd")


def test_a_sequence_with_awkward_names_is_that_of_one_machine(bench):
    (bench / f"{AWKWARD}.ron").write_text(MOVING)
    flags = [f"{AWKWARD}.ron", "--frames", 2, "--spp", 9, "--layers", "all", f"--set=name={AWKWARD}"]
    bench.run("farm", *flags, "--shards", 3, "--openjd", "job.json")
    bench.run("check", "job.json", program=OPENJD)
    assert "openjd_progress: 100" in bench.run("run", "job.json", program=OPENJD)
    bench.run("render", *flags, "-o", "whole.exr")
    for frame in [1, 2]:
        bench.assert_alike(f"whole.000{frame}.exr", f"{AWKWARD}.000{frame}.exr")
    assert b"acTL\0\0\0\2" in (bench / f"{AWKWARD}.png").read_bytes()


def test_a_still_is_rendered_and_its_shard_is_an_exr_to_other_programs(bench):
    (bench / "a.ron").write_text(MOVING)
    bench.run("farm", "a.ron", "--noise", "10%", "--openjd", "job.yaml")
    bench.run("run", "job.yaml", program=OPENJD)
    bench.assert_alike("a.exr", next(bench.folder.glob("a.farm/*/1_0.exr")))
