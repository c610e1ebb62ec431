#include "widgets/canvas/search_box.h"

#include "model/document/document.h"
#include "model/layout/search.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace graft {

SearchBox::SearchBox(Document& document)
    : document_(document), field_(new QLineEdit), count_(plainLabel({}, Tone::Faint)), selectAll_(new QToolButton) {
    field_->setObjectName("search");
    field_->setAccessibleName(tr("Search"));
    field_->setPlaceholderText(tr("Name, operator, shape…"));
    field_->setToolTip(
        tr("Finds names, operators, shapes (8x64) and attributes (axis=1). Enter goes to the next match."));
    field_->setClearButtonEnabled(true);
    field_->addAction(themedIcon("search", &Theme::faintText), QLineEdit::LeadingPosition);
    field_->setFixedWidth(fontMetrics().horizontalAdvance(field_->placeholderText()) + 72);
    count_->setObjectName("searchCount");
    count_->setWordWrap(false);
    selectAll_->setObjectName("selectAllMatches");
    selectAll_->setText(tr("Select all"));
    selectAll_->setAutoRaise(true);
    selectAll_->hide();
    connect(selectAll_, &QToolButton::clicked, this, &SearchBox::selectAll);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(count_);
    layout->addWidget(selectAll_);
    layout->addWidget(field_);
    connect(field_, &QLineEdit::textChanged, this, [this] { search(true); });
    connect(&document.live(), &LiveCheck::analysisChanged, this, [this] {
        if (!field_->text().isEmpty())
            search(lane_.isBusy());
    });
}

void SearchBox::focusSearchField() {
    field_->setFocus();
    field_->selectAll();
}

void SearchBox::search(bool goesToHit) {
    if (!document_.model())
        return;
    lane_.submit([model = document_.model(), analysis = document_.live().latestAnalysis(), query = field_->text()](
                     const Job& job) { return searchModel(*model, analysis->types, query, job.task); },
                 [this, goesToHit](std::vector<ItemRef> hits) {
                     hits_ = std::move(hits);
                     current_ = 0;
                     showCount();
                     if (goesToHit)
                         advance(0);
                 });
}

void SearchBox::advance(int direction) {
    const auto count = static_cast<int>(hits_.size());
    if (count == 0)
        return;
    current_ = (current_ + direction + count) % count;
    showCount();
    document_.goTo({hits_[current_]});
}

void SearchBox::selectAll() {
    if (hits_.empty())
        return;
    ItemSet items;
    std::ranges::copy_if(hits_, std::inserter(items, items.end()),
                         [this](const ItemRef& hit) { return hit.graph == hits_[current_].graph; });
    document_.selection().set(std::move(items));
    emit dismissed();
}

void SearchBox::showCount() {
    selectAll_->setVisible(hits_.size() > 1);
    if (field_->text().trimmed().isEmpty())
        count_->clear();
    else
        count_->setText(hits_.empty() ? tr("No match") : formatMessage(tr("%1 of %2"), current_ + 1, hits_.size()));
}

void SearchBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Down ||
        event->key() == Qt::Key_Up) {
        advance(event->key() == Qt::Key_Up || (event->modifiers() & Qt::ShiftModifier) ? -1 : 1);
    } else if (event->key() == Qt::Key_Escape) {
        field_->clear();
        emit dismissed();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace graft
