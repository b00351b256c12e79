#!/usr/bin/env bats
# tt-lower --emit=python, as text. `make check-ttnn` runs such scripts on the library.
load helpers

EXAMPLES=$ROOT/share/examples

@test "each op is one call with the library's own keywords, and its place" {
    tt-lower --emit=python "$EXAMPLES/mlp.mlir" >m.py
    python3 -m py_compile m.py
    grep -Eq '^    v[0-9]+ = ttnn.matmul\(v[0-9]+, v[0-9]+, transpose_a=False, .*compute_kernel_config=CONFIG_1\)  # .*mlp.mlir:14:' m.py
    grep -q '^CONFIG_1 = ttnn.WormholeComputeKernelConfig(math_fidelity=ttnn.MathFidelity.HiFi4' m.py
    grep -q 'Argument(Port("arg1", "fc1.weight"), \[.*, terms=' m.py
    [ "$(grep -E '^(import|from) ' m.py | grep -cvE ' (__future__|argparse|json|sys|collections.abc|pathlib|typing|torch|ttnn)\b')" -eq 0 ]
}

@test "a helper is copied in only where it is called" {
    tt-lower --emit=python "$EXAMPLES/mlp.mlir" >plain.py
    tt-lower --emit=python --weight-dtype=bfp_bf8 "$EXAMPLES/mlp.mlir" >cached.py
    run -1 grep -q load_cached plain.py
    [ "$(grep -c '^def load_cached(' cached.py)" -eq 1 ]
    python3 -m py_compile cached.py
}

@test "users' names stay text" {
    cat >m.mlir <<'END'
func.func @"import\0Aos"(%a: tensor<4xf32> {ttir.name = "\22]);exit(\0A\5C"}) -> tensor<4xf32> {
  %0 = "ttir.neg"(%a) : (tensor<4xf32>) -> tensor<4xf32> loc("x\0Aexit()")
  return %0 : tensor<4xf32>
}
END
    tt-lower --emit=python m.mlir >m.py
    python3 - <<'END'
import ast
nodes = list(ast.walk(ast.parse(open("m.py").read())))
assert {'"]);exit(\n\\', "import\nos"} <= {node.value for node in nodes if isinstance(node, ast.Constant)}
assert not any(isinstance(node, ast.Name) and node.id == "exit" for node in nodes)
END
}

@test "an op that ttnn has no call for is an error, and nothing is written" {
    cat >m.mlir <<'END'
func.func @main(%a: tensor<32x32xf32>) -> tensor<32x32xf32> {
  %0 = "ttnn.to_tensor_spec"(%a) : (tensor<32x32xf32>) -> tensor<32x32xf32>
  return %0 : tensor<32x32xf32>
}
END
    run -2 tt-lower --no-legalize --emit=python m.mlir -o m.py
    [[ $output == *'m.mlir:2:'*'cannot be written as Python'* ]]
    [ ! -e m.py ]
}
