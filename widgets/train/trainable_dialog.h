#pragma once

#include "model/annotations/trainable.h"
#include "model/passes/training/weight_choice.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace graft {

class Document;

/// "Tensors to train: 104 of 107. Parameters: 67.0 M." A tied pair counts once.
QString trainableSummary(const Model& model, const std::vector<TensorStatus>& tensors);

/// Lists the float tensors with what Graft takes each for, and lets the user choose those to train.
class TrainableDialog : public QDialog {
    Q_OBJECT

public:
    TrainableDialog(Document& document, QWidget* parent);

    void accept() override;

private:
    void listTensors();
    void filterRows();
    void checkShownRows(Qt::CheckState state);
    /// The tensors, with each check box applied as the user's choice.
    std::vector<TensorStatus> ticked() const;

    Document* document_;
    std::vector<TensorStatus> tensors_;
    WeightChoice choice_;
    QLineEdit* filter_;
    QTreeWidget* list_;
    QLabel* summary_;
};

} // namespace graft
