// error: has 6 elements, which do not fill shape [4, -1]
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.reshape"(%a) <{shape = [4, -1]}> : (tensor<2x3xf32>) -> tensor<4x1xf32>
  return
}

// -----
// error: more than one -1
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.reshape"(%a) <{shape = [-1, -1]}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----
// error: shape must be at least -1
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.reshape"(%a) <{shape = [-2, -3]}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----
// error: do not fill
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.reshape"(%a) <{shape = [4294967296, 4294967296, -1]}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----
// error: dim 1 of input 2x3 must have size 1
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.squeeze"(%a) <{dim = -1}> : (tensor<2x3xf32>) -> tensor<2xf32>
  return
}

// -----
// error: dim 3 is outside rank 3
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.unsqueeze"(%a) <{dim = 3}> : (tensor<2x3xf32>) -> tensor<2x3x1xf32>
  return
}

// -----
// error: dim1 2 is outside rank 2
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.transpose"(%a) <{dim0 = 0, dim1 = 2}> : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}

// -----
// error: permutation holds 0 twice
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.permute"(%a) <{permutation = array<i64: 0, 0>}> : (tensor<2x3xf32>) -> tensor<2x2xf32>
  return
}

// -----
// error: cannot broadcast dim 0
func.func @main(%a: tensor<2x1xf32>) {
  %0 = "ttir.broadcast"(%a) <{broadcast_dimensions = array<i64: 2, 3>}> : (tensor<2x1xf32>) -> tensor<4x3xf32>
  return
}

// -----
// error: repeat_dimensions must be at least 1
func.func @main(%a: tensor<2xf32>) {
  %0 = "ttir.repeat"(%a) <{repeat_dimensions = array<i64: 0>}> : (tensor<2xf32>) -> tensor<0xf32>
  return
}

// -----
// error: impossible shape
func.func @main(%a: tensor<1073741824xf32>) {
  %0 = "ttir.repeat"(%a) <{repeat_dimensions = array<i64: 17179869184>}> : (tensor<1073741824xf32>) -> tensor<2xf32>
  return
}

// -----
// error: repeats must be at least 1
func.func @main(%a: tensor<2xf32>) {
  %0 = "ttir.repeat_interleave"(%a) <{repeats = 0, dim = 0}> : (tensor<2xf32>) -> tensor<0xf32>
  return
}

// -----
// error: dimensions holds -1
func.func @main(%a: tensor<2xf32>) {
  %0 = "ttir.reverse"(%a) <{dimensions = array<i64: -1>}> : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----
// error: the same names on both sides
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.rearrange"(%a) <{pattern = "a b -> a a"}> : (tensor<2x3xf32>) -> tensor<2x2xf32>
  return
}

// -----
// error: pattern must be like
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.rearrange"(%a) <{pattern = "a b -> (a b"}> : (tensor<2x3xf32>) -> tensor<6xf32>
  return
}

// -----
// error: do not follow from input 6
func.func @main(%a: tensor<6xf32>) {
  %0 = "ttir.rearrange"(%a) <{pattern = "(a b) -> (b a)"}> : (tensor<6xf32>) -> tensor<6xf32>
  return
}

// -----
// error: dimension 2 is outside rank 2
func.func @main(%a: tensor<2x3xf32>) {
  %0 = "ttir.get_dimension_size"(%a) <{dimension = 2}> : (tensor<2x3xf32>) -> tensor<1xi32>
  return
}
