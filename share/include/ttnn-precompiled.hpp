// Runs the C++ of tt-lower --emit=cpp on ttpipe's simulated device; see ttpipe-cpp(3).
//
// No op is implemented here. Each function packs up its arguments and hands them to the library, which rebuilds the op
// and executes it as tt-run does.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "ttnn-types.hpp"
#include "ttpipe-session.h"

#define TTPIPE_SIMULATOR 1
#ifndef TTPIPE_RUNTIME
#define TTPIPE_RUNTIME "2026-08"
#endif
#ifndef TTPIPE_SYSTEM
#define TTPIPE_SYSTEM ""
#endif
#ifndef TTPIPE_MESH
#define TTPIPE_MESH 1, 1
#endif
#define TTPIPE_ATTRIBUTE(text) (::ttpipe::Attribute{ text })
#define TTPIPE_NEXT_RESULT(...) ::ttpipe::declare_result(__VA_ARGS__)

namespace ttpipe
{

// A device fault, or any other failure, with tt-run's message and exit status.
class Fault : public std::runtime_error
{
  public:
    Fault(const char *message, int exit_status) : std::runtime_error(message), status(exit_status)
    {
    }
    int status;
};

// Tensors share in owning the session, since static ones outlive everything else.
inline const std::shared_ptr<ttpipe_session> &session()
{
    static const std::shared_ptr<ttpipe_session> instance(ttpipe_open(TTPIPE_RUNTIME, TTPIPE_SYSTEM, TTPIPE_MESH),
                                                          ttpipe_close);
    if (!instance)
        throw std::bad_alloc();
    return instance;
}

inline void require(bool succeeded)
{
    if (!succeeded)
        throw Fault(ttpipe_message(session().get()), ttpipe_status(session().get()));
}

struct Attribute {
    std::string text;
};

} // namespace ttpipe

namespace ttnn
{

// A constant's values: all of them in row-major order, or one for all.
struct Elements {
    template <class Element, size_t Count>
    Elements(Shape whole, const Element (&values)[Count]) : shape(std::move(whole)), data(values), count(Count)
    {
        static_assert(sizeof(Element) == 8 || std::is_same_v<Element, float>);
        dtype = std::is_integral_v<Element> ? std::is_signed_v<Element> ? "si64" : "u64"
                : sizeof(Element) == 8      ? "f64"
                                            : "f32";
    }
    Shape shape;
    const void *data;
    size_t count;
    const char *dtype;
};

namespace distributed
{
class MeshDevice
{
};
} // namespace distributed
using MeshDevice = distributed::MeshDevice;
using IDevice = distributed::MeshDevice;

struct DeviceGetter {
    static MeshDevice *getInstance()
    {
        static MeshDevice device;
        return &device;
    }
};

class Tensor
{
  public:
    Tensor() = default;
    explicit Tensor(ttpipe_tensor *made)
        : value(made, [owner = ttpipe::session()](ttpipe_tensor *tensor) { ttpipe_release(owner.get(), tensor); })
    {
    }
    ttpipe_tensor *get() const
    {
        return value.get();
    }

  private:
    std::shared_ptr<ttpipe_tensor> value;
};

inline void constEvalFuncWrapper(std::vector<Tensor> (*function)(std::vector<Tensor>),
                                 const std::vector<Tensor> &inputs, std::vector<Tensor> *outputs)
{
    if (outputs->empty())
        *outputs = function(inputs);
}

inline void constEvalFuncWrapperZeroArg(std::vector<Tensor> (*function)(), std::vector<Tensor> *outputs)
{
    if (outputs->empty())
        *outputs = function();
}

} // namespace ttnn

namespace ttpipe
{

using Tensors = std::vector<ttnn::Tensor>;

// Any argument of any op, and where in the C++ it was passed.
class Argument
{
  public:
    template <class Value>
    Argument(const Value &value, const char *in_file = __builtin_FILE(), int at_line = __builtin_LINE()) // NOLINT
        : file(in_file), line(at_line)
    {
        set(value);
    }

