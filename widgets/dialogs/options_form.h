#pragma once

#include "model/passes/options.h"

#include <QWidget>

namespace graft {

/// A field for each of a pass's options, made from their declarations.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    explicit OptionsForm(const std::vector<OptionSpec>& specs);

    /// Those that differ from their defaults. Throws an Error that names a field which does not parse.
    QJsonObject options() const;

signals:
    void changed();

private:
    struct Field {
        OptionSpec spec;
        /// Null for an empty field.
        std::function<QJsonValue()> read;
    };

    QWidget* addField(const OptionSpec& spec);

    std::vector<Field> fields_;
};

} // namespace graft
