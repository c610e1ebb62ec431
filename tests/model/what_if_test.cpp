#include "model/document/live/what_if_watch.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace graft::test {

class WhatIfTest : public QObject {
    Q_OBJECT

    static std::vector<double> without(const Model& model, const NamedValues& inputs,
                                       const std::vector<std::string>& values, std::optional<int64_t> part = {}) {
        std::set<ItemRef> selected;
        for (const std::string& value : values)
            selected.insert(refToValue(*model.graph, value));
        SwitchedOff off = switchFor(model, selected).value();
        off.part = part;
        const SwitchSite site = findSwitchSite({model, inferTypes(model, job()), inputs}, off, job());
        return computed(withSwitchedOff(model, off, site), inputs, "y").numbers();
    }

private slots:
    void aBranchBecomesZeroAndABlockIsSkipped() {
        const Model model = modelOf(R"(g (float[1, 2] x) => (float[1, 2] y) <float ten = {10}> {
            start = Neg (x)
            branch = Mul (start, start)
            joined = Add (start, branch)
            y = Mul (joined, ten)
        })");
        const NamedValues x{floats("x", {1, 2}, {2, 3})};
        VERIFY_NONE(mismatch(without(model, x, {"branch"}), {-20, -30}));
        VERIFY_NONE(mismatch(without(model, x, {"branch", "joined"}), {-20, -30}));
        VERIFY_NONE(mismatch(without(model, x, {"start"}), {60, 120}));
        VERIFY_NONE(mismatch(without(model, x, {"joined"}, 1), {20, 0}));
        VERIFY_CONTAINS(refusalOf([&] { without(model, x, {"joined"}, 2); }), "no number 2");
    }

    void aChannelIsAPlaneOfAConvolution() {
        const Model model = modelOf(
            "g (float[1, 1, 2] x) => (float[1, 2, 2] y) <float[2, 1, 1] w = {1, 2}> { c = Conv (x, w)  y = Relu (c) }");
        VERIFY_NONE(mismatch(without(model, {floats("x", {1, 1, 2}, {3, 4})}, {"y"}, 0), {0, 0, 6, 8}));
    }

    void aBlockWithAttentionIsDividedIntoHeads() {
        const Model model = modelOf(R"(g (float[1, 2, 1, 2] x) => (float[1, 4] y) {
            weights = Softmax (x)
            y = Flatten (weights)
        })");
        VERIFY_NONE(
            mismatch(without(model, {floats("x", {1, 2, 1, 2}, {0, 0, 0, 0})}, {"weights", "y"}, 1), {0.5, 0.5, 0, 0}));
    }
};

const bool whatIfSuite = registerSuite<WhatIfTest>("what_if");

} // namespace graft::test

#include "what_if_test.moc"
