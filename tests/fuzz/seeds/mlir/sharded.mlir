#l1 = #ttnn.buffer_type<l1>
!dram = tensor<64x64xbf16, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<2x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<dram>>, <interleaved>>>
!blocks = tensor<64x64xbf16, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <2x2>, memref<1x1x!ttcore.tile<32x32, bf16>, #l1>, <block_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,1)>]>>>
!packed = tensor<64x64x!ttcore.tile<32x32, bfp_bf8>, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<2x2x!ttcore.tile<32x32, bfp_bf8>, #l1>, <interleaved>>>
func.func @main(%a: !dram, %b: !packed) -> !blocks {
  %0 = "ttnn.matmul"(%a, %b) <{compute_config = #ttnn.device_compute_kernel_config<math_fidelity = lofi, fp32_dest_acc_en = true>, transpose_b = true}> : (!dram, !packed) -> !dram
  %1 = "ttnn.to_memory_config"(%0) <{memory_config = #ttnn.memory_config<#l1, <block_sharded>, #ttnn.shard_spec<<[#ttnn.core_range<(0,0), (1,1)>]>, <32x32>, <col_major>>>}> : (!dram) -> !blocks
  "ttnn.deallocate"(%0) <{force = true}> : (!dram) -> ()
  return %1 : !blocks
}
