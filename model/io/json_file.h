#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <vector>

namespace graft {

/// Throws an Error that names the file, and the line and column of a fault.
QJsonObject readJsonObject(const QString& path);
/// `origin` names the text in messages.
QJsonObject parseJsonObject(const QByteArray& text, const QString& origin);

/// A single number counts as a list of one.
std::vector<double> numbersFromJson(const QJsonValue& json);
QJsonArray numbersToJson(const std::vector<double>& numbers);

} // namespace graft
