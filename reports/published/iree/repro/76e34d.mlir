module @jit_op attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x192xf8E5M2FNUZ>) -> (tensor<2x33xf8E5M2FNUZ> {jax.result_info = "result[0]"}, tensor<2x33xi32> {jax.result_info = "result[1]"}) {
    %values, %indices = chlo.top_k(%arg0, k = 33) : tensor<2x192xf8E5M2FNUZ> -> (tensor<2x33xf8E5M2FNUZ>, tensor<2x33xi32>)
    return %values, %indices : tensor<2x33xf8E5M2FNUZ>, tensor<2x33xi32>
  }
}
