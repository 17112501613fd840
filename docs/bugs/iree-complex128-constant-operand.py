"""A complex128 constant that is too large to be inlined in the kernel that reads it crashes the compiler."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<32xcomplex<f64>>) -> tensor<32xcomplex<f64>> {
  %c = stablehlo.constant dense<[VALUES]> : tensor<32xcomplex<f64>>
  %y = stablehlo.add %x, %c : tensor<32xcomplex<f64>>
  return %y : tensor<32xcomplex<f64>>
}
""".replace("VALUES", ", ".join(f"({n * n % 7}.0, 1.0)" for n in range(32)))
flags = ["--iree-llvmcpu-target-cpu=host", "--iree-input-demote-f64-to-f32=false"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
