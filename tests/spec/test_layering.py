"""The engine works from the specs alone."""

import ast
from pathlib import Path
from typing import get_args

import laxcheck
from laxcheck.backends.wire import DTYPE_NAMES
from laxspec.catalogue import PRIMITIVES
from laxspec.vocabulary.stored import DtypeName

ENGINE = Path(laxcheck.__file__).parent
# A kind of number, two fills, a context and a declared difference.
HOMONYMS = {"complex", "ones", "zeros", "constant", "truncated_normal"}
# The functions of a rule's `where`, and JAX's word for a backward pass.
HOMONYMS_IN = {"findings/elements.py": {"real", "imag", "abs", "log"}, "tracing/places.py": {"transpose"}}


def test_the_engine_names_no_op():
    named = {}
    for path in ENGINE.rglob("*.py"):
        name = path.relative_to(ENGINE).as_posix()
        texts = {node.value for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Constant)}
        if ops := (texts & set(PRIMITIVES)) - HOMONYMS - HOMONYMS_IN.get(name, set()):
            named[name] = ops
    assert any(name.startswith("backends/") for name in named)
    assert {name: ops for name, ops in named.items() if not name.startswith(("backends/", "tracing/models/"))} == {}


def test_a_stored_case_may_have_every_dtype_of_the_protocol():
    assert set(get_args(DtypeName)) == set(DTYPE_NAMES)
