#include "widgets/dialogs/step_preview.h"

#include "widgets/canvas/diff_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"
#include "widgets/common/views.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTabWidget>
#include <QTreeWidget>

namespace graft {
namespace {

constexpr int maxPreviewRows = 400;
constexpr int maxPreviewNotes = 8;

/// "a, b → c", with the folder that they share left out.
QString wiringText(const Node& node) {
    if (const TensorPtr constant = constantTensor(node); constant && constant->isInMemory() && constant->count() <= 4)
        return constant->toArray().leadingText(4);
    const std::string_view output = node.firstOutput();
    const std::string_view folder = output.substr(0, output.rfind('/') + 1);
    const auto listOf = [folder](const std::vector<std::string>& values) {
        QStringList names;
        for (size_t i = 0; i < std::min<size_t>(values.size(), 8); ++i)
            names << toSingleLine(std::string_view(values[i]).substr(values[i].starts_with(folder) ? folder.size() : 0),
                                  60);
        return names.join(QStringLiteral(", "));
    };
    return listOf(node.inputs) + QStringLiteral(" → ") + listOf(node.outputs);
}

QString changeHeading(const Change& change, const QString& title) {
    QStringList parts;
    if (!change.addedNodes.empty())
        parts << Tr::tr("%n node(s) added", nullptr, static_cast<int>(change.addedNodes.size()));
    if (!change.removedNodes.empty())
        parts << Tr::tr("%n node(s) removed", nullptr, static_cast<int>(change.removedNodes.size()));
    if (parts.isEmpty())
        return change.changesModel ? withBreakPoints(title) : Tr::tr("Nothing to change");
    return parts.join(QStringLiteral(", "));
}

} // namespace

StepPreview::StepPreview()
    : heading_(plainLabel(tr("Preview"), Tone::Strong)), changes_(new QTreeWidget), notes_(plainLabel()),
      failure_(plainLabel({}, Tone::Error)), size_(plainLabel({}, Tone::Faint)),
      verdict_(plainLabel({}, Tone::Strong)) {
    size_->setObjectName("previewSize");
    verdict_->setObjectName("previewVerdict");
    heading_->setObjectName("previewHeading");
    notes_->setObjectName("previewNotes");
    failure_->setObjectName("previewFailure");
    changes_->setObjectName("previewChanges");
    changes_->setAccessibleName(tr("Preview"));
    changes_->setColumnCount(2);
    styleAsPanelTree(*changes_);
    changes_->setFrameShape(QFrame::StyledPanel);
    changes_->setRootIsDecorated(false);
    changes_->setSelectionMode(QAbstractItemView::NoSelection);
    changes_->setFocusPolicy(Qt::ClickFocus);
    changes_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(heading_);
    layout->addWidget(size_);
    layout->addWidget(failure_);
    layout->addWidget(changes_, 1);
    layout->addWidget(notes_);
    layout->addWidget(verdict_);
    for (QLabel* label : {size_, failure_, notes_, verdict_})
        label->hide();
    setMinimumWidth(fontMetrics().averageCharWidth() * 48);
}

void StepPreview::addGraph() {
    auto* pages = new QTabWidget;
    pages->setObjectName("previewPages");
    pages->setDocumentMode(true);
    delete layout()->replaceWidget(changes_, pages);
    pages->addTab(graph_ = new DiffView, tr("On the graph"));
    pages->addTab(changes_, tr("As a list"));
}

void StepPreview::leaveOutList() {
    changes_->hide();
    setMinimumWidth(0);
    setTone(*heading_, Tone::Faint);
}

void StepPreview::showPending() {
    verdict_->hide();
    changes_->setEnabled(false);
    heading_->setText(tr("Preparing the preview…"));
}

void StepPreview::showProgress(double fraction) {
    heading_->setText(formatMessage(tr("Preparing the preview… %1 %"), qRound(100 * fraction)));
}

void StepPreview::addRow(bool isAdded, const QString& kind, const QString& detail) {
    auto* row = new QTreeWidgetItem(changes_, {kind, detail});
    row->setIcon(0, isAdded ? themedIcon("plus", &Theme::success) : themedIcon("minus", &Theme::error));
    row->setForeground(1, currentTheme().faintText);
    row->setToolTip(1, plainToolTip(detail));
}

void StepPreview::showStep(const AppliedStep& step, const std::shared_ptr<const ModelDiff>& diff) {
    const Change& change = step.change;
    changes_->clear();
    changes_->setEnabled(true);
    const auto addAll = [this](const auto& items, const auto& add) {
        for (size_t i = 0; i < items.size() && i < maxPreviewRows; ++i)
            add(items[i]);
        if (items.size() > maxPreviewRows)
            new QTreeWidgetItem(changes_, {QString(), formatMessage(tr("and %1 more"), items.size() - maxPreviewRows)});
    };
    const auto declaration = [](const std::string& name, const Type& type) {
        return toSingleLine(name) + ": " + typeText(type);
    };
    addAll(change.addedInputs,
           [&](const ValueInfo& input) { addRow(true, tr("Input"), declaration(input.name, input.type)); });
    addAll(change.addedInitializers, [&](const TensorPtr& tensor) {
        addRow(true, tr("Initializer"), declaration(tensor->name, tensor->valueType()));
    });
    addAll(change.addedNodes,
           [&](const auto& added) { addRow(true, toSingleLine(added.second->opType), wiringText(*added.second)); });
    addAll(change.addedOutputs,
           [&](const ValueInfo& output) { addRow(true, tr("Output"), declaration(output.name, output.type)); });
    addAll(change.removedNodes,
           [&](const NodePtr& node) { addRow(false, toSingleLine(node->opType), wiringText(*node)); });
    addAll(change.removedInitializers, [&](const TensorPtr& tensor) {
        addRow(false, tr("Initializer"), declaration(tensor->name, tensor->valueType()));
    });

    const bool differs = step.verdict.kind == Verdict::Kind::Different;
    QStringList notes = step.notes.mid(0, maxPreviewNotes);
    if (step.notes.size() > maxPreviewNotes)
        notes << formatMessage(tr("and %1 more"), step.notes.size() - maxPreviewNotes);
    showText(*verdict_, differs ? QString() : withBreakPoints(toSingleLine(step.verdict.text.toStdString(), 400)));
    if (graph_) {
        graph_->setDiff(diff, step.verdict.culprit);
        showText(*size_, diff ? diff->sizeText : QString());
    }
    heading_->setText(changeHeading(change, step.title));
    showText(*notes_, withBreakPoints(notes.join(u'\n')));
    showText(*failure_, differs ? withBreakPoints(step.verdict.text) : QString());
}

void StepPreview::showFailure(const QString& message) {
    heading_->setText(changes_->isHidden() && !graph_ ? QString() : tr("Preview"));
    changes_->clear();
    for (QLabel* label : {size_, notes_, verdict_})
        label->hide();
    if (graph_)
        graph_->setDiff(nullptr);
    showText(*failure_, withBreakPoints(message));
}

} // namespace graft
