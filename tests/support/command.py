"""The real command, in a process of its own."""

import json
import subprocess
import sys

COMMAND = [sys.executable, "-m", "voice"]


def evenbreath(*arguments, typed="", env=None):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", env=env, timeout=900
    )


def rows(*arguments, **options):
    result = evenbreath(*arguments, "--json", **options)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def ratings(row):
    scales, moments = ("anxiety", "energy"), ("before", "after")
    return [row[f"{scale}_{moment}"] for moment in moments for scale in scales]
