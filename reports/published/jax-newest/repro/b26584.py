# conv_general_dilated/non-finite: An infinity or NaN reaches the outputs that read it, and no others.
# jax 0.12.1, wrong: an infinity or NaN is missing from an output that reads it, or is in one that does not

import jax
import jax.numpy as jnp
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
        window_strides=(1, 3),
        padding=((0, -2), (-6, 3)),
        lhs_dilation=(2, 2),
        dimension_numbers=('NHWC', 'HWIO', 'NHWC'),
        batch_group_count=16,
    )


compiled = jax.jit(op)


def run(lhs, rhs):
    return jax.tree_util.tree_leaves(compiled(lhs, rhs))


lhs = unpack('c$`(2OLD_N2t+y9EGW)B3yPB^8Tx?|mmSNJ_%uy}>{{8eYySJ`zyJSUN58m***l-_7kg*zy;E2Iz2o<&-Y@<>`??y-e`j5<kRR9G_P&>F`m^TG>({!;@_Bc6oUZdnah_-Uyu0&V)wbG_KM!u?n`5!B$oK6iu6kbm^D3Po=D%y~<ru%OKF;U)dnK8s{G_5xp>uRcyl=cs*qV^|^HA?7#+IuV@!nt_g94GdFuC$}Wh0+e8w5@MN?7)<DeOxz`oBz4c(&gX@~Ld{9j`B<D&<&;ja;udMNA>=N}n<4!lV1@dsXMI_?M~8;hdVDVM3`gHpr7<y>lrJG#2?juOePVuh<l_9kQK+3XJM{+hiB&3s+@BF{COBrXb_8RL^GD#D(U4Xm;P7xpKSgPB+&uV9#R*KlhU(Ty^!!cF(@rZ|T~Ys=+DxDn|>>U_j5hkZo=sRpt!q&u}i(1NT`BVF-spesfUos*`y>q~Ku+FFvnyz!ilHskL|Y8y%j~DzG@JL`ZGuTy*g$R#OE^_WMkT53aN575p?Y#l=Qfhc$XN*!YX!Dx;(PV$`69g{>|*{;pI29{8xynJIt*Z%1Es;~C!M%Q}R%izj67;#A6}z070$5+_~R$`YzCYLN03ipq2)8ko}6JJ(<F6ZAp6<H@OGOvD_Q=19m}sNdj0sV3)NWnA~1sbeT+8xJPra#ZRnv(ypDcJ))$PGQtmLX|r@4;M=vSkHb6St?<w#Zjzx>f)+LOjm{C`ue#OO)C|1^~#!0Ur|?f3!9#g>7(zSa1CuH19ahjs!DI2$tNeiP-m5nuT-O?oL4r`y(9j?bW?`S5gY8#gp?0rf}h{XU!yesLD8lQ=?+jrk=x%fb{v#3Rav-o#Xxv`j4dgobUs^}Y4-Tw8R{08zUoQ5>?dawrMsjQJ+tP_w~l1h4sAYS>F!|7>PDKbU?-xs+-cKQOt{@QTpVBuQ{}MLZqwu~+bPZ~6;ETu7Q0&sjP;r4WWQ(I7djutX5o`#cN24MX9iQ)j7@gcol2CkO|x^O*1I*AbQ>iM)p%_#M|MlR#@t~-)1$jH*K{x2ANTVg4{S#<6O;}9jy0d7%>usA2d*papZ2@zlu|AFqyOk~w07}CV|*f9OqTCowApW5bwfMI6dr`_M#<K}=DOTTMYQ~2D?uN8(BxZwwxJkxim?a6F?f^ZYOTp1GyNJnsmpdqC%zM4J2B>ejLlMRy|-Yir+0q#I@kToG1yebvk?;tG|;YVY<E|DG-+#pvaRR8orR2S>VBoJs4a7ty=66my}0#({fl_0WDR$z_8EIVnQp%mJNy1szq%9zMGAEeyTLvMnz2<}b;7lM{xj9AYs!9^#?+zvY`T1Ba_Q4_y$$QmC*GZ<rro3_-qz{=)838ef42X!eyZ__+=k)I#8j<7AwKxByP9++RW(?H$C^rgpC*oeLBDM5?}XmxCG@6Qji($9T1FrB{o=~D3j<&~PZs;c#a0-q@0mU~p;>bWyEg1V#m#ochO{DQ)-Z=-I>gnPH8o)Rpb}iqep7~CmpYazy7?zopK3A1>T@rBc!!rZ-g5fxH;y0v583n', np.float16, (16, 4, 37, 1))
rhs = unpack('c$`&JNs<I12;^ZL2;VhN<6!Wz(Oj(PHri6zk_2MMM8}R5{N-75{)Jm%U3s6C=bO04(Qlj=BqggjJ6{%F=d2B%g||YqfPP9ZVYhLw7w5*OMQJC7jX3ne8)FabQkp4Dt^3wKz?Z<!2q`3~%<Y#bMp+tHz`F3Klu-ib1-tvQATMY)BBlJ9fqX2`J6R?ZMnlZjZgFmesmi4oyiu1}y>=0Q4_^Wsxir?V-t~6ZEaZ11Rz2;l&M3%QRljzFoiPUY4Yo$u*cT(8rOqkcQ?;1q%gog4xDik8I`&zM<pn<@9-Q08m$(`jwsIJCK*>wO<0!7X%B(n2y)%1nDVNktl(H#tx)qhurOL9e9oO|K@cYfiHwCRa7@Oq<#H?7VKRsP7+<{6k>-{Q_nE1l(>1;{Aj7n4Mnz@3F3b*DYepu^wqJ=xgIeRiW9sLiir1EJ', np.float16, (3, 3, 1, 64))
out = [np.asarray(x) for x in run(lhs.copy(), rhs.copy())]
got = np.asarray(out[0])
expected = unpack('c$~$ZNse5}4Tj%ROD(j}q85dKkPrl+P;L)xzzfCAe6)@u=>{@v^QXa&`I}iS80IDr!;4@HoS9YE^-p+r{#9Hb_rJ^cQ3_Olit<B@e~G%j7u-~j^1bT2wy!9^|5oSc`s#nTE1sWDZP)kw?)x{ae^tD`M*9bp!bAJjK5yzryXIfJwhLeNYhK|ec#igur?%(5u%6b}JYO;Hv&NbAb6>*eTP+12Oh4~6_j%Pi_oMZ6|LT8=Quq1{{5g++??C6F`E?#@*S^)y`_uk-&ROm{p64paI_A$hO5O7_O3gz&bRN2Aoj33GJ^DGH&QIsheJ7~C@3-sRzN&8MPxx^k!dLs|yT34w`%U`8{5%J}EA9I;=FxfT-RC>qwO!|^@t-tacnAFX)cOnN6F<p)s2_MFy&Ha}^?6RLe^L9c>yV!H4s>3s>t2Pw@X7ny6>q*9(oxcPlzjjEzVWH(PkPq+`tGXZvmfg^e)bXVeD8e6eCO>xuG&ud+W14Xr@T=8Tg8*_gYrf9p67gO|1<hkzF^#E)QK<o-U5Ew=PU8SIMJu$ugRy-&wXp0O1+bO*T9$Zq{(HJl*61)@9Y_Ml{es(ay)?hqP)&=@xA!C_!{4l`uUy`u--E3lP{#ay=q-_;PB-+YWzo(!h@jqL;3%NI{8xa7l4&}Dm5?Z%zVdpn&-%QF+cAm`OU7S&bjHokQ0&*O`qCzeDZhAYw&7%hx$*QhwnZ4N0hoZC#NY7sju-pYai5u$VZx<f_I|x6#vsX|7}-%$RARE0ne15MsB@ENj+NM(N0PF0>0!o;`@AWji2DY(tbI09PJv;LpkU4iYC9X5570rnF-Op%>2{?d0qr3XY`)(o$uOCJ)3mS^W!--ejTOgWdSd~6Y?AK3+j1}k2w2M(B|9sOT9mp&5n<D@@dgC`G4vKyW*+y;XOI~PxIZd{>1mWU)4D;^<na1jo13(7i(kPtF|{gHRj3vM?2*z`5X0j@=w}RDPOS;`2y*Ue4l(d{V2jC$`vK;8A0PS(Jwxo^nLD+<NK!mtaYhZ<bH(DsdzWN8uL;<HoqA9C%u4v6es^F|FR$YUDL;+-Pu316L^o#{?>YW_k2&ZV|Y&TJ0_iBUh2WDOU|Yo6&_j#>rsCasD3-Ou5%!tXM5^ZDz7?@a!>ax`y~B%8XxV{N9oT>y%+d8eY45Qs5gHc)~DQ{yrjMB^#5j017FH(LF(J!zgk!FcJklme8Lm+k{|GVQ!e2<zKi@GCEra#)U^-2i^lJTr@_nlC8(bgBzO4UM4$9m>YSYasrdnfXOuiY-Qz93C;f`P{-E!S|3oGI540~_e4yD!0g^{AXs5rA-#fqWpQ7&g4*4DRq~@oOcD@sir@le^Wz_#sr~Ghonfe&lr$2%7HM;@$HM)vA{ouEAe|_rn&Hp95fiK@N`3d!2%7^p|Yuv8m$WOlDd*@F|yAO5Bkz3ShztAtw{iWQ)IIf$3c}RCIE|BrSXs5hPy$SPkpM00n8${3I&y0)GZz6i8U&`r+d|%F=pz+D~K@S4zx#{;lwV&@S?G${M{1WT({+iy2byHu8dg^iN7k<0;lb({#2|wU1pgrFFL#KYn_eB2~?WJZ917FHPwmUx?`552VVn6DPYtawS_;%AXfCuAdf)-!J{M6&<-%ovPS3I4bO1?lkYk3CrZxTNM<MuWl4SdLlxv$heV;t$1{8#h5prn1vxXg<7jCVvm^{;?O<$sf}`ri1#o4hlAB*%BiA4!jtH%slO)+rxSZ`5}O^PF0afN?HAK>Kq2^oKY;qIcN*FVt_rr>Ix9I1Bn4-lxu!aBAt|zHL14pgl|bKKWSm>z*0cB){N$r+-L5eJ{tK+P^d(@Sz<@d$RdEVRujuB0cFl;Y~bcZ%__%eflXG*Kc`A=l(eAd5-=k`A>Z|`Ru9RS^t0ZFO17~cvXDJUrGNhe<+~QBkduq_o)4!adv(WARSV#6X>1LE=hd~-_ai8y*7W3%B%L%o>*qS7PmiUJoqK`Jo1Allo@Z_6;IM1?<MnxFc0a2`YY-7FIbQKG3}G6GvC6=Pv_SneWo6*`A=;p|D}FR{hD;_;yUC%)YnN5BmG~P|J0IlyXgtS6ZR4L80muY#L2T3UnbsBck%zp|3`e^O8+jem-4H{omCg!xIeyk#_!V3Ki6GgyqtM%jH}Xap<jV^Rg-6@j&JV+<JnICMaDUI-A}W_HU88(?F8;$K)L;k@JGATLm%B|%V(lL3iCBPGwO{mI(&C6U7S>4@7L%V+&}&IF5brTXM8Q~ErWOJ$7a6oe@A<iQ{I}xm-iu{f5Y;D0ouLb{Amw6dLP$;{nGq_0KPA-%lN#*e*zc(ba@n{$L43#yfJ=7N&VL9y8y;dIY0F}=O<2JJ;qIOMN9u1cxqjh1k>*Fl^R`KweI+X!0Ic~qoTj*&00_R$X+$$bN(N7Uh-9e`X~BlypeGrYu{gW{+92Bb()`e*Lj`a#N|1(d>gbs%10*q%f+i`54yPNivE`W0({$j<GU%3h5V@L)xzK4?ffi`&yXL`uhjV2Rp((Ir}Gnz^dIFU|DBw4{JiNo`+mE?#hICB+0Kvi!mr=*Dt^@UsE^qEE!l&o)-%o#rR;p`*H<ZgjGpZDE0-s{b}bWtFX@rvn!GaL{1gehmX3dsuDHL}k8^VR81-i-|0fvf-<@alkMcjj<sAs7I6>NTn7`dS#y_n8qrJu9fq%0T(N21z9mf2+wQKnc@S&f|=_S(tn;nJugeUzs>CY3sXy<-go)hpH<^KSa{{OK2KbUV{{~b;(IUn^;?#s#FCjUA9)cIVTmVP)VM_pWv@k@<oKHy0I2H$26U-#>i{?9lK^@r)6nq0^HiC45UzQlJzdu-DG`8z-Q9~<92^?Ujkru-ezf726=Y1emgK8j~K`(8l#@8pp4n^^md06bhi;Uxb_r&IjZ<_BD;AJoylqE0@@IEK^zC;30o|Ifli{}Yg&8r^7Kw(nYsZm2I?`Hyw!-zNRvqMh+p-UokA!~Bl)tK)m-AJSjUd~y2!TAr=uQ9VHVztgt`<n!cHkJ`tLE{Tu1pRt{Ob*>ZezmosW-_G%FJ>cW$IOEDuck-X_j=!Ut?Ej`mT($nQ_CM!w{!sddT)sK=cgABg&MbUREtyBs{9k5$C;yxMjCq+SzJ#yFojRU&5Z_1h=S}o~%J7u`^wW_Kh)*dmfbS~vz_4D6%K~qw-~C?s|Nrv;JH3(pBmJXJ{lMjwyF9L@|7#tM3*ddW_%!?n?H!(4Z~70~C;NXqpMVwZpUpVh|L%P;Zc0AM`*-m_=2Mf7c^@s`0poZMl)r+t>o^w|bMl|@ZN6XTMNqHgKAJz(_~#n`8vK9GPtkr?anK&{sQhpF9Ke&%>{*OwzJ=3Yw2ssNM>w^7tN(AJf0u9J@?dg)tn2K5r$6xhxVZlmM|o@f&&8*m{CB?_ad{UmKI`QF<o|bZ3dcVs{~x7)+55}~O8bL$6V5&VeuePaz<1Yj;@eXmg8dy2`HUI&aQtuTzbZb?|2O50O)$m(m)dvz&iVBOwEsAce?QUb|C9W0@k`-hzDqyfuIoEK!1Kv?wLs&))p0KWhjLv&{UP()F@C8oJW$&BIKFdv00R4a3HblU{2$H(eAC{Fl6F<*_hH<_!0(6$@cg~@zx&<Ygx941kMVzu8});zyEwMX8+7(R=g<Cwa^Ii#XXU?uesA)7;>X{0v3<(ROFT6{`neu|uhH%u^EP`R#!<doKFRt)9qVY{H_d18qW_O{#ov8Rz;*b$2hqRtLr;FbN&b)a|1s+rJRYTgmygQ+iT)@5-<1FNv-<z&|Kq%Gr2h$=|D1eliqBj9Z~zx?rW|SV8+f_=AL38`?DW&7*T*=X6W^1i8{ze%_Pcl4;>TL|)N+E!kIsAvoxAvC{=M2^UGkyVUF!*_uEY3g`f1c3?UXmf*XbG51GTSLjlb&mv<K;5<?r^Sf88*i`Yz*0^wSDbKjwN-cX9u<>-^MTY+e)JJ;u?`)cjk~&$ylYJ*3kw8b86frVm9)eV6$$6Mav=|7mf2%uByI?R4h{Y5tWcwVxIr0e+fCzXxHS59!#+U46&<pq|uz#}(~P-*9mqz9)UpciZ?j){#EAunzOE>6g~uL*YAe`Dr(N_bd8yobc0nQ5XNzd(=Gn`^6}e533*Z(O*US6r|s3S3JmHGk+BLxbt_vU$XpJ{rmnr#H-Dt@<M&zFX_jje$Drqd>ueNjlU;lUJc`Tx@YIlb@GsT3A}IeTg^xNo^o@kAM2`L{zcNQzT>;mJJ;W}cX?6zyIYipH+<Lh{TN4n(Be42*X4_<pZA{f*Z8d{SB018H{bE8^U_Y#`{4V}ccpc(9^X&u1(>(xNkxCYL*tK6e|nUS4+783n>BRB{WUw5<Dp0JekgxAF6WPag3I3%xZi)-xG2EpgI}m0%)8MaKs(X-5BQ!FqVCR@aZ=tt^&FcIAK&wL<n$-g-$J>{JnR;q!+jB7+5yggB0Tin*HiH)|6qISM{18!^p*TS>MP1GsFNRQKH<~$i|?#|O!!OhiT2bl%zEih*F2|=YkHST0lx#j)UTcVZt)Y;Tf7qQL-#;BU+z2lPk<lax$HZePvzu#)ER#lklyp}^r6gijk@kD@xppe|4IKT=A|AcXz^CHqt189_tf<I0P5$>p9g%Xk7vGy#sja(??}5^=f}KJ&i@JHb#M6&(av+Hyw!KqFZm9We`)?*=S{svctkt>1-uXD={7xR0B4`s-&f#1XrJAp%(zy3@B9$V)8To!{b+sV(S5@B{5y}k;z7NFeqj2Y8Mkcyk*luj>>HQI()`0lZj!H3f6MWztN+yT^!IZgzp5VN_;>i9Ogrs9=jSHf>Yjv;=$G~k`H{>2Onw*TGsm6UFW|XoeMkS)UtB(P=6go@S2Ip9<%0;ww_BXb_<I~3QNOf)ovW@({d7eszR0}l2GQ<*r!(pQq<`VTzw_Gsk-*=*Gn=P``KZUb_?XQ%383F)?b=R10rhJ8yG!U*{6BllN06SWI`uF9eq8gq_%HqOv_G2O82$2(Hh)=+qu-8tb^c$jDCz&x{`6kyzt7)sMtwzHzaNzxcX?#|JGLzkP4h<S^l-j2(k<o3TlIg&GwAndc}l0&X&=#UY;iL1Iode_7Z+-I4Zwr(nwA$9CHW`)vyOi;&!EMhqNMy0X#9$PmmfiWmi`pQ>9|koqolK>U*Qw&dI#!Pz3H)0GM+{|ob!{fN*|_vOTR7OpZt^bw>Z6x_6pA}`JC{_cl7(wKfu2;rS+-D6096&dDVK-ea!FT-n1VWr=ng@eRZ<`N$=u!l>f|^9rG4}x4``l(ZzpT{-4&lP!~SC_EZ06`=j(vdsHC$=KJG4${yvsj8`x(hI)D4OVk;+5j{|@PI2WHZ~X0kDWHB!IYE7m`yigw{~!ImRDQ2{QT`ElCEWuL@o)Zr5S=&o)8Yfs&+}^h1o%(#zxltSq&@5OfAS6LZ+!R9C@24)iz~R_voPM0a!UALwS9udf6x7P=YP|_`G0l=5BvYLZj|J6`HrwI<<L8fr+?J>9R+RQ=x_Nw>faS_#;KY=GV0W$D0gnBj#r&}9^Z45UjclV89zPsyU8y`e{GW=r}m3~YklD*{io@@(eC0c^xHVl{-|Hju5-Wtn&SWDD=lAo-=9~|^kda`9Y=o>`2gh||8Iix|22P+@Hllm-)+-d0z`Kzo4thfb-v;+$!9bV>U>|?pY(`ll<jwaDuGYSbBcEA7u2f-3;0p4yLg$4=P(|o{pmg5Fi*zsPOUQ!gZQ{SnOC*bUq(N8)MZcP`?=~kmygJHcW%^+oqg-_VtF1;-{L(_{(tLdJ{4cabxDuRqe{CI_)<Pi{y(SRx_8j>&IMRk(C87R^M|E>EBdv6(jWZ~v~MzR>C`&)6-VFHcLmJ*;rnxXL)I}L+o_*TdH%$caWWULVm#96m7GWKgn9w_k&Ew;?=T;ReqP?oiaPCu|H$co0Qx<Wz5', np.float64, (1, 3, 23, 64))
tolerance = unpack('c%1Fi0SN#g5ClP+TiFP<@P(a8aIoB3ym$8W0w(F-rhl9MZTh$A-==??{%!iV>EEV*oBnP3x9Q)ef1Cbo`nT!drhl9MZTh$A-=;rw`9E~|KXmy&booDY`9E~|KXmy&booDY`9E~|KXmy&boqaq{%!iV>EEV*oBnP3x9Q)ef1Cbo`nT!drhl9MZTh$A-==??{%!iV>EEV*oBnP8^uJ!6QMd', np.float64, (1, 3, 23, 64))
print("expected", expected, "got", got, sep="\n")
if got.shape != expected.shape:
    raise SystemExit("WRONG: the shapes differ")
right = (got == expected) | ((got != got) & (expected != expected))
right |= (abs(got.astype(complex) - expected) < tolerance * (1 + 2.0**-50)) | np.isinf(tolerance)
if not right.all():
    raise SystemExit(f"WRONG at {np.argwhere(~np.atleast_1d(right))[:5].tolist()}")
print("right")
