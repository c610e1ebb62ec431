#include "model/graph/size_formula.h"
#include "model/io/load.h"
#include "model/verify/trial.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>

namespace graft::test {

/// Inputs that are not given are those that the model was made for, and are marked.
class GeneratedInputsTest : public QObject {
    Q_OBJECT

    using Kind = Provenance::Kind;
    using Numbers = std::vector<double>;

    static InputSettings typed(const std::map<std::string, QString>& texts, const DimSizes& dims = {}) {
        InputSettings settings{.dims = dims};
        for (const auto& [name, text] : texts)
            settings.sources[name] = {.kind = InputSource::Kind::Typed, .text = text};
        return settings;
    }

    /// Throws if the model does not run on them.
    static Feed ranOn(const Model& model, const InputSettings& settings = {}) {
        const Trial trial = runTrial(model, inferTypes(model, job()), settings, job());
        if (trial.result.failure)
            throw Error(trial.result.failure->textWithPlace());
        return *trial.feed;
    }

    static QString failureOfAnyVariant(const Model& model) {
        return refusalOf([&] {
            for (const InputVariant variant : {InputVariant::Usual, InputVariant::Irregular, InputVariant::Regular})
                ranOn(model, {.variant = variant});
        });
    }

    static Array arrayOf(const Feed& feed, const char* name) { return findValue(feed.values, name)->array; }
    static Numbers numbersIn(const Feed& feed, const char* name) { return arrayOf(feed, name).numbers(); }

    /// A decoder's interface, whose mask has the length that `total` names.
    static Model decoder(const QString& total) {
        return modelOf(formatMessage(R"(g (int64[batch,seq] input_ids, float[batch,past_len,1] past_key,
            int64[batch,"%1"] attention_mask, int64[batch,seq] position_ids, int64[batch,seq] token_type_ids)
            => (float[batch,?,1] y) <int64[2] size = {64,1}, int64[1] last = {2}, float[2,1] types = {0,1}> {
            table = ConstantOfShape(size) e = Gather(table, input_ids) p = Gather(table, position_ids)
            t = Gather(types, token_type_ids) new = Sum(e, p, t) all = Concat<axis = 1>(past_key, new)
            m = Cast<to = 1>(attention_mask) u = Unsqueeze(m, last) y = Mul(all, u) })",
                                     total));
    }

    static Model withMl(const QString& graph) {
        Model model = modelOf(graph);
        model.opsets.push_back({std::string(mlDomain), 3});
        return model;
    }

