#include "model/graph/blob.h"

#include <algorithm>
#include <mutex>

namespace graft {
namespace {

/// Guards the places of all blobs. They are rebound rarely, and a model has tens of thousands of blobs.
std::mutex placeMutex;

} // namespace

struct Blob::Storage {
    std::string bytes;
    uint64_t size = 0;
    bool onDisk = false;
    FilePlace place{};
};

Blob::Blob(std::string bytes) : storage_(std::make_shared<Storage>()) {
    storage_->size = bytes.size();
    storage_->bytes = std::move(bytes);
}

Blob::Blob(FilePlace place, uint64_t size)
    : storage_(std::make_shared<Storage>(Storage{{}, size, true, std::move(place)})) {}

uint64_t Blob::size() const {
    return storage_ ? storage_->size : 0;
}

bool Blob::isOnDisk() const {
    return storage_ && storage_->onDisk;
}

FilePlace Blob::place() const {
    const std::scoped_lock lock(placeMutex);
    return storage_ ? storage_->place : FilePlace{};
}

std::string Blob::read(uint64_t count, uint64_t start) const {
    start = std::min(start, size());
    if (!isOnDisk())
        return storage_ ? storage_->bytes.substr(start, count) : std::string();
    std::string bytes(std::min(count, size() - start), '\0');
    const FilePlace from = place();
    from.file->read(from.offset + start, bytes.data(), bytes.size());
    return bytes;
}

void Blob::forEachChunk(const std::function<void(std::string_view)>& consume) const {
    if (!isOnDisk()) {
        if (storage_)
            consume(storage_->bytes);
        return;
    }
    constexpr uint64_t chunkSize = 1 << 20; // small enough to stay in the processor's cache between read and write
    const FilePlace from = place();
    std::string chunk;
    for (uint64_t done = 0; done < size(); done += chunk.size()) {
        chunk.resize(std::min(chunkSize, size() - done));
        from.file->read(from.offset + done, chunk.data(), chunk.size());
        consume(chunk);
    }
}

void Blob::rebind(FilePlace place) const {
    const std::scoped_lock lock(placeMutex);
    if (isOnDisk())
        storage_->place = std::move(place);
}

} // namespace graft
