// LSTM, GRU and RNN. The node's own output has the hidden states, so the gates of all steps follow from two large
// matrix products. Only what must go step by step is in a Scan, and the weights' gradients are large products again.

#include "model/gradients/gate_activation.h"
#include "model/graph/subgraph_builder.h"

namespace graft {
namespace {

enum RecurrentSlot : uint8_t {
    InputSlot,
    WeightSlot,
    RecurrenceSlot,
    BiasSlot,
    LengthsSlot,
    HiddenSlot,
    CellSlot,
    PeepholeSlot
};

/// One direction of a node. Sequences are [steps, batch, width], in the order in which the direction goes through them.
class RecurrentDirection {
public:
    using Value = Backward::Value;
    using Values = std::vector<Value>;
    using Step = std::function<Values(Builder&, const Values& states, const Values& slices)>;

    RecurrentDirection(Backward& d, int64_t number, bool isReversed, std::span<const GateActivation> activations,
                       int64_t gates)
        : d_(d), b_(d.b), type_(d.wideType()), number_(number), isReversed_(isReversed), activations_(activations),
          gates_(gates),
          width_(d.node().attributeOr<int64_t>("hidden_size", d.dimsOf(d.x(RecurrenceSlot)).at(2).number())) {
        assumeValid(width_ > 0 && width_ < INT32_MAX);
        stepsAndBatch_ = b_.slice(d.shapeOf(d.x()), 0, 0, 2);
        zeros_ = b_.filled(b_.concat({d.lengthOf(d.x(), 1), d.integers({width_})}, 0), 0, type_);
        x_ = ordered(d.widened(d.x()));
        weight_ = own(WeightSlot);
        recurrence_ = own(RecurrenceSlot);
        if (!d.x(BiasSlot).empty())
            biases_ = split(own(BiasSlot), {gates * width_, gates * width_}, 0);
        const Value hidden = b_.cast(b_.gather(d.requireOutput(0), d.integer(number), 1), d.typeOf(d.x()), type_);
        before_ = delayed(ordered(hidden), startOf(HiddenSlot));
        findArrivingGradient();
    }

    /// By the input's slot, without the axis of the directions.
    const std::map<size_t, Value>& gradients() const { return gradients_; }

    void backThroughRnn() {
        const Value sums = project(before_, recurrence_, rowsOf(project(x_, weight_, bothBiases())));
        const Values results = scanBack({zeros_}, {arriving_, activate(0, sums).slope}, 1,
                                        [&](Builder& b, const Values& state, const Values& at) {
                                            const Value gradient = b.mul(b.add(state[0], at[0]), at[1]);
                                            return Values{b.op("MatMul", {gradient, recurrence_}), gradient};
                                        });
        finish(results[0], results[1], results[1], [&] { return product(results[1], before_); });
    }

    /// The gates are z, r and n, and h = (1 − z) n + z h_before.
    void backThroughGru() {
        const Values input = splitGates(project(x_, weight_, biases_[0]));
        if (d_.node().attributeOr<int64_t>("linear_before_reset", 0) == 0) {
            backThroughEarlyReset(input);
            return;
        }
        const Values hidden = splitGates(project(before_, recurrence_, biases_[1]));
        const Gate z = activate(0, b_.add(input[0], hidden[0]));
        const Gate r = activate(0, b_.add(input[1], hidden[1]));
        const Gate n = activate(1, b_.add(input[2], b_.mul(r.value, hidden[2])));
        const auto [byZ, byN] = gruFactors(z, n);
        const Value factors = b_.concat({byZ, b_.mul(b_.mul(byN, hidden[2]), r.slope), b_.mul(byN, r.value)}, 2);
        const Values results = scanBack(
            {zeros_}, {arriving_, z.value, factors}, 2, [&](Builder& b, const Values& state, const Values& at) {
                const Value h = b.add(state[0], at[0]);
                const Value gates = b.mul(b.concat({h, h, h}, 1), at[2]);
                return Values{b.op("Gemm", {gates, recurrence_, b.mul(h, at[1])}), gates, h};
            });
        const Value ofInput = b_.concat({b_.slice(results[1], 2, 0, 2 * width_), b_.mul(results[2], byN)}, 2);
        finish(results[0], ofInput, results[1], [&] { return product(results[1], before_); });
    }

