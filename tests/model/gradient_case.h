#pragma once

#include "model/base/random.h"
#include "tests/support/fixtures.h"

namespace graft::test {

/// A random model around one node, with values to run it on. Each choice follows from the seed, whatever the type.
class GradientCase {
public:
    using Value = std::string;

    GradientCase(std::string opType, uint64_t seed, DataType type);

    // Choices.

    /// Both ends are included.
    int64_t between(int64_t min, int64_t max);
    bool chance(double probability = 0.5) { return random_.uniform() < probability; }
    template <class T>
    T oneOf(const std::vector<T>& choices) {
        return choices[between(0, std::ssize(choices) - 1)];
    }
    std::string word(const std::vector<std::string>& choices) { return oneOf(choices); }
    Sizes list(int64_t count, int64_t min, int64_t max);
    /// Sizes of 1 are common. So that they are tried too, some of anyShape() are empty.
    Sizes shape(int64_t minRank, int64_t maxRank);
    Sizes anyShape(int64_t minRank, int64_t maxRank);
    /// A shape that broadcasts to `sizes`.
    Sizes narrowed(Sizes sizes);
    Sizes permutation(int64_t count);
    /// The same axis, at times counted from the back.
    int64_t spelled(int64_t axis, int64_t rank);
    Sizes spelled(Sizes axes, int64_t rank);
    /// At least one, in any order.
    Sizes someAxes(int64_t rank);

    /// Must come first.
    void chooseOpset(int64_t min, int64_t max = newestOpset);
    int64_t opset() const { return opset_; }

    // The model.

    /// Something to differentiate by: a weight, or an input with fixed, named or unknown sizes.
    Value variable(const Sizes& sizes, double min = -2, double max = 2);
    /// An initializer, or at times an input.
    Value given(Array array);
    Value integers(const Sizes& numbers) { return given(Array::ofIntegers({std::ssize(numbers)}, numbers)); }
    Value floats(const std::vector<float>& numbers) { return given(Array::ofFloats({std::ssize(numbers)}, numbers)); }
    /// Counted from either end.
    Value indices(const Sizes& sizes, int64_t length);
    Value truths(const Sizes& sizes);
    /// An input from that opset on, and an attribute before it, for which the name is empty.
    Value integersSince(int64_t since, const char* attribute, const Sizes& numbers);
    void set(const char* attribute, Attribute::Value value) { node_.setAttribute(attribute, std::move(value)); }
    /// Half of the time, if the opset has the attribute.
    bool maybeSet(const char* attribute, Attribute::Value value, int64_t since = 0);
    /// Adds the node. Its outputs of float type go into the loss.
    void finish(std::vector<Value> inputs, size_t outputs = 1);
    void ignoreOutputsFrom(size_t slot) { usedOutputs_ = slot; }
    void setDomain(std::string_view domain) { node_.domain = domain; }
    /// For an operator that the runtime computes in float32, whatever the type.
    void roundsToFloat32() { isExact_ = false; }

    const Node& node() const { return node_; }
    /// Of all inputs so far.
    bool hasFixedSizes() const {
        return std::ranges::all_of(graph_.inputs,
                                   [](const ValueInfo& input) { return fixedSizes(input.type).has_value(); });
    }
    const std::string& opType() const { return node_.opType; }
    DataType type() const { return type_; }
    bool isExact() const { return isExact_; }
    const std::vector<std::string>& variables() const { return variables_; }
    /// Up to the node, with its outputs as the model's.
    Model model(bool weightsAreInputs) const;
    NamedValues inputs(bool weightsAreInputs) const;

private:
    static constexpr int64_t newestOpset = 24;

    Shape declared(const Sizes& sizes);
    Value add(Array array, bool isInput);

    Random random_;
    DataType type_;
    int64_t opset_ = 0;
    bool isExact_;
    size_t usedOutputs_ = SIZE_MAX;
    Node node_;
    Graph graph_{.name = "case"};
    NamedValues inputs_;
    std::vector<std::string> variables_;
    std::set<int64_t> usedSteps_;
};

/// Draws the cases of one operator.
struct GradientCaseMaker {
    std::function<void(GradientCase&)> make;
    /// More for an operator with many attributes.
    int quickCases = 2;
};

/// By the operator: those with a rule, and some that are spelled out or converted first.
const std::map<std::string, GradientCaseMaker>& gradientCaseMakers();

} // namespace graft::test
