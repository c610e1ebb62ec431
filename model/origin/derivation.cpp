#include "model/origin/derivation.h"

#include "model/base/logging.h"
#include "model/graph/address.h"
#include "model/graph/stored_values.h"
#include "model/ops/operators.h"
#include "model/origin/lone_node.h"
#include "model/origin/region.h"

#include <cmath>

namespace graft {
namespace {

/// Null if the value has no tensor for that turn.
std::shared_ptr<const Array> arrayIn(const std::shared_ptr<const RunValue>& value, size_t turn) {
    const RunValue* chosen = value.get();
    if (chosen && chosen->kind == RunValue::Kind::Sequence && turn < chosen->items.size())
        chosen = &chosen->items[turn];
    return chosen && chosen->kind == RunValue::Kind::Tensor ? std::shared_ptr<const Array>(value, &chosen->array)
                                                            : nullptr;
}

Sizes largestElementOf(const Array& array, int64_t sample) {
    const bool hasSamples = array.dims.size() > 1 && sample < array.dims[0];
    const int64_t count = std::ssize(array) / (hasSamples ? array.dims[0] : 1);
    const int64_t first = hasSamples ? sample * count : 0;
    int64_t best = first;
    for (int64_t position = first; position < first + count; ++position)
        best = array.numberAt(position) > array.numberAt(best) ? position : best;
    return indexAt(best, array.dims);
}

/// A table may be too large to number its elements, and the index is worth showing.
Arithmetic ofGather(const ComputedElement& element) {
    const Array& table = *element.inputs[0];
    const Array& indices = *element.inputs[1];
    const auto given = element.node.attributeOr<int64_t>("axis", 0);
    const int64_t axis = given < 0 ? given + std::ssize(table.dims) : given;
    Sizes index = element.index;
    const auto from = index.begin() + axis;
    const int64_t chooser = positionOf({from, from + std::ssize(indices.dims)}, indices.dims);
    const int64_t row = indices.integerAt(chooser);
    index.insert(index.erase(from, from + std::ssize(indices.dims)), row < 0 ? row + table.dims[axis] : row);
    return {.sentences = {formatMessage(Tr::tr("It is looked up at position %1."), row)},
            .others = {{0, positionOf(index, table.dims)}, {1, chooser}}};
}

Arithmetic ofCopy(const RunContext& subject, GraphId graph, const ComputedElement& element, const Job& job) {
    std::optional<Arithmetic::Operand> source = Arithmetic::Operand{0, element.position()};
    if (!operatorOf(element.node).has(OperatorFlag::Reshapes)) {
        std::vector<Type> types;
        types.reserve(element.inputs.size());
        for (const Array* input : element.inputs)
            types.push_back(input ? Type::tensorOfSizes(input->type, input->dims) : Type());
        source = ElementRoutes(subject, graph, element.node, element.outputSlot, types, element.inputs, job)
                     .sourceOf(element.position());
    }
    if (!source)
        return {{Tr::tr("It is padding.")}};
    return {.sentences = {Tr::tr("It is copied, with no arithmetic.")}, .others = {*source}};
}

Arithmetic arithmeticOfAny(const RunContext& subject, GraphId graph, const ComputedElement& element, const Job& job) {
    const Node& node = element.node;
    if (std::ranges::any_of(node.attributes, [](const Attribute& attribute) { return !attribute.graphs().empty(); }))
        return {{Tr::tr("It is computed in a subgraph. Open that, and click its output.")}};
    if (node.is("Shape") || node.is("Size"))
        return {{formatMessage(Tr::tr("It is a size of '%1'."), toSingleLine(node.input(0)))}};
    if (node.is("Gather"))
        return ofGather(element);
    if (std::optional<Arithmetic> known = arithmeticOf(element))
        return *known;
    try {
        return copiesElements(node) ? ofCopy(subject, graph, element, job) : slopesOf(subject, graph, element, job);
    } catch (const Error& error) {
        qCInfo(lcRun, "An element cannot be followed: %s", error.what());
    }
    Arithmetic arithmetic{
        {formatMessage(Tr::tr("Graft cannot follow one number through %1. These are the largest of its inputs."),
                       toSingleLine(node.opType))}};
    for (size_t slot = 0; slot < element.inputs.size(); ++slot) {
        if (const Array* input = element.inputs[slot]; input && input->size() > 0)
            arithmetic.others.push_back({slot, positionOf(largestElementOf(*input, 0), input->dims)});
    }
    return arithmetic;
}

class DerivationWriter {
public:
    DerivationWriter(const ComputedElement& element, Derivation& derivation) : element_(element), out_(derivation) {}

