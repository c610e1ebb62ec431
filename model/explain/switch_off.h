#pragma once

#include "model/inspect/probe.h"

namespace graft {

/// Nodes of the main graph that the user has switched off, to see what the model does without them.
struct SwitchedOff {
    QString title;
    std::set<NodeId> nodes;
    /// One channel or head; absent for all of it.
    std::optional<int64_t> part{};

    bool operator==(const SwitchedOff&) const = default;
};

/// Where switching off takes effect.
struct SwitchSite {
    /// The nodes' result, and the input that takes its place. Without one, it becomes 0.
    std::string result{};
    std::string standIn{};
    /// The value that has the channels or the heads, and its actual type.
    std::string divided{};
    Type dividedType{};
    size_t axis = 0;
    int64_t partCount = 0;
    bool hasHeads = false;
    DataType resultType = DataType::Undefined;

    /// What happens to it, in a few words.
    QString effectText(const SwitchedOff& off) const;
};

/// Throws an Error if the nodes are gone, or give no float value.
SwitchSite findSwitchSite(const RunContext& subject, const SwitchedOff& off, const Job& job);

Model withSwitchedOff(Model model, const SwitchedOff& off, const SwitchSite& site);

} // namespace graft
