#pragma once

#include "model/graph/model.h"

#include <QByteArray>
#include <QString>

namespace graft::test {

// Judgements by protobuf and ONNX themselves, which share no code with Graft's reader, writer or checks.

QByteArray bytesOf(const Model& model);

/// A digest that is the same wherever and however the weights are stored.
QByteArray contentOf(const Model& model);

/// How two ModelProto messages differ, unknown fields included; empty if they are equal.
QString differenceOf(const QByteArray& expected, const QByteArray& actual);
QString differenceOf(const Model& expected, const Model& actual);

/// What ONNX's full check says against the model; empty if it passes.
QString fullCheckOf(const Model& model);

/// A ModelProto from protobuf's text format, which can spell every field.
QByteArray bytesOfTextProto(const QString& text);

} // namespace graft::test
