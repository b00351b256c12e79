/* Compiles a formula: first to instructions, which spell out each conversion and rounding, and those to orders. */
#include "kernels/routine.h"

enum { NONE = -1 };

struct instruction {
    enum step step;
    enum dtype dtype;
    enum rounding rounding;
    int arguments[3];
    bool is_raw;  /* may hold a NaN that is not canonical, though no input did */
    int slot;     /* where its value is, or NONE */
    int last_use; /* the instruction */
};

struct program {
    struct routine *routine;
    bool prefers_calls;
    int count;
    struct instruction instructions[ROUTINE_MAX_INSTRUCTIONS];

    struct order *next_order;
    int held; /* the instruction whose value the accumulator has, or NONE */
    int spare_count;
    int spare_blocks[ROUTINE_MAX_INSTRUCTIONS]; /* slots for floats */
};

static int emit(struct program *program, struct instruction instruction)
{
    for (int i = 0; i < step_arity(instruction.step); i++)
        program->instructions[instruction.arguments[i]].last_use = program->count;
    instruction.slot = NONE;
    program->instructions[program->count] = instruction;
    return program->count++;
}

static int new_block(struct routine *routine, enum dtype dtype, const void *constant)
{
    routine->blocks[routine->slot_count].dtype = dtype;
    routine->blocks[routine->slot_count].constant = constant;
    return routine->slot_count++;
}

