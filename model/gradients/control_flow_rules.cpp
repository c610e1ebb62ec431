// If, Scan and Loop. The backward node has a copy of the body, which computes the body's values again and then passes
// the gradients back through them. Only the states between the iterations are kept.

#include "model/gradients/backward.h"
#include "model/graph/subgraph_builder.h"
#include "model/graph/traversal.h"
#include "model/ops/operators.h"
#include "model/runtime/run.h"

namespace graft {
namespace {

using Values = std::vector<Backward::Value>;

Values joinedValues(Values front, const Values& back) {
    front.insert(front.end(), back.begin(), back.end());
    return front;
}

const Graph& bodyOf(const Node& node, const char* attribute) {
    const auto body = node.attributeOr<GraphPtr>(attribute, nullptr);
    assumeValid(body != nullptr);
    forEachNode(*body, [](const Node& inner) {
        if (isRandom(inner))
            throw MissingGradient(Tr::tr("It holds the %1 node '%2', which draws random numbers."),
                                  toSingleLine(inner.opType), toSingleLine(inner.label()));
    });
    return *body;
}

/// Runs `body` on `inputs` in `target`, and returns the gradients of its `variables`. `seeds` has the gradient of each
/// of its outputs, or an empty name.
Values backThroughBody(Backward& d, SubgraphBuilder& target, const Graph& body, const Values& inputs,
                       const Values& seeds, const Values& variables) {
    const GraphIndex index(body);
    ForwardTypes types(d.types(), index);
    const GradientPath path(index, types.table(), outputNames(body), variables);
    Builder builder = d.b.nested();
    Backward inner(index, types, path, builder, &d);
    for (size_t slot = 0; slot < seeds.size(); ++slot) {
        if (!seeds[slot].empty())
            inner.accumulate(body.outputs.at(slot).name, seeds[slot]);
    }
    for (const Node* node : path.nodes()) {
        try {
            if (inner.reaches(*node))
                inner.differentiate(*node);
        } catch (const MissingGradient& gap) {
            throw MissingGradient(Tr::tr("It holds the %1 node '%2'. %3"), toSingleLine(node->opType),
                                  toSingleLine(node->label()), gap.message());
        }
    }
    Graph both{.nodes = inner.forwardNodes(), .initializers = body.initializers, .inputs = body.inputs};
    for (const Backward::Value& variable : variables)
        both.outputs.push_back({inner.gradientOf(variable)});
    std::ranges::move(builder.takeNodes(), std::back_inserter(both.nodes));
    return target.addCopyOf(both, inputs);
}

Backward::Value gradientIfAny(Backward& d, size_t output) {
    return d.hasGradient(d.node().output(output)) ? d.g(output) : Backward::Value();
}

void ifRule(Backward& d) {
    const Values captures = d.path().activeCapturesOf(d.node());
    if (captures.empty())
        return;
    Values seeds;
    for (size_t output = 0; output < d.node().outputs.size(); ++output)
        seeds.push_back(gradientIfAny(d, output));
    Builder::Attributes branches;
    for (const char* attribute : {"then_branch", "else_branch"}) {
        SubgraphBuilder branch(d.b);
        const Values gradients = backThroughBody(d, branch, bodyOf(d.node(), attribute), {}, seeds, captures);
        branches.push_back(Attribute::of(attribute, branch.finish(gradients)));
    }
    const Values gradients = d.b.multiOp("If", captures.size(), {d.x()}, branches);
    for (size_t i = 0; i < captures.size(); ++i)
        d.accumulate(captures[i], gradients[i]);
}

/// What Scan and Loop share: a backward iteration carries the gradients of the states, and the sums for the captured
/// values.
class BackwardIteration {
public:
    /// `first` is the slot of the first state among the node's inputs and its body's, and `firstResult` among the
    /// body's outputs.
    BackwardIteration(Backward& d, const Graph& body, size_t states, size_t first, size_t firstResult)
        : d_(d), body_(body), first_(first), firstResult_(firstResult), captures_(d.path().activeCapturesOf(d.node())),
          seeds_(body.outputs.size()) {
        findActiveStates(states);
        for (size_t slot = first; slot < first + states; ++slot)
            d.giveZero(slot);
    }

