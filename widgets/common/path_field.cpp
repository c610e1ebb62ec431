#include "widgets/common/path_field.h"

#include "widgets/common/file_prompts.h"
#include "widgets/common/views.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace graft {

PathField::PathField(const QString& name, const QString& title, Buttons buttons) : field_(new QLineEdit) {
    field_->setObjectName(name);
    field_->setAccessibleName(title);
    field_->setAcceptDrops(false);
    setFocusProxy(field_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(field_, 1);
    const auto start = [this] { return path().isEmpty() ? folder_ : QFileInfo(path()).path(); };
    const PathHandler take = [this](const QString& chosen) { setPath(chosen); };
    const auto chooseFile = [this, title, start, take] {
        askForFileToOpen(*this, {title, {tr("All files (*)")}, start()}, false, take);
    };
    const auto chooseFolder = [this, title, start, take] { askForFolder(*this, title, start(), take); };
    if (buttons == Buttons::Labeled) {
        QPushButton* folder = secondaryButton(qPrintable(name + "Folder"), tr("Folder…"));
        QPushButton* file = secondaryButton(qPrintable(name + "File"), tr("File…"));
        connect(folder, &QPushButton::clicked, this, chooseFolder);
        connect(file, &QPushButton::clicked, this, chooseFile);
        row->addWidget(folder);
        row->addWidget(file);
    } else {
        QToolButton* browse = iconButton(qPrintable(name + "Browse"), "open", title);
        browse->setMenu(new QMenu(browse));
        browse->menu()->addAction(tr("Folder…"), this, chooseFolder);
        browse->menu()->addAction(tr("File…"), this, chooseFile);
        browse->setPopupMode(QToolButton::InstantPopup);
        row->addWidget(browse);
    }
    connect(field_, &QLineEdit::textChanged, this, &PathField::changed);
}

QString PathField::path() const {
    return field_->text().trimmed().isEmpty() ? QString() : typedPath(field_->text());
}

void PathField::setPath(const QString& path) {
    field_->setText(path);
}

void PathField::setPlaceholderText(const QString& text) {
    field_->setPlaceholderText(text);
}

} // namespace graft
