#include "model/io/load.h"
#include "model/passes/recipe.h"
#include "tests/support/fixtures.h"
#include "tests/support/oracle.h"
#include "tests/support/suite.h"
#include "tests/window/gestures.h"
#include "widgets/plots/curve_plot.h"

#include <QAction>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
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

    void trainWithoutEnd(User& user) const {
        openWithData(user);
        user.find<QSpinBox>("epochs").setValue(10'000'000);
        user.click("startTraining");
        User::waitUntil("some steps", [&] { return user.document().training().progress().steps > 2; });
    }

    static double firstWeightOf(const Model& model) { return model.graph->findInitializer("W")->toArray().numberAt(0); }

    Folder folder_;

private slots:
    void trainingIsOneStepThatARecipeRestores() {
        User user;
        openWithData(user);
        const ModelPtr before = user.document().model();
        const double loss = user.shownNumber("loss");
        user.type("learningRate", "0,1");
        user.click("startTraining");
        QTRY_VERIFY(user.textOf("trainStatus").startsWith("Ended in epoch 100,"));
        QCOMPARE(user.find<CurvePlot>("curves").plottedCurves(), 2);
        user.window().findChild<QAction*>("colourByGradient")->trigger();
        QVERIFY(
            user.canvas().marks().of(itemsShowing(*user.canvas().graphLayout(), {user.producerOf("XW")}).at(0)).heat >
            0);

        QTRY_COMPARE(user.document().history().count(), 1);
        user.settle();
        QVERIFY(user.shownNumber("loss") < loss / 20);
        VERIFY_CONTAINS(user.textOf("trainStatus"), "The model has these weights now.");
        user.clickTool("undo");
        QVERIFY(!user.textOf("trainStatus").contains("has these weights"));
        user.clickTool("redo");
        writeRecipe(user.document().recipe(), folder_.path("r.json"));
        VERIFY_NONE(differenceOf(
            *user.document().model(),
            *applySteps(*before, readRecipe(folder_.path("r.json")), Verification::On, job()).back().model));
    }

    void aTrainingThatDivergesAtOnceAddsNoStep() {
        User user;
        openWithData(user);
        user.type("learningRate", "1e30");
        user.click("startTraining");
        QTRY_VERIFY(user.textOf("trainStatus").contains("The weights stay as they were."));
        QCOMPARE(user.document().history().count(), 0);
    }

    void eachTabHasItsOwnSettings() {
        User user;
        openWithData(user);
        user.type("learningRate", "0.05");
        user.click("startTraining");
        QTRY_COMPARE(user.document().history().count(), 1);
        user.open(folder_.save("other.onnx", linearModel()));
        QCOMPARE(user.find<QLineEdit>("learningRate").text(), "");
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
        QTRY_COMPARE(user.document().history().count(), 1);
        VERIFY_CONTAINS(user.textOf("trainStatus"), "The model has these weights now.");
    }

    void aSaveHasTheWeightsSoFar() {
        User user;
        trainWithoutEnd(user);
        user.clickTool("save");
        QTRY_VERIFY(firstWeightOf(loadModel(folder_.path("m.onnx"))) != 1);
        QVERIFY(user.document().training().state() == TrainingRun::State::Running);
        user.click("stopTraining");
        QTRY_COMPARE(user.document().history().count(), 2);
        QCOMPARE(user.document().recipe().back().pass, "set-tensors");
    }

    void closingAsksAboutTheWeights() {
        User user;
        trainWithoutEnd(user);
        user.chooseFromMenu("closeTab");
        auto& question = dynamic_cast<QMessageBox&>(User::dialog());
        QTest::mouseClick(question.button(QMessageBox::Save), Qt::LeftButton);
        QTRY_VERIFY(!user.window().currentPage());
        QVERIFY(firstWeightOf(loadModel(folder_.path("m.onnx"))) != 1);
    }

    void worseWeightsAreOfferedAndNotKept() {
        User user;
        openWithData(user);
        user.type("learningRate", "1");
        user.find<QSpinBox>("epochs").setValue(10);
        user.click("startTraining");
        QTRY_VERIFY(user.textOf("trainStatus").contains(u"made the model worse"));
        QCOMPARE(user.document().history().count(), 0);
        user.click("keepWeights");
        QTRY_COMPARE(user.document().history().count(), 1);
    }

    void theUserSeesAndChoosesWhatIsTrained() {
        User user;
        openWithData(user);
        VERIFY_CONTAINS(user.textOf("trainStatus"), "Tensors to train: 2 of 2.");
        user.click("chooseWeights");
        user.type("filter", "w");
        user.click("untickShown");
        QCOMPARE(user.textOf("trainableSummary"), "Tensors to train: 1 of 2. Parameters: 1.");
        user.click("accept");
        QTRY_VERIFY(user.textOf("trainStatus").contains(u"1 of 2"));
        user.click("startTraining");
        QTRY_COMPARE(user.document().history().count(), 2);
        QCOMPARE(firstWeightOf(*user.document().model()), 1);
    }

    void aForwardNodeShowsItsBackwardNodes() {
        User user;
        openWithData(user);
        user.chooseFromMenu("addGradients");
        user.acceptDialog();
        user.document().selection().set({user.producerOf("Y")});
        const auto isSpotlighted = [&](const char* value) {
            return user.canvas()
                .marks()
                .of(itemsShowing(*user.canvas().graphLayout(), {user.producerOf(value)}).at(0))
                .isSpotlighted;
        };
        QVERIFY(isSpotlighted("B_grad") && !isSpotlighted("W_grad"));
    }
};

const bool trainPanelSuite = registerSuite<TrainPanelTest>("train_panel");

} // namespace graft::test

#include "train_panel_test.moc"
