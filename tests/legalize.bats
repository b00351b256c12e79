# Making a user's own TTNN legal: only what a rule needs is changed, and each change is reported.
load helpers
load lowering

# Reads a program that may use the layouts of the rules' tests, and legalizes it.
legalize() {
    cat "$ROOT/tests/rules/layouts.mlir" - | tt-parse >faulty.tts
    tt-lower faulty.tts >legal.tts 2>notes
    tt-parse --emit=mlir legal.tts >legal.mlir
    cat notes
}

# The program broke a rule and no longer does, its results are the same, and there is nothing left to change.
is_repaired() {
    run -1 tt-run --random -o golden.tar faulty.tts
    tt-run --random --lenient -o golden.tar faulty.tts
    tt-run --random legal.tts | tt-diff --exact golden.tar
    tt-lower --emit=mlir legal.tts 2>&1 | diff legal.mlir -
}

@test "host operands are sent to the device and tiled, once for all their users, and freed" {
    legalize <<'END'
!given = tensor<32x32xf32, #host>
!made = tensor<32x32xf32, #tile>
func.func @main(%x: !given) -> !made {
  %0 = "ttnn.matmul"(%x, %x) : (!given, !given) -> !made
  %1 = "ttnn.matmul"(%0, %x) : (!made, !given) -> !made
  return %1 : !made
}
END
    is_repaired
    [ "$(ops <legal.mlir)" = "get_device to_device to_layout matmul matmul" ]
    [ "$(grep -c '"ttnn.deallocate"' legal.mlir)" = 2 ]
    grep -q "note: 'ttnn.matmul' op: converted a from 32x32xf32 (row_major, system_memory) to 32x32xf32 (tile, dram)" notes
}

@test "a legal program is left as it is, in silence" {
    legalize <<'END'
!rows = tensor<32x32xf32, #rows>
!tiles = tensor<32x32xf32, #tile>
!fast = tensor<32x32xf32, #l1>
func.func @main(%x: !rows) -> !fast {
  %0 = "ttnn.to_layout"(%x) : (!rows) -> !tiles
  %1 = "ttnn.matmul"(%0, %0) : (!tiles, !tiles) -> !fast
  return %1 : !fast
}
END
    [ ! -s notes ]
    diff <(tt-parse --emit=mlir faulty.tts | grep '"ttnn\.') <(grep '"ttnn\.' legal.mlir)
}

