# conv_general_dilated/vmap-is-a-loop: vmap gives what a loop would. A mapped input folds into the batch, a mapped kernel into the output features, and both into the groups.
# mlx 0.32.5, wrong: 6541 of 7168 elements are wrong

"""MLX, with its own jvp, vjp and vmap."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import ml_dtypes
import mlx.core as mx
import numpy as np

NAME = "mlx"
VERSION = mx.__version__
DEVICE = PLATFORM = mx.default_device().type.name
DIFFERENCES = {"tie_order": "any", "index_dtype": "uint32"}

_FLOATS = ["float32", "float64", "float16", "bfloat16"]
_INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
SUBSET = {
    "conv_general_dilated": {
        "dtype": _FLOATS,
        "result": "same",
        "spatial": [1, 2, 3],
        "layout": "NHWC_OHWI",
        "groups": ["none", "feature", "depthwise"],
    },
    "top_k": {"dtype": [*_FLOATS, *_INTEGERS, "bool"], "empty": ["none", "rows"]},
}

_REFUSALS = re.compile("[Nn]ot implemented|[Nn]ot supported|NYI|Can only handle|unsupported data type")


@contextmanager
def _refusals_as_unsupported() -> Iterator[None]:
    try:
        yield
    except (ValueError, RuntimeError) as error:
        if _REFUSALS.search(str(error)):
            raise NotImplementedError(error) from None
        raise


def from_numpy(array: Any) -> Any:
    if array.dtype == ml_dtypes.bfloat16:  # MLX cannot read NumPy's form of it.
        return mx.array(array.view(np.uint16)).view(mx.bfloat16)
    return mx.array(array, mx.float64 if array.dtype == np.float64 else None)


@_refusals_as_unsupported()
def to_numpy(array: Any) -> Any:
    mx.eval(array)
    if array.dtype == mx.bfloat16:
        return np.array(array.view(mx.uint16)).view(ml_dtypes.bfloat16)
    return np.array(array)


def _without_aux(function: Callable[..., Any], has_aux: bool) -> Callable[..., Any]:
    return (lambda *primals: function(*primals)[0]) if has_aux else function


@_refusals_as_unsupported()
def jvp(function: Callable[..., Any], primals: Sequence[Any], tangents: Sequence[Any], has_aux: bool = False) -> Any:
    out, *aux = function(*primals) if has_aux else [function(*primals)]
    _, derivatives = mx.jvp(_without_aux(function, has_aux), primals, tangents)
    return out, derivatives if isinstance(out, tuple) else derivatives[0], *aux


def vjp(function: Callable[..., Any], *primals: Any, has_aux: bool = False) -> Any:
    @_refusals_as_unsupported()
    def pullback(cotangent: Any) -> Any:
        cotangents = cotangent if isinstance(cotangent, tuple) else [cotangent]
        return mx.vjp(_without_aux(function, has_aux), primals, cotangents)[1]

    out, *aux = function(*primals) if has_aux else [function(*primals)]
    return out, pullback, *aux


def vmap(function: Callable[..., Any], in_axes: Any) -> Any:
    return _refusals_as_unsupported()(mx.vmap(function, in_axes))


@_refusals_as_unsupported()
def conv_general_dilated(lhs: Any, rhs: Any, p: Any) -> Any:
    padding = [low for low, _ in p.padding], [high for _, high in p.padding]
    window = p.window_strides, padding, p.rhs_dilation, p.lhs_dilation
    try:
        return mx.conv_general(lhs, rhs, *window, p.feature_group_count)
    except ValueError as error:
        if 0 in p.out_shape[1:-1] and "cannot be smaller than weight" in str(error):
            raise NotImplementedError("a window that does not fit into the input") from None
        raise


@_refusals_as_unsupported()
def top_k(operand: Any, p: Any) -> Any:
    # mx.topk has no indices, so this is how MLX's users get them: partition, then sort the part.
    length, others = operand.shape[p.axis], (slice(None),) * p.axis
    if p.k == 0:
        raise NotImplementedError("k = 0")
    chosen = mx.stop_gradient(mx.argpartition(operand, length - p.k, p.axis))[(*others, slice(length - p.k, None))]
    ascending = mx.stop_gradient(mx.argsort(mx.take_along_axis(operand, chosen, p.axis), p.axis))
    indices = mx.take_along_axis(chosen, ascending[(*others, slice(None, None, -1))], p.axis)
    return mx.take_along_axis(operand, indices, p.axis), indices


# That was the adapter. The failing call follows.
import types

adapter = types.SimpleNamespace(**globals())

import collections

import ml_dtypes  # teaches NumPy bfloat16
import numpy as np


def record(**fields):
    return collections.namedtuple("Record", fields)(**fields)


def results(returned):
    several = isinstance(returned, (tuple, list))
    return [getattr(adapter, "to_numpy", np.asarray)(x) for x in (returned if several else [returned])]


def unpack(text, dtype, shape):
    import base64, zlib

    return np.frombuffer(zlib.decompress(base64.b85decode(text)), dtype).reshape(shape).copy()


p = record(
    window_strides=(1, 1),
    padding=((2, 0), (2, 0)),
    lhs_dilation=(1, 1),
    rhs_dilation=(1, 1),
    dimension_numbers=record(lhs_spec=(0, 3, 1, 2), rhs_spec=(0, 3, 1, 2), out_spec=(0, 3, 1, 2)),
    feature_group_count=16,
    batch_group_count=1,
    precision='high',
    preferred_element_type=np.dtype('float32'),
    out_shape=(1, 8, 7, 128),
    out_dtype=np.dtype('float32'),
)


def op(lhs, rhs):
    return adapter.conv_general_dilated(lhs, rhs, p)


program = adapter.vmap(op, in_axes=(None, 3))


def run(lhs, rhs):
    return results(program(adapter.from_numpy(lhs), adapter.from_numpy(rhs)))


lhs = unpack('c${^X3zFn82t&D9e6+b)INHu+Tlh&%r>Z-NgZT&$uKKyEe(rkiYt`@H@2_9(<uZTIrRV$q?@#Wzf7U4bytltUdS#=wPWdzUYs>uI*V_A+bkzUnzaRC`#`B&!)_#9JAs*UZidp*`G4;kq`wW-bvZH5h{lr}|v$nSWk*$5FZsN$;^emr82C?b;=(q#-s>$!;2Yr&yz41vKQx6j9y>|FoSTDE7oYNPr$rt&spx1m@Wj3d7uR3aXbT;Jf6KCd3SXdn~7S(1U?uPvaZtd^HiS{#2*))t}4`XFcr{{0r(-9A2rHyu5-}+x`?Dff^V(vOHrXJ&>j`$I?u&3N`1N;<j%&l@S9hQTL_qp2bv%aRsg!k<~!}G#Ba}&5)o|U^*#%1)6a&PssuvfMQckCIQ$OpnTaV+SE?DTcPkJ?ygU0dy<S96`1B@e#UqWLd-@~i5=hd!DOa#X$Gfj$?e#v@&ht8#(&<g0~!<e{9WGb<Z@m2(^G(`E#*EVp5^0&?u9nGJ<Kx7!@<m!BWI)=S@d;4b4la`4=N9qV%VkN7jD7fh#juQJT!*SA@oJz_kPIJf&adJ=!(ff^w`oFBPIT*dwJoxLT$#;)o(c<39C*$gKh#93G7iG7KlVE-7u0XO6E2JVP4eL1+lHZGjUnI~dH+;YYp^&GM0_iuPGF4lkUVJ##lBrhb7v6ne#Y{s+a5EFaYe2@N5j%42G2l<V9m`6KTM9r|rMh|2SqsSZUhx>DePrmPv1-@@Rv%(+xN1SuM8^0rWJj=b!5%Sv9ZX>^tA71^)n7#5IPOcc<q0i+uzww{VMd|qb-p(2`bFqJBZ6n5Z9F8+Y?RDbtEVu8ovle=U9A~)%UdD-qn2>|S^w4piw#LtotT^7d=z7P%dZgjQ^=^|~z*)`nmvU}7X75+vyqp*Ep0OThEY`Q=d+TLQq#XNESJqGRhVh{M0)9DTvc`{jQs}YXx@`{L+fT+~`oL+^cgQ3C84L=!6NjxA`{b4v?3vf+%9x2Y@-cM^+<11Jb;x{+hrN<~%Gr`VZ(MzC9a;Csxuo3=aWO7v*UOrod}pmIC)a*A?Adeo*3TTMzu)4pc?aJnme^-=Hu<%-e_1c8P01zaX3ucu8Lu;za&F3V)>_`X>~re1oECbBm`DHFdFBe4%fC-P6+3cdxoLl9ELKZZhKXVPkr|F7*21Ot-JXRPaD6W5dh1im6?qQ+n9g`7-mEL0VW!S&+hKp(tf}qS)aE*Qi27IquXP`NMQpM*k{7aXW`A#=IOoa7^vC)`_0KwBPt}%V4OuVpyEu_Lqi&2lXdiLRTAh88`;&8x2hfkqsq)O(Ik|7IgRDK{Q~1WXjh}Ugojj*l&bh|Ej6ARg$uZ>4scC&Hx51f{`N(q+`-?b`za|fm&zjD9&N{cVjO;7MIyvFs0%0A!ZJ1wm;F7bQ*d6C7=zi6Si#^Fanvdl+iL<!Je1SjoOStRV=6RpF(Apaoqi5~??8CMG0s30C>H', np.float32, (1, 8, 7, 32))
rhs = unpack('c$|Hf3$hza2t(P~u(Y?cVQDYr82U)G<Ek6SGu?cI5Jdd<MEv*0=Q}I@{PX?&=P&B-v&{4V&-v&3tUvYlJkO4e@45c}+|9q=^xt<rX9MR;-;eM7zJu-gKcC@wFo*B|d7k-q9G^3x&-rX}u{a#7!8qccGxA~1jaR>)7%eZx@awN__owUJI7FR%`drtv-w8(=pFUgPdmZP4Z#<K~3!Z(RTqO4G!||J#-V@8z8t=#h$KU&4YVh@$=GW`Myyq-9*Y#wMjNNgY+H}plhm7;=Gr@po!TZivdMK<vQKNqDI0!!<#QP$igs=C+M9k@TFl>GpF8pge`rOnGw!L?5*iOvk5-@Y#4Yr75YWe-Rc1qlZS|xnoJh2|0MM&=spE}O2M_AqaciX_-c^8@+^=SH}V@-W0eN)HhjW07Fx;IMi4Ug!{u=hUkx=l|9-lz5<ZFvo@eVB*4)IsueY?k#4;-tQdmeeI4{EhyBlf)@u&u94OSmXYx-{I}o{_2f9&jg$I<S(4VH|x(@lY7jCIwLxX-eC=X`SF>^c|t#Hwv|0&{<tr9@_dV?)%neOaAr`yB=@dC;(lWSUd`+wuR1>1l6-+VXNAlb!$CBV+5_xeZ^@hfCP%4f+%@G)LLV9{+70Cj>rcGclhR|rkA8e^O#MQ0>*vJ3|5&GqJr2IExr00MVLjG2de8f5{96vJ-EhTXyv^88oal4;-B{%D$N52?ahK{d9dp|xw-*27*csk5wuqe{nJuQz!bM<3ThwaukNc6t-SK8fU4>T<;x6EAwW7Z9toJu(G5I`wQl@dCxk(Kh=d^o$4p@nuxO2z%81FCPK<=|1!&P&M%M1UwE8KQ_0qhg`$M%`_y><^^bklqC+qH=pdyL%6sKv53wg0b;nahu2(EY?*shd-yh{aFGY~n=>vKLfHE&Ag-5pxs{5sNb3H=i?92QB8?x8Q`jv9Gz;khk&|$AAA`GqH{zzIVJ<JuRND6*X<@44>_TShDxH2TlHU&Uvqs8^fgv<v{?)fUV9Oaq~|!;!&(S2iH#NQ^d`A<hm&R5vL}^*m>u?avrhfuKk`Hb)R_2ob6c1(NY_0cBR@O*4#myN9~_+$joBx0(xQ3$r-*E{KK@!dXqXq4zHNvoD=Q9J?9HK$)1(oLENIdraz<GuiBjYl+}RzgU-3n>)Ge@$l3!k1b5dE;YQnVeps&!wytr7bL_LuJ<qr73I+V@awg6>pHKWP^TxSZc;9gX&&0dY#XNXSY~S1`rp^sEz29UHD*Y|HSZfLJa*n&MkxQ&KWA>T)Yj#k>t}_)eu3h9CclRf;kr^L)*Lz*K9w$fgXzB2)c=!&oX8ad3=?}yu|3@C5PoXx@7V5>q968A>#C_I!;w#OGepj6$goCaX^Q?0y)jywW{Z9IfH4nwTf0G;JllR47>a}T3<V8E;#7Zq1yNnIBc1}<$s4p^~>YOJh);vMZqV;iX`+mjV6n*d7+}<I+;a=gl>ByY<+7v916Zz%5rG`5<rN`>zIzA0Y@;vRn>mYloc{|_zEHqc%@xC0N&7BJ231<+wFZ<PxoSkE=S#v?O;yJY?m)Q%0U#TC_RI87CO0g!Uvp)f=&e!!_bpH+EQ)9RG0$|#+kNJPz8)t~iyidec=QnpT`f;5UZUIxy{L%M3F(v>1jYnos=KxKkZJ8~=k$Dk^HQz#O;XXLmq&HHZahH+awzycEUph6jsA6f3^F(^Sjz89q_4RmUZUZNuGv05%YE8WwY~X{l%=<!kL=CIs!=Fn}=84&Jl=(>Qge{rb@FnpAm*G;LJ3p~8EN6GH^TdtZ7hP&!h1`g9sUOKFpofq7L|)YYr9}lC6Mq4o!|(Ka#Nt8QyXrCWlo`nWir6)7`w7k?4xbIzT?X73P82jUz>kDI_z*28R;BT--ZHJEu5gCQ&ScmQFH5;6x)rKrjCW~VTylK%9(DBg-uDF8Mb;|u$N3{Wf!$#~Gw;F2Upo-{ikeBSqgJ`Ef9dn80dnY?Nc~VJa(q7YpRi@|xlPY=?Kg;NX=fmp2-Uqj-}L7@AM5B`@V*;vqbAaK%!xgGvFn`Uv$0i*tK=OUv%wMfM3-L0hdUYf1@^A*LarCyTcaU);rwfM!fI8A-;JIBf9?cweC_uaBhE7N)@S)(kjKW{XJ1(U!wLG$b4GR&>#xx+<TrIjJy;W&wH;%I^8Y#a`Xf3XCvMm6j*B&s`JW+N@*Rr4m`m8bsb7WklkW+g6L${wG<%<Ocr+ZbcwEGp`OLm$`H;V^!L19fKkO5)BYRZ#p4Tw#T&RN`zs2OW5PVYmnzbFS2I5WdvefSMV`|LJMd5!a_iwXzX(BX>bIx}w_O0v4^aAo3Z7lWAe5s>88&*Bu{oHFx{kz3Sy{5jo_AMUJXWv7;m_PeYG`O)eOatdx!_NnKxt0p%ohxjJW>yGSgip;m*VELPZ+jtondi7WiT}<kH7}o`!u<<Q&MoTL%!gO=cU>M|0e^PS`Iq?ZGf1?v&U0#*=yNJo61&&B^zVZ;`oZf=t*6#WT#v<XHT*SW#Ao3-YPk5(c)#Z?cf|fCPu9-xDqf6ZetX{Vch%&_dOnqpoW;VyQtSqo#=p-}I}-QIzi=qD*Cw9MqyG$RsZ-;h8awO8IYDip_Rqck&`$R^Y+Y-Dyq7lAdEfRKuWOXg2JShI6ZP<>f3DTkc;Q)XjrxRIR{QpsJ5KUa>{KX^O7j)1f7Q<T4$B{S&K<^v_!cg(EBa4;L;SK|#PK7uI#lC2hvvFy?4y3^XJ#bvd^B&@t@bTF{<XV$GtEbCy=Z&Cv`#dyLi)gag*h>A)<^cmI^V3F_w}kn9Xv#9V2^WZu<IOo2l;uPqMg8r{Qjj8uJz*Yi#z*R`l(~0t})l=Vh{dh2AgjAp1gF@?IL$_oOKYq+kPl7$OVbjxXk{ZzDc#!HMsTsnvbvMF**hxe_wz@dF<Y11^bY_IWfO_)-`hND0Q$Q|A}q;5T3U0N1w}X7qRf7{!@FUH&f%5eXDlQi*6=*KDJf~K8U?>pZMZ_Ch=Z$I1p>Ue>E1_OPOZ^gHoFwFY#c%@Vz{58>Kd7R&{*nPl@@lcmnpUKC%;(#=>XLN51D=lp24ZeW1o&=R7r)xX5gJLh9>!H$C8fLh+c7#p?Ye`qlB2+7>PR;=lBzjz8fed`TVgn><<i_(LlkW8(Vx6z~KVqmRtJOuu6HE_3mjG<cNybI#Gf_q1qvoNw7d^5C^JEl(UWr`;EDZu^|)Yo4Xmvi&dya)o%e{a5oNpB?Y%!%!YAO+!qbzwglfC$oV*>Nm$Gra1o}9LnNpTXmkv3?<$P4TBAtW57vzsZPGKL*kD3Kn#Kr-ua9mCe#+{lxPoPrOmvYqjpbBjhXj;DTdu&{h>XNZESa5rhl%T)FJZG<8uA)IM_cvb2#JsJ?l6%Hf%X_iJ5bYdcL@n=ib<U!JX88x%IK{JFbbtzveD;{=OSsHhifi{q208-YvyN@M5lEd6<S#_hgnorxwJ_xgmXD+h_afnh>wC5Bz;^A%07z?Hx7G^?qr+<v*Nx?)L<X{*<2a9U}2tIMrvrpV@;F`Q;_1I`66J<c{omsKLUtd->8E)FX1=c__~eo2fUkeJ!U~u~~gli1X3hR_={^9lOF&a@9C;<M-rK8{4jr_c`Yn@t_U}zZk!r@m>=?hjHKP>CZZ*>uj>x%DsZF1njb3VZZIl?Cm-|YG*!{7x{kMbEsiAeQ;g#nu)HV_lJATnHVLwntG=7T4pEg_#Ns3HPUe&URZt|ljlk8n3x%7!AIwfJYB<X+!`BrCwn5|yK!9Z#fjaYyEd^Fu3=NZIOk>V*j>kWxR8cP{~!6dj<}|<{>xXM_?Df<G0r>3WMZpJ&v%TCLFxO>gEkjVc<-}j&DuEF@eJd4JVZ;IA9->k-sDr~Ju?T-7rxJqqvIR=X*1Qg=q34A$0v6k(IwQ3dcpZUy$-B>{{FhV>PwvowKaG#H;Z-Eynpw-(pba}{C7>fC#eCG>xB;z+oO5;9N>IlUD$K8Pgt#nQ#ZSL{?FYb5S!pq2WQtK`VbxI?*KlfwQLMr&m05#;QrzJOxJI)VjUQB7#6Ih<vqH7>6OI^oEg0#-ncvYAnvjM#p+|X&e{GwJr!Di@=!D%x%{g?msVeLq)qnN=TnBU_jK2@4yNoysdt3bmU(qPjA8Q3*nJbQ`E0+<YibB>OfJZmvvSRG<2Peo@fGUO?~JRT7=eq-$~1j!zt9Hu0cQYpAaO?OnEU^Y8E2OJ@YzRgA~w{-=HK)Vx${8dEcTfNjU{R+`$8UnqAR9p?o(=q8i~$jNKJ)jao)>}vih>ueV$3b<~~0f0=qJAAG3=Z$PNX3T|aq#xERng@QA(T{p^|`KErZsKaC6R2I2xQ1uw);evMxAr?g+Zw%5NtTU%?q*RK1^b8;1(Xgm1-Xm)PC5;M;7#Ru3JP7|m1#7rNI!E?Ozh&;=4|8uR(He%<qn?}iwRf?U=TFZlV5WTHai~bfJL`<tL$Y*Kfb8?V+zvmw3py<EhL0-D8#{9NhFxFo>G(1UtPM^d^c9+&ao&nFO?P+I3oAI8zNMk!aV=><Jn%pCwy{E}3ne(}GlsyqV<1^};%&9N_H~hG-kUOsR&R@~<3r~qJHOy<X_O3j5FMT6!;2mo?{aAL6HG8&g_VMtfpf#nqPMoyCx|RA9Ewlb)e!}H%&4|s~KXBLgzS%)=UVNa|jGOPLW`-rXC474fgU+`?>dSb%x5+>1EbBkI9_rV1M(Wu1;>2;)ZR9euIZrNLW0`A#e(Afw%=yLn;JMJwjl*r<HGtYHdvL-BYAKl2xx?O{Jh~S4-55=MN;PTlN#st<Upt?Q^Xen&PW>Yv#50-(Y(B2~UYuuAk5}U)?y~#*h<EJeuC08tZ%wPnJFnI1;f9cSKo?x6r7s_Q|8C6Llb#1Lqn6+11@|A(h|n5Qmz~GdBlZ>V^8Uoq@l%H$wX=2@_;J4zUjRRHG<P0814YMRgB+S&0>1@wp8LkLc1+mjob-LE?{Y?W?MI(spR<xPk#oB5u3mXHZpJej*fEr8V)w#(|DzU)R+e()R&Um=pY`3*zzo%#+8kOnD?CrT2Y;RCXf|radyDU(T$Wi;A@Oq`ay<||MUM+^PiVhdUB^ctKiHstd+e@XQj;$(t}BfBrd8B?nQ<O3V@N%-dW`)O=MJ@bo`-6}^bGv1{e`_>nsf7`YY?y}eNb9|nf1tzb|h|(-MIHTmKSWm9qRs77wgoeeMmg6H5rP1#~=7V@+J>OhuN!!C%HB?s}MdC8}2pznOfoe)DUqySA4z@bJ`cpeC;=UbI)Ke2zMHP=F#~R*Esl7YXlR!%YG-P8_&d@;V5cHJHpq}SX_TrEUES2J<e6`Nu!yFx6eo~!w-2Sy@(vvp3pJ>IMY77=IjyHg7JwKkduv3-OsU}+#|^&?ytg6_@4KyVd?kG`o8z54{Ao+zs_9Z<2}H-Ci?Ch+u|AUVNTSaelGc^_VC9h;u~A9#fLm4&N^qLwy)(B`i}Mb+gJYseqkpj', np.float32, (128, 3, 3, 3, 2))
out = [np.asarray(x) for x in run(lhs.copy(), rhs.copy())]
out = [x[0] for x in out]
got = np.asarray(out[0])
expected = unpack('c$|fu%g!FRk%qsems)t?g%?6YXc&edD3UBYaU69N=QNnPr~l5(OUfk-F#r3!gL<fjxhas%L-ACs6WNc)|AqAoUIhN<(=+@k@y9h`(-U4Qo%osfH-X<0zb1UC_8;rZ--*8<U2(!)zO5eG10Ui0!ubfQry=o<pW+?Ig#Y|DA?<v<X1O;h_h!v{UkOjw`|UNqd)|n5-hZ2T7QasuuNV66e!Bn6JLBf|$+zLDbjJHD<@;Ls!K>>o>5SLuet@_7`$GAQulolc->DpU)9wMjk1yAIDBkg*9o6f4_}+Q>ZKeYmm+mv-Ykv2>?0Ta;r4y$<+GqT~ResNd$Ky==RJ#Q4W4GUVSQ8)eAA$6@`|+kc^W*hyy23bjJ%a!5;OTkf`yZ123VhehztO1##*uL&4nE-jz3Kt)@4+MKUf;!E<=ju>X}a(lJXH?-m>=>}p7Ai<Bi-xS<3YLY+)~{8=Y{fhJXG)7#J#S`=ka-|eBG}~-}a~Sy;8pJpU13+`2-K<`<Bio9M?>z|C9%B&aIxWNq;ANO1IR`xn_IbcZa^y|E@2}K?j{KdQb4a@VGF(;7k6}Io1D8`N8{x@|g~ne+guqz~@Z9(zj1D{r!53z<Q+rtP95LJGIBWQlHno`2+fIx(B2k({s~5(~(!o@BQO*+~?pC*mbvN{mk<=PuFb6<IFrVZuF0G)X%t|f!!y<!~MBC7s${4WqjFh%#+Vy%C{Wt2bNwW-t{27Xb*f3@JcxK9elh${uo&LpTK$7bq_v)?^KWXN!QQg%lNw=)C(-Xo_NoV$86X68xLfCbp0lDJtUp=_gdxO<~#jjoO<qkn%~Wj68@latS7HS#*KMrJ(=Hot2pD~bCP~pPM}@$vDD{t_Ko5|*H607+sdD+pY=#EpGUt>+D*C2y@BN;lF$1HcnEItitr)ao&Us3*8<Idy1$h#6ZiS=eeHSK=1p+|`@!cD<65~ku=AJt%7>Ewns}8CtNqH|Dd+XZJW`*}k30Fz_?90IWL{YZlrta7cjIk2!Rw*(s(laMJ<kK77o`i=Y{&D`eq4%!e;{<qd>i!2`X0(Nu76Z{(_71h&?E12g7<~jBlsCF%R`-4l{bB@9FuhTIP>eJFM-E3q4iI+({O#cea4gdX1o}G#*KOMe(<@&I_7+UZ+tI&e6Dh?Fm8<FkE*wNwKelw@37Gk;br|?$4l+EzX{N<kIMghdI+Cy=4Z{<_}uFJC4R>jTTfX2Ef7A5@~k)bAl3upa|Zq(JV>|Rk#*wvq2JVFeJ%M;<vXs47xh>#S^oQ)c$xo&juG$qe9iopn|&UdUiw^Mz8Q~im2N(&^B&lJ6$l-<lUKbDd|sAMRXJewA_>;ZHmH7r_1+J~>5ugX<p-~cC-kKJ=bGu&V+C5?+w>p8$LC}9DWoUg9luCBhw7nS+e50KNxnP2%jcfYDdTVYLO#pmrZdpxo~MC~XXWCQbAP>GJMW42ypZ0Odf|V}H=7?Q{{tSJ<4HH&tA0RudH=h9g3n{qb%OWDD?#I3c}Mk`-dq1sIbhB9EEibML9m|HdMx6W_pKLpzt|VfS9%fXb!R$7xI4cH)>m0xzT2PR!@8op@hcx4h+OLRYCgsKf6Kq-$9g^lnvW-xZ@gx@>o=d^^TK+v%Im`4^wadkc0${4s=vEtyz5NmEth%SSzl#7`&_d<^EuXknQ!0DLtyH&JZnDCdI0Mc!I$}9o^6M<9jbCp;AUshyc5W8{hRUi_*-rO-_Ez{vwZD+X#I@sQyy>Dsp-?59qNZ`#;Y$+y3Z~1Lz{hc&Gt^^^Zb+#6Q5Cia=!aqWc=V;Di5fA&%fuHd0`!yPqbcxdZAm4FXz9<z3U*5^Ai5V_E*!fu8V87YrC7*h4;1X2DE4XkAVF0LFuK_Yv!|F&ijjC{|(01=lDbEmfIOu>r1WwslIwmd@NVg4~2e!zxX5eh3(1Ahv#*p+v-pC{@0Atj_r1v-FnS-&%}SCyxOt+SbaJ8ui3us>b9TxygP^oTJE&pQbXbyx2G%R&<kw(s07wE_4gbO^n88}q`yA~`h4;EbgI6emCyDV%OjQ_t7jlx`pxz?-_gtcS$Kdi^Je)7ynRlyui)dDKg)sihkWQazEZmVpv*rsf4&o{2PIwYZ~hPBi@c7DuiB{|PWW0LhK`%BygTOzwO0i)FW`^94!qFAvA!8c))nVa?a(?OEB9Zs9?l2*gBfqemvwmvkJ6(xA#?@$@JaaC?o&Nip!uP9g4H*IS0LlYx}`k*1#j?TeC>Z?eXZ@-wCnZkb}K(izyGIvue@-5Ic|C>`qzD4y}+9I5wCub`V}Xi`7YKKcvFw%x9WEVO_w_Fir>j&=2w8_<F8qt<qhl0?B`>>4*Spiq0hCA?*h-jJO3T>SsrG5h?{Tpc=sF+w7!gSeXD%sOK1nY6NirdDUfx`zJu<VuPeVoJxR~_KK%{+1Cb|cze?Qe4H$a+^f~p~uFiTe9l4|L^pA4Px5vx-qx}zL9*;otA+_VBeCa|U^M2<K$aws+W<5Tad=6V4qdfw6vEI#pY<_yPzNgR0UpuDou^pQAX#Se@M?Wjq3xD&`hCWxVciH^N5+~3e>jivCXPm6BtDHeO^~3ra^DUcRTjdV$mObUpj%WH!AV2Hg`;~q4DUf~wt;eGt_A%oP{ywKW&w)P&*3U4|@`UBLBj2re-{kMW@&m%l=dbCz{U^O{s~=K7tl#oFwmydT-z(kzN7YLvZodM~1JiMzW48Oim)U=Av*Tm8OuGH97+=e)wELsJo3ApT-19N%mZ!~Me6M`WgZBmHpwovS>!^NXYsSsTvA%2{p#6_2S3L^-pdHGqe*5QmeFJH?c1^WsezkrWYqrBa-s~cQmhU$IvV_`arH8bCG40k5?V5O-&)_@lA8H5uss~d2)W`l}-t0%kenY;id=?1(V87aKZT~#qKL8)=4{TrdI%8hykGSUdU#{7Y*Mi_%{vdJo<)0I`p74e8|MeMG@3QHO6K6e^t_yFk6Z(tXSU+CDJG+eOxYvR0xb{c6(|dIP(C(V`6_0%9Tr-`wy~cck>BnD`-+phl3;7;`<r?#`KHtpGTc6=^e(Cr%;{@}&_Q&l#3*xpz1~Na@Bdh%8_p9&TNA^1eTE44YM0nWW-uzV0p|lS@VSRYt+m32Gi20y9KN|a|TK+A6D7-hnyg=U{^0-=WNAP_O%jNZF2|R_b_0Q$IlJ52C`7C{xo%3#AP_9Awtyd@boMs<D=WVC9-$>Wzn$YuMewgymN%~v=^TchBth|(b)|;9isr@|=`2ak-UlKPT!8m?Uob$o{uHc7UY&om`Zpp`afqY!MR^paB>4*8e+K~h62b?(L?0aF*E!sgp(fR|uf9>ydTwliD_D$bEy4#o5m-pNVJlBM#NA!2opHWWj`8=sScujoluVcQ?ek0_o-BtM1&yVtf%rooJ{y40^@0G875qOcFeDF)hHOtixP5JN6&GN&E+m1*5_FL%ut_ji0gg@KXsr~<KpYeRwUPim(bJ=&uQQ!|B%J|!#nD4fy+b+vEkq*Ah+griRZ~4;gyhp#Ub~n4!n*BK`uk%Igz3o~LPd>&8KVYwy-j4|Upzn8j0^fh=ca^JORpQJa?fE{I=dbdb+GBkqKirM`L3`xOcjPkmr{~4zGY~$?dJ6EizoF^l=0A{fe+}gPu|ClH{>{#<^zFX6+V^}}|7<-E`vJV*D_Ljkf6hb3v*&N(J?|bfegvBSvmVLEx{93g^v~p@AC^~pe%|;ErT*@t`gx@OEAjU;{gzL{4glWO2a+DhzN8-NKLXh&<Yzo9&r?qA5w`ncvUf0!=!t08en!kE{oL%hNw*(9_1Pbe^9{VIk8-uwUGsbSJMd3F>%r?+leq06>=XKLe|_3vUotP8ANH@bzMuA42k3jPf3w}z_9W=cU--UeJJ8MQPaYFLpF7s)(!V2d?;FOA`EonpNxwK>s1N*1_o=7nYVvtpY{xhgr(diK`@LGvXFZP38}|L3zcu)?o}?#x`j^^;-k?WeTz*=!KGR{=o#m?1D`4ue9BaRS0{yk00sGA7J#?aUJkaZPvs3GQp&k0oez!fr{z}wu{W<0SmiTea_N-sCykI?n@&7%$yw8{V#XZN%|CX;(e(RI1AE3XMkJ&HKANHg5arPtS+_2xb?X=~8)+~pANA1{&_uh=kF>gNang8OGbmql=owP$a`<r<E_<k?*m2rB4ufpC$s6424j-*>(LO+>b?2z_PgFdhxJ}cezZ|{pF&>!Z#{=?VIXZ@D_FBm7z5ysu?$bKxDucv?HJ9ObE<?}q(uO`szjbMGZ^@`PF3*Oo7tmj~yOqVTZ`JDKq@7B*)zOGy<d}`+ngpah|wEQ6L211wZ$3yTvJ@0eq>D|2n`xke;ToVuGg>#bNdltU;L3!kF-&5K6-Zk;v?ibU(@^Ak9*TjSIV;{jc_+0e4Y<)ER7<3xCRsTQXFa1mD(D@9Xeoee~IqFM!)=%wvfz(sK$7{m!k%8<(@V<Lz4?6!rkp8irpc}r2VETOLf5QG@y<0xwyY;)iPhPu`+B=g@e;5bt|N0U6UPj7S9+Y1D=^u$hZ`k+fr)`%yz&rV@$FH6^`Ru<}|JOj)o$qs)&#6C~+f5vP({{+7_u#K~%?BLUjN320_dL|z-TL)8X+G!9E@{5k{?xXE+P?Qnanpm>`hIs`7reoj^-w!X;?`fYPHj*2y>`}d^*q<CmvQX<;<S4TUzf8SZ$86zNS}{)_x`M>s{ERC^WC;Pyik7YTWnwG{mV7+^}83gXV&jh?N<&}y8YC>p6thV<h%L2?-d6h`$Ia|E@eL>`_Fh>ye{oO>iy|`Q2UtDJKnT^P5dfH2lkx5W_`2^U-Gl^wO`kS_R}HUz5io>IqP9eXM9hFKtHT^+3uqXPuoN6$5Xl)$bPOKGSK&!gKy6{&TZSL&9`iRZ24}wUw$PJJxBFoNw<Gg*N@t%pKW06Ie|yuJ3-U8(pULs)lWUpc3;zF(`Ucez__93Grx@f#PpBx>^;0d`xh|Y$RqY=_I(J}@frA?(#`Lgp4;Ev@`dFupVRfLm;Tp&`J`L^fS<7+BI5&IzBgd}e9z4CxyPyY73#aGr}mvd`j38wIC@U|eRy7}-*(;Y{XwNO9_$O`1oofpXVsqtvR~?VzGnT5gYPF%&g-gvnSr(IB_Hx_{WJo5Kj8Xu`{w&<PXT}7c?d7@^P4^yJbnMg=L>Ym{<gOFbI-(llizoxzsL=Y6Z2;|j==h||A_em^P{yxs6N&W<K(!{Q`^(65A!=yeE0pm@(W4#`q=ir>Zu+bypyl`1m$D?kYB-r^1-KeKKq4HU+pjX-g_{Kvp&tw*gl6{fc4aU8(9A=onHj=6Q5JAbSp69Sv>>tw*3InCwPA|Zmb{Xr*@vi&p_*a=^uIl-`jqpIQ6h@886m>_rK?(cI2d6@5R1ne0;C%Gvxz)FAKVEKiQre3Fn%S{lfg(Z?k&C#C^`!&m_=xNY;Vv?mo{==Xzfv@JM>;PGIGRYvNV^g}_tzGA@*}UX}4={@_pTUtv9p{mbk}RejN#?Y>q%^L^mMI5Tdi@UH*onvi_p4PUUmKeT2&jF;sD#t*zq2dw9@o&VRQvoGu4O8!9RpK-Syjq$g>&-yB#=jiLKCnbO<b_w=L@l|{O3}pUk-}je$A1?J&t_w6@Z~sx-pUdB?e(<y%0DB4hopZ(a_k3>IZ<h7S`Zxk@r*iwgPg1|CK-+;U*9BVdb*eu0Mfck^+qd4qe#o2$mWzD9$NQspfk2-R;0c}UI6lLk@3yzq?_<sM@&UA~{G20<x9=@8PqvGpf970fT`?|<E9=XA3H`Ht1m3bwx8L?F;2gI-oA34)VLy<LzWeSSf6F`dk4if0%YIPM3)_im&k#P<g9lna3*WQ7ix15A>OIwu%1!z1`{Im)^%wQ~<DM6Boy+#~#a;v*VSSy#({>ixtv{9YD!xxfec<K&P`{L<GjD!JVe=PMJK)1S*-yxN#g5+^`JSNvgx;SgJ#pL9tmm=5l;HL2`zM@__CJ0oKj#?Zcc)+QJI9uHjqjnj-%Dj&>Hp`%EB7Vcdh*(5pCRuhJpE7d;oszSWdAVJXX|14&U!L`2t6xbs&vNF<Kz8iI}1U2(Uz;+Oa8#pp}_JTiL;Nl{c+892$pZHkF1}B@U#C}?ZSc9@7?Lo%6}w&2>Lz%<7I!P`X%JM^~b(vu<<2{Gp?Se%5Q7dXT9Y^`MwdXo+QEk{nlsN55{&H+f@kG7jOPFiQDhP^niNJryXj~bgOopn|l2|Lhs|M9lz6JefAxlw_V@&hrGTC)(d-oRF4&CKG6KF{dsNIIRg*1Yk9%*@Avt<zOBc$y@>r{JHGE1n*LdTYyT+fvpjlG?lJM&<odwZibG%OKSMie*Zc?ks{LmvXMMcixnbSGC!A~IW51TpgYaU$&5zq(i2BeA)~{Un_g+|_<@f5_1MP3){b+xq?jypQcpPfqb{Ef=^{y^wdpP6BIVS(fjn67yp7iS961N?+_ZH}f+NnRO+Oxl&`Jp>~w(oVmQa<l1>v1e^_&u!Sn)UeollGr`TZ!A=R{loqBL|khe9Z62lhnuhgFf0GNU;6i`V8wEeSX`|+jOe_MuF8kCSJW((pd+7*Q)14;Px(a+J_&9f5l(R{@S*WTVL$+*zyGB?2p-ZBi2l}e#-ZPD*xrX^+=L?HoqnNqma-3o3=}{t{7kBR?lz!ZG;zk2m6imoq?n?PL`+2cN^b?Gx_Lm_5FeDL-4mh5PUcLp?U!Dy(YfaA6t*<{Zao9rPrPeeu4E<4(z?KK=^CQ+n<4Tg}mwa<$aH;ejU@l^9en$_YeK{{`32);7hvYkLtG*dT!>s^>MYk1bSWA&eL->>GuD(UcK-22l`%_^?J2`1Xi9|6VKOz<;wz3)o;Ju`g2_q-knGGhqXSn_e2u+Jq*|Li@uvb=)O$)8^vvxVw|BPE`J8z_*FjrE9nI5+j}owcw=YZ_}xIib3^~wN1hkv@4plGdzR*tEl1Km{f2H5_jv;yKG(#X`l_Ez-2TLjxBawiH}ZW~`{~uMCGq-8B<}aRDewEp;AK4R|7O2Y+xP8HVL9D?{`P;g{ARw<_eHGN?R%o&k#xqJaid({OGw=BSlGVPd#!;7^##)3zVD@Tig9!QH$Q<uzZ>$6^7|dIH~Q{#hIM5>fA`<^PVkU^u;<d5^45D<Z*0GG+X1Zav0lRV2+J9@m#SXdjs4CE>+0XC$NEkB!TQE7W4_e#bN$z^35#FiUPtv0y=L5gNOyV**172l^I|^U_hKwR6KtQczmWNR`&ZW<y=J+}k%^oBGw;}gC=WklzR~BH?{ivDMms(q+0W1!->>)k<Ur`h5m-G^AoBp8)Ng-p#*J};ucV#&1KsGQp<BN1M|=1gaW5A>qkPbs^$<J`^n?A-@eZv1`<nU8w^={JzV|&k<VEJq{-@R}+pj70_1>@bK;-lJYyB~SbB1{(?*By)+%M+$N9FVR;rAB&zk<8}%-B9```V@-qTHJ0yneU;SJIC9L16#eF2cNXUYS2QgqQV#)xT0c5Pr0N+ky5&wEr1_{<AN*4~*Z7^#MTewO+$^UGsm|H`VWL&3dgjvR}_j<+I(p?;k4P-G3+T_hvs2+fB-ctuKGKKG1sjL*K1WupeRhf_(3POB08FS#Rfe4JZ$tvfaq@SNrjr>9*HcZtFd!K=wiXYXZ@~-Ti;DbWeVz^(zuyzCUWeMf&6YbQq7sZ5QhLSG)F8uz#2BQoaX5usq>=Yv9@WNhm#96Ysts7Fap(n&s*jw`TtOn~@*9Ifsa&PrfF!{kQt3HS4inns6rFde81VpzyR@YdwzjU&WjD*2LFz%XH1}-FZH$uTQ*u8SMnx?&NzR4a#?}nSb-E(>ZE-XF5fw|I?b~3DrLdKl>SctM8WgyuQmntXY5c;=}`MuU9=iFV=*%3snDTI+O3VLqdP8SFk^t?-iR~m~SQ6Z@2c7#O>!HIjQ%<sTVqZ=O17{?T%~m*M12ef$%d2apz0C@8}C}uUG1&zVfNb=l?2r{n$SQdRDo7O}wlh^?g3uU2MOvy%#(KZ9hSdp<dsg?s=o{w(I$S1on4fzHGN=UXUkkU!i`#m+yBKS!X@(D5vzELy2?lo6dN?{Vu8hmjWL2lkqhju-}UP94!Z%9@pLw$bN%g@%ij?rSF{wY8`fe_TF#e_BS}yZuw!g?{mubKl8oT7kECpj|1(`!8qAJmC$!L*MzKB-_QC%5V_TK%>HqA{1W3|KlQ-=2Px&eej4)K{z)hKui0MTFQr}L34K3J^)RmBf!uEWTk8$<JW?Oy%sTNp>baj_JH7Wec$r@!KlZuWFO=W*3jZg<|GPT^Z3lq9S^opReXlFf{iGfLuY&!-`e1$bJ(o4{;d}&7zmH%$y6yP&H%grTabN2Uw4Rc5))DJ~eTLjl{hZ6y%LLlLo_%6HoA<r{JJa(|^;=%>y~y5gQhEF7*B>^J`RCpefpMh2<~!*R_XsN|s9r+<N05Bb6~E(Se%f^Hqw?E-*7xhJ2R422`>XZ~rr)+tcK<)a|9_7;@m~`sP`~|Q`u-nyeH!&{=On@U#fCNOu^*)UdhM4{`9E>atLp!*SzqsY2~WP$zRyeFx7zHUi9;u?S0xx<#ua)(yY@$vo$KlEiQA9H^v3$<?R}%f?GL}n%WLL4Ro?emSqJO~>>0MR5X{FjzrJtL`pA!7MEUIZ*>Qc2KYdnv^^3bkzTRVPP`l@v_}9Lnc=cO>zQ1ET`H?v52|O(CQBU=}s^9w{?bNPmIfeaW`bN9pQ9kOL_*&m#{}cP;FwWSQO#h*~)>Bx1XJ7lBc-u#9-}kxA`n3Mo_b!;v{&zU=ToZqvi?v@SeyE)Ne)(>Fr|qZSujP{h{of+{&49n&`7i%T|2c2&{Ix3|rTpil+s@H-%=wXc{e-TW?sq<H*SCI{bxHfx*QkE`fo<cTxb-;ZH+@gH_nw89{XnX}O?mhl@U1=a8TNff-wQ0gO8iLN|H~-ef%b1EpZ#*aQ~no<+uy(Xro<UP_$kf<=7asjxz_vj!priXq5WU&Z&?4C1mDYLzWARm>)&!O{mOXOz6!Km*#6+u=Y8#WX>H%J|GWJs-YWm+Ykn`iS3Q1r*!oD@59{9@2z_O}+HcnPn5^HY|GuxyeyCiwX8H$xXB}qVN`LIXNMIdu9@@?cow1(=<I8>|-Ex`V>$4nVdy4&lY%gNnSf6da+4@=g$C|IQeyw_K@K!(SCzAM&`tEa=!1}I#%Qe5(kDYq*-Tb7_Bl9mkml7<e)ensPfxcgDJ-+{MQJ8f5U;AG4_P#{c8{>KRA7lH4*#Db(v){k>*#Vy5k+|uG=^gdo*{$9G+Mfe051D_kKHh$0zTaiJ#QsFK+iv(Jy>^E{ugA^a_L%uAXVKm@>$M-7{f%sYFdmkBJrDMqs=d(V)y_ltyKc}AU$cJpmCq~R(=tD0e9C{WnQlA0?|XKfuGyaVlg}yEHREl+EAwf-A7MKi^a4F+{Y-_2{Sm)bKHEEh)&pDr>3wT|8r!|gZ<3xk{i$D6;?)<^P6G4hdlIY{=rRHNPO!hN$I*6luTS5X^St}MpY21w4`V+s&zJpi>L09jeGb>2d(H2RC+pGrF3+p&{@xef55C{-`yJ$$eWB+P^I&>vzaN6n3F}8`xAIWpeIN6h_}hQb{tC7`AJl(MeE811v2N^N!8rOI7uxYVNb<`rzmJ^K^$s5DhwVV<QF?Dx?ZRJM|AF4t``UU*#@p|G)W0G9x7_6Ow{mYF{j~kc{D<Y3%|0IpAJ2I9ecm<m6FMG&_$RWjsn6#C>(ciY%-<9I-$m<}?C(K;Y`16KFmCq$u^q+l4-$OO?q_|^`l`I@djQnSJl8%D==&0ucl^Ik^4b1Ge#V>nZD(iwGLJ{n&o%3{ALB+B*Nj`=@=E#bhi>`-p7ztU-w*g(PhmeV>!qp3|GV^g%lKQ*YWn5(;Mo7rm)`$gGv5jRiJSkfzjk2t0E+t@yVE}t^zP?&k4tu{;zxh{-VySj-{auB`8~fM(eowg<sZP4a;mTXJo(PLX1wsLsb5s`qc`$7=6j*_+glSa%Mt9K+E<g#c=#P$`fI;--_z)Rx@Nt)S5SQx^o{!!^-sum)(hkA^UHp@tfN!)*x$BxBFZOTzAEwlj|6-YuiZcCr4MS?{w}WH@1}41Nws6U68Sg>$qzlZKkk1eZu(VyeZI5r;TtMP2HI}ddp>IKgYw%hRC<~?ehlR!0<Gsds6TPmY3-TV!`3WEe)O;OkNIT0@Q3g@Q~!uS`wdkeu6C{0Ex#@Nsc&m9ar-Ub{lB1oHwnzA^#<U{x~x4-e2)DDe2!Y)Ayl3W^!sS`d%u&r?N4F5ir1O_RO^3~@65OT-Rhqpzc}!*Kd<lEFc0>BupgV{H|W0Kqp{wEcKp8&)=}+LYnI2pQ~hvY<(?b-?eElktHRIkt5n|i_dv^u^snc6;+zxJj|DPbtS9h*AN9T5&7bU=_)#zY@;yrSd*z%p@$COB1F=W>9S!U65Ab<TFFmr~y6sQ&$NVny>3dCX*YBZ$U-ijZ*Q^WMH+>Jz_cTgB)@<jcAnWVBVE-3Ldg8qgsdm}Vz9;YdIh>!iuh|aF`nvN=vL4KO*y?ffo%PMWuzwrlVZM#vcQ$DczRCBtt=Bc5U^^lEvVK*+O^Cc<xedI|K<h6$Zi)Lo5#vHR>%UlM@R1px+UG1^nNIXS&Ves(^56NHFfP_Ro33p3y2Py?vAy4RB}4ls+x}rYZu@=Be)wMc=C`nBf56}8gZt<AqoCK;=UBeKdv}cSW?!%${Qr&W-N~2l_JcE>re5mt|I4jstzA{+tnajb-u4OG{j5jW&c(;9r}G`?`)-yu%0~+No+Nl2f%a3g9>n@v^9%NO>iP_{f1S?-_s92oHobo8HQ#5y1?v-yhv^aF&Q4_e#|x#O;6?q3zg4>X?ee}yc&GQZ--YeCJy-I*cErSMe^x&>yQ%P|ALgU%4`DmB&!y_I)+}#3s{MyOua=)IKbwwv{_Qtye+14U=uhe5HSvc}J`=A${bRO&_rF=+2ZjDwuWo<7$_;_md-yy1fbp^avgIz*f9R0!W7v<;dQ98p?H})bOkjO({<R78&+kjpKikJ`|MWdIzh7fIY<-~l9P=5b8??ju>3Q1xP=!CCeooh{mwi?Fj_-li<CdRG`es*AsN9}>M_~6ug73*05APqxzf#=yAuLb$KAPX{v>n=ho9CMOX^(x0oX374nEz@&gdh7Je#!i`-^cNN-{4ny(c^Ev{2+h6TmNhQMdeM`m$>~heQtt}?O)($e-`h{>c{il{vVci2|foc2ipGS`w#xF1Ht-A^Ur5s?}aHJ<At1QI}7u|I;{W3HSwbVzQ<?1j`gPOKhLA(ciOW&YX2eoMcD4kdP466UEBUo6llKP^w#z{#@X^Hc-{FK`5i2R{a(z+nr@jdroFy96WDu2f&I@zVEuFh8HYQ+eD?bxe4$IMPxf*4cl{1}pA|g7FLB$St@pHC<$YtjG@<8cp#S4!J0SECeM$BFNoO5b?+gCYgK$1u-)4Sa@>}n@yj6ba$7V-O`HWM?`!UnE_gUZTd(Z9b%jx#3y}N(!bI|+Te5CmVzhl67Zhl^>FYEs4@5$HuG}M!L`N6=<d*4}OKiGcBe6udtKg^5!YkNN9-FueQALw^?s^13xYo;?E^_%!K+p!&ieq-md-!b+3eL%`#m!kdN8&Bx_Fv5p%s=pESCLiOL_PT!SPjt<C&Y6FEXDIRV8@-2ve7|P9(6KYn|4Fcad-ZEc?|qX%#<Tx<3Z!4X$Mg*Q|0T-3Q$D|cV!t8l%^4T(6YHZnPin_|OnezP>aSnfn(gWQ?|mQpTlBvJfxYjX{Fcw{2VFY7X1S00zP*oe&Gh<rP!DnXA^gi11X|v=eZ+pFre~e!l(V0M?emoL|F67my*{8ztV`eLvYps=Qomd0`z_{sdOs@Ab|m(l*Xc)n&wM@E4sQ9^be#Rf`ty5OmM7qY8MnT#K}dS<?OhX3=%oLfZhq_xw7;zH3&OX7kJqvHoB2ksU)#a_KR^3_S1$?Pw3B%0O49AW$NA`Ym8`F;e<bzK`ZoOn;|cxD_}30&{iNmT`e&`#j{WrLpZ}w7|FQ3spY-bQC1=zwMZJOjPyMC*w5N6`&p6!8kN@xDciSwl*>24`@j8;9UFY5PR^Af*>VIp&FR=ERHNUg|(MOoy0#ERV4)k0O^f~17o%4<UL*H!2uzuG5-v{NciI44m;7j}7SH720|E~n-<@OE|_>ezw+fDB7*IMuEcZ+Mk;{3bjck>x{ax3HA|90x!tN-&-JJgo|y@C(*`eR)&59DXR*)QT0zLxWCZ>e4=kp1ZUbGDP%{{;Ac{V#8&Ns0', np.float64, (1, 8, 7, 128))
print("expected", expected, "got", got, sep="\n")
if got.shape != expected.shape:
    raise SystemExit("WRONG: the shapes differ")
right = (got == expected) | ((got != got) & (expected != expected))
if not right.all():
    raise SystemExit(f"WRONG at {np.argwhere(~np.atleast_1d(right))[:5].tolist()}")
print("right")
