"""An update of each row at its own start does not compile."""

import iree.compiler
import jax
import numpy as np

x, update, start = np.ones((2, 3), np.float32), np.ones((2, 2), np.float32), np.zeros((2, 1), np.int32)
program = jax.jit(jax.vmap(jax.lax.dynamic_update_slice)).lower(x, update, start).as_text()
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(program, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
