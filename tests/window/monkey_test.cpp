#include "app/window/graph_page.h"
#include "model/graph/traversal.h"
#include "model/io/atomic_file.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/synthetic.h"
#include "tests/window/random_edit.h"
#include "tests/window/user.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QScopeGuard>
#include <QTest>
#include <QTimer>
#include <QToolButton>

namespace graft::test {
namespace {

/// Works the window at random. The only files that it names are in its own folder.
class Monkey {
public:
    Monkey(User& user, const Folder& folder, uint32_t seed) : user_(user), folder_(folder), random_(seed) {}

    void act() {
        QWidget* modal = QApplication::activeModalWidget();
        if (QWidget* popup = QApplication::activePopupWidget()) {
            QTest::keyClick(popup, pick(std::vector{Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_Escape}));
        } else if (auto* files = qobject_cast<QFileDialog*>(modal)) {
            answer(*files);
        } else if (modal) {
            if (chance(15))
                QTest::keyClick(modal, chance(50) ? Qt::Key_Escape : Qt::Key_Return);
            else
                poke(*modal);
        } else if (!user_.window().currentPage() || chance(1)) {
            user_.window().open(
                pick(QStringList{folder_.path("layers.onnx"), ":/examples/branches.onnxtxt",
                                 ":/examples/small_classifier.onnxtxt", ":/examples/edge_filter.onnxtxt"}));
        } else {
            actOnDocument();
        }
        QTest::qWait(static_cast<int>(random_() % 12));
    }

    /// The versions of models that it has seen.
    std::vector<std::weak_ptr<const Model>> models;

private:
    bool chance(unsigned percent) { return random_() % 100 < percent; }
    template <class List>
    typename List::value_type pick(const List& list) {
        return list[random_() % list.size()];
    }
    QPoint pointIn(const QWidget& widget) {
        return {static_cast<int>(random_() % std::max(widget.width(), 1)),
                static_cast<int>(random_() % std::max(widget.height(), 1))};
    }

    void answer(QFileDialog& dialog) {
        // Qt's own questions, as about a file that exists, have an event loop of their own.
        QTimer rescue;
        QObject::connect(&rescue, &QTimer::timeout, &dialog, [&] {
            if (auto* question = dialog.findChild<QMessageBox*>()) {
                question->reject();
                dialog.reject();
            }
        });
        rescue.start(50);
        const QString suffix = dialog.defaultSuffix();
        const QString path =
            folder_.path(dialog.acceptMode() == QFileDialog::AcceptSave ? formatMessage("%1.%2", ++written_, suffix)
                                                                        : pick(folder_.entries()));
        if (chance(30) || dialog.fileMode() == QFileDialog::Directory || !QFileInfo(path).dir().exists() ||
            QFileInfo(path).isDir())
            dialog.reject();
        else
            User::answerFileDialog(path);
    }

    void poke(QWidget& top) {
        QList<QWidget*> widgets = top.findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->focusPolicy() == Qt::NoFocus;
        });
        if (widgets.isEmpty())
            return;
        QWidget* widget = pick(widgets);
        if (auto* field = qobject_cast<QLineEdit*>(widget)) {
            field->selectAll();
            QTest::keyClicks(
                field, pick(QStringList{"1", "0", "-1", "2, 3", "x", "y", "Relu", "1e99", "N", "<b>", "[[", "7"}));
        } else if (auto* view = qobject_cast<QAbstractItemView*>(widget)) {
            const QPointer port = view->viewport();
            const QPoint at(pointIn(*port).x(), pointIn(*port).y() / 2);
            QTest::mouseClick(port, Qt::LeftButton, {}, at);
            if (port && chance(40))
                QTest::mouseDClick(port, Qt::LeftButton, {}, at);
        } else if (auto* button = qobject_cast<QToolButton*>(widget); button && button->menu()) {
            // A click would wait in the menu's own event loop.
            button->menu()->popup(button->mapToGlobal(QPoint()));
        } else if (qobject_cast<QAbstractButton*>(widget) || chance(50)) {
            QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
        } else {
            QTest::keyClick(widget, pick(std::vector{Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_Space}));
        }
    }

