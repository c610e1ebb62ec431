#pragma once

#include "model/base/blob.h"
#include "model/graph/extras.h"

// Protobuf's own parser copies every byte of every weight, and cannot say where in the file a field lies.

namespace graft {

/// Bytes that are not a protobuf message.
class WireError : public std::exception {
public:
    enum class Cause { CutOff, Malformed, TooDeep, TooManyNodes, TooManyParts };

    WireError(Cause cause, uint64_t position) : cause(cause), position(position) {}

    Cause cause;
    uint64_t position;
};

/// The bytes being parsed: in memory, or read from a file through a small window.
class WireSource {
public:
    explicit WireSource(std::string_view bytes) : window_(bytes), size_(bytes.size()) {}
    /// Blobs of `lazyBytes` and more stay in the file.
    WireSource(std::shared_ptr<const SourceFile> file, uint64_t lazyBytes);
    WireSource(const WireSource&) = delete;
    WireSource& operator=(const WireSource&) = delete;
    ~WireSource() = default;

    uint64_t size() const { return size_; }

    uint8_t byteAt(uint64_t position) {
        if (position - windowStart_ >= window_.size())
            moveWindow(position);
        return static_cast<uint8_t>(window_[position - windowStart_]);
    }

    std::string read(uint64_t position, uint64_t count);
    Blob blob(uint64_t position, uint64_t count);

    /// Throws once the fields so far are past the limit.
    void countFields(uint64_t count, uint64_t position);
    uint64_t countNode() { return ++nodes_; }

private:
    void moveWindow(uint64_t position);

    std::shared_ptr<const SourceFile> file_;
    uint64_t lazyBytes_ = UINT64_MAX;
    std::string buffer_;
    std::string_view window_;
    uint64_t windowStart_ = 0;
    uint64_t size_;
    uint64_t fields_ = 0;
    uint64_t nodes_ = 0;
};

/// A field's number with its wire type, for use as a case label.
constexpr uint32_t varintKey(uint32_t number) {
    return number << 3;
}
constexpr uint32_t fixed64Key(uint32_t number) {
    return number << 3 | 1;
}
constexpr uint32_t bytesKey(uint32_t number) {
    return number << 3 | 2;
}
constexpr uint32_t fixed32Key(uint32_t number) {
    return number << 3 | 5;
}

/// Steps through the fields of one message.
class WireReader {
public:
    explicit WireReader(WireSource& source) : source_(&source), end_(source.size()) {}

    /// Moves to the next field. Throws WireError.
    bool next();

    uint32_t key() const { return key_; }
    uint32_t number() const { return key_ >> 3; }
    bool isLengthDelimited() const { return key_ == bytesKey(number()); }

    int64_t integer() const { return static_cast<int64_t>(varint_); }
    /// The field without its tag and length.
    std::string payload() const { return source_->read(payloadStart_, position_ - payloadStart_); }
    Blob payloadBlob() const { return source_->blob(payloadStart_, position_ - payloadStart_); }
    WireReader message() const;
    /// Throws once the nodes so far are past the limit.
    void countNode() const;

    /// These take both the packed and the plain form of a repeated field.
    void appendTo(std::vector<int64_t>& list) const;
    void appendTo(std::vector<float>& list) const;

    /// Puts the field aside as it is.
    void keepIn(Extras& extras) const;

    /// Reads an optional field. One that is present but empty or zero is also kept, so that it is written again.
    void readInto(std::string& target, Extras& extras) const;
    template <class Number>
    void readInto(Number& target, Extras& extras) const {
        target = static_cast<Number>(integer());
        if (target == Number{})
            keepIn(extras);
    }

private:
    uint64_t readVarint();
    void skip(uint64_t count);

    WireSource* source_;
    uint64_t position_ = 0;
    uint64_t end_;
    uint64_t fieldStart_ = 0;
    uint64_t payloadStart_ = 0;
    uint64_t varint_ = 0;
    uint32_t key_ = 0;
    int depth_ = 0;
};

} // namespace graft
