/* Attributes as text. */
#include <math.h>
#include <stdlib.h>

#include "mlir/lexer.h"
#include "mlir/printer.h"

/* Larger constants are printed as bytes. */
enum { MOST_LISTED_ELEMENTS = 100 };

void print_string(struct printer *printer, const char *text)
{
    print(printer, "\"");
    text_escaped(printer->out, text, ESCAPE_MLIR);
    print(printer, "\"");
}

void print_kept(struct printer *printer, const char *text)
{
    if (escape_into(NULL, 0, text, ESCAPE_TERMINAL) == strlen(text)) {
        print(printer, text);
        return;
    }
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        text_printf(printer->out, *byte < ' ' || *byte > '~' ? "\\%02X" : "%c", *byte);
}

static void print_name(struct printer *printer, const char *name)
{
    if (is_one_token(name, TOKEN_WORD))
        print(printer, name);
    else
        print_string(printer, name);
}

void print_symbol(struct printer *printer, const char *name)
{
    print(printer, "@");
    print_name(printer, name);
}

static uint64_t bits_of(struct number number, enum dtype dtype)
{
    uint64_t bits = 0;
    number_store(dtype, &bits, number);
    return bits;
}

void print_number(struct printer *printer, struct number number, enum dtype dtype)
{
    if (dtype == DTYPE_BOOL) {
        print(printer, number.integer ? "true" : "false");
    } else if (!dtype_is_float(dtype)) {
        text_printf(printer->out, dtype == DTYPE_U64 ? "%" PRIu64 : "%" PRId64, number.integer);
    } else if (!isfinite(number_real(number))) {
        text_printf(printer->out, "0x%" PRIX64, bits_of(number, dtype));
    } else {
        uint64_t bits = bits_of(number, dtype);
        double real = number_load(dtype, &bits).real;
        struct phrase digits = phrase_printf("%.6e", real);
        if (bits_of(real_number(strtod(digits.text, NULL)), dtype) != bits)
            digits = phrase_printf("%.*e", dtype == DTYPE_F64 ? 16 : 8, real);
        print(printer, digits.text);
    }
}

struct scalar_type {
    enum dtype dtype;
    bool is_signless;
};

#define PLAIN_I64 ((struct scalar_type){ DTYPE_I64, true })

/* The wanted type if it holds all the integers, and else i64. */
static struct scalar_type type_that_holds(struct scalar_type wanted, struct ints ints)
{
    for (int i = 0; wanted.dtype != DTYPE_U64 && i < ints.count; i++)
        if (ints.items[i] < dtype_lowest(wanted.dtype) || ints.items[i] > (int64_t)dtype_highest(wanted.dtype))
            return PLAIN_I64;
    return wanted;
}

static void print_typed(struct printer *printer, struct number number, struct scalar_type type)
{
    if (number.kind == NUMBER_UNSIGNED && number.integer < 0 && !dtype_is_float(type.dtype))
        type = (struct scalar_type){ DTYPE_U64 };
    else if (!dtype_is_float(type.dtype))
        type = type_that_holds(type, INTS(number.integer));
    if (dtype_is_float(type.dtype)) {
        uint64_t bits = bits_of(number, type.dtype);
        number = number_load(type.dtype, &bits);
    }
    print_number(printer, number, type.dtype);
    if (type.dtype != DTYPE_BOOL)
        text_printf(printer->out, " : %s", scalar_type_phrase(type.dtype, type.is_signless).text);
}

static void print_array(struct printer *printer, struct ints ints, struct scalar_type type)
{
    type = type_that_holds(type, ints);
    text_printf(printer->out, "array<%s", scalar_type_phrase(type.dtype, type.is_signless).text);
    for (int i = 0; i < ints.count; i++) {
        print(printer, i ? ", " : ": ");
        print_number(printer, integer_number(ints.items[i]), type.dtype);
    }
    print(printer, ">");
}

static void print_list_item(struct printer *printer, const struct attr *item)
{
    if (item->kind == ATTR_INT && item->dtype == DTYPE_I64 && item->is_signless)
        text_printf(printer->out, "%" PRId64, item->integer);
    else
        print_attribute(printer, item);
}

static void print_integer_list(struct printer *printer, struct ints ints, struct scalar_type type)
{
    type = type_that_holds(type, ints);
    print(printer, "[");
    for (int i = 0; i < ints.count; i++) {
        print_comma(printer, i);
        print_list_item(printer, &(struct attr){ ATTR_INT, type.dtype, type.is_signless, .integer = ints.items[i] });
    }
    print(printer, "]");
}

static void print_shape(struct printer *printer, struct ints ints)
{
    bool is_shape = ints.count <= LIMIT_RANK;
    for (int i = 0; i < ints.count; i++)
        is_shape &= ints.items[i] >= 0;
    if (!is_shape) {
        print_array(printer, ints, PLAIN_I64);
        return;
    }
    print(printer, "#ttnn.shape<");
    for (int i = 0; i < ints.count; i++)
        text_printf(printer->out, "%s%" PRId64, i ? "x" : "", ints.items[i]);
    print(printer, ">");
}

static void print_rows(struct printer *printer, struct tensor tensor)
{
    if (!tensor.shape.rank) {
        print_number(printer, tensor_number(&tensor, 0), tensor.dtype);
        return;
    }
    print(printer, "[");
    for (int64_t i = 0; i < tensor.shape.dims[0]; i++) {
        print_comma(printer, i);
        print_rows(printer, tensor_select(tensor, 0, i));
    }
    print(printer, "]");
}

