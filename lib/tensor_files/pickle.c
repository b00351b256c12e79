/* The stack machine of pickle protocols 2 to 5, as Python's pickletools describes it. Every opcode takes at least a
 * byte and moves an object at most once, so time and memory are linear. */
#include "tensor_files/pickle.h"

#include "support/map.h"

enum opcode {
    MARK = '(',
    EMPTY_TUPLE = ')',
    STOP = '.',
    BINBYTES = 'B',
    SHORT_BINBYTES = 'C',
    BINFLOAT = 'G',
    BININT = 'J',
    BININT1 = 'K',
    BININT2 = 'M',
    NONE = 'N',
    BINPERSID = 'Q',
    REDUCE = 'R',
    BINSTRING = 'T',
    SHORT_BINSTRING = 'U',
    BINUNICODE = 'X',
    EMPTY_LIST = ']',
    APPEND = 'a',
    BUILD = 'b',
    GLOBAL = 'c',
    APPENDS = 'e',
    BINGET = 'h',
    LONG_BINGET = 'j',
    BINPUT = 'q',
    LONG_BINPUT = 'r',
    SETITEM = 's',
    TUPLE = 't',
    SETITEMS = 'u',
    EMPTY_DICT = '}',
    PROTO = 0x80,
    NEWOBJ = 0x81,
    TUPLE1 = 0x85,
    TUPLE2 = 0x86,
    TUPLE3 = 0x87,
    NEWTRUE = 0x88,
    NEWFALSE = 0x89,
    LONG1 = 0x8A,
    SHORT_BINUNICODE = 0x8C,
    EMPTY_SET = 0x8F,
    ADDITEMS = 0x90,
    FROZENSET = 0x91,
    STACK_GLOBAL = 0x93,
    MEMOIZE = 0x94,
    FRAME = 0x95,
};

/* The size of the number that follows an opcode. */
static const unsigned char argument_sizes[256] = {
    [BINBYTES] = 4,  [SHORT_BINBYTES] = 1,  [BINFLOAT] = 8,   [BININT] = 4, [BININT1] = 1,          [BININT2] = 2,
    [BINSTRING] = 4, [SHORT_BINSTRING] = 1, [BINUNICODE] = 4, [BINGET] = 1, [LONG_BINGET] = 4,      [BINPUT] = 1,
    [PROTO] = 1,     [LONG_BINPUT] = 4,     [LONG1] = 1,      [FRAME] = 8,  [SHORT_BINUNICODE] = 1,
};

struct machine {
    struct source *source;
    struct arena *arena;
    ARRAY(struct object *) stack;
    ARRAY(size_t) marks;
    struct map memo;
};

const struct object *object_item(const struct object *sequence, size_t index)
{
    static const struct object none = { OBJECT_NONE };
    return sequence->kind == OBJECT_SEQUENCE && index < sequence->items.count ? sequence->items.items[index] : &none;
}

static bool damaged(struct machine *machine)
{
    return source_error(machine->source, "holds a damaged pickle");
}

static bool push(struct machine *machine, struct object object)
{
    ARRAY_PUSH(machine->arena, &machine->stack, arena_copy(machine->arena, &object, sizeof object));
    return true;
}

/* The top `count` objects, if the stack has as many above its last mark; else NULL after an error. */
static struct object **top(struct machine *machine, size_t count)
{
    size_t floor = machine->marks.count ? machine->marks.items[machine->marks.count - 1] : 0;
    if (machine->stack.count - floor >= count)
        return machine->stack.items + machine->stack.count - count;
    damaged(machine);
    return NULL;
}

static struct object **pop(struct machine *machine, size_t count)
{
    struct object **objects = top(machine, count);
    machine->stack.count -= objects ? count : 0;
    return objects;
}

/* How many objects lay above the mark. With no mark, more than any stack has. */
static size_t pop_mark(struct machine *machine)
{
    return machine->marks.count ? machine->stack.count - machine->marks.items[--machine->marks.count] : SIZE_MAX / 2;
}

static bool push_tuple(struct machine *machine, size_t count)
{
    struct object tuple = { OBJECT_SEQUENCE }, **items = count ? pop(machine, count) : NULL;
    for (size_t i = 0; items && i < count; i++)
        ARRAY_PUSH(machine->arena, &tuple.items, items[i]);
    return (items || !count) && push(machine, tuple);
}

static bool add_items(struct machine *machine, size_t count, bool are_pairs)
{
    struct object **objects = top(machine, count + 1);
    if (!objects)
        return false;
    struct object *holder = objects[0];
    if ((are_pairs && count % 2) ||
        (holder->kind != OBJECT_CALL && holder->kind != (are_pairs ? OBJECT_DICT : OBJECT_SEQUENCE)))
        return damaged(machine);
    for (size_t i = 1; i <= count; i++)
        ARRAY_PUSH(machine->arena, &holder->items, objects[i]);
    machine->stack.count -= count;
    return true;
}

static bool push_bytes(struct machine *machine, enum object_kind kind, size_t size)
{
    struct span bytes;
    if (!source_take(machine->source, size, &bytes))
        return false;
    if (kind == OBJECT_STRING)
        return push(machine, (struct object){ kind, .text = arena_substring(machine->arena, bytes.data, size) });
    if (kind == OBJECT_OTHER || size > sizeof(int64_t))
        return push(machine, (struct object){ OBJECT_OTHER });
    int64_t integer = size && (unsigned char)bytes.data[size - 1] >= 0x80 ? -1 : 0;
    memcpy(&integer, bytes.data, size);
    return push(machine, (struct object){ kind, integer });
}

