#include "model/passes/recipe.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"
#include "tests/window/gestures.h"
#include "widgets/plots/curve_plot.h"

#include <QAction>
#include <QSpinBox>
#include <QTest>

namespace graft::test {

class TrainPanelTest : public QObject {
    Q_OBJECT

    void openWithData(User& user) const {
        user.open(folder_.save("m.onnx", applied(linearModel(), "add-loss", R"({"penalty": {"W": 0.01}})")));
        user.clickTool("train");
        user.click("chooseData");
        clickTab(user, "inputPages", 1);
        user.type("dataPath", folder_.write("rows.csv", "a,b,target\n1,0,1\n0,1,2\n1,1,3\n"));
        user.click("accept");
        user.settle();
    }

    Folder folder_;

private slots:
    void trainingIsOneStepThatARecipeRestores() {
        User user;
        openWithData(user);
        const ModelPtr before = user.document().model();
        const double loss = user.shownNumber("loss");
        user.type("learningRate", "0,1");
        user.click("startTraining");
        QTRY_VERIFY(user.textOf("trainStatus").startsWith("Epoch 100,"));
        QCOMPARE(user.find<CurvePlot>("curves").plottedCurves(), 2);
        user.window().findChild<QAction*>("colourByGradient")->trigger();
        QVERIFY(user.canvas().marks().of(itemsShowing(*user.canvas().picture(), {user.producerOf("XW")}).at(0)).heat >
                0);
        QCOMPARE(user.document().model(), before);
        user.click("keepWeights");
        QTRY_COMPARE(user.document().history().count(), 1);
        user.settle();
        QVERIFY(user.shownNumber("loss") < loss / 20);
        writeRecipe(user.document().recipe(), folder_.path("r.json"));
        VERIFY_NONE(differenceOf(
            *user.document().model(),
            *applySteps(*before, readRecipe(folder_.path("r.json")), Verification::On, job()).back().model));
    }

    void stepPauseAndStop() {
        User user;
        openWithData(user);
        user.find<QSpinBox>("epochs").setValue(10'000'000);
        for (const char* status : {"Epoch 1, step 1:", "Epoch 2, step 2:"}) {
            user.click("stepTraining");
            QTRY_VERIFY(user.textOf("trainStatus").startsWith(status));
        }
        user.click("startTraining");
        QTRY_VERIFY(user.document().training().progress().steps > 2);
        user.click("pauseTraining");
        user.click("stopTraining");
        QVERIFY(!user.find<QWidget>("keepWeights").isEnabled());
        QCOMPARE(user.document().history().count(), 0);
    }

    void aForwardNodeShowsItsBackwardNodes() {
        User user;
        openWithData(user);
        user.chooseFromMenu("addGradients");
        user.acceptDialog();
        user.document().selection().set({user.producerOf("Y")});
        const auto isLit = [&](const char* value) {
            return user.canvas()
                .marks()
                .of(itemsShowing(*user.canvas().picture(), {user.producerOf(value)}).at(0))
                .isLit;
        };
        QVERIFY(isLit("B_grad") && !isLit("W_grad"));
    }
};

const bool trainPanelSuite = registerSuite<TrainPanelTest>("train_panel");

} // namespace graft::test

#include "train_panel_test.moc"
