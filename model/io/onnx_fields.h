#pragma once

#include <cstdint>

/// The field numbers of onnx.proto that Graft interprets, by message.
namespace graft::field {

namespace model {
enum : uint32_t {
    irVersion = 1,
    producerName = 2,
    producerVersion = 3,
    docString = 6,
    graph = 7,
    opset = 8,
    metadata = 14,
    training = 20,
    function = 25
};
}
namespace graph {
enum : uint32_t {
    node = 1,
    name = 2,
    initializer = 5,
    input = 11,
    output = 12,
    valueInfo = 13,
    annotation = 14,
    sparseInitializer = 15
};
}
namespace node {
enum : uint32_t {
    input = 1,
    output = 2,
    name = 3,
    opType = 4,
    attribute = 5,
    docString = 6,
    domain = 7,
    overload = 8,
    metadata = 9
};
}
namespace attribute {
enum : uint32_t {
    name = 1,
    real = 2,
    integer = 3,
    text = 4,
    tensor = 5,
    graph = 6,
    reals = 7,
    integers = 8,
    texts = 9,
    tensors = 10,
    graphs = 11,
    kind = 20,
    reference = 21,
    sparseTensor = 22,
    sparseTensors = 23
};
}
namespace tensor {
enum : uint32_t {
    dims = 1,
    type = 2,
    floats = 4,
    int32s = 5,
    strings = 6,
    int64s = 7,
    name = 8,
    raw = 9,
    doubles = 10,
    uint64s = 11,
    externalEntry = 13,
    location = 14,
    metadata = 16
};
}
namespace sparse {
enum : uint32_t { values = 1, indices = 2, dims = 3 };
}
namespace function {
enum : uint32_t {
    name = 1,
    input = 4,
    output = 5,
    node = 7,
    opset = 9,
    domain = 10,
    attributeDefault = 11,
    valueInfo = 12,
    overload = 13
};
}
namespace training {
enum : uint32_t { initialization = 1, algorithm = 2, initializationBinding = 3, updateBinding = 4 };
}
namespace type {
enum : uint32_t { tensor = 1, sequence = 4, map = 5, denotation = 6, sparseTensor = 8, optional = 9 };
}
namespace dim {
enum : uint32_t { size = 1, name = 2, denotation = 3 };
}
/// For the messages of one or two fields: entries, opset imports, value declarations, annotations, a type's parts.
enum : uint32_t { first = 1, second = 2 };

} // namespace graft::field
