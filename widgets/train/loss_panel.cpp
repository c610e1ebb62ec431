#include "widgets/train/loss_panel.h"

#include "model/document/document.h"
#include "model/passes/training/loss_options.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/views.h"
#include "widgets/dialogs/loss_dialog.h"
#include "widgets/dialogs/penalty_dialog.h"
#include "widgets/panels/problem_list.h"
#include "widgets/train/term_row.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace graft {

LossPanel::LossPanel()
    : list_(scrolling(new QWidget)), note_(plainLabel({}, Tone::Faint)), obstacles_(new ProblemList) {
    QPushButton* addLoss = secondaryButton("addLossTerm", tr("Add loss…"));
    QPushButton* addPenalty = secondaryButton("addPenaltyTerm", tr("Add penalty…"));
    note_->setObjectName("lossNote");
    note_->setContentsMargins(10, 4, 10, 4);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(10, 4, 10, 8);
    buttons->addWidget(addLoss);
    buttons->addWidget(addPenalty);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(obstacles_);
    layout->addWidget(list_, 1);
    layout->addWidget(note_);
    layout->addLayout(buttons);

    connect(addLoss, &QPushButton::clicked, this,
            [this] { DocumentDialogs::of(*document()).showWindow<LossDialog>(Penalties()).addToFirstLoss(); });
    connect(addPenalty, &QPushButton::clicked, this, [this] { openPenaltyDialog(DocumentDialogs::of(*document())); });
    connect(obstacles_, &ProblemList::itemChosen, this, [this](const ItemRef& item) { document()->goTo({item}); });
    connect(obstacles_, &ProblemList::fixChosen, this, [this](const QString& pass) { document()->apply({pass}); });
}

void LossPanel::documentChanged() {
    if (watched_)
        watched_->setActive(false);
    watched_ = document() ? &document()->losses() : nullptr;
    if (document()) {
        const auto hasLoss = [this] {
            return document()->model() && !readLossRecord(*document()->model()).losses.empty();
        };
        hadLoss_ = hasLoss();
        subscribe(*watched_, &LossWatch::listChanged, [this] { listTerms(); });
        subscribe(*watched_, &LossWatch::valuesChanged, [this] { showNumbers(); });
        subscribe(document()->live(), &LiveCheck::analysisChanged, [this] { showObstacles(); });
        subscribe(*document(), &Document::modelChanged, [this, hasLoss] {
            if (!std::exchange(hadLoss_, hasLoss()) && hadLoss_)
                emit firstLossAdded();
        });
    }
    listTerms();
    if (watched_) {
        watched_->setActive(isInFront_);
        showObstacles();
    }
}

void LossPanel::setInFront(bool isInFront) {
    isInFront_ = isInFront;
    if (watched_)
        watched_->setActive(isInFront);
}

void LossPanel::showObstacles() {
    // Those at weights only repeat the cause, and the graph shows them.
    Problems causes = document()->live().latestAnalysis()->obstacles;
    std::erase_if(causes,
                  [](const Problem& problem) { return !problem.item || problem.item->kind != ItemRef::Kind::Node; });
    obstacles_->setProblems(causes);
}

TermRow* LossPanel::createRow(size_t term) {
    const LossWatch::Term& shown = watched_->terms()[term];
    auto* row = new TermRow(shown.listed.name, shown.position > 0 || shown.loss->base.empty());
    const auto ref = [this, term] { return watched_->terms().at(term).ref(); };
    connect(row, &TermRow::factorTried, this, [this, term](double factor) { watched_->tryFactor(term, factor); });
    connect(row, &TermRow::factorChosen, this, [this, ref](double factor) {
        if (factor != ref().listed().factor)
            document()->apply(editTermStep(ref(), QJsonObject{{"scale", factor}}));
    });
    connect(row, &TermRow::removalRequested, this, [this, ref] {
        // The terms' numbers are those of the model that is shown.
        if (!document()->isBusy())
            document()->apply(editTermStep(ref(), QJsonObject{{"remove", true}}));
    });
    connect(row, &TermRow::editRequested, this, [this, ref] {
        if (ref().data())
            DocumentDialogs::of(*document()).showWindow<LossDialog>(ref());
        else
            DocumentDialogs::of(*document()).showWindow<PenaltyDialog>(ref());
    });
    return row;
}

void LossPanel::listTerms() {
    for (TermRow* row : std::exchange(rows_, {}))
        row->disconnect(this);
    totals_.clear();
    auto* contents = new QWidget;
    auto* layout = new QVBoxLayout(contents);
    layout->setContentsMargins(10, 8, 10, 0);
    layout->setSpacing(0);
    for (size_t term = 0; watched_ && term < watched_->terms().size(); ++term) {
        if (const std::string& loss = watched_->terms()[term].loss->output; !totals_.contains(loss)) {
            auto* name = new ElidedLabel(Tone::Strong);
            name->setFullText(toSingleLine(loss));
            QLabel* total = totals_[loss] = plainLabel({}, Tone::Strong);
            total->setObjectName("lossTotal");
            total->setWordWrap(false);
            auto* heading = new QHBoxLayout;
            heading->setContentsMargins(0, 4, 0, 8);
            heading->addWidget(name, 1);
            heading->addWidget(total);
            layout->addLayout(heading);
        }
        layout->addWidget(rows_.emplace_back(createRow(term)));
    }
    layout->addStretch();
    // A row's own button may have led here.
    list_->takeWidget()->deleteLater();
    list_->setWidget(contents);
    showNumbers();
}

void LossPanel::showNumbers() {
    for (size_t term = 0; term < rows_.size(); ++term)
        rows_[term]->showNumbers(watched_->terms()[term].factor, watched_->terms()[term].value(),
                                 watched_->gradientShareOf(term));
    for (const auto& [loss, label] : totals_) {
        const std::optional<double> total = watched_->totalOf(loss);
        label->setText(total ? QString::number(*total, 'g', 5) : "…");
    }
    showText(*note_, rows_.empty() ? tr("The model has no loss yet.") : withBreakPoints(watched_->gradientFailure()));
}

} // namespace graft
