#include "model/base/blob.h"

#include <algorithm>
#include <mutex>
#include <ranges>
#include <utility>
#include <vector>

namespace graft {
namespace {

/// Guards the places of all blobs. They are rebound rarely, and a model has tens of thousands of blobs.
std::mutex placeMutex;

} // namespace

struct Blob::Storage {
    Storage() = default;
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;
    ~Storage() {
        // Without recursion, since patches may lie on each other by the hundred thousand.
        while (below && below.use_count() == 1)
            below = std::exchange(below->below, nullptr);
    }

    uint64_t size = 0;
    /// All the bytes, or a patch's own.
    std::string bytes;
    bool onDisk = false;
    bool needsFile = false;
    /// Also for a patch, once its result has been saved.
    FilePlace place;
    /// For a patch: what it lies on, and where.
    std::shared_ptr<Storage> below;
    uint64_t patchOffset = 0;
};

/// A blob's bytes as they are found at one moment.
class Blob::Reader {
public:
    explicit Reader(const Storage& top) : base_(&top) {
        const std::scoped_lock lock(placeMutex);
        for (; base_->below && !base_->place.file; base_ = base_->below.get())
            patches_.push_back(base_);
        place_ = base_->place;
    }

    void read(uint64_t start, std::string& target) const {
        if (place_.file)
            place_.file->read(place_.offset + start, target.data(), target.size());
        else
            base_->bytes.copy(target.data(), target.size(), start);
        for (const Storage* patch : std::views::reverse(patches_)) {
            const uint64_t first = std::max(start, patch->patchOffset);
            const uint64_t end = std::min(start + target.size(), patch->patchOffset + patch->bytes.size());
            if (first < end)
                patch->bytes.copy(&target[first - start], end - first, first - patch->patchOffset);
        }
    }

private:
    const Storage* base_;
    FilePlace place_;
    /// The newest first.
    std::vector<const Storage*> patches_;
};

Blob::Blob(std::string bytes) : storage_(std::make_shared<Storage>()) {
    storage_->size = bytes.size();
    storage_->bytes = std::move(bytes);
}

Blob::Blob(FilePlace place, uint64_t size) : storage_(std::make_shared<Storage>()) {
    storage_->size = size;
    storage_->onDisk = true;
    storage_->needsFile = true;
    storage_->place = std::move(place);
}

uint64_t Blob::size() const {
    return storage_ ? storage_->size : 0;
}

bool Blob::isOnDisk() const {
    return storage_ && storage_->onDisk;
}

bool Blob::needsFile() const {
    return storage_ && storage_->needsFile;
}

FilePlace Blob::place() const {
    const std::scoped_lock lock(placeMutex);
    return isOnDisk() ? storage_->place : FilePlace{};
}

std::string Blob::read(uint64_t count, uint64_t start) const {
    if (!storage_)
        return {};
    start = std::min(start, size());
    if (!storage_->onDisk && !storage_->below)
        return storage_->bytes.substr(start, count);
    std::string bytes(std::min(count, size() - start), '\0');
    Reader(*storage_).read(start, bytes);
    return bytes;
}

void Blob::forEachChunk(const std::function<void(std::string_view)>& consume) const {
    if (!storage_)
        return;
    if (!storage_->onDisk && !storage_->below) {
        consume(storage_->bytes);
        return;
    }
    constexpr uint64_t chunkSize = 1 << 20; // small enough to stay in the processor's cache between read and write
    const Reader reader(*storage_);
    std::string chunk;
    for (uint64_t done = 0; done < size(); done += chunk.size()) {
        chunk.resize(std::min(chunkSize, size() - done));
        reader.read(done, chunk);
        consume(chunk);
    }
}

Blob Blob::patched(uint64_t offset, std::string bytes) const {
    constexpr uint64_t largestCopied = 1024;
    if (size() <= largestCopied)
        return Blob(read().replace(offset, bytes.size(), bytes));
    Blob result(std::move(bytes));
    result.storage_->size = size();
    result.storage_->needsFile = needsFile();
    result.storage_->below = storage_;
    result.storage_->patchOffset = offset;
    return result;
}

void Blob::rebind(FilePlace place) const {
    const std::scoped_lock lock(placeMutex);
    if (needsFile())
        storage_->place = std::move(place);
}

} // namespace graft
