#pragma once

#include "model/document/live/answer_watch.h"
#include "model/document/live/value_watch.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace graft {

class Document;
class TensorBrowser;

/// Shows a whole value from a run, and keeps it when the model changes. A sequence is shown item by item.
class ValueWindow : public QDialog {
    Q_OBJECT

public:
    ValueWindow(Document& document, const ShownValue& shown, QWidget* parent);

private:
    void showPart(size_t part);
    void addChannels(Document& document);
    void exportValue(Document& document);
    void showMessage(const QString& message);

    ItemRef item_;
    std::shared_ptr<const RunValue> value_;
    QLabel* type_;
    QLabel* message_;
    TensorBrowser* browser_;
    QPushButton* switchOff_;
    JobLane loadLane_;
    JobLane channelLane_;
};

} // namespace graft
