// Not meant to run: it has each kind of type, attribute, function and op that a stream can hold.
#shards = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <2x1>, memref<1x2x!ttcore.tile<32x32, bfp_bf8>, #ttnn.buffer_type<l1>>, <height_sharded>, core_ranges = <[#ttnn.core_range<(0,0), (1,0)>]>>
#host = #ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<2x2xf32, #ttnn.buffer_type<system_memory>>>
#shared = [1.5 : f32, "text"]
module @parts attributes {
    test.unit, test.bool = true, test.int = -7 : i32, test.unsigned = 18446744073709551615 : ui64, test.float = 0.1 : f64,
    test.string = "a\0A\22b", test.symbol = @declared, test.type = tensor<2xf16>, test.ints = array<i64: 1, -2>,
    test.list = [#shared, #shared], test.dict = {inner = {}}, test.opaque = #test.thing<a = 1>,
    test.dense = dense<[[1, 2], [3, 4]]> : tensor<2x2xsi16>, test.splat = dense<true> : tensor<3xi1>} {
  func.func private @declared(tensor<bf16>) -> tensor<bf16>
  func.func @types(
      %sharded: tensor<64x64xbf16, #shards> {ttir.name = "sharded"},
      %host: tensor<2x2xf32, #host>,
      %per_tensor: tensor<4x!quant.uniform<i8:f32, 0.5:-3>>,
      %per_axis: tensor<2x3x!quant.uniform<i8<-100:100>:f32:0, {0.5:1, 0.25:2}>>,
      %encoded: tensor<0x3xi64, "mesh">,
      %device: !ttnn.device,
      %other: !test.handle<7>) attributes {test.note = "on a function"} {
    return
  }
  func.func @ops(%x: tensor<2x4xbf16>, %s: tensor<bf16>) -> (tensor<2x2xbf16> {ttir.name = "y"}) {
    %called = call @declared(%s) : (tensor<bf16>) -> tensor<bf16>
    %pair:2 = "test.unknown"(%x, %called) {mode = 3 : i32} : (tensor<2x4xbf16>, tensor<bf16>) -> (tensor<2x4xbf16>, tensor<4x2xbf16>)
    %y = "ttir.linear"(%pair#0, %pair#1) : (tensor<2x4xbf16>, tensor<4x2xbf16>) -> tensor<2x2xbf16>
    return %y : tensor<2x2xbf16>
  }
}
