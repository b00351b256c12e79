/* A formula is compiled to a list of instructions, each of which fills one batch from earlier ones. A thread runs the
 * whole list on one patch after another, so nothing but the inputs and the result ever leaves its cache. */
#include "kernels/formula.h"

#include "kernels/batch.h"
#include "support/threads.h"

enum {
    MAX_INSTRUCTIONS = 6 * FORMULA_MAX_TERMS + 1, /* a step, and conversions on both sides */
    SCRATCH_BYTES = MAX_INSTRUCTIONS * BATCH_UNIT * sizeof(exact),
    CACHE_BYTES = 32 << 10,
    LARGEST_PATCH = 2048,
    STREAMED_ELEMENTS = 1 << 18,
};

struct instruction {
    enum step step; /* STEP_INPUT loads tensors[arguments[0]] */
    enum dtype dtype;
    enum rounding rounding;
    int arguments[3];
    bool is_raw; /* may hold a NaN that is not canonical, though no input did */
    int offset;  /* of its batch in the scratch memory, in bytes per element */
};

struct program {
    int count, bytes_per_element, result;
    struct instruction instructions[MAX_INSTRUCTIONS];
    int tensor_count;
    struct tensor tensors[1 + FORMULA_MAX_TERMS]; /* the first is the target */
    uint64_t constants[1 + FORMULA_MAX_TERMS];
    struct walk walk;
    int64_t capacity;
    uint64_t streamed; /* a bit for each tensor that is too large to be in cache */
};

static int emit(struct program *program, struct instruction instruction)
{
    program->instructions[program->count] = instruction;
    return program->count++;
}

static int emit_load(struct program *program, const struct formula *formula, const struct term *term)
{
    int number = program->tensor_count++;
    struct tensor *tensor = &program->tensors[number];
    if (term->step == STEP_CONSTANT) {
        number_store(term->dtype, &program->constants[number], term->constant);
        *tensor = tensor_borrow(term->dtype, (struct shape){ 0 }, &program->constants[number]);
    }
    *tensor = tensor_broadcast(term->step == STEP_INPUT ? formula->inputs[term->arguments[0]] : *tensor,
                               program->tensors[0].shape);
    return emit(program, (struct instruction){ STEP_INPUT, term->dtype, .arguments = { number } });
}

static int emit_conversion(struct program *program, int value, enum dtype dtype, enum rounding rounding)
{
    return emit(program, (struct instruction){ STEP_CONVERT, dtype, rounding, { value, value, value } });
}

/* Emits nothing where the batch would stay as it is. */
static int converted(struct program *program, int value, enum dtype dtype, enum rounding rounding)
{
    enum dtype from = program->instructions[value].dtype;
    bool flushes = dtype == DTYPE_BF16 && rounding == ROUND_PACKER;
    bool is_free = dtype_carrier(from) == dtype_carrier(dtype) && dtype_holds(dtype, from) && !flushes;
    return is_free ? value : emit_conversion(program, value, dtype, rounding);
}

static int canonical(struct program *program, int value)
{
    const struct instruction *instruction = &program->instructions[value];
    enum dtype dtype = instruction->dtype == DTYPE_F64 ? DTYPE_F64 : DTYPE_F32;
    return instruction->is_raw ? emit_conversion(program, value, dtype, ROUND_NEAREST_EVEN) : value;
}

/* What a step computes in: f64, f32, or an integer dtype that gives the width of a shift. */
static enum dtype working_dtype(const struct formula *formula, const struct term *term)
{
    enum step_kind kind = step_kind(term->step);
    enum dtype first = formula->terms[term->arguments[0]].dtype;
    dtype_set dtypes = kind == KIND_TEST ? 0 : 1u << term->dtype;
    for (int i = term->step == STEP_WHERE; i < step_arity(term->step); i++)
        dtypes |= 1u << formula->terms[term->arguments[i]].dtype;
    if (kind == KIND_BITS || (kind != KIND_REAL && !(dtypes & FLOATS) && dtypes != ONLY(BOOL)))
        return dtype_carrier(first) == CARRIER_EXACT ? first : DTYPE_I32;
    return dtypes & ONLY(F64) ? DTYPE_F64 : DTYPE_F32;
}

