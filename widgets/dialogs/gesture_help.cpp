#include "widgets/dialogs/gesture_help.h"

#include "model/base/text.h"
#include "widgets/common/labels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace graft {

void showGestureHelp(QWidget& parent) {
    const std::vector<std::pair<QString, QString>> gestures{
        {Tr::tr("Drag"), Tr::tr("Pans")},
        {Tr::tr("Wheel"), Tr::tr("Zooms to the cursor")},
        {Tr::tr("Shift+wheel, Page Up, Page Down"), Tr::tr("Scrolls along the graph")},
        {Tr::tr("Click"), Tr::tr("Selects a node, a weight's row or an edge")},
        {Tr::tr("Ctrl+click"), Tr::tr("Adds to the selection, or removes from it")},
        {Tr::tr("Shift+drag, Ctrl+drag"), Tr::tr("Selects with a rubber band")},
        {Tr::tr("Double-click, Enter"), Tr::tr("Folds or unfolds a block, or opens a subgraph")},
        {Tr::tr("Double-click a weight"), Tr::tr("Shows its values")},
        {Tr::tr("Drag from the dot under a card"), Tr::tr("Draws a wire to an input or an output")},
        {Tr::tr("Click an edge, then Delete"), Tr::tr("Disconnects it")},
        {Tr::tr("Arrow keys"), Tr::tr("Follow the edges")},
        {Tr::tr("Shift+arrow keys"), Tr::tr("Pan")},
        {Tr::tr("Esc"), Tr::tr("Clears the selection")},
    };
    auto* dialog = new QDialog(&parent);
    dialog->setWindowTitle(Tr::tr("Mouse and keys"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* rows = new QFormLayout(dialog);
    rows->setContentsMargins(20, 18, 20, 14);
    rows->setHorizontalSpacing(24);
    for (const auto& [gesture, effect] : gestures) {
        auto* name = new QLabel(gesture);
        setTone(*name, Tone::Strong);
        rows->addRow(name, new QLabel(effect));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    rows->addRow(buttons);
    dialog->show();
}

} // namespace graft
