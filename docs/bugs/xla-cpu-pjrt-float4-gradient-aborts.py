"""The gradients of a float4 convolution abort the process. It needs the xla-cpu-pjrt package."""

import os
import sysconfig

import jax
import ml_dtypes
import numpy as np

library = f"{sysconfig.get_path('platlib')}/xla_plugins/xla_cpu_pjrt/xla_cpu_pjrt.so"
os.environ["PJRT_NAMES_AND_LIBRARY_PATHS"] = f"xla_cpu_pjrt:{library}"
jax.config.update("jax_default_device", jax.devices("xla_cpu_pjrt")[0])


@jax.jit
def gradients(x, w):
    return jax.vjp(lambda x, w: jax.lax.conv(x, w, (1,), "VALID"), x, w)[1](x)


x, w = np.ones((1, 2, 1), ml_dtypes.float4_e2m1fn), np.ones((2, 2, 1), ml_dtypes.float4_e2m1fn)
print([np.asarray(gradient) for gradient in gradients(x, w)])
