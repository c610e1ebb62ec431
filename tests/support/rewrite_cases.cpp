#include "tests/support/rewrite_cases.h"

#include <QRegularExpression>

namespace graft::test {
namespace {

using RewriteCases = std::vector<RewriteCase>;

QString withChoicesMade(QString text, Random& random, std::map<QString, double>& tied) {
    static const QRegularExpression choice(R"(\$(\d?)\(((?:[^()]|\([^()]*\))*)\))");
    for (QRegularExpressionMatch found; (found = choice.match(text)).hasMatch();) {
        const QStringList options = found.captured(2).split(u'|');
        const double fresh = random.uniform();
        const double share =
            found.captured(1).isEmpty() ? fresh : tied.try_emplace(found.captured(1), fresh).first->second;
        text.replace(found.capturedStart(), found.capturedLength(),
                     options[static_cast<int>(share * static_cast<double>(options.size()))]);
    }
    static const QRegularExpression list(R"(#(\+?)(\d+))");
    for (QRegularExpressionMatch found; (found = list.match(text)).hasMatch();) {
        QStringList numbers;
        for (int i = 0; i < found.captured(2).toInt(); ++i)
            numbers << QString::number(random.uniform() + (found.captured(1).isEmpty() ? -0.5 : 0.5), 'f', 3);
        text.replace(found.capturedStart(), found.capturedLength(), numbers.join(u','));
    }
    return text;
}

/// From float[N,4,3] x to y.
QString onCube(const QString& nodes, const QString& tensors = {}) {
    return "g (float[N,4,3] x) => (float[] y) <" + tensors + "> { " + nodes + " }";
}

RewriteCases cleaningCases() {
    const QString plain = onCube("[n] a = Neg(x) [n] y = Relu(a)");
    return {
        {"remove-unused", 7, 23, onCube("u = Mul(x, w) y = Neg(x)", "float[3] w = {#3}")},
        {"sort-nodes", 7, 23, onCube("y = Neg(a) a = Relu(x)")},
        {"make-names-unique", 7, 23, plain},
        {"name-nodes", 7, 23, onCube("y = Neg(x)")},
        {"store-shapes", 7, 23, onCube("a = ReduceMax<keepdims = 1>(x) b = Add(a, x) y = Neg(b)")},
        {"strip-shapes", 7, 23, onCube("a = Neg(x) y = Relu(a)", "float[N,4,3] a")},
        {"strip-doc-strings", 7, 23, onCube("y = Neg(x)")},
        {"inline-functions", 17, 17,
         onCube("a = local.F$(<k = 3.0>|)(x) y = local.F<k = 0.5>(a)") +
             R"( <domain: "local", opset_import: ["" : 17]> F <k> (a) => (y) { x = Neg(a) y = Elu<alpha: float = @k>(x) })"},
        {"lift-constants", 7, 23, onCube("w = Constant<value = float[3] {#3}>() y = $(Mul|Add|Sub)(x, w)")},
        {"remove-identity", 7, 23, onCube("a = $(Identity|Dropout)(x) b = Neg(a) y = Identity(b)")},
        {"remove-no-ops", 7, 23,
         onCube("k = Constant<value = float$([1]|[1,1,1,1]|) {$(0|1)}>() a = $(Add|Sub|Mul|Pow)($(x, k|x, k|k, x)) "
                "b = Cast<to = 1>(a) y = Neg(b)")},
        {"remove-no-ops", 13, 23,
         onCube("a = Slice(x, s, e, k, p) y = Neg(a)",
                "int64[1] s = {$(0|0|1|-9)}, int64[1] e = "
                "{$(4|9223372036854775807)}, int64[1] k = {$(0|1|-1)}, int64[1] p = {$(1|1|2)}")},
        {"remove-no-ops", 13, 23,
         onCube("a = $1(Expand|Tile|Reshape)(x, s) y = Neg(a)", "int64[3] s = {$1(1,4,1|1,1,1|0,4,3)}")},
        {"merge-duplicate-nodes", 7, 23,
         onCube("n = Abs(x) a = $1(Add|Sub|Mul)(x, n) b = $1(Add|Sub|Mul)($(x, n|n, x)) c = Elu<alpha = $(1.0|2.0)>(a) "
                "d = Elu<alpha = 2.0>(b) y = Add(c, d)")},
        {"merge-duplicate-weights", 7, 23,
         onCube("a = Mul(x, v) y = Add(a, w)", "float[3] v = {1,2,3}, float$([3]|[3]|[1,3]) w = {1,2,$(3|3|4)}")},
        {"fold-if", 11, 23,
         onCube("y = If(c) <then_branch = t () => (float[] p) { p = Abs(x) }, else_branch = e () => (float[] q) "
                "<float[3] w = {#3}> { q = Mul(x, w) }>",
                "bool c = {$(0|1)}")},
        {"fold-constants", 9, 23,
         onCube("t = $(Transpose|Neg|Exp|Softmax|Floor)(w) u = $(Add|Mul|MatMul)(t, v) y = MatMul(x, u)",
                "float[3,3] w = {#9}, float[3,3] v = {#9}")},
        {"fold-shapes", 15, 23,
         "g (float[N,S,6] x) => (float[] y) <int64[2] k = {$(2,3|-1,3|6,1)}> { s = Shape<end = 2>(x) t = Concat<axis = "
         "0>(s, k) y = Reshape<allowzero = $(0|1)>(x, t) }"},
        {"fold-shapes", 15, 23,
         "g (float[N,S] x) => (float[] y) <int64[1] k = {-1}, int64[1] o = {1}> { s = Shape<start = 1>(x) u = "
         "Unsqueeze(x, o) t = Concat<axis = 0>($(k, s|s, k|k, s, o|k, o, s)) y = Reshape(u, t) }"},
        {"merge-lora", 7, 23,
         onCube("p = MatMul(x, w) q = $(Add(p, c)|Add(c, p)) d = MatMul(x, a) $(e = Mul(d, s) u = MatMul(e, b)|e = "
                "MatMul(d, b) u = Mul(s, e)) y = Add($(q, u|u, q))",
                "float[3,3] w = {#9}, float[3] c = {#3}, float[3,2] a = {#6}, float[2,3] b = {#6}, float s = {#+1}")},
        {"merge-lora", 11, 23,
         "g (float[N,3] x) => (float[N,2] y) <float[2,3] w = {#6}, float[2] c = {#2}, float[3,1] a = {#3}, float[2,1] "
         "b = {#2}> { "
         "p = Gemm<transB = 1, alpha = $(1.0|0.5)>(x, w, c) d = MatMul(x, a) t = Transpose(b) u = MatMul(d, t) y = "
         "Add(p, u) }"},
        {"rewrite-no-grad", 8, 23, onCube("r = Reciprocal(w) y = Sum($(r, x|x, r, x|x))", "float[3] w = {#+3}")},
    };
}

RewriteCases fusingCases() {
    const QString layer = "c = $1(Conv|ConvTranspose)<group = $2(1|2), strides = [$(1|2)]>(x, w$(, b|)) ";
    const QString layerWeights = "float$2([4,4,2]|[4,2,2]) w = {$2(#32|#16)}, float[4] b = {#4}, ";
    const QString matrix = "g (float[N,3] x) => (float[] y) <float[3,3] w = {#9}, %1> { %2 }";
    const QString gemm = "c = Gemm<alpha = $(1.0|2.0), beta = $(1.0|0.5), transB = $(0|1)>(x, w, b) ";
    const QString gemmBias = "float$1([3]|[1]|[1,3]) b = {$1(#3|#1|#3)}, ";
    const QString number = "%1 = Constant<value = float {%2}>() ";
    return {
        {"fuse-batch-norm", 9, 23,
         onCube(layer + "y = BatchNormalization<epsilon = $(0.00001|0.5)>(c, g, o, m, v)",
                layerWeights + "float[4] g = {#4}, float[4] o = {#4}, float[4] m = {#4}, float[4] v = {#+4}")},
        {"fuse-batch-norm", 9, 23,
         matrix.arg(gemmBias + "float[3] g = {#3}, float[3] o = {#3}, float[3] m = {#3}, float[3] v = {#+3}",
                    gemm + "y = BatchNormalization(c, g, o, m, v)")},
        {"fuse-mul-add", 7, 23,
         onCube(layer + "y = $(Mul|Add|Sub|Div)($(c, k|c, k|k, c))",
                layerWeights + "float$3([4,1]|[1,4,1]|[1]|[1,1,4,1]) k = {$3(#+4|#+4|#+1|#+4)}"),
         "{}", 1e-4, false},
        {"fuse-mul-add", 7, 23, matrix.arg(gemmBias + "float[3] k = {#+3}", gemm + "y = $(Mul|Add|Sub|Div)(c, k)")},
        {"fuse-matmul-add", 7, 23,
         matrix.arg("float$1([3]|[1]|[1,3]|[2,1,3]) b = {$1(#3|#1|#3|#6)}", "m = MatMul(x, w) y = Add($(m, b|b, m))")},
        {"fuse-pad", 11, 23,
         onCube(
             R"(t = Pad<mode = $("constant"|"constant"|"edge")>(x, p, z) y = Conv<strides = [$(1|2)], dilations = [$(1|2)], )"
             R"($(pads = [1,0]|auto_pad = "VALID")>(t, w))",
             "float[2,4,2] w = {#16}, int64[6] p = {0,0,$(0|2),0,0,$(1|3)}, float z = {$(0|0|1)}")},
        {"fuse-transposes", 7, 23,
         onCube(
             "t = Transpose$(<perm = [1,2,0]>|<perm = [0,2,1]>|)(x) u = Transpose$(<perm = [2,0,1]>|)(t) y = Neg(u)")},
        {"move-transposes", 7, 23,
         onCube("t = Transpose<perm = [1,2,0]>(x) a = $(Relu(t)|Mul(t, t)|Add(t, k)|Sub(k, t)) y = Transpose<perm = "
                "[2,0,1]>(a)",
                "float[1] k = {#1}")},
        {"fuse-reshapes", 14, 23,
         onCube("t = $(Reshape(x, a)|Flatten(x)|Unsqueeze(x, k)) y = $(Reshape(t, b)|Flatten<axis = 2>(t)|Unsqueeze(t, "
                "k))",
                "int64[3] a = {$(0|-1),2,6}, int64[2] b = {$(0,12|-1,3|0,-1)}, int64[1] k = {$(1|2|-1)}")},
        {"fuse-slices", 11, 23,
         onCube("t = Slice(x, a, b, k, p) y = Slice(t, c, d, l, q)",
                "int64[1] a = {$(0|1|-3)}, int64[1] b = {$(3|99)}, int64[1] k = {$(0|1|-1)}, int64[1] p = {$(1|1|2)}, "
                "int64[1] c = {$(0|1|2)}, int64[1] d = {$(2|99|-1)}, int64[1] l = {$(1|2)}, int64[1] q = {$(1|2|-1)}")},
        {"fuse-layer-norm", 18, 23,
         onCube(
             number.arg("two", "2") + number.arg("e", "$(0.00001|0.1)") +
                 "m = ReduceMean(x, k) d = Sub(x, m) s = $(Pow(d, two)|Mul(d, d)) q = ReduceMean(s, k) a = Add(q, e) "
                 "r = Sqrt(a) n = Div(d, r) c = Mul(n, g) y = Add(c, o)",
             "int64[$1(1|2)] k = {$1(-1|1,2)}, float[3] g = {#+3}, float[3] o = {#3}")},
        {"fuse-gelu", 20, 23,
         onCube(number.arg("root", "1.4142135") + number.arg("one", "$(1|1|1.00009)") + number.arg("half", "0.5") +
                "d = Div(x, root) f = Erf(d) a = Add(f, one) m = Mul($1(x, a|x, half)) y = Mul($1(m, half|a, m))")},
    };
}

QString attentionCase(bool isFlat) {
    const QString attributes = "is_causal = $(0|1)$(, scale = 0.3|)$(, softcap = 2.0|)";
    if (isFlat)
        return "g (float[N,T,8] q, float[N,T,$1(4|8)] k, $(bool|float)[T,T] m) => (float[] y) { y = "
               "Attention<q_num_heads "
               "= 4, kv_num_heads = $1(2|4), " +
               attributes + ">(q, k, k$(, m|)) }";
    return "g (float[N,4,T,2] q, float[N,$1(1|2|4),T,2] k, float[N,$1(1|2|4),T,3] v, float[N,$1(1|2|4),2,2] pk, "
           "float[N,$1(1|2|4),2,3] pv, bool[N,1,T,T] m) => (float[] y, float[] a, float[] b, float[] s) { y, a, b, s = "
           "Attention<qk_matmul_output_mode = $(0|3), " +
           attributes + R"(>(q, k, v, $(m|"", pk, pv)) })";
}

/// Nodes that both expand-ops and convert-opset can spell out. The pass is filled in later.
RewriteCases compositeCases() {
    const QString reduction = "a = Abs(x) y = Reduce$(L1|L2|LogSum|LogSumExp|SumSquare)";
    return {
        {"", 7, 23,
         onCube("y = $(Softplus|Softsign|Elu|Elu<alpha = 0.3>|Selu|Selu<alpha = 2.0, gamma = 3.0>|HardSigmoid)(x)")},
        {"", 12, 23, onCube("y = Celu<alpha = $(1.0|2.5|-3.0)>(x)"), "{}", 1e-4, false},
        {"", 20, 23,
         onCube(R"(y = $(Mish|HardSwish|Gelu|Gelu<approximate = "tanh">|ThresholdedRelu|Shrink<bias = 1.5>)(x))")},
        {"", 24, 24, onCube("y = Swish<alpha = $(1.0|0.2)>(x)")},
        {"", 17, 23,
         "g (float[N,4,3] x) => (float[] y, float[] m, float[] d) <float$1([3]|[3]|[4,3]) g = {$1(#+3|#+3|#+12)}> { y, "
         "m, d = "
         "LayerNormalization<axis = $1(-1|2|1), epsilon = $(0.00001|0.1)>(x, g$(, g|)) }"},
        {"", 23, 24, onCube("y = RMSNormalization<epsilon = $(0.00001|0.1)>(x, g)", "float[3] g = {#+3}")},
        {"", 21, 23,
         onCube("y = GroupNormalization<num_groups = $(1|2|4)>(x, g, o)", "float[4] g = {#+4}, float[4] o = {#4}"),
         "{}", 1e-4, false},
        {"", 9, 23, onCube("y = MeanVarianceNormalization<axes = $([1]|[0,2]|[1,2])>(x)")},
        {"", 7, 17, onCube(reduction + "<keepdims = $(0|1)$(, axes = [0]|, axes = [1,2]|)>(a)")},
        {"", 18, 23, onCube(reduction + "<keepdims = $(0|1)>(a, k)", "int64[1] k = {$(0|1|-1)}")},
        {"", 23, 24, attentionCase(true), "{}", 1e-4, false},
        {"", 23, 24, attentionCase(false), "{}", 1e-4, false},
        {"", 23, 24,
         "g (float[N,2,3,4] x, float[N,3,2] c, float[N,3,2] s) => (float[] y) { y = RotaryEmbedding<interleaved = "
         "$(0|1)>(x, c, s) }"},
        {"", 14, 23, onCube("y = Trilu<upper = $(0|1)>(x$(, k|))", "int64 k = {$(-1|1|9)}")},
        {"", 9, 23, onCube("y = Expand(x, s)", "int64[4] s = {$(1|2),1,$(1|4),3}")},
        {"", 15, 23, onCube("a = CastLike(x, k) y = CastLike(a, x)", "$(int32|double) k = {1}")},
        {"", 16, 23, onCube("n = Round(x) c = $(Less|Greater)OrEqual(n, k) y = Cast<to = 1>(c)", "float k = {0}")},
        {"", 11, 23,
         onCube("r = $(Relu|Neg|Abs)(x) z = Mul(r, k) q, s, p = DynamicQuantizeLinear(z) c = Cast<to = 1>(q) d = "
                "Cast<to = 1>(p) "
                "e = Sub(c, d) y = Add(e, s)",
                "float k = {$(0|1)}")},
        {"", 17, 23, onCube("w = $(Hann|Hamming|Blackman)Window<periodic = $(0|1)>(n) y = Mul(x, w)", "int64 n = {3}")},
        {"", 18, 23, onCube("y = CenterCropPad<axes = [1,-1]>(x, s)", "int64[2] s = {$(1|4|7),$(2|6)}")},
        {"", 20, 23,
         "g (float[2,2,3] x) => (float[] y) <int64[4] s = {2,1,$(2|3|7|10),$(2|6|49)}> { y = AffineGrid<align_corners "
         "= $(0|1)>(x, s) }"},
        {"", 13, 23,
         R"(g (float[3,4] x) => (float[] y) <int64[3] t = {1,3,$(0|2)}, float[4] w = {#+4}> { y = $(SoftmaxCrossEntropy|)"
         R"(NegativeLogLikelihood)Loss<reduction = $("none"|"sum"|"mean")$(, ignore_index = 3|)>(x, t$(, w|)) })"},
    };
}

/// Nodes that are written otherwise at other opsets.
RewriteCases changedOperatorCases() {
    return {
        {"", 7, 23, onCube("y = $(Softmax|LogSoftmax|Hardmax)$(<axis = 0>|<axis = 1>|<axis = 2>|)(x)")},
        {"", 11, 12, "g (float[2,3,N] x) => (float[] y) { y = Softmax<axis = 1>(x) }"},
        {"", 8, 23, onCube("y = $(Max|Min|Sum|Mean)($(x, k|k, x|k, x, l|x, x))", "float k = {0}, float[4,1] l = {#4}")},
        {"", 15, 23,
         "g (float[N,S] x) => (float[] y) <int64[1] k = {1}> { n = Shape<end = 1>(x) s = Shape<start = 1>(x) t = "
         "Concat<axis = 0>($(s, n|n, s|k, s, n)) y = Reshape<allowzero = 1>(x, t) }"},
        {"", 15, 23,
         "g (float[N,4] x) => (float[] y) <int64[1] k = {4}> { n = Shape<end = 1>(x) t = Concat<axis = 0>(k, n) y = "
         "Reshape<allowzero = 1>(x, t) }"},
        {"", 10, 10,
         onCube(R"(y = Resize<mode = $("nearest"|"nearest"|"linear")>(x, s))",
                "float[3] s = {1,$(1|0.7|2),$(0.7|1.5)}")},
        {"", 18, 23,
         onCube(
             R"(y = Resize<mode = $("nearest"|"linear"), coordinate_transformation_mode = "asymmetric", nearest_mode = "floor")"
             R"($1(|, axes = [0,2,1])>(x, "", s))",
             "float[3] s = {1,$(1|2|0.7),1.5}")},
        {"", 7, 8, onCube("y = Upsample<scales = [1.0,$(1.0|2.0),1.5]>(x)")},
        {"", 7, 10,
         onCube("c = Clip<$(min = -0.5|max = 0.5)>(x) y = Pad<pads = [0,1,0,0,0,2], value = $(0.0|2.0)>(c)")},
        {"", 18, 23,
         onCube(R"(c = Clip(x, $(k|"", k)) y = Pad<mode = $("constant"|"edge"|"reflect")>(c, p, k, a))",
                "float k = {0.25}, int64[2] p = {1,2}, int64[1] a = {$(1|-1)}")},
        {"", 18, 23, onCube("a, y = Split<axis = $(1|-1), num_outputs = 2>(x)")},
        {"", 7, 12,
         onCube(
             "a, b = Split<axis = 1$(, split = [1,3]|)>(x) u = Unsqueeze<axes = [1]>(b) y = Squeeze<axes = [1]>(u)")},
        {"", 18, 23,
         onCube("y = Reduce$(Sum|Mean|Max|Prod)<keepdims = $(0|1), noop_with_empty_axes = $(0|1)>(x$(, k|))",
                "int64[1] k = {$(1|-1)}")},
        {"", 13, 23,
         onCube("s = Constant<value_ints = [$(1|-2)]>() e = Constant<value_ints = [9223372036854775807]>() k = "
                "Constant<value_ints = [$(1|-1)]>() y = Slice(x, s, e, k)")},
        {"", 11, 23, onCube("y, i = TopK<axis = $(1|-1), largest = $(0|1|1)>(x, k)", "int64[1] k = {2}")},
        {"", 7, 23, onCube("y, m = Dropout(x)")},
        {"", 11, 23,
         "g (float[N,3] x) => (float[] y) <float[3,3] w = {#9}> { y = Gemm<alpha = 2.0, transB = $(0|1)>(x, w) }"},
        {"", 11, 23,
         onCube("y = $(Average|Max)Pool<kernel_shape = [2], strides = [$(1|2)], pads = [$(0|1),$(0|1)], ceil_mode = "
                "$(0|1)>(x)")},
        {"", 10, 21,
         "g (float[1,1,4,4] x) => (float[] y) <float[1,4] r = {0,0.5,3,2.5}, int64[1] i = {0}> { y = "
         "RoiAlign<output_height = 2, "
         "output_width = 2>(x, r, i) }"},
        {"", 16, 19,
         R"(g (float[N,1,3,3] x, float[N,2,2,2] p) => (float[] y) { y = GridSample<mode = $("bilinear"|"bicubic")>(x, p) })"},
    };
}

RewriteCases otherConvertingCases() {
    const QString network = "g (float[N,3] x) => (float[] y) <float[3,4] w = {#12}, float[4] b = {#4}> { m = MatMul(x, "
                            "w) y = $(Add|Mul)(m, b) }";
    return {
        {"expand-ops", 16, 23,
         onCube("y = $(Relu(x)|LeakyRelu(x)|PRelu(x, k)|Softmax(x)|LogSoftmax<axis = 1>(x)|Clip(x, k))",
                "float k = {0.25}"),
         R"({"ops": ["Relu", "LeakyRelu", "PRelu", "Softmax", "LogSoftmax", "Clip"]})"},
        {"convert-precision", 7, 23, network, R"({"to": $("float16"|"float64"), "keep": [$("Add"|)]})", 5e-3},
        {"convert-precision", 13, 23,
         "g (float[N] x) => (float[] y) <float k = {$(5001|70001)}, float two = {2}, float all = {1000000}> { s = "
         "Size(x) f = Cast<to = 1>(s) "
         "a = Add(f, k) h = Div(a, two) l = Floor(h) i = Cast<to = 7>(l) j = Constant<value_int = 7>() r = Mod(i, j) c "
         "= Cast<to = 1>(r) "
         "u = Mul(x, all) d = Div(u, all) y = Add(d, c) }",
         R"({"to": "float16"})", 5e-3},
        {"quantize-weights", 7, 23, network, R"({"min_elements": 1})", 0.05},
        {"lower-dft", 17, 19,
         "g (float[N,$(4|5|T),$(1|2)] x) => (float[] y) <int64 n = {$(3|8)}> { y = DFT<inverse = $(0|1)>(x$(, n|)) }"},
        {"lower-dft", 17, 23,
         "g (float[N,9,1] x) => (float[] y) <int64 s = {$(1|2)}, float[4] w = {#+4}> { y = STFT<onesided = $(0|1)>(x, "
         "s, w) }"},
        {"replace-op", 9, 23, onCube("a = Abs(x) y = Neg(a)"), R"({"op_type": "Abs"})"},
        {"lift-ml-ops", 9, 17,
         "g (float[N,2] x) => (float[] y) { s = ai.onnx.ml.Scaler<offset = [#2], scale = [#+2]>(x) n = "
         "ai.onnx.ml.Normalizer<norm = "
         R"($("L1"|"L2"|"MAX")>(s) y = ai.onnx.ml.LinearRegressor<coefficients = [#2], intercepts = [#1]>(n) })"},
    };
}

RewriteCases contribCases() {
    const QString vectors = "float[3] s = {#+3}, float[3] b = {#3}";
    const QString pairs =
        "float s = {0.02}, uint8 z = {$(0|128)}, int8[3,2] w = {1,-20,30,4,-50,6}, float[2] t = {0.01,0.02}";
    return {
        {"lower-contrib-ops", 9, 23,
         onCube("y = com.microsoft.$(Gelu(x)|QuickGelu(x)|BiasGelu(x, b)|FastGelu(x, b))", vectors)},
        {"lower-contrib-ops", 9, 23, onCube("y = com.microsoft.FusedMatMul<alpha = 0.5, $(transA|transB) = 1>(x, x)")},
        {"lower-contrib-ops", 9, 23,
         onCube("n = Abs(x) y = com.microsoft.Skip$(|Simplified)LayerNormalization<epsilon = 0.01>(x, n, s, b)",
                vectors),
         "{}", 1e-4, false},
        {"dequantize", 13, 23, onCube("v = DequantizeLinear<axis = 1>(w, t) y = MatMul(x, v)", pairs)},
        {"dequantize", 13, 23,
         onCube("q = QuantizeLinear(x, s, z) m = $(Transpose|Flatten|Identity)(q) y = DequantizeLinear(m, s, z)",
                pairs),
         "{}", 0.02},
    };
}

} // namespace

std::vector<RewriteCase> rewriteCases() {
    RewriteCases all = otherConvertingCases();
    const auto addFor = [&all](const char* pass, const char* options, RewriteCases cases) {
        for (RewriteCase& family : cases) {
            family.pass = pass;
            family.options = options;
            all.push_back(std::move(family));
        }
    };
    for (const RewriteCases& cases : {cleaningCases(), fusingCases(), contribCases()})
        all.insert(all.end(), cases.begin(), cases.end());
    addFor("simplify", "{}", fusingCases());
    addFor("expand-ops", "{}", compositeCases());
    addFor("convert-opset", R"({"opset": $(11|13|16|18)})", compositeCases());
    addFor("convert-opset", R"({"opset": $(7|7|9|10|11|13|13|17|21)})", changedOperatorCases());
    return all;
}

std::pair<Model, Step> drawnFrom(const RewriteCase& family, Random& random) {
    const int opset = family.minOpset + static_cast<int>(random.below(family.maxOpset - family.minOpset + 1));
    std::map<QString, double> tied;
    const QString graph = withChoicesMade(family.graph, random, tied).remove("<>");
    Model model = modelOf(graph, opset, 10, R"(, "local" : 1, "ai.onnx.ml" : 1)");
    if (graph.contains("com.microsoft"))
        model.opsets.push_back({"com.microsoft", 1});
    model.docString = graph.toStdString();
    return {std::move(model), stepOf(family.pass, withChoicesMade(family.options, random, tied))};
}

} // namespace graft::test
