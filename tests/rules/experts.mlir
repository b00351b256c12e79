// expect 2026-08: ok
func.func @main(%a: tensor<32x64xbf16, #tile>, %b: tensor<64x128xbf16, #tile>, %c: tensor<32x128xbf16, #tile>) {
  %0, %1 = "ttnn.topk_router_gpt"(%a, %b, %c) <{k = 4, num_experts = 128}>
      : (tensor<32x64xbf16, #tile>, tensor<64x128xbf16, #tile>, tensor<32x128xbf16, #tile>) -> (tensor<32x8xui16, #rows>, tensor<32x8xbf16, #rows>)
  return
}

// -----
// expect 2026-08: dtype
func.func @main(%a: tensor<32x64xbf16, #tile>, %b: tensor<64x128xf32, #tile>, %c: tensor<32x128xbf16, #tile>) {
  %0, %1 = "ttnn.topk_router_gpt"(%a, %b, %c) <{k = 4, num_experts = 128}>
      : (tensor<32x64xbf16, #tile>, tensor<64x128xf32, #tile>, tensor<32x128xbf16, #tile>) -> (tensor<32x8xui16, #rows>, tensor<32x8xbf16, #rows>)
  return
}

// -----
// expect 2026-08: layout
func.func @main(%a: tensor<32x64xbf16, #tile>, %b: tensor<64x64xbf16, #tile>, %c: tensor<32x64xbf16, #tile>) {
  %0, %1 = "ttnn.topk_router_gpt"(%a, %b, %c) <{k = 4, num_experts = 64}>
      : (tensor<32x64xbf16, #tile>, tensor<64x64xbf16, #tile>, tensor<32x64xbf16, #tile>) -> (tensor<32x8xui16, #rows>, tensor<32x8xbf16, #rows>)
  return
}

// -----
// expect 2026-08: ok
func.func @main(%a: tensor<32x64xbf16, #tile>, %b: tensor<64x128xbf16, #tile>, %c: tensor<32x128xbf16, #tile>) {
  %0, %1 = "ttnn.topk_router_gpt"(%a, %b, %c) <{k = 4, num_experts = 128}>
      : (tensor<32x64xbf16, #tile>, tensor<64x128xbf16, #tile>, tensor<32x128xbf16, #tile>) -> (tensor<32x4xui16, #rows>, tensor<32x4xbf16, #rows>)
  return
}

// -----
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<4x1x1x64xbf16, #rows>, %b: tensor<4x1x1x2xui16, #rows>, %c: tensor<1x1x6x2xui16, #rows>) {
  %0, %1 = "ttnn.all_to_all_dispatch"(%a, %b, %c) <{cluster_axis = 1, num_devices = 2}>
      : (tensor<4x1x1x64xbf16, #rows>, tensor<4x1x1x2xui16, #rows>, tensor<1x1x6x2xui16, #rows>) -> (tensor<1x8x1x64xbf16, #rows>, tensor<1x8x1x2xui16, #rows>)
  return
}
}

// -----
// expect 2026-08: layout
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<4x1x1x64xbf16, #tile>, %b: tensor<4x1x1x2xui16, #rows>, %c: tensor<1x1x6x2xui16, #rows>) {
  %0, %1 = "ttnn.all_to_all_dispatch"(%a, %b, %c) <{cluster_axis = 1, num_devices = 2}>
      : (tensor<4x1x1x64xbf16, #tile>, tensor<4x1x1x2xui16, #rows>, tensor<1x1x6x2xui16, #rows>) -> (tensor<1x8x1x64xbf16, #rows>, tensor<1x8x1x2xui16, #rows>)
  return
}
}

// -----
// expect 2026-08: dtype
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<4x1x1x64xbf16, #rows>, %b: tensor<4x1x1x2xsi32, #rows>, %c: tensor<1x1x6x2xui16, #rows>) {
  %0, %1 = "ttnn.all_to_all_dispatch"(%a, %b, %c) <{cluster_axis = 1, num_devices = 2}>
      : (tensor<4x1x1x64xbf16, #rows>, tensor<4x1x1x2xsi32, #rows>, tensor<1x1x6x2xui16, #rows>) -> (tensor<1x8x1x64xbf16, #rows>, tensor<1x8x1x2xui16, #rows>)
  return
}
}

// -----
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<4x1x1x64xbf16, #rows>, %b: tensor<4x1x1x2xui16, #rows>, %c: tensor<1x1x6x2xsi32, #rows>) {
  %0, %1 = "ttnn.all_to_all_dispatch"(%a, %b, %c) <{cluster_axis = 1, num_devices = 2}>
      : (tensor<4x1x1x64xbf16, #rows>, tensor<4x1x1x2xui16, #rows>, tensor<1x1x6x2xsi32, #rows>) -> (tensor<1x8x1x64xbf16, #rows>, tensor<1x8x1x2xui16, #rows>)
  return
}
}

