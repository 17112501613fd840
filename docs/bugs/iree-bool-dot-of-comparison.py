"""A product of booleans does not compile if a comparison gives one of its operands."""

import iree.compiler
import jax
import numpy as np

product = jax.jit(lambda mask, x: jax.lax.dot_general(mask, x == 1, (((0,), (1,)), ((), ()))))
program = product.lower(np.ones(3, bool), np.ones((5, 3, 3), np.float32)).as_text()
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(program, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
