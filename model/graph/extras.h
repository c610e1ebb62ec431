#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graft {

/// A protobuf field exactly as it was read, tag included.
struct RawField {
    uint32_t number = 0;
    std::string bytes;
};

/// What a message holds that Graft does not interpret, in field order. Fields that are present but empty or zero are
/// here too, so that a save can tell them from absent ones.
using Extras = std::vector<RawField>;

struct KeyValue {
    std::string key;
    std::string value;
    Extras extras{};
};

using Metadata = std::vector<KeyValue>;

inline const std::string* findEntry(const Metadata& metadata, std::string_view key) {
    for (const KeyValue& entry : metadata) {
        if (entry.key == key)
            return &entry.value;
    }
    return nullptr;
}

inline void setEntry(Metadata& metadata, std::string_view key, std::string value) {
    for (KeyValue& entry : metadata) {
        if (entry.key == key) {
            entry.value = std::move(value);
            return;
        }
    }
    metadata.push_back({std::string(key), std::move(value)});
}

inline void removeEntry(Metadata& metadata, std::string_view key) {
    std::erase_if(metadata, [key](const KeyValue& entry) { return entry.key == key; });
}

} // namespace graft
