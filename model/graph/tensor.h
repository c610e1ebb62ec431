#pragma once

#include "model/base/blob.h"
#include "model/graph/array.h"
#include "model/graph/extras.h"

namespace graft {

/// A stored tensor. Its elements keep the encoding that they came in, and large ones stay on disk.
struct Tensor {
    /// The field of TensorProto that holds the elements, by its number.
    enum class Encoding {
        None = 0,
        Floats = 4,
        Int32s = 5,
        Strings = 6,
        Int64s = 7,
        Raw = 9,
        Doubles = 10,
        UInt64s = 11
    };

    std::string name{};
    DataType type = DataType::Undefined;
    Sizes dims{};
    Encoding encoding = Encoding::None;
    Blob data{};
    std::vector<std::string> strings{};

    /// Whether the model keeps the elements in a separate file. `data` then points into that file.
    bool isExternal = false;
    Metadata externalEntries{};
    /// Why the external elements cannot be read; empty if they can.
    QString missingReason{};
    /// That reason is only that the file lies outside the model's folder.
    bool isOutside = false;

    Metadata metadata{};
    Extras extras{};

    static Tensor fromArray(std::string name, Array array);

    Type valueType() const { return Type::tensorOfSizes(type, dims); }
    int64_t count() const { return elementCount(dims).value_or(0); }
    /// Whether `data` is laid out as an Array's bytes are.
    bool hasPackedData() const;
    /// Whether toArray() needs no file.
    bool isInMemory() const { return !data.needsFile() && missingReason.isEmpty(); }

    /// Decodes at least the first `limit` elements. Throws if they cannot be read.
    Array toArray(size_t limit = SIZE_MAX) const;

    /// Equal for tensors of the same type, shape and elements, however they are stored. It reads all of them.
    std::string fingerprint() const;

    /// Refers to `data` as `length` bytes at `offset` of the file `location`.
    void setExternalPlace(const std::string& location, uint64_t offset);
    /// Makes the elements part of the model's own file again.
    void embed();
};

using TensorPtr = std::shared_ptr<const Tensor>;

struct SparseTensor {
    TensorPtr values;
    TensorPtr indices;
    Sizes dims;
    Extras extras;

    std::string_view name() const { return values ? std::string_view(values->name) : std::string_view(); }
    Type valueType() const { return Type::tensorOfSizes(values ? values->type : DataType::Undefined, dims); }
};

} // namespace graft
