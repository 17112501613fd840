module @jit_op attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<1x1x2x4096x1xui8>) -> (tensor<1x1x2x7x1xui8> {jax.result_info = "result[0]"}, tensor<1x1x2x7x1xi32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.transpose %arg0, dims = [0, 1, 2, 4, 3] : (tensor<1x1x2x4096x1xui8>) -> tensor<1x1x2x1x4096xui8>
    %values, %indices = chlo.top_k(%0, k = 7) : tensor<1x1x2x1x4096xui8> -> (tensor<1x1x2x1x7xui8>, tensor<1x1x2x1x7xi32>)
    %1 = stablehlo.transpose %values, dims = [0, 1, 2, 4, 3] : (tensor<1x1x2x1x7xui8>) -> tensor<1x1x2x7x1xui8>
    %2 = stablehlo.transpose %indices, dims = [0, 1, 2, 4, 3] : (tensor<1x1x2x1x7xi32>) -> tensor<1x1x2x7x1xi32>
    return %1, %2 : tensor<1x1x2x7x1xui8>, tensor<1x1x2x7x1xi32>
  }
}