    /// The gates are i, o, f and g, with c = f c_before + i g, and h = o tanh(c).
    void backThroughLstm() {
        Values sums = splitGates(project(before_, recurrence_, rowsOf(project(x_, weight_, bothBiases()))));
        if (!d_.x(PeepholeSlot).empty())
            peepholes_ = split(own(PeepholeSlot), {width_, width_, width_}, 0);
        const Gate g = activate(1, sums[3]);
        Value cells = peepholes_.empty() ? Value() : cellsWithPeepholes(sums[0], sums[2], g.value);
        Value cellsBefore = peepholes_.empty() ? Value() : delayed(cells, startOf(CellSlot));
        const Gate i = activate(0, peeping(b_, sums[0], 0, cellsBefore));
        const Gate f = isCoupled() ? Gate{b_.sub(number(1), i.value), number(0)}
                                   : activate(0, peeping(b_, sums[2], 2, cellsBefore));
        if (peepholes_.empty()) {
            cells = scanCells({f.value, b_.mul(i.value, g.value)}, [](Builder& b, const Value& cell, const Values& at) {
                return b.add(b.mul(at[0], cell), at[1]);
            });
            cellsBefore = delayed(cells, startOf(CellSlot));
        }
        const Gate o = activate(0, peeping(b_, sums[1], 1, cells));
        const Gate squashed = activate(2, cells);

        // How much each gate's sum changes c or, for o, h; and how much c changes h and the next c.
        const Values factors{b_.mul(isCoupled() ? b_.sub(g.value, cellsBefore) : g.value, i.slope),
                             b_.mul(squashed.value, o.slope), b_.mul(cellsBefore, f.slope), b_.mul(i.value, g.slope)};
        Values slices{arriving_, peeping(b_, b_.mul(o.value, squashed.slope), 1, factors[1]),
                      peeping(b_, peeping(b_, f.value, 0, factors[0]), 2, factors[2]), b_.concat(factors, 2)};
        if (d_.hasGradient(d_.node().output(2)))
            slices.push_back(atLastStep(2));
        const Values results =
            scanBack({zeros_, zeros_}, slices, 1, [&](Builder& b, const Values& state, const Values& at) {
                const Value h = b.add(state[0], at[0]);
                const Value c = b.add(at.size() > 4 ? b.add(state[1], at[4]) : state[1], b.mul(h, at[1]));
                const Value gates = b.mul(b.concat({c, h, c, c}, 1), at[3]);
                return Values{b.op("MatMul", {gates, recurrence_}), b.mul(c, at[2]), gates};
            });
        finish(results[0], results[2], results[2], [&] { return product(results[2], before_); });
        gradients_[CellSlot] = results[1];
        if (d_.wants(PeepholeSlot))
            gradients_[PeepholeSlot] =
                total(b_.mul(b_.slice(results[2], 2, 0, 3 * width_), b_.concat({cellsBefore, cells, cellsBefore}, 2)));
    }

private:
    struct Gate {
        Value value;
        Value slope;
    };

    Value number(double value) { return d_.numberOf(value, type_); }
    Value own(size_t slot) { return b_.gather(d_.widened(d_.x(slot)), d_.integer(number_)); }
    Value startOf(size_t slot) { return d_.x(slot).empty() ? zeros_ : own(slot); }
    Value bothBiases() { return biases_[0].empty() ? Value() : b_.add(biases_[0], biases_[1]); }
    Value rowsOf(const Value& sequence) { return b_.flatten(sequence, 2); }
    Value total(const Value& sequence) { return d_.sum(rowsOf(sequence), {0}, false); }
    bool isCoupled() const { return d_.node().attributeOr<int64_t>("input_forget", 0) != 0; }

