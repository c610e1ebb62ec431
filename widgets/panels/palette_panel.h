#pragma once

#include "widgets/panels/document_panel.h"

class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace graft {

/// Every operator of the model's opsets, and its functions. One is added by a double click, or dragged to the canvas.
class PalettePanel : public DocumentPanel {
    Q_OBJECT

public:
    PalettePanel();

    void focusSearchField();

signals:
    void operatorPointedAt(const std::string& domain, const std::string& opType);

protected:
    void documentChanged() override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void list();
    void add(const QListWidgetItem* row);

    QLineEdit* search_;
    QListWidget* list_;
    /// A key of the list's contents, to skip needless rebuilds.
    QString listed_;
};

} // namespace graft
