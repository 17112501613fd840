# conv_general_dilated/returns: A valid call returns a result, or is declined as unsupported.
# iree 3.14.0, error: RuntimeError: iree-compile: <stdin>:3:10: error: 'tensor.collapse_shape' op expected collapsed type to be 'tensor<1x5x3xi8>', but got 'tensor<1x5x3xi32>'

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
        window_strides=(1, 1),
        padding=((3, 1), (-6, 2)),
        lhs_dilation=(4, 3),
        rhs_dilation=(2, 1),
        dimension_numbers=lax.ConvDimensionNumbers((0, 3, 1, 2), (3, 2, 0, 1), (0, 3, 1, 2)),
        feature_group_count=3,
        preferred_element_type=np.dtype('int32'),
    )


compiled = through_stablehlo(op)


def run(lhs, rhs):
    return jax.tree_util.tree_leaves(compiled(lhs, rhs))


lhs = unpack('c$`g@3vxp-2m|@t|IW2`d6{-vC$=#NA?Vc3^iFM0zomQTeXZe>-DJ(a>wU|nyWaWkJ9yXcBNzKNgSS}SaeTzrR$eb5D$hEbS^T;@m(PO7dh+$g`9ACTsQ6FFfU5unXMwSj2=2IfR<3P6Ys`1FrAd67U2MoAKQVqAkUtplFv*CV@>VYL6wtXM?0~iUsMCau>d@UEDdX^kAZpxZ&F?^R!KgGoKSh>%VZk3twS^Ol5awDMHts!qw3n1M1nlCX&p}FZp&Rc>f-B2rp+jGVdJ6?7BRHJ54~n7$9iE_emCRV4FYzH{^>@66|K6QQRFJZROC&bG%wzOQ+AtVr`-v40+X_<Y%t`yxdA3liZd(P>2aS5}<8H5zDA}}yyhse<xP1P4Mbx0`-LIb>l7!8RN;2&O>mfq8f=PscmWaP%oMWcGRznl5OJo!+em!X`!;X3nD^U{Z;9p%*s=Oj{sU-YNSsCh2d$JIDuCpzT8a&k3iG3`F1OQd^2qc?GlWyhq&7t(EJ=V+`+H2s7t0d9i<T&}QT9+0R8YhZzsm4;{Lt;lG0O!gz^R|LSH)Vf29DbFiP<=xqrw?F}3`AU9r-^VBE5)pk;7A$!^r~~SEGh3b!5V$*I-swcZjzL(n&|(Bw8hdEF>2ZB?52eJaLfk)q)0<CR~7VES|$gfzER<zbbv*Ib^jA?kp2PhGzpa', np.uint8, (17, 2, 16, 3))
rhs = np.array([2, 1, 1, 0, 2, 3, 2, 2, 2, 3, 1, 1, 1, 1, 1], np.uint8).reshape((1, 5, 1, 3))
print([np.asarray(x) for x in run(lhs.copy(), rhs.copy())])