@test "a result that the op cannot give is converted afterwards" {
    legalize <<'END'
func.func @main(%x: tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #host> {
  %0 = "ttnn.exp"(%x) : (tensor<32x32xf32, #tile>) -> tensor<32x32xf32, #host>
  return %0 : tensor<32x32xf32, #host>
}
END
    is_repaired
    [ "$(ops <legal.mlir)" = "exp to_layout from_device" ]
    grep -q "'ttnn.exp' op: converted the result from" notes
}

@test "a host cast of January 2025 is made legal by the new date alone" {
    tt-parse -o faulty.tts "$ROOT/share/examples/host-cast.mlir"
    run -0 tt-lower -o legal.tts faulty.tts
    [[ $output == *"note: 'ttnn.typecast' op breaks a rule of 2025-"*"legal now that the program is dated 2026-08"* ]]
    run -1 tt-run --dry-run faulty.tts
    tt-run --dry-run legal.tts
}

@test "to_dtype and to_tensor_spec become today's primitive ops" {
    legalize <<'END'
func.func @main(%x: tensor<32x32xf32, #host>) -> tensor<32x32xi32, #height> {
  %0 = "ttnn.to_dtype"(%x) : (tensor<32x32xf32, #host>) -> tensor<32x32xbf16, #host>
  %1 = "ttnn.to_tensor_spec"(%0) : (tensor<32x32xbf16, #host>) -> tensor<32x32xi32, #height>
  return %1 : tensor<32x32xi32, #height>
}
END
    [ "$(ops <legal.mlir)" = "get_device typecast to_device to_layout typecast to_memory_config" ]
    grep -q "'ttnn.to_dtype' op: replaced by ttnn.typecast$" notes
    tt-run --dry-run legal.tts
}

@test "ui8 that needs padding is tilized in a wider dtype" {
    legalize <<'END'
func.func @main(%x: tensor<3x5xui8, #rows>) -> tensor<3x5xui8, #tile> {
  %0 = "ttnn.to_layout"(%x) : (tensor<3x5xui8, #rows>) -> tensor<3x5xui8, #tile>
  return %0 : tensor<3x5xui8, #tile>
}
END
    is_repaired
    [[ $(ops <legal.mlir) == "typecast to_layout"*"typecast"* ]]
}

@test "a cache that had to be converted is read with its update from then on" {
    for placement in host rows; do
        legalize <<END
!cache = tensor<1x1x32x32xbf16, #$placement>
!tiles = tensor<1x1x32x32xbf16, #tile>
func.func @main(%cache: !cache, %new: !tiles) -> (!tiles, !tiles, !cache) {
  %before = "ttnn.add"(%cache, %cache) : (!cache, !cache) -> !tiles
  "ttnn.fill_cache"(%cache, %new) <{batch_offset = 0 : i32}> : (!cache, !tiles) -> ()
  %after = "ttnn.add"(%cache, %cache) : (!cache, !cache) -> !tiles
  return %before, %after, %cache : !tiles, !tiles, !cache
}
END
        is_repaired
    done
}

@test "an alias of a converted cache sees the update" {
    legalize <<'END'
!cache = tensor<1x1x32x32xbf16, #rows>
!view = tensor<32x32xbf16, #rows>
func.func @main(%cache: !cache, %new: tensor<1x1x32x32xbf16, #tile>) -> !view {
  %view = "ttnn.reshape"(%cache) <{shape = [32 : i32, 32 : i32]}> : (!cache) -> !view
  "ttnn.fill_cache"(%cache, %new) <{batch_offset = 0 : i32}> : (!cache, tensor<1x1x32x32xbf16, #tile>) -> ()
  return %view : !view
}
END
    is_repaired
    [ "$(ops <legal.mlir)" = "reshape to_layout fill_cache to_layout copy" ]
}

@test "an op that no conversion would leave exact is replaced by simpler ones" {
    legalize <<'END'
func.func @main(%ids: tensor<1x8xui32, #rows>, %table: tensor<16x32xf32, #rows>) -> tensor<1x8x32xf32, #tile> {
  %0 = "ttnn.embedding"(%ids, %table) : (tensor<1x8xui32, #rows>, tensor<16x32xf32, #rows>) -> tensor<1x8x32xf32, #tile>
  return %0 : tensor<1x8x32xf32, #tile>
}
END
    is_repaired
    grep -q "'ttnn.embedding' op: replaced by simpler ops" notes
}

@test "a dtype that the device lacks is replaced, on both sides of a call" {
    legalize <<'END'
func.func @main(%x: tensor<32x32xf16>) -> tensor<32x32xf16> {
  %0 = call @negate(%x) : (tensor<32x32xf16>) -> tensor<32x32xf16>
  %1 = "ttnn.abs"(%0) : (tensor<32x32xf16>) -> tensor<32x32xf16>
  return %1 : tensor<32x32xf16>
}
func.func private @negate(%x: tensor<32x32xf16>) -> tensor<32x32xf16> {
  %0 = "ttnn.neg"(%x) : (tensor<32x32xf16>) -> tensor<32x32xf16>
  return %0 : tensor<32x32xf16>
}
END
    is_repaired
    grep -q "'ttnn.neg' op: %0 is now f32, since the device has no f16" notes
}

@test "--no-legalize leaves the fault" {
    tt-parse "$ROOT/share/examples/host-cast.mlir" | tt-lower --no-legalize >same.tts
    run -1 tt-run --dry-run same.tts
    [[ $output == *"[host-tensor]"* ]]
}
