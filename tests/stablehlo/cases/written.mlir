// Forms that JAX does not write. Each result is true, by the ops' definitions.
func.func private @twice(%x: tensor<i32>) -> tensor<i32> {
  %0 = stablehlo.add %x, %x : tensor<i32>
  return %0 : tensor<i32>
}
func.func private @same(%x: tensor<5xi32>, %y: tensor<5xi32>) -> tensor<i1> {
  %true = stablehlo.constant dense<true> : tensor<i1>
  %0 = "stablehlo.compare"(%x, %y) {comparison_direction = #stablehlo<comparison_direction EQ>}
      : (tensor<5xi32>, tensor<5xi32>) -> tensor<5xi1>
  %1 = stablehlo.reduce(%0 init: %true) applies stablehlo.and across dimensions = [0] : (tensor<5xi1>, tensor<i1>) -> tensor<i1>
  return %1 : tensor<i1>
}
func.func private @stub(%x: tensor<5xi32>, %at: tensor<5xi32>) -> tensor<5xi32> {
  return %at : tensor<5xi32>
}
func.func @main() -> (tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>) {
  %x = arith.constant dense<[7, 2, 9, 4, 1]> : tensor<5xi32>
  %three = stablehlo.constant dense<3> : tensor<i32>

  // A comparator that is no comparison of keys: a % 3 - b % 3 < 0.
  %sorted = "stablehlo.sort"(%x) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %0 = stablehlo.remainder %a, %three : tensor<i32>
    %1 = stablehlo.remainder %b, %three : tensor<i32>
    %2 = stablehlo.subtract %0, %1 : tensor<i32>
    %3 = stablehlo.constant dense<0> : tensor<i32>
    %4 = stablehlo.compare LT, %2, %3 : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %4 : tensor<i1>
  }) {dimension = 0 : i64} : (tensor<5xi32>) -> tensor<5xi32>
  %by_remainder = stablehlo.constant dense<[9, 7, 4, 1, 2]> : tensor<5xi32>
  %0 = call @same(%sorted, %by_remainder) : (tensor<5xi32>, tensor<5xi32>) -> tensor<i1>

  // A body that calls a function and does not commute, at a repeated index: new = 2 * old + update.
  %at = stablehlo.constant dense<[[1], [1], [4]]> : tensor<3x1xi64>
  %updates = stablehlo.constant dense<[10, 10, 5]> : tensor<3xi32>
  %scattered = "stablehlo.scatter"(%x, %at, %updates) <{scatter_dimension_numbers = #stablehlo.scatter<
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %1 = func.call @twice(%a) : (tensor<i32>) -> tensor<i32>
    %2 = stablehlo.add %1, %b : tensor<i32>
    stablehlo.return %2 : tensor<i32>
  }) : (tensor<5xi32>, tensor<3x1xi64>, tensor<3xi32>) -> tensor<5xi32>
  %updated = stablehlo.constant dense<[7, 38, 9, 4, 7]> : tensor<5xi32>
  %1 = call @same(%scattered, %updated) : (tensor<5xi32>, tensor<5xi32>) -> tensor<i1>

  // The old form of a window's attributes. The initial value pads, and counts once more.
  %summed = "stablehlo.reduce_window"(%x, %three) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %2 = stablehlo.add %a, %b : tensor<i32>
    "stablehlo.return"(%2) : (tensor<i32>) -> ()
  }) {padding = dense<[[1, 0]]> : tensor<1x2xi64>, window_dimensions = dense<2> : tensor<1xi64>}
      : (tensor<5xi32>, tensor<i32>) -> tensor<5xi32>
  %sums = stablehlo.constant dense<[13, 12, 14, 16, 8]> : tensor<5xi32>
  %2 = call @same(%summed, %sums) : (tensor<5xi32>, tensor<5xi32>) -> tensor<i1>

  // Tenstorrent's composite is its op, whatever the decomposition says.
  %order = stablehlo.constant dense<[2, 0, 3, 4, 1]> : tensor<5xi32>
  %gathered = stablehlo.composite "tenstorrent.gather" %x, %order {composite_attributes = {dim = 0 : i64}, decomposition = @stub}
      : (tensor<5xi32>, tensor<5xi32>) -> tensor<5xi32>
  %3 = call @same(%gathered, %by_remainder) : (tensor<5xi32>, tensor<5xi32>) -> tensor<i1>

  // Any other is its decomposition.
  %pair = stablehlo.tuple %x, %order : tuple<tensor<5xi32>, tensor<5xi32>>
  %second = stablehlo.get_tuple_element %pair[1] : (tuple<tensor<5xi32>, tensor<5xi32>>) -> tensor<5xi32>
  %picked = stablehlo.composite "example.second" %x, %second {decomposition = @stub} : (tensor<5xi32>, tensor<5xi32>) -> tensor<5xi32>
  %4 = "stablehlo.if"(%3) ({
    %5 = func.call @same(%picked, %order) : (tensor<5xi32>, tensor<5xi32>) -> tensor<i1>
    stablehlo.return %5 : tensor<i1>
  }, {
    stablehlo.return %3 : tensor<i1>
  }) : (tensor<i1>) -> tensor<i1>
  return %0, %1, %2, %3, %4 : tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>
}
