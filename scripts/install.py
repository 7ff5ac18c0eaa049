"""Builds .venv from a file of pinned versions. Safe to interrupt: a rerun finishes the job."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*command: str | Path, quietly: bool = False) -> bool:
    return subprocess.run(command, capture_output=quietly).returncode == 0


def main(pins: str) -> None:
    print("Setting up Evenbreath's Python environment. This takes a few minutes.", flush=True)
    # pip cannot tell a half-written package from a whole one, so an interrupted install restarts.
    # What it had downloaded is in its cache.
    unfinished = VENV / "unfinished"
    is_sound = PYTHON.exists() and succeeds(PYTHON, "-m", "pip", "--version", quietly=True)
    must_rebuild = unfinished.exists() or not is_sound
    if must_rebuild and not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Python could not make an environment. On Debian: apt install python3-venv")
    unfinished.touch()
    pip = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--no-deps")
    if not (succeeds(*pip, "-r", pins) and succeeds(*pip, "--quiet", "--editable", ROOT)):
        sys.exit("The packages did not install. Check your connection, and run this again.")
    unfinished.unlink()


if __name__ == "__main__":
    main(sys.argv[1])
