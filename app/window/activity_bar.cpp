#include "app/window/activity_bar.h"

#include "model/document/document.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace graft {

ActivityBar::ActivityBar()
    : notice_(new ElidedLabel(Tone::Faint, Qt::ElideRight)), activity_(new QLabel), progress_(new QProgressBar),
      cancel_(iconButton("cancelActivity", "close", tr("Cancel"))) {
    notice_->setObjectName("notice");
    progress_->setTextVisible(false);
    progress_->setFixedSize(160, 10);
    cancel_->setIconSize({12, 12});
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 0, 0);
    row->addWidget(notice_, 1);
    row->addWidget(activity_);
    row->addWidget(progress_);
    row->addWidget(cancel_);
    setMinimumHeight(cancel_->sizeHint().height());
    showWork(false);

    busyDelay_.setSingleShot(true);
    busyDelay_.setInterval(150);
    connect(&busyDelay_, &QTimer::timeout, this, [this] { showWork(true); });
    connect(cancel_, &QToolButton::clicked, this, [this] { document()->cancelActivity(); });
}

void ActivityBar::documentChanged() {
    notice_->setFullText({});
    if (document()) {
        subscribe(*document(), &Document::activityChanged, [this] { onActivityChanged(); });
        subscribe(*document(), &Document::modelChanged, [this] { notice_->setFullText({}); });
        subscribe(*document(), &Document::noticed,
                  [this](const QString& message) { showMessage(message, Tone::Normal); });
        subscribe(*document(), &Document::warned,
                  [this](const QString& message) { showMessage(message, Tone::Error); });
        subscribe(*document(), &Document::progressed, [this](double fraction) {
            progress_->setMaximum(100);
            progress_->setValue(qRound(fraction * 100));
        });
    }
    onActivityChanged();
}

void ActivityBar::showMessage(const QString& message, Tone tone) {
    setTone(*notice_, tone);
    notice_->setFullText(message);
}

void ActivityBar::onActivityChanged() {
    activity_->setText(document() ? document()->activity() : QString());
    progress_->setRange(0, 0);
    showWork(false);
    if (activity_->text().isEmpty())
        busyDelay_.stop();
    else
        busyDelay_.start();
}

void ActivityBar::showWork(bool shown) {
    for (QWidget* part : std::initializer_list<QWidget*>{activity_, progress_, cancel_})
        part->setVisible(shown);
}

} // namespace graft
