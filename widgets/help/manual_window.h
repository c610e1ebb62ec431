#pragma once

#include "widgets/help/manual_view.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace graft {

/// The manual: a list of its pages beside the current page, with Back, Forward and a search field.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    void showPage(const QUrl& url);

private:
    QLayout* createToolRow();
    void listPages();
    void onPageChanged(const QUrl& url);
    void findText(ManualView::Direction direction);

    QTreeWidget* pages_;
    ManualView* view_;
    QLineEdit* search_;
    QLabel* message_;
};

} // namespace graft
