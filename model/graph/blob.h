#pragma once

#include "model/graph/source_file.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace graft {

struct FilePlace {
    std::shared_ptr<const SourceFile> file;
    uint64_t offset = 0;
};

/// Bytes that never change, held in memory or left in a file. Copies share them.
class Blob {
public:
    Blob() = default;
    explicit Blob(std::string bytes);
    Blob(FilePlace place, uint64_t size);

    uint64_t size() const;
    bool isOnDisk() const;
    /// The file is null for bytes in memory.
    FilePlace place() const;

    /// At most `count` bytes, from `start` on.
    std::string read(uint64_t count = UINT64_MAX, uint64_t start = 0) const;
    void forEachChunk(const std::function<void(std::string_view)>& consume) const;

    /// Tells every copy of an on-disk blob that the same bytes are now also at `place`, and to read them there.
    void rebind(FilePlace place) const;

private:
    struct Storage;
    std::shared_ptr<Storage> storage_;
};

} // namespace graft
