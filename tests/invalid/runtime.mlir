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

// -----
// error: the traced function @traced opens a mesh of another shape
!id = tensor<ui32, #ttnn.trace_id>
func.func private @traced() {
  %device = "ttnn.get_device"() <{mesh_shape = #ttnn<mesh_shape 1x2>}> : () -> !ttnn.device
  return
}
func.func private @allocate() {
  return
}
func.func private @capture() -> !id {
  %device = "ttnn.get_device"() <{mesh_shape = #ttnn<mesh_shape 1x1>}> : () -> !ttnn.device
  %id = "ttnn.begin_trace_capture"(%device) : (!ttnn.device) -> !id
  call @traced() : () -> ()
  return %id : !id
}
func.func private @execute(%id: !id) {
  return
}
func.func @main() {
  %device = "ttnn.get_device"() <{mesh_shape = #ttnn<mesh_shape 1x1>}> : () -> !ttnn.device
  "ttnn.capture_or_execute_trace"(%device)
      <{allocate_slots_callee = @allocate, capture_callee = @capture, execute_callee = @execute}> : (!ttnn.device) -> ()
  return
}