// -----
// expect 2026-08: shard
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<4x1x1x64xbf16, #rows>, %b: tensor<4x1x1x2xui16, #rows>, %c: tensor<1x1x6x2xui16, #rows>) {
  %0, %1 = "ttnn.all_to_all_dispatch"(%a, %b, %c) <{cluster_axis = 1, num_devices = 2}>
      : (tensor<4x1x1x64xbf16, #rows>, tensor<4x1x1x2xui16, #rows>, tensor<1x1x6x2xui16, #rows>) -> (tensor<1x12x1x64xbf16, #rows>, tensor<1x12x1x2xui16, #rows>)
  return
}
}

// -----
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<1x1x4x64xbf16, #rows>, %b: tensor<1x1x4x2xui16, #rows>, %c: tensor<1x1x4x2xbf16, #rows>, %d: tensor<2x6xui16, #rows>) {
  %0, %1, %2 = "ttnn.all_to_all_dispatch_metadata"(%a, %b, %c, %d) <{cluster_axis = 1, num_devices = 2, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0, 0, 0>}>
      : (tensor<1x1x4x64xbf16, #rows>, tensor<1x1x4x2xui16, #rows>, tensor<1x1x4x2xbf16, #rows>, tensor<2x6xui16, #rows>) -> (tensor<1x8x64xbf16, #rows>, tensor<1x8x2xui16, #rows>, tensor<1x8x2xbf16, #rows>)
  return
}
}

// -----
// expect 2026-08: layout
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<1x1x4x64xbf16, #rows>, %b: tensor<1x1x4x2xui16, #rows>, %c: tensor<1x1x4x2xbf16, #tile>, %d: tensor<2x6xui16, #rows>) {
  %0, %1, %2 = "ttnn.all_to_all_dispatch_metadata"(%a, %b, %c, %d) <{cluster_axis = 1, num_devices = 2, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0, 0, 0>}>
      : (tensor<1x1x4x64xbf16, #rows>, tensor<1x1x4x2xui16, #rows>, tensor<1x1x4x2xbf16, #tile>, tensor<2x6xui16, #rows>) -> (tensor<1x8x64xbf16, #rows>, tensor<1x8x2xui16, #rows>, tensor<1x8x2xbf16, #rows>)
  return
}
}

// -----
// expect 2026-08: dtype
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<1x1x4x64xbf16, #rows>, %b: tensor<1x1x4x2xsi32, #rows>, %c: tensor<1x1x4x2xbf16, #rows>, %d: tensor<2x6xui16, #rows>) {
  %0, %1, %2 = "ttnn.all_to_all_dispatch_metadata"(%a, %b, %c, %d) <{cluster_axis = 1, num_devices = 2, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0, 0, 0>}>
      : (tensor<1x1x4x64xbf16, #rows>, tensor<1x1x4x2xsi32, #rows>, tensor<1x1x4x2xbf16, #rows>, tensor<2x6xui16, #rows>) -> (tensor<1x8x64xbf16, #rows>, tensor<1x8x2xui16, #rows>, tensor<1x8x2xbf16, #rows>)
  return
}
}

