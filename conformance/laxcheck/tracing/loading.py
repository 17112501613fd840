"""From the name of a model to its jaxpr."""

import importlib.util
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

import jax
import numpy as np

from laxcheck.errors import UsageError, unknown
from laxcheck.tracing.places import is_users

BUNDLED: Final = ("resnet50", "mobilenet_v2", "transformer", "moe_router")
_EXPECTED: Final = "a function and its arguments, as in `return forward, (weights, x)`"


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    """An exception of the model's is shown at the last line of the user's that it passed."""
    try:
        yield
    except UsageError:
        raise
    except (Exception, SystemExit) as error:
        places = [each for each in traceback.extract_tb(error.__traceback__) if is_users(each.filename)]
        where = f"{places[-1].filename}:{places[-1].lineno}" if places else name
        message = str(error).strip().partition("\n\n")[0]
        raise UsageError(f"{where}: {type(error).__name__}: {message:.600}") from None


def _builder(name: str) -> Callable[[], Any]:
    file, _, function = name.rpartition(":")
    if name in BUNDLED:
        file, function = str(Path(__file__).with_name("models") / f"{name}.py"), name
    elif not file.endswith(".py"):
        hint = f"write {name}:NAME, with the function that gives the model" if name.endswith(".py") else ""
        raise UsageError(hint or f"{unknown('model', name, BUNDLED)} A model of your own is FILE.py:NAME.")
    path = Path(file).expanduser()
    if not path.is_file():
        raise UsageError(f"the model's file {file} does not exist")
    sys.path.insert(0, str(path.resolve().parent))
    spec = importlib.util.spec_from_file_location("laxcheck_model", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    functions = {key: value for key, value in vars(module).items() if callable(value)}
    if function not in functions:
        own = [key for key, value in functions.items() if getattr(value, "__module__", "") == spec.name]
        raise UsageError(f"{file}: {unknown('function', function, own)}")
    if not _takes(functions[function], ()):
        raise UsageError(f"{name} must take no arguments, and return {_EXPECTED}")
    builder: Callable[[], Any] = functions[function]
    return builder


def _takes(function: Callable[..., Any], arguments: tuple[Any, ...]) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        return False
    except ValueError:  # It has no signature.
        pass
    return True


def _is_array(leaf: Any) -> bool:
    return isinstance(leaf, jax.Array | np.ndarray | np.generic | jax.ShapeDtypeStruct)


def load_model(name: str) -> tuple[Any, list[Any]]:
    """The closed jaxpr, and its arguments. What is not an array, such as an Equinox option, is fixed."""
    with _blaming(name):
        built = _builder(name)()
        if not (isinstance(built, tuple | list) and built and callable(built[0])):
            raise UsageError(f"{name} must return {_EXPECTED}, not {type(built).__name__}")
        function, *rest = built
        is_packed = len(rest) == 1 and type(rest[0]) in (tuple, list) and _takes(function, tuple(rest[0]))
        leaves, structure = jax.tree.flatten(tuple(rest[0] if is_packed else rest))
        places = [at for at, leaf in enumerate(leaves) if _is_array(leaf)]

        def of_arrays(*arrays: Any) -> list[Any]:
            traced = dict(zip(places, arrays))
            results = function(*jax.tree.unflatten(structure, [traced.get(at, leaf) for at, leaf in enumerate(leaves)]))
            return list(filter(_is_array, jax.tree.leaves(results)))

        arrays = [leaves[at] for at in places]
        return jax.make_jaxpr(of_arrays)(*arrays), arrays
