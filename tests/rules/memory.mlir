// Any op: the device has these dtypes.
// expect 2024-11: ok
// expect 2026-08: ok
func.func @main(%x: tensor<32x32xbf16, #tile>) {
  %0 = "ttnn.neg"(%x) : (tensor<32x32xbf16, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// It has never had f16.
// expect 2024-11: dtype
// expect 2026-07: dtype
func.func @main(%x: tensor<32x32xf16, #tile>) {
  %0 = "ttnn.neg"(%x) : (tensor<32x32xf16, #tile>) -> tensor<32x32xf16, #tile>
  return
}
// -----
// u8 came later.
// expect 2025-02: dtype
// expect 2025-03: ok
func.func @main(%x: tensor<32x32xui8, #rows>) {
  %0 = "ttnn.from_device"(%x) : (tensor<32x32xui8, #rows>) -> tensor<32x32xui8, #host>
  return
}
// -----
// Every wide integer once meant u32.
// expect 2025-02: ok
// expect 2025-03: dtype
func.func @main(%x: tensor<32x32xi64, #rows>) {
  %0 = "ttnn.from_device"(%x) : (tensor<32x32xi64, #rows>) -> tensor<32x32xi64, #host>
  return
}
// -----
// Any op: operands are on the device.
// expect 2025-01: host-tensor
// expect 2026-08: host-tensor
func.func @main(%x: tensor<32x32xf32, #host_tile>) {
  %0 = "ttnn.neg"(%x) : (tensor<32x32xf32, #host_tile>) -> tensor<32x32xf32, #tile>
  return
}
// -----
// Any op: so is the result, as the runtime now checks.
// expect 2025-12: ok
// expect 2026-01: host-tensor
func.func @main(%x: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.neg"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #host_tile>
  return
}
// -----
// to_device takes a host tensor.
// expect 2024-11: ok
// expect 2026-08: ok
func.func @main(%x: tensor<32x32xf32, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.to_device"(%x, %device) : (tensor<32x32xf32, #host>, !ttnn.device) -> tensor<32x32xf32, #rows>
  return
}
// -----
// One that is there already it leaves alone.
// expect 2026-08: ok
func.func @main(%x: tensor<32x32xf32, #rows>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.to_device"(%x, %device) : (tensor<32x32xf32, #rows>, !ttnn.device) -> tensor<32x32xf32, #rows>
  return
}
// -----
// Rows were once whole words.
// expect 2024-11: layout
// expect 2024-12: ok
func.func @main(%x: tensor<2x3xbf16, #host>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.to_device"(%x, %device) : (tensor<2x3xbf16, #host>, !ttnn.device) -> tensor<2x3xbf16, #rows>
  return
}
// -----
// from_device takes a device tensor.
// expect 2024-11: ok
// expect 2026-08: ok
func.func @main(%x: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.from_device"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #host_tile>
  return
}
// -----
// A host one it leaves alone.
// expect 2026-08: ok
func.func @main(%x: tensor<32x32xf32, #host>) {
  %0 = "ttnn.from_device"(%x) : (tensor<32x32xf32, #host>) -> tensor<32x32xf32, #host>
  return
}
// -----
// to_layout on the host.
// expect 2024-11: ok
// expect 2026-08: ok
func.func @main(%x: tensor<32x32xf32, #host>) {
  %0 = "ttnn.to_layout"(%x) : (tensor<32x32xf32, #host>) -> tensor<32x32xf32, #host_tile>
  return
}
// -----
// There it ignores the dtype.
// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%x: tensor<32x32xf32, #host>) {
  %0 = "ttnn.to_layout"(%x) : (tensor<32x32xf32, #host>) -> tensor<32x32xbf16, #host_tile>
  return
}
// -----
// While tilizing it may cast.
// expect 2024-11: ok
// expect 2026-08: ok
func.func @main(%x: tensor<32x32xbf16, #rows>) {
  %0 = "ttnn.to_layout"(%x) : (tensor<32x32xbf16, #rows>) -> tensor<32x32xf32, #tile>
  return
}
// -----
// Tilizing f32.
// expect 2024-11: dtype
// expect 2024-12: ok
func.func @main(%x: tensor<32x32xf32, #rows>) {
  %0 = "ttnn.to_layout"(%x) : (tensor<32x32xf32, #rows>) -> tensor<32x32xf32, #tile>
  return
}
// -----
// Tilizing u32.
// expect 2025-01: dtype
// expect 2025-02: ok
func.func @main(%x: tensor<32x32xui32, #rows>) {
  %0 = "ttnn.to_layout"(%x) : (tensor<32x32xui32, #rows>) -> tensor<32x32xui32, #tile>
  return
}
// -----
// Tilizing u32 with padding.
// expect 2025-01: ok
func.func @main(%x: tensor<3x3xui32, #rows>) {
  %0 = "ttnn.to_layout"(%x) : (tensor<3x3xui32, #rows>) -> tensor<3x3xui32, #tile>
  return
}
// -----
// Tilizing u16 with padding.
// expect 2025-01: dtype
// expect 2025-06: dtype
// expect 2025-07: ok
func.func @main(%x: tensor<3x3xui16, #rows>) {
  %0 = "ttnn.to_layout"(%x) : (tensor<3x3xui16, #rows>) -> tensor<3x3xui16, #tile>
  return
}
// -----
// Tilizing height shards.
// expect 2025-01: ok
#shards = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <64x1>, memref<32x32xf32, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,7)>]>>
func.func @main(%x: tensor<32x32xf32, #shards>) {
  %0 = "ttnn.to_layout"(%x) : (tensor<32x32xf32, #shards>) -> tensor<32x32xf32, #height>
  return
}
// -----
// Tilizing width shards that need no padding.
// expect 2025-06: shard
// expect 2025-07: ok
#shards = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x64>, memref<32x32xf32, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,7)>]>>
func.func @main(%x: tensor<32x32xf32, #shards>) {
  %0 = "ttnn.to_layout"(%x) : (tensor<32x32xf32, #shards>) -> tensor<32x32xf32, #width>
  return
}
// -----
// Untilizing.
// expect 2024-11: ok
// expect 2026-08: ok
func.func @main(%x: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.to_layout"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #rows>
  return
}
// -----
// It does not cast.
// expect 2026-08: dtype
func.func @main(%x: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.to_layout"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xbf16, #rows>
  return
}
// -----
// It keeps the kind of shards.
// expect 2026-08: ok
#shards = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <64x1>, memref<32x32xf32, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,7)>]>>
func.func @main(%x: tensor<32x32xf32, #height>) {
  %0 = "ttnn.to_layout"(%x) : (tensor<32x32xf32, #height>) -> tensor<32x32xf32, #shards>
  return
}
// -----
// Or changes it.
// expect 2026-08: ok
#shards = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <64x1>, memref<32x32xf32, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (7,7)>]>>
module attributes {ttpipe.date = "2026-08"} {
func.func @main(%x: tensor<32x32xf32, #width>) {
  %0 = "ttnn.to_layout"(%x) : (tensor<32x32xf32, #width>) -> tensor<32x32xf32, #shards>
  return
}
}
// -----
// to_memory_config moves within the device.
// expect 2024-11: ok
// expect 2026-08: ok
func.func @main(%x: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #l1>
  return
}
// -----
// Not to the host.
// expect 2025-01: host-tensor
func.func @main(%x: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #host_tile>
  return
}
// -----
// Between interleaved memories, u32 came later.
// expect 2025-01: dtype
// expect 2025-02: ok
func.func @main(%x: tensor<32x32xui32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<32x32xui32, #tile>) -> tensor<32x32xui32, #l1>
  return
}
// -----
// And u16 later still.
// expect 2025-06: dtype
// expect 2026-08: ok
func.func @main(%x: tensor<32x32xui16, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<32x32xui16, #tile>) -> tensor<32x32xui16, #l1>
  return
}
// -----
// Shards in DRAM.
// expect 2025-06: shard
// expect 2025-07: ok
#shards = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<1x1x!ttcore.tile<32x32, f32>, #ttnn.buffer_type<dram>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (0,0)>]>>
func.func @main(%x: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #shards>
  return
}
// -----
// Shard rows of 16 bytes.
// expect 2026-08: ok
#shards = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<32x4xf32, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (0,0)>]>>
func.func @main(%x: tensor<32x4xf32, #rows>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<32x4xf32, #rows>) -> tensor<32x4xf32, #shards>
  return
}
// -----
// Shard rows of 12 bytes.
// expect 2026-03: shard
// expect 2026-08: ok
#shards = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<32x3xf32, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (0,0)>]>>
func.func @main(%x: tensor<32x3xf32, #rows>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<32x3xf32, #rows>) -> tensor<32x3xf32, #shards>
  return
}
// -----
// 64 height shards on 64 cores.
// expect 2026-08: ok
func.func @main(%x: tensor<2048x32xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<2048x32xf32, #tile>) -> tensor<2048x32xf32, #height>
  return
}
// -----
// 65 of them.
// expect 2026-08: shard
func.func @main(%x: tensor<2049x32xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<2049x32xf32, #tile>) -> tensor<2049x32xf32, #height>
  return
}
// -----
// Height shards narrower than the tensor.
// expect 2026-08: shard
func.func @main(%x: tensor<32x64xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<32x64xf32, #tile>) -> tensor<32x64xf32, #height>
  return
}
// -----
// 64 width shards.
// expect 2026-08: ok
func.func @main(%x: tensor<32x2048xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<32x2048xf32, #tile>) -> tensor<32x2048xf32, #width>
  return
}
// -----
// 65 of them.
// expect 2026-08: shard
func.func @main(%x: tensor<32x2049xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<32x2049xf32, #tile>) -> tensor<32x2049xf32, #width>
  return
}
// -----
// Width shards lower than the tensor.
// expect 2026-08: shard
func.func @main(%x: tensor<64x32xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<64x32xf32, #tile>) -> tensor<64x32xf32, #width>
  return
}
// -----
// 8x8 block shards.
// expect 2026-08: ok
func.func @main(%x: tensor<256x256xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<256x256xf32, #tile>) -> tensor<256x256xf32, #block>
  return
}
// -----
// 9x1 of them.
// expect 2026-08: shard
func.func @main(%x: tensor<257x32xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<257x32xf32, #tile>) -> tensor<257x32xf32, #block>
  return
}
// -----
// Block shards on cores that are no rectangle.
// expect 2026-08: shard
#shards = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <2x2>, memref<1x1x!ttcore.tile<32x32, f32>, #ttnn.buffer_type<l1>>, <block_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>, #ttnn.core_range<(0,1), (0,1)>]>>
func.func @main(%x: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #shards>
  return
}
// -----
// More cores than the chip has.
// expect 2026-08: shard
#shards = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <72x1>, memref<1x1x!ttcore.tile<32x32, f32>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (8,7)>]>>
func.func @main(%x: tensor<2304x32xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<2304x32xf32, #tile>) -> tensor<2304x32xf32, #shards>
  return
}
// -----
// A core that the chip lacks.
// expect 2026-08: shard
#shards = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<1x1x!ttcore.tile<32x32, f32>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(8,0), (8,0)>]>>
func.func @main(%x: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #shards>
  return
}
// -----
// Interleaved in l1_small.
// expect 2026-08: shard
#small = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<1x1x!ttcore.tile<32x32, f32>, #ttnn.buffer_type<l1_small>>, <interleaved>>
func.func @main(%x: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.to_memory_config"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #small>
  return
}
// -----
// typecast of tiles on the device.
// expect 2024-11: ok
// expect 2026-08: ok
func.func @main(%x: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.typecast"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// On the host.
// expect 2025-12: host-tensor
// expect 2026-01: ok
func.func @main(%x: tensor<32x32xf32, #host>) {
  %0 = "ttnn.typecast"(%x) : (tensor<32x32xf32, #host>) -> tensor<32x32xbf16, #host>
  return
}
// -----
// Of rows.
// expect 2025-12: layout
// expect 2026-01: ok
func.func @main(%x: tensor<32x32xf32, #rows>) {
  %0 = "ttnn.typecast"(%x) : (tensor<32x32xf32, #rows>) -> tensor<32x32xbf16, #rows>
  return
}
// -----
// To a block float.
// expect 2025-01: ok
// expect 2026-08: ok
func.func @main(%x: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.typecast"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #tile_bf8>
  return
}
// -----
// From rows to a block float.
// expect 2026-08: layout
func.func @main(%x: tensor<32x32xf32, #rows>) {
  %0 = "ttnn.typecast"(%x) : (tensor<32x32xf32, #rows>) -> tensor<32x32xf32, #tile_bf8>
  return
}
// -----
// Into shards.
// expect 2025-01: shard
// expect 2026-08: shard
func.func @main(%x: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.typecast"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xbf16, #height>
  return
}
// -----
// to_dtype is for the host.
// expect 2025-06: ok
func.func @main(%x: tensor<32x32xf32, #host>) {
  %0 = "ttnn.to_dtype"(%x) : (tensor<32x32xf32, #host>) -> tensor<32x32xbf16, #host>
  return
}
// -----
// Not for the device.
// expect 2025-06: host-tensor
func.func @main(%x: tensor<32x32xf32, #tile>) {
  %0 = "ttnn.to_dtype"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xbf16, #tile>
  return
}
// -----
// It has no u8.
// expect 2025-06: dtype
func.func @main(%x: tensor<32x32xf32, #host>) {
  %0 = "ttnn.to_dtype"(%x) : (tensor<32x32xf32, #host>) -> tensor<32x32xui8, #host>
  return
}
// -----
// Freeing the caller's host memory.
// expect 2025-01: ok
func.func @main(%x: tensor<32x32xf32, #host>) {
  "ttnn.deallocate"(%x) <{force = false}> : (tensor<32x32xf32, #host>) -> ()
  return
}
// -----
// Freeing the caller's host memory.
// expect 2025-01: host-tensor
// expect 2025-02: ok
func.func @main(%x: tensor<32x32xf32, #host>) {
  "ttnn.deallocate"(%x) <{force = true}> : (tensor<32x32xf32, #host>) -> ()
  return
}
// -----
// Ragged rows could not be cast at first.
// expect 2026-02: layout
// expect 2026-08: ok
func.func @main(%a: tensor<8x40xf32, #rows>) {
  %0 = "ttnn.typecast"(%a) : (tensor<8x40xf32, #rows>) -> tensor<8x40xbf16, #rows>
  return
}
// -----
// A cast of whole activations.
// expect 2026-08: ok
func.func @main(%a: tensor<1x512x4096xf32, #tile>) {
  %0 = "ttnn.typecast"(%a) : (tensor<1x512x4096xf32, #tile>) -> tensor<1x512x4096xbf16, #tile>
  return
}
// -----
// Tiles of ui8 cannot be padded.
// expect 2026-08: dtype
func.func @main(%a: tensor<3x3xui8, #rows>) {
  %0 = "ttnn.to_layout"(%a) : (tensor<3x3xui8, #rows>) -> tensor<3x3xui8, #tile>
  return
}
// -----
// Rows cannot hold bfp_bf4.
// expect 2026-08: dtype
func.func @main(%a: tensor<32x32xf32, #tile_bf4>) {
  %0 = "ttnn.to_layout"(%a) : (tensor<32x32xf32, #tile_bf4>) -> tensor<32x32xbf16, #rows>
  return
}
// -----
// Tilizing a row of tiles on each core.
// expect 2026-08: ok
func.func @main(%a: tensor<8x512x768xbf16, #rows>) {
  %0 = "ttnn.to_layout"(%a) : (tensor<8x512x768xbf16, #rows>) -> tensor<8x512x768xbf16, #tile>
  return
}
// -----
// Tilizing in blocks, which occupy more cores.
// expect 2026-08: ok
func.func @main(%a: tensor<1x128x32000xbf16, #rows>) {
  %0 = "ttnn.to_layout"(%a) : (tensor<1x128x32000xbf16, #rows>) -> tensor<1x128x32000xbf16, #tile>
  return
}
// -----
// Tilizing with padding.
// expect 2026-08: ok
func.func @main(%a: tensor<8x197x768xf32, #rows>) {
  %0 = "ttnn.to_layout"(%a) : (tensor<8x197x768xf32, #rows>) -> tensor<8x197x768xf32, #tile>
  return
}
// -----
// Untilizing by the generated kernel.
// expect 2026-08: ok
func.func @main(%a: tensor<8x512x768xbf16, #tile>) {
  %0 = "ttnn.to_layout"(%a) : (tensor<8x512x768xbf16, #tile>) -> tensor<8x512x768xbf16, #rows>
  return
}
// -----
// Untilizing parts of rows, to occupy idle cores.
// expect 2026-08: ok
func.func @main(%a: tensor<1x128x4096xbf16, #tile>) {
  %0 = "ttnn.to_layout"(%a) : (tensor<1x128x4096xbf16, #tile>) -> tensor<1x128x4096xbf16, #rows>
  return
}
// -----
// Untilizing rows of tiles.
// expect 2026-08: ok
func.func @main(%a: tensor<8x512x768xf32, #tile>) {
  %0 = "ttnn.to_layout"(%a) : (tensor<8x512x768xf32, #tile>) -> tensor<8x512x768xf32, #rows>
  return
}
// -----
// Untilizing and unpadding in blocks.
// expect 2026-08: ok
func.func @main(%a: tensor<1x1x50257xf32, #tile>) {
  %0 = "ttnn.to_layout"(%a) : (tensor<1x1x50257xf32, #tile>) -> tensor<1x1x50257xf32, #rows>
  return
}
// -----
// Block shards are unpadded only from one matrix.
// expect 2026-08: shard
module attributes {ttpipe.date = "2026-08"} {
func.func @main(%a: tensor<2x20x64xf32, #block>) {
  %0 = "ttnn.to_layout"(%a) : (tensor<2x20x64xf32, #block>) -> tensor<2x20x64xf32, #rows>
  return
}
}
// -----
// Height shards are not unpadded into width shards.
// expect 2026-08: shard
module attributes {ttpipe.date = "2026-08"} {
func.func @main(%a: tensor<20x32xf32, #height>) {
  %0 = "ttnn.to_layout"(%a) : (tensor<20x32xf32, #height>) -> tensor<20x32xf32, #width_rows>
  return
}
}
// -----
// A sharded vector is not tilized.
// expect 2026-08: shard
#vector_shards = #ttnn.ttnn_layout<(d0) -> (0, d0), <1x2>, memref<1x32xf32, #ttnn.buffer_type<l1>>, <width_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
module attributes {ttpipe.date = "2026-08"} {
func.func @main(%a: tensor<64xf32, #vector_shards>) {
  %0 = "ttnn.to_layout"(%a) : (tensor<64xf32, #vector_shards>) -> tensor<64xf32, #tile>
  return
}
}
// -----
// Sharding reads through an aligned buffer.
// expect 2026-08: ok
func.func @main(%a: tensor<256x256xbf16, #tile>) {
  %0 = "ttnn.to_memory_config"(%a) : (tensor<256x256xbf16, #tile>) -> tensor<256x256xbf16, #block>
  return
}
// -----
// Rows go from one kind of shards to another.
// expect 2026-08: ok
func.func @main(%a: tensor<32x32xf32, #width_rows>) {
  %0 = "ttnn.to_memory_config"(%a) : (tensor<32x32xf32, #width_rows>) -> tensor<32x32xf32, #block_rows>
  return
}
// -----
// Height shards are padded into tiles only at rank 4.
// expect 2026-08: shard
module attributes {ttpipe.date = "2026-08"} {
func.func @main(%a: tensor<49x32xf32, #height_rows>) {
  %0 = "ttnn.to_layout"(%a) : (tensor<49x32xf32, #height_rows>) -> tensor<49x32xf32, #height>
  return
}
}
// -----
// write_tensor does not tilize.
// expect 2026-08: layout
func.func @main(%x: tensor<32x32xf32, #host>, %y: tensor<32x32xf32, #tile>) {
  "ttnn.write_tensor"(%x, %y) : (tensor<32x32xf32, #host>, tensor<32x32xf32, #tile>) -> ()
  return
}
