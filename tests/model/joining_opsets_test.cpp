#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numeric>

namespace graft::test {

/// Merging and pasting across opsets.
class JoiningOpsetsTest : public QObject {
    Q_OBJECT

    /// Before opset 16 RoiAlign does not shift by half a pixel.
    static Model roiAlignModel() {
        return modelOf(R"(g (float[1,1,4,4] x) => (float[1,1,2,2] y) <float[1,4] r = {0,0,2,2}, int64[1] b = {0}> {
            y = RoiAlign<output_height = 2, output_width = 2, sampling_ratio = 1>(x, r, b) })",
                       13);
    }

    static QString roiAlignFault(const Model& model, const std::string& value) {
        std::vector<double> ramp(16);
        std::iota(ramp.begin(), ramp.end(), 0);
        return fullCheckOf(model) +
               mismatch(computed(model, {floats("x", {1, 1, 4, 4}, ramp)}, value).numbers(), {2.5, 3.5, 6.5, 7.5});
    }

    static Model joined(const Model& model, const char* pass, const Model& other, const QString& more = {}) {
        const Folder folder;
        return applied(model, pass, formatMessage(R"({"file": "%1"%2})", folder.save("other.onnx", other), more));
    }

private slots:
    void theOlderModelIsConverted() {
        const Model newer = modelOf("g (float[1,1,2,2] y) => (float[1,1,2,2] q) { q = Identity(y) }", 17);
        VERIFY_NONE(roiAlignFault(joined(roiAlignModel(), "merge", newer, R"(, "connect": {"y": "y"})"), "q"));
        VERIFY_NONE(roiAlignFault(joined(roiAlignModel(), "paste", newer), "q"));
    }

    void olderNewcomersAreConverted() {
        const Model newer = modelOf("g (float[1,1,4,4] x) => (float[1,1,4,4] t) { t = Identity(x) }", 17);
        VERIFY_NONE(roiAlignFault(joined(newer, "merge", roiAlignModel(), R"(, "connect": {"t": "x"})"), "y"));
        VERIFY_NONE(roiAlignFault(joined(newer, "paste", roiAlignModel()), "y"));
    }

    void anOldSoftmaxStillSpansTheLaterAxes() {
        const Model old = modelOf("g (float[1,2,2] x) => (float[1,2,2] z) { z = Softmax<axis = 1>(x) }", 11);
        const Model model = joined(modelOf("g (float[1,2,2] x) => (float[1,2,2] y) { y = Neg(x) }", 13), "paste", old);
        VERIFY_NONE(
            mismatch(computed(model, {floats("x", {1, 2, 2}, {0, 0, 0, 0})}, "z").numbers(), {0.25, 0.25, 0.25, 0.25}));
    }

    void anUnknownOperatorIsNotRestamped() {
        const QString graph = "g (float[2] x) => (float[2] y) { y = acme.Magic(x) }";
        VERIFY_CONTAINS(refusalOf([&] {
                            joined(modelOf(graph, 17, 8, R"(, "acme" : 1)"), "paste",
                                   modelOf(graph, 17, 8, R"(, "acme" : 2)"));
                        }),
                        "'Magic'");
    }
};

const bool joiningOpsetsSuite = registerSuite<JoiningOpsetsTest>("joining_opsets");

} // namespace graft::test

#include "joining_opsets_test.moc"
