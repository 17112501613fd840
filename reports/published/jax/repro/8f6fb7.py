# conv_general_dilated/exact-sum: Where every partial sum is exact in any order, the result is the sum itself.
# jax 0.10.2, wrong: 17 of 792 elements are wrong

import jax
import jax.numpy as jnp
import ml_dtypes
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)


def unpack(text, dtype, shape):
    import base64, zlib

    return np.frombuffer(zlib.decompress(base64.b85decode(text)), dtype).reshape(shape).copy()


def op(lhs, rhs):
    return lax.conv_general_dilated(
        lhs,
        rhs,
        window_strides=(1,),
        padding='SAME_LOWER',
        dimension_numbers=lax.ConvDimensionNumbers((0, 2, 1), (2, 1, 0), (0, 2, 1)),
        preferred_element_type=np.dtype('float8_e4m3fn'),
    )


compiled = jax.jit(op)


def run(lhs, rhs):
    return jax.tree_util.tree_leaves(compiled(lhs, rhs))


lhs = unpack('c$_7X$qmF%2tz5%2SnXIAXk>hk4Bk@#T)5pG?At|wRY0(a(pkv(Rw!)P0dQw4ai<)N@mO?y*=8D!1bi1EUOe?s$tb5S<&iN#LU3iTB|B_a6!>f7rz~k<e@aOMbQBG!x?f+$GlKDTJ~#Ow<g@=gaUX`V_sPFnP+Oe<pMy9^*RN3n^1!_YF63wlcZlmeQ0$So;mO53bw+#Z-;PTkei*^uDj?j!gA#<=x~~Ok;n=gs=g~64scxzSO9N09m7tb?m6G@;o>y-Y+G=gU%l%RyzbOW_KpH@ckU})HsAHZ8@Ft|2s?y=44cqA)elg^;}H', ml_dtypes.float8_e5m2, (8, 33, 2))
rhs = np.array([3.0, 2.0, 2.0, 1.0, 1.0, 2.0], ml_dtypes.float8_e5m2).reshape((1, 2, 3))
out = [np.asarray(x) for x in run(lhs.copy(), rhs.copy())]
got = np.asarray(out[0])
expected = unpack('c$}S>J#ND=3`RYA%#a~N2E!<V-lD#Fd!!zrXv<H4pYW=vTnNb&Me*mO<YoD$_4r}S=i4t|K7QG)=C8%K<L~*c)?JHV270J3<2~!Z@6gZhncpBEJ94hi_vK8-dA@xw`4{MG=d5+{U-aZW7w}N@H~)zJEgm7raee$2J7c$<TkRD2JLNE5F*f_n|CT?=i}*YG%?}~^d9QUh@D_jAJIc2UxcW`xI1as(J@Gf|g7GzZ%TKGj8|9a?-Yeun^mF{R7SH+2pOz2IvykQ60-kyEzr|}*@6p@*0DWzr`p&#E|J!_sem4E)Pdl&Gk;QR?+=lPn{z9)MpS;f4&SibX^2GAZ>cY+&JDNSm-}71D`~bTmPu%VDS>zS>U{}cW8;*_eq|1NVS8)LPh{yDc^^qNR#_kaPX8EK22=ZN@#D2`DQC?ZSX#QYb;${9^!RcS-gT>eSl=W-#r`<En&xSLGle7L`!CO60PpH0Ie<#jZT+GjQ4>bF=Pl>$7OX@4s-B)4%e{o6eJkI+xoQFKetQYgYy)Vpui?7}rW#7=V_-}eN|6>=p)tA{no9C9#kL+JO`KtA`ob74&KY5>-?SmuyB%T;qJ<i6<>T4Ef47c~_E1teNsw2kD?3{hq&%WbE{flw4IF9~T@LYyJH_V6Z-J$(X<_#z9KBM<r=xysozv-EMN6hBu=>E{vWAW}CB)DdEr0*~A_|M+sqyEM7YG12$ye}EfsGY@G@3Z%lS$WGJ^S|Mt?Q8E8d)HXK?9emvkKxAbe+I)tJD0vUkMnqR|FL(s;lKW$DS76z>9_m5^_LLwe-<Y#4`=`L=)JCZhc`l&KN?5K6R)0qpITlS{*3P1d^g$u^9S~8@ATr&{vYe{?F-lV#f<', np.float64, (8, 33, 3))
print("expected", expected, "got", got, sep="\n")
if got.shape != expected.shape:
    raise SystemExit("WRONG: the shapes differ")
right = (got == expected) | ((got != got) & (expected != expected))
if not right.all():
    raise SystemExit(f"WRONG at {np.argwhere(~np.atleast_1d(right))[:5].tolist()}")
print("right")