    /// What the first backward iteration starts from.
    Values start() {
        Values values;
        for (const size_t state : active_)
            values.push_back(d_.node().output(state).empty() ? d_.zerosLike(d_.x(first_ + state)) : d_.g(state));
        for (const Backward::Value& captured : captures_)
            values.push_back(d_.zerosLike(captured));
        return values;
    }

    void addCarriedInputs(SubgraphBuilder& step) {
        for (const size_t state : active_)
            seeds_.at(firstResult_ + state) = step.addInput("gradient");
        while (sums_.size() < captures_.size())
            sums_.push_back(step.addInput("sum"));
    }

    void setSeed(size_t bodyOutput, const Backward::Value& gradient) { seeds_.at(bodyOutput) = gradient; }

    /// Returns the carried values for the next iteration, and then the gradients of `others`, inputs of the body.
    Values passBack(SubgraphBuilder& step, const Values& inputs, const Values& others) {
        Values gradients = backThroughBody(d_, step, body_, inputs, seeds_,
                                           joinedValues(joinedValues(activeInputs(), captures_), others));
        for (size_t i = 0; i < sums_.size(); ++i)
            gradients[active_.size() + i] =
                d_.sumOfGradients(step.b, captures_[i], sums_[i], gradients[active_.size() + i]);
        return gradients;
    }

    /// The values around the node whose gradients are carried.
    Values carriedValues() const {
        Values names;
        for (const size_t state : active_)
            names.push_back(d_.x(first_ + state));
        return joinedValues(names, captures_);
    }

    size_t carriedCount() const { return active_.size() + captures_.size(); }

    void giveResults(const Values& results) {
        for (size_t i = 0; i < active_.size(); ++i)
            d_.give(first_ + active_[i], [&] { return results[i]; });
        for (size_t i = 0; i < captures_.size(); ++i)
            d_.accumulate(captures_[i], results[active_.size() + i]);
    }

private:
    Values activeInputs() const {
        Values names;
        for (const size_t state : active_)
            names.push_back(body_.inputs.at(first_ + state).name);
        return names;
    }

    /// A state is active if it starts so, or becomes so in some iteration. A list that gets no gradient is left out.
    void findActiveStates(size_t states) {
        const GraphIndex index(body_);
        Values variables = captures_;
        for (size_t slot = first_; slot < d_.node().inputs.size(); ++slot) {
            if (d_.wants(slot))
                variables.push_back(body_.inputs.at(slot).name);
        }
        for (size_t known = SIZE_MAX; std::exchange(known, active_.size()) != active_.size();) {
            const GradientPath path(index, d_.types().table(), {}, joinedValues(variables, activeInputs()));
            active_.clear();
            for (size_t state = 0; state < states; ++state) {
                const bool isList = d_.isSequence(d_.x(first_ + state));
                if ((d_.wants(first_ + state) || path.isActive(body_.outputs.at(firstResult_ + state).name)) &&
                    (!isList || d_.hasGradient(d_.node().output(state))))
                    active_.push_back(state);
            }
        }
    }

