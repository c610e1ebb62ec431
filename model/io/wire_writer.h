#pragma once

#include "model/base/blob.h"
#include "model/graph/extras.h"

namespace graft {

/// An encoded message whose large blobs are only referred to, so that it can be streamed to a file.
struct EncodedMessage {
    struct Insert {
        /// Where in `bytes` the blob belongs.
        size_t position;
        Blob blob;
    };

    std::string bytes;
    std::vector<Insert> inserts;

    uint64_t size() const;
    void forEachChunk(const std::function<void(std::string_view)>& consume) const;
    std::string flattened() const;
    /// Equal for equal bytes.
    std::string digest() const;
};

/// Encodes one message. Fields must be written in the order of their numbers; the extras are woven in between.
class WireWriter {
public:
    WireWriter() = default;
    explicit WireWriter(const Extras& extras) : extras_(&extras) {}

    void integer(uint32_t number, int64_t value);
    void real(uint32_t number, float value);
    void bytes(uint32_t number, std::string_view value);
    void blob(uint32_t number, const Blob& value);
    void message(uint32_t number, const EncodedMessage& value);

    /// These leave the field out if it is zero or empty.
    void optionalInteger(uint32_t number, int64_t value);
    void optionalBytes(uint32_t number, std::string_view value);

    EncodedMessage finish();

private:
    void beginField(uint32_t key);
    void writeExtrasThrough(uint32_t number);
    void varint(uint64_t value);

    const Extras* extras_ = nullptr;
    size_t nextExtra_ = 0;
    EncodedMessage output_;
};

} // namespace graft
