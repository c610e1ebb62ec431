// ONNX's operators for classical machine learning. Their weights are attributes.

#include "model/graph/model.h"
#include "model/ops/cost_rules.h"
#include "model/ops/operator_table.h"

namespace graft::ops {

Table mlOperators() {
    using enum OperatorFlag;
    // clang-format off
    return {mlDomain, {
        {"LinearClassifier", Family::Layer, {data()}, Classifies, linearModelCost},
        {"LinearRegressor", Family::Layer, {data()}, {}, linearModelCost},
        {"SVMClassifier TreeEnsembleClassifier", Family::Layer, {data()}, Classifies},
        {"SVMRegressor TreeEnsemble TreeEnsembleRegressor", Family::Layer, {data()}},
        {"Binarizer", Family::Activation, {data()}, Elementwise},
        {"Imputer Scaler", Family::Normalization, {data()}},
        {"Normalizer", Family::Normalization, {data()}, KeepsClasses},
        {"ArrayFeatureExtractor", Family::Data, {table(), indices()}, Picks},
        {"CategoryMapper DictVectorizer LabelEncoder OneHotEncoder", Family::Data, {data()}},
        {"FeatureVectorizer", Family::Data, {data().variadic()}},
        {"ZipMap", Family::Data, {data()}, KeepsClasses},
        {"CastMap", Family::Arithmetic, {data()}},
    }};
    // clang-format on
}

} // namespace graft::ops
