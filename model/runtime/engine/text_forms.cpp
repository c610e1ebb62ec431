#include "model/base/error.h"
#include "model/base/limits.h"
#include "model/runtime/engine/engine.h"
#include "model/runtime/engine/protos.h"
#include "model/runtime/engine/syntax_printer.h"

#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/text_format.h>
#include <google/protobuf/util/json_util.h>
#include <onnx/defs/parser.h>

namespace graft::engine {
namespace {

namespace pb = google::protobuf;
using protocol::TextForm;

struct FirstFault : pb::io::ErrorCollector {
    void RecordError(int line, pb::io::ColumnNumber column, absl::string_view message) override {
        if (text.isEmpty())
            text = formatMessage(QStringLiteral("%1:%2: %3"), line + 1, column + 1, std::string(message));
    }

    QString text;
};

} // namespace

std::string print(const protocol::PrintRequest& request) {
    onnx::ModelProto model = parseModel(request.model);
    std::string text;
    if (request.form == TextForm::Syntax) {
        text = printSyntax(std::move(model), request.digits);
    } else if (request.form == TextForm::Textproto) {
        pb::TextFormat::Printer printer;
        printer.SetHideUnknownFields(true);
        std::ignore = printer.PrintToString(model, &text);
    } else {
        pb::util::JsonPrintOptions options;
        options.add_whitespace = true;
        options.preserve_proto_field_names = true;
        if (const auto status = pb::util::MessageToJsonString(model, &text, options); !status.ok())
            throw Error(toQString(std::string(status.message())));
    }
    return text;
}

std::string parse(const protocol::ParseRequest& request) {
    onnx::ModelProto model;
    if (request.form == TextForm::Syntax) {
        if (const auto status = onnx::OnnxParser::Parse(model, request.text.c_str()); !status.IsOK())
            throw Error(toQString(status.ErrorMessage()).simplified());
    } else if (request.form == TextForm::Textproto) {
        FirstFault fault;
        pb::TextFormat::Parser parser;
        parser.RecordErrorsTo(&fault);
        parser.SetRecursionLimit(limits::messageDepth);
        if (!parser.ParseFromString(request.text, &model))
            throw Error(fault.text);
    } else if (const auto status = pb::util::JsonStringToMessage(request.text, &model); !status.ok()) {
        throw Error(toQString(std::string(status.message())).simplified());
    }
    return model.SerializeAsString();
}

} // namespace graft::engine
