#pragma once

#include "model/runtime/protocol.h"

#include "model/verify/comparison.h"

#include <QJsonObject>

namespace graft::cli {

/// `name`, `type` and `shape`, whose dimensions are numbers, names or null.
QJsonObject declarationJson(std::string_view name, const Type& type);

/// The same with `values`, if there are few enough.
QJsonObject valueJson(const NamedValue& named);
QJsonObject differenceJson(std::string_view name, const Difference& difference);

} // namespace graft::cli