    void actOnDocument() {
        Document& document = user_.document();
        Canvas& canvas = user_.canvas();
        if (!document.model())
            return;
        models.push_back(document.model());
        const Graph& graph = *document.model()->graph;
        const auto choice = random_() % 100;
        if (choice < 35) {
            QList<QAction*> actions = user_.window().findChildren<QAction*>(Qt::FindDirectChildrenOnly);
            actions.removeIf(
                [](const QAction* action) { return !action->isEnabled() || action->objectName() == u"quit"; });
            pick(actions)->trigger();
        } else if (choice < 50 && !graph.nodes.empty()) {
            document.goTo({chance(70) || graph.initializers.empty() ? ItemRef::ofNode(graph.id, pick(graph.nodes)->id)
                                                                    : user_.value(pick(graph.initializers)->name)});
        } else if (choice < 58) {
            QTest::mouseClick(&canvas, Qt::LeftButton, chance(20) ? Qt::ControlModifier : Qt::NoModifier,
                              pointIn(canvas));
        } else if (choice < 62) {
            user_.drag(pointIn(canvas), pointIn(canvas), chance(30) ? Qt::ShiftModifier : Qt::NoModifier);
        } else if (choice < 66) {
            QTest::keyClick(&canvas, pick(std::vector{Qt::Key_Down, Qt::Key_Left, Qt::Key_Return, Qt::Key_Escape}));
        } else if (choice < 74) {
            document.apply(randomEdit(document.model(), random_), [](const QString&) {});
        } else if (choice < 75) {
            QFile::resize(folder_.path(chance(50) ? "layers.onnx" : "layers.onnx.data"), 200);
        } else if (choice < 78) {
            saveModel(layeredModel(3, 512), folder_.path("layers.onnx"), {.externalData = true});
        } else {
            poke(user_.window());
        }
    }

    User& user_;
    const Folder& folder_;
    std::mt19937 random_;
    int written_ = 0;
};

void closeEverything(User& user) {
    User::waitUntil("all to close", [&] {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        else if (box && box->button(QMessageBox::Discard))
            box->button(QMessageBox::Discard)->click();
        else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            dialog->reject();
        else if (user.window().currentPage())
            user.window().findChild<QAction*>("closeTab")->trigger();
        QTest::qWait(1);
        return user.window().findChildren<GraphPage*>().isEmpty() && !QApplication::activeModalWidget();
    });
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomActionsLeaveNothingBehind() {
        const Folder folder;
        const QString home = QDir::currentPath();
        const auto goHome = qScopeGuard([&] { QDir::setCurrent(home); });
        QVERIFY(QDir::setCurrent(folder.path()));
        saveModel(layeredModel(3, 512), folder.path("layers.onnx"), {.externalData = true});
        User user;
        for (int round = 0; round < (isSoakTest() ? 20 : 2); ++round) {
            Monkey monkey(user, folder, round + 100 * qEnvironmentVariableIntValue("GRAFT_SOAK"));
            for (int action = 0; action < 500; ++action)
                monkey.act();
            closeEverything(user);
            QVERIFY(monkey.models.size() > 50);
            QTRY_COMPARE(std::ranges::count(monkey.models, false, &std::weak_ptr<const Model>::expired), 0);
            for (QDialog* dialog : user.window().findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
                dialog->close();
            QTRY_COMPARE(user.window().findChildren<QDialog*>().size(), 0);
            qInfo("After %d actions: %lld widgets, %.0f MB allocated", 500 * (round + 1),
                  QApplication::allWidgets().size(), allocatedMegabytes());
        }
    }
};

const bool monkeySuite = registerSuite<MonkeyTest>("monkey");

} // namespace graft::test

#include "monkey_test.moc"
