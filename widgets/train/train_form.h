#pragma once

#include "model/training/train_settings.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;
class QToolButton;

namespace graft {

class PathField;

/// The training settings, except for the data. Those that few people change are folded away.
class TrainForm : public QWidget {
    Q_OBJECT

public:
    TrainForm();

    /// Throws an Error that names a field which holds no number.
    TrainSettings settings() const;
    void setSettings(const TrainSettings& settings);
    /// Shows the share that the model's last training held out, unless the user has set one.
    void suggestValidation(double share);
    void setFolder(const QString& folder);
    void foldAway();

private:
    void setUpFields();
    void addRow(const char* name, const QString& title, QWidget* field);
    void showMore(bool isShown);

    QFormLayout* rows_;
    QComboBox* optimizer_;
    QLineEdit* rate_;
    QSpinBox* epochs_;
    QSpinBox* validation_;
    QToolButton* more_;
    QSpinBox* batch_;
    QComboBox* schedule_;
    QSpinBox* warmUp_;
    QLineEdit* weightDecay_;
    QLineEdit* clip_;
    PathField* validationData_;
    QComboBox* keptEpoch_;
    QCheckBox* flips_;
    QCheckBox* crops_;
    QCheckBox* reinitializes_;
    int firstFoldedRow_ = 0;
    int suggestedValidation_ = -1;
};

} // namespace graft
