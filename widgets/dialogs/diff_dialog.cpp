#include "widgets/dialogs/diff_dialog.h"

#include "model/document/document.h"
#include "model/files/model_file.h"
#include "widgets/canvas/diff_view.h"
#include "widgets/common/file_prompts.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"
#include "widgets/dialogs/layer_error_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>
#include <QTreeWidget>

namespace graft {

DiffDialog::DiffDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(&document), first_(createChoice("firstVersion", tr("Older version"))),
      second_(createChoice("secondVersion", tr("Newer version"))), summary_(plainLabel({}, Tone::Strong)),
      outputs_(plainLabel()), entries_(new QTreeWidget), layers_(new LayerErrorPage(document)), pages_(new QTabWidget),
      view_(new DiffView) {
    setWindowTitle(tr("Compare"));
    for (int steps = 0; steps <= document.history().count(); ++steps)
        versions_.push_back({document.modelAt(steps), {}});
    second_->setCurrentIndex(document.history().index());
    summary_->setObjectName("diffSummary");
    outputs_->setObjectName("diffOutputs");
    entries_->setObjectName("diffEntries");
    entries_->setAccessibleName(tr("Differences"));
    styleAsPanelTree(*entries_);
    entries_->setFrameShape(QFrame::StyledPanel);
    entries_->setRootIsDecorated(false);

    auto* choices = new QHBoxLayout;
    for (QComboBox* choice : {first_, second_}) {
        QPushButton* browse = secondaryButton(choice == first_ ? "firstFile" : "secondFile", tr("File…"));
        choices->addWidget(plainLabel(choice == first_ ? tr("From:") : tr("To:")));
        choices->addWidget(choice, 1);
        choices->addWidget(browse);
        choices->addSpacing(choice == first_ ? 16 : 0);
        connect(choice, &QComboBox::currentIndexChanged, this, &DiffDialog::compare);
        connect(browse, &QPushButton::clicked, this, [this, choice] {
            askForFileToOpen(*this,
                             {tr("Choose a model"),
                              {formatMessage(tr("ONNX models (%1)"), modelFilePatterns()), tr("All files (*)")},
                              document_->folder()},
                             false, [this, choice](const QString& path) { addFile(*choice, path); });
        });
    }
    auto* sides = new QSplitter;
    pages_->setObjectName("diffPages");
    pages_->setDocumentMode(true);
    pages_->addTab(entries_, tr("Differences"));
    pages_->addTab(layers_, tr("Error by layer"));
    sides->addWidget(pages_);
    sides->addWidget(view_);
    sides->setSizes({520, 560});
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(choices);
    layout->addWidget(summary_);
    layout->addWidget(sides, 1);
    layout->addWidget(outputs_);
    resize(1080, 660);
    connect(entries_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        const int number = row ? entries_->indexOfTopLevelItem(row->parent() ? row->parent() : row) : -1;
        if (const std::optional<ItemRef> item = number >= 0 && std::cmp_less(number, diff_->entries.size())
                                                    ? diff_->entries[number].item
                                                    : std::nullopt)
            view_->goTo(*item);
    });
    connect(pages_, &QTabWidget::currentChanged, this, &DiffDialog::colorGraph);
    connect(pages_, &QTabWidget::currentChanged, this, &DiffDialog::compareOutputsIfShown);
    connect(layers_, &LayerErrorPage::inputsRequested, this, &DiffDialog::inputsRequested);
    connect(layers_, &LayerErrorPage::changed, this, &DiffDialog::colorGraph);
    connect(layers_, &LayerErrorPage::layerChosen, this, [this](const LayerError& layer) {
        if (const std::optional<ItemRef> item = itemOf(layer))
            view_->goTo(*item);
    });
    compare();
}

void DiffDialog::showLayerErrors() {
    pages_->setCurrentWidget(layers_);
}

std::optional<ItemRef> DiffDialog::itemOf(const LayerError& layer) const {
    // An optimized graph is not drawn, so its nodes are found through the reference.
    const auto named = producers_.find(layer.value);
    for (const NodeId node : {layer.counterpart, layer.node ? layer.node->id : NodeId::None,
                              named == producers_.end() ? NodeId::None : named->second}) {
        if (drawn_.contains(node))
            return ItemRef::ofNode(diff_->both->graph->id, node);
    }
    return std::nullopt;
}

void DiffDialog::colorGraph() {
    ErrorMarks marks;
    // The worst of a node's values comes first, and stays.
    for (const LayerError* layer : layers_->errors().ranked()) {
        if (const std::optional<ItemRef> item = itemOf(*layer))
            marks.sqnr.try_emplace(item->node, layer->blame());
    }
    view_->showErrors(pages_->currentWidget() == layers_ ? std::optional(marks) : std::nullopt);
}

