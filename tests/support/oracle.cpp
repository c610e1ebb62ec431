#include "tests/support/oracle.h"

#include "model/graph/traversal.h"
#include "model/io/onnx_codec.h"

#include <google/protobuf/text_format.h>
#include <google/protobuf/util/message_differencer.h>
#include <onnx/checker.h>

#include <QCryptographicHash>

namespace graft::test {
namespace {

onnx::ModelProto parsedProto(const QByteArray& bytes) {
    onnx::ModelProto proto;
    if (!proto.ParseFromString(bytes.toStdString()))
        throw std::runtime_error("protobuf cannot parse the model");
    return proto;
}

} // namespace

QByteArray bytesOf(const Model& model) {
    return QByteArray::fromStdString(encodeModel(model).flattened());
}

QString differenceOf(const QByteArray& expected, const QByteArray& actual) {
    const onnx::ModelProto first = parsedProto(expected);
    const onnx::ModelProto second = parsedProto(actual);
    // Compared as protobuf writes them, since to its differencer a NaN differs from itself.
    if (first.SerializeAsString() == second.SerializeAsString())
        return {};
    std::string report;
    {
        google::protobuf::util::MessageDifferencer differencer;
        differencer.ReportDifferencesToString(&report);
        differencer.Compare(first, second);
    }
    return "The messages differ: " + QString::fromStdString(report).left(600);
}

QString differenceOf(const Model& expected, const Model& actual) {
    return differenceOf(bytesOf(expected), bytesOf(actual));
}

QByteArray contentOf(const Model& model) {
    const Model plain = mapTensors(
        model, [](const TensorPtr& tensor) { return share(Tensor::fromArray(tensor->name, tensor->toArray())); });
    return QCryptographicHash::hash(bytesOf(plain), QCryptographicHash::Sha1).toHex();
}

QString fullCheckOf(const Model& model) {
    try {
        onnx::checker::check_model(parsedProto(bytesOf(model)), true);
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}

QByteArray bytesOfTextProto(const QString& text) {
    onnx::ModelProto proto;
    if (!google::protobuf::TextFormat::ParseFromString(text.toStdString(), &proto))
        throw std::logic_error("The test's text proto does not parse");
    return QByteArray::fromStdString(proto.SerializeAsString());
}

} // namespace graft::test
