#!/usr/bin/env bats
# Inputs of another float dtype. tests/unit/late_conversion.c compares the bits for every op.
load helpers

@test "a lookup converts only its rows of a table that no memory could hold" {
    local rows=$((1 << 30)) table
    table="tensor<${rows}x256xbf16>"
    cat >m.mlir <<END
func.func @main(%table: $table) -> tensor<1x2x256xbf16> {
  %0 = "ttir.constant"() <{value = dense<[[0, $((rows - 1))]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %1 = "ttir.embedding"(%0, %table) : (tensor<1x2xi32>, $table) -> tensor<1x2x256xbf16>
  return %1 : tensor<1x2x256xbf16>
}
END
    # A file that is all a hole but for its first element, 1 + 3 / 512, which bf16 rounds up to 1 + 1 / 128.
    printf '\x93NUMPY\x01\x00\x76\x00%-117s\n\x00\xc0\x80\x3f' \
        "{'descr': '<f4', 'fortran_order': False, 'shape': ($rows, 256), }" >table.npy
    truncate -s $((128 + rows * 256 * 4)) table.npy || skip "this file system has no room for the hole"
    run -0 tt-run m.mlir --inputs table.npy --emit=text
    [[ $output == 'result0: 1x2x256xbf16, from 0 to 1.0078'* ]] || { echo "$output" && false; }
}
