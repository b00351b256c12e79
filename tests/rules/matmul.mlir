// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #rows>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #rows>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2025-01: dtype
// expect 2026-08: dtype
func.func @f(%a: tensor<64x64xui32, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<64x64xui32, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<2x64x64xbf16, #tile>, %b: tensor<2x64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<2x64x64xbf16, #tile>, tensor<2x64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile>
  return %0 : tensor<2x64x64xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<2x64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b)
      : (tensor<64x64xbf16, #tile>, tensor<2x64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile>
  return %0 : tensor<2x64x64xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<2x64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>, %c: tensor<64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c)
      : (tensor<2x64x64xbf16, #tile>, tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile>
  return %0 : tensor<2x64x64xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<2x64x64xbf16, #tile>, %b: tensor<2x64x64xbf16, #tile>, %c: tensor<64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c)
      : (tensor<2x64x64xbf16, #tile>, tensor<2x64x64xbf16, #tile>, tensor<64xbf16, #tile>) -> tensor<2x64x64xbf16, #tile>
  return %0 : tensor<2x64x64xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>, %c: tensor<1x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, per_core_m = 1, per_core_n = 2>}>
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>, tensor<1x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2025-01: layout
// expect 2026-08: layout
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>, %c: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.linear"(%a, %b, %c) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, per_core_m = 1, per_core_n = 2>}>
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2025-05: layout
// expect 2026-08: layout
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<in0_block_w = 3, out_subblock_h = 1, out_subblock_w = 1, per_core_m = 1, per_core_n = 2>}>
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2025-05: layout
// expect 2026-08: layout
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<in0_block_w = 1, out_subblock_h = 2, out_subblock_w = 1, per_core_m = 1, per_core_n = 2>}>
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<in0_block_w = 1, out_subblock_h = 4, out_subblock_w = 2, per_core_m = 4, per_core_n = 2>}>
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2025-05: layout
// expect 2026-08: layout
func.func @f(%a: tensor<64x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_program_config<in0_block_w = 1, out_subblock_h = 4, out_subblock_w = 2, per_core_m = 4, per_core_n = 2>, compute_config = #ttnn.device_compute_kernel_config<fp32_dest_acc_en = true>}>
      : (tensor<64x64xbf16, #tile>, tensor<64x64xbf16, #tile>) -> tensor<64x64xbf16, #tile>
  return %0 : tensor<64x64xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2026-08: ok
func.func @f(%a: tensor<2048x32xbf16, #height>, %b: tensor<32x32xbf16, #tile>) -> tensor<2048x32xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, per_core_m = 1, per_core_n = 2, mcast_in0 = false>}>
      : (tensor<2048x32xbf16, #height>, tensor<32x32xbf16, #tile>) -> tensor<2048x32xbf16, #tile>
  return %0 : tensor<2048x32xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2025-05: shard
// expect 2026-08: shard
func.func @f(%a: tensor<2048x32xbf16, #height>, %b: tensor<32x32xbf16, #tile>) -> tensor<2048x32xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_1d_program_config<in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, per_core_m = 1, per_core_n = 2, mcast_in0 = true>}>
      : (tensor<2048x32xbf16, #height>, tensor<32x32xbf16, #tile>) -> tensor<2048x32xbf16, #tile>
  return %0 : tensor<2048x32xbf16, #tile>
}
// -----
// expect 2025-01: ok
// expect 2025-05: shard
// expect 2026-08: shard
func.func @f(%a: tensor<2048x32xbf16, #height>, %b: tensor<32x32xbf16, #tile>) -> tensor<2048x32xbf16, #tile> {
  %0 = "ttnn.matmul"(%a, %b) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_program_config<in0_block_w = 1, out_subblock_h = 1, out_subblock_w = 1, per_core_m = 2, per_core_n = 2, transpose_mcast = false>}>
      : (tensor<2048x32xbf16, #height>, tensor<32x32xbf16, #tile>) -> tensor<2048x32xbf16, #tile>
  return %0 : tensor<2048x32xbf16, #tile>
}
