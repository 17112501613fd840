"""The JAX binding of `jax.nn.initializers`. One program makes one array, and is run for each key."""

from __future__ import annotations

from typing import Any

from laxcheck.backends.base import Unsupported
from laxcheck.backends.source.calls import call_source, listed
from laxcheck.backends.source.scalars import typed_scalars
from laxcheck.backends.wire import Header, frozen

TRANSFORMS = ("invalid", "vmap", "eager", "default_dtype", "typed_scalars")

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
# JAX's own context manager for this has changed its name between releases.
_WITHOUT_X64 = """\
def without_x64(function):
    def wrapped(key):
        before = jax.config.read("jax_enable_x64")
        jax.config.update("jax_enable_x64", False)
        try:
            return function(key)
        finally:
            jax.config.update("jax_enable_x64", before)

    return wrapped


@without_x64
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


def _dtype_arguments(dtype: str, transform: Header) -> tuple[str, str, str]:
    """The source of the factory's dtype and of the call's, each empty if it is left out, and a remark."""
    given = f"np.dtype({dtype!r})"
    if transform["kind"] == "default_dtype":
        passed = transform["passed"]
        of_call = {"none-to-call": "None", "only-to-call": given}.get(passed, "")
        return "None" if passed in ("none-to-factory", "only-to-call") else "", of_call, ""
    if transform["kind"] in ("eager", "vmap"):
        return given, "", ""
    other = "float16" if dtype == "float32" else "float32"
    return f"np.dtype({other!r})", given, "# The call's dtype beats the factory's.\n"


def _op_source(request: Header) -> str:
    op, stated = request["op"], frozen(request["stated"])
    settings = {name: repr(value) for name, value in stated.items() if name not in ("shape", "dtype")}
    if isinstance(stated.get("value"), tuple):
        settings["value"] = f"np.array({settings['value']})"
    settings.update(typed_scalars(request, "jnp.asarray"))
    of_factory, of_call, remark = _dtype_arguments(stated["dtype"], request["transform"])
    init = f"jax.nn.initializers.{op}"
    if op in _WITHOUT_FACTORY:
        of_call, remark = of_call or of_factory, ""
    else:
        init = call_source(init, [], {**settings, "dtype": of_factory} if of_factory else settings, indent=0)
    key = 'jax.random.wrap_key_data(key, impl="threefry2x32")'
    arguments = listed(filter(None, [key, repr(stated["shape"]), of_call]))
    imports = "import ml_dtypes\n\n" if "ml_dtypes." in init else ""
    return f"{imports}{remark}init = {init}\n\n\ndef op(key):\n    return init({arguments})\n"


def device_dtypes(request: Header) -> list[str]:
    """Those of the request that JAX must have. A float64 scalar on the host needs no x64."""
    transform = request["transform"]
    on_host = transform["kind"] == "typed_scalars" and transform["form"] != "device"
    return [request["stated"]["dtype"]] if on_host else list(request["dtypes"])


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
    if kind == "default_dtype" and stated["dtype"] == "float32" and transform["passed"] != "only-to-call":
        run = run.replace("def run(", _WITHOUT_X64 + "def run(")
    return f"{_op_source(request)}\n\nprogram = {program}\n\n{run}"
