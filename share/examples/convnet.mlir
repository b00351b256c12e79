// Two convolutions, a pool and a classifier, on four 32x32 colour images with their channels last.
func.func @main(
    %images: tensor<4x32x32x3xbf16> {ttir.name = "images", ttcore.argument_type = #ttcore.argument_type<input>},
    %w1: tensor<32x3x3x3xbf16> {ttir.name = "conv1.weight", ttcore.argument_type = #ttcore.argument_type<parameter>},
    %b1: tensor<1x1x1x32xbf16> {ttir.name = "conv1.bias", ttcore.argument_type = #ttcore.argument_type<parameter>},
    %w2: tensor<64x32x3x3xbf16> {ttir.name = "conv2.weight", ttcore.argument_type = #ttcore.argument_type<parameter>},
    %b2: tensor<1x1x1x64xbf16> {ttir.name = "conv2.bias", ttcore.argument_type = #ttcore.argument_type<parameter>},
    %w3: tensor<64x10xbf16> {ttir.name = "head.weight", ttcore.argument_type = #ttcore.argument_type<parameter>})
    -> (tensor<4x10xbf16> {ttir.name = "logits"}) {
  %conv1 = "ttir.conv2d"(%images, %w1, %b1) <{dilation = array<i32: 1, 1>, groups = 1 : i32, padding = array<i32: 1, 1, 1, 1>, stride = array<i32: 1, 1>}>
      : (tensor<4x32x32x3xbf16>, tensor<32x3x3x3xbf16>, tensor<1x1x1x32xbf16>) -> tensor<4x32x32x32xbf16>
  %act1 = "ttir.relu"(%conv1) : (tensor<4x32x32x32xbf16>) -> tensor<4x32x32x32xbf16>
  %pool = "ttir.max_pool2d"(%act1) <{ceil_mode = false, dilation = array<i32: 1, 1>, kernel = array<i32: 2, 2>, padding = array<i32: 0, 0, 0, 0>, stride = array<i32: 2, 2>}>
      : (tensor<4x32x32x32xbf16>) -> tensor<4x16x16x32xbf16>
  %conv2 = "ttir.conv2d"(%pool, %w2, %b2) <{dilation = array<i32: 1, 1>, groups = 1 : i32, padding = array<i32: 1, 1, 1, 1>, stride = array<i32: 1, 1>}>
      : (tensor<4x16x16x32xbf16>, tensor<64x32x3x3xbf16>, tensor<1x1x1x64xbf16>) -> tensor<4x16x16x64xbf16>
  %act2 = "ttir.relu"(%conv2) : (tensor<4x16x16x64xbf16>) -> tensor<4x16x16x64xbf16>
  %features = "ttir.mean"(%act2) <{dim_arg = [1 : i32, 2 : i32], keep_dim = false}> : (tensor<4x16x16x64xbf16>) -> tensor<4x64xbf16>
  %logits = "ttir.matmul"(%features, %w3) : (tensor<4x64xbf16>, tensor<64x10xbf16>) -> tensor<4x10xbf16>
  return %logits : tensor<4x10xbf16>
}
