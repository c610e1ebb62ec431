#include "model/explain/switch_off.h"

#include "model/graph/builder.h"
#include "model/ops/operators.h"

namespace graft {
namespace {

int64_t headCountOf(const Node& node) {
    return node.attributeOr("num_heads", node.attributeOr<int64_t>("q_num_heads", 0));
}

class SiteFinder {
public:
    SiteFinder(const RunContext& subject, const SwitchedOff& off)
        : subject_(subject), off_(off), index_(*subject.model.graph) {
        for (const int position : executionOrder(index_).nodes) {
            if (off.nodes.contains(index_.node(position).id))
                nodes_.push_back(&index_.node(position));
        }
    }

    SwitchSite find(const Job& job) {
        SwitchSite site{.result = resultOfNodes()};
        std::vector<const Node*> attentions;
        std::ranges::copy_if(nodes_, std::back_inserter(attentions), [this](const Node* node) {
            return headCountOf(*node) > 0 || (node->is("Softmax") && typeOf(node->output(0)).dims().size() == 4);
        });
        site.hasHeads = attentions.size() == 1 && isAttention(*attentions.front());
        site.divided = site.hasHeads ? attentions.front()->output(0) : site.result;

        std::vector<std::string> names = computedInputs();
        const size_t inputCount = names.size();
        names.insert(names.end(), {site.result, site.divided});
        RunResult run = probeMeasures(subject_, index_.graph().id, names, job);
        if (run.failure)
            throw Error(run.failure->message);
        const Type& resultType = run.measures[site.result].type;
        site.resultType = resultType.element;
        for (const std::string& input : std::span(names).first(isResidualBranch(site.result) ? 0 : inputCount)) {
            if (site.standIn.empty() && run.measures[input].type == resultType)
                site.standIn = input;
        }
        site.dividedType = run.measures[site.divided].type;
        if (const Shape& dims = site.dividedType.dims(); !dims.empty()) {
            site.axis = channelAxisOf(site, dims);
            const int64_t heads = site.hasHeads ? headCountOf(*attentions.front()) : 0;
            site.partCount = heads > 0 ? heads : dims[site.axis].number();
        }
        return site;
    }

private:
    const Type& typeOf(std::string_view value) const {
        return subject_.types.typeOf(index_.graph().id, std::string(value));
    }
    bool isInside(int position) const { return position >= 0 && off_.nodes.contains(index_.node(position).id); }

    /// Unlike the Softmax over a segmentation's classes, it is read by further nodes.
    bool isAttention(const Node& node) const {
        const GraphIndex::Value* value = index_.find(node.output(0));
        return headCountOf(node) > 0 || (!value->isOutput && !value->readers.empty());
    }

    /// The last float value that other nodes read. A cache that only leaves the graph comes second.
    std::string resultOfNodes() const {
        std::string leaving;
        for (auto node = nodes_.rbegin(); node != nodes_.rend(); ++node) {
            for (const std::string& output : (*node)->outputs) {
                if (output.empty() || !isFloat(typeOf(output).element))
                    continue;
                const GraphIndex::Value& value = *index_.find(output);
                if (!std::ranges::all_of(value.readers, [this](int reader) { return isInside(reader); }))
                    return output;
                if (value.isOutput && leaving.empty())
                    leaving = output;
            }
        }
        if (leaving.empty())
            throw Error(Tr::tr("'%1' gives no float value that could be switched off."), off_.title);
        return leaving;
    }

    std::vector<std::string> computedInputs() const {
        std::vector<std::string> names;
        for (const Node* node : nodes_) {
            for (const std::string& input : node->inputs) {
                const GraphIndex::Value* value = input.empty() ? nullptr : index_.find(input);
                if (value && !value->isStored() && !isInside(value->producer) && isFloat(typeOf(input).element) &&
                    (value->producer < 0 || !index_.node(value->producer).is("Constant")))
                    names.push_back(input);
            }
        }
        return names;
    }

    /// Its result is only added to the main path, which carries on by itself.
    bool isResidualBranch(const std::string& result) const {
        const GraphIndex::Value& value = *index_.find(result);
        return !value.isOutput && std::ranges::all_of(value.readers, [&](int position) {
            const Node& reader = index_.node(position);
            const GraphIndex::Value* other = index_.find(reader.input(reader.input(0) == result ? 1 : 0));
            const bool joins = reader.is("Add") || reader.is("Sum") || reader.opType.starts_with("Skip");
            return reader.is("Shape") || (joins && other && !other->isStored());
        });
    }

    size_t channelAxisOf(const SwitchSite& site, const Shape& dims) const {
        if (site.hasHeads)
            return dims.size() == 4 ? 1 : dims.size() - 1;
        const Node* source = index_.producerOf(site.divided);
        while (source && operatorOf(*source).has(OperatorFlag::Elementwise))
            source = index_.producerOf(source->input(0));
        const bool followsKernel = source && operatorOf(*source).has(OperatorFlag::SlidesKernel);
        const bool isSquareBeforeEnd = dims.size() == 4 && dims[1] == dims[2] && dims[2] != dims[3];
        return followsKernel || (dims.size() >= 4 && !isSquareBeforeEnd) ? 1 : dims.size() - 1;
    }

    const RunContext& subject_;
    const SwitchedOff& off_;
    GraphIndex index_;
    std::vector<const Node*> nodes_;
};

/// 1 for all but that part, shaped to broadcast along its axis.
Array maskWithout(int64_t part, const SwitchSite& site) {
    const Shape& shape = site.dividedType.dims();
    Sizes dims(shape.size() - site.axis, 1);
    dims[0] = shape[site.axis].number();
    const int64_t width = dims[0] / site.partCount;
    std::vector<double> numbers(dims[0], 1);
    std::fill_n(numbers.begin() + part * width, width, 0);
    return Array::ofNumbers(site.dividedType.element, dims, numbers);
}

} // namespace

QString SwitchSite::effectText(const SwitchedOff& off) const {
    return off.part || standIn.empty() ? Tr::tr("set to 0") : Tr::tr("skipped");
}

SwitchSite findSwitchSite(const RunContext& subject, const SwitchedOff& off, const Job& job) {
    return SiteFinder(subject, off).find(job);
}

Model withSwitchedOff(Model model, const SwitchedOff& off, const SwitchSite& site) {
    if (off.part && (*off.part < 0 || *off.part >= site.partCount))
        throw Error(Tr::tr("'%1' has %2 channels or heads, so there is no number %3."), off.title, site.partCount,
                    *off.part);
    const std::string& value = off.part ? site.divided : site.result;
    NamePool names(model);
    Builder b(names, opsetVersion(model.opsets), "what_if/");
    const std::string original = b.freshName("original");
    if (off.part)
        b.bind(b.mul(original, b.constant(maskWithout(*off.part, site))), value);
    else if (site.standIn.empty())
        b.bind(b.mul(original, b.scalar(0, site.resultType)), value);
    else
        b.bind(site.standIn, value);
    Graph graph = *model.graph;
    const auto producer = std::ranges::find(graph.nodes, graph.findProducer(value));
    Node renamed = **producer;
    std::ranges::replace(renamed.outputs, value, original);
    *producer = share(std::move(renamed));
    const std::vector<NodePtr> added = b.takeNodes();
    graph.nodes.insert(producer + 1, added.begin(), added.end());
    model.graph = share(std::move(graph));
    return model;
}

} // namespace graft