    Values split(const Value& x, const Sizes& lengths, int64_t axis) {
        return b_.multiOp("Split", lengths.size(), {x, d_.integers(lengths)}, {Attribute::of("axis", axis)});
    }
    Values splitGates(const Value& sums) { return split(sums, Sizes(gates_, width_), 2); }

    Gate activate(size_t function, const Value& sum) {
        const Value value = activations_[function].valueAt(b_, sum, type_);
        return {value, activations_[function].slopeAt(b_, sum, value, type_)};
    }

    /// Its own inverse.
    Value ordered(const Value& sequence) {
        if (!isReversed_)
            return sequence;
        if (d_.x(LengthsSlot).empty())
            return b_.op("Slice",
                         {sequence, d_.integers({-1}), d_.integers({INT64_MIN}), d_.integers({0}), d_.integers({-1})});
        return b_.op("ReverseSequence", {sequence, b_.cast(d_.x(LengthsSlot), DataType::Int32, DataType::Int64)});
    }

    /// What each step finds from the one before it.
    Value delayed(const Value& sequence, const Value& start) {
        return b_.concat({b_.unsqueeze(start, {0}), b_.slice(sequence, 0, 0, -1)}, 0);
    }

    Value asSequence(const Value& rows) {
        return d_.reshaped(rows, b_.concat({stepsAndBatch_, b_.slice(b_.op("Shape", {rows}), 0, 1, 2)}, 0));
    }

    /// sequence × weightᵀ + addend.
    Value project(const Value& sequence, const Value& weight, const Value& addend) {
        Values inputs{rowsOf(sequence), weight};
        if (!addend.empty())
            inputs.push_back(addend);
        return asSequence(b_.op("Gemm", inputs, {Attribute::of("transB", int64_t{1})}));
    }

    /// The gradient of the weight in such a projection.
    Value product(const Value& gradient, const Value& sequence) {
        return b_.op("Gemm", {rowsOf(gradient), rowsOf(sequence)}, {Attribute::of("transA", int64_t{1})});
    }

    /// 1 where the comparison of a step with its sample's last one holds, as [steps, batch or 1, 1].
    Value comparedWithLastStep(const char* comparison) {
        const Value steps = b_.sizeAt(d_.x(), 0);
        const Value lengths = d_.x(LengthsSlot).empty()
                                  ? steps
                                  : b_.unsqueeze(b_.cast(d_.x(LengthsSlot), DataType::Int32, DataType::Int64), {1});
        const Value holds =
            b_.op(comparison, {b_.unsqueeze(d_.countUpTo(steps), {1, 2}), b_.sub(lengths, d_.integer(1))});
        return b_.cast(holds, DataType::Bool, type_);
    }

    Value ownGradient(size_t output, int64_t axis) {
        return b_.cast(b_.gather(d_.g(output), d_.integer(number_), axis), d_.typeOf(d_.x()), type_);
    }

    /// The gradient of a final state, at the step that gives it.
    Value atLastStep(size_t output) { return b_.mul(comparedWithLastStep("Equal"), ownGradient(output, 0)); }

    /// It is 0 past a sample's length, and so then is all that the Scan makes of it.
    void findArrivingGradient() {
        if (d_.hasGradient(d_.y())) {
            arriving_ = ordered(ownGradient(0, 1));
            if (!d_.x(LengthsSlot).empty())
                arriving_ = b_.mul(arriving_, comparedWithLastStep("LessOrEqual"));
        }
        if (d_.hasGradient(d_.node().output(1)))
            arriving_ = arriving_.empty() ? atLastStep(1) : b_.add(arriving_, atLastStep(1));
        if (arriving_.empty())
            arriving_ = b_.filled(b_.op("Shape", {before_}), 0, type_);
    }

