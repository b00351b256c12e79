// error: gives shape 2
func.func @main() {
  %0 = "ttir.constant"() <{value = dense<[1.0, 2.0]> : tensor<2xf32>}> : () -> tensor<3xf32>
  return
}

// -----
// error: gives shape 2x3
func.func @main() {
  %0 = "ttir.full"() <{shape = array<i32: 2, 3>, fill_value = 1.0}> : () -> tensor<3x2xf32>
  return
}

// -----
// error: cannot count from 0 to 4 in steps of -1
func.func @main() {
  %0 = "ttir.arange"() <{start = 0, end = 4, step = -1, arange_dimension = 0}> : () -> tensor<4xf32>
  return
}

// -----
// error: gives shape 2x4
func.func @main() {
  %0 = "ttir.arange"() <{start = 0, end = 4, step = 1, arange_dimension = 1}> : () -> tensor<2x5xf32>
  return
}

// -----
// error: impossible shape
func.func @main() {
  %0 = "ttir.arange"() <{start = -9223372036854775808, end = 9223372036854775807, step = 1, arange_dimension = 0}>
      : () -> tensor<4xf32>
  return
}

// -----
// error: low must be below high
func.func @main() {
  %0 = "ttir.rand"() <{size = [4], low = 1.0, high = 1.0}> : () -> tensor<4xf32>
  return
}

// -----
// error: prob must be in [0, 1]
func.func @main(%a: tensor<2x2xf32>) {
  %0 = "ttir.dropout"(%a) <{prob = 1.5}> : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}
