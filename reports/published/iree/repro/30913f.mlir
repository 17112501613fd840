module @jit_program attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<16x4xf32>, %arg1: tensor<16x0xf32>) -> (tensor<16x4xf32> {jax.result_info = "result[0]"}, tensor<16x0xi32> {jax.result_info = "result[1]"}) {
    %values, %indices = chlo.top_k(%arg0, k = 0) : tensor<16x4xf32> -> (tensor<16x0xf32>, tensor<16x0xi32>)
    %0 = stablehlo.reshape %indices : (tensor<16x0xi32>) -> tensor<16x0x1xi32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x4xf32>
    %2 = "stablehlo.scatter"(%1, %0, %arg1) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %3 = stablehlo.add %arg2, %arg3 : tensor<f32>
      stablehlo.return %3 : tensor<f32>
    }) : (tensor<16x4xf32>, tensor<16x0x1xi32>, tensor<16x0xf32>) -> tensor<16x4xf32>
    return %2, %indices : tensor<16x4xf32>, tensor<16x0xi32>
  }
}
