#include "model/recovery/reload.h"

#include "model/base/logging.h"
#include "model/base/pass_names.h"
#include "model/io/onnx_codec.h"

#include <set>
#include <span>
#include <variant>

namespace graft::recovery {
namespace {

/// Versions share the nodes and tensors that no step has changed. Other parts are small, and are kept encoded.
using ModelPart = std::variant<NodePtr, TensorPtr, GraphPtr, std::string>;
using PartsByName = std::map<std::string, ModelPart>;

std::string encodedDigest(const Model& model) {
    return encodeModel(model).digest();
}

PartsByName partsOf(const Model& model) {
    PartsByName parts;
    const Graph& graph = *model.graph;
    for (const NodePtr& node : graph.nodes)
        parts["node " + node->output(0)] = node;
    for (const TensorPtr& tensor : graph.initializers)
        parts["tensor " + tensor->name] = tensor;
    for (const Function& function : model.functions)
        parts["function " + function.domain + ' ' + function.name + ' ' + function.overload] = function.body;
    for (size_t i = 0; i < graph.inputs.size(); ++i)
        parts["input " + graph.inputs[i].name] = std::to_string(i) + typeText(graph.inputs[i].type).toStdString();
    for (size_t i = 0; i < graph.outputs.size(); ++i)
        parts["output " + graph.outputs[i].name] = std::to_string(i) + typeText(graph.outputs[i].type).toStdString();
    for (const OpsetImport& opset : model.opsets)
        parts["opset " + opset.domain] = std::to_string(opset.version);
    parts["header"] =
        encodedDigest({.docString = model.docString, .graph = share(Graph()), .metadata = model.metadata});
    return parts;
}

/// Nothing if the part's bytes were in the file that has changed.
std::optional<std::string> contentOfPart(const ModelPart& part) {
    try {
        if (const auto* tensor = std::get_if<TensorPtr>(&part))
            return (*tensor)->fingerprint();
        if (const auto* node = std::get_if<NodePtr>(&part))
            return encodedDigest({.graph = share(Graph{.nodes = {*node}})});
        if (const auto* body = std::get_if<GraphPtr>(&part))
            return encodedDigest({.graph = *body});
        return std::get<std::string>(part);
    } catch (const Error& error) {
        qCDebug(lcRecovery, "Cannot read a part of the old model: %s", error.what());
        return std::nullopt;
    }
}

/// For each version, how far it is from the file in the parts that are not the same in all versions. A part that only
/// one of the two has counts twice as much as one with another content.
std::vector<int> distancesFrom(const Model& file, const std::vector<PartsByName>& versions, const Task& task) {
    std::set<std::string> edited;
    for (const PartsByName& version : versions) {
        for (const auto& [one, other] : {std::pair(&version, &versions.front()), {&versions.front(), &version}}) {
            for (const auto& [name, part] : *one) {
                if (const auto found = other->find(name); found == other->end() || found->second != part)
                    edited.insert(name);
            }
        }
    }
    const PartsByName found = partsOf(file);
    std::map<ModelPart, std::optional<std::string>> contents;
    const auto contentOf = [&](const ModelPart& part) -> const std::optional<std::string>& {
        task.throwIfCancelled();
        return contents.contains(part) ? contents[part] : (contents[part] = contentOfPart(part));
    };
    std::vector<int> distances(versions.size());
    for (size_t i = 0; i < versions.size(); ++i) {
        for (const std::string& name : edited) {
            if (versions[i].contains(name) != found.contains(name))
                distances[i] += 2;
            else if (found.contains(name) &&
                     (!contentOf(found.at(name)) || contentOf(found.at(name)) != contentOf(versions[i].at(name))))
                distances[i] += 1;
        }
    }
    return distances;
}

/// These give the same result however often they are made.
bool canBeRepeated(const Step& step) {
    return step.pass == pass_names::setCell || step.pass == pass_names::setTensor ||
           step.pass == pass_names::setTensors;
}

} // namespace

ReplayStart replayStartFor(const Model& file, const std::vector<KnownVersion>& versions, const ModelPtr& current,
                           const std::vector<Step>& steps, const Task& task) {
    std::vector<PartsByName> parts;
    parts.reserve(versions.size() + 1);
    for (const KnownVersion& version : versions)
        parts.push_back(partsOf(*version.model));
    parts.push_back(partsOf(*current));
    std::vector<int> distances = distancesFrom(file, parts, task);
    const int distanceOfCurrent = distances.back();
    distances.pop_back();
    const int nearest = std::ranges::min(distances);
    if (distanceOfCurrent == 0 && nearest > 0)
        return {steps.size()};

    std::set<size_t> starts;
    for (size_t i = 0; i < versions.size(); ++i) {
        if (distances[i] != nearest)
            continue;
        if (const std::optional<size_t> start = versions[i].steps)
            starts.insert(*start);
        else if (nearest > 0 || starts.empty())
            return {steps.size(), false};
    }
    const size_t first = *starts.begin();
    const size_t last = *starts.rbegin();
    if (nearest == 0)
        return {last};
    if (std::ranges::all_of(std::span(steps).subspan(first, last - first), canBeRepeated))
        return {first};
    return {last, false};
}

} // namespace graft::recovery
