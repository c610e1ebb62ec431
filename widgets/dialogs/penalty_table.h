#pragma once

#include "model/losses/loss_settings.h"

#include <QWidget>

class QLineEdit;
class QTableView;

namespace graft {

class Document;
class PenaltyModel;

/// Default penalties for the selected values, and for the weights of the selected nodes.
Penalties penaltiesOfSelection(Document& document);

/// Lets the user choose tensors and their coefficients. It offers to lift weights out of attributes.
class PenaltyTable : public QWidget {
    Q_OBJECT

public:
    PenaltyTable(Document& document, const Penalties& ticked);

    Penalties penalties() const;
    /// Throws if a field holds no coefficient.
    void requireValidFields() const;

signals:
    void changed();

private:
    QLayout* createBulkRow();
    void list(const Penalties& ticked);

    Document* document_;
    PenaltyModel* model_;
    QTableView* table_;
    QWidget* liftOffer_;
    QLineEdit* filter_;
    std::vector<QLineEdit*> bulkFields_;
};

} // namespace graft
