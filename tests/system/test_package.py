"""The crate, and the ways to install it. Each install is a release build, so those run only with BREWSTER_INSTALL=1."""

import os
import shutil
import subprocess
import sys
import tarfile

import pytest
from bench import PROGRAM, ROOT, Bench


def cargo(*arguments):
    subprocess.run(["cargo", *map(str, arguments)], cwd=ROOT, check=True)


@pytest.fixture(scope="module")
def crate(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    cargo("package", "--locked", "--allow-dirty", "--no-verify", "--target-dir", folder)
    return next(folder.glob("package/*.crate"))


def assert_works_alone(bench, program):
    bench.run("init", "diamond", program=program)
    assert "4 per pixel" in bench.run("render", "diamond.ron", "--spp", 4, "--size", "8x8", program=program)
    assert " 0 failed" in bench.run("validate", "--only", "tables/indices", program=program)


def test_the_crate_is_small_and_has_every_file_that_is_compiled_in(crate):
    assert crate.stat().st_size < 10e6
    with tarfile.open(crate) as archive:
        packed = {name.partition("/")[2] for name in archive.getnames()}
    folders = ["src", "data", "scenes", "validation/suite", "validation/reference", "examples"]
    listed = subprocess.run(["git", "ls-files", *folders], cwd=ROOT, check=True, capture_output=True, text=True)
    assert {"src/bin/brewster/main.rs", "scenes/starter.ron"} <= set(listed.stdout.splitlines()) <= packed


def test_the_program_works_outside_the_checkout(bench):
    assert_works_alone(bench, shutil.copy(PROGRAM, bench.folder))


@pytest.mark.skipif("BREWSTER_INSTALL" not in os.environ, reason="each takes minutes")
@pytest.mark.parametrize("way", ["path", "git", "crate"])
def test_an_installed_program_works_when_its_source_is_gone(tmp_path, crate, way):
    source, home = tmp_path / "source", tmp_path / "home"
    if way == "crate":
        shutil.unpack_archive(crate, source, "gztar")
        origin = ["--path", next(source.iterdir())]
    else:
        subprocess.run(["git", "clone", "--quiet", ROOT, source], check=True)
        origin = ["--path", source] if way == "path" else ["--git", source.as_uri()]
    cargo("install", *origin, "--locked", "--root", home, "--target-dir", ROOT / "target/install")
    shutil.rmtree(source)
    assert_works_alone(Bench(home), home / "bin/brewster")


@pytest.mark.skipif("BREWSTER_INSTALL" not in os.environ, reason="each takes minutes")
@pytest.mark.parametrize("way", ["path", "git"])
def test_pip_installs_the_package_and_the_command(tmp_path, way):
    source, home = tmp_path / "source", tmp_path / "home"
    subprocess.run(["git", "clone", "--quiet", ROOT, source], check=True)
    subprocess.run([sys.executable, "-m", "venv", home], check=True)
    subprocess.run([home / "bin/pip", "install", source if way == "path" else f"git+{source.as_uri()}"], check=True)
    shutil.rmtree(source)
    assert_works_alone(Bench(home), home / "bin/brewster")
    assert "404." in Bench(home).run(ROOT / "examples/python/prism_spectrometer.py", program=home / "bin/python")
