#pragma once

#include "model/graph/node.h"
#include "model/ops/family.h"
#include "model/ops/input_role.h"

#include <QFlags>

#include <optional>

namespace graft {

enum class OperatorFlag : uint32_t {
    // How it moves data. An operator has at most one of these.

    /// The result has the first input's elements in the same order, perhaps in another shape or type.
    Reshapes = 1U << 0,
    /// The result has the first input's elements in another order.
    Permutes = 1U << 1,
    /// Each result is a range of the first input.
    Slices = 1U << 2,
    /// The result has the first input's elements several times.
    Repeats = 1U << 3,
    /// The result has those elements or words of the first input that indices or attributes choose.
    Picks = 1U << 4,
    /// The result is put together from the elements of several inputs.
    Joins = 1U << 5,
    /// The result still stands for the first input, but is padded, resampled, rounded or thinned out.
    Adjusts = 1U << 6,
    /// It puts tensors of any type into a sequence or an optional value, or asks for what is in one.
    Container = 1U << 7,

    // What it computes.

    /// Each element of the result follows from the inputs' elements at the same position.
    Elementwise = 1U << 8,
    /// It adds, subtracts, multiplies or divides.
    Arithmetic = 1U << 9,
    /// A convolution or a matrix product in real numbers or plain integers, to which a bias may be added.
    Product = 1U << 10,
    /// One of the Reduce operators.
    Reduces = 1U << 11,
    /// It gives a label and a score for each class.
    Classifies = 1U << 12,
    /// If its first input has a score for each class, so has its result.
    KeepsClasses = 1U << 13,
    /// Exporters use it to compute with sizes, and its result is about as small as its inputs.
    ComputesSizes = 1U << 14,
    /// A stored tensor that it reads is never trained.
    NoWeights = 1U << 15,

    // The shape of its result.

    /// It is that of all inputs broadcast together.
    Broadcasts = 1U << 16,
    /// It is that of the first input, to which the others are broadcast.
    BroadcastsToFirst = 1U << 17,
    /// Each axis means what it did in the first input. Element-wise operators need not say so.
    KeepsAxes = 1U << 18,
    /// A kernel slides along the first input, which must be long enough for it.
    SlidesKernel = 1U << 19,
    /// It makes the spatial axes longer.
    Upsamples = 1U << 20,
    /// It takes inputs of any length, whatever length the later nodes need.
    IgnoresLength = 1U << 21,
    /// A large number in an input asks for a large result or a long run.
    GrowsWithValues = 1U << 22,

    // The numbers in its result.

    /// Two runs may differ.
    DrawsRandom = 1U << 23,
    /// Two correct implementations may differ in the last bits.
    Inexact = 1U << 24,
    /// Inexact, and runtimes compute it to a fraction of 1, however small the result is.
    Saturates = 1U << 25,
    /// It works on quantized values, and takes their scales as inputs.
    Quantized = 1U << 26,
    /// They are integers, which a later Mul has to scale.
    Unscaled = 1U << 27,
};
Q_DECLARE_FLAGS(OperatorFlags, OperatorFlag)
Q_DECLARE_OPERATORS_FOR_FLAGS(OperatorFlags)

/// What an operator uses one of its inputs for.
enum class SlotRole : uint8_t {
    Data,
    /// A factor of a product: usually data, but a weight if it is stored.
    Operand,
    /// A kernel, a matrix or a normalization's scale.
    Weight,
    Bias,
    /// A weight or a bias that is stored as integers.
    QuantizedWeight,
    /// Elements or rows are looked up in it.
    Table,
    /// A bound, an axis, a condition, a statistic, a quantization scale.
    Setting,
    /// Positions in another input.
    Index,
    /// Sizes or counts of the result.
    Shape,
};

/// Gives an axis, which may depend on the node's attributes. A negative one counts from the end.
using AxisRule = int64_t (*)(const Node&);

/// The inputs that turn a quantized input into real numbers.
struct QuantizationSlots {
    /// Absent if the scale is applied to the node's result.
    std::optional<size_t> scale{};
    std::optional<size_t> zeroPoint{};
    /// For a bias, whose scale is the product of two.
    std::optional<size_t> secondScale{};
};

/// An axis of one of the node's inputs.
struct InputAxis {
    size_t slot = 0;
    AxisRule axis = nullptr;
};

struct OperatorInput {
    SlotRole role = SlotRole::Data;
    /// What a card calls it. Without a label, the card shows its position.
    std::string_view label{};
    /// It stands for all further inputs too.
    bool isVariadic = false;

    /// The axis along which it has, or can be given, a quantization scale for each channel.
    AxisRule channelAxis = nullptr;
    std::optional<QuantizationSlots> quantization{};

    // What a generated value needs when it arrives here.

    InputRole meaning = InputRole::Data;
    bool mustBePositive = false;
    /// Its numbers must be less than the length of this axis.
    std::optional<InputAxis> indexedAxis{};

    bool isTrainable() const { return role == SlotRole::Operand || role == SlotRole::Weight || role == SlotRole::Bias; }
    /// It says how or where the operator works, and is not what it works on.
    bool isControl() const { return role == SlotRole::Setting || role == SlotRole::Index || role == SlotRole::Shape; }
};

struct Estimate;
struct TypedNode;
/// Counts a node's multiply-adds; cost_rules.h has the rules.
using CostRule = Estimate (*)(const TypedNode&);

/// What Graft knows about an operator, in all its versions.
struct OperatorInfo {
    Family family = Family::Arithmetic;
    /// As in the newest version.
    std::vector<OperatorInput> inputs{};
    OperatorFlags flags{};
    /// Null if its multiply-adds are not counted.
    CostRule cost = nullptr;

    /// Whether it has any of the flags.
    bool has(OperatorFlags wanted) const { return flags.testAnyFlags(wanted); }
    /// Plain data for a slot that the record does not list.
    const OperatorInput& input(size_t slot) const;
    /// Whether one of its inputs takes trained tensors.
    bool hasTrainableInputs() const;
    /// Where its kernel or matrix is, quantized or not; 1 if it has none.
    size_t weightSlot() const;

    /// The result has each element of the first input exactly once.
    bool onlyRearranges() const { return has(OperatorFlag::Reshapes | OperatorFlag::Permutes); }
    /// The result has elements of the first input, and the other inputs only say where they go.
    bool onlyMovesData() const { return onlyRearranges() || has(OperatorFlag::Slices | OperatorFlag::Repeats); }
};

} // namespace graft
