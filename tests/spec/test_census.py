"""Every public primitive of the installed JAX is specified, or is left out for a stated reason."""

import subprocess
import sys

from laxcheck.specification.census import UNKNOWN, installed_primitives, without_a_spec
from laxspec.catalogue import PRIMITIVES
from laxspec.census import LEFT_OUT, SPECIFIED_AS
from support import laxcheck

OWN_SPEC = """
import numpy as np
from laxspec import Ulp
from laxspec.families import unary

UNIFORM = unary("rng_uniform", np.sin, Ulp(4))
"""


def test_the_names_that_are_read_from_the_source_are_those_of_the_imported_module():
    code = "import jax.lax; print(*(name[:-2] for name in dir(jax.lax) if name.endswith('_p')))"
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert installed_primitives() == sorted(imported.split())


def test_every_primitive_is_specified_or_left_out():
    assert UNKNOWN not in without_a_spec(installed_primitives(), PRIMITIVES)
    assert without_a_spec(["add", "novel"], PRIMITIVES) == {UNKNOWN: ["novel"]}


def test_no_primitive_is_both():
    assert not LEFT_OUT.keys() & {*PRIMITIVES, *SPECIFIED_AS}


def test_the_list_counts_a_users_spec(tmp_path):
    (tmp_path / "own.py").write_text(OWN_SPEC)
    plain, own = (laxcheck(tmp_path, "spec", "list", *flags).stdout for flags in ((), ("--spec", "own.py")))
    assert "Left out: 2. Each backend picks its own random bits.\n  rng_bit_generator, rng_uniform\n" in plain
    assert "Left out: 1. Each backend picks its own random bits.\n  rng_bit_generator\n" in own
