#dram = #ttnn.buffer_type<dram>
#device = #tt.device<workerGrid = #tt.grid<8x8, (d0, d1) -> (0, d0, d1)>, meshShape = , chipIds = [0]>
!host = tensor<32x32xf32, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<32x32xf32, #ttnn.buffer_type<system_memory>>>>
!tiled = tensor<32x32xf32, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<1x1x!tt.tile<32x32, f32>, #dram>, <interleaved>>>
module attributes {tt.device = #device} {
  func.func @forward(%a: !host) -> !host {
    %0 = "ttnn.get_device"() <{mesh_shape = #ttnn<mesh_shape 1x1>}> : () -> !tt.device<#device>
    %1 = "ttnn.to_layout"(%a, %0) <{dtype = #tt.supportedDataTypes<f32>, layout = #ttnn.layout<tile>, memory_config = #ttnn.memory_config<#dram, <<1x1>>, <interleaved>>}> : (!host, !tt.device<#device>) -> !tiled
    %2 = "ttnn.empty"(%0) <{dtype = #tt.supportedDataTypes<f32>, layout = #ttnn.layout<tile>, memory_config = #ttnn.memory_config<#dram, <<1x1>>, <interleaved>>, shape = #ttnn.shape<32x32>}> : (!tt.device<#device>) -> !tiled
    %3 = "ttnn.full"(%0) <{fillValue = 2.0 : f32}> : (!tt.device<#device>) -> !tiled
    %4 = "ttnn.div"(%1, %3, %2) <{operandSegmentSizes = array<i32: 2, 1>}> : (!tiled, !tiled, !tiled) -> !tiled
    %5 = "ttnn.from_device"(%4) : (!tiled) -> tensor<32x32xf32, #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<1x1x!tt.tile<32x32, f32>, #ttnn.buffer_type<system_memory>>>>
    %6 = "ttnn.to_layout"(%2) <{layout = #ttnn.layout<row_major>}> : (!tiled) -> !host
    "ttnn.deallocate"(%2) <{force = false}> : (!tiled) -> ()
    return %6 : !host
  }
}
