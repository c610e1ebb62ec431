#include "widgets/dialogs/pass_list.h"

#include "model/passes/registry.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace graft {

PassList::PassList() : search_(new QLineEdit), tree_(new QTreeWidget) {
    search_->setObjectName("passSearch");
    search_->setAccessibleName(Tr::tr("Search"));
    search_->setPlaceholderText(tr("Search the rewrites"));
    search_->setClearButtonEnabled(true);
    tree_->setObjectName("passes");
    tree_->setAccessibleName(tr("Rewrites"));
    tree_->setColumnCount(2);
    styleAsPanelTree(*tree_);
    tree_->setFrameShape(QFrame::StyledPanel);
    tree_->setRootIsDecorated(false);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->setColumnWidth(1, fontMetrics().horizontalAdvance("0000000"));
    for (const Pass& pass : allPasses()) {
        if (pass.purpose == Pass::Purpose::Rewrite)
            rows_.push_back({&pass, nullptr});
    }
    std::ranges::stable_sort(rows_, {}, [](const Row& row) { return row.pass->group; });
    QTreeWidgetItem* group = nullptr;
    int widest = 0;
    for (Row& row : rows_) {
        if (!group || group->text(0) != groupTitle(row.pass->group)) {
            group = new QTreeWidgetItem(tree_, {groupTitle(row.pass->group)});
            group->setFlags(Qt::ItemIsEnabled);
            group->setFont(0, boldFont());
        }
        row.item = new QTreeWidgetItem(group, {row.pass->title});
        row.item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row.item->setToolTip(1, tr("The number of places that it would change"));
        widest = std::max(widest, fontMetrics().horizontalAdvance(row.pass->title));
    }
    tree_->expandAll();
    setFixedWidth(widest + tree_->columnWidth(1) + 48);
    setFocusProxy(search_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(search_);
    layout->addWidget(tree_);

    connect(search_, &QLineEdit::textChanged, this, &PassList::filter);
    connect(tree_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const auto row = std::ranges::find(rows_, item, &Row::item);
            row != rows_.end() && std::exchange(current_, row->pass) != row->pass)
            emit currentChanged();
    });
    tree_->setCurrentItem(rows_.front().item);
}

void PassList::filter() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    const auto mentionsAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QTreeWidgetItem* best = nullptr;
    int bestFit = -1;
    for (int group = 0; group < tree_->topLevelItemCount(); ++group)
        tree_->topLevelItem(group)->setHidden(true);
    for (const auto& [pass, item] : rows_) {
        const QString names = pass->name + u' ' + pass->title;
        item->setHidden(!mentionsAll(names + u' ' + pass->summary));
        if (item->isHidden())
            continue;
        item->parent()->setHidden(false);
        if (const int fit =
                (mentionsAll(names) ? 1 : 0) + (names.contains(words.join(u' '), Qt::CaseInsensitive) ? 1 : 0);
            fit > bestFit) {
            best = item;
            bestFit = fit;
        }
    }
    if (best && !words.isEmpty())
        tree_->setCurrentItem(best);
}

void PassList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down && search_->hasFocus())
        tree_->setFocus();
    else
        QWidget::keyPressEvent(event);
}

void PassList::countMatches(const ModelPtr& model, const PassEnvironment& environment,
                            const std::vector<std::string>& only) {
    for (const Row& row : rows_) {
        row.item->setText(1, {});
        row.item->setData(0, Qt::ForegroundRole, {});
    }
    countFrom(0, [model, counting = PassEnvironment{.analysis = environment.analysis, .onlyCounts = true},
                  only](const Pass& pass, const Job& job) {
        PassContext context(*model, job, Verification::Off, counting);
        if (!only.empty())
            context.limitTo(only);
        return pass.apply(*model, {pass.options, {}}, context).matches;
    });
}

void PassList::countFrom(size_t position, const std::function<int(const Pass&, const Job&)>& count) {
    if (position == rows_.size())
        return;
    // A pass that needs an option to do anything fails here, and shows no number.
    lane_.submit([count, pass = rows_[position].pass](const Job& job) { return count(*pass, job); },
                 [this, position, count](int matches) {
                     QTreeWidgetItem& item = *rows_[position].item;
                     item.setText(1, toQString(matches));
                     for (const int column : {0, 1})
                         item.setForeground(column, matches == 0 ? currentTheme().faintText : currentTheme().text);
                     countFrom(position + 1, count);
                 },
                 [this, position, count](const QString&) { countFrom(position + 1, count); });
}

} // namespace graft
