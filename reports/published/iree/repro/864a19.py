# conv_general_dilated/non-finite: An infinity or NaN reaches the outputs that read it, and no others.
# iree 3.14.0, wrong: an infinity or NaN is missing from an output that reads it, or is in one that does not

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
        window_strides=(1, 1, 1),
        padding='SAME',
        rhs_dilation=(1, 1, 3),
        dimension_numbers=('NDHWC', 'DHWIO', 'NDHWC'),
        feature_group_count=2,
        precision='highest',
        preferred_element_type=np.dtype('float32'),
    )


compiled = through_stablehlo(op)


def run(lhs, rhs):
    return jax.tree_util.tree_leaves(compiled(lhs, rhs))


lhs = np.array([
    -2.0, -1.0, -2.0, -2.0, -3.0, -2.0, 1.0, -2.0, -1.0, 2.0, -1.0, 0.0, 2.0, 0.0, 1.0, -3.0, -1.0,
    0.0, -1.0, 1.0, -1.0, 3.0, -1.0, -1.0, 0.0, -1.0, 3.0, 3.0, 2.0, -1.0, 2.0, 1.0, 2.0, 1.0, -1.0,
    -2.0, -3.0, 3.0, -3.0, 1.0, -2.0, 1.0, -2.0, 1.0, 0.0, 0.0, 2.0, 2.0, 2.0, 1.0, 1.0, 1.0, -3.0,
    0.0, -3.0, -3.0, -1.0, -2.0, 2.0, -1.0, 2.0, 2.0, -3.0, -1.0, -1.0, 1.0, 2.0, 1.0, 1.0, 3.0,
    1.0, -1.0, 2.0, -3.0, -1.0, 1.0, -1.0, 0.0, 3.0, -1.0, 2.0, 3.0, 1.0, -1.0, 2.0, 1.0, 1.0, 2.0,
    0.0, 0.0, 2.0, -2.0, -np.inf, 0.0, -1.0, 3.0, -2.0, -3.0, 1.0, 2.0, 0.0, -3.0, 3.0, -1.0, 1.0,
    -3.0, -1.0, 1.0, -1.0, 1.0, -3.0, -2.0, -1.0, 3.0, -1.0, -1.0, 3.0, 1.0, 1.0, 1.0, 1.0, 1.0,
    3.0, 2.0, -3.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 3.0, 2.0, 2.0, 2.0, 2.0, -2.0, 2.0, 2.0, -3.0,
    1.0, 2.0, 1.0, -1.0, -2.0, 3.0, -1.0, 1.0, -1.0, -3.0, -2.0, 2.0, -1.0, -2.0, 2.0, 3.0, 3.0,
    -1.0, 3.0, -1.0, 2.0, 3.0, 2.0, 2.0, 0.0, 0.0, -2.0, 0.0, 1.0, 1.0, 2.0, -1.0, -3.0, -2.0, 2.0,
    -1.0, -1.0, -3.0, -2.0, 2.0, -2.0, 1.0, 2.0, -2.0, -2.0, 3.0, 2.0, 0.0, -1.0, -3.0, 1.0, 1.0
], np.float32).reshape((1, 1, 2, 3, 32))
rhs = unpack('c$|Hf36kX?3`2dhaJ0Tze6;zUeA`cgo>Zl>0A6HS5b<-xbFcM2<MUkkdFK0k-apsRJ>$=s`+a}D?{|HzeZF(vdo66$I@+#V?B>{h?60pKd{_MC?{~ay1#*k;obnOK9WmEfl&^Y+|Mqjwy{-NFZu_)RaVM~04#=xws5}a{_J3*KWwT=n;B0j(Kg6=<RX#cMr1oL4BhTVc^T;sRY}tD8AA<wAz&g~L4V$u4ckH#0dK4ZpYaA!?_6<(wKfh9KdoMJv({f#k3u{|Bd#?(IA~c2^pLLPvoeO%~x#&G2IIPK|@xAoP+IFvCy>pS=aBfSTpd0M}Q(fE!{}W60jmIGW_>CCJd-hawmidP2m-yoRwET(78eim<<is48Vk8=YeA>U+mOl6+p2CHF?|8Ugw{~J)+oo=@o}ORAuEoaMu!fs`i<g>l+N0hgDo4oU&N1-5=H9S2UyVQ4S^lh1|2vG8J!(PsV$~P<^jx#yI(FQjRtT=-g7B94h4zJDlvuO$TWSq`sa#s`YE5VytU>#YJyyx5=3E#<?@}*MIxF#0udt414DVyf)9OP%zGsN8gkeknm{V8d7&CU#FYi<7i9d4U`HMcJXMrz!isy_?GZJ~nj1wc_0@jIst-*>hNpGg=kDsT>o#w|v{7Yl*-b>_!8ha10m#K}y&nq@g3f`!v=vD0hL=SV%^>nV0crVzo8a!9RcAWL3|C8HcwNJ(6q%}PIIcM1y)Rqk&<{jX;_hhPH_G0DDYt#6E-KG7@eV$w^ez|Y%{hcG?lpek2TR7x%){ZxOR_dCwzQ#oBVvmV+;JW57Y9xElwPPi9FMV3`<UYkc&-V{%;1jd;zwjOU;^zrJhe(fBPPn8$h}Rv$PuDT>@N`bubd0!BE5Bo|1>3%dzU^n_^?j#JKWho6(&DumaQ|T+$Uc~gyY!ajSy;&4w<fRlQU1dE<qF}XXp7^IxO~6kf970qh~|Ftrxy76fqGA_`yNi8ZOe3~amhV@=@($wx{q2{owhSs>RjSYuC+g6XMHXFU*~>izfi;cn>er+8AJSMot%lTeXZwL*pa^{4VHZ@X1saJ8n3@&^*yZnV443ITaBHsgKe+V6I1z5^NW9+OOD7pbcyi^7vlWx=Rk>*Hj%sUg`MM?{CN&xEVA$3XFH8+&b!1L!(rzwwaM#UI$HUidar$vk8Ahi{lT8{bL;GV{{T9m#fk', np.float32, (3, 3, 5, 16, 2))
out = [np.asarray(x) for x in run(lhs.copy(), rhs.copy())]
got = np.asarray(out[0])
expected = np.array([
    -10.0, -2.0, -5.0, 1.0, -11.0, np.inf, -20.0, 6.0, -15.0, -3.0, 4.0, np.inf
], np.float64).reshape((1, 1, 2, 3, 2))
print("expected", expected, "got", got, sep="\n")
if got.shape != expected.shape:
    raise SystemExit("WRONG: the shapes differ")
right = (got == expected) | ((got != got) & (expected != expected))
if not right.all():
    raise SystemExit(f"WRONG at {np.argwhere(~np.atleast_1d(right))[:5].tolist()}")
print("right")
