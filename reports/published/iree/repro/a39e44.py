# top_k/best-k: No number that is left out is better than one that is returned.
# iree 3.14.0, wrong: a better element was left out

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
    return lax.top_k(operand, k=7, axis=-2)


compiled = through_stablehlo(op)


def run(operand):
    return jax.tree_util.tree_leaves(compiled(operand))


operand = unpack('c$@(MAphUdt(<y5s}%$V<fZK5`B{nwT4ZFg$$|I?g?bO*fNUp|GXLTI%oXt4!%rqgvCO9-BnlWVi>yDamgCQb6hV(|7<br{l3tie*Urn+m%!+1ckvrsL2rFGK8e_d%j>MU!*Xt{_BNm{FHl3?jZ3f#M55w;>W8W|f0LfL>g>kmrB2T{Cu6+>lIup}gkw0o=B)@K-@Jt<Ub)>{T9Fq#7lDOCj&^glvKveo{Amdp8IB5`e`gp$a&nA_vEH(7soj1!Y(#$7SFds+S_FtAYNjVdMpSB7@@P<DjLr-|A+45H{bK_4VOD=eJ>(YvqBZIoPsQ|<rV!a}Y`ZGf1JGb7`=}Ol<*2@&N>ekNn)*C5xwRNA9Yi<o%<M$zi%`P7?P;q2tkj$P_Gd5WZ4LTsA{Ib>5}@N-s)2X>3#^)&61(?yfd!|rIZ8)iY+}cac1#!>bKQc5f>5Uyq<tH+PPaj=xnhm=4-O`j-{gmgYt+2snW@bSZqo;5<5`Z*wrgWPG<!3zKcLF0fPh3+YfIr`=epB{Px0vXs--2r_+n=;J&PX>8V<?R^ZDZ)I-0!2Z0GHcey900v_Tm-KOrr0P&sLQnezC&i#(QBx!$_Pih3)#pJwTn;!jfH0?5aezx@BD_Cr+=IYynY36d0TmT6JK@G)b#V})~uD)(q3iC*U(xX3_&b>^QOuE{x@0XOuW@i=U4(pwyKz=0tk7?=hLFdy}yU&N42((ejFW68J_kvL^BSmxwCd~$jA&;(pxIu3nY#8kgSxwN!*6u8~dEpkdFrI624ge7dyUpD3SelZrc3f@x<2y|o)YY!jI7FI{gC;h7{`B`l7as6-_)IPBpkN8UiH2=govu$1Ro0LL`wW=_oumH#@q05nY8uLH+E!O~;SHIo0Yd1;4&KHTJ0)+)A-Tjm1Z%-zla{jVfqXg5QSA3x6T|qFR*Y&_w;mc=BY626!&)m?f5`%BVGA?tcf}^y1wz>Pr%u?<wusu1<s6N-MxrIgf+Txm_o|zPn+Q;K3K6wowHKC|`|LC0UW$Jo_G~{0+0h4}F+L!Q}FL3d%K>fs0{l1eN`KMvhJ-KCZlCm-R>5E98?jQVH{U=4q5?Wc+x}NL&@2iTs%Nbm-0IQgh^LF)L6stMP>;K7>If)41O6=6i!8PNlq;aP98gRt$32|xChuI_TmAn1)UNg25<Ojy=0>R+2=<&%D#v0OoFp9)6oZcy^eHdc$!>nt)H+N$*kB!I6eBey-LOMjA>tid^(nxVc`q5|yM$@D8QT=m!hVVR_!9_`SZ(}_Ly&GJ<Vh_i-4&!i0_3p4(RM|dJ=)8rVEPfh^v9(tz=T%6{0YIP|h|`LA!PSMEM>#eQ@CY+i=5Ew1DDQoJn?r$3EZP<fF$gds_O>!R;AU)!+dNeM93+DhFi&}BP+Ku5vV(>Zy?JE2+?dKWkefzh`kD#;6kkO_oiZ<axeAh^tr<WoLr5KuZop<O_*ibs?y?SC{v9>{fgqadZxB-N`{sl}>D9!ZUog5aCXPe6?bO*cCvy$yRMbJ!tDfnS454ab%hpsAU3nnBu|OaMZpf-BbRq`+uJltsWQXh5#c1DfXTG+|`;KLIg3Q_A{87p)+oT=1@~}q+dS3V~*3?a^+5d9ScSDfgCO0|5=Sm>R%ZIzLC$%chb_kHU0S(-6b`(HaK-qD+sRH4;kCXr|ONr3nW0{_;6%-bd<}|8SW|!l(@mWYIO+)p_=bC95%&Kj9W1sxdpzlv8vEtro9fre`i1e4oO#B+`jy<JjdkO0IS+vGr6rwQ;$wht7v!GN-fqTO4L6Bev@aIucT!-i~qH&-5k8rs~Z7t(#j!M_E4BdL|D`4cXYUcheizoR!;`5BU3sduvb32#$5kRuE?@)yRb~1YAQt!?yfT8|p8GHl{L`C~4mP9jnpY3>A<?=Fh2?kcJN|+LbB*3BK0z4e4Xg8W(E??M(6}1^>{~w`o-2h;_bKW)A_f5(nUr+wk<t;`+k$h37f^d8F;|j~J+Ipl}w_<Xo)jy`K9)^wZm~-pY7dP7(-R=CYkr!ImZ!*ETd7i3GX~t!#eN-tBLUvKJbfT_gUlQE=`@FLsoDq2W?pHRX+mbQ=LZ1y~Oph=t1UhLa@uUdom%#pZ4}1U@@S*#l6}Bp2=#oe`U6z|Ab)ACf>_8}B7+Cp=x!Fj}IuTUj4X9!?l7d+q<#hKUlC7Masm}sy1s<0@KL8tv@io3VyGm{m2>!>~LYbXyD{Sp%I_kGimh159i;N_FU$6<XGo}O4`;N`Urh_Qa8itjqZ<9^+QOyn@v2Kg#R8|+J8E0_Dwr2i{#J%Vn_s$S#*KE<x^=X_jd0<YPCCgp$a>T8YQ}BAro8%pvSa=$moG*bxD3<A<McfGt764d-!M+MaE=st5Y(fNrMx^cu0wxP?Qqi`Emu~+v@D9e<QCcsC<ubkWGLhdoP07w##X0u4%#P5)dw=xV+Qt>cvb{St^y2_>fsguq03dCnXK?a1gsv<Aoa6GTTe``4D=uJI_ec@uproDjX>Xn@LQ@*3y}+G_(oSA1JAX%IzJ28cOTVg6d@`??TM*+zA<~-C^VtGV<r*M%Cue|AbP#O^9>LCg6{OsmFI^K&K%qP<e2k1Vc@Xq?hr&u@g@)6i?@%*k7*~tPp3)am1&qKR16xU{0p-IUdZs;5PE02(Ase+WYkuBB5IOoMM=smn)Wo~$kr2a#PXO`K-WiWom}o_&wIs7enh=f(fcDr2;D@R2Fa@ulNkvIPF`pO+6-4`Tg1z7*ihas%-zIZ5EewpJK6tPOg7;pF2i!CEozW9}6^$XD=1W|(?vS6%h0KM&P3RXY3no)kikra0BFbuQ>Pf~g%TWok-bfZ~lK5d_)^u`F?}Qd5hTf>TU77GCY6mFw(R@cHKD`CutT!@tqA?aWIh|rI1SQ%vrPPN|oK+UDgKay2BILt9k;qZfpEA_Nk$&>Z&;tPlh(;~z&!!U65cJ<RoSJEG)(z3)%&R0M7%p2dH#U7ysq>Pjzj^hW=}&o)#I|x1{SzV-j1N=*yfxXoK~bEi>XOhP=DXGI+<T!M^SWJQWP4z&N|=1u&!GMdKY`AeuXWq^8t243gedt4(8Pe_8(R<R%oif`I#esFC)p&wkn`-O`qDpQ(~0~~^H-Rj(MQl46F95fE0aRtqsqoj5&dW-VbIL;@?}N>gwHjq#R5`qPSHjKyV^QW=<6G;qZ-(X-NCjzFG285r8t?#7GXWybLj%w1SM|{yogB--FY!ol|}EjN*8v3_}Fes>&PsqU9;}7e28qeUljq)7Frs+iFkYH%RwQx(IXeJM%D1h8v6<^sMcpRk`KDC%qo}!H=xa|eiWd%z(U?T;)7nebRAY#4{<O87X_6VilkLv3&+7(zKtqu=h?Cc=W>Wsrj|4RBJ<YF{JX~8qN0#UE!&qBhGza_$|abLQix6AQ_7d`{U<>*56dI2JK}B|c}#tH1xwB0C$)K|>M-ogv96K0)+}qK!Vp{Ot@Wa1-MNzmR~`C=J%5*)SClC%rzMuICbuN}e=kMGSCq;q;jHwxyN4&e4%PK95u03eYCmv0_)}Q(uB+2?LqH*QW~yKXM+SjfTjfoftIQ*FR`xBUrSqfzZ6bq5ubbq+J_V1ptAl_OvC5eV1$G~D+sBB3HpQP(x&Vp5hYob}=e(>%-oa3=auKabgcjG`3ncGR3-nUt%|Hr2*bfRZUao`5wNtdo6Y16qXAA+tYsg?y76dtY&*Hiklz+cQr`p4KvCm&6QPX2m9aw*AM^y@l9QF@U$<^;Pu5gsZfOSY7iVO@+`+>K=TH)<+Ql+iJnKDQF9K1S;b*ER#<P}a_9(r@n^Me3^s7ocjI1qcagww%$MpT1@vzv><uu9@5a_`rN6<l-SXnle05Cce%dDkTf&_DAicyzwM{p?>M4<`5#f@`-~Gg)@njq+Q@7T$Q?h?WsQoW_PN`|RhMd?h%+gl8XA<XByG4u{uUcUEN{$t@Irwh-3m0TH9tTc?Oma9w=BBC~j_!e~$j%`RfqI|v)v)v$@~v>X`T_k#g*8(f2&U1K!Bk9R8Rja6);<HbKjPQyE4yDVKXBQA$fug9V{9>5K)58{g`9;uJ+Uz!WB$YcgxusnG&*DP&K4t0-y(?o2%0ZqIlf6$nt5-J`u#(#M^3oSo?!9o5GZVMQk0E*^Z${^Ou?DoPGN2q+6D@=jq+G&;7ztq5xeR_+Qz0Id+4)p6T($A_5J${Z3+B()g5ZCMeunJ`#{ax`n%OQiTD-$OjcOvq_{ooCl^Eo&I&93#m-U0>zFoeq=JXu1~Z=VLb6D&P{NrX;14gV2paV7BeOvd*7MC_}<VNMyv>D`EQ54pS;(9}T{U?0))U>;mtLGqgSk{a3RCLIUILj1Fj+?BxC3T(akwRV@e!Zo`Z4L^P?g$HQS{(a5bq-OfnF&^MLhOb@gmnKU--!0x(Z1Gkgw7#a>_evvl%<&10YLo8Wk4*^yl7beh(!y<kbFM-Eu}9Qr<um^O7i9mohuIJrkGTz*$U@i^fyhYP&hPAXTXcHkSUUANF!NIzv-$2Ni)2`ebNxi);&B`trJ5F0_(d}<GsY<aS?H2x%Nwzga0xBy+GqB@=D@1obmZCP&-&)bOaTjqnI2TppkPl*PD#+qg!PBbc%2fY$CJ*Q2kN^;G<tIbN9f!fxW4_kM0cP>Yr+YbU!54i^f*5ei4I}sdINO^DW#uF{1%FAkyIaj&)1B=7uhoah7iT^sIHvTck0KRr@JR?wvhHN2-sF@|1s&w#qEMrJ0QPdC<2KM$w<py9cYZm^&&=ASlj#>`mU=-%H<tl4NJE&pxQtTvX{aAI!lMT7{1Tp2Wdpl-PHU$xrygK<cAHU;*58)cM*j)v6biAR!*WEKA*2@X=BLZw8Fzad<?BmkNBIYj6A751ATwtMvi{bT%uB5cN!2=QoL8ZPk=b?!oUb{<%#$c=Q9<RpZsgEoxC0J=(~iXTioS-yktW#HJ`I75Cv`4^7$%1fb0-PuA;4@0d6l+bio_jRC~h5l(nHMmOjNo1B^cn{c)~LcpcK{DoS2c+4FK2PDO-%CRU!@UVDCy=~Nt~8=&Br$XH6gIo8zpDP3>o(jvRxjmfpnYSJYz*ZLGBS3yEVtL1XOsm%(OJZDHcPqi;t8QG1#po4#8qr`1EcnC#XN2lJi#kQ7AG>?8ye+cc`Ch+9U&&^B~Ao>IO2jtD>kN<;gY~jbvmnsZV0!tVmLW)ja6P`4<S}ioUVi#CdVZjCgX*A2o{~$jlA}z(0ucsRvT|(<~6|=f*()w4Y&OJ**BdQ)@;`-IOWH+)NDL6*+$)*40oZviI92E>gs7|z{TO^U&I7IjSlBvdxeen*z6CEUcD`rKPI8}rbchL32^m=*1!d0B~cBoFAmgn#>VXpniWhsz*4CL_Hb(FAbGds8mU(twY5J_g3<z&xPZy`G%U!x^-W_^xWc55$p2COx=Jfvbb&^@8$xnVFAY0UeLlL(D<tSJWV9V<YGi^K={LetFtv>H`O>Wg*5a^pGvP~1i8RkP^CYpiydVbYqiWB(ZiJQWKbI$`h7b+5-E8C=JCkCP+v7TbmGQ8X;>xHcrblr?LQ6OL)`BR*XqT$_t-iAnYWs;itUhe(&JKWpNV)mN6{3-eHXsrh$yfht^Tx%~ssf)tH8?aGn<h35(cyVm?zSF~8*QHu)sR7l}~;$rwo`z|z7?vo797q60kK<mi!*LKY+2@%%>4b8%UJq0KHyy8kjpKqZRWQM!tR#g#rW)WmyhP9OZ@2A8=^ugAv+cWKpsB~<-i4B^6H}?{OCAq((qWbLmmK=rRs+km~WkYfLbu=aoqX?q$=Z4B?>y?fq4RT_ipWN6X)}f^F(Cyt8A9CsT(j67h;WG?a%s@^<6B1wex7Ae!V30}2bhgRSz|N6TVan!6aLOzxShHE~O@sS*y4#DOLJG-}5Ik_(N}Kn!8$xo-wa#}+8xWd+o|QqbqQ81(Is-q>N|!oQY)DxcUvo)3B4Ac>TS=dn$J)jNdT9P{ML+8>`#}Q6_GID)&f9CzsKsoVm2pcHU`sY?u_)i^2;A%l{I|XNU1jl2!uzFWtxONBbB&bS544%p2QX%W%>DYI3Dd@zHYD37GJ=uNCAUEu&EOP8_4J2F5j7t{<oEF|rG@f<Y1d7r_~v}b+lI<8J|SwdChWEgsInlzcEpn40;e*fE(BfJ+)zUWzfPfK+J(XqIBld70so#jS}_k?-cS$UHsioj{2a4^X4#Bb$%r(%<Jv3)%HNQ@3*!jb3Aoa!SGP3HvLh_tHn3a#<(*S$=qNND-MHQ_E}JRa5d!p`-1e3JnZJ&qovnBPzDAq_O?nowTfqTVN8xfOYy5=qjqq(+SFy!9^;N4a&o<tEgoih>Dg>Z|Un|B|_In)nB<5;T6Oq=MjVVP<w-Rk=Q_A;|<J1B`b3C#fow0CG5+GP(h*6y=_xq+d0G81YOQ7s493{6H)<>17wogAhJCUENwBk}+--6yj-&l=E^dDcyN|(27l`hR9WG87!16fG{Mk39EYOenWzFJJdQ>3r=bJE}|Fiz(bE=0QE&cDamNe}yEWkaQE@4eRw$$Dz@S#F1^5ryF+wYXwrOFjMJuCG9}LgJ!$vWluOZXWJDPQfnkmz>;p%QzoY)4B`-a&U1!R6Alu!@Yzbkdrh$dxVT%CSJ8#qE<~=-$pE1_~(DS&A0KY%LZmHdS)B|{)p2PEkSRq9cF2J2*ooqnc(E-ph;+%3fH$la%hcCY_Qjv((0Egn?7b8?ha5vGIoPI^fJx^HAmV8u^Wa7%?nr(c(O?I9?$3NgglW`48ArJj05m1w)OW@(?#ow=+Hk$L0R?T>X;n9eUAy@lN9jW8oS=NRf`@UU1Oi^tu}>cR{&iqoN8P$ES=Zj-Qj?1CR4|*OixH2^8S+C2M$?on}-$|PI~ZUbUEI)Tz#X*XInR&WZ*ofGpjP(PgaebrP1E;2nYH;LE9Z7^1~0smL`-U!gElUmJy}RRt+84<&}Lb{~DB<`!D#}67=}T*EpuEOp`52AKmDnaX1vy6_*QOU1+@=Dto9aUZS&I+*TEhYxeI=F9j-x62G7^Ld*{<gB1y>M+~JiE9|+>AP%c<uz`LZY9&4$aJZdsreQiI7gM&ej_1B;1`!s)v;p%W)>}xo`0{(9cfbp?QvQK-BMpi^Q0*l4#gKsVW{syJ;`;8&STFfjvK+=jz}P=9;5jY>tbPLalx6>dVD6AqWHn$r_3x>p2Lz5j#OWwF(a2!b8eR~8lMlpae=AD|*o?W8!if`A7^o}NV}>gfHTU@6c(E}iCR|(85Y;bYeg7l8$mO@}LrU#rH*H%)S-3L9Q@#B+llrCa0W@oB1XTJg1wDM}lIVQKUP5RkH79R?3Ql!Yci@>7#!N;VcNqh>Ta_%NOpQ-5T@<tKi8vsADexE>Br&=MKtsLp`!vOMDnZHHoth(3n{JNd$|?PMC~9^K?PZ(Ydf<lIf0#9h$M$?fpb-pT%{}7Vy0&7bEIwfP1{Wr@R`Qx~T9~U!$KebZn!~$0Ky#UmAi)hk0|3P{VEPB9T%NFd0oc}XjhKFswA(!p+1Ty|bz{F@DA0!E2EPujk<x<i&`g?JKueCEs%QCV(cu6g4}Mke0Sp6)#PzxivIB58Lp2#YQ$?ndlW=^aj1wcG45=SQTPP`bd)n(rzREkJm-96TD1y&tO`GARM*j7c1#amK)7F@;7UV_CbK31HMv841|M@*COYGL^9Isr1Dz-bNET#r6f;ZGqb<uC8l$cC8rG`8OByqn95_{^QId{;Wp@<I%sfQpoACMszqc#HQ)>jA%RnrBaDcU5%BhQ$xVLImGJW1$}x10hKgj%O@fJwRYAdk0kFT8wYs0%_S1V3V?ZbYu*3f?`;Lm#l^!?kNqV(IFC^Uey4?%eWGw42naaqMfd-_-05XVlvnuxwI6G@qdUY@OV|4HF=?V|Q9oFxEMvNF%C5HCq1Jgn)zy5ydQw+ToIEboxrO@nFnrts<}~>+ONQV-sZsag?sGVqXcEtMu9FHg(*lHcPwxV(}8M0W{5CqHn|Mi&O&=<Kvc)N1L`E+Mzl%Cl@Z3Dfg_KA_ZF#(!WcWVlx==Wf>|vX1fRfCUB_t`YdL+w)l!0c8;(YfF4~{Bg3a&3A&4-uY!qE69kJP<%y1dP~;7Tbt}ksb7id)>!LoxGEK8Kak!z_Xea_8kQT`ZP>|3xJxB47iV~5}U~j<T4QTJrLp)ZpA-XvsN4TA@i$`*8EX1I2Wz(L@i{C?9wll@@wa;i9Vy(2l{3%3gUK7%mq|%B-$rq!HuC36qykh#QeH#=wlg<vQ;L~1QQM~axVoZF_W}FGic-;ah^grvUwZa|T13J63qTkW^IuYF{)^o^`pnXmPKsv!{hm;`9r1(!w*wqRx1O{ygqzrAC{n<<~kBVnqgtI&9rEc^wv)08O2NoFjm2cy4o-V^$7?>?bt<4&VoVBgsuT9urMEwwR9Da+j8xwS?zI)ifJ@hv@ZVKvzQRhyh>Mw+6?XQe-R$fRsbOf~6X>It0J4C+`yLw{&<U73Bg04m`d5=<+RUcMQ<lteDD5!Y!#puMeW9r|)cq!Q5h0$yQw_s!M=5=XR44u_g&cGGyfef+9t@e8<EY&5n)oFJlCiakFWy+PsvC*+#xR-B^y~maFA^D(`oTvLA3t4(MK$|{r^6=mH!-?qMXzq;6RWveLxy9$Rur^@4#x_`Hkm>Y_fO@l~6KOUOhxz0h0oH>?>|Z6N%zXC7V?2R_fR5%NKAoQ?MMgZt;B_yMKwiE8bWL^AnH#>dj|3ScULvuLPKcz~;V;INdBjy_1(azaa1MPEPvR*=a9IvoVF8A9p_JWP16SW+vvD3OF{GAL`DX^5iRUCZ?u#bW3Pi$K0P2(GzzndSlv4>Kypw}&fuy7EI!o4XCt98Mi!X1{WOb_=iDlekWcN-tDI`C6Ow(<FP2c)m?kC^Xc1)FvJK~*mO>I!U-B>VK3Y4}`Prv87pDm*U!Z1!=z+y7th}cIU<^%k7+ZXjg<T|Xu)y+5_whJUO2ebSi`~;#WC^w?D_a1yK@p!m(WuH~TgZR99=9$iyBsV|FdrXzq3Uz?1y^b$9GpJHpOnXa)U0LCB8gT_8&VFw^QZOGjKo#a*90#0?2J1^DVfTN+ri_!_h<rQk@;-Kk$0P9W)OPiSSK0m{=>UIOQpXI6XbEIJ+)5)WsrXDDBFXP0hN~Bkj9i4@G7bEgYwFuFisQAC*wtQtdAiG8=z|&CI2AkPsTODKp0#C~GK?n#)41QyRblJ0cp(76{x@{Jy_cuoF+Fv)!C=Q|`$T4x5b93F(Oh64d5wvf&^|MW!-89ijuH1&JsbwV`ndlTU`gb!6d!x8lqRWQD+V4a$8dQ%sfWY8;yri)-r9N82lll&qo-FMaS}R0-~eWjqKR2vPc~n6&+Oe8mF-Ch248N7Lb-_W5!dSw_4%tMmNg^&Y03$e1f=bQW8OtflBV3*Ei90|1XQfqr#=?(VaP7+iKZD&)aR(IcW3*46_jU;f*A8mE{=TexC)5-<V;$(29LiK<U?5B8Vskq4o5NRqgp6s`6=Oe!lE%DuljFsC1o^wD#VwAjfLxUcjib0K66P>Yh=cteQFxP0AztG_%E3+!=Y8PffbZCHB!qS6q9R%iOy&MYZ!lF8Ff9Q`z__ZDEX_T8zq@Fk)9kGMI**Y)p5j=j;hU7T(RD&4pxVHNr61MMs%4EJgU`2TsIxsrx_@uH_)_0@T|6zpM|soS1b}x=A?tD3T~Mj-X=@yN~6w0Jzc+3ZgIYuCr6V!ZXc&<mVyKe%;eJt(%tK!h}AA=k{M@`Ad}r^u1WH{Fjuj%kv=;f2J$Fso+Q?grWTJnSH4g(zfB0A?~7iz?f9ta`pC|pZR-@B2p7Be0#ljll;B3JtOp)9pER<9osO?==;nq>l_Ky2K>QDvB*2*>tJ^Xi<nj`*oQ>=Yd{+7N0;bn*d=tqt;H+xt6Kr_P1<k#*W$+7Eoy9cO-NIDz3KHcHmRHq+t=X2mFE833?+)mOGP;RXNek@kmeTD}Lp5V*VbAlU<yx?wCKpqi4=SDwl)C?SAc=o|1-(ybdabZqj??Kl3kui!(1CEC&Seb!oT<GOS;x)Yw8?gUwAG=4Dx9tX85S2ncE1Q5OhO`yr<L|f4-eCMyi$T>BbB-%;$F1_u(XQ9aZUP{_v!XaDKEu(xRlr^B4>KW1+IB_BbHJT@3VJmI1!~W21sEq5|3rekuh3ax=HBrHFS`Ts!Mj)k$|ho)HQ%3e@7wgQ82o5F35xZd@X=l*-9T0Lmb1?x6npPrKIbv;YjLf7!@IYqkz>&t)=;?m1WCsf`8;w{{_^u=!`%i={7L<A5oFR<)$gNZo$DV9qs2TOIkQ>ysF5o!>n-$)YpH9Rslp8W90(!iaK#ZboI#@g&SI}eNmxL#+|Q*gqoA6p71emkf<lEBcxE&vaF$u+{92i9j|#JxBmQ<((vK', np.uint8, (1, 1, 2, 4096, 1))
out = [np.asarray(x) for x in run(operand.copy())]
got = np.asarray(out[0])
expected = np.array([255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255], np.uint64).reshape((1, 1, 2, 7, 1))
print("expected", expected, "got", got, sep="\n")
if got.shape != expected.shape:
    raise SystemExit("WRONG: the shapes differ")
right = (got == expected) | ((got != got) & (expected != expected))
if not right.all():
    raise SystemExit(f"WRONG at {np.argwhere(~np.atleast_1d(right))[:5].tolist()}")
print("right")
