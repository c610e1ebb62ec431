#include "model/document/example_inputs.h"

#include "model/inputs/drawn_picture.h"

#include <QFile>
#include <QFileInfo>

namespace graft {

namespace {

bool haveSameBytes(const QString& bundledPath, const QString& path) {
    QFile bundled(bundledPath);
    QFile file(path);
    return bundled.open(QIODevice::ReadOnly) && file.size() == bundled.size() && file.open(QIODevice::ReadOnly) &&
           file.readAll() == bundled.readAll();
}

} // namespace

InputSettings inputsOfExample(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    if (!haveSameBytes(":/examples/" + name, path))
        return {};
    if (name == u"edge_filter.onnxtxt")
        return {.data = {drawnPicturePath.toString()}};
    if (name == u"small_classifier.onnxtxt")
        return {.data = {":/examples/nuts.csv"}};
    if (name == u"branches.onnxtxt")
        return {.sources = {{"vector", {.kind = InputSource::Kind::Typed, .text = "3, 4, 0"}}}};
    if (name == u"linear_regression.onnxtxt")
        return {.data = {":/examples/prices.csv"}};
    return {};
}

} // namespace graft
