#include "model/runtime/engine/declared_types.h"

namespace graft::engine {
namespace {

using Dimension = onnx::TensorShapeProto::Dimension;

bool isNumber(const Dimension& dim) {
    return dim.has_dim_value() && dim.dim_value() >= 0;
}

/// ONNX's own inference stores its unknowns under such names.
bool isNamed(const Dimension& dim) {
    return !dim.dim_param().empty() && dim.dim_param() != "?" && !dim.dim_param().starts_with("unk__");
}

bool areCompatibleTensors(const auto& a, const auto& b) {
    if (a.elem_type() != 0 && b.elem_type() != 0 && a.elem_type() != b.elem_type())
        return false;
    if (!a.has_shape() || !b.has_shape())
        return true;
    return std::ranges::equal(a.shape().dim(), b.shape().dim(), [](const Dimension& x, const Dimension& y) {
        return !isNumber(x) || !isNumber(y) || x.dim_value() == y.dim_value();
    });
}

void publish(Type& type, Symbols& symbols) {
    for (Type& inner : type.inner)
        publish(inner, symbols);
    if (!type.shape)
        return;
    for (Dim& dim : *type.shape) {
        if (dim.name.empty())
            continue;
        const Expression size = symbols.parse(dim.name);
        if (size.isNumber())
            dim = Dim::of(size.number());
        else
            dim.name = symbols.involvesUnknown(size) ? std::string() : symbols.text(size);
    }
}

} // namespace

bool areCompatible(const onnx::TypeProto& a, const onnx::TypeProto& b) {
    if (a.value_case() == onnx::TypeProto::VALUE_NOT_SET || b.value_case() == onnx::TypeProto::VALUE_NOT_SET)
        return true;
    if (a.value_case() != b.value_case())
        return false;
    switch (a.value_case()) {
    case onnx::TypeProto::kTensorType:
        return areCompatibleTensors(a.tensor_type(), b.tensor_type());
    case onnx::TypeProto::kSparseTensorType:
        return areCompatibleTensors(a.sparse_tensor_type(), b.sparse_tensor_type());
    case onnx::TypeProto::kSequenceType:
        return areCompatible(a.sequence_type().elem_type(), b.sequence_type().elem_type());
    case onnx::TypeProto::kOptionalType:
        return areCompatible(a.optional_type().elem_type(), b.optional_type().elem_type());
    case onnx::TypeProto::kMapType:
        return a.map_type().key_type() == b.map_type().key_type() &&
               areCompatible(a.map_type().value_type(), b.map_type().value_type());
    default:
        return true;
    }
}

bool differsOnlyInShape(const onnx::TypeProto& a, const onnx::TypeProto& b) {
    onnx::TypeProto shapeless = a;
    if (shapeless.has_tensor_type())
        shapeless.mutable_tensor_type()->clear_shape();
    forgetInsideContainers(shapeless, Forget::Shapes);
    return areCompatible(shapeless, b);
}

void adoptDeclared(onnx::TypeProto& inferred, const onnx::TypeProto& declared, Symbols& symbols) {
    if (inferred.value_case() == onnx::TypeProto::VALUE_NOT_SET) {
        inferred = declared;
        return;
    }
    if (!inferred.has_tensor_type() || !declared.has_tensor_type())
        return;
    auto& tensor = *inferred.mutable_tensor_type();
    if (tensor.elem_type() == 0)
        tensor.set_elem_type(declared.tensor_type().elem_type());
    if (!declared.tensor_type().has_shape())
        return;
    if (!tensor.has_shape()) {
        *tensor.mutable_shape() = declared.tensor_type().shape();
        return;
    }
    for (int axis = 0; axis < tensor.shape().dim_size(); ++axis) {
        Dimension& dim = *tensor.mutable_shape()->mutable_dim(axis);
        const Dimension& stated = declared.tensor_type().shape().dim(axis);
        const bool isOpen =
            !isNumber(dim) && (dim.dim_param().empty() || symbols.involvesUnknown(symbols.parse(dim.dim_param())));
        if (isOpen && (isNumber(stated) || isNamed(stated)))
            dim = stated;
    }
}

void nameUnknownDims(onnx::TypeProto& type, Symbols& symbols) {
    if (!type.tensor_type().has_shape())
        return;
    for (Dimension& dim : *type.mutable_tensor_type()->mutable_shape()->mutable_dim()) {
        if (!isNumber(dim) && (dim.dim_param().empty() || dim.dim_param() == "?"))
            dim.set_dim_param(symbols.text(symbols.unknownSize()));
    }
}

void forgetInsideContainers(onnx::TypeProto& type, Forget what) {
    if (!type.has_sequence_type() && !type.has_optional_type())
        return;
    onnx::TypeProto& item = type.has_sequence_type() ? *type.mutable_sequence_type()->mutable_elem_type()
                                                     : *type.mutable_optional_type()->mutable_elem_type();
    forgetInsideContainers(item, what);
    if (!item.tensor_type().has_shape())
        return;
    if (what == Forget::Shapes) {
        item.mutable_tensor_type()->clear_shape();
        return;
    }
    for (Dimension& dim : *item.mutable_tensor_type()->mutable_shape()->mutable_dim()) {
        if (dim.has_dim_param())
            dim.clear_dim_param();
    }
}

Type publicType(const onnx::TypeProto& type, Symbols& symbols) {
    Type result = toType(type);
    publish(result, symbols);
    return result;
}

} // namespace graft::engine
