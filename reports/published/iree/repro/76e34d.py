# top_k/values-at-indices: Each value is the element at its index.
# iree 3.14.0, wrong: a value is not the element at its index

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


def op(operand):
    return lax.top_k(operand, k=33)


compiled = through_stablehlo(op)


def run(operand):
    return jax.tree_util.tree_leaves(compiled(operand))


operand = unpack('c$@{n*P?*{007WedqfD?o9vanM?$vDvPVXU`}y}ARk&v;-GFg4i<uT3p3j+dXj&c3oDCA@lT|55uD2Ocso+9)oa>O4uEe<#`??XzQ-2Egk^P>;h0DR0n}o79*v&xx!YCE>=hslZ5=h-*-}V`VANcdmU_>aS9$NQE)0?f&Ngd;16E|^aj9S*R+GQZL6pvBb+lzyrr2eAYOKgFlI%Y}7ni2C%l%q6Pb1PUAZ>ukPF(G@K&W%ZJ=ell}-8TB<3*7A=)1?nHkHPTK%8agjM5<_-Ae-{{{<_Jdet~a(!^%jdJ59r3Wd4`PyeD@Jcy`D!<EycxPnCzm!-J!#!m|FF@h`?hRh8)%sp?%WN)11Fp=)2*ok+eI1V%n6hCa;Wv(L||wY{E#tP;7WSGjUmcsrIWQvf|MT+^GlKswz>tm8#oQWncGk-cqiXob|O<K**ghjKbH(l-In{}1UTUug', ml_dtypes.float8_e5m2fnuz, (2, 192))
out = [np.asarray(x) for x in run(operand.copy())]
got = np.asarray(out[0])
expected = np.array([
    12288.0, 12288.0, 10240.0, 10240.0, 8192.0, 7168.0, 6144.0, 6144.0, 5120.0, 5120.0, 5120.0,
    4096.0, 3584.0, 3072.0, 2560.0, 2560.0, 2560.0, 2560.0, 2048.0, 2048.0, 2048.0, 1792.0, 1792.0,
    1536.0, 1536.0, 1280.0, 1280.0, 1024.0, 1024.0, 896.0, 768.0, 640.0, 640.0, 16384.0, 14336.0,
    14336.0, 14336.0, 12288.0, 10240.0, 10240.0, 8192.0, 8192.0, 7168.0, 7168.0, 6144.0, 6144.0,
    5120.0, 4096.0, 4096.0, 3584.0, 3584.0, 3072.0, 3072.0, 2048.0, 1792.0, 1536.0, 1280.0, 1280.0,
    1024.0, 1024.0, 896.0, 768.0, 768.0, 768.0, 512.0, 384.0
], np.float64).reshape((2, 33))
print("expected", expected, "got", got, sep="\n")
if got.shape != expected.shape:
    raise SystemExit("WRONG: the shapes differ")
right = (got == expected) | ((got != got) & (expected != expected))
if not right.all():
    raise SystemExit(f"WRONG at {np.argwhere(~np.atleast_1d(right))[:5].tolist()}")
print("right")
