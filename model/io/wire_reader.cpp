#include "model/io/wire_reader.h"

#include <algorithm>
#include <cstring>

namespace graft {
namespace {

constexpr uint64_t windowSize = 32 << 10;
/// Protobuf's own limit, so no other tool reads deeper messages either.
constexpr int deepestMessage = 100;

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
        break;
    }
    default:
        throw WireError(WireError::Cause::Malformed, fieldStart_);
    }
    return true;
}

WireReader WireReader::message() const {
    if (depth_ == deepestMessage)
        throw WireError(WireError::Cause::TooDeep, fieldStart_);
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
    extras.insert(after, {number(), source_->read(fieldStart_, position_ - fieldStart_)});
}

void WireReader::readInto(std::string& target, Extras& extras) const {
    target = payload();
    if (target.empty())
        keepIn(extras);
}

} // namespace graft
