#include "model/io/wire_reader.h"

#include "model/base/limits.h"

#include <algorithm>
#include <cstring>

namespace graft {
namespace {

constexpr uint64_t windowSize = 32 << 10;
/// A message takes about as much memory as this many texts.
constexpr uint64_t fieldsPerMessage = 4;

} // namespace

WireSource::WireSource(std::shared_ptr<const SourceFile> file, uint64_t lazyBytes)
    : file_(std::move(file)), lazyBytes_(lazyBytes), size_(file_->size()) {}

void WireSource::moveWindow(uint64_t position) {
    buffer_.resize(std::min(windowSize, size_ - position));
    file_->read(position, buffer_.data(), buffer_.size());
    window_ = buffer_;
    windowStart_ = position;
}

std::string WireSource::read(uint64_t position, uint64_t count) {
    if (position >= windowStart_ && position + count <= windowStart_ + window_.size())
        return std::string(window_.substr(position - windowStart_, count));
    std::string bytes(count, '\0');
    file_->read(position, bytes.data(), count);
    return bytes;
}

Blob WireSource::blob(uint64_t position, uint64_t count) {
    return count >= lazyBytes_ ? Blob({file_, position}, count) : Blob(read(position, count));
}

void WireSource::countFields(uint64_t count, uint64_t position) {
    fields_ += count;
    if (fields_ > limits::messages * fieldsPerMessage)
        throw WireError(WireError::Cause::TooManyParts, position);
}

void WireReader::countNode() const {
    if (source_->countNode() > limits::nodes)
        throw WireError(WireError::Cause::TooManyNodes, fieldStart_);
}

uint64_t WireReader::readVarint() {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        skip(1);
        const uint8_t byte = source_->byteAt(position_ - 1);
        value |= static_cast<uint64_t>(byte & 0x7f) << shift;
        if (byte < 0x80)
            return value;
    }
    throw WireError(WireError::Cause::Malformed, fieldStart_);
}

void WireReader::skip(uint64_t count) {
    if (count > end_ - position_)
        throw WireError(depth_ == 0 ? WireError::Cause::CutOff : WireError::Cause::Malformed, fieldStart_);
    position_ += count;
}

bool WireReader::next() {
    if (position_ == end_)
        return false;
    fieldStart_ = position_;
    const uint64_t key = readVarint();
    if (key < varintKey(1) || key > UINT32_MAX)
        throw WireError(WireError::Cause::Malformed, fieldStart_);
    key_ = static_cast<uint32_t>(key);
    payloadStart_ = position_;
    switch (key_ & 7) {
    case varintKey(0):
        varint_ = readVarint();
        break;
    case fixed64Key(0):
        skip(8);
        break;
    case fixed32Key(0):
        skip(4);
        break;
    case bytesKey(0): {
        const uint64_t length = readVarint();
        payloadStart_ = position_;
        skip(length);
        source_->countFields(1, fieldStart_);
        break;
    }
    default:
        throw WireError(WireError::Cause::Malformed, fieldStart_);
    }
    return true;
}

WireReader WireReader::message() const {
    if (depth_ == limits::messageDepth)
        throw WireError(WireError::Cause::TooDeep, fieldStart_);
    source_->countFields(fieldsPerMessage - 1, fieldStart_);
    WireReader inner = *this;
    inner.position_ = payloadStart_;
    inner.end_ = position_;
    ++inner.depth_;
    return inner;
}

void WireReader::appendTo(std::vector<int64_t>& list) const {
    if (!isLengthDelimited()) {
        list.push_back(integer());
        return;
    }
    for (WireReader packed = message(); packed.position_ < packed.end_;)
        list.push_back(static_cast<int64_t>(packed.readVarint()));
}

void WireReader::appendTo(std::vector<float>& list) const {
    const std::string bytes = payload();
    if (bytes.size() % sizeof(float) != 0)
        throw WireError(WireError::Cause::Malformed, fieldStart_);
    const size_t first = list.size();
    list.resize(first + bytes.size() / sizeof(float));
    if (!bytes.empty())
        std::memcpy(&list[first], bytes.data(), bytes.size());
}

void WireReader::keepIn(Extras& extras) const {
    const auto after = std::ranges::upper_bound(extras, number(), {}, &RawField::number);
    // Fields out of order cost more, since each moves those behind it.
    source_->countFields(1 + static_cast<uint64_t>(extras.end() - after), fieldStart_);
    extras.insert(after, {number(), source_->read(fieldStart_, position_ - fieldStart_)});
}

void WireReader::readInto(std::string& target, Extras& extras) const {
    target = payload();
    if (target.empty())
        keepIn(extras);
}

} // namespace graft