    Backward& d_;
    const Graph& body_;
    size_t first_;
    size_t firstResult_;
    Values captures_;
    Values seeds_;
    Values sums_;
    std::vector<size_t> active_;
};

/// With the value's element type, and so many axes fewer.
Type rankedLike(Backward& d, const std::string& value, int64_t axesLess = 0) {
    return Type::tensor(d.typeOf(value), Shape(std::max<int64_t>(d.rankOf(value) - axesLess, 0)));
}

/// The states that each iteration of a Scan starts with, stacked along a new first axis.
Values statesOfScan(Backward& d, const Graph& body, size_t states) {
    if (states == 0)
        return {};
    SubgraphBuilder step(d.b);
    Values inputs;
    for (const ValueInfo& input : body.inputs)
        inputs.push_back(step.addInput("input", input.type));
    Values outputs = step.addCopyOf(body, inputs);
    outputs.resize(states);
    inputs.resize(states);
    Node recorder = d.node();
    std::vector<Type> types(2 * states);
    for (size_t i = 0; i < types.size(); ++i)
        types[i] = rankedLike(d, d.x(i % states));
    recorder.setAttribute("body", step.finish(joinedValues(outputs, inputs), types));
    recorder.removeAttribute("scan_output_axes");
    recorder.removeAttribute("scan_output_directions");
    const Values results = d.b.multiOp("Scan", 2 * states, recorder.inputs, recorder.attributes);
    return {results.begin() + static_cast<ptrdiff_t>(states), results.end()};
}

/// The tensors that a Scan reads or writes slice by slice.
struct ScannedValues {
    Values names;
    Sizes axes;
    Sizes directions;

