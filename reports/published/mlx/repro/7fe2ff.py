# conv_general_dilated/rounding-bound: Each output is as near to its sum as rounding in some order could leave it.
# mlx 0.32.5, wrong: 320 of 320 elements are further off than rounding allows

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
    window_strides=(1,),
    padding=((-1, 1),),
    lhs_dilation=(1,),
    rhs_dilation=(1,),
    dimension_numbers=record(lhs_spec=(0, 2, 1), rhs_spec=(0, 2, 1), out_spec=(0, 2, 1)),
    feature_group_count=1,
    batch_group_count=1,
    precision='default',
    preferred_element_type=np.dtype('float64'),
    out_shape=(8, 20, 2),
    out_dtype=np.dtype('float64'),
)


def run(lhs, rhs):
    return results(adapter.conv_general_dilated(adapter.from_numpy(lhs), adapter.from_numpy(rhs), p))


lhs = np.array([
    0.5130519106314477, 0.9026036617605384, -0.2931423336035713, -0.3331781044263854,
    1.547330648833293, -1.1400410743430014, -1.6644669287094402, 0.8019097592731708,
    0.09354543444856034, -1.288802408244315, 1.6365653978395223, -0.6992027473031109,
    0.24669507001811586, -0.17352720733270544, 0.9307416853489592, -1.2568903624736885,
    -1.0353196205139505, -0.8320760874975269, 0.077328486783452, 1.1049633820059164,
    -0.5248182064138154, -1.1346356125749357, -0.24198689557962283, -0.09864095990042565,
    1.4860903263593532, -0.09165635219767848, -1.1894975700023087, 0.2893091934298764,
    0.8374338153192312, -0.7707861255865278, 1.4461584090985513, 2.1066049880819535,
    -0.5920170783032688, -1.6991980332771632, -0.006751919210721824, -0.24688085650408725,
    0.5419096361648473, -1.9857029939945692, 1.7358894836455694, 1.6569055817065446,
    1.6712585576558974, 1.3979734110748596, -1.6128639346087308, -0.02408442819269052,
    0.5525129580562876, -0.25623697286625474, 0.7367089982613182, 0.8556947294006828,
    -0.5615986108745861, -0.3153077230561091, -2.254208155042228, -0.13861642056745282,
    -0.05472184897597043, -0.9648383340803618, -0.03468603226262135, 0.17173875384980664,
    0.3865868046428339, -0.3601079245843053, -1.7505395655295333, 0.31931724652321525,
    -0.7596735545959588, 1.0725542125363905, 1.2895189981356965, 2.2215912319949824,
    2.138990753227031, 1.4239536361799465, -1.92198524529607, -0.20528424453276822,
    0.6555160297929166, -0.39516246303363617, 0.004540119913782337, -0.2992171295181395,
    -0.44710438614107006, -1.5473114340518648, -0.6401934309982116, -1.3924481027906959,
    -0.9789989280431179, -0.4627147173069268, -1.2832727917242457, 1.495482552920865,
    -1.7308798728262285, 0.9430051486012372, -0.22800430062075883, 0.47902842207778656,
    0.682895940732162, 1.937164128318284, 0.22894265842713868, -0.5028236014183923,
    2.4515227241308577, 0.3010833572801627, 2.085339548704722, 0.13758468067146173,
    -0.29361359521793057, -1.690472926169619, -2.1588423034721913, -0.8106407912122007,
    0.6597777909512439, -0.2728229999267237, 1.0313132145604487, 0.969196184290473,
    -0.7784944939019047, -0.06295594560639328, -0.39068669224089414, -0.134873644801137,
    0.17020186903008966, 0.8206238680579631, 1.0954269980476776, 1.1951529528781308,
    1.7817723418920317, -0.033778926333664916, 0.0012884736754442683, -0.8427915673773065,
    -1.4037991847458378, 1.2278017648784711, 0.4965353823566046, -0.2110778276392511,
    -0.34142413867978866, -0.0819100043235621, 0.17208843462852286, 0.9696648546086567,
    0.49896360855442773, -1.3861904084022645, 1.3005934433698485, 0.7995620906198417,
    0.5853032590036017, -1.6977878637446406, 0.5406677089308718, -0.020546743656195687,
    -1.3130564327079344, 0.17040961925974013, 0.1079453650815837, -0.6986709988373971,
    0.8965156803309532, 1.7300969184843698, 2.0423364194042453, 0.47628384228739135,
    0.6540037543184335, 1.1033999129734815, -0.14198529858570924, -0.3218097883821028,
    1.635145526822428, -0.2752889124364527, 0.7070652751608314, 0.3411298464757867,
    1.5866150357950524, -0.8624582692574625, -1.1427970564098824, -1.1336079207260625,
    0.4235190019973717, 0.712280152421137, 0.9131160081868863, -0.4233933206222279,
    0.6753624120835768, 1.3474467117952211, 1.1640650627603042, -0.06439175720435064,
    -1.573474714808643, -1.0997225362903593, -0.11210759500560608, 2.2423915329183823,
    0.2641690980916453, -1.0240233664299894, -0.048297144227159305, -1.9159834619705631,
    0.09680114653240118, -1.1346706951559071, 1.4101700662152248, 0.5186303023197278,
    -0.9336300102772197, 1.063850063246661, 1.3448232461266323, -0.13891133056332772,
    0.39076085146090705, -0.3412440317758314, 0.4774316197277001, -1.180207799249229,
    -0.02260994179073883, 0.9919360925406497, -1.6178039756564433, 0.29825379359556176,
    2.0578335464577076, -0.8259563128664205, 1.7530562962476137, -0.7234693947019238,
    1.1750054238844325, -0.5400027326732402, -0.19179437146034484, -1.366734903548129,
    0.39985321382636163, 0.4552609785339043, 0.771540245540846, -0.985138520425842
], np.float64).reshape((8, 24, 1))
rhs = np.array([
    -0.46697501919585827, -1.900289365686201, 0.7345929216358162, 1.0697734358102786,
    -1.0309172631722276, -0.38753794816212883, 1.2249985623315633, 0.3071221692662726,
    -0.9737937871359093, 1.3892650136860918
], np.float64).reshape((2, 5, 1))
out = [np.asarray(x) for x in run(lhs.copy(), rhs.copy())]
got = np.asarray(out[0])
expected = unpack('c$^KB2|E;M0DuQGlXDzHlIw96$rc?XzK;&A95I_kO<6gTvmC86q}^z<wXQ-TDW*~+N5%J%qeG#Q+sG~VjLaA@wqNkR&-*;D#aL^uZzBl~zTa9pvqu^y$Ap=CnTkM@y-&jTxh$YZ`i>fM)0^<kle7in0$Dhv@_E0``FTKJFp9H0D297T!7Z?NBQ#d8kfipDVdk-?-TN1%u>EhFl8tKQp~ov)e2n@$Sk!}$?puoC3$s;wO1g+pgzNgS=T!yT?lqsm$R}dY`lqfwbE}|MeS$!}*@MuG1|vwJ2-sCmOM4p-V6wPCEl*kq`#zIRw;LP*4i=u*oNPa#9WON|tA@!q{x~|MnKA|<_eY1Gz1;$;nP#`5Tfd{|&C*drr)NMHBPl3?+6UMVcb{X_QDCT}l7xhj2-ZIpQpZYP0d+b{`^xK>h@q!eQ9mq!1JsQLyfFbVJ`jBMvF%rME0uM>Mso=*jw(ndvI#JxN=-$qfP={NT74a+46I=uh$+TmxHkWt_IH&ZDCtW@Vt5e+-f#68sd3(b#hPz~>)a56Z?6=x$JeQFcXzV(#SAH2lo8mxuc;mEcDu-3?wbWqPHe7sDO1L+Q|XPtED1PSUp!)$Fpai2G9E1c^bHVwwr$#v1fP08%?|u$8kv}!^v@R&hdX~WGEgof;b55$C2SW_ye;9n{f}-L==Rz)-~EFSE|iUM`}M>mP<|7<+4B!7q!<EP_Bk#}y0+m+Th}*qbJ3-rQ6~jyORCvt9r{3Mu)v7+;s+v+{m0xHD~BhP8?*KJ;?UkUP5&fI9ve32N7ptiftRn6T20o)pj7=>^NOnkzS`PTDmm2%NT58<!JYt#OKvg+KfB$&R2|H-Vgp0LVg5Vb3J99+;E3yS5Gme!Q;M_#)ZX$zgNCKCXsHKa4Yz}MhQ*Ev$Ol&Tsf@FllZf-zV63J>0g|axNOBnGgYCMxiN+7Uq3*wlS5PMxG?g6pbo*-%S(y}GY_j2kOSj&*4!8e62Aj?v{0_wNGn*FeniLUu+e~NA!Pzf>E!n1<u_S`~gF9P}@mIl)0-7;?+yMd<1LUh0z9MxZ7}Yt>2WII>U%P8LKz{pqne}IEu<utlKO{ShxVo=*>c){_al_txE%qQP3WCPP13v&+>9$yiRvTc<j$}OP;UKz7M1nz<BEAzRWAfqv1uFFP4<DD@gmpZ^N*^wB!TGM<==c9hLs4eR2CqCB{B^f&UgO0j;Co@O-o?{w(4#@<H`~BLe)7wbE*)RM-Nr1QoF@jj;Nf~$TtCuGpw<s+b%M-@$Nc*aOtjiwAgLcH3SHI9)BLJMG4&q%uItAMRAiP)wAe+2AxT!+znfB^NJ{Oxa-%HXEL}}x)y#sN)~1cVmk6+%>Ff}wCyeb&c$%6*!$9~7@yS~{5%Mp4muk?L(Jye`bSi2I`EI$C@Nq&2J`3mC<i^e-N*wc}cGxnA{FY<%`PwpQT&@@^WsRXB;amR@t;fJ3ox8BJz5`gi4k^B$p^Q~ow`XRLZh~hlLw2m#j(`u6^NvG^h!_1;3LB430c)v0LT~IP!M@1LA4(?)IL9DhZD0=%cvuapq;uMU^Bi+%X@rHel&<x*We{=Yc)TFJsuvU{n@2e(FQDY8()_Gq0^TMk`^CFS2!AKm9`uWN09xjVlZj7fK=xs$)Iggxq$hqlD}Rpwt=)>rSu7KV#L~frm`EZv&WyHl(klhre)EbKA>-g9pogzVbI|kcorS*l5W4T%`a0H(1xCBtvWc<@z}hXeRI`8ulytr33f7pw=p)53_2+LJi(cmXP(FhvUisRx<!n%HS$5>TH5WOHQ0|tM5n<x<QB}{PPGAoXiMns-L6@#nnW`Huqn_$Ou?uWI*yiJzH2h8!&*)1Njei*ejG|tld|C@)51-lju4xS=Oh#12t%~FLU2Pfjd1NRde6Q^5!V+j*Q_@RGTt|YltiH8wIoNm(o?0ncMW!)%j?Jqa#HIP1zc(oWG`iu;zZUDL>Qa+hhSO)j`BTp3wP7a`3}8W`^CvX+KqvfR07fS1YF!xyQ$R&A%k@w(4>(y?CiuloqjOrUgSBQHFw*h4n)Y-E;m#5><s&kf&M!Z$6e$YVTxI8bWrVQO`Okmu_8UXV?GLsZyp)6J`p%=w6lv`E!8&xndJW}jg<MU%M~0kyg8nZRY$TNQ?VHBzC`v!mf2X-x0xBAobabx~F=3Zm+qRzX=<)|;O0_QuUN!$HmbJu3&vWkLW2#*6_MRwTaeM_(V!}6P@xFpx&ULwcUVJbeKGaqJ`!Ily;VlQAFz%*P1_Ln}@(O+KXDU<ig-3j*+Zq}Aos1+q`7=;vq-s`h_;+-(!NOnQ!9uUbX6z1?jsgwCUjv+U<Zwm<=`2rG3f8`AWjtzM2K_@a=7ruQY?=G;<b?Y)$ShB@-+qS+?n>8e)E6UT#eF7w7A@DnxJ$cCQ`RUjUnB|0?rfCyevm&%=Yf9Lm!)T$rjTNZrQziiGHjb0vn*);gjP=wf`(I907<vKH_42Nide-Wto;OB@vQvJ=1O6B>9D`L99<Oa)N5SU=@5X#z@d`C9yWLrrPIL|??R6&r;J5H7eV3QJu~%A&7h}hD=l?q0G)FsMrNvYBe|<6);eASk2I*{8wAb(&hjGp#%2;G)oLfFsZ^t{K?BXF<Xh0if=VHc*m)r1rlp%2L4|G|@m!S`L@Zue=IC7}1vLW9=W-&(QJm~UwP|yCT$`8^!0@HO)~&YhZ4A4Sf8!@V-Ikx6nC8H#9bM>V5hd(_>L_sE^~jwz+6QV=Gqaa#1gOX}z|>ie4eI>7(~M##f!&nOy?^&lgO~JrWxKgL#Fox`u6job4h9E(Dq7>A69)>;-J*(M2BYY1a_$#!JS@v(>)0&XX}!^du%!?5?+ex<{`U=tXjRo8?N~wAb+39&iT9z7fV{Lf=Ho!>`r%Neqa++AOZTv$t^y8^Dql4#2OFZUNI&qQVp2oNmcK{G(Yoea_RM<{RJBqh3Bstj%1)|%6I~o0cd>qa<f<a<Pm66ZDObQo3s7OAbRLnH{?hCWrNS_xF7MzG0``ok+?~2GgcKCh9&6QCAe%`4tN;odEauJy?Y^^u27WjkgW;WkiY2+G`3oQ_Q}xhEIETCn_bx5?u+dY!ngfda8_@C~O*}no85tk(_kL0{4jO-NZte`}Lj{kvy7Z5|L$@`oVq@J&@XO>E+sj*~k*%QH%pi~eX_bqj*J|cau4RqSjof8)GcV`VjdVWvAFs?9Q~', np.float64, (8, 20, 2))
tolerance = unpack('c$^KE`9G8k1I1HWN^-qft4k8)S_-AO$9|QyWUp?CQfi8uRw86;leAbXAuUD*H&PL|NEDG8MZ+x5EM|sz#uAZw{RQWT^ZlIfX*zO|_0CU#DGOz)_8~q@6`yw6stn?0Sizc#R3XYHXxnQGMxYes#j+_K0<C4W{)z)b&@60vFr7qzW4d4YlfD%4E`?wGN<@%36h|rZA|boywhK*10wOhby8aU%tJ*GaYV#qmmG|G9Yvy8<{*k`Gzn2Z?-2B5VSuxf`rv1Lql7p4=?%U_45OBSqt)XqoM(d*1l5lqpmWr8QN6I+J&Zpk`Y0rg3-K=BzB@Se$<)VrsVyyR@n|<ms4|S>>?Q}m8S}IeY_;s-nWt?jm;xEJsl2a{L$Hfox!f{<yJ_<#4N@o%{xLuN2`7oM|fuzKPq5oq+H(GtsVG$o6H?;3KDrP|<w5F!mGts}GGxbu^C(Ku=>81AeV4ftCZ&%z2>vXk%e!BteRL%1=?j#VQ4NY}x0X#B_%QndHQDN)(Mn!QL*R-#uEYXu<@s8;1SKFni8KhII&WTXe5xV=M?ii-jGFO&OkeEx6Emi6og>8?I#cjzT4td3C%01;m@t@ZGBNJaix_fC%&KBZO?Znj3XAZ*67faJCxmfX<>7TM%fVA!Bw=Ss>V~442u)a`?k}Bl~a!JEbReTiop9TrXc~!~B_fMkH!p!k&z!);nmk=XAiG8uUVX~4@SiAIIShwIiBDS?g-#9UfxTkqq<!eUKWwti`^)@k_!VRQHw@M&LSvSh$aMAzdv>o-b2x`g^$qQzBvnejvUEkk>y9GxNvP{0f+f<Fwp29+;Rh!Op1tyMusdFfhqobwP?~766d&~`ZbV03=#A%BWg)2h?D7Gwp|9mk6JC@Hj+L8Gg9eXMBTrFE6J-0P+&gBNkw)k((yTyQPSom`%`EG3Kd(vc~*9l*dqip7?4)|Di=@|%^i0btGe&;0{oYQN~4_9(PR|?G9*~SEgYFAwHkb^_pgEs1nGSGct&?aew#L+%a@kW{m!Nm%D&NK=U;;fpp<+A|v8tT2#Rl^867e~)sEya&*-y(m$9tXV=s-=g=AXuJ2^vZw7x?S-NVyjUY$s}jBR!@Vn;m`e(9pg~-|KN7X@jJfVnrPL>Fp~M^R}*G<(D|4@x%t5W&MT!>$kdVWy}#*p)rbJ)v}8rYpdOfTy>%59bz!gFKF__|yTOVuu5H%rgxrF)%9Q-Kczq&BzWh!jn%MJ8w+#vLy{YR%>oEeG?Dh8g93!zt;Sl+b6ymqmC6!M-rO0rghjlnfa3Ocgk<4Et*z02gRjnk*+pFPIR5yadj{O^{_7Yeh$=lG%l)^)xIR8NA49Cji@`X+$YJ=0}$!_H1&b|2NS|K0lo^Dkqm>fK?n&y9d#>Y3UM@e}+0UjEjvTB~-p@{MM>$Qt)gt#y1>~!G4IlQqbCb|#0sg&-y)nh107=*ZU1o=97!PyKEUdis12_NHQ0iWp=K8FNPYSmQ06G7|lfz5JJ-{AC~-+$&J3H!6Ofe8y9TsMS%OqB1#WX`Fa>DFO*-Fy4PT#3YO-~9Nv6C^waPF!0tvrB5ca#x1R5X{HD+rEAmz|ThSmQZdG>Mxb+%FNhc$Glx;Y{mn3Xm|Y;!#+$9HO}Q01co=*8jFn?urksr9*F3J>+;)#=In0tW_uJ?8?}Oc<(^==y%EdaDtJb{qoXE}rFqwq4vS^`+TSty;80#kE7WJg#FsW1zl(rcQ4U0r95|^b*@V(aoZBbiK64+!>0>X}*FKTp$Zg;DV+<btHrSZx)FQyqJ-KD`9x}k4)-ViSFo^wftNTr+cra|^$T`Gta8a73l`YRjynROSo_`4JI~!-YOPxTDQKVq_l@P`am41Os2$*&6i;{H}!;2?#vw0l{S+$l5J97AV6tKbYyc-LdHZr=RQ(th+Dy#67K^HWvYSQ1`c#Ebjv91lXno#6%>EJp+H;A2~gN3o5F@BT2+%>BWKZ5IbN9Mi3zciodYKLJQqrJO8bW8A8L2gV%_8>B2_qETW2oO+wV5Nc#0i*c5-Pi5E;7R%2#^8Grc*JII9U2&b-u;wtl>`E7cb|N=Uzvq^l~@CQ?guQZ+;1Jte~oP#OLZk}1QtmJ?PXC+G*2zPR<WE38>69rJye)@HcQw&$AODok)Khg&jYp8JmAw0DLM?if@W(<Vd2{MVJj)cuWhSK6Sj&_J%1|B%ya}JN@t(9z84~WFvi5YXcW)Zi*)s)NL<>~llWMMhw`PAKvIK+=AYX0Qm!!Z!qL#oc8Ct4V@OfRpCV-EZH}-!IDm*f=JYxKY)po@rA;qnBC^4o=W&RI2B-7K?IU_HvC_@zCPjp@yA6@Xjsz|eetj7=pOA6g|7HTE9aX~zymGILaHUWs@syB2QA!`x+FA_8d-fPRZN@`aWsF@4Ik>*-Y=n@}50wDhd(9y5%j;+7xj9V4IVKZ#M};_89`hsEUjX+igREm#LOhWC-C(C8fQq|&HTN+O&6;iNglYXqxIgT>Y9k3P*8?$MbwoH;;dE*4GAVY|<=MS79fHA|u^#gZHk7_cbovlI7!6-+U)M4W<v{09?=%vR<4)dM^n!$8<ibdylL!ixj1xCpcu=YNR?f*`p~bgEE_s~96X!ZTpF4aQ7zi>?Obx)a(SAO2^8mOtWAw-82N2a0Bx<lB5K8&8{zf7PsaF`3y&g;`di@A<T|WZ#Es<)|AtV$Y^bVbV!H4iUBlYi(90&@=X1h(Wu|qq0DOu8ux1u@kQZDn+WAytsjfNRtr!~f$oMB<5Swc%z#V6cc@mF<O4Rgj9898aknXn$QRTSqlFdq-X>YM2B*5aFJ5G=?~aoX23F<@w^bvevMf=A0KDNA(*;WGToglkO9<OR6xq%omC{`e;2I*F7&gfYKi5YZ<sE<5})3Wt+>-i&`D5qO5>r*?xxw}4#2Hy=c6RjAwS&tuSECKFBVAmN&y+V4$~V&qPNtD=q=EeFcq&o&>1U)?6!%Onw;Mb|IApT);Us&(w|-c0yZ1e?<0MKF&H>&>V0AwT3CBA>>E^w-O?9l<mI=$FGqbL&22iHdKj-=!m_-=uMF)&P#@QceAQ2_ytWJEb1wV*Y<}eL*x1RNrRjiE4WgXu4X?UaJfL2a^FAcK', np.float64, (8, 20, 2))
print("expected", expected, "got", got, sep="\n")
if got.shape != expected.shape:
    raise SystemExit("WRONG: the shapes differ")
right = (got == expected) | ((got != got) & (expected != expected))
right |= (abs(got.astype(complex) - expected) < tolerance * (1 + 2.0**-50)) | np.isinf(tolerance)
if not right.all():
    raise SystemExit(f"WRONG at {np.argwhere(~np.atleast_1d(right))[:5].tolist()}")
print("right")
