#pragma once

#include <QJsonValue>
#include <QStringList>

#include <functional>

namespace graft::tokenizing {

/// Cuts a text into words. `isFirst` says that no added token comes before it.
using PreTokenizer = std::function<QStringList(const QString& text, bool isFirst)>;

/// Null leaves the text whole. Throws an Error that names a part that is not supported.
PreTokenizer preTokenizerFrom(const QJsonValue& json);

} // namespace graft::tokenizing
