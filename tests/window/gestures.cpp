#include "tests/window/gestures.h"

#include "widgets/canvas/ports.h"
#include "widgets/canvas/wire_dragger.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

#include <QAction>
#include <QApplication>

namespace graft::test {

void chooseInPopup(const QString& text) {
    User::waitUntil("a menu", [] { return QApplication::activePopupWidget() != nullptr; });
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    const QList<QAction*> actions = menu->actions();
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(*std::ranges::find(actions, text, &QAction::text)).center());
}

void clickProperty(User& user, const QString& name, int column) {
    auto& tree = user.find<QAbstractItemView>("inspector");
    const QModelIndex cell = User::rowOf(tree, name).siblingAtColumn(column);
    tree.scrollTo(cell);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(cell).center());
}

void editProperty(User& user, const QString& name, const QString& text) {
    clickProperty(user, name, 1);
    user.type("propertyEditor", text);
    QTest::keyClick(&user.find<QLineEdit>("propertyEditor"), Qt::Key_Return);
    user.settle();
}

void clickShape(User& user, const Sizes& sizes) {
    for (size_t axis = 0; axis < sizes.size(); ++axis) {
        if (axis > 0)
            user.click("moreDimensions");
        QAbstractSpinBox* box = User::dialog().findChildren<QAbstractSpinBox*>("dimension").last();
        User::waitUntil("the box", [box] { return box->isVisible() && box->width() < 200; });
        for (int64_t size = 1; size < sizes[axis]; ++size)
            QTest::mouseClick(box, Qt::LeftButton, {}, {box->width() - 6, box->height() / 4});
    }
}

QPoint portOf(User& user, const ItemRef& item) {
    const GraphLayout& graphLayout = *user.canvas().graphLayout();
    return user.canvas()
        .camera()
        .toView(outputPortsOf(graphLayout, itemsShowing(graphLayout, {item}).at(0)).at(0).place)
        .toPoint();
}

QPoint wireOf(User& user, std::string_view value) {
    const GraphLayout& graphLayout = *user.canvas().graphLayout();
    const auto wire = std::ranges::find_if(
        graphLayout.wires, [&](const GraphLayout::Wire& other) { return graphLayout.valueName(other) == value; });
    return user.canvas().camera().toView(graphLayout.pointsOf(*wire).front() + QPointF(0, 19)).toPoint();
}

QString dragWire(User& user, const ItemRef& from, const ItemRef& to, int slot) {
    Canvas& canvas = user.canvas();
    const WireDragger& dragger = *canvas.findChild<WireDragger*>();
    QPoint at = canvas.viewRectOf(to).center().toPoint();
    QTest::mousePress(&canvas, Qt::LeftButton, {}, portOf(user, from));
    user.moveHeld(at);
    if (slot >= 0)
        user.moveHeld(at = dragger.inputChips().at(slot).center().toPoint());
    QString connectionError = dragger.connectionError();
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, at);
    user.settle();
    return connectionError;
}

void clickWire(User& user, std::string_view value) {
    QTest::mouseClick(&user.canvas(), Qt::LeftButton, {}, wireOf(user, value));
}

void doubleClickOnCanvas(User& user, const ItemRef& item) {
    QTest::mouseDClick(&user.canvas(), Qt::LeftButton, {}, user.canvas().viewRectOf(item).center().toPoint());
}

void clickTab(User& user, const char* tabsName, int page) {
    QTabBar* bar = user.find<QTabWidget>(tabsName).tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(page).center());
}

} // namespace graft::test
