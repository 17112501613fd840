"""python -m laxcheck.tracing MODEL OUTPUT [SPEC ...]"""

import sys
from pathlib import Path

import msgspec

from laxcheck.errors import UsageError
from laxcheck.specs import load_primitives
from laxcheck.tracing.loading import load_model
from laxcheck.tracing.walk import Walk
from laxcheck.workloads.trace import Trace


def main(name: str, output: str, *specs: str) -> None:
    try:
        jaxpr, arguments = load_model(name)
        trace = Walk(load_primitives(specs), Path(output).parent).trace(jaxpr, arguments)
    except UsageError as error:
        trace = Trace(error=str(error))
    Path(output).write_bytes(msgspec.json.encode(trace))


if __name__ == "__main__":
    main(*sys.argv[1:])
