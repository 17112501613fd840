# top_k/gradient-follows-indices: jvp gathers the tangent at the indices of the same call, and vjp scatters the cotangent there.
# iree 3.14.0, error: RuntimeError: iree-compile: crashed in mlir::iree_compiler::IREE::Flow::getMainTensorForLinalgExtOp, from mlir::iree_compiler::IREE::Flow::summarizeDispatchRegion, from mlir::iree_compiler::IREE::Flow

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


def op(operand):
    return lax.top_k(operand, k=0)


def program(operand, cotangent):
    _, pullback, aux = jax.vjp(op, operand, has_aux=True)
    return [*pullback(cotangent), aux]


compiled = through_stablehlo(program)


def run(operand, cotangent):
    return jax.tree_util.tree_leaves(compiled(operand, cotangent))


operand = np.array([
    40.0, 58.0, 29.0, 42.0, 38.0, 44.0, 35.0, 56.0, 5.0, 11.0, 50.0, 17.0, 12.0, 7.0, 52.0, 16.0,
    48.0, 27.0, 3.0, 28.0, 6.0, 21.0, 9.0, 24.0, 46.0, 20.0, 41.0, 61.0, 22.0, 19.0, 62.0, 25.0,
    8.0, 45.0, 39.0, 4.0, 32.0, 57.0, 47.0, 49.0, 37.0, 18.0, 34.0, 26.0, 1.0, 59.0, 63.0, 33.0,
    64.0, 2.0, 23.0, 36.0, 54.0, 10.0, 30.0, 55.0, 14.0, 51.0, 60.0, 43.0, 15.0, 31.0, 53.0, 13.0
], np.float32).reshape((16, 4))
cotangent = np.zeros((16, 0), np.float32)
print([np.asarray(x) for x in run(operand.copy(), cotangent.copy())])
