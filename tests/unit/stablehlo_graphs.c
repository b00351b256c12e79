/* Random chains of StableHLO ops on a small matrix of integers. Each op is also worked out here, element by element
 * from its definition, and both the reference and the lowered program must give exactly that. */
#include <stdlib.h>

#include "analysis/target.h"
#include "lower/lower.h"
#include "run/run.h"
#include "stablehlo/stablehlo.h"

enum { TRIALS = 150, CHAIN_LENGTH = 5, WIDEST = 12 };

#define SCALAR "tensor<i32>"

struct matrix {
    int rows, columns;
    int32_t at[WIDEST][WIDEST];
};

/* `old` is the value %x of the op being written, and `next` that of its %r. */
struct chain {
    uint64_t state;
    struct text text;
    struct matrix old, next;
};

#define EACH_ELEMENT(row, column, matrix)                                                                              \
    for (int row = 0; row < (matrix).rows; row++)                                                                      \
        for (int column = 0; column < (matrix).columns; column++)

static int draw(struct chain *chain, int lowest, int highest)
{
    return lowest + (int)(hash_mix(++chain->state) % (uint64_t)(highest - lowest + 1));
}

static struct phrase type_of(const struct matrix *matrix)
{
    return phrase_printf("tensor<%dx%dxi32>", matrix->rows, matrix->columns);
}

static int add_constant(struct chain *chain, const char *name, int value)
{
    text_printf(&chain->text, "%s = stablehlo.constant dense<%d> : " SCALAR "\n", name, value);
    return value;
}

static void end_op(struct chain *chain, const char *other_operands)
{
    text_printf(&chain->text, " : (%s%s) -> %s\n", type_of(&chain->old).text, other_operands,
                type_of(&chain->next).text);
}

static void add_transpose(struct chain *chain)
{
    chain->next = (struct matrix){ chain->old.columns, chain->old.rows };
    EACH_ELEMENT(row, column, chain->next)
    chain->next.at[row][column] = chain->old.at[column][row];
    text_printf(&chain->text, "%%r = stablehlo.%s %%x, dims = [1, 0]",
                draw(chain, 0, 1) ? "transpose" : "broadcast_in_dim");
    end_op(chain, "");
}

static void add_pad(struct chain *chain)
{
    int fill = add_constant(chain, "%fill", draw(chain, -9, 9)), low = draw(chain, -2, 2), gap = draw(chain, 0, 2);
    chain->next.columns = draw(chain, 1, WIDEST);
    int spread = (chain->old.columns - 1) * (gap + 1) + 1;
    EACH_ELEMENT(row, column, chain->next)
    {
        int from = column - low;
        chain->next.at[row][column] =
            from >= 0 && from < spread && from % (gap + 1) == 0 ? chain->old.at[row][from / (gap + 1)] : fill;
    }
    text_printf(&chain->text, "%%r = stablehlo.pad %%x, %%fill, low = [0, %d], high = [0, %d], interior = [0, %d]", low,
                chain->next.columns - low - spread, gap);
    end_op(chain, ", " SCALAR);
}

static void add_dynamic_slice(struct chain *chain)
{
    chain->next = (struct matrix){ draw(chain, 1, chain->old.rows), draw(chain, 1, chain->old.columns) };
    int64_t top =
        larger(smaller(add_constant(chain, "%top", draw(chain, -2, WIDEST)), chain->old.rows - chain->next.rows), 0);
    int64_t left =
        larger(smaller(add_constant(chain, "%left", draw(chain, -2, 4)), chain->old.columns - chain->next.columns), 0);
    EACH_ELEMENT(row, column, chain->next)
    chain->next.at[row][column] = chain->old.at[top + row][left + column];
    text_printf(&chain->text, "%%r = stablehlo.dynamic_slice %%x, %%top, %%left, sizes = [%d, %d]", chain->next.rows,
                chain->next.columns);
    end_op(chain, ", " SCALAR ", " SCALAR);
}

