"""Starts a worker: `python PATH/TO/THIS/FILE SETTINGS_AS_JSON`. It needs no installed laxcheck."""

from __future__ import annotations

import importlib.util
import json
import os
import sys
from pathlib import Path


def _load_own_package() -> None:
    # By path, so that nothing else of the parent's environment shadows the packages of this one.
    package = Path(__file__).resolve().parent.parent
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != package / "backends"]
    spec = importlib.util.spec_from_file_location("laxcheck", package / "__init__.py")
    assert spec and spec.loader
    sys.modules["laxcheck"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["laxcheck"])


def main() -> None:
    # The protocol moves to descriptors of its own: the backend prints to stderr and reads nothing.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    _load_own_package()
    from laxcheck.backends.serve import serve

    serve(json.loads(sys.argv[1]), requests, replies)
    os._exit(0)


if __name__ == "__main__":
    main()
