#inner = [1 : i32, -2, "a\"b\0A", @f, {flag, "quoted key" = 1.5e-05 : f32}]
!pair = tensor<2 x f32>
!narrow = !quant.uniform<i8<-100:100>:f32:0, {0.5:3, 0.25}>
module @"a-b" attributes {ttcore.meshes = #ttcore.meshes<[<"mesh" = 1x1>]>, mhlo.notes = #inner} {
  ttcore.device_module {
    builtin.module {
      ttcore.device @default_device = <workerGrid = #ttcore.grid<8x8>, l1Map = (d0)[s0] -> (d0 mod s0), meshShape = , chipIds = [0]>
      func.func private @hoisted_decl(!pair) -> !pair
      func.func private @weights() -> !pair attributes {tt.function_type = "const_eval"} {
        %0 = "ttir.constant"() <{value = dense_resource<blob> : !pair}> : () -> !pair
        return %0 : !pair
      }
      func.func @main(%x: !pair {ttir.name = "x"} loc("x"), %none: tensor<0x4xf32>) -> (!pair {ttir.name = "y"}, tensor<2x!narrow>) {
        %0 = ttcore.load_cached(@weights, []) : () -> !pair loc(#place)
        %1 = call @hoisted_decl(%0) : (!pair) -> !pair loc(fused["a", callsite("b" at "c.py":3:1 to :9)])
        %2:2 = "ttir.sort"(%1) <{dim = 0 : si32, descending = false, stable = true}> : (!pair) -> (!pair, tensor<2xi32>)
        %3 = "ttir.constant"() {value = dense<[0xFF800000, -1.0]> : !pair} : () -> !pair
        %4 = "ttir.maximum"(%2#0, %3) : (!pair, !pair) -> !pair
        %5 = "ttir.quantize"(%x) : (!pair) -> tensor<2x!narrow>
        func.return %4, %5 : !pair, tensor<2x!narrow>
      }
    }
  }
  ttcore.cpu_module {
    builtin.module {
      func.func @hoisted(%a: !pair) -> !pair {
        %0 = "ttir.neg"(%a) : (!pair) -> !pair
        return %0 : !pair
      }
    }
  }
}
#place = loc("layer"(unknown))
{-# dialect_resources: { builtin: { blob: "0x040000000000803F00000040" } } #-}