    /// `step` gives the next states, and then a slice of each of the `results`.
    Values scan(const Values& starts, const Values& sequences, size_t results, bool goesBack, const Step& step) {
        SubgraphBuilder body(b_);
        const auto inputsFor = [&](const Values& values, const char* hint) {
            Values inputs(values.size());
            std::ranges::generate(inputs, [&] { return body.addInput(hint); });
            return inputs;
        };
        const Values states = inputsFor(starts, "state");
        const Values slices = inputsFor(sequences, "slice");
        Values inputs = starts;
        inputs.insert(inputs.end(), sequences.begin(), sequences.end());
        return b_.multiOp(
            "Scan", starts.size() + results, inputs,
            {Attribute::of("body", body.finish(step(body.b, states, slices),
                                               std::vector(starts.size() + results, Type::tensor(type_, Shape(2))))),
             Attribute::of("num_scan_inputs", int64_t{std::ssize(sequences)}),
             Attribute::of("scan_input_directions", Sizes(sequences.size(), goesBack ? 1 : 0)),
             Attribute::of("scan_output_directions", Sizes(results, goesBack ? 1 : 0))});
    }

    Values scanBack(const Values& starts, const Values& sequences, size_t results, const Step& step) {
        return scan(starts, sequences, results, true, step);
    }

    Value scanCells(const Values& sequences, const std::function<Value(Builder&, const Value&, const Values&)>& next) {
        return scan({startOf(CellSlot)}, sequences, 1, false, [&](Builder& b, const Values& state, const Values& at) {
            return Values(2, next(b, state[0], at));
        })[1];
    }

    /// sum + peephole × x, for the gate i, o or f.
    Value peeping(Builder& b, const Value& sum, size_t gate, const Value& x) {
        return peepholes_.empty() ? sum : b.add(sum, b.mul(peepholes_[gate], x));
    }

    /// The gates then depend on the cell, so they too go step by step.
    Value cellsWithPeepholes(const Value& inputSums, const Value& forgetSums, const Value& candidates) {
        return scanCells({inputSums, forgetSums, candidates}, [&](Builder& b, const Value& cell, const Values& at) {
            const Value i = activations_[0].valueAt(b, peeping(b, at[0], 0, cell), type_);
            const Value f =
                isCoupled() ? b.sub(number(1), i) : activations_[0].valueAt(b, peeping(b, at[1], 2, cell), type_);
            return b.add(b.mul(f, cell), b.mul(i, at[2]));
        });
    }

    /// How much the sums of z and of n change h.
    std::pair<Value, Value> gruFactors(const Gate& z, const Gate& n) {
        Value byZ = b_.mul(b_.sub(before_, n.value), z.slope);
        return {std::move(byZ), b_.mul(b_.sub(number(1), z.value), n.slope)};
    }

    /// A GRU that multiplies the hidden state by r before projecting it.
    void backThroughEarlyReset(const Values& input) {
        const Values weights = split(recurrence_, {2 * width_, width_}, 0);
        const Values biases = biases_[1].empty() ? Values(2) : split(biases_[1], {2 * width_, width_}, 0);
        const Values hidden = split(project(before_, weights[0], biases[0]), {width_, width_}, 2);
        const Gate z = activate(0, b_.add(input[0], hidden[0]));
        const Gate r = activate(0, b_.add(input[1], hidden[1]));
        const Value reset = b_.mul(r.value, before_);
        const Gate n = activate(1, b_.add(input[2], project(reset, weights[1], biases[1])));
        const auto [byZ, byN] = gruFactors(z, n);
        const Values results =
            scanBack({zeros_}, {arriving_, z.value, r.value, byZ, b_.mul(before_, r.slope), byN}, 2,
                     [&](Builder& b, const Values& state, const Values& at) {
                         const Value h = b.add(state[0], at[0]);
                         const Value ofN = b.mul(h, at[5]);
                         const Value ofReset = b.op("MatMul", {ofN, weights[1]});
                         const Value gates = b.concat({b.mul(h, at[3]), b.mul(ofReset, at[4])}, 1);
                         return Values{b.op("Gemm", {gates, weights[0], b.add(b.mul(h, at[1]), b.mul(ofReset, at[2]))}),
                                       gates, ofN};
                     });
        const Value all = b_.concat({results[1], results[2]}, 2);
        finish(results[0], all, all,
               [&] { return b_.concat({product(results[1], before_), product(results[2], reset)}, 0); });
    }

