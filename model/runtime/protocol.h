#pragma once

#include "model/graph/run_value.h"
#include "model/runtime/schema.h"

// What Graft asks of onnx-graft-runtime. Models travel as ModelProto bytes without their large tensors.

namespace graft {

enum class Severity : uint8_t { Error, Warning };
enum class ProblemSource : uint8_t { Structure, Checker, Inference, Runtime, Inputs, Values };

/// A setting of an execution provider, such as CUDA's device_id.
struct ProviderOption {
    std::string key;
    std::string value;

    bool operator==(const ProviderOption&) const = default;
    auto fields() { return std::tie(key, value); }
};

/// The levels of the runtime's optimizer. Extended adds its own fused operators, and All its own memory layouts.
enum class Optimization : uint8_t { Off, Basic, Extended, All };

struct RuntimeOptions {
    enum class Purpose : uint8_t {
        Once,
        /// The helper keeps the model loaded, and spends memory on speed.
        Repeat,
        /// Only measures of the values come back.
        Measure,
        /// Only the nodes' times come back.
        Profile,
        /// Like Repeat, with the operators of training_kernels.h.
        Train,
        /// Like Repeat, with all settings as a program that deploys the model has them. Only times come back.
        Benchmark,
    };

    /// Such as "CUDA"; empty for the CPU.
    std::string provider{};
    /// Shared libraries of custom operators, which only the user may name.
    std::vector<std::string> libraries{};
    Purpose purpose = Purpose::Once;
    /// 0 for one on each core.
    int threads = 0;
    std::vector<ProviderOption> providerOptions{};
    /// It changes some models' results.
    Optimization optimization = Optimization::Off;
    /// If set, the graph that the runtime really runs is written there, with a data file beside it.
    std::string optimizedPath{};

    bool isOnCpu() const { return provider.empty() || provider == "CPU"; }
    bool isKeptLoaded() const {
        return purpose == Purpose::Repeat || purpose == Purpose::Train || purpose == Purpose::Benchmark;
    }
    bool operator==(const RuntimeOptions&) const = default;
    auto fields() {
        return std::tie(provider, libraries, purpose, threads, providerOptions, optimization, optimizedPath);
    }
};

namespace protocol {

enum class RuntimeRequest : uint8_t { Check, Run, Parse, Print, Schemas, Providers, Body, Train };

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
    /// As in Problem.
    QString fixPass{};
    bool isNonstandard = false;

    auto fields() { return std::tie(severity, source, place, message, fixPass, isNonstandard); }
};

struct TypedValue {
    std::string name;
    /// An index into CheckReply::types, since most values share theirs with many others.
    uint32_t type = 0;
    /// At the depth Facts, for a small tensor of whole numbers: each as a number of either sign, as an expression of
    /// the named dimensions, or unknown.
    std::optional<Shape> elements{};

    auto fields() { return std::tie(name, type, elements); }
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
        /// Types and elements that a rewrite can build on: they hold for empty tensors too, and guess nothing.
        Facts,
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

struct NodeTime {
    std::string name;
    std::string opType;
    double milliseconds = 0;

    auto fields() { return std::tie(name, opType, milliseconds); }
};

struct RunReply {
    /// Forgotten: the helper does not have the session that the request counts on.
    enum class Outcome : uint8_t { Done, CannotLoad, CannotRun, Forgotten };

    Outcome outcome = Outcome::Done;
    /// ONNX Runtime's own words.
    std::string failure{};
    std::vector<QString> notes{};
    std::vector<RunValue> outputs{};
    std::vector<ValueStatistics> measures{};
    std::vector<NodeTime> times{};
    double runMilliseconds = 0;
    std::vector<double> repeatMilliseconds{};

    auto fields() {
        return std::tie(outcome, failure, notes, outputs, measures, times, runMilliseconds, repeatMilliseconds);
    }
};

struct SessionSetup {
    std::string model;
    /// The folder that the model's external data locations start from.
    std::string dataFolder;
    /// Without any, the model is only loaded.
    std::vector<std::string> outputs;
    RuntimeOptions options;
    int64_t nodeCount = 0;
    uint64_t weightBytes = 0;

    auto fields() { return std::tie(model, dataFolder, outputs, options, nodeCount, weightBytes); }
};

/// What it leaves out is as in the last request with the same key.
template <class Inputs>
struct BasicRunRequest {
    using Reply = RunReply;
    static constexpr RuntimeRequest kind = RuntimeRequest::Run;

    uint64_t key = 0;
    std::optional<SessionSetup> setup;
    Inputs inputs{};
    /// For a benchmark.
    int repeats = 1;

    auto fields() { return std::tie(key, setup, inputs, repeats); }
};

using RunRequest = BasicRunRequest<std::optional<NamedValues>>;
/// Arrives as a RunRequest, and saves the sender a copy of the inputs.
using BorrowingRunRequest = BasicRunRequest<const NamedValues*>;

struct ProvidersRequest {
    using Reply = std::vector<std::string>;
    static constexpr RuntimeRequest kind = RuntimeRequest::Providers;

    static auto fields() { return std::tie(); }
};

/// The function body by which ONNX defines an operator.
struct BodyRequest {
    /// A model whose one function is that body, with the defaults of the attributes; empty if there is none. The body
    /// may be of a later opset than the node.
    using Reply = std::string;
    static constexpr RuntimeRequest kind = RuntimeRequest::Body;

    /// It has one node, whose inputs are the graph's.
    std::string model;

    auto fields() { return std::tie(model); }
};

enum class TextForm : uint8_t { Syntax, Json, Textproto };

/// Turns one of ONNX's text forms into ModelProto bytes.
struct ParseRequest {
    using Reply = std::string;
    static constexpr RuntimeRequest kind = RuntimeRequest::Parse;

    std::string text;
    TextForm form = TextForm::Syntax;

    auto fields() { return std::tie(text, form); }
};

/// The other way round.
struct PrintRequest {
    using Reply = std::string;
    static constexpr RuntimeRequest kind = RuntimeRequest::Print;

    std::string model;
    TextForm form = TextForm::Syntax;
    /// Of a number in the text syntax.
    int digits = 6;

    auto fields() { return std::tie(model, form, digits); }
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
