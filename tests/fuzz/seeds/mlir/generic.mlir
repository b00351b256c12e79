"builtin.module"() <{sym_name = "dump"}> ({
  "func.func"() <{function_type = (tuple<tensor<4xi32>, tensor<4xi1>>) -> tuple<tensor<4xi32>>, sym_name = "main"}> ({
  ^bb0(%arg0: tuple<tensor<4xi32>, tensor<4xi1>>):
    %0 = ttcore.get_tuple_element %arg0[0] : (tuple<tensor<4xi32>, tensor<4xi1>>) -> tensor<4xi32>
    %1 = "ttir.constant"() <{value = dense<"0x05"> : tensor<4xi1>}> : () -> tensor<4xi1>
    %2 = "ttir.constant"() <{value = dense<7> : tensor<4xi32>}> : () -> tensor<4xi32>
    %3 = "ttir.where"(%1, %0, %2) : (tensor<4xi1>, tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
    %4 = ttcore.tuple %3 : tuple<tensor<4xi32>>
    "func.return"(%4) : (tuple<tensor<4xi32>>) -> ()
  }) : () -> ()
  func.func @other(%a: tensor<f32>) {
    "some.loop"(%a) ({ ^bb0(%i: index): "some.yield"(%i) : (index) -> () }) {trips = 3} : (tensor<f32>) -> ()
    return
  }
}) {mhlo.num_replicas = 1 : i32} : () -> ()
