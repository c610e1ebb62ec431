#pragma once

#include "model/base/source_file.h"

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
    /// Whether the bytes lie in a file just as they are.
    bool isOnDisk() const;
    /// Also true for a patched copy of such bytes.
    bool needsFile() const;
    /// The file is null unless the bytes are on disk.
    FilePlace place() const;

    /// At most `count` bytes, from `start` on.
    std::string read(uint64_t count = UINT64_MAX, uint64_t start = 0) const;
    void forEachChunk(const std::function<void(std::string_view)>& consume) const;

    /// The same but for `bytes` at `offset`. It takes only their memory.
    Blob patched(uint64_t offset, std::string bytes) const;

    /// Tells every copy of a blob that needs a file that the same bytes are now also at `place`, and to read them
    /// there.
    void rebind(FilePlace place) const;

private:
    struct Storage;
    class Reader;

    std::shared_ptr<Storage> storage_;
};

} // namespace graft
