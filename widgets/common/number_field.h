#pragma once

#include <QLineEdit>

#include <optional>

namespace graft {

/// Reads 0.5, 0,5 and 1e-4 alike. Nothing for anything but one finite number.
std::optional<double> parseNumber(const QString& text);

/// The shortest text that parseNumber reads back exactly.
QString exactNumberText(double number);

/// A field for a number of any magnitude, which a spin box with its fixed decimals cannot be.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    /// `title` names the field in messages.
    NumberField(const QString& title, double number);

    /// Throws an Error that names the field.
    double number() const;
};

} // namespace graft
