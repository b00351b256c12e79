/* A .ttnn file. Its schema changes weekly and is not in it, so only its MLIR text is read: see TTNNBinary in tt-mlir's
 * include/ttmlir/Target/TTNN/binary.fbs. */
#include "io/flatbuffer.h"
#include "logs/wrappers.h"

enum { SIZE_PREFIX = 4, IDENTIFIER_PLACE = 8, HEADER_SIZE = 12 };

static bool is_identified(struct span bytes, const char *identifier)
{
    return span_starts_with(span_part(bytes, IDENTIFIER_PLACE, bytes.size - IDENTIFIER_PLACE), identifier);
}

/* The root table is near the start, so its offset ends in a zero, which no text has. */
bool binary_recognize(struct span start)
{
    return start.size >= HEADER_SIZE && !start.data[IDENTIFIER_PLACE - 1] &&
           (is_identified(start, "TTNN") || is_identified(start, "TTM0") || is_identified(start, "TTSY"));
}

/* The programs have always been the root's last field, so their position tells the generation. Until 2025-08 each of
 * them had the text, as the first field of its debug_info, which moved when dylibs came before it. */
static uint64_t find_mlir_table(struct flatbuffer *in)
{
    enum { ROOT_MLIR = 4, ROOT_PROGRAMS = 5, FIRST_ROOT_PROGRAMS = 3, DEBUG_INFO = 5, FIRST_DEBUG_INFO = 4 };
    uint64_t root = flatbuffer_follow(in, 0), position = ROOT_PROGRAMS;
    while (position > FIRST_ROOT_PROGRAMS && !flatbuffer_field(in, root, position))
        position--;
    if (position == ROOT_PROGRAMS)
        return flatbuffer_child(in, root, ROOT_MLIR);
    uint64_t programs = flatbuffer_child(in, root, position);
    if (!flatbuffer_length(in, programs, FLATBUFFER_OFFSET))
        return 0;
    uint64_t program = flatbuffer_item(in, programs, 0);
    uint64_t info =
        flatbuffer_child(in, program, flatbuffer_field(in, program, DEBUG_INFO) ? DEBUG_INFO : FIRST_DEBUG_INFO);
    return info ? flatbuffer_child(in, info, 0) : 0;
}

bool binary_find_modules(struct findings *findings, struct source *source)
{
    enum { MLIR_SOURCE = 1 };
    struct span bytes = source->at_hand;
    if (is_identified(bytes, "TTSY"))
        return source_error(source, "is a system descriptor, not a program; give it to --system-desc");
    if (!is_identified(bytes, "TTNN"))
        return source_error(source,
                            "is a TTMetal binary, which these tools cannot run; give the TTIR that it came from");
    size_t size = load_unsigned(bytes.data, SIZE_PREFIX);
    if (size > bytes.size - SIZE_PREFIX)
        return source_error(source, "is a TTNN binary that is cut off, with %zu of its %zu bytes; copy it again",
                            bytes.size, size + SIZE_PREFIX);
    struct flatbuffer in = { span_part(bytes, SIZE_PREFIX, size) };
    uint64_t table = find_mlir_table(&in);
    struct span text = flatbuffer_string(&in, table ? flatbuffer_child(&in, table, MLIR_SOURCE) : 0);
    if (!in.is_damaged && !find_modules(findings, text, arena_printf(findings->arena, "%s(mlir)", source->name)))
        return false;
    return findings->list.count ||
           source_error(source,
                        "is a TTNN binary that is damaged, or has lost its MLIR text; compile it again, or give "
                        "the compiler's log");
}
