#include "widgets/common/number_field.h"

#include "model/base/error.h"
#include "widgets/common/labels.h"

#include <QLocale>

#include <cmath>

namespace graft {

std::optional<double> parseNumber(const QString& text) {
    bool isNumber = false;
    const double number = text.trimmed().replace(u',', u'.').replace(u'−', u'-').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString exactNumberText(double number) {
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

NumberField::NumberField(const QString& title, double number) : QLineEdit(exactNumberText(number)) {
    setAccessibleName(title);
    setMaximumWidth(fontMetrics().averageCharWidth() * 14);
    connect(this, &QLineEdit::textChanged, this,
            [this](const QString& typed) { setTone(*this, parseNumber(typed) ? Tone::Normal : Tone::Error); });
}

double NumberField::number() const {
    if (const std::optional<double> number = parseNumber(text()))
        return *number;
    throw Error(tr("%1: '%2' is not a number."), accessibleName(), text());
}

} // namespace graft
