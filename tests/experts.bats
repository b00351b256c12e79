#!/usr/bin/env bats
# Mixtures of experts and training, beyond the values that tests/ops holds them to.
load helpers

# Prints one of the op cases: op_case FAMILY NAME.
op_case() {
    awk -v RS='// -----\n' -v name="@$2(" 'index($0, name)' "$ROOT/tests/ops/cases/$1.mlir"
}

# Prints the elements of a program's results on one line: values [OPTION...].
values() {
    tt-run --emit=text "$@" | sed -n '/^ /p' | tr -d ' \n'
}

# One token chooses an expert of four, on two chips: remap MAPPING CHOICE.
remap() {
    cat <<END
module attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x2>]>} {
func.func @main() {
  %scores = "ttir.constant"() <{value = dense<1.0> : tensor<1x1x1x4xbf16>}> : () -> tensor<1x1x1x4xbf16>
  %mapping = "ttir.constant"() <{value = dense<[[$1]]> : tensor<1x1x4x2xi32>}> : () -> tensor<1x1x4x2xi32>
  %choice = "ttir.constant"() <{value = dense<$2> : tensor<1x1x1x1xi32>}> : () -> tensor<1x1x1x1xi32>
  %0:2 = "ttir.moe_expert_token_remap"(%scores, %mapping, %choice) <{reduction_size = 1}>
      : (tensor<1x1x1x4xbf16>, tensor<1x1x4x2xi32>, tensor<1x1x1x1xi32>) -> (tensor<1x1x1x2xbf16>, tensor<1x1x1x2xbf16>)
  return
}
}
END
}

@test "--random deals the experts out evenly, and alike before and after lowering" {
    op_case experts ttir_layer_2x4_axis0 >mask.mlir
    op_case fused_experts ttir_gpt >owners.mlir
    local program
    for program in mask owners; do
        tt-run "$program.mlir" --random --save-inputs "$program.tar" -o out.tar
        tt-lower "$program.mlir" | tt-run --random --save-inputs lowered.tar -o out.tar
        tt-diff --exact "$program.tar" lowered.tar
    done
    echo 'func.func @main(%a: tensor<1x4xi32>) -> tensor<1x4xi32> { return %a : tensor<1x4xi32> }' >show.mlir
    mkdir one
    tar -xOf owners.tar arg3.npy >one/arg0.npy
    [ "$(values show.mlir --inputs one)" = '[[0,0,1,1]]' ]
}

@test "an expert that does not exist, or one too many on a chip, is a fault" {
    remap '[[1, 0], [0, 1], [0, 1], [1, 0]]' 3 | tt-run -o out.tar
    run -1 tt-run -o out.tar < <(remap '[[1, 0], [0, 1], [0, 1], [1, 0]]' 4)
    [[ $output == *'expert_metadata is 4, outside [0, 4) [index-range]'* ]]
    run -1 tt-run -o out.tar < <(remap '[[1, 0], [0, 1], [0, 1], [0, 1]]' 3)
    [[ $output == *'chip 1 is given 3 experts, and has room for 2 [shard]'* ]]
}

@test "routing is written as Python with the library's keywords" {
    op_case experts ttir_layer_1x8_axis1 | tt-lower --emit=python >m.py
    python3 -m py_compile m.py
    grep -q 'ttnn.all_to_all_combine(v[0-9]*, expert_mapping_tensor=v[0-9]*, expert_metadata_tensor=v' m.py
}

@test "the semaphore of moe_compute needs no kernel" {
    tt-run -o out.tar <<'END'
func.func @main() {
  %device = "ttnn.get_device"() : () -> !ttnn.device
  %0 = "ttnn.allocate_moe_compute_semaphore"(%device) <{output_height_shard_dim = 4, hidden_size = 64,
      mux_core_range_set = #ttnn.core_range_set<[#ttnn.core_range<(1,1), (3,3)>]>}> : (!ttnn.device) -> !ttnn.global_semaphore
  return
}
END
}

@test "ten --steps of adamw equal torch.optim.AdamW, also lowered" {
    op_case training ttir_adamw_late_step >step.mlir
    python3 -m zipfile -e "$ROOT/tests/ops/cases/training.npz" cases
    mkdir expected
    mv cases/ttnn_adamw_late_ten_steps/result*.npy expected
    tt-lower step.mlir >step.tts
    local program feeds=(--inputs cases/ttnn_adamw_late_ten_steps --feed result0=arg0 --feed result1=arg2 --feed result2=arg3)
    for program in step.mlir step.tts; do
        tt-run "$program" "${feeds[@]}" --steps 10 -o out.tar
        tt-diff --rtol=1e-5 --atol=1e-6 expected out.tar
    done
    tt-run step.mlir "${feeds[@]}" --steps 9 -o out.tar
    run -1 tt-diff --rtol=1e-5 --atol=1e-6 expected out.tar
}
