#include "model/passes/contrib/lowering.h"

#include "model/graph/stored_values.h"

#include <algorithm>

namespace graft {

int64_t Lowering::positive(std::string_view attribute) const {
    if (integer(attribute) < 1 || integer(attribute) > INT32_MAX)
        refuseAttribute(attribute);
    return integer(attribute);
}

Builder::Attributes Lowering::attributes(std::initializer_list<std::string_view> names) const {
    Builder::Attributes found;
    for (const std::string_view name : names) {
        if (const Attribute* attribute = node.attribute(name))
            found.push_back(*attribute);
    }
    return found;
}

DataType Lowering::floatType() const {
    for (const std::vector<std::string>* values : {&node.inputs, &node.outputs}) {
        for (const Value& value : *values) {
            if (!value.empty() && isFloat(rewrite.typeOf(value).element))
                return rewrite.typeOf(value).element;
        }
    }
    throw SkipNode(Tr::tr("The type of its input is not known."));
}

int64_t Lowering::widthOf(size_t slot) const {
    const Shape& dims = rewrite.typeOf(input(slot)).dims();
    return dims.empty() || dims.back().number() < 1 ? -1 : dims.back().number();
}

int64_t Lowering::knownWidthOf(size_t slot) const {
    if (widthOf(slot) < 0)
        throw SkipNode(formatMessage(Tr::tr("The last dimension of its input %1 is not known."), slot));
    return widthOf(slot);
}

TensorPtr Lowering::stored(const Value& value) const {
    for (const GraphSite* site = &rewrite.site(); site && !value.empty(); site = site->parent) {
        // In IR 3 every initializer is an input too, and constantOf() knows which rule holds.
        if (site->graph->findInput(value))
            return rewrite.constantOf(value) ? site->graph->findInitializer(value) : nullptr;
        if (TensorPtr tensor = storedTensor({site->graph}, value))
            return tensor;
    }
    return nullptr;
}

NodePtr Lowering::producerOf(const Value& value) const {
    for (const GraphSite* site = &rewrite.site(); site && !value.empty(); site = site->parent) {
        if (NodePtr producer = site->graph->findProducer(value))
            return producer;
    }
    return nullptr;
}

void Lowering::refuseAttribute(std::string_view attribute) const {
    throw SkipNode(formatMessage(Tr::tr("Graft cannot convert it with this value of the attribute '%1'."),
                                 toSingleLine(attribute)));
}

void Lowering::refuseInput(size_t slot) const {
    throw SkipNode(formatMessage(Tr::tr("Graft cannot convert it with this input %1."), slot));
}

void Lowering::refuseInputs(std::initializer_list<size_t> refused) const {
    for (const size_t slot : refused) {
        if (has(slot))
            refuseInput(slot);
    }
}

void Lowering::refuseOutputs(std::initializer_list<size_t> refused) const {
    for (const size_t slot : refused) {
        if (!node.output(slot).empty())
            throw SkipNode(formatMessage(Tr::tr("Graft cannot compute its output %1."), slot));
    }
}

void Lowering::requireDefault(std::string_view attribute, int64_t fallback) const {
    if (integer(attribute, fallback) != fallback)
        refuseAttribute(attribute);
}

Builder::Value Lowering::clipped(const Value& x, double low, double high, DataType type) {
    if (b.opset() >= 11)
        return b.op("Clip", {x, b.scalar(low, type), b.scalar(high, type)});
    return b.op("Clip", {x},
                {Attribute::of("min", static_cast<float>(low)), Attribute::of("max", static_cast<float>(high))});
}

Builder::Value Lowering::shared(std::vector<std::string> sources, const std::function<Value()>& make) {
    const SharedValues::key_type key{rewrite.site().graph->id, std::move(sources)};
    for (const SharedValues* values : {&shared_, &made_}) {
        if (const auto found = values->find(key); found != values->end())
            return found->second;
    }
    return made_[key] = make();
}

void Lowering::finish(const std::vector<Value>& outputs) {
    for (size_t slot = outputs.size(); slot < node.outputs.size(); ++slot)
        refuseOutputs({slot});
    // Renaming spares an Identity for each output. A value that is shared or stored has to keep its name.
    const std::vector<NodePtr> nodes = b.takeNodes();
    std::map<Value, Value> renamed;
    for (size_t slot = 0; slot < outputs.size(); ++slot) {
        const Value& value = outputs[slot];
        const bool isOwn = std::ranges::any_of(nodes, [&](const NodePtr& made) { return made->output(0) == value; }) &&
                           std::ranges::count(made_, value, &SharedValues::value_type::second) == 0;
        if (isOwn && !node.output(slot).empty())
            renamed.try_emplace(value, node.output(slot));
    }
    const auto finalName = [&](const Value& value) { return renamed.contains(value) ? renamed.at(value) : value; };
    for (const NodePtr& made : nodes) {
        Node copy = *made;
        std::ranges::transform(copy.inputs, copy.inputs.begin(), finalName);
        std::ranges::transform(copy.outputs, copy.outputs.begin(), finalName);
        b.append(std::move(copy));
    }
    for (size_t slot = 0; slot < outputs.size(); ++slot) {
        if (!node.output(slot).empty() && finalName(outputs[slot]) != node.output(slot))
            b.bind(b.op("Identity", {finalName(outputs[slot])}), node.output(slot));
    }
    shared_.merge(made_);
}

PassResult lowerNodes(const Model& model, PassContext& context, WeightForm form,
                      const std::function<bool(const Node&)>& matches, const std::function<void(Lowering&)>& lower) {
    PassResult whole{model};
    std::map<std::string, int> replaced;
    QStringList notes;
    for (;;) {
        // What one round has made may stand after a node of the next.
        SharedValues shared;
        const auto rewrite = [&](NodeRewrite& nodeRewrite) {
            Lowering lowering(nodeRewrite, form, shared);
            lower(lowering);
            ++replaced[lowering.reportedOperator];
            notes += lowering.notes;
        };
        PassContext stage = context.on(whole.model);
        PassResult round = rewriteNodes(whole.model, stage, {matches, rewrite});
        if (round.matches == 0) {
            for (const auto& [opType, count] : replaced)
                whole.notes << formatMessage(Tr::tr("Replaced %n %1 node(s).", nullptr, count), toSingleLine(opType));
            notes.removeDuplicates();
            whole.notes += notes + round.notes;
            return whole;
        }
        whole.model = std::move(round.model);
        whole.matches += round.matches;
    }
}

} // namespace graft
