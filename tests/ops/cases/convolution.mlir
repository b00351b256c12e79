// Written by convolution.py.
func.func @ttir_conv1d(%arg0: tensor<2x9x4xf32>, %arg1: tensor<6x2x3xf32>, %arg2: tensor<1x1x6xf32>) -> (tensor<2x4x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.conv1d"(%arg0, %arg1, %arg2) <{stride = 2 : i32, padding = array<i32: 1, 2>, dilation = 2 : i32, groups = 2 : i32}> : (tensor<2x9x4xf32>, tensor<6x2x3xf32>, tensor<1x1x6xf32>) -> (tensor<2x4x6xf32>)
  return %r0 : tensor<2x4x6xf32>
}
// -----
func.func @ttnn_conv1d(%arg0: tensor<2x9x4xf32>, %arg1: tensor<6x2x3xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<1x1x8x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.conv1d"(%arg0, %arg1, %arg2, %device) <{stride = 2 : i32, padding = array<i32: 1, 2>, dilation = 2 : i32, groups = 2 : i32, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = 3 : i32, input_length = 9 : i32}> : (tensor<2x9x4xf32>, tensor<6x2x3xf32>, tensor<1x1x1x6xf32>, !ttnn.device) -> (tensor<1x1x8x6xf32>)
  return %r0 : tensor<1x1x8x6xf32>
}
// -----
func.func @ttir_conv2d(%arg0: tensor<2x6x5x4xf32>, %arg1: tensor<6x2x3x2xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<2x3x8x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.conv2d"(%arg0, %arg1, %arg2) <{stride = array<i32: 2, 1>, dilation = array<i32: 1, 2>, groups = 2 : i32, padding = array<i32: 1, 2, 0, 3>}> : (tensor<2x6x5x4xf32>, tensor<6x2x3x2xf32>, tensor<1x1x1x6xf32>) -> (tensor<2x3x8x6xf32>)
  return %r0 : tensor<2x3x8x6xf32>
}
// -----
func.func @ttir_conv2d_channels_first(%arg0: tensor<2x4x6x5xf32>, %arg1: tensor<6x2x3x2xf32>, %arg2: tensor<1x6x1x1xf32>) -> (tensor<2x6x3x8xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.conv2d"(%arg0, %arg1, %arg2) <{stride = array<i32: 2, 1>, dilation = array<i32: 1, 2>, groups = 2 : i32, padding = array<i32: 1, 2, 0, 3>, batch_dim = 0, channel_dim = 1, height_dim = 2, width_dim = 3}> : (tensor<2x4x6x5xf32>, tensor<6x2x3x2xf32>, tensor<1x6x1x1xf32>) -> (tensor<2x6x3x8xf32>)
  return %r0 : tensor<2x6x3x8xf32>
}
// -----
func.func @ttir_conv2d_flattened(%arg0: tensor<1x1x60x4xf32>, %arg1: tensor<6x2x3x2xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<1x1x48x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.conv2d"(%arg0, %arg1, %arg2) <{stride = array<i32: 2, 1>, dilation = array<i32: 1, 2>, groups = 2 : i32, padding = array<i32: 1, 2, 0, 3>, flattened_compat_info = #ttir<flattened_compat batch_size = 2, input_height = 6, input_width = 5>}> : (tensor<1x1x60x4xf32>, tensor<6x2x3x2xf32>, tensor<1x1x1x6xf32>) -> (tensor<1x1x48x6xf32>)
  return %r0 : tensor<1x1x48x6xf32>
}
// -----
func.func @ttnn_conv2d(%arg0: tensor<1x1x60x4xf32>, %arg1: tensor<6x2x3x2xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<1x1x48x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.conv2d"(%arg0, %arg1, %arg2, %device) <{stride = array<i32: 2, 1>, dilation = array<i32: 1, 2>, groups = 2 : i32, padding = array<i32: 1, 0, 2, 3>, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = array<i32: 3, 2>, input_height = 6 : i32, input_width = 5 : i32}> : (tensor<1x1x60x4xf32>, tensor<6x2x3x2xf32>, tensor<1x1x1x6xf32>, !ttnn.device) -> (tensor<1x1x48x6xf32>)
  return %r0 : tensor<1x1x48x6xf32>
}
// -----
func.func @ttnn_conv2d_relu(%arg0: tensor<1x1x60x4xf32>, %arg1: tensor<6x2x3x2xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<1x1x48x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.conv2d"(%arg0, %arg1, %arg2, %device) <{stride = array<i32: 2, 1>, dilation = array<i32: 1, 2>, groups = 2 : i32, padding = array<i32: 1, 0, 2, 3>, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = array<i32: 3, 2>, input_height = 6 : i32, input_width = 5 : i32, conv2d_config = #ttnn.conv2d_config<activation = <op_type = relu>, deallocate_activation = false>}> : (tensor<1x1x60x4xf32>, tensor<6x2x3x2xf32>, tensor<1x1x1x6xf32>, !ttnn.device) -> (tensor<1x1x48x6xf32>)
  return %r0 : tensor<1x1x48x6xf32>
}
// -----
func.func @ttnn_conv2d_silu(%arg0: tensor<1x1x60x4xf32>, %arg1: tensor<6x2x3x2xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<1x1x48x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.conv2d"(%arg0, %arg1, %arg2, %device) <{stride = array<i32: 2, 1>, dilation = array<i32: 1, 2>, groups = 2 : i32, padding = array<i32: 1, 0, 2, 3>, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = array<i32: 3, 2>, input_height = 6 : i32, input_width = 5 : i32, conv2d_config = #ttnn.conv2d_config<activation = <op_type = silu>, deallocate_activation = false>}> : (tensor<1x1x60x4xf32>, tensor<6x2x3x2xf32>, tensor<1x1x1x6xf32>, !ttnn.device) -> (tensor<1x1x48x6xf32>)
  return %r0 : tensor<1x1x48x6xf32>
}
// -----
func.func @ttnn_conv2d_prepared_1x1x12x6(%arg0: tensor<1x1x60x4xf32>, %arg1: tensor<6x2x3x2xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<1x1x48x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %p1 = "ttnn.prepare_conv2d_weights"(%arg1, %device) <{input_memory_config = #ttnn.memory_config<#ttnn.buffer_type<dram>, <interleaved>>, input_tensor_layout = #ttnn.layout<tile>, input_dtype = #ttcore.supportedDataTypes<f32>, conv2d_config = #ttnn.conv2d_config<weights_dtype = f32>, stride = array<i32: 2, 1>, dilation = array<i32: 1, 2>, groups = 2 : i32, padding = array<i32: 1, 0, 2, 3>, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = array<i32: 3, 2>, input_height = 6 : i32, input_width = 5 : i32, has_bias = true, weights_format = "OIHW"}> : (tensor<6x2x3x2xf32>, !ttnn.device) -> tensor<1x1x12x6xf32>
  %p2 = "ttnn.prepare_conv2d_bias"(%arg2, %device) <{input_memory_config = #ttnn.memory_config<#ttnn.buffer_type<dram>, <interleaved>>, input_tensor_layout = #ttnn.layout<tile>, input_dtype = #ttcore.supportedDataTypes<f32>, conv2d_config = #ttnn.conv2d_config<weights_dtype = f32>, stride = array<i32: 2, 1>, dilation = array<i32: 1, 2>, groups = 2 : i32, padding = array<i32: 1, 0, 2, 3>, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = array<i32: 3, 2>, input_height = 6 : i32, input_width = 5 : i32}> : (tensor<1x1x1x6xf32>, !ttnn.device) -> tensor<1x1x1x6xf32>
  %r = "ttnn.conv2d"(%arg0, %p1, %p2, %device) <{stride = array<i32: 2, 1>, dilation = array<i32: 1, 2>, groups = 2 : i32, padding = array<i32: 1, 0, 2, 3>, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = array<i32: 3, 2>, input_height = 6 : i32, input_width = 5 : i32}> : (tensor<1x1x60x4xf32>, tensor<1x1x12x6xf32>, tensor<1x1x1x6xf32>, !ttnn.device) -> tensor<1x1x48x6xf32>
  return %r : tensor<1x1x48x6xf32>
}
// -----
func.func @ttnn_conv2d_prepared_1x1x48x8(%arg0: tensor<1x1x60x4xf32>, %arg1: tensor<6x2x3x2xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<1x1x48x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %p1 = "ttnn.prepare_conv2d_weights"(%arg1, %device) <{input_memory_config = #ttnn.memory_config<#ttnn.buffer_type<dram>, <interleaved>>, input_tensor_layout = #ttnn.layout<tile>, input_dtype = #ttcore.supportedDataTypes<f32>, conv2d_config = #ttnn.conv2d_config<weights_dtype = f32>, stride = array<i32: 2, 1>, dilation = array<i32: 1, 2>, groups = 2 : i32, padding = array<i32: 1, 0, 2, 3>, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = array<i32: 3, 2>, input_height = 6 : i32, input_width = 5 : i32, has_bias = true, weights_format = "OIHW"}> : (tensor<6x2x3x2xf32>, !ttnn.device) -> tensor<1x1x48x8xf32>
  %p2 = "ttnn.prepare_conv2d_bias"(%arg2, %device) <{input_memory_config = #ttnn.memory_config<#ttnn.buffer_type<dram>, <interleaved>>, input_tensor_layout = #ttnn.layout<tile>, input_dtype = #ttcore.supportedDataTypes<f32>, conv2d_config = #ttnn.conv2d_config<weights_dtype = f32>, stride = array<i32: 2, 1>, dilation = array<i32: 1, 2>, groups = 2 : i32, padding = array<i32: 1, 0, 2, 3>, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = array<i32: 3, 2>, input_height = 6 : i32, input_width = 5 : i32}> : (tensor<1x1x1x6xf32>, !ttnn.device) -> tensor<1x1x1x6xf32>
  %r = "ttnn.conv2d"(%arg0, %p1, %p2, %device) <{stride = array<i32: 2, 1>, dilation = array<i32: 1, 2>, groups = 2 : i32, padding = array<i32: 1, 0, 2, 3>, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = array<i32: 3, 2>, input_height = 6 : i32, input_width = 5 : i32}> : (tensor<1x1x60x4xf32>, tensor<1x1x48x8xf32>, tensor<1x1x1x6xf32>, !ttnn.device) -> tensor<1x1x48x6xf32>
  return %r : tensor<1x1x48x6xf32>
}
// -----
func.func @ttnn_conv2d_2025_01(%arg0: tensor<1x1x60x4xf32>, %arg1: tensor<6x2x3x2xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<1x1x24x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<1x1x24x6>}> : () -> tensor<1x1x24x6xf32>
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.conv2d"(%arg0, %arg1, %arg2, %out, %device) <{in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, input_height = 6 : i32, input_width = 5 : i32, groups = 2 : i32, kernel_height = 3 : i32, kernel_width = 2 : i32, stride_height = 2 : i32, stride_width = 1 : i32, padding_height = 1 : i32, padding_width = 0 : i32, dilation_height = 1 : i32, dilation_width = 1 : i32}> : (tensor<1x1x60x4xf32>, tensor<6x2x3x2xf32>, tensor<1x1x1x6xf32>, tensor<1x1x24x6xf32>, !ttnn.device) -> (tensor<1x1x24x6xf32>)
  return %r0 : tensor<1x1x24x6xf32>
}
// -----
func.func @ttir_conv2d_depthwise(%arg0: tensor<1x4x5x19xbf16>, %arg1: tensor<19x1x3x3xbf16>) -> (tensor<1x4x5x19xbf16>) attributes {test.tolerance = 1.200e-02} {
  %r0 = "ttir.conv2d"(%arg0, %arg1) <{stride = 1 : i32, padding = 1 : i32, dilation = 1 : i32, groups = 19 : i32}> : (tensor<1x4x5x19xbf16>, tensor<19x1x3x3xbf16>) -> (tensor<1x4x5x19xbf16>)
  return %r0 : tensor<1x4x5x19xbf16>
}
// -----
func.func @ttir_conv_transpose2d(%arg0: tensor<2x3x4x4xf32>, %arg1: tensor<4x3x3x2xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<2x6x14x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.conv_transpose2d"(%arg0, %arg1, %arg2) <{stride = array<i32: 2, 3>, padding = array<i32: 1, 0>, output_padding = array<i32: 1, 2>, dilation = array<i32: 1, 2>, groups = 2 : i32}> : (tensor<2x3x4x4xf32>, tensor<4x3x3x2xf32>, tensor<1x1x1x6xf32>) -> (tensor<2x6x14x6xf32>)
  return %r0 : tensor<2x6x14x6xf32>
}
// -----
func.func @ttnn_conv_transpose2d(%arg0: tensor<1x1x24x4xf32>, %arg1: tensor<4x3x3x2xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<1x1x168x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.conv_transpose2d"(%arg0, %arg1, %arg2, %device) <{stride = array<i32: 2, 3>, padding = array<i32: 1, 0>, output_padding = array<i32: 1, 2>, dilation = array<i32: 1, 2>, groups = 2 : i32, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = array<i32: 3, 2>, input_height = 3 : i32, input_width = 4 : i32}> : (tensor<1x1x24x4xf32>, tensor<4x3x3x2xf32>, tensor<1x1x1x6xf32>, !ttnn.device) -> (tensor<1x1x168x6xf32>)
  return %r0 : tensor<1x1x168x6xf32>
}
// -----
func.func @ttnn_conv_transpose2d_2025_01(%arg0: tensor<2x3x4x4xf32>, %arg1: tensor<4x3x3x2xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<2x6x14x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %out = "ttnn.empty"() <{shape = #ttnn.shape<2x6x14x6>}> : () -> tensor<2x6x14x6xf32>
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.conv_transpose2d"(%arg0, %arg1, %arg2, %out, %device) <{stride = array<i32: 2, 3>, padding = array<i32: 1, 0>, output_padding = array<i32: 1, 2>, dilation = array<i32: 1, 2>, groups = 2 : i32, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = array<i32: 3, 2>, input_height = 3 : i32, input_width = 4 : i32}> : (tensor<2x3x4x4xf32>, tensor<4x3x3x2xf32>, tensor<1x1x1x6xf32>, tensor<2x6x14x6xf32>, !ttnn.device) -> (tensor<2x6x14x6xf32>)
  return %r0 : tensor<2x6x14x6xf32>
}
// -----
func.func @ttnn_conv_transpose2d_prepared_1x1x24x6(%arg0: tensor<1x1x24x4xf32>, %arg1: tensor<4x3x3x2xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<1x1x168x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %p1 = "ttnn.prepare_conv_transpose2d_weights"(%arg1, %device) <{input_memory_config = #ttnn.memory_config<#ttnn.buffer_type<dram>, <interleaved>>, input_tensor_layout = #ttnn.layout<tile>, input_dtype = #ttcore.supportedDataTypes<f32>, conv2d_config = #ttnn.conv2d_config<weights_dtype = f32>, stride = array<i32: 2, 3>, padding = array<i32: 1, 0>, output_padding = array<i32: 1, 2>, dilation = array<i32: 1, 2>, groups = 2 : i32, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = array<i32: 3, 2>, input_height = 3 : i32, input_width = 4 : i32, has_bias = true, weights_format = "IOHW"}> : (tensor<4x3x3x2xf32>, !ttnn.device) -> tensor<1x1x24x6xf32>
  %p2 = "ttnn.prepare_conv_transpose2d_bias"(%arg2, %device) <{input_memory_config = #ttnn.memory_config<#ttnn.buffer_type<dram>, <interleaved>>, input_tensor_layout = #ttnn.layout<tile>, input_dtype = #ttcore.supportedDataTypes<f32>, conv2d_config = #ttnn.conv2d_config<weights_dtype = f32>, stride = array<i32: 2, 3>, padding = array<i32: 1, 0>, output_padding = array<i32: 1, 2>, dilation = array<i32: 1, 2>, groups = 2 : i32, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = array<i32: 3, 2>, input_height = 3 : i32, input_width = 4 : i32}> : (tensor<1x1x1x6xf32>, !ttnn.device) -> tensor<1x1x1x6xf32>
  %r = "ttnn.conv_transpose2d"(%arg0, %p1, %p2, %device) <{stride = array<i32: 2, 3>, padding = array<i32: 1, 0>, output_padding = array<i32: 1, 2>, dilation = array<i32: 1, 2>, groups = 2 : i32, in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 2 : i32, kernel_size = array<i32: 3, 2>, input_height = 3 : i32, input_width = 4 : i32}> : (tensor<1x1x24x4xf32>, tensor<1x1x24x6xf32>, tensor<1x1x1x6xf32>, !ttnn.device) -> tensor<1x1x168x6xf32>
  return %r : tensor<1x1x168x6xf32>
}
// -----
func.func @ttir_conv3d_zeros(%arg0: tensor<1x3x4x3x4xf32>, %arg1: tensor<6x4x2x3x2xf32>, %arg2: tensor<1x1x1x1x6xf32>) -> (tensor<1x4x3x2x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.conv3d"(%arg0, %arg1, %arg2) <{stride = array<i32: 1, 2, 1>, padding = array<i32: 1, 2, 0>, groups = 1 : i32, padding_mode = "zeros"}> : (tensor<1x3x4x3x4xf32>, tensor<6x4x2x3x2xf32>, tensor<1x1x1x1x6xf32>) -> (tensor<1x4x3x2x6xf32>)
  return %r0 : tensor<1x4x3x2x6xf32>
}
// -----
func.func @ttnn_conv3d_zeros(%arg0: tensor<1x3x4x3x4xf32>, %arg1: tensor<6x4x2x3x2xf32>, %arg2: tensor<1x6xf32>) -> (tensor<1x4x3x2x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.conv3d"(%arg0, %arg1, %arg2, %device) <{stride = array<i32: 1, 2, 1>, padding = array<i32: 1, 2, 0>, groups = 1 : i32, padding_mode = "zeros", in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 1 : i32, kernel_size = array<i32: 2, 3, 2>, input_depth = 3 : i32, input_height = 4 : i32, input_width = 3 : i32}> : (tensor<1x3x4x3x4xf32>, tensor<6x4x2x3x2xf32>, tensor<1x6xf32>, !ttnn.device) -> (tensor<1x4x3x2x6xf32>)
  return %r0 : tensor<1x4x3x2x6xf32>
}
// -----
func.func @ttir_conv3d_replicate(%arg0: tensor<1x3x4x3x4xf32>, %arg1: tensor<6x4x2x3x2xf32>, %arg2: tensor<1x1x1x1x6xf32>) -> (tensor<1x4x3x2x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.conv3d"(%arg0, %arg1, %arg2) <{stride = array<i32: 1, 2, 1>, padding = array<i32: 1, 2, 0>, groups = 1 : i32, padding_mode = "replicate"}> : (tensor<1x3x4x3x4xf32>, tensor<6x4x2x3x2xf32>, tensor<1x1x1x1x6xf32>) -> (tensor<1x4x3x2x6xf32>)
  return %r0 : tensor<1x4x3x2x6xf32>
}
// -----
func.func @ttnn_conv3d_replicate(%arg0: tensor<1x3x4x3x4xf32>, %arg1: tensor<6x4x2x3x2xf32>, %arg2: tensor<1x6xf32>) -> (tensor<1x4x3x2x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.conv3d"(%arg0, %arg1, %arg2, %device) <{stride = array<i32: 1, 2, 1>, padding = array<i32: 1, 2, 0>, groups = 1 : i32, padding_mode = "replicate", in_channels = 4 : i32, out_channels = 6 : i32, batch_size = 1 : i32, kernel_size = array<i32: 2, 3, 2>, input_depth = 3 : i32, input_height = 4 : i32, input_width = 3 : i32}> : (tensor<1x3x4x3x4xf32>, tensor<6x4x2x3x2xf32>, tensor<1x6xf32>, !ttnn.device) -> (tensor<1x4x3x2x6xf32>)
  return %r0 : tensor<1x4x3x2x6xf32>
}
// -----
func.func @ttnn_conv3d_matrix(%arg0: tensor<1x3x4x3x32xf32>, %arg1: tensor<384x6xf32>, %arg2: tensor<1x6xf32>) -> (tensor<1x4x3x2x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %r0 = "ttnn.conv3d"(%arg0, %arg1, %arg2, %device) <{stride = array<i32: 1, 2, 1>, padding = array<i32: 1, 2, 0>, groups = 1 : i32, padding_mode = "replicate", in_channels = 32 : i32, out_channels = 6 : i32, batch_size = 1 : i32, kernel_size = array<i32: 2, 3, 2>, input_depth = 3 : i32, input_height = 4 : i32, input_width = 3 : i32}> : (tensor<1x3x4x3x32xf32>, tensor<384x6xf32>, tensor<1x6xf32>, !ttnn.device) -> (tensor<1x4x3x2x6xf32>)
  return %r0 : tensor<1x4x3x2x6xf32>
}
// -----
func.func @ttnn_conv3d_prepared(%arg0: tensor<1x3x4x3x32xf32>, %arg1: tensor<6x32x2x3x2xf32>) -> (tensor<1x4x3x2x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %p1 = "ttnn.prepare_conv3d_weights"(%arg1, %device) <{groups = 1 : i32, c_in_block = 0 : i32, alignment = 32 : i32}> : (tensor<6x32x2x3x2xf32>, !ttnn.device) -> tensor<384x6xf32>
  %r = "ttnn.conv3d"(%arg0, %p1, %device) <{stride = array<i32: 1, 2, 1>, padding = array<i32: 1, 2, 0>, groups = 1 : i32, padding_mode = "replicate", in_channels = 32 : i32, out_channels = 6 : i32, batch_size = 1 : i32, kernel_size = array<i32: 2, 3, 2>, input_depth = 3 : i32, input_height = 4 : i32, input_width = 3 : i32}> : (tensor<1x3x4x3x32xf32>, tensor<384x6xf32>, !ttnn.device) -> tensor<1x4x3x2x6xf32>
  return %r : tensor<1x4x3x2x6xf32>
}
// -----
func.func @ttir_convolution_scrambled(%arg0: tensor<2x5x4x4xf32>, %arg1: tensor<2x3x2x6xf32>) -> (tensor<6x2x6x2xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.convolution"(%arg0, %arg1) <{window_strides = array<i64: 2, 1>, input_dilation = array<i64: 1, 2>, weight_dilation = array<i64: 1, 2>, padding = array<i64: -1, 1, 2, 1>, window_reversal = array<i1: true, false>, feature_group_count = 2 : i64, batch_group_count = 1 : i64, convolution_layout = #ttir<convolution_layout input_batch = 0, input_feature = 3, input_spatial_dimensions = 1x2, kernel_output_feature = 3, kernel_input_feature = 2, kernel_spatial_dimensions = 0x1, output_batch = 1, output_feature = 0, output_spatial_dimensions = 3x2>}> : (tensor<2x5x4x4xf32>, tensor<2x3x2x6xf32>) -> (tensor<6x2x6x2xf32>)
  return %r0 : tensor<6x2x6x2xf32>
}
// -----
func.func @ttir_convolution_batch_groups(%arg0: tensor<4x3x5xf32>, %arg1: tensor<6x3x2xf32>) -> (tensor<2x6x4xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.convolution"(%arg0, %arg1) <{window_strides = array<i64: 1>, input_dilation = array<i64: 1>, weight_dilation = array<i64: 1>, padding = array<i64: 0, 0>, window_reversal = array<i1: false>, feature_group_count = 1 : i64, batch_group_count = 2 : i64, convolution_layout = #ttir<convolution_layout input_batch = 0, input_feature = 1, input_spatial_dimensions = 2, kernel_output_feature = 0, kernel_input_feature = 1, kernel_spatial_dimensions = 2, output_batch = 0, output_feature = 1, output_spatial_dimensions = 2>}> : (tensor<4x3x5xf32>, tensor<6x3x2xf32>) -> (tensor<2x6x4xf32>)
  return %r0 : tensor<2x6x4xf32>
}
// -----
func.func @ttir_conv_transpose2d_uneven(%arg0: tensor<2x3x4x4xf32>, %arg1: tensor<4x3x3x2xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<2x5x10x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.conv_transpose2d"(%arg0, %arg1, %arg2) <{stride = array<i32: 2, 3>, padding = array<i32: 2, 0, 1, 3>, output_padding = array<i32: 1, 2>, dilation = 1 : i32, groups = 2 : i32}> : (tensor<2x3x4x4xf32>, tensor<4x3x3x2xf32>, tensor<1x1x1x6xf32>) -> (tensor<2x5x10x6xf32>)
  return %r0 : tensor<2x5x10x6xf32>
}
// -----
func.func @ttir_conv2d_narrow(%arg0: tensor<32x1x4x4xf32>, %arg1: tensor<6x4x1x4xf32>, %arg2: tensor<1x1x1x6xf32>) -> (tensor<32x1x1x6xf32>) attributes {test.tolerance = 2.000e-05} {
  %r0 = "ttir.conv2d"(%arg0, %arg1, %arg2) <{stride = 1 : i32, padding = 0 : i32, dilation = 1 : i32, groups = 1 : i32}> : (tensor<32x1x4x4xf32>, tensor<6x4x1x4xf32>, tensor<1x1x1x6xf32>) -> (tensor<32x1x1x6xf32>)
  return %r0 : tensor<32x1x1x6xf32>
}
