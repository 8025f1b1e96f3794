"""`brewster farm` on a real Slurm, which the test starts on loopback."""

import contextlib
import getpass
import os
import re
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from bench import AWKWARD, MOVING, wait_for

CONFIGURATION = """ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser={user}
SlurmdUser={user}
AuthType=auth/munge
AuthInfo=socket={home}/munge.sock,cred_expire=5
StateSaveLocation={home}
SlurmdSpoolDir={home}/spool
SlurmctldPidFile={home}/controller.pid
SlurmdPidFile={home}/node.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0,sched_min_interval=0
SlurmdParameters=config_overrides
ReturnToService=2
NodeName={host} NodeAddr=127.0.0.1 CPUs=4
PartitionName=main Nodes=ALL Default=YES State=UP
"""


def ask(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.fixture(scope="module", autouse=True)
def cluster():
    with tempfile.TemporaryDirectory() as name, pytest.MonkeyPatch.context() as patch:
        home, host = Path(name), socket.gethostname().split(".")[0]
        home.chmod(0o755)
        (home / "spool").mkdir()
        text = CONFIGURATION.format(home=home, host=host, user=getpass.getuser(), ports=[free_port(), free_port()])
        (home / "slurm.conf").write_text(text)
        patch.setenv("SLURM_CONF", str(home / "slurm.conf"))
        patch.setenv("PATH", os.environ["PATH"] + ":/usr/sbin")
        subprocess.run(["mungekey", "-c", "-k", home / "munge.key"], check=True)
        files = [f"--{kind}-file={home}/munge.{kind}" for kind in ["key", "pid", "log", "seed"]]
        daemons = [subprocess.Popen(["munged", "--foreground", f"--socket={home}/munge.sock", *files])]
        try:
            wait_for((home / "munge.sock").exists)
            daemons += [subprocess.Popen([daemon, "-D"]) for daemon in ["slurmctld", "slurmd"]]
            wait_for(lambda: ask("sinfo", "-h", "-o", "%t") == "idle", 60)
            yield
            ask("scancel", "--me")
        finally:
            for daemon in reversed(daemons):
                daemon.terminate()
                daemon.wait()


def finish():
    wait_for(lambda: not ask("squeue", "-h"))


def renderer(folder, shard):
    """The process that renders this shard in the test's own folder."""
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if (process / "cwd").resolve() == folder and f"\0{shard}/2\0" in (process / "cmdline").read_text():
                return int(process.name)


def test_frames_and_shards_with_awkward_names_become_one_machines_animation(bench):
    (bench / f"{AWKWARD}.ron").write_text(MOVING)
    flags = [f"{AWKWARD}.ron", "--frames", "2-3", "--spp", 9, "--layers", "depth,cryptomatte", f"--set=name={AWKWARD}"]
    bench.run("farm", *flags, "--shards", 2)
    bench.run("render", *flags, "-o", "whole.exr")
    finish()
    for frame in [2, 3]:
        bench.assert_alike(f"whole.000{frame}.exr", f"{AWKWARD}.000{frame}.exr")
    assert b"acTL\0\0\0\2" in (bench / f"{AWKWARD}.png").read_bytes()
    assert len(list(bench.folder.rglob("render-*.log"))) == 4 and not list(bench.folder.rglob("oops"))


def test_a_killed_task_and_a_preempted_one_are_requeued_and_go_on(bench):
    (bench / "a.ron").write_text(MOVING)
    flags = ["a.ron", "--spp", 16000, "--layers", "all"]
    report = bench.run("farm", *flags, "--shards", 2, "--threads", 1, "--checkpoint", 0.001)
    job, folder = re.search(r"job (\d+), to render", report)[1], next((bench / "a.farm").iterdir())

    def hold(shard):
        wait_for((folder / f"1_{shard}.checkpoint").exists)
        process = renderer(folder, shard)
        os.kill(process, signal.SIGSTOP)
        return process

    killed, _ = hold(0), hold(1)
    os.kill(killed, signal.SIGKILL)
    # Slurm sends SIGCONT and SIGTERM.
    ask("scontrol", "requeue", f"{job}_1")
    bench.run("render", *flags, "-o", "whole.exr")
    finish()

    bench.assert_alike("whole.exr", "a.exr")
    logs = [(folder / f"render-{job}_{shard}.log").read_text() for shard in [0, 1]]
    assert "Killed" in logs[0] and "stopped:" in logs[1]
    assert all(log.count("note: there is no checkpoint") == 1 for log in logs)
    assert ask("scontrol", "show", "job", job).count("Restarts=1") == 2


def test_a_failed_task_leaves_no_merge_waiting(bench):
    (bench / "a.ron").write_text(MOVING)
    bench.run("farm", "a.ron", "--program", "/bin/false")
    finish()
    assert not list(bench.folder.rglob("merge-*.log")) and len(list(bench.folder.rglob("render-*.log"))) == 1
