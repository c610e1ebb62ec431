#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <string>

namespace graft::engine {

struct Restamped {
    std::string model;
    QString note;
};

/// For a model that is newer than the runtime: a copy stamped with the newest IR version and opset that the runtime
/// reads. Nothing if it is not newer; throws if one of its operators has changed in between. `loads` tries a model.
std::optional<Restamped> restampForRuntime(const std::string& bytes,
                                           const std::function<bool(const std::string&)>& loads);

} // namespace graft::engine
