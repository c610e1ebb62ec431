#pragma once

#include "model/graph/array.h"
#include "model/runtime/schema.h"

// What Graft asks of onnx-graft-runtime. Models travel as ModelProto bytes without their large tensors.

namespace graft {

enum class Severity : uint8_t { Error, Warning };
enum class ProblemSource : uint8_t { Structure, Checker, Inference, Runtime };

/// What goes into a run or comes out of it.
struct RunValue {
    enum class Kind : uint8_t { Tensor, Sequence, Map, Nothing };

    Kind kind = Kind::Tensor;
    Array array{};
    /// A sequence's items, or a map's keys and values as two tensors.
    std::vector<RunValue> items{};

    auto fields() { return std::tie(kind, array, items); }
};

struct NamedValue {
    std::string name;
    RunValue value;

    auto fields() { return std::tie(name, value); }
};

namespace protocol {

enum class RuntimeRequest : uint8_t { Check, Run, Parse, Print, Schemas };

/// Graphs are numbered in the order of forEachGraph, nodes by their position; -1 stands for none.
struct Place {
    int graph = -1;
    int node = -1;
    std::string value{};

    auto fields() { return std::tie(graph, node, value); }
};

struct Finding {
    Severity severity = Severity::Error;
    ProblemSource source = ProblemSource::Checker;
    Place place;
    QString message;
    /// The value is declared otherwise than it works out.
    bool isStaleDeclaration = false;

    auto fields() { return std::tie(severity, source, place, message, isStaleDeclaration); }
};

struct TypedValue {
    std::string name;
    /// An index into CheckReply::types, since most values share theirs with many others.
    uint32_t type = 0;

    auto fields() { return std::tie(name, type); }
};

struct CheckReply {
    std::vector<Finding> findings;
    std::vector<Type> types;
    std::vector<std::vector<TypedValue>> valuesByGraph;

    auto fields() { return std::tie(findings, types, valuesByGraph); }
};

struct CheckRequest {
    enum class Depth : uint8_t {
        TypesOnly,
        /// Each node and tensor by itself, which finds many problems at once.
        Parts,
        /// Also ONNX's full check of the whole model, if nothing else was found.
        Whole,
    };
    using Reply = CheckReply;
    static constexpr RuntimeRequest kind = RuntimeRequest::Check;

    /// With its nodes in execution order.
    std::string model;
    Depth depth = Depth::Whole;

    auto fields() { return std::tie(model, depth); }
};

struct RunReply {
    enum class Outcome : uint8_t { Done, CannotLoad, CannotRun };

    Outcome outcome = Outcome::Done;
    /// ONNX Runtime's own words.
    std::string failure;
    std::vector<QString> notes;
    std::vector<RunValue> outputs;
    double runMilliseconds = 0;

    auto fields() { return std::tie(outcome, failure, notes, outputs, runMilliseconds); }
};

struct RunRequest {
    using Reply = RunReply;
    static constexpr RuntimeRequest kind = RuntimeRequest::Run;

    std::string model;
    /// The folder that the model's external data locations start from.
    std::string dataFolder;
    std::vector<NamedValue> inputs;
    /// Without any, the model is only loaded.
    std::vector<std::string> outputs;

    auto fields() { return std::tie(model, dataFolder, inputs, outputs); }
};

/// Turns ONNX's text syntax into ModelProto bytes.
struct ParseRequest {
    using Reply = std::string;
    static constexpr RuntimeRequest kind = RuntimeRequest::Parse;

    std::string text;

    auto fields() { return std::tie(text); }
};

/// The other way round.
struct PrintRequest {
    using Reply = std::string;
    static constexpr RuntimeRequest kind = RuntimeRequest::Print;

    std::string model;

    auto fields() { return std::tie(model); }
};

struct SchemaRequest {
    using Reply = SchemaList;
    static constexpr RuntimeRequest kind = RuntimeRequest::Schemas;

    std::string domain;
    int64_t version = 0;

    auto fields() { return std::tie(domain, version); }
};

} // namespace protocol
} // namespace graft
