# conv_general_dilated/returns: A valid call returns a result, or is declined as unsupported.
# iree 3.14.0, error: RuntimeError: iree-compile: <stdin>:3:10: error: 'linalg.generic' op inferred input/output operand #1 has shape's dimension #0 to be 4, but found 3

"""IREE on the CPU. It compiles the StableHLO that JAX lowers, so one function covers every op."""

import re
from collections.abc import Sequence
from functools import lru_cache
from importlib.metadata import version
from typing import Any

import iree.compiler
import iree.runtime
import ml_dtypes
import numpy as np

NAME = "iree"
VERSION = version("iree-base-compiler")
DEVICE = PLATFORM = "cpu"

_FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    "--iree-input-demote-f64-to-f32=false",
    "--mlir-disable-threading",
]
_TYPES = {
    "i1": np.bool_,
    **{f"i{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"ui{bits}": f"uint{bits}" for bits in (8, 16, 32, 64)},
    **{f"f{bits}": f"float{bits}" for bits in (16, 32, 64)},
    "bf16": ml_dtypes.bfloat16,
    "f8E4M3FN": ml_dtypes.float8_e4m3fn,
    "f8E4M3FNUZ": ml_dtypes.float8_e4m3fnuz,
    "f8E5M2": ml_dtypes.float8_e5m2,
    "f8E5M2FNUZ": ml_dtypes.float8_e5m2fnuz,
    "complex<f32>": np.complex64,
    "complex<f64>": np.complex128,
}
_ELEMENT_TYPE = re.compile(r"tensor<(?:\d+x)*(complex<\w+>|\w+)>")
_REFUSALS = re.compile("failed to legalize operation 'stablehlo.custom_call'")
_CONFIG = iree.runtime.Config("local-sync")


@lru_cache(maxsize=8)
def _compiled(text: str) -> Any:
    try:
        binary = iree.compiler.compile_str(text, input_type="stablehlo", extra_args=_FLAGS)
    except iree.compiler.CompilerToolError as error:
        diagnostics = str(error).partition("Diagnostics:\n")[2].partition("Invoked with:")[0].strip()
        if "Stack dump:" in diagnostics:
            frames = re.findall(r"#\d+ 0x\w+ (mlir::[\w:]+)", diagnostics)
            diagnostics = f"crashed in {', from '.join(frames[:3]) or 'an unknown place'}"
        failure = NotImplementedError if _REFUSALS.search(diagnostics) else RuntimeError
        raise failure(f"iree-compile: {diagnostics}") from None
    module = iree.runtime.VmModule.copy_buffer(_CONFIG.vm_instance, binary)
    return iree.runtime.load_vm_module(module, _CONFIG).main


def run_stablehlo(text: str, inputs: Sequence[Any]) -> Any:
    signature = text.partition("@main(")[2].partition("\n")[0]
    names = _ELEMENT_TYPE.findall(signature)
    for name in names:
        if name not in _TYPES:
            raise NotImplementedError(f"IREE's Python runtime has no {name}")
    outputs = _compiled(text)(*map(_to_device, inputs))
    return list(map(_to_numpy, outputs if isinstance(outputs, tuple) else [outputs], names[len(inputs) :]))


def _to_device(array: Any) -> Any:
    return iree.runtime.asdevicearray(_CONFIG.device, array)


def _to_numpy(output: Any, type_name: str) -> Any:
    # IREE's integers have no sign, so the type comes from the signature.
    return output.to_host().view(_TYPES[type_name]).copy()


# That was the adapter. The failing call follows.
import types

adapter = types.SimpleNamespace(**globals())

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)
jax.config.update("jax_default_device", jax.devices('cpu')[0])


def through_stablehlo(function):
    def compiled(*arguments):
        lowered = jax.jit(function, keep_unused=True).lower(*arguments)
        inputs = [np.asarray(x) for x in jax.tree_util.tree_leaves(arguments)]
        outputs = adapter.run_stablehlo(lowered.as_text(), inputs)
        several = isinstance(outputs, (tuple, list))
        return jax.tree_util.tree_unflatten(lowered.out_tree, map(np.asarray, outputs if several else [outputs]))

    return compiled


