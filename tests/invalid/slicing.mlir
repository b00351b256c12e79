// error: cannot take 4:2:1 from dim 0 of input 5: it runs against its step
func.func @main(%a: tensor<5xf32>) {
  %0 = "ttir.slice_static"(%a) <{begins = [4], ends = [2], step = [1]}> : (tensor<5xf32>) -> tensor<2xf32>
  return
}

// -----
// error: it begins outside the dim
func.func @main(%a: tensor<5xf32>) {
  %0 = "ttir.slice_static"(%a) <{begins = [-6], ends = [2], step = [1]}> : (tensor<5xf32>) -> tensor<2xf32>
  return
}

// -----
// error: it ends outside the dim
func.func @main(%a: tensor<5xf32>) {
  %0 = "ttir.slice_static"(%a) <{begins = [0], ends = [6], step = [1]}> : (tensor<5xf32>) -> tensor<6xf32>
  return
}

// -----
// error: the step is zero
func.func @main(%a: tensor<5xf32>) {
  %0 = "ttir.slice_static"(%a) <{begins = [0], ends = [2], step = [0]}> : (tensor<5xf32>) -> tensor<2xf32>
  return
}

// -----
// error: ends must have 1 items
func.func @main(%a: tensor<5xf32>) {
  %0 = "ttir.slice_static"(%a) <{begins = [0], ends = [2, 2], step = [1]}> : (tensor<5xf32>) -> tensor<2xf32>
  return
}

// -----
// error: keeps the element type
func.func @main(%a: tensor<5xf32>) {
  %0 = "ttir.slice_static"(%a) <{begins = [0], ends = [2], step = [1]}> : (tensor<5xf32>) -> tensor<2xi32>
  return
}

// -----
// error: needs 2 begins
func.func @main(%a: tensor<5x5xf32>, %b: tensor<1xi32>, %c: tensor<1xi32>) {
  %0 = "ttir.slice_dynamic"(%a, %b, %c) : (tensor<5x5xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x2xf32>
  return
}

// -----
// error: holds a zero
func.func @main(%a: tensor<5xf32>, %b: tensor<1xi32>, %c: tensor<1xi32>) {
  %0 = "ttir.slice_dynamic"(%a, %b, %c) <{step = [0]}> : (tensor<5xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  return
}

// -----
// error: dim must be at most 0
func.func @main(%a: tensor<5xf32>) {
  %0 = "ttir.index"(%a) <{dim = 1, begin = 0, end = 2, step = 1}> : (tensor<5xf32>) -> tensor<2xf32>
  return
}

// -----
// error: length must be at most 2
func.func @main(%a: tensor<5xf32>) {
  %0 = "ttir.index_select"(%a) <{dim = 0, begin = 0, length = 3, stride = 2}> : (tensor<5xf32>) -> tensor<3xf32>
  return
}

// -----
// error: input 0 is 2x3 and input 1 is 2x4
func.func @main(%a: tensor<2x3xf32>, %b: tensor<2x4xf32>) {
  %0 = "ttir.concat"(%a, %b) <{dim = 0}> : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<4x3xf32>
  return
}

// -----
// error: padding must have 2 items
func.func @main(%a: tensor<2xf32>) {
  %0 = "ttir.pad"(%a) <{padding = array<i32: 1, 0, 0>, value = 0.0}> : (tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----
// error: padding must be at least 0
func.func @main(%a: tensor<2xf32>) {
  %0 = "ttnn.pad"(%a) <{padding = array<i32: -1, 0>, value = 0.0}> : (tensor<2xf32>) -> tensor<1xf32>
  return
}