    void write(Arithmetic arithmetic) {
        constexpr size_t maxInOrder = 12;
        constexpr size_t maxTerms = 200;
        if (element_.node.is("Conv") && element_.index.size() == 4 && arithmetic.result && !arithmetic.terms.empty())
            out_.patch = patchOf(arithmetic.terms);
        out_.sentences = arithmetic.sentences;
        out_.amountTitle = arithmetic.amountTitle;
        out_.termCount = arithmetic.terms.size();
        if (arithmetic.terms.size() > maxInOrder)
            std::ranges::stable_sort(arithmetic.terms, std::greater(), [](const Arithmetic::Term& term) {
                return std::isnan(term.amount) ? INFINITY : std::abs(term.amount);
            });
        for (const Arithmetic::Operand& operand : arithmetic.others)
            out_.others.push_back(sourceOf(operand));
        for (const Arithmetic::Term& term : std::span(arithmetic.terms).first(std::min(out_.termCount, maxTerms))) {
            out_.terms.push_back({{}, term.amount});
            for (const Arithmetic::Operand& operand : term.operands)
                out_.terms.back().sources.push_back(sourceOf(operand));
        }
    }

private:
    Derivation::Source sourceOf(const Arithmetic::Operand& operand) const {
        const Array& array = *element_.inputs[operand.slot];
        return {{ItemRef::ofValue(ItemRef::Kind::Value, out_.element.value.graph, element_.node.input(operand.slot)),
                 indexAt(operand.position, array.dims), out_.element.turn},
                array.numberAt(operand.position)};
    }

    Derivation::Patch patchOf(const std::vector<Arithmetic::Term>& terms) const {
        const Array& weight = *element_.inputs[1];
        const int64_t area = weight.dims[2] * weight.dims[3];
        std::map<int64_t, double> sumsByKernel;
        for (const Arithmetic::Term& term : terms)
            sumsByKernel[term.operands[1].position / area] += term.amount;
        const int64_t kernel =
            std::ranges::max_element(sumsByKernel, {}, [](const auto& sum) { return std::abs(sum.second); })->first;
        Derivation::Patch patch{QSize(static_cast<int>(weight.dims[3]), static_cast<int>(weight.dims[2])),
                                0,
                                std::vector<std::optional<Derivation::Source>>(area),
                                {}};
        for (int64_t cell = 0; cell < area; ++cell)
            patch.weights.push_back(weight.numberAt(kernel * area + cell));
        for (const Arithmetic::Term& term : terms) {
            if (term.operands[1].position / area != kernel)
                continue;
            const Derivation::Source source = sourceOf(term.operands[0]);
            patch.channel = source.element.index[1];
            patch.inputs[term.operands[1].position % area] = source;
        }
        return patch;
    }

    const ComputedElement& element_;
    Derivation& out_;
};

} // namespace

QString Element::text(int longestName) const {
    return toSingleLine(value.name, longestName) + (index.empty() ? QString() : bracketedShape(index));
}

Derivation derive(const RunContext& subject, const ValueSource& values, Element element, int64_t sample,
                  const Job& job) {
    const std::string name = element.value.name;
    const std::vector<const Graph*> scopes = scopesOf(subject.model, element.value.graph);
    const auto home = std::ranges::find_if(scopes, [&](const Graph* graph) {
        return graph->findProducer(name) || graph->findInput(name) || graph->findInitializer(name);
    });
    if (home == scopes.end())
        throw Error(Tr::tr("The model no longer has this value."));
    const GraphId graph = element.value.graph = (*home)->id;
    const bool isStored = storedTensor({*home}, name) != nullptr;
    const NodePtr node = isStored ? nullptr : (*home)->findProducer(name);
    std::vector<std::string> names = node ? node->inputs : std::vector<std::string>();
    names.push_back(name);
    const std::vector<std::shared_ptr<const RunValue>> fetched = values(graph, names);

    Derivation derivation{element, arrayIn(fetched.back(), element.turn), node};
    if (!derivation.value || derivation.value->size() == 0 || derivation.value->type == DataType::String)
        throw Error(Tr::tr("'%1' has no numbers in this run."), toSingleLine(name));
    if (!std::ranges::equal(element.index, derivation.value->dims, std::less()))
        derivation.element.index = largestElementOf(*derivation.value, sample);
    if (!node) {
        derivation.sentences << (isStored ? Tr::tr("It is stored in the model.") : Tr::tr("It is an input."));
        return derivation;
    }
    ComputedElement computed{*node,
                             opsetVersion(opsetsAt(subject.model, graph)),
                             {},
                             static_cast<size_t>(std::ranges::find(node->outputs, name) - node->outputs.begin()),
                             *derivation.value,
                             derivation.element.index};
    for (size_t slot = 0; slot < node->inputs.size(); ++slot) {
        computed.inputs.push_back(arrayIn(fetched[slot], element.turn).get());
        if (!computed.inputs.back() && !node->inputs[slot].empty()) {
            derivation.sentences << formatMessage(Tr::tr("It comes from '%1', which is no tensor or is too large."),
                                                  toSingleLine(node->inputs[slot]));
            return derivation;
        }
    }
    DerivationWriter(computed, derivation).write(arithmeticOfAny(subject, graph, computed, job));
    return derivation;
}

} // namespace graft
