#include "model/gradients/forward_types.h"

#include "model/base/logging.h"
#include "model/graph/traversal.h"
#include "model/inputs/feed.h"
#include "model/runtime/run.h"

namespace graft {
namespace {

bool hasEntryAbove(const Node& node, const char* attribute, int64_t bound) {
    return std::ranges::any_of(node.attributeOr<Sizes>(attribute, {}), [&](int64_t entry) { return entry > bound; });
}

/// Whether ONNX's inference and the runtimes may disagree on the size of the node's output.
bool hasDisputedSize(const Node& node, const Type& input, const Type& output) {
    const bool padsItself = node.attributeOr<std::string>("auto_pad", "").starts_with("SAME");
    if (node.is("ConvTranspose")) {
        // Inference stops halfway at an output_shape below the input's size.
        const bool lacksAxes = input.hasRank() && output.dims().size() != input.dims().size();
        return lacksAxes || (padsItself && hasEntryAbove(node, "output_padding", 0));
    }
    if (!node.is("MaxPool") && !node.is("AveragePool") && !node.is("LpPool"))
        return false;
    if (padsItself && hasEntryAbove(node, "dilations", 1))
        return true;
    // A last window that starts behind the input is dropped in a run, but counted by inference before opset 22.
    const auto kernel = node.attributeOr<Sizes>("kernel_shape", {});
    const bool leavesGaps = !kernel.empty() && hasEntryAbove(node, "strides", std::ranges::min(kernel));
    return node.attributeOr<int64_t>("ceil_mode", 0) != 0 &&
           (padsItself || leavesGaps || hasEntryAbove(node, "pads", 0));
}

bool hasElementsAndRank(const Type& type) {
    return type.element != DataType::Undefined && type.hasRank();
}

} // namespace

ForwardTypes::ForwardTypes(const Model& model, const GraphIndex& index, const std::vector<std::string>& variables,
                           InputSettings inputs, RuntimeOptions runtime, const Job& job)
    : model_(model), index_(index), inputs_(std::move(inputs)), runtime_(std::move(runtime)), job_(job),
      facts_(inferFacts(model, {variables.begin(), variables.end()}, job)) {
    findDoubtedShapes();
}

ForwardTypes::ForwardTypes(ForwardTypes& outer, const GraphIndex& index)
    : model_(outer.model_), index_(index), outer_(&outer), job_(outer.job_), doubted_(outer.doubted_) {
    observed_.emplace();
    findDoubtedShapes();
}

bool ForwardTypes::isCaptured(const std::string& value) const {
    const GraphIndex::Value* own = index_.find(value);
    return outer_ && !(own && own->isDefined());
}

void ForwardTypes::findDoubtedShapes() {
    for (const NodePtr& node : index_.graph().nodes) {
        bool isDoubted = hasDisputedSize(*node, certainTypeOf(node->input(0)), certainTypeOf(node->output(0)));
        if (!doubted_.empty())
            forEachRead(*node, [&](std::string_view read) { isDoubted |= doubted_.contains(std::string(read)); });
        if (!isDoubted)
            continue;
        for (const std::string& output : node->outputs) {
            Type type = certainTypeOf(output);
            type.shape.reset();
            doubted_.emplace(output, std::move(type));
        }
    }
}

const Type& ForwardTypes::certainTypeOf(const std::string& value) const {
    const auto doubted = doubted_.find(value);
    return doubted == doubted_.end() ? table().typeOf(index_.graph().id, value) : doubted->second;
}

const Shape* ForwardTypes::elementsOf(const std::string& value) const {
    return doubted_.contains(value) ? nullptr : table().elementsOf(index_.graph().id, value);
}

DataType ForwardTypes::elementTypeOf(const std::string& value) {
    const DataType certain = certainTypeOf(value).element;
    return certain == DataType::Undefined ? observedTypeOf(value).element : certain;
}

const Shape& ForwardTypes::dimsOf(const std::string& value) {
    const Type& type = certainTypeOf(value).hasRank() ? certainTypeOf(value) : observedTypeOf(value);
    if (!type.hasRank())
        throw Error(Tr::tr("The number of axes of '%1' changes with the sizes of the inputs. Fix those with set-shape, "
                           "or give its axes to a Squeeze before it."),
                    toSingleLine(value));
    return type.dims();
}

const Type& ForwardTypes::observedTypeOf(const std::string& value) {
    if (isCaptured(value))
        return outer_->observedTypeOf(value);
    if (!observed_)
        observe();
    if (const auto found = observed_->find(value); found != observed_->end())
        return found->second;
    // Of a model that does not run here, such as one with custom operators, only its declarations can tell.
    const Type& declared = inferredTypes().typeOf(index_.graph().id, value);
    if (!hasElementsAndRank(declared))
        throw Error(Tr::tr("The shape of '%1' cannot be inferred, and running the model does not reveal it. %2"),
                    toSingleLine(value), runFailure_);
    return observed_->emplace(value, Type::tensor(declared.element, Shape(declared.dims().size()))).first->second;
}

const TypeTable& ForwardTypes::inferredTypes() {
    if (outer_)
        return outer_->inferredTypes();
    if (inferred_.isEmpty())
        inferred_ = inferTypes(model_, job_);
    return inferred_;
}

/// Runs the model on inputs of several sizes, and notes the element types and the ranks on which the runs agree.
void ForwardTypes::observe() {
    observed_.emplace();
    std::vector<std::string> unknown;
    forEachDefinition(index_.graph(), [&](std::string_view name) {
        const Type& type = certainTypeOf(std::string(name));
        const bool mayBeTensor = type.isTensor() || type.kind == Type::Kind::Unknown;
        if (!name.empty() && index_.producerOf(name) && mayBeTensor && !hasElementsAndRank(type))
            unknown.emplace_back(name);
    });
    RuntimeOptions options = runtime_;
    options.purpose = RuntimeOptions::Purpose::Measure;
    Session session(model_, unknown, options);

    for (const InputSettings& settings : {inputs_, InputSettings{.variant = InputVariant::Irregular}}) {
        try {
            const RunResult result = session.run(feedFor(model_, inferredTypes(), settings, job_).values, job_);
            if (result.failure)
                throw Error(result.failure->textWithPlace());
            for (const auto& [name, measure] : result.measures) {
                const Type seen = Type::tensor(measure.type.element, Shape(measure.type.dims().size()));
                if (Type& noted = observed_->try_emplace(name, seen).first->second; noted != seen)
                    noted.shape.reset();
            }
        } catch (const Error& error) {
            qCWarning(lcPasses, "A run to find types failed: %s", error.what());
            runFailure_ = error.message();
        }
    }
}

} // namespace graft