    /// From the gradients of the input's and the hidden state's projections.
    void finish(const Value& ofStart, const Value& ofInput, const Value& ofHidden,
                const std::function<Value()>& ofRecurrence) {
        gradients_[HiddenSlot] = ofStart;
        if (d_.wants(InputSlot))
            gradients_[InputSlot] = ordered(b_.op("MatMul", {ofInput, weight_}));
        if (d_.wants(WeightSlot))
            gradients_[WeightSlot] = product(ofInput, x_);
        if (d_.wants(RecurrenceSlot))
            gradients_[RecurrenceSlot] = ofRecurrence();
        if (d_.wants(BiasSlot)) {
            const Value first = total(ofInput);
            gradients_[BiasSlot] = b_.concat({first, ofHidden == ofInput ? first : total(ofHidden)}, 0);
        }
    }

    Backward& d_;
    Builder& b_;
    DataType type_;
    int64_t number_;
    bool isReversed_;
    std::span<const GateActivation> activations_;
    int64_t gates_;
    int64_t width_;
    Value stepsAndBatch_;
    /// In the shape of a state.
    Value zeros_;
    Value x_;
    Value weight_;
    Value recurrence_;
    /// Of the input and of the hidden state; empty names without any.
    Values biases_ = Values(2);
    Values peepholes_;
    /// The hidden state that each step starts from.
    Value before_;
    /// The gradient of each step's hidden state, from outside the node.
    Value arriving_;
    std::map<size_t, Value> gradients_;
};

GradientRule recurrentRule(void (RecurrentDirection::*back)(), int64_t gates,
                           const std::vector<std::string>& defaults) {
    return [=](Backward& d) {
        if (d.node().attributeOr<int64_t>("layout", 0) != 0)
            throw MissingGradient(Tr::tr("It has the batch on its first axis, which ONNX Runtime does not run."));
        const auto order = d.node().attributeOr<std::string>("direction", "forward");
        const int64_t directions = order == "bidirectional" ? 2 : 1;
        std::vector<GateActivation> activations = gateActivationsOf(d.node(), defaults, directions);
        // The bound does not apply to an LSTM's cell.
        for (size_t i = 2; defaults.size() == 3 && i < activations.size(); i += 3)
            activations[i].clip.reset();
        std::map<size_t, std::vector<Backward::Value>> parts;
        for (int64_t number = 0; number < directions; ++number) {
            RecurrentDirection direction(d, number, number == 1 || order == "reverse",
                                         std::span(activations).subspan(number * defaults.size(), defaults.size()),
                                         gates);
            (direction.*back)();
            for (const auto& [slot, gradient] : direction.gradients())
                parts[slot].push_back(gradient);
        }
        for (auto& part : parts) {
            const size_t slot = part.first;
            std::vector<Backward::Value>& gradients = part.second;
            d.give(slot, [&] {
                for (Backward::Value& gradient : gradients)
                    gradient = slot == InputSlot ? gradient : d.b.unsqueeze(gradient, {0});
                const Backward::Value whole = directions == 1 ? gradients[0]
                                                              : (slot == InputSlot ? d.b.add(gradients[0], gradients[1])
                                                                                   : d.b.concat(gradients, 0));
                return d.b.cast(whole, d.wideType(), d.typeOf(d.x()));
            });
        }
    };
}

} // namespace

GradientRules recurrentRules() {
    return {{"RNN", recurrentRule(&RecurrentDirection::backThroughRnn, 1, {"Tanh"})},
            {"GRU", recurrentRule(&RecurrentDirection::backThroughGru, 3, {"Sigmoid", "Tanh"})},
            {"LSTM", recurrentRule(&RecurrentDirection::backThroughLstm, 4, {"Sigmoid", "Tanh", "Tanh"})}};
}

} // namespace graft