/* The narrowest dtype known to hold what a step on floats gives. Much rounding is then seen to be idle. */
static enum dtype outcome_dtype(const struct program *program, const struct instruction *step)
{
    if (step_kind(step->step) == KIND_TEST)
        return DTYPE_BOOL;
    bool is_bf16 = step_kind(step->step) == KIND_PICK;
    for (int i = step->step == STEP_WHERE; i < step_arity(step->step); i++)
        is_bf16 &= dtype_holds(DTYPE_BF16, program->instructions[step->arguments[i]].dtype);
    return is_bf16 ? DTYPE_BF16 : DTYPE_F32;
}

/* `values` has the instruction that gives each earlier term. */
static int emit_step(struct program *program, const struct formula *formula, const struct term *term, const int *values)
{
    enum dtype working = working_dtype(formula, term);
    struct instruction step = { term->step, working };
    for (int i = 0; i < 3; i++) {
        int value = i < step_arity(term->step) ? values[term->arguments[i]] : step.arguments[0];
        if (dtype_carrier(program->instructions[value].dtype) != dtype_carrier(working)) {
            if (term->step == STEP_WHERE && i == 0)
                value = converted(program, value, DTYPE_BOOL, ROUND_NEAREST_EVEN);
            value = converted(program, value, working, ROUND_NEAREST_EVEN);
        }
        step.arguments[i] = term->step == STEP_SIGNBIT ? canonical(program, value) : value;
    }
    if (working == DTYPE_F32)
        step.dtype = outcome_dtype(program, &step);
    step.is_raw = dtype_is_float(step.dtype);
    int value = emit(program, step);
    if (dtype_carrier(working) == CARRIER_EXACT)
        return emit_conversion(program, value, term->dtype, term->rounding);
    return converted(program, value, term->dtype, term->rounding);
}

/* Only the terms that the last one needs. */
static void compile(struct program *program, const struct formula *formula)
{
    int last = formula->term_count - 1, values[FORMULA_MAX_TERMS] = { 0 };
    bool is_needed[FORMULA_MAX_TERMS] = { 0 };
    is_needed[last] = true;
    for (int number = last; number >= 0; number--)
        for (int i = 0; is_needed[number] && i < step_arity(formula->terms[number].step); i++)
            is_needed[formula->terms[number].arguments[i]] = true;
    for (int number = 0; number <= last; number++) {
        const struct term *term = &formula->terms[number];
        if (!is_needed[number])
            continue;
        if (!step_arity(term->step))
            values[number] = emit_load(program, formula, term);
        else if (term->step == STEP_CONVERT)
            values[number] = converted(program, values[term->arguments[0]], term->dtype, term->rounding);
        else
            values[number] = emit_step(program, formula, term, values);
    }
    program->result = canonical(program, values[last]);
}

/* An instruction overwrites an argument that nothing reads later, but never a load, which the next patch may reuse. */
static void place_batches(struct program *program)
{
    int last_use[MAX_INSTRUCTIONS] = { 0 };
    for (int number = 0; number < program->count; number++)
        for (int i = 0; i < step_arity(program->instructions[number].step); i++)
            last_use[program->instructions[number].arguments[i]] = number;
    for (int number = 0; number < program->count; number++) {
        struct instruction *instruction = &program->instructions[number];
        instruction->offset = program->bytes_per_element;
        for (int i = 0; i < step_arity(instruction->step); i++) {
            const struct instruction *argument = &program->instructions[instruction->arguments[i]];
            if (last_use[instruction->arguments[i]] == number && argument->step != STEP_INPUT &&
                dtype_carrier(argument->dtype) == dtype_carrier(instruction->dtype))
                instruction->offset = argument->offset;
        }
        if (instruction->offset == program->bytes_per_element)
            program->bytes_per_element += batch_size(instruction->dtype);
    }
}

struct registers {
    const void *batches[MAX_INSTRUCTIONS];
    struct patch patches[1 + FORMULA_MAX_TERMS]; /* by tensor: the one last worked on */
};

static void load(struct registers *registers, int number, int tensor, void *batch, struct patch patch)
{
    const struct patch *loaded = &registers->patches[tensor];
    if (loaded->data == patch.data && loaded->rows == patch.rows && loaded->columns == patch.columns)
        return;
    registers->patches[tensor] = patch;
    registers->batches[number] = batch_in_place(patch);
    if (!registers->batches[number]) {
        batch_load(batch, patch.columns, patch);
        registers->batches[number] = batch;
    }
}

