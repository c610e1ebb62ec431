#include "widgets/dialogs/options_form.h"

#include "model/graph/error.h"
#include "widgets/dialogs/number_field.h"
#include "widgets/style/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>

namespace graft {
namespace {

QJsonValue parseOption(const OptionSpec& spec, const QString& text) {
    using Kind = OptionSpec::Kind;
    if (text.isEmpty())
        return {};
    if (spec.kind == Kind::Integer || spec.kind == Kind::Number) {
        if (const std::optional<double> number = parseNumber(text))
            return *number;
        throw Error(Tr::tr("%1: '%2' is not a number."), spec.name, text);
    }
    if (spec.kind == Kind::Names) {
        QJsonArray names;
        for (const QString& name : text.split(u',', Qt::SkipEmptyParts))
            names << name.trimmed();
        return names;
    }
    if (spec.kind == Kind::Penalties) {
        const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
        if (!json.isObject())
            throw Error(Tr::tr("%1: '%2' is not a JSON object."), spec.name, text);
        return json.object();
    }
    return text;
}

} // namespace

OptionsForm::OptionsForm(const std::vector<OptionSpec>& specs) {
    auto* rows = new QFormLayout(this);
    rows->setContentsMargins({});
    for (const OptionSpec& spec : specs) {
        QWidget* field = addField(spec);
        field->setObjectName(spec.name);
        rows->addRow(spec.name, field);
        rows->addRow(QString(), plainLabel(spec.help, Tone::Faint));
    }
}

QWidget* OptionsForm::addField(const OptionSpec& spec) {
    if (spec.kind == OptionSpec::Kind::Flag) {
        auto* box = new QCheckBox;
        box->setChecked(spec.fallback.toBool());
        connect(box, &QCheckBox::toggled, this, &OptionsForm::changed);
        fields_.push_back({spec, [box] { return QJsonValue(box->isChecked()); }});
        return box;
    }
    if (spec.kind == OptionSpec::Kind::Choice) {
        auto* choice = new QComboBox;
        if (spec.fallback.isNull() && !spec.isRequired)
            choice->addItem(QString());
        choice->addItems(spec.choices);
        choice->setCurrentText(spec.fallback.toString());
        connect(choice, &QComboBox::currentIndexChanged, this, &OptionsForm::changed);
        fields_.push_back({spec, [choice, spec] { return parseOption(spec, choice->currentText()); }});
        return choice;
    }
    auto* line = new QLineEdit;
    line->setPlaceholderText(spec.fallback.toVariant().toString());
    connect(line, &QLineEdit::textChanged, this, &OptionsForm::changed);
    fields_.push_back({spec, [line, spec] { return parseOption(spec, line->text()); }});
    return line;
}

QJsonObject OptionsForm::options() const {
    QJsonObject options;
    for (const Field& field : fields_) {
        if (const QJsonValue value = field.read(); !value.isNull() && value != field.spec.fallback)
            options[field.spec.name] = value;
    }
    return options;
}

} // namespace graft
