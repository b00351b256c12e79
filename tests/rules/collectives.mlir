// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.all_gather"(%a) <{all_gather_dim = 0, cluster_axis = 1}>
      : (tensor<32x32xf32, #tile>) -> tensor<64x32xf32, #tile>
  return
}
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.all_gather"(%a) <{all_gather_dim = 0, cluster_axis = 1}>
      : (tensor<32x32xf32, #tile>) -> tensor<64x32xf32, #rows>
  return
}
}

// -----
// expect 2025-01: shard
// expect 2026-08: shard
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.all_gather"(%a) <{all_gather_dim = 0, cluster_axis = 1}>
      : (tensor<32x32xf32, #tile>) -> tensor<96x32xf32, #tile>
  return
}
}

// -----
// expect 2025-06: shard
// expect 2025-07: ok
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.all_gather"(%a) <{all_gather_dim = 0, cluster_axis = 1}>
      : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #tile>
  return
}

// -----
// expect 2025-01: ok
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<4x8xf32, #rows>) {
  %0 = "ttnn.all_gather"(%a) <{all_gather_dim = 0, cluster_axis = 1}>
      : (tensor<4x8xf32, #rows>) -> tensor<8x8xf32, #rows>
  return
}
}

// -----
// expect 2025-06: layout
// expect 2025-07: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<4x7xf32, #rows>) {
  %0 = "ttnn.all_gather"(%a) <{all_gather_dim = 0, cluster_axis = 1}>
      : (tensor<4x7xf32, #rows>) -> tensor<8x7xf32, #rows>
  return
}
}

// -----
// expect 2025-06: ok
// expect 2025-07: layout
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<32xf32, #tile>) {
  %0 = "ttnn.all_gather"(%a) <{all_gather_dim = 0, cluster_axis = 1}>
      : (tensor<32xf32, #tile>) -> tensor<64xf32, #tile>
  return
}
}

// -----
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<64x32xf32, #tile>) {
  %0 = "ttnn.reduce_scatter"(%a) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1, scatter_dim = 0}>
      : (tensor<64x32xf32, #tile>) -> tensor<32x32xf32, #tile>
  return
}
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<64x32xf32, #tile>) {
  %0 = "ttnn.reduce_scatter"(%a) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1, scatter_dim = 0}>
      : (tensor<64x32xf32, #tile>) -> tensor<32x32xf32, #rows>
  return
}
}

// -----
// expect 2025-01: shard
// expect 2026-08: shard
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<65x32xf32, #tile>) {
  %0 = "ttnn.reduce_scatter"(%a) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1, scatter_dim = 0}>
      : (tensor<65x32xf32, #tile>) -> tensor<32x32xf32, #tile>
  return
}
}

// -----
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.all_reduce"(%a) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1}>
      : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #tile>
  return
}
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.all_reduce"(%a) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1}>
      : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #rows>
  return
}
}

// -----
// expect 2025-01: host-tensor
// expect 2026-08: host-tensor
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main(%a: tensor<32x32xf32, #host>) {
  %0 = "ttnn.all_reduce"(%a) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1}>
      : (tensor<32x32xf32, #host>) -> tensor<32x32xf32, #host>
  return
}
}

// -----
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @main(%a: tensor<64x32xf32, #tile>) {
  %0 = "ttnn.mesh_partition"(%a) <{dim = 0}> : (tensor<64x32xf32, #tile>) -> tensor<16x32xf32, #tile>
  return
}
}

// -----
// expect 2025-12: ok
// expect 2026-01: layout
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @main(%a: tensor<64x32xf32, #tile>) {
  %0 = "ttnn.mesh_partition"(%a) <{dim = 0}> : (tensor<64x32xf32, #tile>) -> tensor<16x32xf32, #rows>
  return
}
}

// -----
// expect 2026-08: shard
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @main(%a: tensor<64x32xf32, #tile>) {
  %0 = "ttnn.mesh_partition"(%a) <{dim = 0, cluster_axis = 0}> : (tensor<64x32xf32, #tile>) -> tensor<16x32xf32, #tile>
  return
}
}
// -----
// Wrong numbers are a warning.
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @main(%a: tensor<1x1x32x32xf32, #tile>) {
  %0 = "ttnn.all_reduce"(%a) <{reduce_type = #ttcore.reduce_type<max>, cluster_axis = 1 : ui32}>
      : (tensor<1x1x32x32xf32, #tile>) -> tensor<1x1x32x32xf32, #tile>
  return
}
}
// -----
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.all_reduce"(%a) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1 : ui32}>
      : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #tile>
  return
}
}
// -----
// expect 2026-08: layout
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @main(%a: tensor<1x1x32x32xf32, #tile>) {
  %0 = "ttnn.all_reduce"(%a) <{reduce_type = #ttcore.reduce_type<sum>, cluster_axis = 1 : ui32}>
      : (tensor<1x1x32x32xf32, #tile>) -> tensor<1x1x32x32xf32, #rows>
  return
}
}
// -----
// expect 2026-08: shard
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @main(%a: tensor<1x1x32x64xf32, #tile>) {
  %0 = "ttnn.reduce_scatter"(%a) <{reduce_type = #ttcore.reduce_type<sum>, scatter_dim = 3 : si32, cluster_axis = 1 : ui32}>
      : (tensor<1x1x32x64xf32, #tile>) -> tensor<1x1x32x16xf32, #tile>
  return
}
}
// -----
// expect 2026-02: ok
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.all_gather"(%a) <{all_gather_dim = 0 : si32, cluster_axis = 1 : ui32}>
      : (tensor<32x32xf32, #tile>) -> tensor<64x32xf32, #tile>
  return
}
}
// -----
// expect 2026-08: layout
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.collective_permute"(%a) <{source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>}>
      : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #rows>
  return
}
}
// -----
// expect 2026-08: layout
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.point_to_point"(%a) <{sender_coord = array<i64: 0, 0>, receiver_coord = array<i64: 1, 1>}>
      : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #tile>
  return
}
}
// -----
// expect 2025-12: ok
// expect 2026-08: layout
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.point_to_point"(%a) <{sender_coord = array<i64: 0, 0>, receiver_coord = array<i64: 0, 1>}>
      : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #rows>
  return
}
}
// -----
// expect 2025-11: ok
// expect 2025-12: layout
// expect 2026-08: ok
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 2x2>]>} {
func.func @main(%a: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.point_to_point"(%a) <{sender_coord = array<i64: 0, 1>, receiver_coord = array<i64: 0, 1>}>
      : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #tile>
  return
}
}
