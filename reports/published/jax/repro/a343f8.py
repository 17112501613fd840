# conv_general_dilated/returns: A valid call returns a result, or is declined as unsupported.
# jax 0.10.2, error: JaxRuntimeError: INVALID_ARGUMENT: during context [hlo verifier]: The XLA CPU/GPU backend does not support custom element sizes on non-sub-byte types: %convert = f32[33,96,2]{2,1,0:E(4)} convert(%lhs.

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
        padding=((0, 1),),
        rhs_dilation=(2,),
        dimension_numbers=('NWC', 'WIO', 'NWC'),
        precision='high',
        preferred_element_type=np.dtype('float32'),
    )


compiled = jax.jit(op)


def run(lhs, rhs):
    return jax.tree_util.tree_leaves(compiled(lhs, rhs))


lhs = unpack('c$`g{+pZit2t=(GezD;He>b%jv!$Gz+-ACME=5t0^WAS=U4HhdufDGD<+oGk+?zkX_kA<pcTdmv=FYiYH=lRDsDAmNYWmBAlegcy-}iMsxH;~tms6*5@YK8K<+*(O<%68c>)ko?O}^#tRXOZ^Csy?2{M$E{-0?n6?|a|Pb$RJ_%z3#crstuU-Fdun*5mm8`gFY$bMANF$)yj|yK?m8trsVA6i$8L!Nxhc>%;}#dS_1TpFHxN7bm_AMQ@mf*JD#2j<GShzL+^NF;P4Cgx@y~JtLLtCb7_|M7#HZTp5E-{(JGs@YUpEP9}60j~iz`oyv#%a16^8gfu7QrCb`*bKWg{naA%B!w+G|_c5f1t+|O=ol_>!Bj_AUu;WY2NrvwuJn^f}#b!d1#OBrFwuCuWfgDWua6cE`Br%`oMXw&C_pp_~#glv!vtnujl7sI6o7NhhCQ&&jDUH)XUY|JqaDf~0OfHU-c`6}Iv=g#>u=M(FC!HOP64s|-F_UNjZUKiMF<^-3X9NgnGE12Ab<lxXxq>GPbMhx1%?SiGhX!Q_=r(`=r^o7ez%ywjbxHdsOF$P01UiW&faAhjK>`7Jq;b;<R^sYCJ`oh*b0SXe3v-CXquzqp!;!HwSmdhGAwC%VTu-@yoLg9YGSq<2gOU^;KZk;dWdS6yv={&lfy!OLE_plD8EGK*WOO|m>?#n*`+NjIQjUpCj5)k`t!i*k7Fixlrg*!P%^{1i%Yc!!e6wWWF%*C2#=Nz36sw8?CIFN{JmLpM_bn8OP2J_Od_btJA3jT#N!YV!k3ryYYWEO1z?AyNsRxt5cu+x31<A0YDLW>Kr(*Ajh$Sv69+xeh91YN8LhcBDa$%0Z4s53i;+-kFCPz+a2moq}p@vtE$xHF;4#z^Y(%6+X2>9SsLK$wPPV-I-`JhFh0n%$L;tPK^q=8EfUI4W<#B1d4&00BB9F^OIHEE*qiBHOYAhp=}$rl((XOJU-esTb<J!8<&>?6<^*;Ggzp-5ZQHh+nUI0iYucsZZiCrpoOKM5rdQ6`Tf0z-gqo&dzy!7*WUNK^d2&|W^W)UXP^C7G6_DJ-%;;z(J-Z!JSTaxIl`aq}#X#h5D=LOca}iO`T>N;gGyw+SYHG71ggQV3)b>Y=Qc)2?}q*8>5YU;t+;yW39q|1A_T3gZ$%yH3K8Z=1Fx1;TS+XMK#5(qck4`Is0rl|x6t^&tu--d~qK$<{VOxDFPA-R;tTeYsv9u6;Qt=4e{;kt0&4$>(6aih#=a<kGR%5*$jbWH>4svdB$sk3X<**>mV(C(NJ|^9jr*O>|Id*z{cb<TKBhl@DnmGTb0g()AWSA=u)MdIFiC67c;GCV*ETJWvFN=z)^9M4;+*9*S?1opX}7kIcoy6EsNV$P5mq;hd5EaT?ttFlz-6bX@@JK(MyL#BmbRUP%R~9HjuzxYt$+_GQ(f(R>o2;NX0jCt=38UOkf|X-?D>1fj44Rk9%r`yt?PNHXQEy1%w@MkAjD1)xzAHlu4bBUND8|I{1|O^#ELOYLM#)Vyt)@)|Ozluu6}RQrQ^BV#B5>MBwHGzshBu|%tF&EqlN^U0!3UDD2>r?Tc?B#3qF{Xy8!cvYdd1u>9l9g~|%6?QR+970JS)Ge8-8!Sv5vjD4PBRFS0Apyr&UxE2a)gG8j;i$V-L0AR<nHf3<f}s~ER|>pWZK1FOn7m0>F9NF)!vMSTuQk!fv6=3EOU91FHgJ5Mp9%rM2NtG{_bPk?x5}D+1U|0ZDD#&x=xi|~`Hm2#{ikI^Xx1-5zc6J(HGzTcaaHzMmnrW>(qd}0+>c2lSW2^1oME4BnGz71;zJy~rM$D)mU(cwE&A%!Jd!I`m5okN;%t(26%QzqMtw(2wArkMoB~Wu^Eo9D^56xzq`;&FP)~>BSImDP{yamKr{XKWmZI#I&EZq;pr`3y2f_qT@j@y*vXFY$w4xVbXds`eK%FzC5HgseZC61U{dp%S<suUkR>4RgnSc}CPmZY3Ng%0?jaa38J|?D3!cfr3-zs~f`_aNy3zFG^WaF2Th}-BsvgB6%Du-=cY6woChiLSbhtX9j8Ri{(kp#lHCHAl5<DtfJ4gOEQTj2~fQ^Q`DXgeX0-*)U6fyvNCB1RrAB^$Op1u`7Y;0A$SItbG4nRb~GDf|=4iF~SrL9M=>WfC-kfqM$NQ8^H><6txl#dZ}Xe%qxGiS;Z%ah|t*TJ~)RnC;aHO>!1*gT@`_oWq{eAQv%;?MR*r(CoHo8Z3g4%hY`k%d&{=_>%#wVwoK#1n+b~Tl$}HLG}(au_B;p9am*_9feK8iehSVm|gD7Z_Ge}7$YFZoDG|{cXEx4hOA<}AZ4~&gQJdTXp@hz&OwHlGP(oCn2$2(HFS=eqRmM-vQg)Z4xCSKAt^>l8KLO8OO{O7^yp{jMi<bBkD*fvhtH53mJ@+#$Bhr%(b(w&Vi(Oq!)=B=npp}vVFh!rIVBLcN154nT|~>yGV}eV5Y@E(8Z9a>m<-jGGW#ySf5e*QO4$nd<F;0qn(t{bhnCJE)<B4cnv!d;Is&>P=GH7jMZxm!L}nG{`;A0p7WP^Uq5mQ4XwpZ!PH&*|$VJW8&YQJS_5{)ck`4s>F<$vG9Y8u6bn@<hoZQMM6A=dhf@?uA4AF;^wxh^LPp#hnlt6S`wW8{g5%mg9Mc!vLLDT?A^o$#-9UWZXNabY~TEZ%2p+vg$4$qYJg7GPR%AcT7><u#?mSG^gR9m`eRH!IKgduN`gtBLTzHhdzUbkFI@8fJ8<9l_<u{HQJ@tkLA5ggVsQk`0r&)bQcdHs|6=<T5PTY5TnDkuR6+@*O`4D-B8JSDWjowMOlbR)2uqZ~7SBJVeo!A7on%mo8pY^1>j6L#m4HLfc*1}z7K<w2?0F~Mb;(<BcesMzIM=FT7s?v%~WXT^kYT^%e-A^zF#P=@!~6O~vBvQgEOR*7xtR5|Td&IaGd6=9IKqsz39E9OyE?E(SNT#@PQ%l2i)Ev1Vl*BedC@F-#B80vJuVD`D_D|3Pnc#5Qa6aHGg$PgF{47|PkIoqm}n9aaopv{J0m@?mrM*z-vvIn9Co$nl?7^Y~h^aaHLQ{{siT%VrJOo?(y5bPcG+^5Q%`r8v2ClsqY46^ukjwBI|#0m+Ee@~~ip*wBuJQX|7b|+VF<tApgJ)dg|R(H?T@G1g|#T$z_1u%X)zp#n;T+JSA8^%3o(dwmM*~BPn-AsPY*kAqd14ZuSOcB-YZ?EfbuU;mzk8?dc1I8$(o$E53tdheY2!91SI}<v;vv@cgC>NWUF|=%@3=3-by=0@>rf^h~4k_pC=8{X?eYTTdL&3@#cNW@IJ4Efori3GPy;Z|F!gS$~Oju|-u+3+{k%CVd^K@@^>u+_dAm;b)0F;-^>aXQ);(c2ViZdkJ*s@`@E1K@A`QxqI47NSg*)MD=yIX_pk9y31O~5Wx3v21`xM%mal^zb)bf|WNLl84)`~xF}m_h', ml_dtypes.float4_e2m1fn, (33, 96, 2))
rhs = np.array([-1.0, 2.0, -3.0, -1.0, -3.0, -3.0, -1.0, -3.0], ml_dtypes.float4_e2m1fn).reshape((2, 2, 2))
print([np.asarray(x) for x in run(lhs.copy(), rhs.copy())])
