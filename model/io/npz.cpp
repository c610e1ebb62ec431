#include "model/io/npz.h"

#include "model/base/error.h"
#include "model/base/limits.h"
#include "model/io/npy.h"

#include <zip.h>

#include <deque>
#include <memory>

namespace graft {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// The source stays the caller's. Null if it is no archive.
ZipArchive openArchive(const ZipSource& source, int flags) {
    ZipArchive archive(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr, zip_discard);
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

std::string unpackEntry(zip_t* archive, const zip_stat_t& entry) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0), zip_fclose);
    // It grows with what really arrives, since the stated size may lie.
    std::string bytes;
    std::string piece(size_t{1} << 20, '\0');
    zip_int64_t count = -1;
    while (file && bytes.size() <= entry.size && (count = zip_fread(file.get(), piece.data(), piece.size())) > 0)
        bytes.append(piece, 0, static_cast<size_t>(count));
    if (count != 0 || bytes.size() != entry.size)
        throw Error(Tr::tr("The file is damaged."));
    return bytes;
}

} // namespace

std::vector<NamedArray> decodeNpz(std::string_view bytes) {
    const ZipSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
    const ZipArchive archive = openArchive(source, ZIP_RDONLY);
    if (!archive)
        throw Error(Tr::tr("It is truncated, or is not an .npz archive."));
    std::vector<NamedArray> arrays;
    std::vector<zip_stat_t> entries;
    uint64_t room = limits::unpackedNpzBytes;
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive.get(), 0); ++i) {
        zip_stat_t entry;
        if (zip_stat_index(archive.get(), i, ZIP_FL_ENC_RAW, &entry) != 0 ||
            !std::string_view(entry.name).ends_with(".npy"))
            continue;
        if (entry.size > room)
            throw Error(Tr::tr("It unpacks to more than %1."), byteSizeText(limits::unpackedNpzBytes));
        room -= entry.size;
        entries.push_back(entry);
    }
    for (const zip_stat_t& entry : entries) {
        const std::string name(entry.name, std::string_view(entry.name).size() - 4);
        try {
            arrays.push_back({name, decodeNpy(unpackEntry(archive.get(), entry))});
        } catch (const Error& error) {
            throw Error(Tr::tr("In the array '%1': %2"), toSingleLine(name), error.message());
        }
    }
    if (arrays.empty())
        throw Error(Tr::tr("It holds no NumPy arrays."));
    return arrays;
}

std::string encodeNpz(const std::vector<NamedArray>& arrays) {
    const auto require = [](bool succeeded) {
        if (!succeeded)
            throw Error(Tr::tr("The .npz archive could not be created."));
    };
    // libzip reads them only on closing.
    std::deque<std::string> entries;
    const ZipSource target(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    ZipArchive archive = openArchive(target, ZIP_TRUNCATE);
    require(archive != nullptr);
    for (const auto& [name, array] : arrays) {
        const std::string& bytes = entries.emplace_back(encodeNpy(array));
        const zip_int64_t index =
            zip_file_add(archive.get(), (name + ".npy").c_str(),
                         zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0), ZIP_FL_ENC_GUESS);
        require(index >= 0 && zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) == 0);
    }
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release();

    zip_stat_t written;
    require(zip_source_stat(target.get(), &written) == 0 && zip_source_open(target.get()) == 0);
    std::string bytes(written.size, '\0');
    require(std::cmp_equal(zip_source_read(target.get(), bytes.data(), bytes.size()), bytes.size()));
    zip_source_close(target.get());
    return bytes;
}

} // namespace graft
