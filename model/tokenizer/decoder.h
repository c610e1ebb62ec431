#pragma once

#include <QJsonValue>
#include <QStringList>

#include <functional>

namespace graft::tokenizing {

/// Turns tokens into the parts of a text.
using Decoder = std::function<QStringList(QStringList tokens)>;

/// Null puts spaces between the tokens. Throws an Error that names a part that is not supported.
Decoder decoderFrom(const QJsonValue& json);

} // namespace graft::tokenizing
