// Ops on dtypes that the device lacks. Each "gives" line is one result, worked out from the op's definition.
!bytes = tensor<4xi8>
!bools = tensor<4xi1>
!words = tensor<4xi32>
!longs = tensor<4xi64>
!reals = tensor<4xf32>

// gives -128 0 -56 -2
// gives 127 0 16 1
// gives -127 -128 -100 1
// gives 98
func.func @bytes_wrap_around() -> (!bytes, !bytes, !bytes, tensor<1xi8>) {
  %x = "ttir.constant"() <{value = dense<[127, -128, 100, -1]> : !bytes}> : () -> !bytes
  %y = "ttir.constant"() <{value = dense<[1, -128, 100, -1]> : !bytes}> : () -> !bytes
  %sum = "ttir.add"(%x, %y) : (!bytes, !bytes) -> !bytes
  %product = "ttir.multiply"(%x, %y) : (!bytes, !bytes) -> !bytes
  %negated = "ttir.neg"(%x) : (!bytes) -> !bytes
  %total = "ttir.sum"(%x) <{dim_arg = [0 : i32], keep_dim = true}> : (!bytes) -> tensor<1xi8>
  return %sum, %product, %negated, %total : !bytes, !bytes, !bytes, tensor<1xi8>
}

// gives 127 1 -16 0
// gives -1 -1 -16 0
// gives -2 0 -16 0
func.func @bytes_shift() -> (!bytes, !bytes, !bytes) {
  %x = "ttir.constant"() <{value = dense<[-1, -128, -16, 64]> : !bytes}> : () -> !bytes
  %n = "ttir.constant"() <{value = dense<[1, 7, 0, 8]> : !bytes}> : () -> !bytes
  %logical = "ttir.logical_right_shift"(%x, %n) : (!bytes, !bytes) -> !bytes
  %signed = "ttir.right_shift"(%x, %n) : (!bytes, !bytes) -> !bytes
  %left = "ttir.logical_left_shift"(%x, %n) : (!bytes, !bytes) -> !bytes
  return %logical, %signed, %left : !bytes, !bytes, !bytes
}

// gives 127 -128 2 0
// gives 300 0 2 0
// gives 1 1 1 1
// gives -1 0 -128 1
// gives 1 1 1 1
func.func @casts_narrow() -> (!bytes, tensor<4xui16>, !bools, !bytes, !bools) {
  %real = "ttir.constant"() <{value = dense<[300.7, -1.0e6, 2.9, -0.5]> : !reals}> : () -> !reals
  %whole = "ttir.constant"() <{value = dense<[255, 256, 128, -65535]> : !words}> : () -> !words
  %saturated = "ttir.typecast"(%real) : (!reals) -> !bytes
  %truncated = "ttir.typecast"(%real) : (!reals) -> tensor<4xui16>
  %nonzero = "ttir.typecast"(%real) : (!reals) -> !bools
  %wrapped = "ttir.typecast"(%whole) : (!words) -> !bytes
  %true = "ttir.typecast"(%whole) : (!words) -> !bools
  return %saturated, %truncated, %nonzero, %wrapped, %true : !bytes, tensor<4xui16>, !bools, !bytes, !bools
}

// gives 2147483647 -2147483648 -7 2147483520
func.func @cast_saturates() -> !words {
  %real = "ttir.constant"() <{value = dense<[3.0e9, -3.0e9, -7.9, 2147483520.0]> : !reals}> : () -> !reals
  %whole = "ttir.typecast"(%real) : (!reals) -> !words
  return %whole : !words
}

// gives 0 1 1 1
// gives 1 1 0 0
// gives 0 1 1 0
// gives 0 1 1 1
func.func @bools_stay_bools() -> (!bools, !bools, !bools, !words) {
  %p = "ttir.constant"() <{value = dense<[false, false, true, true]> : !bools}> : () -> !bools
  %q = "ttir.constant"() <{value = dense<[false, true, false, true]> : !bools}> : () -> !bools
  %sum = "ttir.add"(%p, %q) : (!bools, !bools) -> !bools
  %not = "ttir.bitwise_not"(%p) : (!bools) -> !bools
  %xor = "ttir.bitwise_xor"(%p, %q) : (!bools, !bools) -> !bools
  %counted = "ttir.typecast"(%sum) : (!bools) -> !words
  return %sum, %not, %xor, %counted : !bools, !bools, !bools, !words
}

// 301 has no bf16 form.
// gives 301
func.func @bools_are_counted() -> tensor<1xi32> {
  %p = "ttir.ones"() <{shape = array<i32: 301>}> : () -> tensor<301xi1>
  %count = "ttir.sum"(%p) <{dim_arg = [0 : i32], keep_dim = true}> : (tensor<301xi1>) -> tensor<1xi32>
  return %count : tensor<1xi32>
}

// Cut to their low 32 bits, these bounds would be 0 and -1.
// gives -5 0 7 16777217
// gives -5 0 7 16777217
func.func @long_bounds_saturate() -> (!longs, !longs) {
  %x = "ttir.constant"() <{value = dense<[-5, 0, 7, 16777217]> : !longs}> : () -> !longs
  %low = "ttir.full"() <{shape = array<i32: 4>, fill_value = -4294967296}> : () -> !longs
  %raised = "ttir.maximum"(%x, %low) : (!longs, !longs) -> !longs
  %clamped = "ttir.clamp_scalar"(%x) <{min = -4294967296, max = 9223372036854775807}> : (!longs) -> !longs
  return %raised, %clamped : !longs, !longs
}

// gives 1 16777215 0 3
func.func @longs_shift() -> !longs {
  %x = "ttir.constant"() <{value = dense<[-5, -5, 7, 7]> : !longs}> : () -> !longs
  %n = "ttir.constant"() <{value = dense<[63, 40, 32, 1]> : !longs}> : () -> !longs
  %shifted = "ttir.logical_right_shift"(%x, %n) : (!longs, !longs) -> !longs
  return %shifted : !longs
}

// gives 4294967295 0 2147483647 4294901759
func.func @unsigned_bits() -> tensor<4xui32> {
  %x = "ttir.constant"() <{value = dense<[0, 4294967295, 2147483648, 65536]> : tensor<4xui32>}> : () -> tensor<4xui32>
  %not = "ttir.bitwise_not"(%x) : (tensor<4xui32>) -> tensor<4xui32>
  return %not : tensor<4xui32>
}

// gives 16256 -16384 0 -32768
func.func @bits_of_a_short() -> tensor<4xi16> {
  %x = "ttir.constant"() <{value = dense<[1.0, -2.0, 0.0, -0.0]> : tensor<4xbf16>}> : () -> tensor<4xbf16>
  %bits = "ttir.bitcast_convert"(%x) : (tensor<4xbf16>) -> tensor<4xi16>
  return %bits : tensor<4xi16>
}

// gives 127 -128 5 3
// gives 62 -65.5 1 0
!stored = tensor<4x!quant.uniform<i8:f32, 0.5:3>>
func.func @quantized_bytes_saturate() -> (!stored, !reals) {
  %x = "ttir.constant"() <{value = dense<[100.0, -100.0, 1.0, 0.1]> : !reals}> : () -> !reals
  %stored = "ttir.quantize"(%x) : (!reals) -> !stored
  %back = "ttir.dequantize"(%stored) : (!stored) -> !reals
  return %stored, %back : !stored, !reals
}
