#pragma once

#include "model/base/error.h"

#include <cstring>
#include <optional>
#include <tuple>
#include <type_traits>

/// Messages between Graft and its helper programs. Both ends are of one build on one machine, so numbers go as they
/// lie in memory. A struct takes part by having a method `fields()` that ties its members. A pointer
/// arrives as an optional.
namespace graft::ipc {

template <class T, template <class...> class Template>
inline constexpr bool isInstance = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isInstance<Template<Arguments...>, Template> = true;

/// Stands in for a string, to learn how long a message will be.
struct ByteCounter {
    size_t size = 0;

    void append(const char* /*bytes*/, size_t count) { size += count; }
};

template <class Out, class T>
void write(Out& out, const T& value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
        out.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::is_same_v<T, QString>) {
        write(out, value.toStdString());
    } else if constexpr (std::is_same_v<T, std::string>) {
        write(out, value.size());
        out.append(value.data(), value.size());
    } else if constexpr (isInstance<T, std::optional> || std::is_pointer_v<T>) {
        write(out, static_cast<bool>(value));
        if (value)
            write(out, *value);
    } else if constexpr (isInstance<T, std::vector>) {
        write(out, value.size());
        for (const auto& item : value)
            write(out, item);
    } else {
        std::apply([&](const auto&... parts) { (write(out, parts), ...); }, const_cast<T&>(value).fields());
    }
}

inline std::string_view take(std::string_view& in, size_t count) {
    if (count > in.size())
        throw Error(Tr::tr("A helper program sent an invalid message. It may belong to another version of Graft."));
    const std::string_view taken = in.substr(0, count);
    in.remove_prefix(count);
    return taken;
}

template <class T>
T read(std::string_view& in) {
    T value{};
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
        std::memcpy(&value, take(in, sizeof value).data(), sizeof value);
    } else if constexpr (std::is_same_v<T, QString>) {
        value = toQString(take(in, read<size_t>(in)));
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = take(in, read<size_t>(in));
    } else if constexpr (isInstance<T, std::optional>) {
        if (read<bool>(in))
            value = read<typename T::value_type>(in);
    } else if constexpr (isInstance<T, std::vector>) {
        const auto count = read<size_t>(in);
        value.reserve(std::min(count, in.size()));
        for (size_t i = 0; i < count; ++i)
            value.push_back(read<typename T::value_type>(in));
    } else {
        std::apply([&]<class... Parts>(Parts&... parts) { ((parts = read<Parts>(in)), ...); }, value.fields());
    }
    return value;
}

template <class... Values>
std::string pack(const Values&... values) {
    // Growing the string would hold each large tensor twice.
    ByteCounter counter;
    (write(counter, values), ...);
    std::string out;
    out.reserve(counter.size);
    (write(out, values), ...);
    return out;
}

/// A frame is its payload's length and then the payload. A reply's payload starts with its status.
/// While it works, a helper sends an empty frame every second, to show that it has not frozen.
using FrameLength = uint64_t;
enum class Status : uint8_t { Done, Failed, OutOfMemory };

} // namespace graft::ipc
