module @jit_op attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<17x2x16x3xui8>, %arg1: tensor<1x5x1x3xui8>) -> (tensor<17x9x38x3xi32> {jax.result_info = "result"}) {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 1], [-6, 2]], lhs_dilate = [4, 3], rhs_dilate = [2, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 3 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<17x2x16x3xui8>, tensor<1x5x1x3xui8>) -> tensor<17x9x38x3xi32>
    return %0 : tensor<17x9x38x3xi32>
  }
}
