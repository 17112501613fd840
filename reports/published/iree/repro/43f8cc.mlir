module @jit_op attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<256xui64>) -> (tensor<8xui64> {jax.result_info = "result[0]"}, tensor<8xi32> {jax.result_info = "result[1]"}) {
    %values, %indices = chlo.top_k(%arg0, k = 8) : tensor<256xui64> -> (tensor<8xui64>, tensor<8xi32>)
    return %values, %indices : tensor<8xui64>, tensor<8xi32>
  }
}
