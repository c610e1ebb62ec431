#include "widgets/canvas/file_notice.h"

#include "model/document/document.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace graft {

FileNotice::FileNotice(Document& document)
    : document_(&document), text_(plainLabel()),
      trust_(reloadButton("trust", tr("Trust this model"), ReloadKind::TrustOutsideData)),
      reload_(reloadButton("reload", tr("Reload"), ReloadKind::Plain)),
      replay_(reloadButton("replay", tr("Reload and replay my edits"), ReloadKind::Replay)) {
    setTone(*this, Tone::Note);
    text_->setObjectName("fileNotice");
    QToolButton* close = iconButton("dismissFileNotice", "close", tr("Hide this"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 5, 5);
    row->addWidget(text_, 1);
    for (QPushButton* remedy : {trust_, reload_, replay_})
        row->addWidget(remedy);
    row->addWidget(close);
    hide();

    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(&document.disk(), &DiskWatch::changed, this, &FileNotice::refresh);
    connect(&document, &Document::opened, this, &FileNotice::refresh);
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
        if (!isHidden())
            refresh();
    });
}

QPushButton* FileNotice::reloadButton(const char* name, const QString& text, ReloadKind kind) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, [this, kind] { emit reloadRequested(kind); });
    return button;
}

void FileNotice::refresh() {
    const DiskWatch::State state = document_->disk().state();
    const QString name = withBreakPoints(document_->displayName());
    const bool offersTrust = state == DiskWatch::State::Unchanged && !document_->refusedData().isEmpty();
    if (offersTrust)
        text_->setText(withBreakPoints(document_->refusedData()));
    else if (state == DiskWatch::State::Deleted)
        text_->setText(formatMessage(tr("Another program has deleted %1. Saving writes it again."), name));
    else
        text_->setText(formatMessage(tr("Another program has changed %1 or its data."), name));
    trust_->setVisible(offersTrust);
    reload_->setVisible(state == DiskWatch::State::Changed);
    replay_->setVisible(state == DiskWatch::State::Changed && document_->history().index() > 0);
    setVisible(offersTrust || state != DiskWatch::State::Unchanged);
}

} // namespace graft
