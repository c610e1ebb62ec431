#pragma once

// The vocabulary in which the *_operators.cpp files write their tables. Other code includes operators.h.

#include "model/ops/operator_info.h"

namespace graft::ops {

/// Describes one input: a function below gives its role, and each method adds a fact.
class Input {
public:
    Input(SlotRole role, std::string_view label) : input_{role, label} {}
    operator OperatorInput() const { return input_; }

    Input variadic() const { return with(&OperatorInput::isVariadic, true); }
    Input positive() const { return with(&OperatorInput::mustBePositive, true); }
    Input means(InputRole meaning) const { return with(&OperatorInput::meaning, meaning); }
    Input into(size_t slot, AxisRule axis) const { return with(&OperatorInput::indexedAxis, InputAxis{slot, axis}); }
    Input channels(AxisRule axis) const { return with(&OperatorInput::channelAxis, axis); }
    Input quantized(const QuantizationSlots& by) const { return with(&OperatorInput::quantization, by); }

private:
    template <class Field, class Value>
    Input with(Field OperatorInput::* field, const Value& value) const {
        Input changed = *this;
        changed.input_.*field = value;
        return changed;
    }

    OperatorInput input_;
};

// clang-format off
inline Input data(std::string_view label = {})            { return {SlotRole::Data, label}; }
inline Input operand(std::string_view label = {})         { return {SlotRole::Operand, label}; }
inline Input weight(std::string_view label = {})          { return {SlotRole::Weight, label}; }
inline Input bias(std::string_view label = {})            { return {SlotRole::Bias, label}; }
inline Input quantizedWeight(std::string_view label = {}) { return {SlotRole::QuantizedWeight, label}; }
inline Input table(std::string_view label = {})           { return {SlotRole::Table, label}; }
inline Input setting(std::string_view label = {})         { return {SlotRole::Setting, label}; }
inline Input indices(std::string_view label = {})         { return {SlotRole::Index, label}; }
inline Input shape(std::string_view label = {})           { return {SlotRole::Shape, label}; }

inline int64_t firstAxis(const Node&)          { return 0; }
inline int64_t secondAxis(const Node&)         { return 1; }
inline int64_t lastAxis(const Node&)           { return -1; }
inline int64_t axisOrFirst(const Node& node)   { return node.attributeOr<int64_t>("axis", 0); }
inline int64_t axisOrSecond(const Node& node)  { return node.attributeOr<int64_t>("axis", 1); }
inline int64_t gatherAxis(const Node& node)    { return node.attributeOr<int64_t>("gather_axis", 0); }
inline int64_t outputAxisOfB(const Node& node) { return node.attributeOr<int64_t>("transB", 0) != 0 ? 0 : 1; }
// clang-format on

/// The record of one operator, or of several whose names are separated by spaces.
struct Entry {
    Entry(const char* names, Family family, std::vector<OperatorInput> inputs, OperatorFlags flags = {},
          CostRule cost = nullptr)
        : opTypes(names), info{family, std::move(inputs), flags, cost} {}

    const char* opTypes;
    OperatorInfo info;
};

struct Table {
    std::string_view domain;
    std::vector<Entry> entries;
};

inline constexpr std::string_view standardDomain;

// A new table is also listed in operators.cpp.
Table controlOperators();
Table elementwiseOperators();
Table generatorOperators();
Table layerOperators();
Table microsoftOperators();
Table mlOperators();
Table movementOperators();
Table nchwcOperators();
Table previewOperators();
Table previewTrainingOperators();
Table quantizationOperators();
Table reductionOperators();
Table textOperators();

// The inputs of operators that both ONNX and ONNX Runtime define.
std::vector<OperatorInput> dequantizeLinearInputs();
std::vector<OperatorInput> qLinearConvInputs();

} // namespace graft::ops
