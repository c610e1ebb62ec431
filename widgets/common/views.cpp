#include "widgets/common/views.h"

#include "widgets/common/icons.h"

#include "widgets/common/labels.h"
#include "widgets/common/name_delegate.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace graft {

void styleAsPanelTree(QTreeView& tree) {
    tree.setFrameShape(QFrame::NoFrame);
    tree.setHeaderHidden(true);
    tree.setUniformRowHeights(true);
    tree.setIndentation(12);
    tree.setIconSize({14, 14});
    tree.setTextElideMode(Qt::ElideRight);
    tree.setItemDelegate(new NameDelegate(&tree));
    tree.setEditTriggers(QAbstractItemView::NoEditTriggers);
    tree.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void stretchColumn(QTreeView& tree, int column) {
    tree.header()->setStretchLastSection(false);
    tree.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree.header()->setSectionResizeMode(column, QHeaderView::Stretch);
}

QToolButton* iconButton(const char* objectName, const char* icon, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(objectName);
    button->setIcon(themedIcon(icon));
    button->setText(text);
    button->setToolTip(text);
    return button;
}

QLayout* buttonBar(std::initializer_list<QToolButton*> buttons) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 0, 4, 0);
    for (QToolButton* button : buttons) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->addWidget(button);
    }
    bar->addStretch();
    return bar;
}

QToolButton* iconMark() {
    auto* mark = new QToolButton;
    mark->setAttribute(Qt::WA_TransparentForMouseEvents);
    mark->setFocusPolicy(Qt::NoFocus);
    mark->setIconSize({20, 20});
    setTone(*mark, Tone::Mark);
    return mark;
}

QPushButton* secondaryButton(const char* objectName, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setAutoDefault(false);
    return button;
}

QComboBox* nameChoice(const char* objectName) {
    auto* choice = new QComboBox;
    choice->setObjectName(objectName);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(16);
    return choice;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

void layOutPanel(QWidget& panel, QWidget* content, QLayout* bar) {
    auto* layout = new QVBoxLayout(&panel);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    if (bar)
        layout->addLayout(bar);
    layout->addWidget(scrolling(content), 1);
}

QWidget* noteWithButton(const QString& text, QPushButton* button) {
    auto* note = new QFrame;
    setTone(*note, Tone::Note);
    auto* row = new QHBoxLayout(note);
    row->addWidget(plainLabel(text), 1);
    row->addWidget(button);
    return note;
}

} // namespace graft