/* Asks for one of `parts` parts of the memory that follows a dense patch, which the next patch is likely to be. Doing
 * so between instructions lets the transfer overlap the arithmetic. */
static void prefetch_after(const struct patch *patch, int part, int parts)
{
    if (!patch_is_dense(patch))
        return;
    int64_t bytes = patch->rows * patch->columns * dtype_size(patch->dtype), share = bytes / parts;
    for (int64_t i = 0; i < share; i += BUFFER_ALIGNMENT)
        __builtin_prefetch(patch->data + bytes + part * share + i);
}

/* The last instruction writes straight into the target where it can, and then returns true. */
static bool run_instruction(const struct program *program, struct registers *registers, int number, void *batch)
{
    const struct instruction *instruction = &program->instructions[number];
    const struct patch *target = &registers->patches[0];
    const void *from[3];
    for (int i = 0; i < 3; i++)
        from[i] = registers->batches[instruction->arguments[i]];
    enum dtype from_dtype = program->instructions[instruction->arguments[0]].dtype;
    bool only_rounds = instruction->step == STEP_CONVERT && instruction->dtype != DTYPE_BOOL &&
                       dtype_carrier(from_dtype) == CARRIER_FLOAT;
    if (number == program->result && only_rounds &&
        batch_store_rounded(*target, from[0], target->columns, instruction->rounding))
        return true;
    void *own = number == program->result ? batch_in_place(*target) : NULL, *to = own ? own : batch;
    if (instruction->step == STEP_CONVERT)
        batch_convert(to, instruction->dtype, instruction->rounding, from[0], from_dtype,
                      target->rows * target->columns);
    else
        batch_step(instruction->step, instruction->dtype, to, from, target->rows * target->columns);
    registers->batches[number] = to;
    return own;
}

static void run_patch(const struct program *program, struct registers *registers, char *scratch,
                      const struct walk_place *place)
{
    registers->patches[0] = walk_patch(&program->walk, place, 0);
    for (int number = 0; number < program->count; number++) {
        const struct instruction *instruction = &program->instructions[number];
        void *batch = scratch + instruction->offset * program->capacity;
        for (uint64_t rest = program->streamed; rest; rest &= rest - 1)
            prefetch_after(&registers->patches[__builtin_ctzll(rest)], number, program->count);
        if (instruction->step == STEP_INPUT)
            load(registers, number, instruction->arguments[0], batch,
                 walk_patch(&program->walk, place, instruction->arguments[0]));
        else if (run_instruction(program, registers, number, batch))
            return;
    }
    batch_store(registers->patches[0], registers->batches[program->result], registers->patches[0].columns);
}

static void run_patches(void *context, int64_t begin, int64_t end, int worker)
{
    const struct program *program = context;
    _Alignas(BUFFER_ALIGNMENT) char scratch[SCRATCH_BYTES];
    struct registers registers;
    memset(registers.patches, 0, (size_t)program->tensor_count * sizeof *registers.patches);
    EACH_PATCH (place, &program->walk, begin, end)
        run_patch(program, &registers, scratch, &place);
}

static uint64_t streamed_tensors(const struct program *program)
{
    uint64_t streamed = 0;
    for (int i = 0; i < program->tensor_count; i++) {
        const struct tensor *tensor = &program->tensors[i];
        int64_t count = 1;
        for (int axis = 0; axis < tensor->shape.rank; axis++)
            count *= tensor->strides[axis] ? tensor->shape.dims[axis] : 1;
        streamed |= (uint64_t)(count >= STREAMED_ELEMENTS) << i;
    }
    return streamed;
}

void formula_assign(struct tensor target, const struct formula *formula)
{
    if (!tensor_count(&target))
        return;
    struct program program = { .tensor_count = 1, .tensors = { target } };
    compile(&program, formula);
    place_batches(&program);
    program.capacity = LARGEST_PATCH;
    while (program.capacity > BATCH_UNIT && program.capacity * program.bytes_per_element > CACHE_BYTES)
        program.capacity /= 2;
    program.streamed = streamed_tensors(&program);
    program.walk = walk_elements(program.tensors, program.tensor_count, program.capacity);
    parallel_ranges(program.walk.count, walk_grain(&program.walk), run_patches, &program);
}
