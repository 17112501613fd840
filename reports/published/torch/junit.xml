<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="laxcheck: torch 2.13.0+cpu" tests="1169" failures="0" errors="0" skipped="873" time="14.500">
  <testsuite name="laxcheck.run" tests="1" failures="0" errors="0" skipped="0">
    <properties>
      <property name="backend" value="torch 2.13.0+cpu" />
      <property name="device" value="cpu" />
      <property name="profile" value="cpu" />
      <property name="seed" value="0" />
      <property name="command" value="laxcheck run --backend torch --effort quick --out reports/published/torch" />
    </properties>
    <testcase name="complete" classname="laxcheck.run" />
  </testsuite>
  <testsuite name="laxcheck.conv.conv_general_dilated" tests="275" failures="0" errors="0" skipped="263">
    <testcase name="shape[24f98e0f34]" classname="laxcheck.conv.conv_general_dilated" />
    <testcase name="dtype[24f98e0f34]" classname="laxcheck.conv.conv_general_dilated" />
    <testcase name="value[24f98e0f34]" classname="laxcheck.conv.conv_general_dilated" />
    <testcase name="rejects[0cb476afd7]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[27a3d96e18]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[e3b8eb1e41]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[6c9d88b377]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[e277d33674]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[39d18652eb]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[8c86903db1]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[5f6427cd6c]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[7dd6b40baf]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[c563aec015]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[17d0af34c5]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[2497d1fd9b]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[f5f1882bda]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[08dce79b07]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[3fdc289795]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[3a53c20304]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[688fa7733c]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[8ab39602ab]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[47694151f6]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[2760731265]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[ae3638f302]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[b299e95831]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[1662321a02]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[0de4167da8]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="shape[997e7e749f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=float, layout=NHWC" />
    </testcase>
    <testcase name="dtype[997e7e749f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=float, layout=NHWC" />
    </testcase>
    <testcase name="value[997e7e749f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=float, layout=NHWC" />
    </testcase>
    <testcase name="rejects[e6cd897fa3]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[9d30131ff4]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="shape[158ab0a40c]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[158ab0a40c]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[158ab0a40c]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[c66c4242f0]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[c66c4242f0]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[c66c4242f0]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[c7a5d93d3d]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[c7a5d93d3d]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[c7a5d93d3d]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[9340f1c585]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[9340f1c585]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[9340f1c585]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[b78dbd8e8d]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[b78dbd8e8d]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[b78dbd8e8d]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[89fa80b639]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[89fa80b639]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[89fa80b639]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[6c28ce0e5a]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: no output channels" />
    </testcase>
    <testcase name="dtype[6c28ce0e5a]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: no output channels" />
    </testcase>
    <testcase name="value[6c28ce0e5a]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: no output channels" />
    </testcase>
    <testcase name="shape[05ce778a2e]" classname="laxcheck.conv.conv_general_dilated" />
    <testcase name="dtype[05ce778a2e]" classname="laxcheck.conv.conv_general_dilated" />
    <testcase name="value[05ce778a2e]" classname="laxcheck.conv.conv_general_dilated" />
    <testcase name="context[5caa3c8199]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[83d3755f45]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other" />
    </testcase>
    <testcase name="dtype[83d3755f45]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other" />
    </testcase>
    <testcase name="value[83d3755f45]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other" />
    </testcase>
    <testcase name="shape[3222531c52]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[3222531c52]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[3222531c52]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="context[fe76c3b6bb]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[e78cf775aa]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[e78cf775aa]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[e78cf775aa]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="context[2d990386c4]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[74d3497f17]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e5m2, result=recast, layout=NHWC" />
    </testcase>
    <testcase name="dtype[74d3497f17]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e5m2, result=recast, layout=NHWC" />
    </testcase>
    <testcase name="value[74d3497f17]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e5m2, result=recast, layout=NHWC" />
    </testcase>
    <testcase name="shape[1ddf184f69]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[1ddf184f69]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[1ddf184f69]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[ee86c61786]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[ee86c61786]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[ee86c61786]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="context[cb22802f6f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[26fba1aa72]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[26fba1aa72]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="value[26fba1aa72]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="shape[d27847f512]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[d27847f512]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[d27847f512]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="shape[a8701a6b98]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="dtype[a8701a6b98]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="value[a8701a6b98]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="shape[618487bceb]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=uint32, result=recast, layout=NHWC" />
    </testcase>
    <testcase name="dtype[618487bceb]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=uint32, result=recast, layout=NHWC" />
    </testcase>
    <testcase name="value[618487bceb]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=uint32, result=recast, layout=NHWC" />
    </testcase>
    <testcase name="shape[7ecc178513]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[7ecc178513]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[7ecc178513]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="shape[847955ad4a]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[847955ad4a]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="value[847955ad4a]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="shape[dd2293157c]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=bool, layout=NHWC" />
    </testcase>
    <testcase name="dtype[dd2293157c]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=bool, layout=NHWC" />
    </testcase>
    <testcase name="value[dd2293157c]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=bool, layout=NHWC" />
    </testcase>
    <testcase name="shape[19aaf96384]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[19aaf96384]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[19aaf96384]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="shape[caf94ffc1f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="dtype[caf94ffc1f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="value[caf94ffc1f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="shape[f0f50b8181]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[f0f50b8181]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="value[f0f50b8181]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="context[f9d7ccfd92]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[6b41818f66]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[6b41818f66]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="value[6b41818f66]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="shape[f7a4d2fcb0]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[f7a4d2fcb0]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[f7a4d2fcb0]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[e136c6d1f2]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="dtype[e136c6d1f2]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="value[e136c6d1f2]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="shape[a3471702b9]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=float4_e2m1fn, result=wider, layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[a3471702b9]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=float4_e2m1fn, result=wider, layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="value[a3471702b9]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=float4_e2m1fn, result=wider, layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="shape[1097201fe8]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[1097201fe8]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="value[1097201fe8]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="context[dbbc8c8634]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[e8a91b401d]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[e8a91b401d]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[e8a91b401d]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="shape[428cbce62b]" classname="laxcheck.conv.conv_general_dilated" />
    <testcase name="dtype[428cbce62b]" classname="laxcheck.conv.conv_general_dilated" />
    <testcase name="value[428cbce62b]" classname="laxcheck.conv.conv_general_dilated" />
    <testcase name="shape[a845664814]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[a845664814]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[a845664814]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[9f9aee24a6]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[9f9aee24a6]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[9f9aee24a6]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="context[b858f05206]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[028ecde5db]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[028ecde5db]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[028ecde5db]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[0c8b92dedb]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other" />
    </testcase>
    <testcase name="dtype[0c8b92dedb]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other" />
    </testcase>
    <testcase name="value[0c8b92dedb]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other" />
    </testcase>
    <testcase name="shape[f50a1bc050]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[f50a1bc050]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[f50a1bc050]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="shape[01394019ad]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other" />
    </testcase>
    <testcase name="dtype[01394019ad]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other" />
    </testcase>
    <testcase name="value[01394019ad]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other" />
    </testcase>
    <testcase name="shape[3bbdeb3b69]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[3bbdeb3b69]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[3bbdeb3b69]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="context[503beced6a]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[9584224774]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=recast, layout=NHWC" />
    </testcase>
    <testcase name="dtype[9584224774]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=recast, layout=NHWC" />
    </testcase>
    <testcase name="value[9584224774]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=recast, layout=NHWC" />
    </testcase>
    <testcase name="context[599bc5c09a]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[2a03566c52]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[2a03566c52]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[2a03566c52]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[2d2fd143a0]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[2d2fd143a0]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[2d2fd143a0]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="shape[b064ff6fd5]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[b064ff6fd5]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[b064ff6fd5]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[ad2115fd1e]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[ad2115fd1e]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="value[ad2115fd1e]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="shape[02dab81828]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="dtype[02dab81828]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="value[02dab81828]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="shape[0633653645]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[0633653645]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[0633653645]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[91edcbbd87]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other, groups=batch" />
    </testcase>
    <testcase name="dtype[91edcbbd87]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other, groups=batch" />
    </testcase>
    <testcase name="value[91edcbbd87]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other, groups=batch" />
    </testcase>
    <testcase name="shape[7662b6138f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[7662b6138f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[7662b6138f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[f52760ef9a]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[f52760ef9a]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[f52760ef9a]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[596e246ff5]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[596e246ff5]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[596e246ff5]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="shape[44d0f5b5f3]" classname="laxcheck.conv.conv_general_dilated" />
    <testcase name="dtype[44d0f5b5f3]" classname="laxcheck.conv.conv_general_dilated" />
    <testcase name="value[44d0f5b5f3]" classname="laxcheck.conv.conv_general_dilated" />
    <testcase name="shape[ec21888bf5]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC" />
    </testcase>
    <testcase name="dtype[ec21888bf5]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC" />
    </testcase>
    <testcase name="value[ec21888bf5]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC" />
    </testcase>
    <testcase name="shape[577b21891f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="dtype[577b21891f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="value[577b21891f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="context[eb0f1cf853]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[7ba8d44995]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[7ba8d44995]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[7ba8d44995]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[6c00bdc22b]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[6c00bdc22b]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="value[6c00bdc22b]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="context[eb9867eeee]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[c88369103d]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[7ea2049e48]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[b376ba3e9d]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[b376ba3e9d]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[b376ba3e9d]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="shape[f4c438ef58]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: spatial=4, result=wider" />
    </testcase>
    <testcase name="dtype[f4c438ef58]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: spatial=4, result=wider" />
    </testcase>
    <testcase name="value[f4c438ef58]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: spatial=4, result=wider" />
    </testcase>
    <testcase name="shape[84c1b91177]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[84c1b91177]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[84c1b91177]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="shape[7c0a746684]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=bool, groups=batch" />
    </testcase>
    <testcase name="dtype[7c0a746684]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=bool, groups=batch" />
    </testcase>
    <testcase name="value[7c0a746684]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=bool, groups=batch" />
    </testcase>
    <testcase name="context[f5c22f3398]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[9118d90dc6]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[c0e7eacccc]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC" />
    </testcase>
    <testcase name="dtype[c0e7eacccc]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC" />
    </testcase>
    <testcase name="value[c0e7eacccc]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC" />
    </testcase>
    <testcase name="shape[1c3a635924]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[1c3a635924]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[1c3a635924]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[14f55d8981]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=int2, result=wider, layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[14f55d8981]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=int2, result=wider, layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[14f55d8981]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: dtype=int2, result=wider, layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="shape[2f9713ff6c]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider" />
    </testcase>
    <testcase name="dtype[2f9713ff6c]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider" />
    </testcase>
    <testcase name="value[2f9713ff6c]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider" />
    </testcase>
    <testcase name="shape[c88c84f6a0]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[c88c84f6a0]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[c88c84f6a0]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[e7bbe181a7]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC" />
    </testcase>
    <testcase name="dtype[e7bbe181a7]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC" />
    </testcase>
    <testcase name="value[e7bbe181a7]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC" />
    </testcase>
    <testcase name="context[1d67a41819]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[1dd97e8b9f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[1dd97e8b9f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[1dd97e8b9f]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="context[cc92d5d0bc]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[4869c0d811]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[4869c0d811]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[4869c0d811]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="context[11d6cf0eab]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[8e672ac706]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[8e672ac706]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[8e672ac706]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="context[f532bd1642]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[4907c7c7cc]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=float, layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[4907c7c7cc]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=float, layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="value[4907c7c7cc]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=float, layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="context[5ee1811621]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[3ec276faef]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[aae1c220b5]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[864dacf5a7]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[4f01e060a7]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, groups=batch, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[4f01e060a7]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, groups=batch, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[4f01e060a7]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, groups=batch, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="context[5379b273d6]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="context[1c83f0a2c3]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[5942cbd9d8]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[5942cbd9d8]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[5942cbd9d8]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="context[a8542a620b]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[da307d2886]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[44a4a418d2]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[44a4a418d2]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[44a4a418d2]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="context[c318961f2a]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[d969e8d741]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[49ae78965e]" classname="laxcheck.conv.conv_general_dilated">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.conv.conv.derived" tests="7" failures="0" errors="0" skipped="4">
    <testcase name="shape[9fc13929ee]" classname="laxcheck.conv.conv.derived" />
    <testcase name="dtype[9fc13929ee]" classname="laxcheck.conv.conv.derived" />
    <testcase name="value[9fc13929ee]" classname="laxcheck.conv.conv.derived" />
    <testcase name="gradient[9a05baae81]" classname="laxcheck.conv.conv.derived">
      <skipped message="unsupported: outside the declared subset: layout=other" />
    </testcase>
    <testcase name="shape[105fac2923]" classname="laxcheck.conv.conv.derived">
      <skipped message="unsupported: outside the declared subset: result=wider" />
    </testcase>
    <testcase name="dtype[105fac2923]" classname="laxcheck.conv.conv.derived">
      <skipped message="unsupported: outside the declared subset: result=wider" />
    </testcase>
    <testcase name="value[105fac2923]" classname="laxcheck.conv.conv.derived">
      <skipped message="unsupported: outside the declared subset: result=wider" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.conv.conv_with_general_padding.derived" tests="7" failures="0" errors="0" skipped="4">
    <testcase name="shape[761177a169]" classname="laxcheck.conv.conv_with_general_padding.derived" />
    <testcase name="dtype[761177a169]" classname="laxcheck.conv.conv_with_general_padding.derived" />
    <testcase name="value[761177a169]" classname="laxcheck.conv.conv_with_general_padding.derived" />
    <testcase name="shape[2b46aeb5e2]" classname="laxcheck.conv.conv_with_general_padding.derived">
      <skipped message="unsupported: outside the declared subset: result=float, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[2b46aeb5e2]" classname="laxcheck.conv.conv_with_general_padding.derived">
      <skipped message="unsupported: outside the declared subset: result=float, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[2b46aeb5e2]" classname="laxcheck.conv.conv_with_general_padding.derived">
      <skipped message="unsupported: outside the declared subset: result=float, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="gradient[ee8a90a185]" classname="laxcheck.conv.conv_with_general_padding.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.conv.conv_transpose.derived" tests="33" failures="0" errors="0" skipped="33">
    <testcase name="shape[38a0141b8f]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="dtype[38a0141b8f]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="value[38a0141b8f]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="shape[b8c84107c3]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="dtype[b8c84107c3]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="value[b8c84107c3]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="shape[89d173a300]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: spatial=0, dtype=float8_e5m2fnuz, result=recast, layout=NHWC" />
    </testcase>
    <testcase name="dtype[89d173a300]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: spatial=0, dtype=float8_e5m2fnuz, result=recast, layout=NHWC" />
    </testcase>
    <testcase name="value[89d173a300]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: spatial=0, dtype=float8_e5m2fnuz, result=recast, layout=NHWC" />
    </testcase>
    <testcase name="shape[672a79f2e5]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[672a79f2e5]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="value[672a79f2e5]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="shape[141ddaca26]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[141ddaca26]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="value[141ddaca26]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="shape[d232799ae1]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="dtype[d232799ae1]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="value[d232799ae1]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="gradient[ec8f81b26a]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: spatial=0, dtype=float8_e5m2, layout=other" />
    </testcase>
    <testcase name="gradient[7db8f4f226]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, padding=asymmetric" />
    </testcase>
    <testcase name="batching[a1aa39ff8b]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="shape[0da8ff2401]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[0da8ff2401]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="value[0da8ff2401]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="shape[8e1e64dc49]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[8e1e64dc49]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="value[8e1e64dc49]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="shape[3f1dbb7655]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: dtype=uint32, result=float, layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[3f1dbb7655]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: dtype=uint32, result=float, layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="value[3f1dbb7655]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: dtype=uint32, result=float, layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="shape[4171d5c100]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[4171d5c100]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="value[4171d5c100]" classname="laxcheck.conv.conv_transpose.derived">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.conv.conv_dimension_numbers" tests="6" failures="0" errors="0" skipped="6">
    <testcase name="value[1dfdddadb9]" classname="laxcheck.conv.conv_dimension_numbers">
      <skipped message="unsupported: the backend has no conv_dimension_numbers" />
    </testcase>
    <testcase name="value[c405929e6c]" classname="laxcheck.conv.conv_dimension_numbers">
      <skipped message="unsupported: the backend has no conv_dimension_numbers" />
    </testcase>
    <testcase name="value[b79beb6040]" classname="laxcheck.conv.conv_dimension_numbers">
      <skipped message="unsupported: the backend has no conv_dimension_numbers" />
    </testcase>
    <testcase name="rejects[4d6ff4f16e]" classname="laxcheck.conv.conv_dimension_numbers">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[c0f75f40be]" classname="laxcheck.conv.conv_dimension_numbers">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[1c39d4445d]" classname="laxcheck.conv.conv_dimension_numbers">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.conv.conv_general_permutations" tests="4" failures="0" errors="0" skipped="4">
    <testcase name="value[fa1899b10f]" classname="laxcheck.conv.conv_general_permutations">
      <skipped message="unsupported: the backend has no conv_general_permutations" />
    </testcase>
    <testcase name="value[745d42f493]" classname="laxcheck.conv.conv_general_permutations">
      <skipped message="unsupported: the backend has no conv_general_permutations" />
    </testcase>
    <testcase name="value[67b1489eba]" classname="laxcheck.conv.conv_general_permutations">
      <skipped message="unsupported: the backend has no conv_general_permutations" />
    </testcase>
    <testcase name="rejects[b930401965]" classname="laxcheck.conv.conv_general_permutations">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.conv.conv_shape_tuple" tests="4" failures="0" errors="0" skipped="4">
    <testcase name="value[b337665c07]" classname="laxcheck.conv.conv_shape_tuple">
      <skipped message="unsupported: the backend has no conv_shape_tuple" />
    </testcase>
    <testcase name="value[040a28be49]" classname="laxcheck.conv.conv_shape_tuple">
      <skipped message="unsupported: the backend has no conv_shape_tuple" />
    </testcase>
    <testcase name="value[d5599323f0]" classname="laxcheck.conv.conv_shape_tuple">
      <skipped message="unsupported: the backend has no conv_shape_tuple" />
    </testcase>
    <testcase name="value[3eb0708cc3]" classname="laxcheck.conv.conv_shape_tuple">
      <skipped message="unsupported: the backend has no conv_shape_tuple" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.conv.conv_general_shape_tuple" tests="4" failures="0" errors="0" skipped="4">
    <testcase name="value[cf0e66ae68]" classname="laxcheck.conv.conv_general_shape_tuple">
      <skipped message="unsupported: the backend has no conv_general_shape_tuple" />
    </testcase>
    <testcase name="value[0f791d3372]" classname="laxcheck.conv.conv_general_shape_tuple">
      <skipped message="unsupported: the backend has no conv_general_shape_tuple" />
    </testcase>
    <testcase name="value[69509547b4]" classname="laxcheck.conv.conv_general_shape_tuple">
      <skipped message="unsupported: the backend has no conv_general_shape_tuple" />
    </testcase>
    <testcase name="value[3ba2e81146]" classname="laxcheck.conv.conv_general_shape_tuple">
      <skipped message="unsupported: the backend has no conv_general_shape_tuple" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.conv.conv_transpose_shape_tuple" tests="4" failures="0" errors="0" skipped="4">
    <testcase name="value[8fab02cee5]" classname="laxcheck.conv.conv_transpose_shape_tuple">
      <skipped message="unsupported: the backend has no conv_transpose_shape_tuple" />
    </testcase>
    <testcase name="value[9f555af8d0]" classname="laxcheck.conv.conv_transpose_shape_tuple">
      <skipped message="unsupported: the backend has no conv_transpose_shape_tuple" />
    </testcase>
    <testcase name="value[c9b24a8d69]" classname="laxcheck.conv.conv_transpose_shape_tuple">
      <skipped message="unsupported: the backend has no conv_transpose_shape_tuple" />
    </testcase>
    <testcase name="value[ee3851ef90]" classname="laxcheck.conv.conv_transpose_shape_tuple">
      <skipped message="unsupported: the backend has no conv_transpose_shape_tuple" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.topk.top_k" tests="129" failures="0" errors="0" skipped="34">
    <testcase name="shape[7a84b1aa55]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[7a84b1aa55]" classname="laxcheck.topk.top_k" />
    <testcase name="value[7a84b1aa55]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[5ff4dbab6b]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[5ff4dbab6b]" classname="laxcheck.topk.top_k" />
    <testcase name="value[5ff4dbab6b]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[aa2ee26999]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[aa2ee26999]" classname="laxcheck.topk.top_k" />
    <testcase name="value[aa2ee26999]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[7c2a7ca1d8]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[7c2a7ca1d8]" classname="laxcheck.topk.top_k" />
    <testcase name="value[7c2a7ca1d8]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[0031d5e041]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[0031d5e041]" classname="laxcheck.topk.top_k" />
    <testcase name="value[0031d5e041]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[bd9df79b2a]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[bd9df79b2a]" classname="laxcheck.topk.top_k" />
    <testcase name="value[bd9df79b2a]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[4c534e3c22]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[4c534e3c22]" classname="laxcheck.topk.top_k" />
    <testcase name="value[4c534e3c22]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[fbf54b89c6]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[fbf54b89c6]" classname="laxcheck.topk.top_k" />
    <testcase name="value[fbf54b89c6]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[ac0e4ec5ff]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[ac0e4ec5ff]" classname="laxcheck.topk.top_k" />
    <testcase name="value[ac0e4ec5ff]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[220f3f2fd1]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=uint64" />
    </testcase>
    <testcase name="dtype[220f3f2fd1]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=uint64" />
    </testcase>
    <testcase name="value[220f3f2fd1]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=uint64" />
    </testcase>
    <testcase name="shape[c5d9f82afa]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[c5d9f82afa]" classname="laxcheck.topk.top_k" />
    <testcase name="value[c5d9f82afa]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[e30fa39fc2]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[e30fa39fc2]" classname="laxcheck.topk.top_k" />
    <testcase name="value[e30fa39fc2]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[09c04df8b1]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[09c04df8b1]" classname="laxcheck.topk.top_k" />
    <testcase name="value[09c04df8b1]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[97d30c1269]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[97d30c1269]" classname="laxcheck.topk.top_k" />
    <testcase name="value[97d30c1269]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[54b2ca0690]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[54b2ca0690]" classname="laxcheck.topk.top_k" />
    <testcase name="value[54b2ca0690]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[ad6cdcb006]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[ad6cdcb006]" classname="laxcheck.topk.top_k" />
    <testcase name="value[ad6cdcb006]" classname="laxcheck.topk.top_k" />
    <testcase name="batching[381127fa5f]" classname="laxcheck.topk.top_k" />
    <testcase name="context[3f52490a0c]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[d589187cef]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=bool" />
    </testcase>
    <testcase name="dtype[d589187cef]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=bool" />
    </testcase>
    <testcase name="value[d589187cef]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=bool" />
    </testcase>
    <testcase name="context[8d935be1a6]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[7fde350a21]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[7fde350a21]" classname="laxcheck.topk.top_k" />
    <testcase name="value[7fde350a21]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[77a67bdefc]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[77a67bdefc]" classname="laxcheck.topk.top_k" />
    <testcase name="value[77a67bdefc]" classname="laxcheck.topk.top_k" />
    <testcase name="gradient[01b44c1ebb]" classname="laxcheck.topk.top_k" />
    <testcase name="batching[24a6b7b0c6]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[ac951c1548]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[ac951c1548]" classname="laxcheck.topk.top_k" />
    <testcase name="value[ac951c1548]" classname="laxcheck.topk.top_k" />
    <testcase name="rejects[830cf123ab]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[08de7b7627]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[fc399e37ae]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[7261428857]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[fb85dfee09]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="context[032c4801f1]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="batching[741d2b1a89]" classname="laxcheck.topk.top_k" />
    <testcase name="gradient[ed758e254f]" classname="laxcheck.topk.top_k" />
    <testcase name="context[9caee1b4bb]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[1968f5f4e5]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[1968f5f4e5]" classname="laxcheck.topk.top_k" />
    <testcase name="value[1968f5f4e5]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[574ef85a76]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e5m2fnuz" />
    </testcase>
    <testcase name="dtype[574ef85a76]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e5m2fnuz" />
    </testcase>
    <testcase name="value[574ef85a76]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e5m2fnuz" />
    </testcase>
    <testcase name="context[48ecafb167]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[298eb948a3]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[b767930d73]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[b767930d73]" classname="laxcheck.topk.top_k" />
    <testcase name="value[b767930d73]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[8bccf2bac1]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[8bccf2bac1]" classname="laxcheck.topk.top_k" />
    <testcase name="value[8bccf2bac1]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[13d84e1428]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[13d84e1428]" classname="laxcheck.topk.top_k" />
    <testcase name="value[13d84e1428]" classname="laxcheck.topk.top_k" />
    <testcase name="gradient[01cedb1a80]" classname="laxcheck.topk.top_k" />
    <testcase name="gradient[cc31e4a1e1]" classname="laxcheck.topk.top_k" />
    <testcase name="context[50ba966466]" classname="laxcheck.topk.top_k" />
    <testcase name="context[156ecbf2ec]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[fbe1c62152]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[8da4976d7a]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=uint32" />
    </testcase>
    <testcase name="dtype[8da4976d7a]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=uint32" />
    </testcase>
    <testcase name="value[8da4976d7a]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=uint32" />
    </testcase>
    <testcase name="shape[9d5cd49af3]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=uint16" />
    </testcase>
    <testcase name="dtype[9d5cd49af3]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=uint16" />
    </testcase>
    <testcase name="value[9d5cd49af3]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: outside the declared subset: dtype=uint16" />
    </testcase>
    <testcase name="context[4923b99f41]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="gradient[9a1c52d801]" classname="laxcheck.topk.top_k" />
    <testcase name="gradient[16cc31ab2e]" classname="laxcheck.topk.top_k" />
    <testcase name="context[fb7f0e02c6]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[27f27de31a]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[55b64ea178]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="gradient[287baf70fd]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[02ec3639c3]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[02ec3639c3]" classname="laxcheck.topk.top_k" />
    <testcase name="value[02ec3639c3]" classname="laxcheck.topk.top_k" />
    <testcase name="gradient[7af0d5a309]" classname="laxcheck.topk.top_k" />
    <testcase name="batching[9ad3e0a10f]" classname="laxcheck.topk.top_k" />
    <testcase name="gradient[cd7aad2d4c]" classname="laxcheck.topk.top_k" />
    <testcase name="gradient[92fbe7b3a1]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[71702ae732]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[71702ae732]" classname="laxcheck.topk.top_k" />
    <testcase name="value[71702ae732]" classname="laxcheck.topk.top_k" />
    <testcase name="context[0182e32f76]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="gradient[38a3df016d]" classname="laxcheck.topk.top_k" />
    <testcase name="batching[ea2f6eb8ca]" classname="laxcheck.topk.top_k" />
    <testcase name="shape[557adb37d7]" classname="laxcheck.topk.top_k" />
    <testcase name="dtype[557adb37d7]" classname="laxcheck.topk.top_k" />
    <testcase name="value[557adb37d7]" classname="laxcheck.topk.top_k" />
    <testcase name="gradient[989ff2fcb8]" classname="laxcheck.topk.top_k" />
    <testcase name="context[9a203c741c]" classname="laxcheck.topk.top_k">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="gradient[c6158d72f8]" classname="laxcheck.topk.top_k" />
    <testcase name="batching[5ce4027262]" classname="laxcheck.topk.top_k" />
  </testsuite>
  <testsuite name="laxcheck.topk.approx_max_k" tests="52" failures="0" errors="0" skipped="52">
    <testcase name="shape[367c51e02e]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[367c51e02e]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[367c51e02e]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="shape[92b5031b53]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[92b5031b53]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[92b5031b53]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="shape[3f62f13a9a]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[3f62f13a9a]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[3f62f13a9a]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="shape[5fb7c4a812]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[5fb7c4a812]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[5fb7c4a812]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="shape[399292b9aa]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[399292b9aa]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[399292b9aa]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="shape[e42e7824b4]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[e42e7824b4]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[e42e7824b4]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="shape[7921c2d5cb]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[7921c2d5cb]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[7921c2d5cb]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="shape[2aa39d2610]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[2aa39d2610]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[2aa39d2610]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="shape[8dfc20bb6c]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[8dfc20bb6c]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[8dfc20bb6c]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="shape[383d2a1ab1]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[383d2a1ab1]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[383d2a1ab1]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="shape[44c828828d]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[44c828828d]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[44c828828d]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="shape[e8cdca3cc3]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[e8cdca3cc3]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[e8cdca3cc3]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="shape[b3ad00a425]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[b3ad00a425]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[b3ad00a425]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="rejects[469ff16970]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[8801c2d89b]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[f8efd949ba]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[6b4ae4ca83]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[e7c6d651bb]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[a77204eaf8]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[9151d26127]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="shape[8edaf36f5e]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[8edaf36f5e]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[8edaf36f5e]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="shape[3b94d219ef]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="dtype[3b94d219ef]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="value[3b94d219ef]" classname="laxcheck.topk.approx_max_k">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.topk.approx_min_k" tests="41" failures="0" errors="0" skipped="41">
    <testcase name="shape[834b3fd9b6]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="dtype[834b3fd9b6]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="value[834b3fd9b6]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="shape[9b8b384d2f]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="dtype[9b8b384d2f]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="value[9b8b384d2f]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="shape[4d44b45ed1]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="dtype[4d44b45ed1]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="value[4d44b45ed1]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="shape[56efc87504]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="dtype[56efc87504]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="value[56efc87504]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="shape[e064d5c00e]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="dtype[e064d5c00e]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="value[e064d5c00e]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="shape[03595cc488]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="dtype[03595cc488]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="value[03595cc488]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="shape[757cd65132]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="dtype[757cd65132]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="value[757cd65132]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="shape[b82b8b51ba]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="dtype[b82b8b51ba]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="value[b82b8b51ba]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="shape[93e71b9389]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="dtype[93e71b9389]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="value[93e71b9389]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="shape[aff4aae2eb]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="dtype[aff4aae2eb]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="value[aff4aae2eb]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="shape[1e59382644]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="dtype[1e59382644]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="value[1e59382644]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="rejects[aa199adccd]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[eb357382d2]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[719e17bfe4]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[e10b3f0e08]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[324a4a8059]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[0b3d4c0505]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[68603f56d6]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[18daac8794]" classname="laxcheck.topk.approx_min_k">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.zeros" tests="4" failures="0" errors="0" skipped="1">
    <testcase name="shape[f97eae724f]" classname="laxcheck.init.zeros" />
    <testcase name="dtype[f97eae724f]" classname="laxcheck.init.zeros" />
    <testcase name="law[f97eae724f]" classname="laxcheck.init.zeros" />
    <testcase name="rejects[23e11aba1d]" classname="laxcheck.init.zeros">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.ones" tests="4" failures="0" errors="0" skipped="1">
    <testcase name="shape[c38f5d4454]" classname="laxcheck.init.ones" />
    <testcase name="dtype[c38f5d4454]" classname="laxcheck.init.ones" />
    <testcase name="law[c38f5d4454]" classname="laxcheck.init.ones" />
    <testcase name="rejects[487d449f28]" classname="laxcheck.init.ones">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.constant" tests="9" failures="0" errors="0" skipped="6">
    <testcase name="shape[c39d2227bf]" classname="laxcheck.init.constant" />
    <testcase name="dtype[c39d2227bf]" classname="laxcheck.init.constant" />
    <testcase name="law[c39d2227bf]" classname="laxcheck.init.constant" />
    <testcase name="shape[0dcad24c2e]" classname="laxcheck.init.constant">
      <skipped message="unsupported: a row of values" />
    </testcase>
    <testcase name="dtype[0dcad24c2e]" classname="laxcheck.init.constant">
      <skipped message="unsupported: a row of values" />
    </testcase>
    <testcase name="law[0dcad24c2e]" classname="laxcheck.init.constant">
      <skipped message="unsupported: a row of values" />
    </testcase>
    <testcase name="context[ba73b096e2]" classname="laxcheck.init.constant">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="rejects[716a6a9a27]" classname="laxcheck.init.constant">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[6a9969063c]" classname="laxcheck.init.constant">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.uniform" tests="5" failures="0" errors="0" skipped="2">
    <testcase name="shape[5df8d292c7]" classname="laxcheck.init.uniform" />
    <testcase name="dtype[5df8d292c7]" classname="laxcheck.init.uniform" />
    <testcase name="law[5df8d292c7]" classname="laxcheck.init.uniform" />
    <testcase name="rejects[ea8336c93f]" classname="laxcheck.init.uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[0bfed56b30]" classname="laxcheck.init.uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.normal" tests="5" failures="0" errors="0" skipped="2">
    <testcase name="shape[84edcb1dca]" classname="laxcheck.init.normal" />
    <testcase name="dtype[84edcb1dca]" classname="laxcheck.init.normal" />
    <testcase name="law[84edcb1dca]" classname="laxcheck.init.normal" />
    <testcase name="rejects[3c6ccb0854]" classname="laxcheck.init.normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[e2714b7f3f]" classname="laxcheck.init.normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.truncated_normal" tests="5" failures="0" errors="0" skipped="2">
    <testcase name="shape[beb906a84c]" classname="laxcheck.init.truncated_normal" />
    <testcase name="dtype[beb906a84c]" classname="laxcheck.init.truncated_normal" />
    <testcase name="law[beb906a84c]" classname="laxcheck.init.truncated_normal" />
    <testcase name="rejects[16431d33b0]" classname="laxcheck.init.truncated_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[56ef147f62]" classname="laxcheck.init.truncated_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.variance_scaling" tests="17" failures="0" errors="0" skipped="14">
    <testcase name="shape[230968547f]" classname="laxcheck.init.variance_scaling" />
    <testcase name="dtype[230968547f]" classname="laxcheck.init.variance_scaling" />
    <testcase name="law[230968547f]" classname="laxcheck.init.variance_scaling" />
    <testcase name="shape[a7838b314e]" classname="laxcheck.init.variance_scaling">
      <skipped message="unsupported: a gain that no leaky ReLU has" />
    </testcase>
    <testcase name="dtype[a7838b314e]" classname="laxcheck.init.variance_scaling">
      <skipped message="unsupported: a gain that no leaky ReLU has" />
    </testcase>
    <testcase name="law[a7838b314e]" classname="laxcheck.init.variance_scaling">
      <skipped message="unsupported: a gain that no leaky ReLU has" />
    </testcase>
    <testcase name="shape[68e9f1dbf3]" classname="laxcheck.init.variance_scaling">
      <skipped message="unsupported: outside the declared subset: mode=fan_geo_avg, dtype=complex64, layout=several" />
    </testcase>
    <testcase name="dtype[68e9f1dbf3]" classname="laxcheck.init.variance_scaling">
      <skipped message="unsupported: outside the declared subset: mode=fan_geo_avg, dtype=complex64, layout=several" />
    </testcase>
    <testcase name="law[68e9f1dbf3]" classname="laxcheck.init.variance_scaling">
      <skipped message="unsupported: outside the declared subset: mode=fan_geo_avg, dtype=complex64, layout=several" />
    </testcase>
    <testcase name="rejects[1101b820a6]" classname="laxcheck.init.variance_scaling">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[da49e18147]" classname="laxcheck.init.variance_scaling">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[3d57764f01]" classname="laxcheck.init.variance_scaling">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[2044a39c5a]" classname="laxcheck.init.variance_scaling">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[84361af22f]" classname="laxcheck.init.variance_scaling">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[ef67bd8bc3]" classname="laxcheck.init.variance_scaling">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[9764365b13]" classname="laxcheck.init.variance_scaling">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[c901f9866c]" classname="laxcheck.init.variance_scaling">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.glorot_uniform.derived" tests="3" failures="0" errors="0" skipped="3">
    <testcase name="shape[0efbb82196]" classname="laxcheck.init.glorot_uniform.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
    <testcase name="dtype[0efbb82196]" classname="laxcheck.init.glorot_uniform.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
    <testcase name="law[0efbb82196]" classname="laxcheck.init.glorot_uniform.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.glorot_normal.derived" tests="3" failures="0" errors="0" skipped="3">
    <testcase name="shape[eaeb90018a]" classname="laxcheck.init.glorot_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
    <testcase name="dtype[eaeb90018a]" classname="laxcheck.init.glorot_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
    <testcase name="law[eaeb90018a]" classname="laxcheck.init.glorot_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.xavier_uniform.derived" tests="3" failures="0" errors="0" skipped="3">
    <testcase name="shape[d570e38fc4]" classname="laxcheck.init.xavier_uniform.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
    <testcase name="dtype[d570e38fc4]" classname="laxcheck.init.xavier_uniform.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
    <testcase name="law[d570e38fc4]" classname="laxcheck.init.xavier_uniform.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.xavier_normal.derived" tests="3" failures="0" errors="0" skipped="3">
    <testcase name="shape[94cd30f4f1]" classname="laxcheck.init.xavier_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
    <testcase name="dtype[94cd30f4f1]" classname="laxcheck.init.xavier_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
    <testcase name="law[94cd30f4f1]" classname="laxcheck.init.xavier_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.lecun_uniform.derived" tests="3" failures="0" errors="0" skipped="0">
    <testcase name="shape[15eacc5cc4]" classname="laxcheck.init.lecun_uniform.derived" />
    <testcase name="dtype[15eacc5cc4]" classname="laxcheck.init.lecun_uniform.derived" />
    <testcase name="law[15eacc5cc4]" classname="laxcheck.init.lecun_uniform.derived" />
  </testsuite>
  <testsuite name="laxcheck.init.lecun_normal.derived" tests="3" failures="0" errors="0" skipped="3">
    <testcase name="shape[c097e9afc0]" classname="laxcheck.init.lecun_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
    <testcase name="dtype[c097e9afc0]" classname="laxcheck.init.lecun_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
    <testcase name="law[c097e9afc0]" classname="laxcheck.init.lecun_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.he_uniform.derived" tests="3" failures="0" errors="0" skipped="3">
    <testcase name="shape[8ef2b3f29d]" classname="laxcheck.init.he_uniform.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
    <testcase name="dtype[8ef2b3f29d]" classname="laxcheck.init.he_uniform.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
    <testcase name="law[8ef2b3f29d]" classname="laxcheck.init.he_uniform.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.he_normal.derived" tests="3" failures="0" errors="0" skipped="3">
    <testcase name="shape[f0655c65b7]" classname="laxcheck.init.he_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
    <testcase name="dtype[f0655c65b7]" classname="laxcheck.init.he_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
    <testcase name="law[f0655c65b7]" classname="laxcheck.init.he_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=several" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.kaiming_uniform.derived" tests="3" failures="0" errors="0" skipped="3">
    <testcase name="shape[fa1ebf87a2]" classname="laxcheck.init.kaiming_uniform.derived">
      <skipped message="unsupported: outside the declared subset: layout=batch" />
    </testcase>
    <testcase name="dtype[fa1ebf87a2]" classname="laxcheck.init.kaiming_uniform.derived">
      <skipped message="unsupported: outside the declared subset: layout=batch" />
    </testcase>
    <testcase name="law[fa1ebf87a2]" classname="laxcheck.init.kaiming_uniform.derived">
      <skipped message="unsupported: outside the declared subset: layout=batch" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.kaiming_normal.derived" tests="3" failures="0" errors="0" skipped="3">
    <testcase name="shape[431779a8b7]" classname="laxcheck.init.kaiming_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=batch" />
    </testcase>
    <testcase name="dtype[431779a8b7]" classname="laxcheck.init.kaiming_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=batch" />
    </testcase>
    <testcase name="law[431779a8b7]" classname="laxcheck.init.kaiming_normal.derived">
      <skipped message="unsupported: outside the declared subset: layout=batch" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.orthogonal" tests="7" failures="0" errors="0" skipped="4">
    <testcase name="shape[cb2c4c7dee]" classname="laxcheck.init.orthogonal" />
    <testcase name="dtype[cb2c4c7dee]" classname="laxcheck.init.orthogonal" />
    <testcase name="law[cb2c4c7dee]" classname="laxcheck.init.orthogonal" />
    <testcase name="rejects[5e1b5f84f2]" classname="laxcheck.init.orthogonal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[0b9507ffe6]" classname="laxcheck.init.orthogonal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[8764e0255b]" classname="laxcheck.init.orthogonal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[48f9df8695]" classname="laxcheck.init.orthogonal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.delta_orthogonal" tests="8" failures="0" errors="0" skipped="8">
    <testcase name="shape[5cb78ae331]" classname="laxcheck.init.delta_orthogonal">
      <skipped message="unsupported: the backend has no delta_orthogonal" />
    </testcase>
    <testcase name="dtype[5cb78ae331]" classname="laxcheck.init.delta_orthogonal">
      <skipped message="unsupported: the backend has no delta_orthogonal" />
    </testcase>
    <testcase name="law[5cb78ae331]" classname="laxcheck.init.delta_orthogonal">
      <skipped message="unsupported: the backend has no delta_orthogonal" />
    </testcase>
    <testcase name="rejects[723fd3d61b]" classname="laxcheck.init.delta_orthogonal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[79d2090901]" classname="laxcheck.init.delta_orthogonal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[29cac85fd2]" classname="laxcheck.init.delta_orthogonal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[78a5e5d021]" classname="laxcheck.init.delta_orthogonal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[bea459d7ab]" classname="laxcheck.init.delta_orthogonal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.transpose.linear_call" tests="14" failures="0" errors="0" skipped="14">
    <testcase name="law[85d4c32c60]" classname="laxcheck.transpose.linear_call">
      <skipped message="unsupported: the backend has no linear_call" />
    </testcase>
    <testcase name="law[5b8aac6f4b]" classname="laxcheck.transpose.linear_call">
      <skipped message="unsupported: the backend has no linear_call" />
    </testcase>
    <testcase name="law[158f58ae07]" classname="laxcheck.transpose.linear_call">
      <skipped message="unsupported: the backend has no linear_call" />
    </testcase>
    <testcase name="law[26ad373e6d]" classname="laxcheck.transpose.linear_call">
      <skipped message="unsupported: the backend has no linear_call" />
    </testcase>
    <testcase name="law[77b199a505]" classname="laxcheck.transpose.linear_call">
      <skipped message="unsupported: the backend has no linear_call" />
    </testcase>
    <testcase name="law[faf783dbb0]" classname="laxcheck.transpose.linear_call">
      <skipped message="unsupported: the backend has no linear_call" />
    </testcase>
    <testcase name="law[0ee15d9eef]" classname="laxcheck.transpose.linear_call">
      <skipped message="unsupported: the backend has no linear_call" />
    </testcase>
    <testcase name="law[bae446e4c3]" classname="laxcheck.transpose.linear_call">
      <skipped message="unsupported: the backend has no linear_call" />
    </testcase>
    <testcase name="law[068b6dabda]" classname="laxcheck.transpose.linear_call">
      <skipped message="unsupported: the backend has no linear_call" />
    </testcase>
    <testcase name="law[274bd55731]" classname="laxcheck.transpose.linear_call">
      <skipped message="unsupported: the backend has no linear_call" />
    </testcase>
    <testcase name="law[4a25674fd5]" classname="laxcheck.transpose.linear_call">
      <skipped message="unsupported: the backend has no linear_call" />
    </testcase>
    <testcase name="law[9049bbb8ef]" classname="laxcheck.transpose.linear_call">
      <skipped message="unsupported: the backend has no linear_call" />
    </testcase>
    <testcase name="law[f7af035838]" classname="laxcheck.transpose.linear_call">
      <skipped message="unsupported: the backend has no linear_call" />
    </testcase>
    <testcase name="law[bf7ef47539]" classname="laxcheck.transpose.linear_call">
      <skipped message="unsupported: the backend has no linear_call" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.transpose.custom_transpose" tests="9" failures="0" errors="0" skipped="9">
    <testcase name="law[53477acea8]" classname="laxcheck.transpose.custom_transpose">
      <skipped message="unsupported: the backend has no custom_transpose" />
    </testcase>
    <testcase name="law[0143f54f14]" classname="laxcheck.transpose.custom_transpose">
      <skipped message="unsupported: the backend has no custom_transpose" />
    </testcase>
    <testcase name="law[ff0df8d7aa]" classname="laxcheck.transpose.custom_transpose">
      <skipped message="unsupported: the backend has no custom_transpose" />
    </testcase>
    <testcase name="law[61b1f11898]" classname="laxcheck.transpose.custom_transpose">
      <skipped message="unsupported: the backend has no custom_transpose" />
    </testcase>
    <testcase name="law[464567d930]" classname="laxcheck.transpose.custom_transpose">
      <skipped message="unsupported: the backend has no custom_transpose" />
    </testcase>
    <testcase name="law[8b23794752]" classname="laxcheck.transpose.custom_transpose">
      <skipped message="unsupported: the backend has no custom_transpose" />
    </testcase>
    <testcase name="law[8ce42cbf52]" classname="laxcheck.transpose.custom_transpose">
      <skipped message="unsupported: the backend has no custom_transpose" />
    </testcase>
    <testcase name="law[7ad0f04cb0]" classname="laxcheck.transpose.custom_transpose">
      <skipped message="unsupported: the backend has no custom_transpose" />
    </testcase>
    <testcase name="law[09d2ce9ab8]" classname="laxcheck.transpose.custom_transpose">
      <skipped message="unsupported: the backend has no custom_transpose" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.array.array" tests="143" failures="0" errors="0" skipped="134">
    <testcase name="law[5cfd5843e3]" classname="laxcheck.array.array" />
    <testcase name="law[6914dd139f]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_dtype" />
    </testcase>
    <testcase name="law[0fdaa96cda]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_index" />
    </testcase>
    <testcase name="law[4ff4157d58]" classname="laxcheck.array.array" />
    <testcase name="law[36253efd3f]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e3m4, tests_move" />
    </testcase>
    <testcase name="law[756d943b71]" classname="laxcheck.array.array" />
    <testcase name="law[74be69bece]" classname="laxcheck.array.array" />
    <testcase name="law[a02e32e0ec]" classname="laxcheck.array.array" />
    <testcase name="law[17c7df9614]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=second, tests_is_ready" />
    </testcase>
    <testcase name="law[b9f3603faf]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_delete" />
    </testcase>
    <testcase name="law[095f5a80c2]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_cuda_interface" />
    </testcase>
    <testcase name="law[5458a864ff]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_str, tests_async_copy" />
    </testcase>
    <testcase name="law[8597ddc7a9]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_size, tests_device" />
    </testcase>
    <testcase name="law[9f3d55135a]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded" />
    </testcase>
    <testcase name="law[52ed433354]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded, tests_block_until_ready" />
    </testcase>
    <testcase name="law[703295a371]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_host_view" />
    </testcase>
    <testcase name="law[79001a67a8]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_item, tests_repr" />
    </testcase>
    <testcase name="law[7c9eb3d435]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=second" />
    </testcase>
    <testcase name="law[adc8a20508]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=replicated, tests_delete" />
    </testcase>
    <testcase name="law[ab727be82b]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e4m3b11fnuz, tests_reassemble" />
    </testcase>
    <testcase name="law[8b8ca36c38]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded, tests_format" />
    </testcase>
    <testcase name="law[5c3383a0a6]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=second" />
    </testcase>
    <testcase name="law[97f7a3ec4d]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_reassemble" />
    </testcase>
    <testcase name="law[9d120cdb20]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_number, tests_host_copy" />
    </testcase>
    <testcase name="law[a237bb2a0f]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e4m3fnuz, tests_block_until_ready, tests_host_view" />
    </testcase>
    <testcase name="law[9bf97d5f05]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_tobytes, tests_bool" />
    </testcase>
    <testcase name="law[47d0826cdd]" classname="laxcheck.array.array" />
    <testcase name="law[90f1a83b71]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e4m3b11fnuz, tests_host_view" />
    </testcase>
    <testcase name="law[4ed49c13ce]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_item, tests_cuda_interface" />
    </testcase>
    <testcase name="law[68bdbe9d0a]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=second, tests_reassemble" />
    </testcase>
    <testcase name="law[7a101dc6b2]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_hash" />
    </testcase>
    <testcase name="law[b33bb47474]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=replicated, tests_tobytes" />
    </testcase>
    <testcase name="law[5fdbff5c96]" classname="laxcheck.array.array" />
    <testcase name="law[37e5389921]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_cuda_interface" />
    </testcase>
    <testcase name="law[480eee9106]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_number" />
    </testcase>
    <testcase name="law[73304345b1]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_setitem" />
    </testcase>
    <testcase name="law[d11adcd0a7]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_dtype" />
    </testcase>
    <testcase name="law[ced1f462e4]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded, tests_tobytes" />
    </testcase>
    <testcase name="law[8054a68248]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_item, tests_delete" />
    </testcase>
    <testcase name="law[7f2e2beebf]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_tobytes" />
    </testcase>
    <testcase name="law[d23addc300]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_str, tests_async_copy, tests_cuda_interface" />
    </testcase>
    <testcase name="law[6c4324349d]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e4m3, tests_item, tests_format" />
    </testcase>
    <testcase name="law[745dbb06f4]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_delete" />
    </testcase>
    <testcase name="law[299a5486f1]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_tobytes" />
    </testcase>
    <testcase name="law[55cd57a54a]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_format" />
    </testcase>
    <testcase name="law[f935efdc93]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=replicated, tests_size" />
    </testcase>
    <testcase name="law[7f8f9b8724]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_number, tests_reassemble" />
    </testcase>
    <testcase name="law[6308b179c0]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_str, tests_reassemble" />
    </testcase>
    <testcase name="law[dcb116c958]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_str, tests_number, tests_cuda_interface" />
    </testcase>
    <testcase name="law[9ebb62b218]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e3m4, tests_dtype, tests_tobytes" />
    </testcase>
    <testcase name="law[67722c08df]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=replicated" />
    </testcase>
    <testcase name="law[0465052db9]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_size, tests_reassemble" />
    </testcase>
    <testcase name="law[8999e89516]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_no_cuda_interface" />
    </testcase>
    <testcase name="law[214edc87a0]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded, tests_bool, tests_host_view" />
    </testcase>
    <testcase name="law[5fa186ae7b]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_bool, tests_index" />
    </testcase>
    <testcase name="law[9da197ccb2]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_format, tests_is_ready, tests_no_cuda_interface" />
    </testcase>
    <testcase name="law[e27dff42a2]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded, tests_str" />
    </testcase>
    <testcase name="law[91620407bf]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_repr, tests_no_cuda_interface" />
    </testcase>
    <testcase name="law[b3c6c76ced]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_dtype" />
    </testcase>
    <testcase name="law[a76c4f4c45]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_repr, tests_no_cuda_interface" />
    </testcase>
    <testcase name="law[5c933ec27d]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_size, tests_repr" />
    </testcase>
    <testcase name="law[66c4ab2e97]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_item, tests_delete" />
    </testcase>
    <testcase name="law[e847b70e24]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_size, tests_delete" />
    </testcase>
    <testcase name="law[66b06e92b6]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=replicated, tests_reassemble" />
    </testcase>
    <testcase name="law[953dd93f15]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e4m3fn, tests_tobytes, tests_host_view, tests_move" />
    </testcase>
    <testcase name="law[7dfc12acd8]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_bool, tests_number, tests_reassemble" />
    </testcase>
    <testcase name="law[70cf02ce17]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_tobytes, tests_bool, tests_reassemble, tests_delete" />
    </testcase>
    <testcase name="law[eb57f5ca54]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_str, tests_number, tests_setitem" />
    </testcase>
    <testcase name="law[772b1f1d71]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_tobytes, tests_str, tests_bool" />
    </testcase>
    <testcase name="law[6e1e2dfff4]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=second, tests_tobytes, tests_str" />
    </testcase>
    <testcase name="law[675cfc5e3e]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e4m3fnuz, placement=replicated, tests_item, tests_device" />
    </testcase>
    <testcase name="law[ae3b1f53d4]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_dtype, tests_bool, tests_getitem" />
    </testcase>
    <testcase name="law[baff5fc799]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=uint2, tests_host_copy, tests_delete" />
    </testcase>
    <testcase name="law[1a2a7443e6]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=int2, placement=replicated, tests_block_until_ready, tests_async_copy, tests_host_copy" />
    </testcase>
    <testcase name="law[e63b07b84f]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_tobytes" />
    </testcase>
    <testcase name="law[f27e31615b]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_size, tests_str" />
    </testcase>
    <testcase name="law[44a676c4c5]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_number, tests_delete" />
    </testcase>
    <testcase name="law[d531184370]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_move" />
    </testcase>
    <testcase name="law[1cac9f0518]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded" />
    </testcase>
    <testcase name="law[2b754e1d71]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e5m2fnuz, tests_no_cuda_interface, tests_move" />
    </testcase>
    <testcase name="law[44044bd187]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_tobytes, tests_priority" />
    </testcase>
    <testcase name="law[1b0f9e7fae]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_dtype, tests_move" />
    </testcase>
    <testcase name="law[6ef1c404a8]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_size, tests_async_copy" />
    </testcase>
    <testcase name="law[e5d50067fb]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_dtype, tests_item, tests_setitem" />
    </testcase>
    <testcase name="law[4687fd18e8]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_no_cuda_interface, tests_delete" />
    </testcase>
    <testcase name="law[184a2440ce]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_repr, tests_format" />
    </testcase>
    <testcase name="law[26d823d635]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_no_cuda_interface, tests_host_view, tests_donate" />
    </testcase>
    <testcase name="law[e05d6380f3]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_str, tests_delete" />
    </testcase>
    <testcase name="law[234f57ceff]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_dtype, tests_setitem" />
    </testcase>
    <testcase name="law[90b4ccf202]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_format, tests_number, tests_move" />
    </testcase>
    <testcase name="law[d384b6c702]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_item, tests_str, tests_delete" />
    </testcase>
    <testcase name="law[e0e0e3f3bf]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_tobytes, tests_item, tests_str, tests_setitem, tests_async_copy" />
    </testcase>
    <testcase name="law[3e434c29ca]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=int4, placement=sharded, tests_repr, tests_delete" />
    </testcase>
    <testcase name="law[c53586c409]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_item, tests_async_copy, tests_delete" />
    </testcase>
    <testcase name="law[eecc342c03]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_number, tests_move" />
    </testcase>
    <testcase name="law[ae7b568ae8]" classname="laxcheck.array.array" />
    <testcase name="law[2c4b1909bc]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_delete" />
    </testcase>
    <testcase name="law[7246442c82]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=int4, tests_tobytes, tests_delete" />
    </testcase>
    <testcase name="law[ed5ad402d2]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=second, tests_no_cuda_interface, tests_move" />
    </testcase>
    <testcase name="law[f81bcb8b4c]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_tobytes, tests_str, tests_async_copy, tests_delete" />
    </testcase>
    <testcase name="law[7fcdb4fd92]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=replicated, tests_str, tests_repr, tests_bool, tests_host_view" />
    </testcase>
    <testcase name="law[66d08f839b]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=uint2, tests_str, tests_delete" />
    </testcase>
    <testcase name="law[3309dec74c]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_item, tests_bool, tests_number, tests_delete" />
    </testcase>
    <testcase name="law[f18546cf72]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=second, tests_number, tests_is_ready" />
    </testcase>
    <testcase name="law[88cf136175]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_tobytes, tests_repr, tests_delete" />
    </testcase>
    <testcase name="law[9fcf8087a2]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=replicated, tests_item, tests_move" />
    </testcase>
    <testcase name="law[327979f934]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded, tests_setitem, tests_host_view, tests_move, tests_reassemble" />
    </testcase>
    <testcase name="law[f73f83fee4]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_host_view, tests_delete" />
    </testcase>
    <testcase name="law[a73ad9d458]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=replicated, tests_dtype, tests_device" />
    </testcase>
    <testcase name="law[9d8039b52d]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_str, tests_host_view, tests_delete" />
    </testcase>
    <testcase name="law[2d5d446539]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_str, tests_index" />
    </testcase>
    <testcase name="law[0dec6143ba]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_tobytes, tests_host_copy, tests_delete" />
    </testcase>
    <testcase name="law[a6bbe124b5]" classname="laxcheck.array.array" />
    <testcase name="law[0bd85b50b9]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded, tests_dtype, tests_bool" />
    </testcase>
    <testcase name="law[a5b8706ee3]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded, tests_dtype, tests_item, tests_move" />
    </testcase>
    <testcase name="law[95873158c3]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_repr, tests_async_copy, tests_delete" />
    </testcase>
    <testcase name="law[79fa64e3fa]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=second, tests_size, tests_bool, tests_move, tests_delete" />
    </testcase>
    <testcase name="law[7fa86737ea]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_dtype, tests_index, tests_delete" />
    </testcase>
    <testcase name="law[73b7720437]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded, tests_is_ready, tests_host_copy, tests_delete" />
    </testcase>
    <testcase name="law[1faaeee02f]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_delete" />
    </testcase>
    <testcase name="law[790ec34332]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_dtype, tests_item, tests_host_copy, tests_delete" />
    </testcase>
    <testcase name="law[d7345ec249]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_index, tests_cuda_interface, tests_delete" />
    </testcase>
    <testcase name="law[f017b5f965]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_format, tests_delete" />
    </testcase>
    <testcase name="law[c3a4574357]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_item, tests_block_until_ready, tests_delete" />
    </testcase>
    <testcase name="law[86e50e1c78]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded, tests_size, tests_repr, tests_move" />
    </testcase>
    <testcase name="law[477321d830]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_format, tests_host_view, tests_delete" />
    </testcase>
    <testcase name="law[fdebfc0839]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_str, tests_block_until_ready, tests_delete" />
    </testcase>
    <testcase name="law[2b5c90eac9]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=second, tests_index, tests_block_until_ready, tests_host_view, tests_delete" />
    </testcase>
    <testcase name="law[33097c7416]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e4m3fn, placement=replicated, tests_number, tests_hash, tests_setitem" />
    </testcase>
    <testcase name="law[15c50f161a]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_host_copy, tests_delete" />
    </testcase>
    <testcase name="law[a65bba0742]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=second, tests_repr, tests_format, tests_add_in_place, tests_delete" />
    </testcase>
    <testcase name="law[517b19c011]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_size, tests_number, tests_async_copy, tests_delete" />
    </testcase>
    <testcase name="law[624c5e58cf]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_size, tests_item, tests_delete" />
    </testcase>
    <testcase name="law[73403593a1]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_size, tests_block_until_ready, tests_async_copy, tests_host_copy, tests_move" />
    </testcase>
    <testcase name="law[786cba100d]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=replicated, tests_repr, tests_bool, tests_index, tests_is_ready, tests_host_copy" />
    </testcase>
    <testcase name="law[27c7de4035]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded, tests_index, tests_move, tests_delete" />
    </testcase>
    <testcase name="law[5824497f5a]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_tobytes, tests_str, tests_repr, tests_number, tests_delete" />
    </testcase>
    <testcase name="law[a3a9317496]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded, tests_dtype, tests_repr, tests_delete" />
    </testcase>
    <testcase name="law[6e6b2abd5a]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded, tests_str, tests_repr, tests_number, tests_block_until_ready, tests_async_copy, tests_delete" />
    </testcase>
    <testcase name="law[44a5a6c427]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: placement=sharded, tests_dtype, tests_format, tests_async_copy, tests_host_view, tests_delete" />
    </testcase>
    <testcase name="law[8f49792cd5]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e4m3fnuz, placement=replicated, tests_tobytes, tests_item, tests_host_copy, tests_delete" />
    </testcase>
    <testcase name="law[7fc065c992]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: tests_size, tests_item, tests_bool, tests_delete" />
    </testcase>
    <testcase name="law[5deb203d25]" classname="laxcheck.array.array">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e4m3fn, tests_repr, tests_host_copy, tests_delete" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.conv.conv_transpose" tests="17" failures="0" errors="0" skipped="17">
    <testcase name="rejects[90daad585f]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[bbe6fafabe]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[8dc4606804]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[b5596570cc]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[7d5f2b391d]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[382b23ac98]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[a06f6c951a]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[1d38df2970]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[075082a1b1]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[70fac7286f]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[d7a546d842]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[14da08e11e]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[5813ad5e68]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[cbaf6b213c]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[b0dbc6c361]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[70d58674d2]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[fcd41258cc]" classname="laxcheck.conv.conv_transpose">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.conv.conv_with_general_padding" tests="17" failures="0" errors="0" skipped="17">
    <testcase name="rejects[852f43cfd3]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[d521cd186b]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[e7ee4bdc3c]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[f67e65a3b3]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[fd16bd8d7b]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[16cef4c236]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[9e4b314a8a]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[efb5b84bbb]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[2d45bb010b]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[8203e3dc68]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[b871198b2d]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[5d238710d4]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[7d12c5d767]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[8a261325ac]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[ee7434b8e2]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[8ab7ea6ff1]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[5484243a98]" classname="laxcheck.conv.conv_with_general_padding">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.conv.conv" tests="10" failures="0" errors="0" skipped="10">
    <testcase name="rejects[e2dbd0e1c0]" classname="laxcheck.conv.conv">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[6425cd2a0b]" classname="laxcheck.conv.conv">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[cdee6093ad]" classname="laxcheck.conv.conv">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[274f33267c]" classname="laxcheck.conv.conv">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[82e3ba2224]" classname="laxcheck.conv.conv">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[37938687e0]" classname="laxcheck.conv.conv">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[8186a045e8]" classname="laxcheck.conv.conv">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[ef51029daf]" classname="laxcheck.conv.conv">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[d2b56c00ce]" classname="laxcheck.conv.conv">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[3d2ace8523]" classname="laxcheck.conv.conv">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.glorot_uniform" tests="6" failures="0" errors="0" skipped="6">
    <testcase name="rejects[b99e9acf25]" classname="laxcheck.init.glorot_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[eb2adc9999]" classname="laxcheck.init.glorot_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[bdbf129edc]" classname="laxcheck.init.glorot_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[ff3730f881]" classname="laxcheck.init.glorot_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[36ee41f4fa]" classname="laxcheck.init.glorot_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[0a13be9cb1]" classname="laxcheck.init.glorot_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.glorot_normal" tests="6" failures="0" errors="0" skipped="6">
    <testcase name="rejects[e3fe2b3dc8]" classname="laxcheck.init.glorot_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[43b45efd8a]" classname="laxcheck.init.glorot_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[af1cfdb906]" classname="laxcheck.init.glorot_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[d024dfce59]" classname="laxcheck.init.glorot_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[e83b1e2c4f]" classname="laxcheck.init.glorot_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[3f00059d42]" classname="laxcheck.init.glorot_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.xavier_uniform" tests="6" failures="0" errors="0" skipped="6">
    <testcase name="rejects[6040b4672b]" classname="laxcheck.init.xavier_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[da22cef7fa]" classname="laxcheck.init.xavier_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[9730c9d9e1]" classname="laxcheck.init.xavier_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[4486c4416a]" classname="laxcheck.init.xavier_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[56eb318eaf]" classname="laxcheck.init.xavier_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[9ceb48b30e]" classname="laxcheck.init.xavier_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.xavier_normal" tests="6" failures="0" errors="0" skipped="6">
    <testcase name="rejects[556bf366af]" classname="laxcheck.init.xavier_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[bdd5de8c1e]" classname="laxcheck.init.xavier_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[bfa4f428d7]" classname="laxcheck.init.xavier_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[a6f55b5c34]" classname="laxcheck.init.xavier_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[94c8896c42]" classname="laxcheck.init.xavier_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[f18267b93f]" classname="laxcheck.init.xavier_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.lecun_uniform" tests="6" failures="0" errors="0" skipped="6">
    <testcase name="rejects[589801ac40]" classname="laxcheck.init.lecun_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[38a89c0f8e]" classname="laxcheck.init.lecun_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[d77f7a237c]" classname="laxcheck.init.lecun_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[61d51f17a5]" classname="laxcheck.init.lecun_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[240bfe4326]" classname="laxcheck.init.lecun_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[9791ab6400]" classname="laxcheck.init.lecun_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.lecun_normal" tests="6" failures="0" errors="0" skipped="6">
    <testcase name="rejects[53981d43a3]" classname="laxcheck.init.lecun_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[8a2b03b408]" classname="laxcheck.init.lecun_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[b59afac988]" classname="laxcheck.init.lecun_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[7b21a38d75]" classname="laxcheck.init.lecun_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[eec1425ae9]" classname="laxcheck.init.lecun_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[09d9288380]" classname="laxcheck.init.lecun_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.he_uniform" tests="6" failures="0" errors="0" skipped="6">
    <testcase name="rejects[fee602b0ef]" classname="laxcheck.init.he_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[4e560e3c26]" classname="laxcheck.init.he_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[fe222433ff]" classname="laxcheck.init.he_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[321d6c812b]" classname="laxcheck.init.he_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[5423d82a77]" classname="laxcheck.init.he_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[242a891ff4]" classname="laxcheck.init.he_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.he_normal" tests="6" failures="0" errors="0" skipped="6">
    <testcase name="rejects[91bd78a4b4]" classname="laxcheck.init.he_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[98d7dc3f06]" classname="laxcheck.init.he_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[2dff36cd28]" classname="laxcheck.init.he_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[555e4c3cfa]" classname="laxcheck.init.he_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[24dc1de8ef]" classname="laxcheck.init.he_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[1d4380997c]" classname="laxcheck.init.he_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.kaiming_uniform" tests="6" failures="0" errors="0" skipped="6">
    <testcase name="rejects[cb6d6c6a80]" classname="laxcheck.init.kaiming_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[d0c67344d4]" classname="laxcheck.init.kaiming_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[37d7e43143]" classname="laxcheck.init.kaiming_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[a370b55c25]" classname="laxcheck.init.kaiming_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[4f3b55cf67]" classname="laxcheck.init.kaiming_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[f2430f9300]" classname="laxcheck.init.kaiming_uniform">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.init.kaiming_normal" tests="6" failures="0" errors="0" skipped="6">
    <testcase name="rejects[faafd229c8]" classname="laxcheck.init.kaiming_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[12531c6ea0]" classname="laxcheck.init.kaiming_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[c9cf8571a7]" classname="laxcheck.init.kaiming_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[98c50c2c80]" classname="laxcheck.init.kaiming_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[f338059663]" classname="laxcheck.init.kaiming_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
    <testcase name="rejects[fcf3a592e3]" classname="laxcheck.init.kaiming_normal">
      <skipped message="unsupported: the backend does not say that it rejects invalid calls" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.conv.conv_general_dilated.derived" tests="44" failures="0" errors="0" skipped="44">
    <testcase name="batching[a3542e6643]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC" />
    </testcase>
    <testcase name="gradient[64a685158e]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, padding=asymmetric" />
    </testcase>
    <testcase name="batching[a9069bcaf4]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="gradient[251e5e51fe]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation" />
    </testcase>
    <testcase name="gradient[d324116bbc]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: the derived program is empty, so there is nothing for the backend to run" />
    </testcase>
    <testcase name="batching[f14bd6b0cc]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="gradient[4963b15f90]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: spatial=4, layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="gradient[9f5aa8663f]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="gradient[2f53588f5a]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, padding=asymmetric" />
    </testcase>
    <testcase name="gradient[d322073876]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="gradient[f66e67ceff]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other" />
    </testcase>
    <testcase name="gradient[bd1a1d34e4]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other" />
    </testcase>
    <testcase name="gradient[46cbcb6a59]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="batching[cf16495603]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric" />
    </testcase>
    <testcase name="batching[18cc3c3a1e]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation" />
    </testcase>
    <testcase name="gradient[a002fe7c77]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e3m4, layout=other" />
    </testcase>
    <testcase name="gradient[dd00e76dba]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation" />
    </testcase>
    <testcase name="batching[da88cb4e4a]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC" />
    </testcase>
    <testcase name="batching[d06f1cf685]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="batching[ac547248d2]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=NHWC, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="gradient[9ffe26a1fc]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e3m4, layout=other, lhs_dilation" />
    </testcase>
    <testcase name="batching[a6839fd0fb]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: the derived program is empty, so there is nothing for the backend to run" />
    </testcase>
    <testcase name="gradient[8a444b8331]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation" />
    </testcase>
    <testcase name="gradient[2cd8923714]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="gradient[b6b73af987]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other" />
    </testcase>
    <testcase name="gradient[ebfb56269f]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other" />
    </testcase>
    <testcase name="gradient[8452cc00f2]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, padding=asymmetric" />
    </testcase>
    <testcase name="gradient[9b1192e436]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation" />
    </testcase>
    <testcase name="batching[3388d67028]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: spatial=4, layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="gradient[d28340d0fd]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, groups=batch" />
    </testcase>
    <testcase name="gradient[12e15706ed]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, groups=batch, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="gradient[8742906ec8]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, negative_padding" />
    </testcase>
    <testcase name="gradient[d9195fe3e5]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, groups=batch, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="gradient[e28970f3dd]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: spatial=4, layout=other, lhs_dilation" />
    </testcase>
    <testcase name="gradient[3832f4502f]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="gradient[1c4e73acc3]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="gradient[8f2d8e6f1a]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: the derived program is empty, so there is nothing for the backend to run" />
    </testcase>
    <testcase name="batching[5719dae136]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: result=wider" />
    </testcase>
    <testcase name="gradient[7b2834cf1d]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: the derived program is empty, so there is nothing for the backend to run" />
    </testcase>
    <testcase name="batching[0ba234e733]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=other, groups=batch, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="gradient[7c81eab252]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: result=wider, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="gradient[592e3dc46f]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="gradient[c701b91102]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: result=wider, layout=NHWC, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="gradient[9f2ea2a8b5]" classname="laxcheck.conv.conv_general_dilated.derived">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.topk.top_k.derived" tests="1" failures="0" errors="0" skipped="1">
    <testcase name="gradient[711fff8932]" classname="laxcheck.topk.top_k.derived">
      <skipped message="unsupported: outside the declared subset: dtype=float8_e5m2" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.topk.approx_min_k.derived" tests="6" failures="0" errors="0" skipped="6">
    <testcase name="batching[085f695ca9]" classname="laxcheck.topk.approx_min_k.derived">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="batching[87c69cf491]" classname="laxcheck.topk.approx_min_k.derived">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="gradient[62fe8045ce]" classname="laxcheck.topk.approx_min_k.derived">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="gradient[31ddbe2f6c]" classname="laxcheck.topk.approx_min_k.derived">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="batching[2d345b9ded]" classname="laxcheck.topk.approx_min_k.derived">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
    <testcase name="gradient[641a20309f]" classname="laxcheck.topk.approx_min_k.derived">
      <skipped message="unsupported: the backend has no approx_min_k" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.topk.approx_max_k.derived" tests="6" failures="0" errors="0" skipped="6">
    <testcase name="gradient[1843e5558b]" classname="laxcheck.topk.approx_max_k.derived">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="batching[4471073b65]" classname="laxcheck.topk.approx_max_k.derived">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="gradient[05d6333f0d]" classname="laxcheck.topk.approx_max_k.derived">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="gradient[6f3fe09bbe]" classname="laxcheck.topk.approx_max_k.derived">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="batching[7b6ac558ab]" classname="laxcheck.topk.approx_max_k.derived">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
    <testcase name="gradient[cc09ae3e51]" classname="laxcheck.topk.approx_max_k.derived">
      <skipped message="unsupported: the backend has no approx_max_k" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.conv.conv_general_dilated.supplement" tests="89" failures="0" errors="0" skipped="21">
    <testcase name="shape[df277f3c9a]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[df277f3c9a]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[df277f3c9a]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="shape[958946c6dc]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[958946c6dc]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[958946c6dc]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="gradient[e53fac56cd]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="shape[eca013b8c6]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[eca013b8c6]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[eca013b8c6]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="context[9b0ab2306c]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[afed101b7b]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[afed101b7b]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[afed101b7b]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="gradient[40bee760f0]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="context[5bf9d59ded]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[f0d13d0719]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[f0d13d0719]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[f0d13d0719]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="gradient[73ffdfd549]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="shape[432c570024]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[432c570024]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[432c570024]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="shape[2fef8c28e0]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[2fef8c28e0]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[2fef8c28e0]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="shape[40d462e695]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[40d462e695]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[40d462e695]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="gradient[dfdb316ddf]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="context[97418e677e]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[3856bbfa03]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[3856bbfa03]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[3856bbfa03]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="shape[270e0c1e28]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[270e0c1e28]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[270e0c1e28]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="shape[dfd34ae0d8]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[dfd34ae0d8]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[dfd34ae0d8]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="gradient[fcba9d6339]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="shape[415783a740]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[415783a740]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[415783a740]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="context[23dfcf1b14]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[0e93f3456a]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[0e93f3456a]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[0e93f3456a]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="gradient[f89aabccea]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="context[d20931a4a3]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="gradient[fdab895e11]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="shape[38fc50275e]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: &quot;slow_conv_dilated&lt;&gt;&quot; not implemented for 'Char'" />
    </testcase>
    <testcase name="dtype[38fc50275e]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: &quot;slow_conv_dilated&lt;&gt;&quot; not implemented for 'Char'" />
    </testcase>
    <testcase name="value[38fc50275e]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: &quot;slow_conv_dilated&lt;&gt;&quot; not implemented for 'Char'" />
    </testcase>
    <testcase name="context[95abe6c669]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="batching[d377876cc2]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="shape[6df42edba7]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[6df42edba7]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[6df42edba7]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="context[5cdaf70507]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[bf3e0d7ffd]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[15048175d4]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[01bca014d1]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[90dbc395c6]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[90dbc395c6]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[90dbc395c6]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="gradient[214eacbe44]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="batching[3c10455928]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="gradient[fbbb362007]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="gradient[293054842e]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="batching[1bbd358824]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="batching[50fe32e0f6]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="context[ac141aad3e]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[a0655ccffc]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="dtype[a0655ccffc]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="value[a0655ccffc]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="gradient[c8bfa1afae]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="batching[04b225750e]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="context[4c7e668a76]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="gradient[f28de035fd]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="gradient[609f57b94b]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="context[443f287fc1]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="context[270c75ec55]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[83b432ea76]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: &quot;slow_conv_dilated&lt;&gt;&quot; not implemented for 'Byte'" />
    </testcase>
    <testcase name="dtype[83b432ea76]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: &quot;slow_conv_dilated&lt;&gt;&quot; not implemented for 'Byte'" />
    </testcase>
    <testcase name="value[83b432ea76]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: &quot;slow_conv_dilated&lt;&gt;&quot; not implemented for 'Byte'" />
    </testcase>
    <testcase name="gradient[85f0b07d8c]" classname="laxcheck.conv.conv_general_dilated.supplement" />
    <testcase name="context[ebdb1a0f3d]" classname="laxcheck.conv.conv_general_dilated.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="gradient[cc93f808f2]" classname="laxcheck.conv.conv_general_dilated.supplement" />
  </testsuite>
  <testsuite name="laxcheck.conv.conv_transpose.supplement" tests="8" failures="0" errors="0" skipped="8">
    <testcase name="shape[e5e940b66a]" classname="laxcheck.conv.conv_transpose.supplement">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="dtype[e5e940b66a]" classname="laxcheck.conv.conv_transpose.supplement">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="value[e5e940b66a]" classname="laxcheck.conv.conv_transpose.supplement">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric, negative_padding" />
    </testcase>
    <testcase name="gradient[e8957921b5]" classname="laxcheck.conv.conv_transpose.supplement">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="batching[b3c0338d8e]" classname="laxcheck.conv.conv_transpose.supplement">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="shape[29fbefde74]" classname="laxcheck.conv.conv_transpose.supplement">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="dtype[29fbefde74]" classname="laxcheck.conv.conv_transpose.supplement">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
    <testcase name="value[29fbefde74]" classname="laxcheck.conv.conv_transpose.supplement">
      <skipped message="unsupported: outside the declared subset: layout=other, lhs_dilation, padding=asymmetric" />
    </testcase>
  </testsuite>
  <testsuite name="laxcheck.topk.top_k.supplement" tests="49" failures="0" errors="0" skipped="4">
    <testcase name="shape[ca48e55b3f]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="dtype[ca48e55b3f]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="value[ca48e55b3f]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="shape[4b36467e8a]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="dtype[4b36467e8a]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="value[4b36467e8a]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="shape[a436ba3232]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="dtype[a436ba3232]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="value[a436ba3232]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="shape[f08966de12]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="dtype[f08966de12]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="value[f08966de12]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="shape[698da52ad5]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="dtype[698da52ad5]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="value[698da52ad5]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="shape[480ccf6997]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="dtype[480ccf6997]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="value[480ccf6997]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="gradient[2107cf99a7]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="shape[b2f8ab92e8]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="dtype[b2f8ab92e8]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="value[b2f8ab92e8]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="shape[1b789ee5df]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="dtype[1b789ee5df]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="value[1b789ee5df]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="context[0d776fce92]" classname="laxcheck.topk.top_k.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="shape[7966c25793]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="dtype[7966c25793]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="value[7966c25793]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="shape[e341fb55ef]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="dtype[e341fb55ef]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="value[e341fb55ef]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="gradient[ff0201324f]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="batching[5c85397cf1]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="context[114f64ffd3]" classname="laxcheck.topk.top_k.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="batching[cd538ede7c]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="gradient[ce9ece12b4]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="batching[3e1403e9f1]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="gradient[eb6d370974]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="batching[418c6bc35f]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="shape[004139b666]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="dtype[004139b666]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="value[004139b666]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="gradient[f2139575e6]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="context[e46ae9d1da]" classname="laxcheck.topk.top_k.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="gradient[f2605c4cb4]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="gradient[b5b083d743]" classname="laxcheck.topk.top_k.supplement" />
    <testcase name="context[035aa6a9dd]" classname="laxcheck.topk.top_k.supplement">
      <skipped message="unsupported: the backend runs single calls, not whole programs" />
    </testcase>
    <testcase name="gradient[9de36ce73e]" classname="laxcheck.topk.top_k.supplement" />
  </testsuite>
  <testsuite name="laxcheck.init.variance_scaling.supplement" tests="3" failures="0" errors="0" skipped="0">
    <testcase name="shape[cf4fe4e190]" classname="laxcheck.init.variance_scaling.supplement" />
    <testcase name="dtype[cf4fe4e190]" classname="laxcheck.init.variance_scaling.supplement" />
    <testcase name="law[cf4fe4e190]" classname="laxcheck.init.variance_scaling.supplement" />
  </testsuite>
  <testsuite name="laxcheck.array.array.supplement" tests="32" failures="0" errors="0" skipped="2">
    <testcase name="law[02bd1a49aa]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[8c9978bab3]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[3b8d188883]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[865ba50d45]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[d1ddccfdb5]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[634788d306]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[88b7e42158]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[73181ac2b0]" classname="laxcheck.array.array.supplement">
      <skipped message="unsupported: the adapter has no array_from_scalar" />
    </testcase>
    <testcase name="law[72aa319a41]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[1c0126837b]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[dc844740d1]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[ebf64cdb1a]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[2ef7289e46]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[265a4ab8b2]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[0200df1bb4]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[de35654ca9]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[15aacfd0c4]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[f69b251449]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[84a2ca70c5]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[8fe235ba63]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[a2e4b0db04]" classname="laxcheck.array.array.supplement">
      <skipped message="unsupported: the adapter has no array_from_scalar" />
    </testcase>
    <testcase name="law[e3a1bf2814]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[f2f0da6c89]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[339a52fd43]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[bdd329837f]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[0616737c32]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[4a85c858a7]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[08ea3e2f2a]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[56f2ccbcf9]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[25213db2ff]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[64c5610a53]" classname="laxcheck.array.array.supplement" />
    <testcase name="law[4acb56b6d7]" classname="laxcheck.array.array.supplement" />
  </testsuite>
</testsuites>
