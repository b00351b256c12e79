// Ops that change nothing go.
// ops: exp
func.func @main(%x: !x) -> !x {
  %one = "ttir.constant"() <{value = dense<1.0> : !one}> : () -> !one
  %a = "ttir.multiply"(%x, %one) : (!x, !one) -> !x
  %b = "ttir.neg"(%a) : (!x) -> !x
  %c = "ttir.neg"(%b) : (!x) -> !x
  %d = "ttir.typecast"(%c) : (!x) -> !wide
  %e = "ttir.typecast"(%d) : (!wide) -> !x
  %y = "ttir.exp"(%e) : (!x) -> !x
  return %y : !x
}
// -----
// Adding +0 stays, since it turns -0 into +0.
// ops: load_cached add
func.func @main(%x: !x) -> !x {
  %zero = "ttir.constant"() <{value = dense<0.0> : !one}> : () -> !one
  %y = "ttir.add"(%x, %zero) : (!x, !one) -> !x
  return %y : !x
}
// -----
// A cast that loses bits stays.
// ops: typecast typecast
func.func @main(%x: !wide) -> !wide {
  %a = "ttir.typecast"(%x) : (!wide) -> !x
  %y = "ttir.typecast"(%a) : (!x) -> !wide
  return %y : !wide
}
// -----
// Splats are computed: 3 - 2 is 1, by which nothing need be multiplied.
// ops: exp
func.func @main(%x: !x) -> !x {
  %three = "ttir.constant"() <{value = dense<3.0> : !x}> : () -> !x
  %two = "ttir.constant"() <{value = dense<2.0> : !one}> : () -> !one
  %one = "ttir.subtract"(%three, %two) : (!x, !one) -> !x
  %a = "ttir.multiply"(%x, %one) : (!x, !x) -> !x
  %y = "ttir.exp"(%a) : (!x) -> !x
  return %y : !x
}
// -----
// Equal ops merge, whichever way round their operands are, and dead ones go.
// ops: add multiply
func.func @main(%x: !x, %y: !x) -> !x {
  %a = "ttir.add"(%x, %y) : (!x, !x) -> !x
  %b = "ttir.add"(%y, %x) : (!x, !x) -> !x
  %dead = "ttir.exp"(%a) : (!x) -> !x
  %z = "ttir.multiply"(%a, %b) : (!x, !x) -> !x
  return %z : !x
}
// -----
// Operands of an op that does not commute count in order.
// ops: subtract subtract multiply
func.func @main(%x: !x, %y: !x) -> !x {
  %a = "ttir.subtract"(%x, %y) : (!x, !x) -> !x
  %b = "ttir.subtract"(%y, %x) : (!x, !x) -> !x
  %z = "ttir.multiply"(%a, %b) : (!x, !x) -> !x
  return %z : !x
}
// -----
// A broadcast into an op that broadcasts anyway goes.
// ops: exp add
func.func @main(%x: !x, %c: !column) -> !x {
  %a = "ttir.broadcast"(%c) <{broadcast_dimensions = array<i64: 1, 64>}> : (!column) -> !x
  %b = "ttir.exp"(%a) : (!x) -> !x
  %y = "ttir.add"(%x, %b) : (!x, !x) -> !x
  return %y : !x
}
// -----
// Permutes cancel across elementwise ops.
// ops: exp add
func.func @main(%x: !x, %y: !x) -> !x {
  %a = "ttir.permute"(%x) <{permutation = array<i64: 1, 0>}> : (!x) -> !turned
  %b = "ttir.transpose"(%y) <{dim0 = -1 : si32, dim1 = 0 : si32}> : (!x) -> !turned
  %c = "ttir.exp"(%a) : (!turned) -> !turned
  %d = "ttir.add"(%c, %b) : (!turned, !turned) -> !turned
  %z = "ttir.permute"(%d) <{permutation = array<i64: 1, 0>}> : (!turned) -> !x
  return %z : !x
}
// -----
// And across a reshape that joins axes which lie together.
// ops: reshape
func.func @main(%x: !image) -> tensor<2x8x36xbf16> {
  %a = "ttir.permute"(%x) <{permutation = array<i64: 0, 2, 3, 1>}> : (!image) -> tensor<2x6x6x8xbf16>
  %b = "ttir.reshape"(%a) <{shape = [2 : i32, 36 : i32, 8 : i32]}> : (tensor<2x6x6x8xbf16>) -> tensor<2x36x8xbf16>
  %y = "ttir.permute"(%b) <{permutation = array<i64: 0, 2, 1>}> : (tensor<2x36x8xbf16>) -> tensor<2x8x36xbf16>
  return %y : tensor<2x8x36xbf16>
}
// -----
// What parameters alone decide is hoisted.
// ops: load_cached add
func.func @main(%x: !x, %w: !x {ttcore.argument_type = #parameter}) -> !x {
  %a = "ttir.exp"(%w) : (!x) -> !x
  %b = "ttir.multiply"(%a, %w) : (!x, !x) -> !x
  %y = "ttir.add"(%x, %b) : (!x, !x) -> !x
  return %y : !x
}