QComboBox* DiffDialog::createChoice(const char* name, const QString& title) {
    QComboBox* choice = nameChoice(name);
    choice->setAccessibleName(title);
    choice->addItem(formatMessage(tr("%1, as opened"), document_->displayName()));
    for (int step = 0; step < document_->history().count(); ++step)
        choice->addItem(formatMessage("%1. %2", step + 1, document_->history().text(step)));
    return choice;
}

void DiffDialog::addFile(QComboBox& choice, const QString& path) {
    versions_.push_back({nullptr, path});
    for (QComboBox* each : {first_, second_})
        each->addItem(themedIcon("open"), QFileInfo(path).fileName());
    choice.setCurrentIndex(choice.count() - 1);
}

void DiffDialog::compare() {
    entries_->clear();
    view_->setDiff(nullptr);
    layers_->setModels(nullptr, nullptr);
    uncompared_.reset();
    summary_->setText(tr("Comparing…"));
    outputs_->clear();
    lane_.submit(
        [first = versions_.at(first_->currentIndex()), second = versions_.at(second_->currentIndex())](const Job& job) {
            const auto modelOf = [&](const Version& version) {
                return version.model ? version.model : share(openModel(version.path, job));
            };
            const ModelPtr before = modelOf(first);
            const ModelPtr after = modelOf(second);
            return std::tuple(before, after, share(diffModels(*before, *after, job.task)));
        },
        [this](const auto& result) {
            diff_ = std::get<2>(result);
            summary_->setText(diff_->summary() + u' ' + diff_->sizeText);
            view_->setDiff(diff_);
            list();
            drawn_.clear();
            producers_.clear();
            for (const NodePtr& node : diff_->both->graph->nodes) {
                drawn_.insert(node->id);
                producers_[node->firstOutput()] = node->id;
            }
            layers_->setModels(std::get<0>(result), std::get<1>(result));
            if (!diff_->isIdentical())
                uncompared_.emplace(std::get<0>(result), std::get<1>(result));
            compareOutputsIfShown();
        },
        [this](const QString& message) { summary_->setText(withBreakPoints(message)); });
}

void DiffDialog::compareOutputsIfShown() {
    constexpr qsizetype maxListed = 4;
    outputs_->setVisible(pages_->currentWidget() == entries_);
    if (!uncompared_ || pages_->currentWidget() != entries_)
        return;
    const ModelPtr before = uncompared_->first;
    const ModelPtr after = uncompared_->second;
    uncompared_.reset();
    outputs_->setText(tr("Running both models…"));
    lane_.submit(
        [before, after, diff = diff_, setup = document_->live().setup()](const Job& job) {
            return compareOutputs(*before, *after, *diff, setup.inputs, setup.runtime, job);
        },
        [this](const std::map<std::string, Difference>& differences) {
            QStringList lines;
            for (const auto& [name, difference] : differences)
                lines.insert(difference.matches() ? lines.size() : 0,
                             formatMessage(tr("Output '%1': %2"), toSingleLine(name, 60), difference.text()));
            if (lines.size() > maxListed)
                lines = lines.mid(0, maxListed) << formatMessage(tr("and %1 more"), lines.size() - maxListed);
            outputs_->setText(lines.isEmpty() ? tr("The models have no output in common.") : lines.join(u'\n'));
        },
        [this](const QString& message) {
            outputs_->setText(withBreakPoints(toSingleLine(message.toStdString(), 400)));
        });
}

void DiffDialog::list() {
    constexpr size_t maxRows = 5000;
    const std::array icons{themedIcon("plus", &Theme::success), themedIcon("minus", &Theme::error),
                           themedIcon("edit", &Theme::warning), themedIcon("edit", &Theme::faintText)};
    for (const DiffEntry& entry : std::span(diff_->entries).first(std::min(diff_->entries.size(), maxRows))) {
        auto* row = new QTreeWidgetItem(entries_, {subjectTitle(entry) + "  " + toSingleLine(entry.name)});
        row->setIcon(0, icons.at(static_cast<size_t>(entry.kind)));
        for (const QString& detail : entry.details) {
            auto* line = new QTreeWidgetItem(row, {detail});
            line->setForeground(0, currentTheme().faintText);
            line->setToolTip(0, plainToolTip(detail));
        }
    }
    if (diff_->entries.size() > maxRows)
        new QTreeWidgetItem(entries_, {formatMessage(tr("and %1 more"), diff_->entries.size() - maxRows)});
    entries_->expandAll();
}

} // namespace graft
