#include "widgets/canvas/file_notice.h"

#include "model/document/document.h"
#include "widgets/style/labels.h"
#include "widgets/style/views.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace graft {

FileNotice::FileNotice(Document& document) : document_(&document), text_(plainLabel()), remedy_(new QPushButton) {
    setTone(*this, Tone::Note);
    text_->setObjectName("fileNotice");
    remedy_->setObjectName("reload");
    QToolButton* close = iconButton("dismissFileNotice", "close", tr("Hide this"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 5, 5);
    row->addWidget(text_, 1);
    row->addWidget(remedy_);
    row->addWidget(close);
    hide();

    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(remedy_, &QPushButton::clicked, this, [this] { emit reloadRequested(offersOutsideData_); });
    connect(&document.disk(), &DiskWatch::changed, this, &FileNotice::refresh);
    connect(&document, &Document::opened, this, &FileNotice::refresh);
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
        if (!isHidden())
            refresh();
    });
}

void FileNotice::refresh() {
    const DiskWatch::State state = document_->disk().state();
    const QString name = withBreakPoints(document_->displayName());
    offersOutsideData_ = state == DiskWatch::State::Unchanged && !document_->refusedData().isEmpty();
    if (offersOutsideData_) {
        text_->setText(withBreakPoints(document_->refusedData()));
        remedy_->setText(tr("Trust this model"));
    } else if (state == DiskWatch::State::Deleted) {
        text_->setText(fillIn(tr("Another program has deleted %1. Saving writes it again."), name));
    } else {
        text_->setText(fillIn(tr("Another program has changed %1 or its data."), name));
        remedy_->setText(document_->history().index() > 0 ? tr("Reload and replay my edits") : tr("Reload"));
    }
    remedy_->setVisible(state != DiskWatch::State::Deleted);
    setVisible(offersOutsideData_ || state != DiskWatch::State::Unchanged);
}

} // namespace graft