    ttpipe_argument view() const
    {
        size_t count = tensors.empty() ? integers.size() : tensors.size();
        return { kind, integer, real, text.c_str(), count, integers.data(), tensors.data(), data };
    }

    const char *file;
    int line;

  private:
    template <class Item> void append(const Item &item)
    {
        if constexpr (std::is_integral_v<Item> || std::is_enum_v<Item>)
            integers.push_back(static_cast<int64_t>(item));
        else
            for (const auto &inner : item)
                append(inner);
    }

    void set_text(ttpipe_kind new_kind, std::string new_text)
    {
        kind = new_kind;
        text = std::move(new_text);
    }

    // Configs, numbers, strings, lists of integers, and enumerations that change nothing here.
    template <class Value> void set(const Value &value)
    {
        if constexpr (IsConfig<Value>::value) {
            set_text(TTPIPE_OPAQUE, attribute_text(value));
        } else if constexpr (std::is_arithmetic_v<Value>) {
            kind = std::is_same_v<Value, bool> ? TTPIPE_BOOL : std::is_integral_v<Value> ? TTPIPE_INTEGER : TTPIPE_REAL;
            integer = std::is_integral_v<Value> ? static_cast<int64_t>(value) : 0;
            real = static_cast<double>(value);
        } else if constexpr (std::is_same_v<Value, std::nullptr_t> || std::is_same_v<Value, std::nullopt_t> ||
                             std::is_enum_v<Value>) {
            kind = TTPIPE_NOTHING;
        } else if constexpr (std::is_convertible_v<Value, std::string>) {
            set_text(TTPIPE_STRING, value);
        } else if constexpr (std::is_convertible_v<Value, ttnn::Tensor>) {
            kind = TTPIPE_TENSOR;
            tensors.push_back(static_cast<ttnn::Tensor>(value).get());
        } else if constexpr (std::is_convertible_v<Value, const ttnn::MeshDevice *>) {
            kind = value ? TTPIPE_DEVICE : TTPIPE_NOTHING;
        } else {
            kind = TTPIPE_INTEGERS;
            append(value);
        }
    }

    template <class Value> void set(const std::optional<Value> &value)
    {
        if (value)
            set(*value);
    }

    void set(const Tensors &list)
    {
        kind = TTPIPE_TENSORS;
        for (const ttnn::Tensor &tensor : list)
            tensors.push_back(tensor.get());
    }

    void set(const ttnn::MeshDevice &)
    {
        kind = TTPIPE_DEVICE;
    }
    void set(const ttnn::Shape &shape)
    {
        set(shape.dims);
    }
    void set(const Attribute &attribute)
    {
        set_text(TTPIPE_OPAQUE, attribute.text);
    }
    void set(ttnn::DataType dtype)
    {
        set_text(TTPIPE_DTYPE, name(dtype));
    }

    void set(ttnn::Layout layout)
    {
        kind = TTPIPE_LAYOUT;
        integer = layout == ttnn::Layout::TILE;
    }

    void set(reduction_common::ReduceType type)
    {
        set_text(TTPIPE_OPAQUE,
                 std::string("#ttcore.reduce_type<") + pick(type, { "sum", "mean", "max", "min", "prod" }) + ">");
    }

    void set(const ttnn::MemoryConfig &config)
    {
        kind = TTPIPE_MEMORY;
        append(config.buffer_type);
        append(config.memory_layout);
        if (!config.shard_spec)
            return;
        append(config.shard_spec->orientation);
        append(config.shard_spec->shape);
        for (const ttnn::CoreRange &range : config.shard_spec->grid.ranges)
            append(std::array{ range.start.x, range.start.y, range.end.x, range.end.y });
    }

    void set(const ttnn::Elements &elements)
    {
        set_text(TTPIPE_ELEMENTS, elements.dtype);
        integers = elements.shape.dims;
        integer = static_cast<int64_t>(elements.count);
        data = elements.data;
    }

