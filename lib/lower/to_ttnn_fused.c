/* The fused ops of training and of a mixture of experts whose TTNN takes other operands than their TTIR. */
#include "families/common/training.h"
#include "kernels/expert.h"
#include "lower/conversion.h"
#include "lower/decompose/decompose.h"
#include "lower/transfer.h"

enum { GRADIENT = 1, MAX_ADAMW_OPERANDS = 5 };

/* TTNN updates in place, so it is given copies, which are the results. They have rank 4 and one dtype. */
bool convert_adamw(struct rewriter *rewriter, struct op *op)
{
    const struct builder *builder = &rewriter->builder;
    struct builder ttnn = builder_ttnn(builder);
    struct shape shape = attention_shape(&op->results->type->shape);
    struct value *operands[MAX_ADAMW_OPERANDS] = { 0 }, *results[MAX_ADAMW_OPERANDS];
    enum dtype dtype = DTYPE_BF16;
    for (int i = 0; i < op->result_count; i++)
        dtype = dtype_holds(DTYPE_BF16, dtype_of(&op->results[i])) ? dtype : DTYPE_F32;
    for (int i = 0, result = 0; i <= op->result_count; i++) {
        operands[i] = build_reshape(builder, op_operand(op, i), shape);
        if (i != GRADIENT)
            results[result++] = operands[i] =
                build(&ttnn, OP_ASSIGN, VALUES(build_cast(builder, operands[i], dtype)), NO_ATTRS);
    }
    build_op(&ttnn, OP_ADAMW, (struct values){ MAX_ADAMW_OPERANDS, operands }, op->attrs, 0);
    return decompose_finish(rewriter, results);
}

bool convert_dispatch_metadata(struct rewriter *rewriter, struct op *op)
{
    struct value *mapping = op_named_operand(op, "expert_mapping");
    mapping = build_reshape(&rewriter->builder, mapping,
                            SHAPE(shape_product(&mapping->type->shape, 0, 3), dim_of(mapping, -1)));
    return convert_to(rewriter, op->def->code, VALUES(op_operand(op, 0), op_operand(op, 1), op_operand(op, 2), mapping),
                      NO_ATTRS);
}

/* NULL if the packed weights would be larger than a tensor may be. */
static struct value *build_packed(struct rewriter *rewriter, enum projection projection)
{
    const struct op *op = rewriter->op;
    struct builder ttnn = builder_ttnn(&rewriter->builder);
    struct value *gate = op_named_operand(op, "w0"), *bias = op_named_operand(op, "bias_0");
    struct expert_ring ring = { rewriter->lowering->target.chip.dram_banks, dim_of(gate, 2),
                                op_int(op, "intermediate_size"), bias != NULL };
    struct shape shape = expert_packed_shape(&ring, projection, dim_of(gate, 0), dim_of(gate, 1));
    if (!shape_is_valid(&shape))
        return NULL;
    const struct type *type = type_tensor(rewriter->module, shape, DTYPE_BFP_BF4);
    struct value *device = build_device(&rewriter->builder, rewriter->lowering->target.mesh);
    struct dict sizes = DICT({ "hidden_size", attr_int(rewriter->module, ring.hidden) },
                             { "intermediate_size", op_attr(op, "intermediate_size") });
    if (projection == PROJECTION_DOWN)
        return build_as(&ttnn, type, OP_PREPARE_MOE_COMPUTE_W2_WEIGHTS,
                        VALUES(op_named_operand(op, "w2"), op_named_operand(op, "bias_2"), device), sizes);
    return build_as(&ttnn, type, OP_PREPARE_MOE_COMPUTE_W0_W1_WEIGHTS,
                    VALUES(gate, op_named_operand(op, "w1"), bias, op_named_operand(op, "bias_1"), device), sizes);
}

/* The cores that multiplex the fabric are tt-mlir's choice. */
bool convert_moe_compute(struct rewriter *rewriter, struct op *op)
{
    struct module *module = rewriter->module;
    struct value *first = build_packed(rewriter, PROJECTION_GATE), *second = build_packed(rewriter, PROJECTION_DOWN);
    if (!first || !second)
        return op_fault(rewriter->diag, op, FAULT_UNSUPPORTED, "cannot be lowered: its packed weights are too large");
    return convert_to(
        rewriter, OP_MOE_COMPUTE,
        VALUES(op_operand(op, 0), op_operand(op, 1), op_operand(op, 2), op_operand(op, 3), first, second),
        DICT({ "has_bias", attr_bool(module, op_named_operand(op, "bias_0") != NULL) },
             { "mux_core_range_set",
               attr_text(module, ATTR_OPAQUE, "#ttnn.core_range_set<[#ttnn.core_range<(1, 1), (3, 3)>]>") }));
}
