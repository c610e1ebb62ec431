#pragma once

#include "model/inputs/input_settings.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace graft {

/// Where one input gets its value. It shows only the fields that the chosen kind of source has.
class SourceForm : public QWidget {
    Q_OBJECT

public:
    /// `folder` is where to look for files.
    explicit SourceForm(const QString& folder);

    void setSource(const InputSource& source);
    /// Throws an Error that names a field which holds no number.
    InputSource source() const;

signals:
    void changed();

private:
    void onKindChanged();

    QFormLayout* rows_;
    QComboBox* kind_;
    QLineEdit* first_;
    QLineEdit* second_;
    QPlainTextEdit* values_;
    QLineEdit* files_;
    QLineEdit* key_;
    QComboBox* layout_;
    QComboBox* order_;
    QCheckBox* crops_;
    QLineEdit* scale_;
    QLineEdit* mean_;
    QLineEdit* deviation_;
};

} // namespace graft
