// error: a trace id must be
func.func @main() {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.begin_trace_capture"(%device) : (!ttnn.device) -> tensor<ui32>
  return
}

// -----
// error: capture_callee is @capture, which does not exist
func.func @main(%b: tensor<4xf32>) {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.capture_or_execute_trace"(%device, %b) <{capture_callee = @capture, execute_callee = @main}>
      : (!ttnn.device, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----
// error: must end in .tensorbin
func.func @main(%a: tensor<4xf32>) {
  "ttnn.dump_tensor"(%a) <{file_path = "x.bin"}> : (tensor<4xf32>) -> ()
  return
}