// -----
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<1x1x4x64xbf16, #rows>, %b: tensor<1x1x4x2xui16, #rows>, %c: tensor<1x1x4x2xbf16, #rows>, %d: tensor<2x6xsi32, #rows>) {
  %0, %1, %2 = "ttnn.all_to_all_dispatch_metadata"(%a, %b, %c, %d) <{cluster_axis = 1, num_devices = 2, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0, 0, 0>}>
      : (tensor<1x1x4x64xbf16, #rows>, tensor<1x1x4x2xui16, #rows>, tensor<1x1x4x2xbf16, #rows>, tensor<2x6xsi32, #rows>) -> (tensor<1x8x64xbf16, #rows>, tensor<1x8x2xui16, #rows>, tensor<1x8x2xbf16, #rows>)
  return
}
}

// -----
// expect 2026-08: shard
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<1x1x4x64xbf16, #rows>, %b: tensor<1x1x4x2xui16, #rows>, %c: tensor<1x1x4x2xbf16, #rows>, %d: tensor<2x6xui16, #rows>) {
  %0, %1, %2 = "ttnn.all_to_all_dispatch_metadata"(%a, %b, %c, %d) <{cluster_axis = 1, num_devices = 2, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0, 0, 0>}>
      : (tensor<1x1x4x64xbf16, #rows>, tensor<1x1x4x2xui16, #rows>, tensor<1x1x4x2xbf16, #rows>, tensor<2x6xui16, #rows>) -> (tensor<1x12x64xbf16, #rows>, tensor<1x12x2xui16, #rows>, tensor<1x12x2xbf16, #rows>)
  return
}
}

// -----
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<3x8x1x64xbf16, #rows>, %b: tensor<1x8x1x2xui16, #rows>, %c: tensor<1x1x6x2xui16, #rows>) {
  %0 = "ttnn.all_to_all_combine"(%a, %b, %c) <{cluster_axis = 1, num_devices = 2, num_experts_per_tok = 2, output_shard_dim = 1}>
      : (tensor<3x8x1x64xbf16, #rows>, tensor<1x8x1x2xui16, #rows>, tensor<1x1x6x2xui16, #rows>) -> (tensor<2x4x1x64xbf16, #rows>)
  return
}
}

// -----
// expect 2026-08: dtype
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<3x8x1x64xf32, #rows>, %b: tensor<1x8x1x2xui16, #rows>, %c: tensor<1x1x6x2xui16, #rows>) {
  %0 = "ttnn.all_to_all_combine"(%a, %b, %c) <{cluster_axis = 1, num_devices = 2, num_experts_per_tok = 2, output_shard_dim = 1}>
      : (tensor<3x8x1x64xf32, #rows>, tensor<1x8x1x2xui16, #rows>, tensor<1x1x6x2xui16, #rows>) -> (tensor<2x4x1x64xbf16, #rows>)
  return
}
}

// -----
// expect 2026-08: layout
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<3x8x1x64xbf16, #rows>, %b: tensor<1x8x1x2xui16, #rows>, %c: tensor<1x1x6x2xui16, #tile>) {
  %0 = "ttnn.all_to_all_combine"(%a, %b, %c) <{cluster_axis = 1, num_devices = 2, num_experts_per_tok = 2, output_shard_dim = 1}>
      : (tensor<3x8x1x64xbf16, #rows>, tensor<1x8x1x2xui16, #rows>, tensor<1x1x6x2xui16, #tile>) -> (tensor<2x4x1x64xbf16, #rows>)
  return
}
}

// -----
// expect 2026-08: shard
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<6x8x1x64xbf16, #rows>, %b: tensor<1x8x1x2xui16, #rows>, %c: tensor<1x1x6x2xui16, #rows>) {
  %0 = "ttnn.all_to_all_combine"(%a, %b, %c) <{cluster_axis = 1, num_devices = 2, num_experts_per_tok = 2, output_shard_dim = 1}>
      : (tensor<6x8x1x64xbf16, #rows>, tensor<1x8x1x2xui16, #rows>, tensor<1x1x6x2xui16, #rows>) -> (tensor<2x4x1x64xbf16, #rows>)
  return
}
}

