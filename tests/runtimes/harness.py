"""Finds the Pythons that have a runtime, and runs it on many models, each in a process of its own.

A runner is a script that one of those Pythons starts, so this file imports only the standard library.
"""

import os
import resource
import subprocess
import sys
import traceback
from importlib import metadata
from pathlib import Path


def pythons_with(distribution, variable):
    """The Pythons that the environment variable lists, or else this one, skipped if it lacks the runtime."""
    import pytest

    if listed := os.environ.get(variable):
        return listed.split(os.pathsep)
    reason = f"{distribution} is not installed: run `uv sync --group runtimes`"
    is_absent = not any(metadata.distributions(name=distribution))
    return [pytest.param(sys.executable, id="installed", marks=pytest.mark.skipif(is_absent, reason=reason))]


def release_of(python, distribution):
    command = [python, "-c", f"from importlib.metadata import version; print(version({distribution!r}))"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def saved(contents, folder):
    """The path of each model, by its name."""
    paths = {name: folder / f"{number}.tflite" for number, name in enumerate(contents)}
    for name, path in paths.items():
        path.write_bytes(contents[name])
    return paths


def start(python, script, models, *arguments):
    """Runs a script that calls `each_model`."""
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONPATH": str(Path(__file__).parents[1])}
    listing = "\n".join(map(str, models))
    command = [python, "-u", script, *map(str, arguments)]
    subprocess.run(command, input=listing, text=True, check=True, env=environment)


def each_model(action, out, cpu_seconds):
    """Calls `action` on each path of standard input, leaving what it prints in <out>/<stem>.log."""
    for model in sys.stdin.read().splitlines():
        # Some models crash a runtime or make it hang; forking saves importing it again.
        if child := os.fork():
            os.waitpid(child, 0)
            continue
        try:
            log = Path(out, f"{Path(model).stem}.log").open("w")  # noqa: SIM115
            os.dup2(log.fileno(), 1)
            os.dup2(log.fileno(), 2)
            resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds))
            action(model)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)
