#pragma once

#include "model/document/job_lane.h"
#include "model/inputs/feed.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QSpinBox;
class QTreeWidget;

namespace graft {

class DataForm;
class Document;
class SourceForm;

/// Chooses where the inputs come from. It reads them while the user chooses, and shows what they come to.
class InputsDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { Running, Training };

    InputsDialog(Document& document, Purpose purpose, QWidget* parent);

    void accept() override;

private:
    struct Preview {
        Feed feed;
        QString failure;
    };

    QLayout* createSizes();
    void showSourceOf(int row);
    /// False, with a message, if a field does not parse.
    bool takeFields();
    void startPreview();
    void showPreview(const Preview& preview);
    void say(const QString& message, bool isFailure);

    Document* document_;
    InputSettings settings_;
    std::vector<ValueInfo> inputs_;
    QTreeWidget* list_;
    SourceForm* source_;
    DataForm* data_;
    std::vector<std::pair<std::string, QSpinBox*>> sizes_;
    QSpinBox* seed_;
    QLabel* message_;
    QTimer typingPause_;
    JobLane lane_;
};

} // namespace graft