    /// Adds the node's scan input or output of that number, which a backward Scan goes through the other way.
    void addReversed(const Backward::Value& name, const Node& node, const std::string& side, size_t number) {
        const auto entry = [&](const char* suffix) {
            const auto list = node.attributeOr<Sizes>("scan_" + side + suffix, {});
            return list.empty() ? 0 : list.at(number);
        };
        names.push_back(name);
        axes.push_back(entry("_axes"));
        directions.push_back(1 - entry("_directions"));
    }
};

void scanRule(Backward& d) {
    const Node& node = d.node();
    const Graph& body = bodyOf(node, "body");
    const auto scanned = node.attributeOr<int64_t>("num_scan_inputs", 0);
    assumeValid(scanned > 0 && scanned <= std::ssize(node.inputs) && body.inputs.size() == node.inputs.size());
    const size_t states = node.inputs.size() - scanned;
    BackwardIteration iteration(d, body, states, 0, 0);
    SubgraphBuilder step(d.b);
    iteration.addCarriedInputs(step);

    ScannedValues read{statesOfScan(d, body, states), Sizes(states, 0), Sizes(states, 1)};
    ScannedValues written;
    Values inputs;
    std::vector<size_t> wanted;
    for (size_t slot = 0; slot < node.inputs.size(); ++slot) {
        inputs.push_back(step.addInput("input"));
        if (slot >= states)
            read.addReversed(d.x(slot), node, "input", slot - states);
        if (slot >= states && d.wants(slot)) {
            written.addReversed(body.inputs[slot].name, node, "input", slot - states);
            wanted.push_back(slot);
        }
    }
    for (size_t output = states; output < node.outputs.size(); ++output) {
        if (d.hasGradient(node.output(output))) {
            iteration.setSeed(output, step.addInput("gradient"));
            read.addReversed(d.g(output), node, "output", output - states);
        }
    }
    const Values outputs = iteration.passBack(step, inputs, written.names);
    if (outputs.empty())
        return;
    std::vector<Type> types;
    for (const Backward::Value& carried : iteration.carriedValues())
        types.push_back(rankedLike(d, carried));
    for (const size_t slot : wanted)
        types.push_back(rankedLike(d, d.x(slot), 1));
    Builder::Attributes attributes{Attribute::of("body", step.finish(outputs, types)),
                                   Attribute::of("num_scan_inputs", int64_t{std::ssize(read.names)}),
                                   Attribute::of("scan_input_axes", read.axes),
                                   Attribute::of("scan_input_directions", read.directions)};
    if (!wanted.empty())
        attributes.insert(attributes.end(), {Attribute::of("scan_output_axes", written.axes),
                                             Attribute::of("scan_output_directions", written.directions)});
    const Values results = d.b.multiOp("Scan", outputs.size(), joinedValues(iteration.start(), read.names), attributes);
    iteration.giveResults(results);
    for (size_t i = 0; i < wanted.size(); ++i)
        d.give(wanted[i], [&] { return results[iteration.carriedCount() + i]; });
}

/// Whether the body does nothing with a carried list but append to it. Its contents then matter to no gradient.
bool isOnlyAppendedTo(const GraphIndex& body, const std::string& list) {
    return std::ranges::all_of(body.find(list)->readers, [&](int position) {
        const Node& reader = body.node(position);
        return ((reader.is("SequenceInsert") && reader.input(2).empty()) || reader.is("Identity")) &&
               isOnlyAppendedTo(body, reader.output(0));
    });
}

/// For each input of a Loop's body, a sequence of its values in all iterations, which may differ in shape. The name is
/// empty for an input that is a list itself.
Values inputsOfLoop(Backward& d, const Graph& body) {
    const GraphIndex index(body);
    SubgraphBuilder step(d.b);
    Values inputs;
    for (const ValueInfo& input : body.inputs)
        inputs.push_back(step.addInput("input", input.type));
    Values outputs = step.addCopyOf(body, inputs);
    outputs.resize(inputs.size() - 1);
    Values starts = d.node().inputs;
    std::vector<size_t> recorded;
    for (size_t slot = 0; slot < inputs.size(); ++slot) {
        if (d.isSequence(d.x(slot))) {
            if (!isOnlyAppendedTo(index, body.inputs[slot].name))
                throw MissingGradient(
                    Tr::tr("It reads the sequence '%1' while it fills it. A gradient passes only a loop that appends."),
                    toSingleLine(d.x(slot)));
            continue;
        }
        constexpr std::array controlTypes{DataType::Int64, DataType::Bool};
        const DataType type = slot < controlTypes.size() ? controlTypes.at(slot) : d.typeOf(d.x(slot));
        starts.push_back(d.b.op("SequenceEmpty", {}, {Attribute::of("dtype", static_cast<int64_t>(type))}));
        outputs.push_back(step.b.op("SequenceInsert", {step.addInput("record"), inputs[slot]}));
        recorded.push_back(slot);
    }
    const Values results =
        d.b.multiOp("Loop", starts.size() - 2, starts, {Attribute::of("body", step.finish(outputs))});
    Values records(inputs.size());
    for (size_t i = 0; i < recorded.size(); ++i)
        records[recorded[i]] = results[inputs.size() - 2 + i];
    return records;
}

void loopRule(Backward& d) {
    const Node& node = d.node();
    const Graph& body = bodyOf(node, "body");
    assumeValid(node.inputs.size() >= 2 && body.inputs.size() == node.inputs.size());
    const size_t states = node.inputs.size() - 2;
    BackwardIteration iteration(d, body, states, 2, 1);
    if (iteration.carriedCount() == 0)
        return;
    const Values records = inputsOfLoop(d, body);
    const Backward::Value count = d.b.op("SequenceLength", {records.front()});

    SubgraphBuilder step(d.b);
    const auto [done, condition] = step.addLoopInputs();
    iteration.addCarriedInputs(step);
    const Backward::Value position = step.b.sub(d.b.sub(count, d.integer(1)), done);
    Values inputs;
    for (size_t slot = 0; slot < records.size(); ++slot)
        inputs.push_back(records[slot].empty() ? d.x(slot) : step.b.op("SequenceAt", {records[slot], position}));
    for (size_t output = states; output < node.outputs.size(); ++output) {
        if (d.hasGradient(node.output(output)))
            iteration.setSeed(output + 1, step.b.gather(d.g(output), position));
    }
    const GraphPtr backwardBody = step.finish(joinedValues({condition}, iteration.passBack(step, inputs, {})));
    iteration.giveResults(d.b.multiOp("Loop", iteration.carriedCount(), joinedValues({count, {}}, iteration.start()),
                                      {Attribute::of("body", backwardBody)}));
}

} // namespace

GradientRules controlFlowRules() {
    return {{"If", ifRule}, {"Scan", scanRule}, {"Loop", loopRule}};
}

} // namespace graft
