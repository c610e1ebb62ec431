#pragma once

#include "model/document/live/value_watch.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QToolButton;

namespace graft {

class Document;
class ElidedLabel;
class HistogramPlot;

/// One value of a run: its type, its range and its first elements, with buttons to pin it and to see all of it.
class ValueDetails : public QWidget {
    Q_OBJECT

public:
    /// A fixed height and a histogram, or as many rows as there is room for.
    enum class Form { WithHistogram, Stretching };

    explicit ValueDetails(Form form);

    /// `document` must stay for as long as the value is shown.
    void showValue(Document& document, const QString& title, const ShownValue& shown);
    void clear();

private:
    void showElements();

    Document* document_ = nullptr;
    ShownValue shown_;
    ElidedLabel* title_;
    QToolButton* pin_;
    QToolButton* origin_;
    QToolButton* open_;
    QLabel* statistics_;
    QPlainTextEdit* elements_;
    HistogramPlot* histogram_ = nullptr;
};

} // namespace graft
