"""The JAX binding of `jax.nn.initializers`. One program makes one array, and is run for each key."""

from __future__ import annotations

from typing import Any

from laxcheck.backends.base import Unsupported
from laxcheck.backends.source.calls import call_source
from laxcheck.backends.wire import Header, frozen

TRANSFORMS = ("invalid", "vmap", "eager")

_WITHOUT_FACTORY = ("zeros", "ones")
_FAMILIES = ("glorot_", "xavier_", "lecun_", "he_", "kaiming_")
_RUN = """\
# Whether these are the settings under which the reference knows the stream.
usual_stream = (
    jax.config.jax_threefry_partitionable
    and getattr(jax.config, "jax_legacy_random_uniform", True)
    and getattr(jax.config, "jax_random_normal_mode", "low") == "low"
)


def run(key):
    arrays = np.stack([np.asarray(x) for x in [program(one) for one in {keys}]], {axis})
    return [arrays, np.full(arrays.shape[:{stacked}], usual_stream)]
"""


def _require(op: str, stated: dict[str, Any]) -> None:
    from jax.nn import initializers

    if not hasattr(initializers, op):
        raise Unsupported(f"this JAX has no nn.initializers.{op}")
    # A release lists its modes nowhere but in the docstring.
    if stated.get("mode") == "fan_geo_avg" and "fan_geo_avg" not in (
        getattr(initializers, op).__doc__ or "fan_geo_avg"
    ):
        raise Unsupported("variance_scaling of this JAX has no mode fan_geo_avg")


def _op_source(op: str, stated: dict[str, Any], dtype_in_factory: bool) -> str:
    shape, dtype = stated["shape"], stated["dtype"]
    settings = {name: repr(value) for name, value in stated.items() if name not in ("shape", "dtype")}
    if isinstance(stated.get("value"), tuple):
        settings["value"] = f"np.array({settings['value']})"
    init, arguments, remark = f"jax.nn.initializers.{op}", f"{shape!r}, np.dtype({dtype!r})", ""
    if op not in _WITHOUT_FACTORY:
        if dtype_in_factory:
            arguments = repr(shape)
        else:
            dtype = "float16" if dtype == "float32" else "float32"
            remark = "# The call's dtype beats the factory's.\n"
        init = call_source(init, [], {**settings, "dtype": f"np.dtype({dtype!r})"}, indent=0)
    key = 'jax.random.wrap_key_data(key, impl="threefry2x32")'
    return f"{remark}init = {init}\n\n\ndef op(key):\n    return init({key}, {arguments})\n"


def script(request: Header, jit: str) -> str:
    """`jit` is the source of the function that compiles a program."""
    op, stated, transform = request["op"], frozen(request["stated"]), request["transform"]
    kind = transform["kind"]
    _require(op, stated)
    run = _RUN.format(keys="key", axis=0, stacked=1)
    if kind == "vmap":
        # The stack is the first axis that is not mapped.
        (mapped,) = transform["axes"]
        program = f"{jit}(jax.vmap(op, in_axes={max(mapped - 1, 0)}))"
        run = _RUN.format(keys="key" if mapped else "key.swapaxes(0, 1)", axis=1, stacked=2)
    elif kind == "eager" or (op.startswith(_FAMILIES) and jit == "jax.jit"):
        # A family is variance_scaling, which is compiled as a whole. Op by op, all families share one sampler.
        program = "op"
    else:
        program = f"{jit}(op)"
    return f"{_op_source(op, stated, kind in ('eager', 'vmap'))}\n\nprogram = {program}\n\n{run}"
