#pragma once

#include <QJsonObject>

namespace graft {

/// Throws an Error that names the file, and the line and column of a fault.
QJsonObject readJsonObject(const QString& path);
/// `origin` names the text in messages.
QJsonObject parseJsonObject(const QByteArray& text, const QString& origin);

} // namespace graft
