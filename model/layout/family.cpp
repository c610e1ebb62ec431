#include "model/layout/family.h"

#include "model/base/text.h"
#include "model/graph/model.h"

#include <QStringList>

#include <unordered_map>

namespace graft {
namespace {

std::unordered_map<std::string, Family> familyTable() {
    const std::initializer_list<std::pair<Family, const char*>> members = {
        {Family::Layer,
         "Conv ConvTranspose ConvInteger DeformConv Gemm MatMul MatMulInteger Einsum LSTM GRU RNN Attention "
         "RotaryEmbedding DFT STFT LinearRegressor LinearClassifier SVMClassifier SVMRegressor TreeEnsemble "
         "TreeEnsembleClassifier TreeEnsembleRegressor"},
        {Family::Activation,
         "Relu LeakyRelu PRelu Elu Selu Celu Gelu Sigmoid HardSigmoid HardSwish Swish Mish Tanh Softmax "
         "LogSoftmax Hardmax Softplus Softsign ThresholdedRelu Shrink Clip Erf Binarizer"},
        {Family::Normalization, "LRN Dropout Scaler Normalizer Imputer"},
        {Family::Pooling, "ArgMax ArgMin TopK MaxUnpool RoiAlign CumSum NonMaxSuppression Resize Upsample GridSample"},
        {Family::Shape, "Shape Size Reshape Flatten Squeeze Unsqueeze Transpose Expand Identity Cast CastLike Tile Pad "
                        "DepthToSpace SpaceToDepth"},
        {Family::Data,
         "Constant ConstantOfShape Range Slice Split Concat Compress OneHot Trilu EyeLike NonZero Unique ZipMap "
         "ArrayFeatureExtractor LabelEncoder OneHotEncoder CategoryMapper DictVectorizer FeatureVectorizer"},
        {Family::Control,
         "If Loop Scan SequenceMap Where Equal Less Greater LessOrEqual GreaterOrEqual And Or Not Xor IsNaN IsInf"},
        {Family::Loss, "SoftmaxCrossEntropyLoss NegativeLogLikelihoodLoss"},
    };
    std::unordered_map<std::string, Family> table;
    for (const auto& [family, opTypes] : members) {
        for (const QByteArray& opType : QByteArray(opTypes).split(' '))
            table[opType.toStdString()] = family;
    }
    return table;
}

} // namespace

Family familyOf(const Node& node) {
    static const auto table = familyTable();
    if (!node.isStandard() && node.domain != mlDomain)
        return Family::Custom;
    if (const auto found = table.find(node.opType); found != table.end())
        return found->second;
    const std::string& op = node.opType;
    if (op.ends_with("Normalization"))
        return Family::Normalization;
    if (op.ends_with("Pool") || op.starts_with("Reduce"))
        return Family::Pooling;
    if (op.starts_with("QLinear") || op.ends_with("uantizeLinear"))
        return Family::Quantization;
    const bool movesData = op.starts_with("Gather") || op.starts_with("Scatter") || op.starts_with("Random") ||
                           op.find("Sequence") != std::string::npos;
    return movesData ? Family::Data : Family::Arithmetic;
}

QString inputSlotName(const Node& node, int slot) {
    static const QStringList binary = {"A", "B"};
    static const QStringList withAxes = {"data", "axes"};
    static const std::unordered_map<std::string_view, QStringList> names = {
        {"Add", binary},
        {"Sub", binary},
        {"Mul", binary},
        {"Div", binary},
        {"Mod", binary},
        {"MatMul", binary},
        {"Equal", binary},
        {"Less", binary},
        {"Greater", binary},
        {"Pow", {"X", "Y"}},
        {"Gemm", {"A", "B", "C"}},
        {"Conv", {"X", "W", "B"}},
        {"ConvTranspose", {"X", "W", "B"}},
        {"Squeeze", withAxes},
        {"Unsqueeze", withAxes},
        {"Reshape", {"data", "shape"}},
        {"Expand", {"input", "shape"}},
        {"Gather", {"data", "indices"}},
        {"Slice", {"data", "starts", "ends", "axes", "steps"}},
        {"Clip", {"input", "min", "max"}},
        {"Split", {"input", "split"}},
        {"Where", {"condition", "X", "Y"}},
        {"Range", {"start", "limit", "delta"}},
        {"Pad", {"data", "pads", "value", "axes"}},
        {"Resize", {"X", "roi", "scales", "sizes"}},
        {"Tile", {"input", "repeats"}},
        {"ConstantOfShape", {"shape"}}};
    const auto found = names.find(node.opType);
    const QStringList* known =
        found != names.end() ? &found->second : (node.opType.starts_with("Reduce") ? &withAxes : nullptr);
    return known && node.isStandard() && slot >= 0 && slot < known->size() ? known->at(slot) : u'#' + toQString(slot);
}

} // namespace graft