private slots:
    void formulas() {
        const auto valueOf = [](const char* text) { return SizeFormula::parse(text)->valueAt({{"a", 7}, {"b_1", 3}}); };
        QCOMPARE(valueOf("a + b_1*2 - 1"), 12);
        QCOMPARE(valueOf("((a - 2)//2) + 1"), 3);
        QCOMPARE(valueOf("floor(a/2 - 1/2)*Max(1, b_1)"), 9);
        QCOMPARE(valueOf("-a + ceiling(a/2)"), -3);
        QVERIFY(!valueOf("a + c") && !valueOf("a/0"));
        for (const char* text : {"", "batch size", "a +", "(a", "f(a)", "min(a)", "a.b"})
            QVERIFY2(!SizeFormula::parse(text), text);
    }

    void aDecoderGetsWhatFollowsFromItsIds_data() {
        QTest::addColumn<QString>("total");
        for (const char* total : {"past_len + seq", "total", "?", "seq"})
            QTest::newRow(total) << total;
    }
    void aDecoderGetsWhatFollowsFromItsIds() {
        QFETCH(QString, total);
        const Model model = decoder(total);
        const Feed first = ranOn(model, typed({{"input_ids", "[[9, 8, 7]]"}}));
        QCOMPARE(numbersIn(first, "position_ids"), Numbers({0, 1, 2}));
        QCOMPARE(numbersIn(first, "token_type_ids"), Numbers({0, 0, 0}));
        QCOMPARE(numbersIn(first, "attention_mask"), Numbers({1, 1, 1}));
        QCOMPARE(arrayOf(first, "past_key").dims, Sizes({1, 0, 1}));
        for (const auto& [name, provenance] : first.provenance)
            QCOMPARE(provenance.kind, name == "input_ids" ? Kind::Given : Kind::Derived);
        VERIFY_NONE(madeUpInputsWarning(first));

        const Feed later = ranOn(model, typed({{"input_ids", "[[9, 8]]"}, {"past_key", "[[[1], [2], [3]]]"}}));
        QCOMPARE(numbersIn(later, "position_ids"), Numbers({3, 4}));
        QCOMPARE(numbersIn(later, "attention_mask"), Numbers(5, 1));
        VERIFY_NONE(failureOfAnyVariant(model));
    }

    void aLongerMaskMeansAMadeUpPast() {
        const Feed feed = ranOn(decoder("total"), typed({{"input_ids", "[[9]]"}, {"attention_mask", "[[1, 1, 1]]"}}));
        QCOMPARE(numbersIn(feed, "position_ids"), Numbers({2}));
        QCOMPARE(feed.provenance.at("past_key").kind, Kind::Random);
        VERIFY_CONTAINS(madeUpInputsWarning(feed), "'past_key'");
    }

    void paddingTakesNoPosition() {
        const Feed feed = ranOn(decoder("total"), typed({{"input_ids", "[[0, 0, 5, 6], [1, 2, 3, 4]]"},
                                                         {"attention_mask", "[[0, 0, 1, 1], [1, 1, 1, 1]]"}}));
        QCOMPARE(numbersIn(feed, "position_ids"), Numbers({0, 0, 0, 1, 0, 1, 2, 3}));
    }

    void rolesComeFromTheGraphWhereNamesSayNothing() {
        const Feed feed = ranOn(modelOf(R"(g (int64[N,S] a, int64[N,S] b, int64[N,S] c, int64[N] d)
            => (float[N,S] y, bool[N,S] inside) <float[5] words = {1,2,3,4,5}, float[2] types = {0,1}, float one = {1},
            int64 zero = {0}, int64 step = {1}, int64[1] last = {1}> {
            w = Gather(words, a) t = Gather(types, c) m = Cast<to = 1>(b) hidden = Sub(one, m) y = Sum(w, t, hidden)
            shape = Shape(a) length = Gather(shape, step) steps = Range(zero, length, step) column = Unsqueeze(d, last)
            inside = Less(steps, column) })"),
                                typed({{"a", "[[4, 3, 2]]"}}));
        QCOMPARE(numbersIn(feed, "b"), Numbers({1, 1, 1}));
        QCOMPARE(numbersIn(feed, "c"), Numbers({0, 0, 0}));
        QCOMPARE(numbersIn(feed, "d"), Numbers({3}));
    }

    void lengthsAreTrue() {
        const Feed speech = ranOn(modelOf(R"(g (float[N,2,T] mel, int64[N] mel_lengths, float[1] speed)
            => (float[N,2,T] y, int64[N] n) { y = Mul(mel, speed) n = Identity(mel_lengths) })"),
                                  {.dims = {{"N", 2}, {"T", 37}}});
        QCOMPARE(numbersIn(speech, "mel_lengths"), Numbers({37, 37}));
        QCOMPARE(speech.provenance.at("speed").kind, Kind::Assumed);
        const Model recurrent = modelOf(R"(g (float[T,?,?] x, int32[?] n, float[?,?,?] h) => (float[T,1,?,1] y)
            <float[1,1,2] w = {1,2}, float[1,1,1] r = {1}> { y = RNN<hidden_size = 1>(x, w, r, "", n, h) })");
        const Feed steps = ranOn(recurrent, typed({{"x", "[[[1, 2]], [[3, 4]], [[5, 6]]]"}}));
        QCOMPARE(numbersIn(steps, "n"), Numbers({3}));
        QCOMPARE(numbersIn(steps, "h"), Numbers({0}));
        VERIFY_NONE(failureOfAnyVariant(recurrent));
    }

    void aMaskHidesNothingWhicheverWayItIsRead() {
        const Model model = modelOf(R"(g (float[N,S] x, bool[N,S] pad_mask, float[N,S] attn_mask) => (float[N,S] y)
            <float low = {-1e9}> { kept = Where(pad_mask, low, x) y = Add(kept, attn_mask) })");
        QCOMPARE(computed(model, ranOn(model, typed({{"x", "[[1, 2]]"}})).values, "y").numbers(), Numbers({1, 2}));
    }

    void everyVariantRuns_data() {
        QTest::addColumn<QString>("graph");
        QTest::newRow("features from a product") << R"(g (float[N,F] x) => (float[N,1] y)
            <float[3,1] w = {1,2,3}> { y = MatMul(x, w) })";
        QTest::newRow("two inputs without names") << R"(g (float[?,?] a, float[?,?] b) => (float[?,?] y) {
            y = MatMul(a, b) })";
        QTest::newRow("a sum of lengths") << R"(g (float[N,A] a, float[N,B] b, float[N,C] c) => (float[N,C] y) {
            both = Concat<axis = 1>(a, b) y = Add(both, c) })";
        QTest::newRow("channels")
            << R"(g (float[N,C,T] x) => (float[N,1,?] y) <float[1,2,1] w = {1,2}> { y = Conv(x, w) })";
        QTest::newRow("a stack of windows") << R"(g (float[N,1,T] x) => (float[N,1,?] y) {
            a = MaxPool<kernel_shape = [10], strides = [5]>(x) b = MaxPool<kernel_shape = [30], strides = [4]>(a)
            size = Constant<value_ints = [1,1,200]>() w = ConstantOfShape(size) y = Conv(b, w) })";
        QTest::newRow("a spectrogram") << R"(g (float[N,T,1] x) => (float[N,?,257,2] y)
            <int64 hop = {128}, int64 frame = {512}> { y = STFT(x, hop, "", frame) })";
        QTest::newRow("a mirrored edge") << R"(g (float[N,T] x) => (float[N,?] y) <int64[4] pads = {0,200,0,200}> {
            y = Pad<mode = "reflect">(x, pads) })";
        QTest::newRow("frames")
            << R"(g (float[N,T] x) => (float[N,?,441] y) <int64[3] to = {0,-1,441}> { y = Reshape(x, to) })";
        QTest::newRow("down and up") << R"(g (float[N,1,H,W] x) => (float[N,1,H,W] y) <float[4] by = {1,1,64,64}> {
            small = MaxPool<kernel_shape = [64,64], strides = [64,64]>(x) large = Resize(small, "", by) y = Add(x, large) })";
        QTest::newRow("the best 50") << R"(g (float[N,T] x) => (float[N,50] y, int64[N,50] i) <int64[1] k = {50}> {
            y, i = TopK(x, k) })";
    }
    void everyVariantRuns() {
        QFETCH(QString, graph);
        VERIFY_NONE(failureOfAnyVariant(modelOf(graph)));
    }

    void aBatchThatIsNotReallyOpenIsSaid() {
        const Feed feed = ranOn(modelOf("g (float[N,2] x) => (float[2] y) <int64[1] to = {2}> { y = Reshape(x, to) }"));
        VERIFY_CONTAINS(feed.notes.join(u' '), "needs it to be 1");
    }

    void groupedAttentionTellsTheSizeOfAHead() {
        Model model = modelOf(R"(g (float[batch,seq,128] qkv, float[batch,2,past,size] k, float[batch,2,past,size] v,
            int32[batch] ends, int32 total) => (float[batch,seq,64] y) {
            y, k2, v2 = com.microsoft.GroupQueryAttention<num_heads = 4, kv_num_heads = 2>(qkv, "", "", k, v, ends, total) })");
        model.opsets.push_back({"com.microsoft", 1});
        const Feed feed = ranOn(model, {.dims = {{"past", 3}, {"seq", 2}}});
        QCOMPARE(arrayOf(feed, "k").dims, Sizes({1, 2, 3, 16}));
        QCOMPARE(numbersIn(feed, "ends"), Numbers({4}));
        QCOMPARE(numbersIn(feed, "total"), Numbers({5}));
        VERIFY_NONE(failureOfAnyVariant(model));
    }

    void idsSpanTheVocabularyOfABranch() {
        const Model model = modelOf(R"(g (int64[N] ids, bool c) => (float[N] y) <int64[1] size = {100000}> {
            table = ConstantOfShape(size)
            y = If(c) <then_branch = a () => (float[N] p) { p = Gather(table, ids) },
                       else_branch = b () => (float[N] q) { q = Cast<to = 1>(ids) }> })");
        const auto [low, high] = std::ranges::minmax(numbersIn(ranOn(model, {.dims = {{"N", 500}}}), "ids"));
        QVERIFY(low >= 0 && low < 2000 && high > 98000 && high < 100000);
    }

    void eachColumnGetsItsOwnCategories() {
        const Feed feed = ranOn(withMl(R"(g (string[N,2] x, string[N,1] z) => (float[N,2] a, float[N,1] b, float[N,1] c)
            <int64 i0 = {0}, int64 i1 = {1}, int64 i2 = {2}> { all = Concat<axis = 1>(z, x)
            c0 = Gather<axis = 1>(all, i0) c1 = Gather<axis = 1>(all, i1) c2 = Gather<axis = 1>(all, i2)
            a = ai.onnx.ml.OneHotEncoder<cats_strings = ["red", "blue"], zeros = 0>(c1)
            b = ai.onnx.ml.OneHotEncoder<cats_strings = ["big"], zeros = 0>(c2)
            c = ai.onnx.ml.OneHotEncoder<cats_strings = ["Oslo"], zeros = 0>(c0) })"),
                                {.dims = {{"N", 20}}});
        const std::vector<std::string> texts = arrayOf(feed, "x").strings;
        QCOMPARE(std::set(texts.begin(), texts.end()), std::set<std::string>({"red", "blue", "big"}));
        const Numbers years = numbersIn(ranOn(withMl(R"(g (int64[20] x) => (float[20,2] y) {
            y = ai.onnx.ml.OneHotEncoder<cats_int64s = [1999, 2024], zeros = 0>(x) })")),
                                        "x");
        QCOMPARE(std::set(years.begin(), years.end()), std::set<double>({1999, 2024}));
    }

    void aDictionaryGetsItsVocabulary() {
        const Feed feed = ranOn(withMl(R"(g (map(string, float) x) => (float[1,2] y) {
            y = ai.onnx.ml.DictVectorizer<string_vocabulary = ["age", "fare"]>(x) })"));
        QCOMPARE(feed.values.at(0).value.items.at(0).array.strings, std::vector<std::string>({"age", "fare"}));
    }

    void theTotalIsLimited() {
        for (const int count : {30, 300}) {
            QStringList inputs;
            for (int i = 0; i < count; ++i)
                inputs << formatMessage("float[100000000] x%1", i);
            const Model model =
                modelOf(formatMessage("g (%1) => (float[100000000] y) { y = Neg(x0) }", inputs.join(u',')));
            VERIFY_CONTAINS(refusalOf([&] { ranOn(model); }), "elements in all");
        }
    }

    void theCommandMarksWhatItMadeUp() {
        const Folder folder;
        folder.save("m.onnx", modelOf(R"(g (float[1,S] x, float[1,S] noise, float[1,S] x_mask, float[1] speed)
            => (float[1,S] y) { a = Add(x, noise) b = Mul(a, x_mask) y = Div(b, speed) })"));
        const Outcome text = runGraft({"run", "m.onnx", "--set", "x=1,2"}, folder);
        VERIFY_CONTAINS(text.out.simplified(), "Generated inputs random 'noise'");
        VERIFY_CONTAINS(text.err, "made-up values for 'noise'");
        QStringList sources;
        for (const auto& input :
             runGraft({"run", "m.onnx", "--set", "x=1,2", "--json"}, folder).json["inputs"].toArray())
            sources << input.toObject().value("source").toString();
        QCOMPARE(sources, QStringList({"given", "random", "derived", "assumed"}));
    }

    void theCauseOfAFailureComesFirst() {
        const Model model = modelOf(R"(g (int64[1] i, float[1] unused) => (float[1] y, float[3] z)
            <float[2] table = {1,2}> { z = Neg(table) y = Gather(table, i) })");
        const Analysis analysis = analyze(model, job());
        QVERIFY(!analysis.problems.empty());
        const Trial trial = runTrial(model, analysis.types, typed({{"i", "7"}}), job());
        const Problems problems = allProblems(analysis, trial.result.failure);
        VERIFY_CONTAINS(problems.front().message, "index 7");
        const Problem crash{Severity::Warning, ProblemSource::Runtime, "The helper has crashed."};
        QCOMPARE(allProblems({{Problem{.message = "An error."}}, {}}, crash).front(), crash);
    }

    void exportsRunInEveryVariant() {
        REQUIRE_CORPUS();
        const QFileInfoList files = QDir(corpusFolder() + "/producers").entryInfoList({"*.onnx"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const QString failure = failureOfAnyVariant(loadModel(file.filePath()));
            QVERIFY2(failure.isEmpty(), qPrintable(file.fileName() + ": " + failure));
        }
    }
};

const bool generatedInputsSuite = registerSuite<GeneratedInputsTest>("generated_inputs");

} // namespace graft::test

#include "generated_inputs_test.moc"