static void print_bytes(struct printer *printer, const uint8_t *bytes, size_t size)
{
    char digits[1024];
    print(printer, "\"0x");
    for (size_t done = 0; done < size;) {
        size_t length = 0;
        for (; length < sizeof digits && done < size; done++) {
            digits[length++] = "0123456789ABCDEF"[bytes[done] >> 4];
            digits[length++] = "0123456789ABCDEF"[bytes[done] & 15];
        }
        text_append(printer->out, digits, length);
    }
    print(printer, "\"");
}

/* Releases of MLIR disagree about the bytes of an i1, so those are always listed. */
static void print_dense(struct printer *printer, const struct attr *attr)
{
    struct tensor tensor = attr_as_tensor(attr);
    int64_t count = tensor_count(&tensor);
    print(printer, attr->dense.is_elided ? "dense_resource<" : "dense<");
    if (attr->dense.is_elided)
        print(printer, "__elided__");
    else if (count && (attr->dense.is_splat || count == 1))
        print_number(printer, tensor_number(&tensor, 0), tensor.dtype);
    else if (count > MOST_LISTED_ELEMENTS && tensor.dtype != DTYPE_BOOL)
        print_bytes(printer, attr->dense.data, tensor_bytes(&tensor));
    else if (count)
        print_rows(printer, tensor);
    print(printer, "> : ");
    print_type(printer, attr->dense.type);
}

static void print_list(struct printer *printer, const struct attr *attr)
{
    print(printer, "[");
    for (int i = 0; i < attr->list.count; i++) {
        print_comma(printer, i);
        print_list_item(printer, attr->list.items[i]);
    }
    print(printer, "]");
}

void print_attribute(struct printer *printer, const struct attr *attr)
{
    struct scalar_type spelled = { attr->dtype, attr->is_signless };
    switch (attr->kind) {
    case ATTR_UNIT:
        print(printer, "unit");
        break;
    case ATTR_BOOL:
        print_number(printer, integer_number(attr->integer), DTYPE_BOOL);
        break;
    case ATTR_INT:
    case ATTR_FLOAT:
        print_typed(printer, attr_as_number(attr), spelled);
        break;
    case ATTR_STRING:
        print_string(printer, attr->text);
        break;
    case ATTR_SYMBOL:
        print_symbol(printer, attr->text);
        break;
    case ATTR_TYPE:
        print_type(printer, attr->type);
        break;
    case ATTR_INTS:
        print_array(printer, attr->ints, spelled);
        break;
    case ATTR_LIST:
        print_list(printer, attr);
        break;
    case ATTR_DICT:
        print_dictionary(printer, attr->dict);
        break;
    case ATTR_DENSE:
        print_dense(printer, attr);
        break;
    case ATTR_OPAQUE:
        print_kept(printer, attr->text);
        break;
    }
}

/* Upstream takes f32 and i32 where it takes either; wider types are for values that need them. */
static struct scalar_type narrowest_type(struct number number)
{
    if (number.kind != NUMBER_REAL)
        return (struct scalar_type){ DTYPE_I32, true };
    return (struct scalar_type){ isnan(number.real) || (float)number.real == number.real ? DTYPE_F32 : DTYPE_F64 };
}

void print_attribute_as(struct printer *printer, const struct attr *attr, enum attr_form form)
{
    static const struct scalar_type types[FORM_ANY + 1] = {
        [FORM_I32] = { DTYPE_I32, true },
        [FORM_SI32] = { DTYPE_I32 },
        [FORM_UI32] = { DTYPE_U32 },
        [FORM_I64] = { DTYPE_I64, true },
        [FORM_SI64] = { DTYPE_I64 },
        [FORM_F32] = { DTYPE_F32 },
        [FORM_I32_LIST] = { DTYPE_I32, true },
        [FORM_I64_LIST] = { DTYPE_I64, true },
        [FORM_I32_ARRAY] = { DTYPE_I32, true },
        [FORM_I64_ARRAY] = { DTYPE_I64, true },
        [FORM_BOOL_ARRAY] = { DTYPE_BOOL },
    };
    bool is_number = attr->kind == ATTR_INT || attr->kind == ATTR_FLOAT;
    if (form == FORM_ANY || !attr_has_form(attr, form) || (!is_number && attr->kind != ATTR_INTS))
        print_attribute(printer, attr);
    else if (is_number)
        print_typed(printer, attr_as_number(attr),
                    form == FORM_NUMBER ? narrowest_type(attr_as_number(attr)) : types[form]);
    else if (form == FORM_SHAPE)
        print_shape(printer, attr->ints);
    else if (form == FORM_I32_LIST || form == FORM_I64_LIST)
        print_integer_list(printer, attr->ints, types[form]);
    else
        print_array(printer, attr->ints, types[form]);
}

bool print_key(struct printer *printer, struct named_attr item)
{
    print_name(printer, item.name);
    if (item.value->kind != ATTR_UNIT)
        print(printer, " = ");
    return item.value->kind != ATTR_UNIT;
}

void print_dictionary(struct printer *printer, struct dict dict)
{
    print(printer, "{");
    for (int i = 0; i < dict.count; i++) {
        print_comma(printer, i);
        if (print_key(printer, dict.items[i]))
            print_attribute(printer, dict.items[i].value);
    }
    print(printer, "}");
}
