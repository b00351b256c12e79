// TTNN as it was spelled in January 2025, with a fault: the token numbers are cast while they are still on the host,
// and typecast ran only on the device then.
//
// The diagnosis, a [host-tensor] error:   tt-parse host-cast.mlir | tt-run --random
// The repaired program:                   tt-parse host-cast.mlir | tt-lower --emit=mlir
// The repaired program, run:              tt-parse host-cast.mlir | tt-lower | tt-run --random --emit=text
#host = #ttnn.buffer_type<system_memory>
#floats = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<1x32xbf16, #host>>
#integers = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<1x32xui32, #host>>

func.func @main(%tokens: tensor<1x32xbf16, #floats> {ttir.name = "tokens"}) -> tensor<1x32xui32, #integers> {
  %indices = "ttnn.typecast"(%tokens) <{dtype = #tt.supportedDataTypes<u32>}> : (tensor<1x32xbf16, #floats>) -> tensor<1x32xui32, #integers>
  return %indices : tensor<1x32xui32, #integers>
}