static void add_reduce_window(struct chain *chain)
{
    static const char *const bodies[] = { "add", "xor", "maximum", "minimum" };
    int body = draw(chain, 0, 3), initial = add_constant(chain, "%initial", draw(chain, 0, 1) * draw(chain, -9, 9));
    int taps = draw(chain, 1, 7), stride = draw(chain, 1, 3), dilation = draw(chain, 1, 2), low = draw(chain, 0, 3);
    chain->next.columns = draw(chain, 1, WIDEST);
    EACH_ELEMENT(row, column, chain->next)
    {
        int64_t sum = initial;
        for (int tap = 0, from = column * stride - low; tap < taps; tap++, from += dilation) {
            int64_t term = from >= 0 && from < chain->old.columns ? chain->old.at[row][from] : initial;
            sum = body == 0 ? sum + term : body == 1 ? sum ^ term : body == 2 ? larger(sum, term) : smaller(sum, term);
        }
        chain->next.at[row][column] = (int32_t)sum;
    }
    int reach = (chain->next.columns - 1) * stride + (taps - 1) * dilation + 1;
    text_printf(&chain->text,
                "%%r = \"stablehlo.reduce_window\"(%%x, %%initial) <{window_dimensions = array<i64: 1, %d>, "
                "window_strides = array<i64: 1, %d>, window_dilations = array<i64: 1, %d>, "
                "padding = dense<[[0, 0], [%d, %d]]> : tensor<2x2xi64>}> ({ ^bb0(%%a: " SCALAR ", %%b: " SCALAR "):\n"
                "%%c = stablehlo.%s %%a, %%b : " SCALAR "\nstablehlo.return %%c : " SCALAR " })",
                taps, stride, dilation, low, reach - low - chain->old.columns, bodies[body]);
    end_op(chain, ", " SCALAR);
}

/* By magnitude. Comparing a difference with 0 hides the key, so that the network is used. */
static void add_sort(struct chain *chain)
{
    EACH_ELEMENT(row, column, chain->old)
    {
        int32_t *line = chain->next.at[row], element = chain->old.at[row][column];
        int place = column;
        for (; place && abs(element) < abs(line[place - 1]); place--)
            line[place] = line[place - 1];
        line[place] = element;
    }
    add_constant(chain, "%zero", 0);
    text_printf(&chain->text,
                "%%r = \"stablehlo.sort\"(%%x) ({ ^bb0(%%a: " SCALAR ", %%b: " SCALAR "):\n"
                "%%c = stablehlo.abs %%a : " SCALAR "\n%%d = stablehlo.abs %%b : " SCALAR "\n"
                "%%e = stablehlo.subtract %%c, %%d : " SCALAR "\n"
                "%%f = stablehlo.compare LT, %s : (" SCALAR ", " SCALAR ") -> tensor<i1>\n"
                "stablehlo.return %%f : tensor<i1> })",
                draw(chain, 0, 1) ? "%c, %d" : "%e, %zero");
    end_op(chain, "");
}

/* A few rounds of y = (y - x reversed) % divisor. */
static void add_loop(struct chain *chain)
{
    int rounds = add_constant(chain, "%rounds", draw(chain, 0, 3)),
        divisor = draw(chain, 2, 9) * (draw(chain, 0, 1) ? 1 : -1);
    EACH_ELEMENT(row, column, chain->next)
    for (int round = 0; round < rounds; round++)
        chain->next.at[row][column] =
            (chain->next.at[row][column] - chain->old.at[row][chain->old.columns - 1 - column]) % divisor;
    struct phrase type = type_of(&chain->old);
    add_constant(chain, "%zero", 0);
    add_constant(chain, "%one", 1);
    text_printf(&chain->text,
                "%%n, %%r = stablehlo.while(%%i = %%zero, %%y = %%x) : " SCALAR ", %s cond {\n"
                "%%0 = stablehlo.compare LT, %%i, %%rounds : (" SCALAR ", " SCALAR ") -> tensor<i1>\n"
                "stablehlo.return %%0 : tensor<i1> } do {\n%%0 = stablehlo.add %%i, %%one : " SCALAR "\n"
                "%%1 = stablehlo.reverse %%x, dims = [1] : %s\n%%2 = stablehlo.subtract %%y, %%1 : %s\n"
                "%%3 = stablehlo.constant dense<%d> : %s\n%%4 = stablehlo.remainder %%2, %%3 : %s\n"
                "stablehlo.return %%0, %%4 : " SCALAR ", %s }\n",
                type.text, type.text, type.text, divisor, type.text, type.text, type.text);
}

