// The distances between all pairs of 8192 points. The offsets and their squares are 768 MiB each, but a tile is 32
// wide and they are 3 wide, so on the device each takes 8 GiB. A Wormhole has 12.
//
//   tt-parse too-big.mlir | tt-lower | tt-run --dry-run --report memory.html
!pairs = tensor<8192x8192x3xf32>
!matrix = tensor<8192x8192xf32>

func.func @main(%points: tensor<8192x3xf32> {ttir.name = "points", ttcore.argument_type = #ttcore.argument_type<input>})
    -> (!matrix {ttir.name = "distances"}) {
  %from = "ttir.reshape"(%points) <{shape = [8192 : i32, 1 : i32, 3 : i32]}> : (tensor<8192x3xf32>) -> tensor<8192x1x3xf32>
  %to = "ttir.reshape"(%points) <{shape = [1 : i32, 8192 : i32, 3 : i32]}> : (tensor<8192x3xf32>) -> tensor<1x8192x3xf32>
  %offsets = "ttir.subtract"(%from, %to) : (tensor<8192x1x3xf32>, tensor<1x8192x3xf32>) -> !pairs
  %squares = "ttir.multiply"(%offsets, %offsets) : (!pairs, !pairs) -> !pairs
  %sums = "ttir.sum"(%squares) <{dim_arg = [2 : i32], keep_dim = false}> : (!pairs) -> !matrix
  %distances = "ttir.sqrt"(%sums) : (!matrix) -> !matrix
  return %distances : !matrix
}
