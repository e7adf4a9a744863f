"""The `alloff` command that the package installs."""

import json
import signal
import subprocess
import sys
import sysconfig
from importlib.metadata import files, version
from pathlib import Path

import pytest

import alloff

COMMAND = str(Path(sysconfig.get_path("scripts")) / "alloff")


def run(*words, program=(COMMAND,), stdin=""):
    return subprocess.run([*program, *words], input=stdin, capture_output=True, encoding="utf-8", timeout=60)


@pytest.mark.parametrize("program", [[COMMAND], [sys.executable, "-m", "alloff"]])
def test_it_has_the_name_and_the_version_of_the_package(program):
    assert run("--version", program=program).stdout == f"alloff {version('alloff')}\n"
    assert "Usage: alloff lights solve" in run("lights", "solve", "-h", program=program).stdout
    assert alloff.__version__ == version("alloff")


def test_it_reads_stdin_and_gives_each_exit_code():
    solved = run("lights", "solve", "-", "--json", stdin="010/110/011")
    assert (solved.returncode, json.loads(solved.stdout)["total"]) == (0, 4)
    assert run("lights", "solve", "-", stdin="100/100").returncode == 1
    refused = run("lights", "solve", "--no-such-flag", "--lang", "zh")
    assert refused.returncode == 2
    assert refused.stderr.startswith("错误")


def test_it_shrinks_the_input_that_breaks_a_program():
    ran = run("judge", "hdu2516", "--seed", "1", "--json", "--run", sys.executable, "-c", "print('First win')")
    assert (ran.returncode, json.loads(ran.stdout)["input"]) == (1, "2\n0")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal to send")
def test_ctrl_c_ends_an_endless_listing():
    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    words = [COMMAND, "rings", "solve", "-n", "60", "--format", "compact"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, preexec_fn=heed_ctrl_c) as listing:
        assert listing.stdout.readline()
        listing.send_signal(signal.SIGINT)
        assert listing.wait(timeout=30) == -signal.SIGINT


def test_the_package_holds_the_notices_of_what_is_built_into_it():
    [notices] = [file.read_text("utf-8") for file in files("alloff") if file.name == "native.txt"]
    for piece in ["SIL OPEN FONT LICENSE", "clap", "pyo3"]:
        assert piece in notices