/* Each op is a function, which main calls in turn. */
static const char *write_program(struct chain *chain, struct arena *arena)
{
    static void (*const ops[])(struct chain *) = { add_transpose,     add_pad,  add_dynamic_slice,
                                                   add_reduce_window, add_sort, add_loop };
    struct text program = { .arena = arena }, calls = { .arena = arena };
    struct phrase first = type_of(&chain->old);
    for (int i = 0; i < CHAIN_LENGTH; i++, chain->old = chain->next) {
        chain->text = (struct text){ .arena = arena };
        chain->next = chain->old;
        ops[draw(chain, 0, COUNT_OF(ops) - 1)](chain);
        struct phrase from = type_of(&chain->old), to = type_of(&chain->next);
        text_printf(&program, "func.func private @f%d(%%x: %s) -> %s {\n%sreturn %%r : %s\n}\n", i, from.text, to.text,
                    text_string(&chain->text), to.text);
        text_printf(&calls, "%%%d = call @f%d(%%%d) : (%s) -> %s\n", i + 1, i, i, from.text, to.text);
    }
    struct phrase last = type_of(&chain->old);
    text_printf(&program, "func.func @main(%%0: %s) -> %s {\n%sreturn %%%d : %s\n}\n", first.text, last.text,
                text_string(&calls), CHAIN_LENGTH, last.text);
    return text_string(&program);
}

static bool gives(struct module *module, const struct matrix *input, const struct matrix *wanted, struct heap *heap)
{
    struct tensor argument = tensor_borrow(DTYPE_I32, SHAPE(WIDEST, WIDEST), input->at), result;
    argument = tensor_slice(tensor_slice(argument, 0, 0, input->rows, 1), 1, 0, input->columns, 1);
    struct run_options options = { 0 };
    if (!module_target(module, NULL, &options.target, heap->diag) ||
        !run_function(module_find_function(module, "main"), &options, &argument, &result, heap))
        return false;
    EACH_ELEMENT(row, column, *wanted)
    if (number_integer(tensor_number(&result, row * wanted->columns + column)) != wanted->at[row][column])
        return diag_trouble(heap->diag, "element %d, %d is not %d", row, column, wanted->at[row][column]);
    return true;
}

static bool check_chain(struct arena *arena, void *context)
{
    int seed = *(int *)context;
    struct chain chain = { hash_mix((uint64_t)seed) };
    chain.old.rows = draw(&chain, 1, WIDEST);
    chain.old.columns = draw(&chain, 1, WIDEST);
    EACH_ELEMENT(row, column, chain.old)
    chain.old.at[row][column] = draw(&chain, -50, 50);
    const struct matrix input = chain.old;
    const char *text = write_program(&chain, arena);
    struct heap heap = { .diag = arena->diag };
    struct lower_options options = LOWER_DEFAULTS;
    options.level = seed % 3;
    struct module *module = stablehlo_read(text, strlen(text), (struct location){ "chain", 1, 1 }, arena);
    bool passes = module && gives(module, &input, &chain.old, &heap) && lower_module(module, &options, arena->diag) &&
                  gives(module, &input, &chain.old, &heap);
    if (!passes)
        fprintf(stderr, "%sseed %d: %s\n", text, seed, arena->diag->first_error);
    heap_free(&heap);
    return passes;
}

int main(void)
{
    for (int seed = 0; seed < TRIALS; seed++)
        if (!arena_scope(&(struct diag){ 0 }, check_chain, &seed))
            return 1;
    return 0;
}
