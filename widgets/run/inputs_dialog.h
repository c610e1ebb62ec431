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

/// Chooses the source of each input. It reads the data in the background, and previews the resulting tensors.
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
    bool readFields();
    void startPreview();
    void showPreview(const Preview& preview);
    void showMessage(const QString& message, bool isFailure);

    Document* document_;
    InputSettings settings_;
    std::vector<ValueInfo> inputs_;
    QTreeWidget* list_;
    SourceForm* source_;
    DataForm* data_;
    std::vector<std::pair<std::string, QSpinBox*>> sizes_;
    QSpinBox* seed_;
    QLabel* message_;
    QTimer debounce_;
    JobLane lane_;
};

} // namespace graft
