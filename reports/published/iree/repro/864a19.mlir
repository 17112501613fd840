module @jit_op attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<1x1x2x3x32xf32>, %arg1: tensor<3x3x5x16x2xf32>) -> (tensor<1x1x2x3x2xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, 1, 2, f]x[0, 1, 2, i, o]->[b, 0, 1, 2, f], window = {stride = [1, 1, 1], pad = [[1, 1], [1, 1], [6, 6]], lhs_dilate = [1, 1, 1], rhs_dilate = [1, 1, 3], reverse = [false, false, false]} {batch_group_count = 1 : i64, feature_group_count = 2 : i64, precision_config = [#stablehlo<precision HIGHEST>, #stablehlo<precision HIGHEST>]} : (tensor<1x1x2x3x32xf32>, tensor<3x3x5x16x2xf32>) -> tensor<1x1x2x3x2xf32>
    return %0 : tensor<1x1x2x3x2xf32>
  }
}
