#pragma once

#include "model/base/source_file.h"
#include "model/base/task.h"

#include <string_view>

namespace graft {

/// Puts bytes at the end of a data file, and never changes one that is there. Unless it is told to keep them, it takes
/// them back when it is destroyed. Failures are thrown as Errors.
class DataFileWriter {
public:
    /// The file must not exist. It gets the permissions of the model, if that does.
    static std::unique_ptr<DataFileWriter> create(const QString& path, const QString& modelPath);
    /// Waits for other writers. Until this one is gone, its thread must not open the file as a SourceFile.
    static std::unique_ptr<DataFileWriter> extend(const SourceFile& file, const Task& task);

    DataFileWriter() = default;
    DataFileWriter(const DataFileWriter&) = delete;
    DataFileWriter& operator=(const DataFileWriter&) = delete;
    virtual ~DataFileWriter() = default;

    /// The file's size before the first write.
    virtual uint64_t start() const = 0;
    virtual void write(std::string_view bytes) = 0;
    /// Afterwards the bytes are under the file's name, and would survive a power cut.
    virtual void finish() = 0;
    void keep() { isKept_ = true; }

protected:
    bool isKept() const { return isKept_; }

private:
    bool isKept_ = false;
};

/// Makes a new name or a rename of the file survive a power cut.
void syncFolderOf(const QString& path);

} // namespace graft
