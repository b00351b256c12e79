// Written by pooling.py.
func.func @ttir_max_pool2d(%arg0: tensor<2x7x6x3xbf16>) -> (tensor<2x4x3x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.max_pool2d"(%arg0) <{kernel = array<i32: 3, 3>, stride = array<i32: 2, 2>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>, ceil_mode = false}> : (tensor<2x7x6x3xbf16>) -> (tensor<2x4x3x3xbf16>)
  return %r0 : tensor<2x4x3x3xbf16>
}
// -----
func.func @ttnn_max_pool2d(%arg0: tensor<1x1x84x3xbf16>) -> (tensor<1x1x24x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.max_pool2d"(%arg0) <{batch_size = 2 : si32, input_height = 7 : si32, input_width = 6 : si32, channels = 3 : si32, kernel_size = array<i32: 3, 3>, stride = array<i32: 2, 2>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>, ceil_mode = false}> : (tensor<1x1x84x3xbf16>) -> (tensor<1x1x24x3xbf16>)
  return %r0 : tensor<1x1x24x3xbf16>
}
// -----
func.func @ttir_max_pool2d_uneven(%arg0: tensor<2x7x6x3xbf16>) -> (tensor<2x5x3x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.max_pool2d"(%arg0) <{kernel = array<i32: 2, 3>, stride = array<i32: 1, 2>, padding = array<i32: 1, 0, 0, 1>, dilation = array<i32: 3, 1>, ceil_mode = false}> : (tensor<2x7x6x3xbf16>) -> (tensor<2x5x3x3xbf16>)
  return %r0 : tensor<2x5x3x3xbf16>
}
// -----
func.func @ttnn_max_pool2d_uneven(%arg0: tensor<1x1x84x3xbf16>) -> (tensor<1x1x30x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.max_pool2d"(%arg0) <{batch_size = 2 : si32, input_height = 7 : si32, input_width = 6 : si32, channels = 3 : si32, kernel_size = array<i32: 2, 3>, stride = array<i32: 1, 2>, padding = array<i32: 1, 0, 0, 1>, dilation = array<i32: 3, 1>, ceil_mode = false}> : (tensor<1x1x84x3xbf16>) -> (tensor<1x1x30x3xbf16>)
  return %r0 : tensor<1x1x30x3xbf16>
}
// -----
func.func @ttir_max_pool2d_ceil(%arg0: tensor<2x7x6x3xbf16>) -> (tensor<2x4x2x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.max_pool2d"(%arg0) <{kernel = array<i32: 2, 2>, stride = array<i32: 2, 3>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, ceil_mode = true}> : (tensor<2x7x6x3xbf16>) -> (tensor<2x4x2x3xbf16>)
  return %r0 : tensor<2x4x2x3xbf16>
}
// -----
func.func @ttnn_max_pool2d_ceil(%arg0: tensor<1x1x84x3xbf16>) -> (tensor<1x1x16x3xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.max_pool2d"(%arg0) <{batch_size = 2 : si32, input_height = 7 : si32, input_width = 6 : si32, channels = 3 : si32, kernel_size = array<i32: 2, 2>, stride = array<i32: 2, 3>, padding = array<i32: 0, 0>, dilation = array<i32: 1, 1>, ceil_mode = true}> : (tensor<1x1x84x3xbf16>) -> (tensor<1x1x16x3xbf16>)
  return %r0 : tensor<1x1x16x3xbf16>
}
// -----
func.func @ttir_max_pool2d_with_indices(%arg0: tensor<2x7x6x3xbf16>) -> (tensor<2x4x3x3xbf16>, tensor<2x4x3x3xi32>) attributes {test.tolerance = 1.200e-02} {
  %r0, %r1 = "ttir.max_pool2d_with_indices"(%arg0) <{kernel = array<i32: 3, 3>, stride = array<i32: 2, 2>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>, ceil_mode = false}> : (tensor<2x7x6x3xbf16>) -> (tensor<2x4x3x3xbf16>, tensor<2x4x3x3xi32>)
  return %r0, %r1 : tensor<2x4x3x3xbf16>, tensor<2x4x3x3xi32>
}
// -----
func.func @ttnn_max_pool2d_with_indices(%arg0: tensor<1x1x84x3xbf16>) -> (tensor<1x1x24x3xbf16>, tensor<1x1x24x3xi32>) attributes {test.tolerance = 1.200e-02} {
  %r0, %r1 = "ttnn.max_pool2d_with_indices"(%arg0) <{batch_size = 2 : si32, input_height = 7 : si32, input_width = 6 : si32, channels = 3 : si32, kernel_size = array<i32: 3, 3>, stride = array<i32: 2, 2>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>, ceil_mode = false}> : (tensor<1x1x84x3xbf16>) -> (tensor<1x1x24x3xbf16>, tensor<1x1x24x3xi32>)
  return %r0, %r1 : tensor<1x1x24x3xbf16>, tensor<1x1x24x3xi32>
}
// -----
func.func @ttir_avg_pool2d(%arg0: tensor<2x7x6x3xbf16>) -> (tensor<2x4x4x3xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.avg_pool2d"(%arg0) <{kernel = array<i32: 3, 3>, stride = array<i32: 2, 2>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>, ceil_mode = true, count_include_pad = true}> : (tensor<2x7x6x3xbf16>) -> (tensor<2x4x4x3xbf16>)
  return %r0 : tensor<2x4x4x3xbf16>
}
// -----
func.func @ttnn_avg_pool2d(%arg0: tensor<1x1x84x3xbf16>) -> (tensor<1x1x32x3xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.avg_pool2d"(%arg0) <{batch_size = 2 : si32, input_height = 7 : si32, input_width = 6 : si32, channels = 3 : si32, kernel_size = array<i32: 3, 3>, stride = array<i32: 2, 2>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>, ceil_mode = true, count_include_pad = true}> : (tensor<1x1x84x3xbf16>) -> (tensor<1x1x32x3xbf16>)
  return %r0 : tensor<1x1x32x3xbf16>
}
// -----
func.func @ttir_avg_pool2d_unpadded(%arg0: tensor<2x7x6x3xbf16>) -> (tensor<2x4x4x3xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.avg_pool2d"(%arg0) <{kernel = array<i32: 3, 3>, stride = array<i32: 2, 2>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>, ceil_mode = true, count_include_pad = false}> : (tensor<2x7x6x3xbf16>) -> (tensor<2x4x4x3xbf16>)
  return %r0 : tensor<2x4x4x3xbf16>
}
// -----
func.func @ttnn_avg_pool2d_unpadded(%arg0: tensor<1x1x84x3xbf16>) -> (tensor<1x1x32x3xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.avg_pool2d"(%arg0) <{batch_size = 2 : si32, input_height = 7 : si32, input_width = 6 : si32, channels = 3 : si32, kernel_size = array<i32: 3, 3>, stride = array<i32: 2, 2>, padding = array<i32: 1, 1>, dilation = array<i32: 1, 1>, ceil_mode = true, count_include_pad = false}> : (tensor<1x1x84x3xbf16>) -> (tensor<1x1x32x3xbf16>)
  return %r0 : tensor<1x1x32x3xbf16>
}
// -----
func.func @ttnn_max_pool2d_2025_01(%arg0: tensor<1x1x20x16xbf16>) -> (tensor<1x1x10x16xbf16>) attributes {test.tolerance = 0.000e+00} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<1x1x10x16>}> : () -> tensor<1x1x10x16xbf16>
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.max_pool2d"(%arg0, %out, %device) <{batch_size = 1 : si32, input_height = 4 : si32, input_width = 5 : si32, channels = 16 : si32, kernel_height = 2 : si32, kernel_width = 3 : si32, stride_height = 2 : si32, stride_width = 1 : si32, dilation_height = 1 : si32, dilation_width = 1 : si32, padding_height = 0 : si32, padding_width = 1 : si32, ceil_mode = false}> : (tensor<1x1x20x16xbf16>, tensor<1x1x10x16xbf16>, !ttnn.device) -> (tensor<1x1x10x16xbf16>)
  return %r0 : tensor<1x1x10x16xbf16>
}
// -----
func.func @ttir_global_avg_pool2d(%arg0: tensor<2x7x6x3xbf16>) -> (tensor<2x1x1x3xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.global_avg_pool2d"(%arg0) : (tensor<2x7x6x3xbf16>) -> (tensor<2x1x1x3xbf16>)
  return %r0 : tensor<2x1x1x3xbf16>
}
// -----
func.func @ttnn_global_avg_pool2d(%arg0: tensor<2x7x6x3xbf16>) -> (tensor<2x1x1x3xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.global_avg_pool2d"(%arg0) : (tensor<2x7x6x3xbf16>) -> (tensor<2x1x1x3xbf16>)
  return %r0 : tensor<2x1x1x3xbf16>
}
// -----
func.func @ttir_pooling_max(%arg0: tensor<2x3x7x6xbf16>) -> (tensor<2x3x4x3xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.pooling"(%arg0) <{window_dimensions = array<i64: 1, 1, 3, 3>, window_strides = array<i64: 1, 1, 2, 2>, base_dilations = array<i64: 1, 1, 1, 1>, window_dilations = array<i64: 1, 1, 1, 1>, padding = array<i64: 0, 0, 0, 0, 1, 1, 1, 1>, pooling_method = #ttir<pooling_method Max>}> : (tensor<2x3x7x6xbf16>) -> (tensor<2x3x4x3xbf16>)
  return %r0 : tensor<2x3x4x3xbf16>
}
// -----
func.func @ttir_pooling_average(%arg0: tensor<2x3x7x6xbf16>) -> (tensor<2x3x4x3xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.pooling"(%arg0) <{window_dimensions = array<i64: 1, 1, 3, 3>, window_strides = array<i64: 1, 1, 2, 2>, base_dilations = array<i64: 1, 1, 1, 1>, window_dilations = array<i64: 1, 1, 1, 1>, padding = array<i64: 0, 0, 0, 0, 1, 1, 1, 1>, pooling_method = #ttir<pooling_method Average>}> : (tensor<2x3x7x6xbf16>) -> (tensor<2x3x4x3xbf16>)
  return %r0 : tensor<2x3x4x3xbf16>
}
// -----
func.func @ttir_pooling_running_sum(%arg0: tensor<1x2x2x4xbf16>) -> (tensor<1x2x2x4xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.pooling"(%arg0) <{window_dimensions = array<i64: 1, 1, 1, 4>, window_strides = array<i64: 1, 1, 1, 1>, base_dilations = array<i64: 1, 1, 1, 1>, window_dilations = array<i64: 1, 1, 1, 1>, padding = array<i64: 0, 0, 0, 0, 0, 0, 3, 0>, pooling_method = #ttir<pooling_method Sum>}> : (tensor<1x2x2x4xbf16>) -> (tensor<1x2x2x4xbf16>)
  return %r0 : tensor<1x2x2x4xbf16>
}
// -----
func.func @ttir_pooling_spread(%arg0: tensor<1x2x2x4xbf16>) -> (tensor<1x2x2x5xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.pooling"(%arg0) <{window_dimensions = array<i64: 1, 1, 1, 3>, window_strides = array<i64: 1, 1, 1, 1>, base_dilations = array<i64: 1, 1, 1, 2>, window_dilations = array<i64: 1, 1, 1, 1>, padding = array<i64: 0, 0, 0, 0, 0, 0, 0, 0>, pooling_method = #ttir<pooling_method Sum>}> : (tensor<1x2x2x4xbf16>) -> (tensor<1x2x2x5xbf16>)
  return %r0 : tensor<1x2x2x5xbf16>
}
// -----
func.func @ttir_upsample_nearest(%arg0: tensor<1x2x3x32xbf16>) -> (tensor<1x4x9x32xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.upsample2d"(%arg0) <{scale_factor = array<i32: 2, 3>, mode = "nearest"}> : (tensor<1x2x3x32xbf16>) -> (tensor<1x4x9x32xbf16>)
  return %r0 : tensor<1x4x9x32xbf16>
}
// -----
func.func @ttnn_upsample_nearest(%arg0: tensor<1x2x3x32xbf16>) -> (tensor<1x4x9x32xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.upsample"(%arg0) <{scale_factor = array<i32: 2, 3>, mode = "nearest"}> : (tensor<1x2x3x32xbf16>) -> (tensor<1x4x9x32xbf16>)
  return %r0 : tensor<1x4x9x32xbf16>
}
// -----
func.func @ttir_upsample_bilinear(%arg0: tensor<1x2x3x32xbf16>) -> (tensor<1x4x9x32xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.upsample2d"(%arg0) <{scale_factor = array<i32: 2, 3>, mode = "bilinear"}> : (tensor<1x2x3x32xbf16>) -> (tensor<1x4x9x32xbf16>)
  return %r0 : tensor<1x4x9x32xbf16>
}
// -----
func.func @ttnn_upsample_bilinear(%arg0: tensor<1x2x3x32xbf16>) -> (tensor<1x4x9x32xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttnn.upsample"(%arg0) <{scale_factor = array<i32: 2, 3>, mode = "bilinear"}> : (tensor<1x2x3x32xbf16>) -> (tensor<1x4x9x32xbf16>)
  return %r0 : tensor<1x4x9x32xbf16>
}
// -----
func.func @ttnn_upsample_2025_01(%arg0: tensor<1x2x3x32xbf16>) -> (tensor<1x4x6x32xbf16>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttnn.upsample"(%arg0) <{scale_factor = 2 : si32}> : (tensor<1x2x3x32xbf16>) -> (tensor<1x4x6x32xbf16>)
  return %r0 : tensor<1x4x6x32xbf16>
}
// -----
func.func @ttir_max_pool2d_f32(%arg0: tensor<2x7x9x3xf32>) -> (tensor<2x3x5x3xf32>) attributes {test.tolerance = 0.000e+00} {
  %r0 = "ttir.max_pool2d"(%arg0) <{kernel = array<i32: 3, 5>, stride = array<i32: 2, 2>, padding = array<i32: 1, 2>, dilation = array<i32: 2, 1>, ceil_mode = true}> : (tensor<2x7x9x3xf32>) -> (tensor<2x3x5x3xf32>)
  return %r0 : tensor<2x3x5x3xf32>
}
