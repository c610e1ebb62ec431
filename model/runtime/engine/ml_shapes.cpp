#include "model/runtime/engine/ml_shapes.h"

#include "model/runtime/engine/shape_rules.h"

namespace graft::engine {
namespace {

/// The length of whichever of these list attributes the node has.
int64_t listLength(const NodeFacts& facts, std::initializer_list<const char*> names) {
    int64_t length = 0;
    for (const char* name : names) {
        if (const onnx::AttributeProto* list = facts.getAttribute(name))
            length += list->ints_size() + list->floats_size() + list->strings_size();
    }
    return length;
}

/// A vector is one sample.
Expression sampleCount(const NodeFacts& facts) {
    const Expressions input = facts.shapeOf(0);
    return input.size() > 1 ? input[0] : Expression(1);
}

OutputShapes classifierShapes(const NodeFacts& facts) {
    int64_t scores = listLength(facts, {"classlabels_ints", "classlabels_int64s", "classlabels_strings"});
    // Without probabilities, support vectors score each pair of classes.
    if (listLength(facts, {"vectors_per_class"}) > 0 && listLength(facts, {"prob_a"}) == 0 && scores > 2)
        scores = scores * (scores - 1) / 2;
    return {{sampleCount(facts)}, {sampleCount(facts), scores}};
}

OutputShapes mlShapesOf(const NodeFacts& facts) {
    const std::string& opType = facts.node.op_type();
    if (opType == "Binarizer" || opType == "CategoryMapper" || opType == "Imputer" || opType == "LabelEncoder" ||
        opType == "Normalizer" || opType == "Scaler")
        return {facts.shapeOf(0)};
    if (opType.ends_with("Classifier"))
        return classifierShapes(facts);
    if (opType.ends_with("Regressor") || opType == "TreeEnsemble")
        return {{sampleCount(facts), facts.integerAttribute("targets", facts.integerAttribute("n_targets", 1))}};
    if (opType == "DictVectorizer")
        return {{1, listLength(facts, {"string_vocabulary", "int64_vocabulary"})}};
    if (opType == "CastMap") {
        const onnx::AttributeProto* form = facts.getAttribute("map_form");
        const bool isSparse = form && form->s() == "SPARSE";
        return {{1, isSparse ? Expression(facts.integerAttribute("max_map", 1)) : facts.symbols.unknownSize()}};
    }
    if (opType == "FeatureVectorizer") {
        Expression features;
        for (const Expression& part : facts.listArgument("inputdimensions", noInput))
            features = features + part;
        return {{sampleCount(facts), features}};
    }
    if (opType == "ArrayFeatureExtractor") {
        Expressions shape = extractsFromVector(facts) ? Expressions{1, 1} : facts.shapeOf(0);
        shape[axisIndex(-1, shape.size())] = product(facts.shapeOf(1));
        return {shape};
    }
    return {};
}

} // namespace

bool extractsFromVector(const NodeFacts& facts) {
    return facts.node.op_type() == "ArrayFeatureExtractor" &&
           facts.inputs.at(0)->type.tensor_type().shape().dim_size() == 1;
}

void completeMlShapes(NodeFacts& facts) {
    if (extractsFromVector(facts))
        facts.outputs.at(0).type.mutable_tensor_type()->clear_shape();
    fillShapes(facts, mlShapesOf(facts));
}

} // namespace graft::engine