def unpack(text, dtype, shape):
    import base64, zlib

    return np.frombuffer(zlib.decompress(base64.b85decode(text)), dtype).reshape(shape).copy()


def op(lhs, rhs):
    return lax.conv_general_dilated(
        lhs,
        rhs,
        window_strides=(3, 3),
        padding=((0, 0), (0, 0)),
        dimension_numbers=('NHWC', 'HWIO', 'NHWC'),
    )


compiled = through_stablehlo(op)


def run(lhs, rhs):
    return jax.tree_util.tree_leaves(compiled(lhs, rhs))


lhs = np.array([
    0.0, -2.0, -3.0, -1.0, 0.0, -3.0, 1.0, -1.0, 1.0, 0.0, -1.0, 2.0, 3.0, -1.0, 1.0, -1.0, -1.0,
    2.0, -3.0, 1.0, 2.0, -1.0, 1.0, 1.0, -3.0, -1.0, 3.0, 0.0, 3.0, 1.0, 3.0, 2.0, 3.0, 2.0, 0.0,
    1.0, 2.0, 0.0, 1.0, 2.0, 2.0, -1.0, 1.0, -3.0, 1.0, 1.0, 3.0, -1.0, 2.0, 0.0, -1.0, -1.0, -2.0,
    -1.0, 2.0, 1.0, 1.0, 1.0, -1.0, 1.0, -1.0, 1.0, 3.0, -2.0, -1.0, -2.0, -2.0, -1.0, -2.0, -3.0,
    -3.0, 3.0, 0.0, 2.0, 0.0, -1.0, -3.0, 1.0, -3.0, 2.0, -1.0, 0.0, 3.0, -2.0, 3.0, 2.0, -1.0,
    -2.0, 1.0, 2.0, 2.0, -3.0, 2.0, 1.0, 2.0, 1.0, -3.0, 3.0, 0.0, -3.0, -1.0, 0.0, 3.0, 1.0, 1.0,
    2.0, 2.0, 2.0, 0.0, 1.0, 2.0, 0.0, 2.0, 3.0, 3.0, 2.0, -1.0, 1.0, -3.0, -1.0, 0.0, 1.0, 0.0,
    -3.0, 2.0, -1.0, -2.0, 2.0, 2.0, -1.0, 1.0, 1.0, 2.0, 2.0, -1.0, 3.0, -1.0, -1.0, 3.0, 2.0, 0.0,
    1.0, -1.0, 1.0, 2.0, 1.0, -1.0, 1.0, -3.0, 1.0, -2.0, 3.0, -2.0, -1.0, 0.0, -2.0, 1.0, 2.0, 2.0,
    0.0, 1.0, 1.0, 1.0, 0.0, 1.0, -1.0, -1.0, 2.0, -3.0, -1.0, 3.0, 2.0, -2.0, 0.0, 3.0, 2.0, 0.0,
    3.0, 3.0, 1.0, 2.0, 1.0, 0.0, 2.0, 2.0, 2.0, 1.0, -3.0, 2.0, -3.0, -1.0, -2.0, 0.0, -3.0, 2.0,
    -1.0, 2.0, 1.0, 3.0, 3.0, -3.0, 2.0, -1.0, 0.0
], np.float32).reshape((1, 4, 17, 3))
rhs = unpack('c${rhff2+Y2+L+=wBJld`&LZ|w!QPT2q8fLeismlxg+j<tn*x>?&f~~BiH%)csFCSVu<nJaYZa2x3z`kb1ve(aIoz#zE^Q`4$cq69A&4!?8hBrguQh#E~0k&Qmf|-VtnLR9?Lg#I40gU)}YnL@-~0$y6(8s*Ku5<{#nOiy04DqvBEGdj1^bZuDk3tAV1I7xb8k}`bV#~_b>ZIc*afdX1=bm={&S(9!BN&{!l&9XH0zghFQDMrt+h|YnxZ{L$BHV(sYkH6NCNjeI>i)SG{q}rtzNX^QbNCJz+ep9-6awYw<YgCr%!=>~HtQnOs!k`~z2M%nb', np.float32, (3, 3, 3, 12))
print([np.asarray(x) for x in run(lhs.copy(), rhs.copy())])
