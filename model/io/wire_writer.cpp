#include "model/io/wire_writer.h"

#include "model/io/wire_reader.h"

#include <QCryptographicHash>

namespace graft {

uint64_t EncodedMessage::size() const {
    uint64_t total = bytes.size();
    for (const Insert& insert : inserts)
        total += insert.blob.size();
    return total;
}

void EncodedMessage::forEachChunk(const std::function<void(std::string_view)>& consume) const {
    size_t done = 0;
    for (const Insert& insert : inserts) {
        consume(std::string_view(bytes).substr(done, insert.position - done));
        insert.blob.forEachChunk(consume);
        done = insert.position;
    }
    consume(std::string_view(bytes).substr(done));
}

std::string EncodedMessage::flattened() const {
    std::string all;
    all.reserve(size());
    forEachChunk([&](std::string_view chunk) { all += chunk; });
    return all;
}

std::string EncodedMessage::digest() const {
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    forEachChunk([&](std::string_view chunk) { hash.addData(QByteArrayView(chunk.data(), std::ssize(chunk))); });
    return hash.result().toStdString();
}

void WireWriter::varint(uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        output_.bytes += static_cast<char>(value | 0x80);
    output_.bytes += static_cast<char>(value);
}

void WireWriter::writeExtrasThrough(uint32_t number) {
    for (; extras_ && nextExtra_ < extras_->size() && (*extras_)[nextExtra_].number <= number; ++nextExtra_)
        output_.bytes += (*extras_)[nextExtra_].bytes;
}

void WireWriter::beginField(uint32_t key) {
    // A kept empty field goes first, since of two occurrences the last one counts.
    writeExtrasThrough(key >> 3);
    varint(key);
}

void WireWriter::integer(uint32_t number, int64_t value) {
    beginField(varintKey(number));
    varint(static_cast<uint64_t>(value));
}

void WireWriter::real(uint32_t number, float value) {
    beginField(fixed32Key(number));
    output_.bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void WireWriter::bytes(uint32_t number, std::string_view value) {
    beginField(bytesKey(number));
    varint(value.size());
    output_.bytes += value;
}

void WireWriter::blob(uint32_t number, const Blob& value) {
    constexpr uint64_t largestCopied = 1024;
    if (!value.isOnDisk() && value.size() <= largestCopied) {
        bytes(number, value.read());
        return;
    }
    beginField(bytesKey(number));
    varint(value.size());
    output_.inserts.push_back({output_.bytes.size(), value});
}

void WireWriter::message(uint32_t number, const EncodedMessage& value) {
    beginField(bytesKey(number));
    varint(value.size());
    for (const EncodedMessage::Insert& insert : value.inserts)
        output_.inserts.push_back({output_.bytes.size() + insert.position, insert.blob});
    output_.bytes += value.bytes;
}

void WireWriter::optionalInteger(uint32_t number, int64_t value) {
    if (value != 0)
        integer(number, value);
}

void WireWriter::optionalBytes(uint32_t number, std::string_view value) {
    if (!value.empty())
        bytes(number, value);
}

EncodedMessage WireWriter::finish() {
    writeExtrasThrough(UINT32_MAX);
    return std::move(output_);
}

} // namespace graft
