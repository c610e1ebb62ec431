#include "widgets/dialogs/options_form.h"

#include "model/base/error.h"
#include "model/files/model_file.h"
#include "model/passes/json_values.h"
#include "widgets/common/enum_choice.h"
#include "widgets/common/file_prompts.h"
#include "widgets/common/icons.h"
#include "widgets/common/labels.h"
#include "widgets/common/option_text.h"
#include "widgets/common/views.h"
#include "widgets/dialogs/shape_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

namespace graft {
namespace {

/// For a flag whose default depends on the model.
enum class FlagChoice { Automatic, Yes, No };

} // namespace

OptionsForm::OptionsForm(const std::vector<OptionSpec>& specs, Context context) : context_(std::move(context)) {
    auto* rows = new QFormLayout(this);
    rows->setContentsMargins({});
    rows->setVerticalSpacing(2);
    for (const OptionSpec& spec : specs) {
        const Field& field = fields_
                                 .emplace_back(spec, createField(spec, context_.preset.contains(spec.name)
                                                                           ? context_.preset.value(spec.name)
                                                                           : spec.fallback))
                                 .second;
        const QString title = spec.title.isEmpty() ? spec.name : spec.title;
        field.widget->setObjectName(spec.name);
        field.widget->setAccessibleName(title);
        rows->addRow(formatMessage(tr("%1:"), title), field.widget);
        QLabel* help = plainLabel(spec.help, Tone::Faint);
        help->setContentsMargins(0, 0, 0, 8);
        rows->addRow(help);
    }
    if (!fields_.empty())
        setFocusProxy(fields_.front().second.widget);
}

OptionsForm::Field OptionsForm::createField(const OptionSpec& spec, const QJsonValue& start) {
    switch (spec.kind) {
    case OptionSpec::Kind::Flag:
        return flagField(spec, start);
    case OptionSpec::Kind::Choice:
        return choiceField(spec, start);
    case OptionSpec::Kind::Shape:
        return shapeField(spec, start);
    case OptionSpec::Kind::Order:
        return orderField(start);
    default:
        return lineField(spec, start);
    }
}

OptionsForm::Field OptionsForm::flagField(const OptionSpec& spec, const QJsonValue& start) {
    if (spec.fallback.isNull()) {
        auto* choice = new QComboBox;
        addChoices<FlagChoice>(
            *choice,
            {{FlagChoice::Automatic, tr("Automatic")}, {FlagChoice::Yes, tr("Yes")}, {FlagChoice::No, tr("No")}});
        connect(choice, &QComboBox::currentIndexChanged, this, &OptionsForm::changed);
        return {choice, [choice] {
                    const auto flag = currentChoice<FlagChoice>(*choice);
                    return flag == FlagChoice::Automatic ? QJsonValue() : QJsonValue(flag == FlagChoice::Yes);
                }};
    }
    auto* box = new QCheckBox;
    box->setChecked(start.toBool());
    connect(box, &QCheckBox::toggled, this, &OptionsForm::changed);
    return {box, [box] { return QJsonValue(box->isChecked()); }};
}

OptionsForm::Field OptionsForm::choiceField(const OptionSpec& spec, const QJsonValue& start) {
    auto* choice = new QComboBox;
    if (start.isNull() && !spec.isRequired)
        choice->addItem(tr("Default"));
    choice->addItems(spec.choices);
    choice->setCurrentText(start.toString());
    connect(choice, &QComboBox::currentIndexChanged, this, &OptionsForm::changed);
    return {choice, [choice, spec] {
                return spec.choices.contains(choice->currentText()) ? QJsonValue(choice->currentText()) : QJsonValue();
            }};
}

OptionsForm::Field OptionsForm::shapeField(const OptionSpec& spec, const QJsonValue& start) {
    auto* editor = new ShapeEditor(shapeFromJson(start.toArray()));
    connect(editor, &ShapeEditor::changed, this, &OptionsForm::changed);
    return {editor, [editor, mayBeAbsent = start.isNull() && !spec.isRequired] {
                return mayBeAbsent && editor->shape().empty() ? QJsonValue() : QJsonValue(shapeToJson(editor->shape()));
            }};
}

OptionsForm::Field OptionsForm::orderField(const QJsonValue& start) {
    auto* list = new QListWidget;
    list->addItems(start.toVariant().toStringList());
    list->setDragDropMode(QAbstractItemView::InternalMove);
    list->setMaximumHeight(fontMetrics().height() * 9);
    auto* buttons = new QVBoxLayout;
    for (const int step : {-1, 1}) {
        QToolButton* button =
            step < 0 ? iconButton("moveUp", "up", tr("Move up")) : iconButton("moveDown", "down", tr("Move down"));
        connect(button, &QToolButton::clicked, list, [list, step] {
            if (const int row = list->currentRow(); row >= 0 && row + step >= 0 && row + step < list->count())
                list->model()->moveRow({}, row, {}, step < 0 ? row - 1 : row + 2);
        });
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* field = new QWidget;
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins({});
    row->addWidget(list);
    row->addLayout(buttons);
    connect(list->model(), &QAbstractItemModel::rowsMoved, this, &OptionsForm::changed);
    return {field, [list] {
                QJsonArray names;
                for (int i = 0; i < list->count(); ++i)
                    names << list->item(i)->text();
                return QJsonValue(names);
            }};
}

OptionsForm::Field OptionsForm::lineField(const OptionSpec& spec, const QJsonValue& start) {
    auto* line = new QLineEdit(optionText(start));
    line->selectAll();
    if (spec.kind == OptionSpec::Kind::Value) {
        auto* completer = new QCompleter(context_.valueNames, line);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        completer->setFilterMode(Qt::MatchContains);
        line->setCompleter(completer);
        connect(line->addAction(themedIcon("down"), QLineEdit::TrailingPosition), &QAction::triggered, line,
                [completer] {
                    completer->setCompletionPrefix({});
                    completer->complete();
                });
    } else if (spec.namesAFile()) {
        const QString filter = spec.kind == OptionSpec::Kind::File
                                   ? tr("Tensors (*.npy *.npz *.pb *.csv *.tsv *.txt)")
                                   : formatMessage(tr("ONNX models (%1)"), modelFilePatterns());
        QAction* browse = line->addAction(themedIcon("open"), QLineEdit::TrailingPosition);
        browse->setToolTip(tr("Choose a file"));
        connect(browse, &QAction::triggered, line, [this, line, filter] {
            askForFileToOpen(*line, {tr("Choose a file"), {filter, tr("All files (*)")}, context_.folder}, false,
                             [line](const QString& path) { line->setText(path); });
        });
    }
    connect(line, &QLineEdit::textChanged, this, [this, line, spec](const QString& text) {
        try {
            parseOption(spec, text);
            setTone(*line, Tone::Normal);
        } catch (const Error&) {
            setTone(*line, Tone::Error);
        }
        emit changed();
    });
    // A list of names that has not been touched stays as it is, commas and all.
    return {line, [line, spec, start] {
                return line->text() == optionText(start) && !line->text().isEmpty() ? start
                                                                                    : parseOption(spec, line->text());
            }};
}

QJsonValue OptionsForm::value(const QString& option) const {
    for (const auto& [spec, field] : fields_) {
        if (spec.name == option)
            return field.read();
    }
    return {};
}

QJsonObject OptionsForm::options() const {
    QJsonObject options;
    for (const auto& [spec, field] : fields_) {
        const QJsonValue value = field.read();
        if (value.isNull() && spec.isRequired)
            throw Error(tr("Fill in '%1'."), field.widget->accessibleName());
        if (!value.isNull() && value != spec.fallback)
            options[spec.name] = value;
    }
    return options;
}

} // namespace graft
