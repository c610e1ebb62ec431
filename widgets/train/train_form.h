#pragma once

#include "model/training/train_settings.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace graft {

/// The training settings, except for the data.
class TrainForm : public QWidget {
    Q_OBJECT

public:
    TrainForm();

    /// Throws an Error if the learning rate is no number.
    TrainSettings settings() const;
    void setSettings(const TrainSettings& settings);
    /// Shows the share that the model's last training held out, unless the user has set one.
    void suggestValidation(double share);

private:
    QComboBox* optimizer_;
    QLineEdit* rate_;
    QComboBox* schedule_;
    QSpinBox* epochs_;
    QSpinBox* batch_;
    QSpinBox* validation_;
    QCheckBox* reinitializes_;
    int suggestedValidation_ = 0;
};

} // namespace graft
