#pragma once

#include <QJsonValue>

#include <functional>

namespace graft::tokenizing {

using Normalizer = std::function<QString(const QString&)>;

/// Null leaves the text as it is. Throws an Error that names a part that is not supported.
Normalizer normalizerFrom(const QJsonValue& json);

} // namespace graft::tokenizing
