#include "widgets/panels/palette_panel.h"

#include "model/base/pass_names.h"
#include "model/document/document.h"
#include "model/document/selected_parts.h"
#include "model/document/steps.h"
#include "model/graph/address.h"
#include "model/ops/operators.h"
#include "model/passes/registry.h"
#include "widgets/canvas/operator_drop.h"
#include "widgets/common/document_dialogs.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"
#include "widgets/dialogs/pass_dialog.h"

#include <QBoxLayout>
#include <QJsonArray>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace graft {
namespace {

class OperatorRow : public QListWidgetItem {
public:
    OperatorRow(OperatorName named, const QString& text, const QString& summary)
        : QListWidgetItem(familySwatch(familyOf({.opType = named.opType, .domain = named.domain})), text),
          name(std::move(named)) {
        setToolTip(plainToolTip(summary));
    }

    OperatorName name;
    /// For a ready block: the pass that adds it, whose dialog asks for its inputs.
    const Pass* block = nullptr;
};

class OperatorList : public QListWidget {
protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override {
        return operatorMimeData(static_cast<OperatorRow*>(items.first())->name);
    }
};

/// How well an entry matches the search. The list is sorted in this order.
enum class Match { TypedOperator, WholeName, NameStart, InName, InSummary, None };

Match matchOf(const QString& name, const QString& summary, const QString& query) {
    if (name.startsWith(query, Qt::CaseInsensitive))
        return name.size() == query.size() ? Match::WholeName : Match::NameStart;
    if (name.contains(query, Qt::CaseInsensitive))
        return Match::InName;
    return summary.contains(query, Qt::CaseInsensitive) ? Match::InSummary : Match::None;
}

} // namespace

PalettePanel::PalettePanel() : search_(new QLineEdit), list_(new OperatorList) {
    search_->setObjectName("operatorSearch");
    search_->setAccessibleName(Tr::tr("Search"));
    search_->setPlaceholderText(tr("Operator, or domain.Operator"));
    search_->setClearButtonEnabled(true);
    list_->setObjectName("palette");
    list_->setAccessibleName(tr("Operators"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setUniformItemSizes(true);
    list_->setIconSize({14, 14});
    list_->setDragDropMode(QAbstractItemView::DragOnly);
    QLabel* hint = plainLabel(tr("Double-click to add, or drag onto an edge."), Tone::Faint);
    auto* heading = new QVBoxLayout;
    heading->setContentsMargins(8, 0, 8, 0);
    heading->addWidget(search_);
    heading->addWidget(hint);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(heading);
    layout->addWidget(list_);

    connect(search_, &QLineEdit::textChanged, this, &PalettePanel::list);
    connect(search_, &QLineEdit::returnPressed, this, [this] { add(list_->currentItem()); });
    connect(list_, &QListWidget::itemDoubleClicked, this, &PalettePanel::add);
    connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* current) {
        if (const auto* row = static_cast<const OperatorRow*>(current))
            emit operatorPointedAt(row->name.domain, row->name.opType);
    });
}

void PalettePanel::focusSearchField() {
    search_->setFocus();
    search_->selectAll();
    list();
}

void PalettePanel::documentChanged() {
    if (document())
        subscribe(document()->live(), &LiveCheck::analysisChanged, [this] { list(); });
    list();
}

void PalettePanel::showEvent(QShowEvent* event) {
    DocumentPanel::showEvent(event);
    list();
}

void PalettePanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
        list_->setCurrentRow(std::clamp(list_->currentRow() + (event->key() == Qt::Key_Down ? 1 : -1), 0,
                                        std::max(list_->count() - 1, 0)));
    else if (event->key() == Qt::Key_Return && list_->hasFocus())
        add(list_->currentItem());
    else
        DocumentPanel::keyPressEvent(event);
}

void PalettePanel::list() {
    if (!isVisible() || !document() || !document()->model())
        return;
    const Model& model = *document()->model();
    const std::vector<const OperatorSchema*> schemas =
        document()->live().latestAnalysis()->schemas.all(opsetsAt(model, document()->shownGraph()));
    const QString query = search_->text().trimmed();
    QString source = formatMessage("%1 %2 %3", query, schemas.size(), opsetVersion(model.opsets));
    for (const Function& function : model.functions)
        source += toQString(function.domain + function.name);
    if (std::exchange(listed_, source) == source)
        return;

    std::multimap<Match, OperatorRow*> rows;
    const auto addIfMatching = [&](const std::string& domain, const std::string& opType, const QString& summary) {
        const QString text =
            domain.empty() ? toQString(opType) : formatMessage("%1  (%2)", toSingleLine(opType), toSingleLine(domain));
        if (const Match match = matchOf(toQString(opType), summary, query); match != Match::None)
            rows.emplace(match, new OperatorRow({domain, opType}, text, summary));
    };
    for (const QLatin1StringView name : {pass_names::addSpectrum, pass_names::addSignal}) {
        const Pass& pass = passNamed(name);
        if (const Match match = matchOf(pass.title, pass.summary + " DFT FFT", query); match != Match::None) {
            OperatorRow* row = rows.emplace(match, new OperatorRow({}, pass.title, pass.summary))->second;
            row->block = &pass;
            row->setFlags(row->flags() & ~Qt::ItemIsDragEnabled);
        }
    }
    for (const Function& function : model.functions)
        addIfMatching(function.domain, function.name, tr("A function of this model."));
    for (const OperatorSchema* schema : schemas)
        addIfMatching(schema->domain, schema->name,
                      toQString(schema->doc).trimmed().section("\n\n", 0, 0).simplified().left(300));
    if (const QString opType = query.section(u'.', -1);
        query.contains(u'.') && !opType.isEmpty() && !query.contains(u' '))
        rows.emplace(Match::TypedOperator,
                     new OperatorRow({query.section(u'.', 0, -2).toStdString(), opType.toStdString()}, query,
                                     tr("An operator of a custom domain.")));
    list_->clear();
    for (const auto& [match, row] : rows)
        list_->addItem(row);
    if (!query.isEmpty())
        list_->setCurrentRow(0);
}

void PalettePanel::add(const QListWidgetItem* row) {
    if (!row || !document() || !document()->model())
        return;
    if (const Pass* block = static_cast<const OperatorRow*>(row)->block) {
        const std::string value = document()->view().graphLayout() ? SelectedParts(*document()).value() : std::string();
        const QString first = std::ranges::find(block->options, OptionSpec::Kind::Value, &OptionSpec::kind)->name;
        const Step step =
            stepIn(*document()->model(), document()->shownGraph(), block->name, {{first, toQString(value)}});
        DocumentDialogs::of(*document()).open<PassDialog>(step, QStringList());
        return;
    }
    const OperatorName& name = static_cast<const OperatorRow*>(row)->name;
    QJsonObject options = name.options();
    const OperatorSchema* schema = document()->live().latestAnalysis()->schemas.find(
        opsetsAt(*document()->model(), document()->shownGraph()), name.domain, name.opType);
    if (const std::string value = document()->view().graphLayout() ? SelectedParts(*document()).value() : std::string();
        !value.empty() && (!schema || !schema->inputs.empty()))
        options["inputs"] = QJsonArray{toQString(value)};
    document()->apply(stepIn(*document()->model(), document()->shownGraph(), pass_names::addNode, options));
}

} // namespace graft