static int emit_source(struct program *program, const struct formula *formula, const struct term *term)
{
    struct routine *routine = program->routine;
    int number = emit(program, (struct instruction){ term->step, term->dtype });
    if (term->step == STEP_CONSTANT) {
        program->instructions[number].slot = new_block(routine, term->dtype, &term->constant);
    } else {
        routine->inputs[routine->input_count++] = &formula->inputs[term->arguments[0]];
        program->instructions[number].slot = routine->input_count;
    }
    return number;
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

static bool is_square(const struct program *program, const struct instruction *step)
{
    const struct instruction *second = &program->instructions[step->arguments[1]];
    if (step->step != STEP_POWER || step->dtype != DTYPE_F32 || second->step != STEP_CONSTANT)
        return step->step == STEP_MULTIPLY && step->arguments[0] == step->arguments[1];
    return number_real(number_load(second->dtype, program->routine->blocks[second->slot].constant)) == 2;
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
    if (is_square(program, &step))
        step.step = STEP_SQUARE;
    int value = emit(program, step);
    if (dtype_carrier(working) == CARRIER_EXACT)
        return emit_conversion(program, value, term->dtype, term->rounding);
    return converted(program, value, term->dtype, term->rounding);
}

/* Only the terms that the last one needs. Returns the result's instruction. */
static int emit_terms(struct program *program, const struct formula *formula)
{
    int last = formula->term_count - 1, values[FORMULA_MAX_TERMS];
    bool is_needed[FORMULA_MAX_TERMS] = { 0 };
    is_needed[last] = true;
    for (int number = last; number >= 0; number--)
        for (int i = 0; is_needed[number] && i < step_arity(formula->terms[number].step); i++)
            is_needed[formula->terms[number].arguments[i]] = true;
    int value = NONE;
    for (int number = 0; number <= last; number++) {
        const struct term *term = &formula->terms[number];
        if (!is_needed[number])
            continue;
        if (!step_arity(term->step))
            value = emit_source(program, formula, term);
        else if (term->step == STEP_CONVERT)
            value = converted(program, values[term->arguments[0]], term->dtype, term->rounding);
        else
            value = emit_step(program, formula, term, values);
        values[number] = value;
    }
    return canonical(program, value);
}

static void order(struct program *program, enum action action, int first, int second)
{
    *program->next_order++ = (struct order){ action, .operands = { (uint16_t)first, (uint16_t)second } };
}

static bool is_float(const struct instruction *instruction)
{
    return dtype_carrier(instruction->dtype) == CARRIER_FLOAT;
}

static bool is_narrow(const struct instruction *instruction)
{
    return instruction->step == STEP_INPUT && instruction->dtype == DTYPE_BF16;
}

static int take_block(struct program *program, const struct instruction *instruction)
{
    return is_float(instruction) && program->spare_count ? program->spare_blocks[--program->spare_count]
                                                         : new_block(program->routine, instruction->dtype, NULL);
}

/* Stores the accumulator, unless its value is in a slot already or no instruction from `next` on reads it. */
static void spill(struct program *program, int next)
{
    struct instruction *held = program->held == NONE ? NULL : &program->instructions[program->held];
    if (held && held->slot == NONE && held->last_use >= next) {
        held->slot = take_block(program, held);
        order(program, ACTION_STORE, held->slot, 0);
    }
}

static void load(struct program *program, int value, int next)
{
    if (program->held == value)
        return;
    spill(program, next);
    const struct instruction *instruction = &program->instructions[value];
    order(program, is_narrow(instruction) ? ACTION_LOAD_BF16 : ACTION_LOAD, instruction->slot, 0);
    program->held = value;
}

/* A slot that holds the value as a batch. A bf16 input gets one here, and is from then on like a computed value. */
static int batch_slot(struct program *program, int value, int next)
{
    struct instruction *instruction = &program->instructions[value];
    if (is_narrow(instruction)) {
        load(program, value, next);
        instruction->step = STEP_CONVERT;
        instruction->slot = NONE;
    }
    if (instruction->slot == NONE)
        spill(program, next);
    return instruction->slot;
}

static enum action action_of(const struct program *program, const struct instruction *instruction)
{
    if (program->prefers_calls || !is_float(instruction) || !is_float(&program->instructions[*instruction->arguments]))
        return ACTION_CALL;
    switch (instruction->step) {
#define CHEAP_ACTION(step)                                                                                             \
    case step:                                                                                                         \
        return ACTION_##step;
        EACH_COMMON_STEP(CHEAP_ACTION)
        EACH_RARE_STEP(CHEAP_ACTION)
    case STEP_EXP:
        return ACTION_EXP;
    case STEP_CONVERT:
        if (instruction->dtype == DTYPE_BF16 && instruction->rounding == ROUND_NEAREST_EVEN)
            return ACTION_ROUND_NEAREST_EVEN;
        if (instruction->dtype == DTYPE_BF16 && instruction->rounding == ROUND_PACKER)
            return ACTION_ROUND_PACKER;
        return instruction->dtype == DTYPE_F32 ? ACTION_CANONICAL : ACTION_CALL;
    default:
        return ACTION_CALL;
    }
}

/* The action that does the same with its first two arguments exchanged, or ACTION_END. */
static enum action exchanged(enum action action)
{
    if (action == ACTION_STEP_SUBTRACT || action == ACTION_STEP_DIVIDE)
        return action == ACTION_STEP_SUBTRACT ? ACTION_SUBTRACT_FROM : ACTION_DIVIDE_INTO;
    bool commutes = action == ACTION_STEP_ADD || action == ACTION_STEP_MULTIPLY || action == ACTION_STEP_MAXIMUM ||
                    action == ACTION_STEP_MINIMUM;
    return commutes ? action : ACTION_END;
}

static void order_cheap(struct program *program, int number, enum action action)
{
    const struct instruction *instruction = &program->instructions[number];
    const int *arguments = instruction->arguments;
    bool prefers_second = arguments[1] == program->held || is_narrow(&program->instructions[arguments[1]]);
    int first = prefers_second && exchanged(action) != ACTION_END;
    int slots[2] = { program->routine->first_block, program->routine->first_block };
    for (int i = 1; i < step_arity(instruction->step); i++)
        slots[i - 1] = batch_slot(program, arguments[i - first], number);
    load(program, arguments[first], number);
    spill(program, number + 1);
    order(program, first ? exchanged(action) : action, slots[0], slots[1]);
    program->held = number;
}

static void order_call(struct program *program, int number, bool is_in_result_slot)
{
    struct instruction *instruction = &program->instructions[number];
    struct order call = { ACTION_CALL, instruction->step, instruction->dtype,
                          program->instructions[instruction->arguments[0]].dtype, instruction->rounding };
    for (int i = 0; i < 3; i++)
        call.operands[i] = i < step_arity(instruction->step)
                               ? (uint16_t)batch_slot(program, instruction->arguments[i], number)
                               : call.operands[0];
    spill(program, number);
    instruction->slot = is_in_result_slot ? 0 : take_block(program, instruction);
    call.result = (uint16_t)instruction->slot;
    *program->next_order++ = call;
    program->held = NONE;
}

/* The blocks of floats that this instruction was the last to read. */
static void give_back_blocks(struct program *program, int number)
{
    const struct instruction *instruction = &program->instructions[number];
    for (int i = 0; i < step_arity(instruction->step); i++) {
        struct instruction *argument = &program->instructions[instruction->arguments[i]];
        if (argument->last_use == number && argument->slot != NONE && step_arity(argument->step) &&
            is_float(argument)) {
            program->spare_blocks[program->spare_count++] = argument->slot;
            argument->slot = NONE;
        }
    }
}

void routine_compile(struct routine *routine, const struct formula *formula, bool prefers_calls)
{
    struct program program;
    program.routine = routine;
    program.prefers_calls = prefers_calls;
    program.count = program.spare_count = routine->input_count = 0;
    program.next_order = routine->orders;
    program.held = NONE;
    routine->slot_count = routine->first_block = 1 + formula->input_count;
    new_block(routine, DTYPE_F32, NULL); /* stands for the arguments that a step does not have */
    int result = emit_terms(&program, formula);
    const struct instruction *last = &program.instructions[result];
    if (!is_float(last) && !step_arity(last->step)) /* only a call can copy it, and this one keeps the bits */
        result =
            emit(&program, (struct instruction){ STEP_WHERE, last->dtype, .arguments = { result, result, result } });
    bool is_bf16 = formula->terms[formula->term_count - 1].dtype == DTYPE_BF16;
    for (int number = 0; number <= result; number++) {
        if (!step_arity(program.instructions[number].step))
            continue;
        enum action action = action_of(&program, &program.instructions[number]);
        if (action == ACTION_CALL)
            order_call(&program, number, number == result && !is_bf16);
        else
            order_cheap(&program, number, action);
        give_back_blocks(&program, number);
    }
    if (program.instructions[result].slot != 0) {
        load(&program, result, program.count);
        order(&program, is_bf16 ? ACTION_STORE_BF16 : ACTION_STORE, 0, 0);
    }
    order(&program, ACTION_END, 0, 0);
}
