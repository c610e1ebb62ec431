#include "model/graph/tensor.h"

#include "model/base/error.h"

#include <QCryptographicHash>

namespace graft {
namespace {

constexpr size_t longestVarint = 10;

/// Each varint holds one element, or one byte of elements that are narrower than that.
std::string unpackVarints(std::string_view varints, size_t bytesEach) {
    std::string bytes;
    uint64_t value = 0;
    int shift = 0;
    for (const char byte : varints) {
        if (shift < 64)
            value |= static_cast<uint64_t>(byte & 0x7f) << shift;
        shift += 7;
        if ((byte & 0x80) == 0) {
            bytes.append(reinterpret_cast<const char*>(&value), std::min(bytesEach, sizeof value));
            value = 0;
            shift = 0;
        }
    }
    return bytes;
}

} // namespace

Tensor Tensor::fromArray(std::string name, Array array) {
    Tensor tensor{.name = std::move(name), .type = array.type, .dims = std::move(array.dims)};
    if (array.type == DataType::String) {
        tensor.encoding = Encoding::Strings;
        tensor.strings = std::move(array.strings);
    } else {
        tensor.encoding = Encoding::Raw;
        tensor.data = Blob(std::move(array.bytes));
    }
    return tensor;
}

bool Tensor::hasPackedData() const {
    return isExternal || encoding == Encoding::Raw || encoding == Encoding::Floats || encoding == Encoding::Doubles;
}

Array Tensor::toArray(size_t limit) const {
    if (!missingReason.isEmpty())
        throw Error(missingReason);
    Array array{type, dims};
    const uint64_t wanted = std::min<uint64_t>(limit, std::max<uint64_t>(data.size() * 8, strings.size()));
    const auto bytesEach = static_cast<size_t>(std::max(1, bitWidth(type) / 8));
    if (encoding == Encoding::Strings)
        array.strings.assign(strings.begin(),
                             strings.begin() + static_cast<ptrdiff_t>(std::min(wanted, strings.size())));
    else if (hasPackedData())
        array.bytes = data.read(wanted * bytesEach);
    else
        array.bytes = unpackVarints(data.read(wanted * longestVarint), bytesEach);
    return array;
}

std::string Tensor::fingerprint() const {
    constexpr uint64_t maxPlainBytes = 64;
    std::string key = std::to_string(static_cast<int>(type)) + '[';
    for (const int64_t size : dims)
        key += std::to_string(size) + ',';
    key += ']';
    if (!missingReason.isEmpty())
        return key + "missing " + name;
    for (const std::string& text : strings)
        key += std::to_string(text.size()) + ':' + text;
    const Blob packed = hasPackedData() ? data : Blob(toArray().bytes);
    if (packed.size() <= maxPlainBytes)
        return key + packed.read();
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    packed.forEachChunk([&](std::string_view chunk) { hash.addData(QByteArrayView(chunk.data(), std::ssize(chunk))); });
    return key + hash.result().toStdString();
}

void Tensor::setExternalPlace(const std::string& location, uint64_t offset) {
    isExternal = true;
    encoding = Encoding::None;
    externalEntries = {
        {"location", location}, {"offset", std::to_string(offset)}, {"length", std::to_string(data.size())}};
}

void Tensor::embed() {
    isExternal = false;
    encoding = Encoding::Raw;
    externalEntries.clear();
}

} // namespace graft
