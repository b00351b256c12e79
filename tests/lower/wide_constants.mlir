// Constants that 32 bits do not hold, in results that they do. Each "gives" line is worked out from the definitions.
!bools = tensor<4xi1>
!words = tensor<4xi32>
!longs = tensor<4xi64>
!reals = tensor<4xf32>

// One constant, 2^32 + 3, is wanted for its low bits and for its order.
// gives 4 1 10 -2147483646
// gives 3 -6 21 2147483645
// gives 1 -2 7 2147483647
func.func @low_bits_and_order() -> (!words, !words, !longs) {
  %x = "ttir.constant"() <{value = dense<[1, -2, 7, 2147483647]> : !longs}> : () -> !longs
  %one = "ttir.constant"() <{value = dense<4294967299> : tensor<1xi64>}> : () -> tensor<1xi64>
  %wide = "ttir.broadcast"(%one) <{broadcast_dimensions = array<i64: 4>}> : (tensor<1xi64>) -> !longs
  %sum = "ttir.add"(%x, %wide) : (!longs, !longs) -> !longs
  %product = "ttir.multiply"(%wide, %x) : (!longs, !longs) -> !longs
  %least = "ttir.minimum"(%x, %wide) : (!longs, !longs) -> !longs
  %low_sum = "ttir.typecast"(%sum) : (!longs) -> !words
  %low_product = "ttir.typecast"(%product) : (!longs) -> !words
  return %low_sum, %low_product, %least : !words, !words, !longs
}

// gives 1 -2 0 2147418112
func.func @masks() -> !words {
  %x = "ttir.constant"() <{value = dense<[1, -2, 7, 2147483647]> : !longs}> : () -> !longs
  %mask = "ttir.constant"() <{value = dense<[4294967295, 4294967295, 1099511627776, 4294901760]> : !longs}> : () -> !longs
  %kept = "ttir.bitwise_and"(%x, %mask) : (!longs, !longs) -> !longs
  %low = "ttir.typecast"(%kept) : (!longs) -> !words
  return %low : !words
}

// gives 0 0 1 0
// gives 1 0 0 1
// gives 0 0 1 0
func.func @the_ends_of_the_range_equal_nothing_beyond() -> (!bools, !bools, !longs) {
  %x = "ttir.constant"() <{value = dense<[2147483647, -2147483648, 5, 9]> : !longs}> : () -> !longs
  %y = "ttir.constant"() <{value = dense<[1099511627776, -1099511627776, 5, 4294967305]> : !longs}> : () -> !longs
  %same = "ttir.eq"(%x, %y) : (!longs, !longs) -> !bools
  %above = "ttir.gt"(%y, %x) : (!longs, !longs) -> !bools
  %quotient = "ttir.div"(%x, %y) : (!longs, !longs) -> !longs
  return %same, %above, %quotient : !bools, !bools, !longs
}

// gives 1 -8 7 -8
func.func @picked_and_cast_to_float() -> !reals {
  %x = "ttir.constant"() <{value = dense<[1073741824, 0, 7, 0]> : !longs}> : () -> !longs
  %keeps = "ttir.constant"() <{value = dense<[true, false, true, false]> : !bools}> : () -> !bools
  %low = "ttir.full"() <{shape = array<i32: 4>, fill_value = -8589934592}> : () -> !longs
  %picked = "ttir.where"(%keeps, %x, %low) : (!bools, !longs, !longs) -> !longs
  %real = "ttir.typecast"(%picked) : (!longs) -> !reals
  %unit = "ttir.constant"() <{value = dense<[1073741824.0, 1073741824.0, 1.0, 1073741824.0]> : !reals}> : () -> !reals
  %scaled = "ttir.div"(%real, %unit) : (!reals, !reals) -> !reals
  return %scaled : !reals
}

// gives 1 8 -1 1
func.func @padded_and_added() -> !longs {
  %x = "ttir.constant"() <{value = dense<[7, -2]> : tensor<2xi64>}> : () -> tensor<2xi64>
  %padded = "ttir.pad"(%x) <{padding = array<i32: 1, 1>, value = -8589934592.0 : f32}> : (tensor<2xi64>) -> !longs
  %y = "ttir.constant"() <{value = dense<[8589934593, 1, 1, 8589934593]> : !longs}> : () -> !longs
  %sum = "ttir.add"(%padded, %y) : (!longs, !longs) -> !longs
  return %sum : !longs
}

// gives inf -inf 2 0
func.func @doubles_overflow_a_float() -> !reals {
  %x = "ttir.constant"() <{value = dense<[1.0e300, -1.0e39, 2.0, 0.0]> : tensor<4xf64>}> : () -> tensor<4xf64>
  %real = "ttir.typecast"(%x) : (tensor<4xf64>) -> !reals
  return %real : !reals
}
