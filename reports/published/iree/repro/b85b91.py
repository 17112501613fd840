# conv_general_dilated/exact-sum: Where every partial sum is exact in any order, the result is the sum itself.
# iree 3.14.0, wrong: 22 of 22 elements are wrong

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
        padding='VALID',
        rhs_dilation=(3, 3),
        dimension_numbers=lax.ConvDimensionNumbers((0, 3, 1, 2), (3, 2, 0, 1), (0, 3, 1, 2)),
        precision='highest',
        preferred_element_type=np.dtype('int32'),
    )


compiled = through_stablehlo(op)


def run(lhs, rhs):
    return jax.tree_util.tree_leaves(compiled(lhs, rhs))


lhs = unpack('c$^iMc|1^S7ljv1BuSK8`J_T2l!Q{q6lH3VA*x#;NvTMR3Q>tBqDwTRNM%T_AsUpS0jWsI(4>o$TuH6(+<(vcoqgWD-nE{+4?KM`RU6~XzW-1A+L6F&R~P9MttU|9#{GsVoZX5U!%5!DCbG|PXKZA?SAY1S<Fuz5tHPD3K+K+fnGa1rT}*L(!L{RREUA@mn=^F10<^9hY(~67K<&|<0ARrUXC}UZDQ6|iP!oSEf~zH2THjQ?9BQ7_1Xs0W4`vW#P<=!LNB7oDf;?EFjUV(1T+f|x@_8OESB&>Rg6^+JK?G8y{ndf7sd9tPO#C_FI|qvN9F7AMhNR$1q9rzYiJ-KGwbXBbLSD?W_kQ$)Yf)sd)S}#BIz3s1W=1jQP)d(Ts8<=|nUFAHq#@1i)IOA=sv!bVrtftwyGq=qKmXxM;cv%kmHH1&-L&0jZ05tsKX7rc{D3KmLu@~ME7^py<4+Tf_bE<p!6QA4qeY(wi=AXrx~i6(LR+KbNPUkF#r(?yyO+`bTtSF*++i5`Ke-HN>y48fq$f|=I(GeN&t4$W!FPn)!ef>^BWps(EOmR(M!h%7zpu38RNJs;5|YbCIi}8?G>+VH;I<T!sYy5y2HwUWltz&@9nq~&bOUxW!r`dbE+oYFtwI3tIGXkv5!~@$@tBxH59OvYb>@Vg-IzS6Y%fw*#8*+m#`&3A86%pP$`=)F)tb__?;c+ZJ!Wu^s~oz)TI+v*moyK;;XL=?m?=2N5PIoD>z=QyWI3HWOaCCtMUZhfZq@EOc9o1}@=toXYDan_Z5vHT6ou2=nAl&NX<riHGES(+4W#RfH%~oBQ3>rZ5ZOZEF_7nk>+Zpx%Lutq*42a2(|IE2*}3QM0P62tm}qZlQ?qVmHsTZw-cVbpBk`V<IbSjP^awleUL!EjybofbpbHkvAyh|9*`~6~%<GQ08GZ(Oheh7#-ZdVp+3Q!0(ZCF-$MtqJe%D8zDUweG-cl`SQSs&z7!=?@m&~aTSK}d7s0vsrWq<sPXYd$}=Z7y3$s|*O&FG~W7u)=_1fTzYTLmfG#d;T)?tq@496V^m&9PLcUg6ot&tLN7fwB3WBD|SIetHr?^)5M|g{xPl94{ivKAP(J?RIwQGy#3@4z3jB6-Q9NO?O<K>KIYW*2?}eu?$#s@q>5H%Q0@I<*)^9x$7fmX{d+<kr5#quALs1-6mSA<DbhnCNC=g6vXTtoW8ElqAOV{pZV3T`3w2)MIs<np#{u-$_ri(W-bk3Rocc;x>tv&6xJ7q*$Gz>!?Ya%j*b;;^)Y<lA-sK2As#i~A01~9xf9oK&Lkh9z2(x5NmVob7bb<5@y|ps()%>cLG$u(hhfK#GQC=jeCKkd^6~6v_bIqI#=1?7Gp6(>4d|$H(&c-=)Qi{fI~mSG&UMk)RHMwtj65bmwbuTX3buvD=b4{V+Z+6PR^=7y*$S;g8@W9ksX^`hRlyMKK;KS|TKk(FdY=|t-<`gK%O?o9+EKNJ;RQ-6xIn0E<F>|=_!)MKG79AJ@BgMHrm-n2RwfMRZzDbsTfn53)9+}bQGJa0#4VA*6w!mlBXUX$-(}@FbaXX_e_>b@gABiWHck_XelT{~-UR{x&!aHU@sk+dX^!6X&|lT-nl1)5=xNQpw^Tj_X)cCMyjvzn5HU{@vX{q$v&nkk60NX^2np0~LTHv9imX4}@7BUfqqLr0Xu_zaum8D{gS7bk`+&RU^khm5zh0=b^sZ(+BT_O;qN1tzZUV!0mtMG-YJH%)dp84Q%F7JwHlID=A0v4G78<W!=Fg<3BmWafxHAo|HY>uMy=pJmZ5KYFn%z<2d==Qf8UFjW-)PK*=EsgP*k&nsC{Flf_=KYWGU)S|Hd<_+5qE(pmwdyeU-lXE2$er?_0OBZ77N>|)0%?P7VU}9kRsT2{TJB15Zo$6qTU<rPorfSdFM!TghqeomhqoYJM^zMF&PMql(34{J3EG4p)mAo$3zYs5DqyQ>F-69gmO#hv9q<4JIR>2W23!jacBUTQfrUba<owFRUJghhUCC~2-e{fvC_r;grol4=_c!!e{c-CYV|zp3V0P>A{=o@sG6tj<(%=LNX>SLsrS~i(mAvcc(XAiV7)Ub!<F4XpEk%@f6m7s4wiwtl4KVAIL4rIc*I0B2d{V5eF=Yo5&~ZG;`SYF{`&evE+CCEA`YuH!XJJF6a{?Xt+M3gz-D{;C?&KY97`%Fa500KYnxyJ<eJ-Wv;8XiCe%gXLH#E3+xgSE4-)WR<rFCT=Q`ZG)tfEJzK|Es{U^_o(X(bg)L*C83KLT#d%l+O%9-2O?fGI-Evt_`(WTxoFL3wA-D?6bW^9LG=VP(d!>n@@!{I-mRmh14VS{@wM_~<{p@#v)?w5Ppv{6yeRyQS`1sR<XGfxn`5f_tVCn|_k@2!^MdopuRs`%nW3uA^I%lN@tDE@XoykR+UY#vSq_}FECo(Rw0ix}ojF7y_~cREyPYl%E=s29anm%mtRW*UXXp38(pQbRT?=y~H5#$Hh8wisD2ipQxheB7MrD*iv|!-Pj2EKII(1=Vl=oij)0EfRiO-4|yQFkh?*HTB31opz&m=&Y2VbFdc18`H6h*jvZIOROsp;=XA5O?K{Z8JoEV=fN45-+?EZ4HpPVo7J9@J`9GARvB%)iK{o(;f>I=!JE28>9{)d%<uF=cDxOv)f2B`+ot4PQU|N1un5~?_4X?!D;|++1NS&v?fzD|Lj-hxa`KY@FrCl)%LW*|A{eT>k4SfSzPhX`DJhYdYi5P`dfjlXgeCEGALsUk+zs11xS{!8_7CrGBJrJY`C~$3K}I;x(-H6qzh!CDuvR!$zV$Ao;UZ;;q^tUjm1N69gx5TZi?e0ai)T?;)9Rk0hBf&wAAdpXlC49)Irn_<Wul5NMUm>0t!g3kjjA~u#|PFe%I2%;;3Rmkqv(d^6U08F^z^0G7Vus6eBaN;AbQ0ldW^j0KCVJah}P$#efATylZ7>9*Y-H444BW|b>>F7w^N9r(#?M&@i>zkSx!#F88?$2h5~+`TSqLz7_JmO2K(7KP{k^s^KI0fdcO=rzrEq2{C6?M7u^N#gw^hyp>33D->fS*pZ)eX*++;H$KgHCK^U?3J74(HSIE*$Zg_7a%$I1OsE}WPCQ%ONs$KJPF3itFd#8{s10g9+l=t~MberK?x9R(=kIw1+vLh#~F<JmS+a8>tRK=~jdpzO;p40#Oz0FRS6<wl5jRzbGU&fZ$xDFii<N_qS@0MSKZ&cQTs2eym6942+*_pKjt|6fZ+%z?~hrjbz1W|cMiP5VgedvR0EJnh)RhSvDc+F{!8!S|OaoQ@lu9HhPNhp(vYuJIWZT8OB>q{`?-W=q-*F1V>DiKV-d5AZ4N;hC-_N--0{3^Dgn5$WMVP}k|Lrd$qSM}@;S@Q!3#CVee)~9~UihfW~))3BOL{q=@be<d~#`hSUd)u|$d5YNavHSLvZq0C9D!;)+*uWB64A&Xz;Z@Br^b|vCc;ef0g0tc2hGdxti@8CwU0Fs^3&ciWI9TaEUM!NBro^FNa-H75Sf1a=U-_{*b6w;6<u}_oqz8n{&|>;uSg*~7%7TlVu@LR`W1MZ6w_&sDTQbYIbkhAziA#co#nUK$Ern(FA7GZiFMoY(KK4I_cN*cGP=S&|^A{ePwdb|_t0UDly^$hOZ;rNXIW34Wya7?zsnNhi$RA`R3;q!0nh%DCZBl{b+0GQw*qgUXh=aQDH0#7HlSrTaFc+4Jj|W{Q!=oaOv(X->RFW3Q3zrzH!a08(&zebvieyyxh|CA=6`Y+HaHeA`Iq{o>Fs^p4TwH9eqy>CYlsE|<T}rJ~P6p~sT7~N@#_fq>#Lb+rcJPRw6SN;-UN|w;PW5{le-MSz7`c_YA#)n$H%3AcgVP$91J~E3VMyqTh(A`9KKQSUFg~(H0P|kViys>v(lp*e=Wg8g6#Q%9s>^cBOE1@dK8k;GC=?Zw#<R*pV6cHWlZQG&&J3rf9`flDr+A4lH_Khk)l>V-MDuPhuc?sjAOpz}LK{gdWL-bJa?|vgG#Z|{C1tAwsdU$MX)izdw^IF?T7Fhj)w>hw;Qp(?s5JDU;eIZL?+##PUcfwN=;AHz(2!ym1yIVJ70&x`FIY;OAIk;OS9Z^kG8SI&I+f4EO!}WdXPKg|U(I%3nkfaV(76L#=ddILJqKrBVah=T%Y5!t-WV6^P^o}Dtz{_Z1~aAQu*^jyHLr2J-kP&{8`=ISF$u%NlA`#{o36f$i3z%KSWUwQ^4`<_E*?c}&KU8Fx(Yg`PXwaaa&o}|8HBxHO_1tFdB41)VBOtkCc>$<pTh#~8GZ0Qx#`NQgaSyfsDV>h1Hy=-K0lzVCC~#*9dzoGpMA_cMrff)=*Fi!OwtduB4tnTYrZc!k%X!M4Gw}eIQ6V^{r>^4t#3{', np.uint8, (2, 17, 7, 16))
rhs = np.array([
    130, 255, 105, 103, 199, 244, 28, 176, 96, 255, 177, 89, 0, 255, 151, 189, 51, 255, 241, 145,
    147, 143, 91, 0, 30, 183, 193, 40, 0, 0, 90, 184, 215, 69, 14, 84, 119, 255, 0, 195, 230, 0, 0,
    147, 177, 139, 13, 242, 0, 5, 154, 220, 156, 38, 11, 255, 183, 84, 9, 21, 206, 0, 255, 0, 114,
    7, 254, 255, 0, 129, 213, 195, 17, 110, 33, 138, 9, 93, 231, 207, 216, 255, 197, 0, 112, 255, 0,
    255, 137, 0, 164, 0, 184, 18, 27, 233, 191, 212, 145, 108, 180, 255, 49, 0, 46, 88, 238, 0, 52,
    255, 80, 2, 13, 25, 169, 210, 19, 158, 166, 139, 1, 250, 113, 62, 27, 56, 190, 242, 255, 157,
    255, 155, 255, 218, 236, 236, 149, 190, 201, 123, 255, 90, 158, 73
], np.uint8).reshape((3, 3, 16, 1))
out = [np.asarray(x) for x in run(lhs.copy(), rhs.copy())]
got = np.asarray(out[0])
expected = np.array([
    2173736, 2464290, 2457370, 2194337, 2784454, 2202957, 2277025, 2602028, 2452344, 2709016,
    2382480, 2258419, 2427635, 2447414, 2245352, 2258231, 2634466, 2093036, 2185342, 2756686,
    2210358, 2110071
], np.int64).reshape((2, 11, 1, 1))
print("expected", expected, "got", got, sep="\n")
if got.shape != expected.shape:
    raise SystemExit("WRONG: the shapes differ")
right = (got == expected) | ((got != got) & (expected != expected))
if not right.all():
    raise SystemExit(f"WRONG at {np.argwhere(~np.atleast_1d(right))[:5].tolist()}")
print("right")
