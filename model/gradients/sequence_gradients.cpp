#include "model/gradients/sequence_gradients.h"

#include "model/graph/subgraph_builder.h"

namespace graft {
namespace {

/// A sequence as long as `like`, with what `make` builds for each position.
Builder::Value madeByPosition(Builder& b, const Builder::Value& like, DataType element,
                              const std::function<Builder::Value(Builder&, const Builder::Value&)>& make) {
    SubgraphBuilder body(b);
    const auto [position, condition] = body.addLoopInputs();
    const Builder::Value list = body.addInput("list");
    const GraphPtr graph = body.finish({condition, body.b.op("SequenceInsert", {list, make(body.b, position)})});
    const Builder::Value empty = b.op("SequenceEmpty", {}, {Attribute::of("dtype", static_cast<int64_t>(element))});
    return b.op("Loop", {b.op("SequenceLength", {like}), {}, empty}, {Attribute::of("body", graph)});
}

} // namespace

Builder::Value sequenceOfZerosLike(Builder& b, const Builder::Value& sequence, DataType element) {
    return madeByPosition(b, sequence, element, [&](Builder& body, const Builder::Value& position) {
        return body.filled(body.op("Shape", {body.op("SequenceAt", {sequence, position})}), 0, element);
    });
}

Builder::Value sumOfSequences(Builder& b, const Builder::Value& first, const Builder::Value& second, DataType element) {
    return madeByPosition(b, first, element, [&](Builder& body, const Builder::Value& position) {
        const Builder::Value own = body.op("SequenceAt", {first, position});
        return body.add(own, body.op("SequenceAt", {second, position}));
    });
}

} // namespace graft
