#pragma once

#include "model/runtime/schema.h"
#include "widgets/panels/document_panel.h"

class QTextBrowser;

namespace graft {

/// ONNX's documentation of the selected node's operator, at the model's own opset.
class OperatorPanel : public DocumentPanel {
    Q_OBJECT

public:
    OperatorPanel();

    /// Shows that operator until the selection changes.
    void showOperator(const std::string& domain, const std::string& opType);

protected:
    void documentChanged() override;

private:
    void onSelectionChanged();

    QTextBrowser* page_;

    QString shown_;
};

} // namespace graft
