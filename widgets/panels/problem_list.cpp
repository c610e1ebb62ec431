#include "widgets/panels/problem_list.h"

#include "model/passes/registry.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

#include <set>

namespace graft {
namespace {

constexpr size_t maxListedProblems = 100;
constexpr int tallestProblemList = 230;
/// A model with mere warnings runs, so its results need the room.
constexpr int tallestWarningList = 100;

} // namespace

ProblemList::ProblemList() : list_(new QListWidget), fixes_(new QVBoxLayout) {
    list_->setObjectName("problems");
    list_->setAccessibleName(tr("Problems"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setIconSize({16, 16});
    list_->setSpacing(3);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    fixes_->setContentsMargins(8, 0, 8, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 4);
    layout->addWidget(list_);
    layout->addLayout(fixes_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();

    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) { choose(row, 0); });
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row(), clicks_++); });
    connect(list_, &QListWidget::currentRowChanged, this, [this] { clicks_ = 0; });
}

void ProblemList::setProblems(const Problems& problems) {
    if (problems == problems_)
        return;
    const QSignalBlocker blocker(list_);
    problems_ = problems;
    groups_ = groupEqualProblems(problems);
    list_->clear();
    while (const std::unique_ptr<QLayoutItem> item{fixes_->takeAt(0)})
        item->widget()->deleteLater();

    std::set<QString> offered;
    for (const ProblemGroup& group : groups_) {
        const Problem& problem = group.first();
        if (!problem.fixPass.isEmpty() && offered.insert(problem.fixPass).second) {
            auto* fix = new QPushButton(themedIcon("rewrite"), passNamed(problem.fixPass).title);
            fix->setObjectName("fix");
            connect(fix, &QPushButton::clicked, this, [this, pass = problem.fixPass] { emit fixChosen(pass); });
            fixes_->addWidget(fix, 0, Qt::AlignLeft);
        }
        if (std::cmp_greater_equal(list_->count(), maxListedProblems))
            continue;
        const QString origin = group.placeText().isEmpty()
                                   ? sourceName(problem.source)
                                   : formatMessage(tr("%1, at %2"), sourceName(problem.source), group.placeText());
        const QIcon icon = problem.severity == Severity::Error ? themedIcon("error", &Theme::error)
                                                               : themedIcon("warning", &Theme::warning);
        auto* row = new QListWidgetItem(
            icon, withBreakPoints(toSingleLine(problem.message.toStdString(), 600) + u'\n' + origin), list_);
        row->setToolTip(plainToolTip(problem.message));
    }
    if (groups_.size() > maxListedProblems)
        list_->addItem(formatMessage(tr("and %1 more"), groups_.size() - maxListedProblems));
    setVisible(!problems_.empty());
    fitHeight();
}

void ProblemList::choose(int row, size_t member) {
    if (row < 0 || std::cmp_greater_equal(row, groups_.size()))
        return;
    const Problems& members = groups_[row].members;
    if (const std::optional<ItemRef> item = members[member % members.size()].item)
        emit itemChosen(*item);
}

void ProblemList::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    fitHeight();
}

void ProblemList::fitHeight() {
    list_->doItemsLayout();
    int height = 0;
    for (int row = 0; row < list_->count() && height < tallestProblemList; ++row)
        height += list_->visualItemRect(list_->item(row)).height() + 2 * list_->spacing();
    list_->setFixedHeight(
        std::min(height + 2, countOf(problems_, Severity::Error) > 0 ? tallestProblemList : tallestWarningList));
}

} // namespace graft
