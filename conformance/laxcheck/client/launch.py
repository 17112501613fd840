"""The command that starts a worker."""

import json
import os
import shlex
import shutil
import sys
from pathlib import Path

import execnet

import laxcheck.backends
from laxcheck.client.process import Process
from laxcheck.errors import UsageError
from laxcheck.options import Options

# The worker may run in another Python than the one that has laxcheck, so that one is asked for the path.
_START_THERE = (
    "import laxcheck.backends as b, os, sys; python, settings = sys.argv[1:]; here = b.__path__[0]; "
    "os.execv(sys.executable, [sys.executable, '-I', '-S', here + '/supervisor.py', "
    "python, '-u', here + '/__main__.py', settings])"
)


def worker_command(options: Options) -> list[str]:
    if options.backend.startswith("cmd:"):
        try:
            command = shlex.split(options.backend.removeprefix("cmd:"))
        except ValueError as error:
            raise UsageError(f"cannot read the command in {options.backend!r}: {error}") from None
        if not command or options.python:
            raise UsageError("cmd: needs a command after it, and does not go with --python")
        return command
    file = options.backend if options.backend.endswith(".py") else options.backend.partition(":")[0]
    if file.endswith(".py") and not Path(file).is_file():
        raise UsageError(f"the adapter {file} does not exist")
    if options.python and not shutil.which(options.python):
        raise UsageError(f"--python {options.python} is not an executable")
    main = Path(laxcheck.backends.__file__).with_name("__main__.py")
    return [options.python or sys.executable, "-u", str(main), _settings(options)]


def head_start(options: Options) -> Process | None:
    """A local Python worker, to load its backend while laxcheck loads itself. A command waits until all is checked."""
    if options.tx or options.backend.startswith("cmd:"):
        return None
    return Process(worker_command(options), dict(os.environ))


def _settings(options: Options) -> str:
    return json.dumps({"backend": options.backend, "x64": options.x64, "unsupported": options.unsupported})


def remote_worker_command(options: Options) -> list[str]:
    """A worker on the first of the `--tx` hosts, for what the controlling process asks the backend itself."""
    gateways = [execnet.XSpec(spec.partition("*")[2] or spec) for spec in options.tx]
    if not all(gateway.ssh for gateway in gateways):
        raise UsageError("--tx takes ssh gateways only, such as ssh=HOST//python=PATH//chdir=FOLDER")
    gateway = gateways[0]
    if options.backend.startswith("cmd:"):
        command = options.backend.removeprefix("cmd:")
    else:
        python = gateway.python or "python"
        command = shlex.join([python, "-c", _START_THERE, options.python or python, _settings(options)])
    if gateway.chdir:
        command = f"cd {shlex.quote(gateway.chdir)} && {command}"
    return [
        "ssh",
        *(["-F", gateway.ssh_config] if gateway.ssh_config else []),
        *str(gateway.ssh).split(),
        command,
    ]
