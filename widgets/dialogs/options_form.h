#pragma once

#include "model/passes/options.h"

#include <QWidget>

namespace graft {

/// A field for each of a pass's options, made from their declarations.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    struct Context {
        /// Initial values that override the defaults.
        QJsonObject preset{};
        /// Offered wherever a value is asked for.
        QStringList valueNames{};
        /// Where to look for files.
        QString folder{};
    };

    OptionsForm(const std::vector<OptionSpec>& specs, Context context);

    /// The options that differ from their defaults. Throws an Error that names any field that is required but empty, or
    /// invalid.
    QJsonObject options() const;
    /// One option as it is filled in now, even if others are missing. Null for an empty field or an unknown option.
    QJsonValue value(const QString& option) const;

signals:
    void changed();

private:
    struct Field {
        QWidget* widget;
        /// Null for an empty field.
        std::function<QJsonValue()> read;
    };

    Field createField(const OptionSpec& spec, const QJsonValue& start);
    Field flagField(const OptionSpec& spec, const QJsonValue& start);
    Field choiceField(const OptionSpec& spec, const QJsonValue& start);
    Field shapeField(const OptionSpec& spec, const QJsonValue& start);
    Field orderField(const QJsonValue& start);
    Field lineField(const OptionSpec& spec, const QJsonValue& start);

    Context context_;
    std::vector<std::pair<OptionSpec, Field>> fields_;
};

} // namespace graft
