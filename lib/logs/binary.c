/* A .ttnn file. Its schema changes weekly and is not in it, so only its MLIR text is read: see TTNNBinary in tt-mlir's
 * include/ttmlir/Target/TTNN/binary.fbs. */
#include "io/flatbuffer.h"
#include "logs/wrappers.h"

enum { SIZE_PREFIX = 4, IDENTIFIER_PLACE = 8, HEADER_SIZE = 12 };
enum { MLIR_NAME, MLIR_SOURCE };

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

/* The places of the MLIR table that was compiled, and of a vector of those from earlier stages; 0 for none. */
struct texts {
    uint64_t compiled, stages;
};

/* The programs have always been the root's last field, so their position tells the generation. Until 2025-08 the text
 * was the first field of a program's debug_info, which moved when dylibs came before it. */
static struct texts find_texts(struct flatbuffer *in)
{
    enum { ROOT_MLIR = 4, ROOT_PROGRAMS = 5, FIRST_ROOT_PROGRAMS = 3, DEBUG_INFO = 5, FIRST_DEBUG_INFO = 4 };
    enum { INFO_MLIR = 0, INFO_STAGES = 1, FIRST_INFO_STAGES = 2 };
    uint64_t root = flatbuffer_follow(in, 0), position = ROOT_PROGRAMS, info = 0;
    while (position > FIRST_ROOT_PROGRAMS && !flatbuffer_field(in, root, position))
        position--;
    uint64_t programs = flatbuffer_child(in, root, position);
    if (flatbuffer_length(in, programs, FLATBUFFER_OFFSET)) {
        uint64_t program = flatbuffer_item(in, programs, 0);
        info = flatbuffer_child(in, program, DEBUG_INFO);
        if (!info && position != ROOT_PROGRAMS)
            info = flatbuffer_child(in, program, FIRST_DEBUG_INFO);
    }
    if (position == ROOT_PROGRAMS)
        return (struct texts){ flatbuffer_child(in, root, ROOT_MLIR),
                               info ? flatbuffer_child(in, info, INFO_STAGES) : 0 };
    return (struct texts){ flatbuffer_child(in, info, INFO_MLIR), flatbuffer_child(in, info, FIRST_INFO_STAGES) };
}

/* Stages are rare, and before 2025 another field had their place, so whatever is not well formed there is passed over.
 * Strings can overlap, hence the count of their bytes. */
static bool find_in_stages(struct findings *findings, struct flatbuffer in, uint64_t stages, const char *file)
{
    size_t bytes = 0;
    for (uint64_t i = 0, count = flatbuffer_length(&in, stages, FLATBUFFER_OFFSET); i < count; i++) {
        uint64_t table = flatbuffer_item(&in, stages, i);
        struct span name = flatbuffer_string(&in, flatbuffer_child(&in, table, MLIR_NAME));
        struct span text = flatbuffer_string(&in, flatbuffer_child(&in, table, MLIR_SOURCE));
        if (in.is_damaged || !text.size || (bytes += text.size) > in.bytes.size)
            break;
        if (!find_modules(
                findings, text,
                arena_printf(findings->arena, "%s(%.*s)", file, SHOWN(((struct excerpt){ name.data, name.size })))))
            return false;
    }
    return true;
}

bool binary_find_modules(struct findings *findings, struct source *source)
{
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
    struct texts texts = find_texts(&in);
    struct span text = flatbuffer_string(&in, flatbuffer_child(&in, texts.compiled, MLIR_SOURCE));
    if (!in.is_damaged && !find_in_stages(findings, in, texts.stages, source->name))
        return false;
    size_t stage_count = findings->list.count;
    if (!in.is_damaged && !find_modules(findings, text, arena_printf(findings->arena, "%s(mlir)", source->name)))
        return false;
    return findings->list.count > stage_count ||
           source_error(source,
                        "is a TTNN binary that is damaged, or has lost its MLIR text; compile it again, or give "
                        "the compiler's log");
}
