// Random nodes of products, windows, reductions and normalizations.

#include "model/graph/builder.h"
#include "tests/model/gradient_case_makers.h"

namespace graft::test::gradient_cases {
namespace {

// Products.

void matMul(Case& c) {
    c.chooseOpset(7);
    const Sizes batch = c.shape(0, 2);
    const int64_t inner = c.between(1, 4);
    const Sizes left = c.chance(0.2) ? Sizes{inner} : joined(c.narrowed(batch), {c.between(1, 3), inner});
    const Sizes right = c.chance(0.2) ? Sizes{inner} : joined(c.narrowed(batch), {inner, c.between(1, 3)});
    c.finish({c.variable(left), c.variable(right)});
}

void gemm(Case& c) {
    c.chooseOpset(7);
    const Sizes result = c.shape(2, 2);
    const int64_t inner = c.between(1, 4);
    c.maybeSet("alpha", factor(c));
    c.maybeSet("beta", factor(c) - 1);
    const Sizes left = c.maybeSet("transA", int64_t{1}) ? Sizes{inner, result[0]} : Sizes{result[0], inner};
    const Sizes right = c.maybeSet("transB", int64_t{1}) ? Sizes{result[1], inner} : Sizes{inner, result[1]};
    const bool hasBias = c.opset() < 11 || c.chance();
    c.finish({c.variable(left), c.variable(right), hasBias ? c.variable(c.narrowed(result)) : Value()});
}

void einsum(Case& c) {
    c.chooseOpset(12);
    const std::string letters = "ijkl";
    const Sizes lengths = c.list(4, 1, 3);
    const Sizes batch = c.chance(0.3) ? c.list(c.between(1, 2), 1, 3) : Sizes();
    const std::string ellipsis = batch.empty() ? "" : "...";
    std::vector<Value> inputs(c.between(1, 3));
    std::string equation;
    for (Value& input : inputs) {
        equation += (&input == inputs.data() ? "" : ",") + ellipsis;
        Sizes sizes = batch;
        for (int64_t& size : sizes)
            size = c.chance(0.2) ? 1 : size;
        Sizes own = lengths;
        if (c.chance(0.3))
            own[c.between(0, 3)] = 1;
        for (const int64_t letter : c.list(c.between(0, 3), 0, 3)) {
            equation += letters[letter];
            sizes.push_back(own[letter]);
        }
        input = c.variable(sizes);
    }
    if (c.chance(0.75)) {
        std::string output = ellipsis;
        for (const int64_t letter : c.permutation(4)) {
            if (equation.find(letters[letter]) != std::string::npos && c.chance(0.6))
                output += letters[letter];
        }
        equation += "->" + output;
    }
    c.set("equation", equation);
    c.finish(inputs);
}

// Windows.

/// Sets the attributes that all windows have, and returns the kernel.
Sizes drawWindow(Case& c, int64_t dilationsSince, bool padsStayInKernel) {
    const auto count = c.oneOf<int64_t>({1, 1, 2, 2, 3});
    const Sizes kernel = c.list(count, 1, count == 1 ? 4 : 3);
    if (c.chance(0.75))
        c.set("strides", c.list(count, 1, 4));
    if (c.chance(0.7))
        c.maybeSet("dilations", c.list(count, 1, 2), dilationsSince);
    if (c.chance(0.4)) {
        c.set("auto_pad", c.word({"SAME_UPPER", "SAME_LOWER", "VALID"}));
        return kernel;
    }
    Sizes pads = joined(kernel, kernel);
    for (int64_t& pad : pads)
        pad = c.between(0, padsStayInKernel ? pad - 1 : 3);
    if (c.chance(0.75))
        c.set("pads", pads);
    return kernel;
}

void convolution(Case& c) {
    c.chooseOpset(7);
    const Sizes kernel = drawWindow(c, 0, false);
    const int64_t count = std::ssize(kernel);
    const int64_t groups = c.between(1, 3);
    const Sizes perGroup = c.list(2, 1, 2);
    c.set("group", groups);
    const bool isTransposed = c.opType() == "ConvTranspose";
    const Sizes area = c.list(count, 1, isTransposed ? 4 : 9 - count);
    Sizes weight{groups * perGroup[1], perGroup[0]};
    if (isTransposed) {
        weight = {groups * perGroup[0], perGroup[1]};
        c.maybeSet("output_padding", c.list(count, 0, 1));
        // Beyond the windows' reach, the runtime leaves elements unset.
        const auto strides = c.node().attributeOr("strides", Sizes(count, 1));
        const auto dilations = c.node().attributeOr("dilations", Sizes(count, 1));
        Sizes target = area;
        for (int64_t axis = 0; axis < count; ++axis)
            target[axis] =
                c.between(area[axis], (area[axis] - 1) * strides[axis] + (kernel[axis] - 1) * dilations[axis] + 1);
        if (c.chance(0.35))
            c.set("output_shape", target);
    }
    const Value x = c.variable(joined({c.between(1, 2), groups * perGroup[0]}, area));
    const Value kernels = c.variable(joined(weight, kernel));
    if (!c.hasFixedSizes() || c.chance())
        c.set("kernel_shape", kernel);
    c.finish({x, kernels, c.chance() ? c.variable({groups * perGroup[1]}) : Value()});
}

void pool(Case& c) {
    c.chooseOpset(7);
    const bool isMax = c.opType() == "MaxPool";
    const bool isAverage = c.opType() == "AveragePool";
    const int64_t dilationsSince = isAverage ? 19 : 18;
    const Sizes kernel = drawWindow(c, isMax ? 10 : dilationsSince, true);
    c.set("kernel_shape", kernel);
    c.maybeSet("ceil_mode", int64_t{1}, isMax || isAverage ? 10 : 18);
    if (isMax)
        c.maybeSet("storage_order", int64_t{1}, 8);
    else if (isAverage)
        c.maybeSet("count_include_pad", int64_t{1});
    else
        c.maybeSet("p", c.between(1, 3));
    Sizes area = kernel;
    for (int64_t& size : area)
        size += c.between(0, 7 - 2 * std::ssize(kernel));
    c.finish({c.variable(joined(c.list(2, 1, 2), area))}, isMax && c.opset() >= 8 ? c.between(1, 2) : 1);
}

void globalPool(Case& c) {
    c.chooseOpset(7);
    if (c.opType() == "GlobalLpPool")
        c.maybeSet("p", c.between(1, 3));
    c.finish({c.variable(c.shape(3, 4))});
}

std::vector<float> drawScales(Case& c, size_t count, float min) {
    std::vector<float> scales(count);
    for (float& scale : scales)
        scale = std::max(min, c.oneOf<float>({0.3F, 0.5F, 0.6F, 0.8F, 1, 1.1F, 1.2F, 1.5F, 1.7F, 2, 3}));
    return scales;
}

/// Upsample, and the first Resize.
void oldResize(Case& c) {
    const bool isUpsample = c.opType() == "Upsample";
    c.chooseOpset(isUpsample ? 7 : 10, isUpsample ? 9 : 10);
    c.maybeSet("mode", std::string("linear"));
    std::vector<float> scales = drawScales(c, 4, isUpsample ? 1 : 0);
    std::fill_n(scales.begin(), 2, 1);
    if (c.opset() < 9)
        c.set("scales", scales);
    c.finish({c.variable(joined(c.list(2, 1, 2), c.list(2, 1, 6))), c.opset() < 9 ? Value() : c.floats(scales)});
}

/// Returns whether it crops.
bool drawResizeModes(Case& c) {
    const std::string mode = c.word({"nearest", "linear", "cubic"});
    const std::string placing = c.word({"half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric",
                                        "tf_crop_and_resize", c.opset() >= 19 ? "half_pixel_symmetric" : "half_pixel",
                                        c.opset() < 13 ? "tf_half_pixel_for_nn" : "half_pixel"});
    c.set("mode", mode);
    c.set("coordinate_transformation_mode", placing);
    c.maybeSet("extrapolation_value", factor(c));
    if (mode == "nearest")
        c.maybeSet("nearest_mode", c.word({"round_prefer_ceil", "floor", "ceil"}));
    else
        c.maybeSet("antialias", int64_t{1}, 18);
    if (mode == "cubic") {
        c.maybeSet("cubic_coeff_a", -0.5F);
        c.maybeSet("exclude_outside", int64_t{1});
    }
    return placing == "tf_crop_and_resize";
}

void resize(Case& c) {
    if (c.chance(0.07)) {
        oldResize(c);
        return;
    }
    c.chooseOpset(11);
    const bool crops = drawResizeModes(c);
    const auto count = c.oneOf<int64_t>({1, 2, 2, 2, 3});
    const Sizes leading = c.chance(0.85) ? c.list(2, 1, 2) : Sizes();
    const Sizes sizes = joined(leading, c.list(count, 1, 11 - 2 * count));
    const int64_t rank = std::ssize(sizes);
    Sizes axes = c.permutation(count);
    for (int64_t& axis : axes)
        axis += std::ssize(leading);
    const bool hasAxes = c.maybeSet("axes", c.spelled(axes, rank), 18);
    const ptrdiff_t kept = hasAxes ? 0 : std::ssize(leading);
    std::vector<float> region(2 * (kept + count), 0);
    std::fill(region.begin() + kept + count, region.end(), 1);
    for (int64_t entry = kept; entry < kept + count; ++entry) {
        region[entry] = c.oneOf<float>({-0.2F, 0, 0.3F});
        region[kept + count + entry] = c.oneOf<float>({0.6F, 1, 1.3F});
    }
    const auto nothing = [&] { return c.opset() < 13 ? c.floats({}) : Value(); };
    std::vector<Value> inputs{c.variable(sizes), crops ? c.floats(region) : nothing()};
    if (c.chance()) {
        std::vector<float> scales = drawScales(c, kept + count, 0);
        std::fill_n(scales.begin(), kept, 1);
        inputs.push_back(c.floats(scales));
    } else {
        if (hasAxes)
            c.maybeSet("keep_aspect_ratio_policy", c.word({"not_larger", "not_smaller"}));
        inputs.push_back(nothing());
        inputs.push_back(c.integers(joined(hasAxes ? Sizes() : leading, c.list(count, 1, 7))));
    }
    c.finish(inputs);
}

// Reductions and normalizations.

void reduction(Case& c) {
    c.chooseOpset(7);
    const bool takesEmpty = c.opType() == "ReduceSum" || c.opType() == "ReduceL1";
    const Sizes sizes = takesEmpty ? c.anyShape(1, 3) : c.shape(1, 3);
    const int64_t rank = std::ssize(sizes);
    const int64_t inputSince = c.opType() == "ReduceSum" ? 13 : 18;
    c.maybeSet("keepdims", int64_t{0});
    c.maybeSet("noop_with_empty_axes", int64_t{1}, inputSince);
    Value axes;
    if (c.chance(0.6))
        axes = c.integersSince(inputSince, "axes", c.spelled(c.someAxes(rank), rank));
    else if (c.opset() >= inputSince && c.chance())
        axes = c.integers({});
    if (c.opType() == "ReduceProd")
        c.finish({c.variable(sizes, -1.25, 1.25), axes});
    else
        c.finish({c.variable(sizes, c.opType() == "ReduceLogSum" ? 0.25 : -2), axes});
}

void softmax(Case& c) {
    c.chooseOpset(7);
    const Sizes sizes = c.shape(2, 4);
    c.maybeSet("axis", c.spelled(c.between(0, std::ssize(sizes) - 1), std::ssize(sizes)));
    c.finish({c.variable(sizes)});
}

void cumulativeSum(Case& c) {
    c.chooseOpset(11);
    const Sizes sizes = c.anyShape(1, 3);
    c.maybeSet("exclusive", int64_t{1});
    c.maybeSet("reverse", int64_t{1});
    const int64_t axis = c.spelled(c.between(0, std::ssize(sizes) - 1), std::ssize(sizes));
    c.finish({c.variable(sizes), c.given(Array::ofIntegers({}, {axis}))});
}

/// Large, since over a few close numbers a normalization is too steep for differences.
void drawEpsilon(Case& c) {
    c.set("epsilon", factor(c) / 8);
}

void layerNorm(Case& c) {
    const bool hasBias = c.opType() == "LayerNormalization";
    c.chooseOpset(hasBias ? 17 : 23);
    c.roundsToFloat32();
    drawEpsilon(c);
    const Sizes sizes = c.shape(1, 4);
    const int64_t rank = std::ssize(sizes);
    int64_t axis = c.between(0, rank - 1);
    axis = c.maybeSet("axis", c.spelled(axis, rank)) ? axis : rank - 1;
    const Sizes normalized(sizes.begin() + axis, sizes.end());
    const auto parameter = [&] { return c.variable(c.chance(0.7) ? normalized : c.narrowed(sizes)); };
    c.finish({c.variable(sizes), parameter(), hasBias && c.chance() ? parameter() : Value()});
}

void batchNorm(Case& c) {
    c.chooseOpset(7);
    drawEpsilon(c);
    const Sizes sizes = c.shape(2, 4);
    const Sizes channels{sizes[1]};
    const bool trains = c.maybeSet("training_mode", int64_t{1}, 14);
    c.ignoreOutputsFrom(1);
    c.finish({c.variable(sizes), c.variable(channels), c.variable(channels), c.variable(channels),
              c.variable(channels, 0.25)},
             trains ? 3 : 1);
}

void groupNorm(Case& c) {
    const bool hasGroups = c.opType() == "GroupNormalization";
    c.chooseOpset(hasGroups ? 18 : 7);
    c.roundsToFloat32();
    drawEpsilon(c);
    Sizes sizes = c.shape(3, 4);
    Sizes parameters{sizes[1]};
    if (hasGroups) {
        c.set("num_groups", sizes[1]);
        sizes[1] *= c.between(1, 2);
        parameters[0] = c.opset() >= 21 ? sizes[1] : parameters[0];
    }
    c.finish({c.variable(sizes), c.variable(parameters), c.variable(parameters)});
}

// Operators that are spelled out first.

void attention(Case& c) {
    c.chooseOpset(23);
    c.roundsToFloat32();
    const int64_t batch = c.between(1, 2);
    const int64_t keyHeads = c.between(1, 2);
    const int64_t heads = keyHeads * c.between(1, 2);
    const int64_t queries = c.between(1, 3);
    const int64_t keys = c.between(1, 3);
    const int64_t past = c.chance(0.3) ? c.between(1, 2) : 0;
    const int64_t width = c.between(1, 3);
    const int64_t valueWidth = c.between(1, 3);
    const bool isFlat = c.chance();
    if (isFlat) {
        c.set("q_num_heads", heads);
        c.set("kv_num_heads", keyHeads);
    }
    c.maybeSet("is_causal", int64_t{1});
    c.maybeSet("scale", factor(c));
    c.maybeSet("softcap", factor(c));
    const auto part = [&](int64_t count, int64_t length, int64_t size) {
        return c.variable(isFlat ? Sizes{batch, length, count * size} : Sizes{batch, count, length, size}, -1, 1);
    };
    std::vector<Value> inputs{
        part(heads, queries, width), part(keyHeads, keys, width), part(keyHeads, keys, valueWidth), {}};
    const Sizes mask = joined(c.oneOf<Sizes>({{}, {batch, 1}, {batch, heads}}), {queries, past + keys});
    if (c.chance(0.6)) {
        // The first key stays open: runtimes differ on a row without any.
        std::vector<double> isOpen(elementCount(mask).value_or(0));
        for (int64_t i = 0; i < std::ssize(isOpen); ++i)
            isOpen[i] = i % mask.back() == 0 || c.chance() ? 1 : 0;
        inputs[3] = c.chance() ? c.variable(mask) : c.given(Array::ofNumbers(DataType::Bool, mask, isOpen));
    }
    if (past > 0) {
        inputs.push_back(c.variable({batch, keyHeads, past, width}));
        inputs.push_back(c.variable({batch, keyHeads, past, valueWidth}));
    }
    c.finish(inputs, past > 0 ? 3 : 1);
}

void classLoss(Case& c) {
    c.chooseOpset(12);
    Sizes sizes = c.shape(2, 3);
    const Value scores = c.variable(sizes);
    const int64_t classes = sizes[1];
    sizes.erase(sizes.begin() + 1);
    c.maybeSet("reduction", c.word({"none", "sum"}));
    c.maybeSet("ignore_index", int64_t{1});
    Sizes labels = c.list(elementCount(sizes).value_or(0), 0, classes - 1);
    labels[0] = 0;
    c.finish({scores, c.given(Array::ofIntegers(sizes, labels)), c.chance() ? c.variable({classes}, 0.5) : Value()});
}

void scikitLearn(Case& c) {
    c.chooseOpset(9, 21);
    c.setDomain(mlDomain);
    c.roundsToFloat32();
    const int64_t features = c.between(1, 3);
    const int64_t columns = c.between(1, 3);
    const auto factors = [&](int64_t count) {
        std::vector<float> numbers(count);
        std::ranges::generate(numbers, [&] { return factor(c) - 0.75F; });
        return numbers;
    };
    const bool classifies = c.opType() == "LinearClassifier";
    if (c.opType() == "Scaler") {
        c.set("offset", factors(features));
        c.set("scale", factors(features));
    } else if (c.opType() == "Normalizer") {
        c.set("norm", c.word({"MAX", "L1", "L2"}));
    } else {
        c.set("coefficients", factors(features * columns));
        c.set("intercepts", factors(columns));
        c.maybeSet("post_transform", c.word({"LOGISTIC", "SOFTMAX"}));
        if (classifies)
            c.set("classlabels_ints", axisRange(0, std::max<int64_t>(columns, 2)));
        else
            c.set("targets", columns);
    }
    c.finish({c.variable({c.between(1, 3), features}, 0.5)}, classifies ? 2 : 1);
}

void recurrent(Case& c) {
    c.chooseOpset(7);
    const bool isLstm = c.opType() == "LSTM";
    const int64_t gates = isLstm ? 4 : (c.opType() == "GRU" ? 3 : 1);
    const std::string direction = c.word({"forward", "reverse", "bidirectional"});
    const int64_t directions = direction == "bidirectional" ? 2 : 1;
    const int64_t steps = c.between(1, 4);
    const int64_t batch = c.between(1, 3);
    const int64_t features = c.between(1, 3);
    const int64_t width = c.between(1, 3);
    c.set("direction", direction);
    c.set("hidden_size", width);
    if (gates > 1)
        c.maybeSet(isLstm ? "input_forget" : "linear_before_reset", int64_t{1});
    if (c.chance(0.25))
        c.set("clip", factor(c));
    if (c.chance(0.3)) {
        std::vector<std::string> names(directions * std::min<int64_t>(gates - (gates > 1 ? 1 : 0), 3));
        std::ranges::generate(names, [&] { return c.word({"Sigmoid", "Tanh", "Softsign", "Relu"}); });
        c.set("activations", names);
    }
    const auto optional = [&](const Sizes& sizes) { return c.chance() ? c.variable(sizes, -1, 1) : Value(); };
    std::vector<Value> inputs{
        c.variable({steps, batch, features}, -1, 1), c.variable({directions, gates * width, features}, -1, 1),
        c.variable({directions, gates * width, width}, -1, 1), optional({directions, 2 * gates * width})};
    const Sizes lengths = c.list(batch, 1, steps);
    inputs.push_back(c.chance() ? c.given(Array::ofNumbers(DataType::Int32, {batch}, {lengths.begin(), lengths.end()}))
                                : Value());
    inputs.push_back(optional({directions, batch, width}));
    if (isLstm)
        inputs.insert(inputs.end(), {optional({directions, batch, width}), optional({directions, 3 * width})});
    c.finish(inputs, c.between(1, isLstm ? 3 : 2));
}

void gridSample(Case& c) {
    c.chooseOpset(16);
    const int64_t axes = c.opset() >= 20 && c.chance(0.3) ? 3 : 2;
    const std::string mode = c.word({"linear", "cubic"});
    c.set("mode", c.opset() < 20 ? "bi" + mode : mode);
    c.maybeSet("padding_mode", c.word({"border", "reflection"}));
    c.maybeSet("align_corners", int64_t{1});
    const int64_t batch = c.between(1, 2);
    c.finish({c.variable(joined({batch, c.between(1, 2)}, c.list(axes, 2, 4))),
              c.variable(joined(joined({batch}, c.list(axes, 1, 2)), {axes}), -1.5, 1.5)});
}

void lpNormalization(Case& c) {
    c.chooseOpset(7);
    const Sizes sizes = c.shape(1, 3);
    c.maybeSet("axis", c.between(0, std::ssize(sizes) - 1));
    c.maybeSet("p", int64_t{1});
    c.finish({c.variable(sizes)});
}

void fourierTransform(Case& c) {
    c.chooseOpset(17);
    c.roundsToFloat32();
    const int64_t parts = c.between(1, 2);
    c.maybeSet(parts == 1 ? "onesided" : "inverse", int64_t{1});
    c.finish({c.variable({c.between(1, 2), c.between(2, 6), parts}),
              c.chance(0.3) ? c.given(Array::ofIntegers({}, {c.between(2, 8)})) : Value()});
}

} // namespace

Makers layers() {
    Makers makers{{"LSTM", {recurrent, many}},
                  {"GRU", {recurrent, many}},
                  {"RNN", {recurrent, several}},
                  {"GridSample", {gridSample, many}},
                  {"LpNormalization", {lpNormalization, several}},
                  {"DFT", {fourierTransform, several}},
                  {"MatMul", {matMul, several}},
                  {"Gemm", {gemm, several}},
                  {"Einsum", {einsum, many}},
                  {"Conv", {convolution, many}},
                  {"ConvTranspose", {convolution, many}},
                  {"MaxPool", {pool, several}},
                  {"AveragePool", {pool, many}},
                  {"LpPool", {pool, several}},
                  {"Resize", {resize, 2 * many}},
                  {"Upsample", {oldResize}},
                  {"CumSum", {cumulativeSum}},
                  {"LayerNormalization", {layerNorm, several}},
                  {"RMSNormalization", {layerNorm}},
                  {"BatchNormalization", {batchNorm, several}},
                  {"InstanceNormalization", {groupNorm}},
                  {"GroupNormalization", {groupNorm, several}},
                  {"Attention", {attention, several}},
                  {"SoftmaxCrossEntropyLoss", {classLoss}},
                  {"NegativeLogLikelihoodLoss", {classLoss}}};
    for (const char* opType : {"GlobalAveragePool", "GlobalMaxPool", "GlobalLpPool"})
        makers[opType] = {globalPool};
    for (const char* kind : {"Sum", "Mean", "Max", "Min", "Prod", "L1", "L2", "SumSquare", "LogSum", "LogSumExp"})
        makers[std::string("Reduce") + kind] = {reduction, 3};
    for (const char* opType : {"Softmax", "LogSoftmax", "Hardmax"})
        makers[opType] = {softmax, 3};
    for (const char* opType : {"Scaler", "Normalizer", "LinearRegressor", "LinearClassifier"})
        makers[opType] = {scikitLearn};
    return makers;
}

} // namespace graft::test::gradient_cases
