#!/usr/bin/env bats
# tt-lower --emit=cpp, compiled against an installation and held against tt-run.
load helpers

setup_file() {
    make -s -C "$ROOT" BUILD="$BUILD" PREFIX="$BATS_FILE_TMPDIR" install
    export PKG_CONFIG_PATH=$BATS_FILE_TMPDIR/lib/pkgconfig
}

# Makes ./m of the program on standard input: compile [tt-lower's options].
compile() {
    tt-parse | tt-lower "$@" >m.tts
    tt-lower --no-legalize --emit=cpp m.tts >m.cpp
    # shellcheck disable=SC2046,SC2086 # lists of flags
    "${CXX:-c++}" -std=c++17 -Wall -Werror -Wno-unused-variable ${LDFLAGS:-} m.cpp $(pkg-config --cflags --libs ttpipe) -o m
}

@test "the examples give tt-run's bits, also with const-eval, block floats and shards" {
    local example
    for example in 'attention -O0' 'convnet -O1' 'mlp -O2 --weight-dtype=bfp_bf8'; do
        # shellcheck disable=SC2086 # a list of flags
        compile ${example#* } <"$ROOT/share/examples/${example%% *}.mlir"
        tt-run m.tts --random --save-inputs in.tar -o expected.tar
        ./m in.tar out.tar
        cmp expected.tar out.tar
        ./m
    done
    grep -q 'ttnn::linear(.*; // <stdin>:[0-9]*:[0-9]* ttir.linear$' m.cpp
}

@test "a cast on the host throws tt-run's message as written, and runs once made legal" {
    compile --no-legalize <"$ROOT/share/examples/host-cast.mlir"
    run -1 tt-run m.tts --dry-run
    local expected=${lines[0]#*: error: }
    run -1 ./m
    [[ ${lines[0]} == "m.cpp:$(grep -n ttnn::typecast m.cpp | cut -d : -f 1):1: error: $expected" ]]
    [[ $expected == *'[host-tensor]' ]]
    compile <"$ROOT/share/examples/host-cast.mlir"
    ./m
}

@test "a fault is an exception that a program of one's own can catch" {
    cat >own.cpp <<'EOF'
#include "ttnn-precompiled.hpp"
int main() {
  ttnn::Tensor x = ttnn::ones(ttnn::Shape({2, 2}), ttnn::DataType::FLOAT32, ttnn::Layout::TILE,
                              ttnn::DeviceGetter::getInstance(), ttnn::MemoryConfig{});
  ttnn::Tensor y = ttnn::add(x, x);
  ttnn::deallocate(y, false);
  try {
    ttnn::neg(y);
  } catch (const std::exception &fault) {
    std::puts(fault.what());
    ttnn::neg(x);
  }
}
EOF
    # shellcheck disable=SC2046,SC2086 # lists of flags
    "${CXX:-c++}" -std=c++17 ${LDFLAGS:-} own.cpp $(pkg-config --cflags --libs ttpipe) -o own
    run -0 ./own
    [ "${lines[0]}" = "own.cpp:8:1: error: 'ttnn.neg' op uses input after it was freed [use-after-free]" ]
}

@test "names that C++ would choke on stay harmless" {
    local name
    for name in and 'a */ b\22\0A\5C' v1 a.b a_b std; do
        echo "func.func @\"$name\"(%x: tensor<2xf32> {ttir.name = \"$name\"}) -> tensor<2xf32> { return %x : tensor<2xf32> }"
    done | compile
    ./m
}

# Prints the name of each function of a program that gives, as C++, what op_cases left from the runner.
check_cases() {
    local name
    mkdir "$1.work" && cd "$1.work" || return
    compile <"../$1" 2> >(grep -v ' note: ' >&2)
    sed -n 's/^func.func @\([^(]*\)(.*/\1/p' "../$1" | while read -r name; do
        ./m "../inputs/$name.tts" out.tts "$name" >&2
        cmp "../inputs/$name.-O1.tts" out.tts >&2
        echo "$name"
    done
}

@test "every op case gives tt-run's bits" {
    mkdir inputs
    (cd "$ROOT" && "$BUILD/tests/unit/op_cases" '*' "$BATS_TEST_TMPDIR/inputs")
    # One program for each mesh and dialect, of all the cases that can run on the device: those that left their inputs.
    awk -v RS='// -----\n' '{
        match($0, /@[a-zA-Z0-9_]*/)
        inputs = "inputs/" substr($0, RSTART + 1, RLENGTH - 1) ".tts"
        mesh = match($0, /"mesh" = [0-9x]*/) ? substr($0, RSTART + 9, RLENGTH - 9) : "1x1"
        if ((getline line <inputs) > 0)
            print >("cases-" mesh ($0 ~ /"ttnn\./ ? "-ttnn" : "") ".mlir")
        close(inputs)
    }' "$ROOT"/tests/ops/cases/*.mlir
    export -f compile check_cases
    # shellcheck disable=SC2016 # for the inner shell
    printf '%s\n' cases-*.mlir | xargs -n 1 -P "$(nproc)" bash -eo pipefail -c 'check_cases "$0"' >agreed
    [ "$(wc -l <agreed)" -gt 500 ]
}

@test "configs are TTNN's own structs, and mean what their attributes do" {
    local tile='#ttnn.ttnn_layout<(d0, d1) -> (d0, d1), <1x1>, memref<2x2x!ttcore.tile<32x32, bf16>, #ttnn.buffer_type<dram>>, <interleaved>>'
    program() {
        cat <<END
!t = tensor<64x64xbf16, $tile>
func.func @main(%a: !t) -> !t {
  %0 = "ttnn.matmul"(%a, %a) <{matmul_program_config = #ttnn.matmul_multi_core_reuse_multi_cast_program_config<
      compute_with_storage_grid_size = <2, 2>, in0_block_w = $1, out_subblock_h = 1, out_subblock_w = 1, out_block_h = 1,
      out_block_w = 1, per_core_m = 1, per_core_n = 1, transpose_mcast = false, fused_activation = <op_type = relu>,
      fuse_batch = true>}> : (!t, !t) -> !t
  return %0 : !t
}
END
    }
    program 2 | compile --no-legalize
    grep -q 'MatmulMultiCoreReuseMultiCastProgramConfig{.*\.per_core_M = 1' m.cpp
    tt-run m.tts --random --save-inputs in.tts -o expected.tts
    ./m in.tts out.tts
    tt-diff --exact expected.tts out.tts
    program 3 | compile --no-legalize
    run -1 ./m
    [[ $output == *in0_block_w* ]]
}
