module @jit_op attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<8x33x2xf8E5M2>, %arg1: tensor<1x2x3xf8E5M2>) -> (tensor<8x33x3xf8E4M3FN> {jax.result_info = "result"}) {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[0, 0]], lhs_dilate = [1], rhs_dilate = [1], reverse = [false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<8x33x2xf8E5M2>, tensor<1x2x3xf8E5M2>) -> tensor<8x33x3xf8E4M3FN>
    return %0 : tensor<8x33x3xf8E4M3FN>
  }
}