static bool push_line(struct machine *machine)
{
    struct span rest = machine->source->at_hand;
    const char *end = memchr(rest.data, '\n', rest.size);
    return push_bytes(machine, OBJECT_STRING, end ? (size_t)(end - rest.data) : rest.size) &&
           source_take(machine->source, 1, &rest);
}

static bool push_global(struct machine *machine)
{
    struct object **parts = pop(machine, 2);
    if (!parts || parts[0]->kind != OBJECT_STRING || parts[1]->kind != OBJECT_STRING)
        return damaged(machine);
    const char *name = arena_printf(machine->arena, "%.200s.%.200s", parts[0]->text, parts[1]->text);
    return push(machine, (struct object){ OBJECT_GLOBAL, .text = name });
}

static bool push_call(struct machine *machine)
{
    struct object **parts = pop(machine, 2);
    if (!parts || parts[0]->kind != OBJECT_GLOBAL)
        return damaged(machine);
    return push(machine, (struct object){ OBJECT_CALL, .text = parts[0]->text, .arguments = parts[1] });
}

static bool set_state(struct machine *machine)
{
    struct object **objects = top(machine, 2);
    if (objects)
        objects[0]->state = objects[1];
    return objects && pop(machine, 1);
}

static bool push_persistent(struct machine *machine)
{
    struct object **name = pop(machine, 1);
    return name && push(machine, (struct object){ OBJECT_PERSISTENT, .arguments = *name });
}

static bool remember(struct machine *machine, uint64_t key)
{
    struct object **object = top(machine, 1);
    if (object)
        *map_slot(&machine->memo, &key, sizeof key) = *object;
    return object;
}

static bool recall(struct machine *machine, uint64_t key)
{
    struct object *object = map_get(&machine->memo, &key, sizeof key);
    if (object)
        ARRAY_PUSH(machine->arena, &machine->stack, object);
    return object || damaged(machine);
}

static bool execute(struct machine *machine, enum opcode opcode, uint64_t argument)
{
    switch (opcode) {
    case PROTO:
    case FRAME:
        return true;
    case MARK:
        ARRAY_PUSH(machine->arena, &machine->marks, machine->stack.count);
        return true;
    case NONE:
        return push(machine, (struct object){ OBJECT_NONE });
    case NEWTRUE:
    case NEWFALSE:
        return push(machine, (struct object){ OBJECT_INTEGER, opcode == NEWTRUE });
    case BININT:
    case BININT1:
    case BININT2:
        return push(machine, (struct object){ OBJECT_INTEGER, (int32_t)argument });
    case LONG1:
        return push_bytes(machine, OBJECT_INTEGER, argument);
    case BINFLOAT:
        return push(machine, (struct object){ OBJECT_OTHER });
    case BINBYTES:
    case SHORT_BINBYTES:
        return push_bytes(machine, OBJECT_OTHER, argument);
    case BINSTRING:
    case SHORT_BINSTRING:
    case BINUNICODE:
    case SHORT_BINUNICODE:
        return push_bytes(machine, OBJECT_STRING, argument);
    case EMPTY_TUPLE:
    case EMPTY_LIST:
    case EMPTY_SET:
        return push_tuple(machine, 0);
    case TUPLE1:
    case TUPLE2:
    case TUPLE3:
        return push_tuple(machine, opcode - TUPLE1 + 1u);
    case TUPLE:
    case FROZENSET:
        return push_tuple(machine, pop_mark(machine));
    case EMPTY_DICT:
        return push(machine, (struct object){ OBJECT_DICT });
    case APPEND:
        return add_items(machine, 1, false);
    case SETITEM:
        return add_items(machine, 2, true);
    case APPENDS:
    case ADDITEMS:
    case SETITEMS:
        return add_items(machine, pop_mark(machine), opcode == SETITEMS);
    case GLOBAL:
        if (!push_line(machine)) /* the module, and then the name */
            return false;
        return push_line(machine) && push_global(machine);
    case STACK_GLOBAL:
        return push_global(machine);
    case REDUCE:
    case NEWOBJ:
        return push_call(machine);
    case BUILD:
        return set_state(machine);
    case BINPERSID:
        return push_persistent(machine);
    case BINPUT:
    case LONG_BINPUT:
        return remember(machine, argument);
    case MEMOIZE:
        return remember(machine, machine->memo.count);
    case BINGET:
    case LONG_BINGET:
        return recall(machine, argument);
    default:
        return source_error(machine->source, "holds a pickle with the opcode 0x%02x, which is not known here", opcode);
    }
}

const struct object *pickle_read(struct source *source, struct arena *arena)
{
    struct machine machine = { source, arena, .memo.arena = arena };
    for (unsigned char opcode; source_copy(source, &opcode, 1);) {
        uint64_t argument = 0;
        if (opcode == STOP)
            return top(&machine, 1) ? *top(&machine, 1) : NULL;
        if (!source_copy(source, &argument, argument_sizes[opcode]) || !execute(&machine, opcode, argument))
            break;
    }
    return NULL;
}
