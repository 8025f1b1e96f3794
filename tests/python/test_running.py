"""A render beside the rest of a Python program: threads, processes, Ctrl-C and panics."""

import multiprocessing
import os
import signal
import subprocess
import sys
import sysconfig
import threading
from pathlib import Path

import pytest

import brewster as bw


def press_ctrl_c_after(seconds):
    """The timer's thread can run during a render only if that has released the GIL."""
    # A job that a shell has put in the background starts with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(seconds, os.kill, (os.getpid(), signal.SIGINT)).start()


def test_ctrl_c_gives_the_samples_so_far_after_a_progress_bar(wall, capsys):
    wall.render(size=(64, 64), spp=32)
    press_ctrl_c_after(3)
    with pytest.warns(bw.SceneWarning, match="samples so far"):
        result = wall.render(size=(64, 64), spp=10**8, progress=True)
    assert not result.is_finished and 0 < result.spp < 10**8
    assert result.xyz[..., 1].mean() == pytest.approx(50, rel=0.01)
    assert "%" in capsys.readouterr().err


def test_ctrl_c_ends_a_loop_of_short_renders(wall):
    press_ctrl_c_after(0.3)
    with pytest.raises(KeyboardInterrupt):
        while wall.render(spp=1).is_finished:
            pass


def test_a_panic_is_an_exception(wall):
    with pytest.raises(RuntimeError, match="has a bug"):
        bw._native.provoke_panic()
    assert wall.render().xyz[..., 1].mean() == pytest.approx(50, rel=0.01)


def mean_luminance(scene):
    return float(scene.render().xyz[..., 1].mean())


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_renders_a_scene_that_it_is_sent(wall):
    expected = mean_luminance(wall)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(mean_luminance, [wall]).get(60) == expected


def test_the_package_installs_the_command():
    program = Path(sysconfig.get_path("scripts"), "brewster")
    assert bw.__version__ in subprocess.run([program, "--version"], check=True, capture_output=True, text=True).stdout
    assert subprocess.run([program, "check", "none.ron"], capture_output=True).returncode == 1
    assert subprocess.run([sys.executable, "-m", "brewster", "--nonsense"], capture_output=True).returncode == 2
