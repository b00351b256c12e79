// expect 2026-08: ok
// unlike the mock chip: moe_gpt has no plan, so its need of sharded indices and of 12 DRAM banks goes unchecked
func.func @main(%a: tensor<8x64xbf16, #rows>, %b: tensor<8x2xui16, #rows>, %c: tensor<8x2xbf16, #rows>, %d: tensor<1x2xui16, #rows>, %e: tensor<12x1x2x1x96x128xbf16, #tile_bf4>, %f: tensor<12x1x2x1x96x128xbf16, #tile_bf4>) {
  %0, %1, %2, %3, %4 = "ttnn.moe_gpt"(%a, %b, %c, %d, %e, %f) <{hidden_size = 64}>
      : (tensor<8x64xbf16, #rows>, tensor<8x2xui16, #rows>, tensor<8x2xbf16, #rows>, tensor<1x2xui16, #rows>, tensor<12x1x2x1x96x128xbf16, #tile_bf4>, tensor<12x1x2x1x96x128xbf16, #tile_bf4>) -> (tensor<1x4xui32, #rows>, tensor<1x72xui32, #rows>, tensor<2x36xui32, #rows>, tensor<1x2x32x64xbf16, #tile>, tensor<1x2x32x64xbf16, #rows>)
  return
}

// -----
// expect 2026-08: ok
// unlike the mock chip: moe_gpt has no plan, so its need of sharded indices and of 12 DRAM banks goes unchecked
func.func @main(%a: tensor<8x64xbf16, #tile>, %b: tensor<8x2xui16, #rows>, %c: tensor<8x2xbf16, #rows>, %d: tensor<1x2xui16, #rows>, %e: tensor<12x1x2x1x96x128xbf16, #tile_bf4>, %f: tensor<12x1x2x1x96x128xbf16, #tile_bf4>) {
  %0, %1, %2, %3, %4 = "ttnn.moe_gpt"(%a, %b, %c, %d, %e, %f) <{hidden_size = 64}>
      : (tensor<8x64xbf16, #tile>, tensor<8x2xui16, #rows>, tensor<8x2xbf16, #rows>, tensor<1x2xui16, #rows>, tensor<12x1x2x1x96x128xbf16, #tile_bf4>, tensor<12x1x2x1x96x128xbf16, #tile_bf4>) -> (tensor<1x4xui32, #rows>, tensor<1x72xui32, #rows>, tensor<2x36xui32, #rows>, tensor<1x2x32x64xbf16, #tile>, tensor<1x2x32x64xbf16, #rows>)
  return
}

// -----
// expect 2026-08: ok
// unlike the mock chip: moe_gpt has no plan, so its need of sharded indices and of 12 DRAM banks goes unchecked
func.func @main(%a: tensor<8x64xbf16, #rows>, %b: tensor<8x2xui16, #rows>, %c: tensor<8x2xbf16, #rows>, %d: tensor<1x2xsi32, #rows>, %e: tensor<12x1x2x1x96x128xbf16, #tile_bf4>, %f: tensor<12x1x2x1x96x128xbf16, #tile_bf4>) {
  %0, %1, %2, %3, %4 = "ttnn.moe_gpt"(%a, %b, %c, %d, %e, %f) <{hidden_size = 64}>
      : (tensor<8x64xbf16, #rows>, tensor<8x2xui16, #rows>, tensor<8x2xbf16, #rows>, tensor<1x2xsi32, #rows>, tensor<12x1x2x1x96x128xbf16, #tile_bf4>, tensor<12x1x2x1x96x128xbf16, #tile_bf4>) -> (tensor<1x4xui32, #rows>, tensor<1x72xui32, #rows>, tensor<2x36xui32, #rows>, tensor<1x2x32x64xbf16, #tile>, tensor<1x2x32x64xbf16, #rows>)
  return
}

// -----
// expect 2026-08: ok
// unlike the mock chip: moe_gpt has no plan, so its need of sharded indices and of 12 DRAM banks goes unchecked
func.func @main(%a: tensor<8x64xbf16, #rows>, %b: tensor<8x2xui16, #rows>, %c: tensor<8x2xbf16, #rows>, %d: tensor<1x2xui16, #rows>, %e: tensor<12x1x2x1x96x128xbf16, #tile>, %f: tensor<12x1x2x1x96x128xbf16, #tile_bf4>) {
  %0, %1, %2, %3, %4 = "ttnn.moe_gpt"(%a, %b, %c, %d, %e, %f) <{hidden_size = 64}>
      : (tensor<8x64xbf16, #rows>, tensor<8x2xui16, #rows>, tensor<8x2xbf16, #rows>, tensor<1x2xui16, #rows>, tensor<12x1x2x1x96x128xbf16, #tile>, tensor<12x1x2x1x96x128xbf16, #tile_bf4>) -> (tensor<1x4xui32, #rows>, tensor<1x72xui32, #rows>, tensor<2x36xui32, #rows>, tensor<1x2x32x64xbf16, #tile>, tensor<1x2x32x64xbf16, #rows>)
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<8x64xbf16, #rows>, %b: tensor<8x2xui16, #rows>, %c: tensor<8x2xbf16, #rows>, %d: tensor<1x2xui16, #rows>, %e: tensor<12x1x2x2x224x128xbf16, #tile_bf4>, %f: tensor<12x1x2x1x224x128xbf16, #tile_bf4>) {
  %0 = "ttnn.moe_compute"(%a, %b, %c, %d, %e, %f) <{layer_id = 0, output_height_shard_dim = 4, intermediate_size = 64, cluster_axis = 0, has_bias = false, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 0, 0, 0>}>
      : (tensor<8x64xbf16, #rows>, tensor<8x2xui16, #rows>, tensor<8x2xbf16, #rows>, tensor<1x2xui16, #rows>, tensor<12x1x2x2x224x128xbf16, #tile_bf4>, tensor<12x1x2x1x224x128xbf16, #tile_bf4>) -> (tensor<2x8x64xbf16, #rows>)
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<8x64xbf16, #tile>, %b: tensor<8x2xui16, #rows>, %c: tensor<8x2xbf16, #rows>, %d: tensor<1x2xui16, #rows>, %e: tensor<12x1x2x2x224x128xbf16, #tile_bf4>, %f: tensor<12x1x2x1x224x128xbf16, #tile_bf4>) {
  %0 = "ttnn.moe_compute"(%a, %b, %c, %d, %e, %f) <{layer_id = 0, output_height_shard_dim = 4, intermediate_size = 64, cluster_axis = 0, has_bias = false, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 0, 0, 0>}>
      : (tensor<8x64xbf16, #tile>, tensor<8x2xui16, #rows>, tensor<8x2xbf16, #rows>, tensor<1x2xui16, #rows>, tensor<12x1x2x2x224x128xbf16, #tile_bf4>, tensor<12x1x2x1x224x128xbf16, #tile_bf4>) -> (tensor<2x8x64xbf16, #rows>)
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<8x64xbf16, #rows>, %b: tensor<8x2xui16, #rows>, %c: tensor<8x2xbf16, #rows>, %d: tensor<1x2xsi32, #rows>, %e: tensor<12x1x2x2x224x128xbf16, #tile_bf4>, %f: tensor<12x1x2x1x224x128xbf16, #tile_bf4>) {
  %0 = "ttnn.moe_compute"(%a, %b, %c, %d, %e, %f) <{layer_id = 0, output_height_shard_dim = 4, intermediate_size = 64, cluster_axis = 0, has_bias = false, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 0, 0, 0>}>
      : (tensor<8x64xbf16, #rows>, tensor<8x2xui16, #rows>, tensor<8x2xbf16, #rows>, tensor<1x2xsi32, #rows>, tensor<12x1x2x2x224x128xbf16, #tile_bf4>, tensor<12x1x2x1x224x128xbf16, #tile_bf4>) -> (tensor<2x8x64xbf16, #rows>)
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<1x2x64x64xbf16, #tile>) {
  %0 = "ttnn.prepare_moe_compute_w2_weights"(%a) <{hidden_size = 64, intermediate_size = 64}>
      : (tensor<1x2x64x64xbf16, #tile>) -> (tensor<12x1x2x1x224x128xbf16, #tile_bf4>)
  return
}

// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<1x2x64x64xbf16, #tile>) {
  %0 = "ttnn.prepare_moe_compute_w2_weights"(%a) <{hidden_size = 64, intermediate_size = 64}>
      : (tensor<1x2x64x64xbf16, #tile>) -> (tensor<12x1x2x1x224x128xbf16, #tile>)
  return
}
