#pragma once

#include "widgets/panels/document_panel.h"

class QComboBox;
class QLabel;
class QSpinBox;
class QVBoxLayout;

namespace graft {

class ElidedLabel;

/// Lists what is switched off or painted over. It is hidden while nothing is.
class WhatIfView : public DocumentPanel {
    Q_OBJECT

public:
    WhatIfView();

protected:
    void documentChanged() override;

private:
    struct Row {
        QWidget* widget;
        ElidedLabel* title;
        QSpinBox* part;
    };

    void addRow();
    void refresh();

    QVBoxLayout* list_;
    std::vector<Row> rows_;
    QWidget* brushRow_;
    QComboBox* brush_;
    QLabel* result_;
};

} // namespace graft