    ttpipe_kind kind = TTPIPE_NOTHING;
    int64_t integer = 0;
    double real = 0;
    std::string text;
    std::vector<int64_t> integers;
    std::vector<ttpipe_tensor *> tensors;
    const void *data = nullptr;
};

// What an op gives: its results, which can also stand for the first of them.
struct Results : Tensors {
    operator ttnn::Tensor() const // NOLINT
    {
        return at(0);
    }
};

inline std::vector<ttpipe_argument> views(std::initializer_list<Argument> arguments)
{
    std::vector<ttpipe_argument> all;
    for (const Argument &argument : arguments)
        all.push_back(argument.view());
    return all;
}

inline Results execute(const char *function, std::initializer_list<Argument> arguments)
{
    std::vector<ttpipe_argument> all = views(arguments);
    ttpipe_call call = { function, arguments.begin()->file, arguments.begin()->line, all.size(), all.data() };
    ttpipe_tensor *made[TTPIPE_MAX_RESULTS];
    int count = ttpipe_execute(session().get(), &call, made);
    require(count >= 0);
    Results results;
    for (int i = 0; i < count; i++)
        results.emplace_back(made[i]);
    return results;
}

inline void declare_result(const Argument &shape, const Argument &dtype, const Argument &layout, const Argument &memory)
{
    ttpipe_argument four[] = { shape.view(), dtype.view(), layout.view(), memory.view() };
    require(ttpipe_declare_result(session().get(), four));
}

inline Tensors share(std::initializer_list<ttnn::Tensor> tensors)
{
    Tensors shared;
    for (const ttnn::Tensor &tensor : tensors) {
        ttpipe_tensor *made = ttpipe_share(session().get(), tensor.get());
        require(made != nullptr);
        shared.emplace_back(made);
    }
    return shared;
}

// A public function of the program.
struct Entry {
    const char *name;
    Tensors (*function)(Tensors);
    Tensors (*create_inputs)();
    std::vector<ttpipe_port> arguments, results;

    void run(const char *input_path, const char *output_path) const
    {
        Tensors inputs = create_inputs();
        if (input_path)
            require(ttpipe_load(session().get(), input_path, name, ports(arguments, Argument(inputs))));
        Tensors outputs = function(std::move(inputs));
        if (output_path)
            require(ttpipe_save(session().get(), output_path, ports(results, Argument(outputs))));
    }

    static ttpipe_ports ports(const std::vector<ttpipe_port> &names, const Argument &tensors)
    {
        return { names.size(), names.data(), tensors.view().tensors };
    }
};

// The function that tt-run would pick.
inline const Entry &choose(const std::vector<Entry> &entries, const char *wanted)
{
    for (const char *name : { wanted ? wanted : "main", wanted ? wanted : "forward" })
        for (const Entry &entry : entries)
            if (std::string(name) == entry.name)
                return entry;
    if (wanted || entries.empty())
        throw Fault("error: the program has no such public function", 2);
    return entries.front();
}

// With no arguments, runs every function on ones.
inline int run_main(int argc, char **argv, const std::vector<Entry> &entries)
{
    try {
        if (argc == 2 || argc > 4)
            throw Fault("usage: PROGRAM [INPUTS OUTPUTS [FUNCTION]]", 2);
        if (argc > 2)
            choose(entries, argv[3]).run(argv[1], argv[2]);
        else
            for (const Entry &entry : entries)
                entry.run(nullptr, nullptr);
        return 0;
    } catch (const Fault &fault) {
        std::fprintf(stderr, "%s\n", fault.what());
        return fault.status;
    }
}

} // namespace ttpipe

// Each tensor in the vector is a value of its own, so a function may deallocate it without harm to the caller.
template <class... Tensor> std::vector<ttnn::Tensor> util_create_vec(const Tensor &...tensors)
{
    return ttpipe::share({ tensors... });
}

#define TTPIPE_OP(scope, name, qualified)                                                                              \
    namespace scope                                                                                                    \
    {                                                                                                                  \
    template <class... Rest>::ttpipe::Results name(const ::ttpipe::Argument &first, const Rest &...rest)               \
    {                                                                                                                  \
        return ::ttpipe::execute(qualified, { first, ::ttpipe::Argument(rest)... });                                   \
    }                                                                                                                  \
    }
#include "ttpipe-ops.inc"
#undef TTPIPE_OP