// -----
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<1x8x1x6xbf16, #rows>, %b: tensor<1x1x6x2xui16, #rows>, %c: tensor<1x8x1x2xui16, #rows>) {
  %0, %1 = "ttnn.moe_expert_token_remap"(%a, %b, %c) <{reduction_size = 4}>
      : (tensor<1x8x1x6xbf16, #rows>, tensor<1x1x6x2xui16, #rows>, tensor<1x8x1x2xui16, #rows>) -> (tensor<1x8x1x3xbf16, #rows>, tensor<1x1x2x3xui16, #rows>)
  return
}
}

// -----
// expect 2026-08: layout
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<1x8x1x6xbf16, #tile>, %b: tensor<1x1x6x2xui16, #rows>, %c: tensor<1x8x1x2xui16, #rows>) {
  %0, %1 = "ttnn.moe_expert_token_remap"(%a, %b, %c) <{reduction_size = 4}>
      : (tensor<1x8x1x6xbf16, #tile>, tensor<1x1x6x2xui16, #rows>, tensor<1x8x1x2xui16, #rows>) -> (tensor<1x8x1x3xbf16, #rows>, tensor<1x1x2x3xui16, #rows>)
  return
}
}

// -----
// expect 2026-08: dtype
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<1x8x1x6xbf16, #rows>, %b: tensor<1x1x6x2xui16, #rows>, %c: tensor<1x8x1x2xsi32, #rows>) {
  %0, %1 = "ttnn.moe_expert_token_remap"(%a, %b, %c) <{reduction_size = 4}>
      : (tensor<1x8x1x6xbf16, #rows>, tensor<1x1x6x2xui16, #rows>, tensor<1x8x1x2xsi32, #rows>) -> (tensor<1x8x1x3xbf16, #rows>, tensor<1x1x2x3xui16, #rows>)
  return
}
}

// -----
// expect 2026-08: shard
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<1x8x1x6xbf16, #rows>, %b: tensor<1x1x6x4xui16, #rows>, %c: tensor<1x8x1x2xui16, #rows>) {
  %0, %1 = "ttnn.moe_expert_token_remap"(%a, %b, %c) <{reduction_size = 4}>
      : (tensor<1x8x1x6xbf16, #rows>, tensor<1x1x6x4xui16, #rows>, tensor<1x8x1x2xui16, #rows>) -> (tensor<1x8x1x3xbf16, #rows>, tensor<1x1x2x3xui16, #rows>)
  return
}
}

// -----
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<1x4x1x64xbf16, #rows>, %b: tensor<1x4x1x2xui16, #rows>, %c: tensor<1x1x6x2xui16, #rows>) {
  %0, %1 = "ttnn.all_to_all_dispatch"(%a, %b, %c) <{cluster_axis = 1, num_devices = 2}>
      : (tensor<1x4x1x64xbf16, #rows>, tensor<1x4x1x2xui16, #rows>, tensor<1x1x6x2xui16, #rows>) -> (tensor<1x8x1x64xbf16, #rows>, tensor<1x8x1x2xui16, #rows>)
  return
}
}

// -----
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<3x8x1x64xbf16, #rows>, %b: tensor<1x8x1x2xui16, #rows>, %c: tensor<1x1x6x2xui16, #rows>) {
  %0 = "ttnn.all_to_all_combine"(%a, %b, %c) <{cluster_axis = 1, num_devices = 2, num_experts_per_tok = 2, output_shard_dim = 2}>
      : (tensor<3x8x1x64xbf16, #rows>, tensor<1x8x1x2xui16, #rows>, tensor<1x1x6x2xui16, #rows>) -> (tensor<2x4x1x64xbf16, #rows>)
  return
}
}
