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

    /// Until the selection changes.
    void showOperator(const std::string& domain, const std::string& opType);

    /// It waits until the panel can be seen, which in a dock behind another brings no event of its own.
    void updatePage();

protected:
    void documentChanged() override;
    void showEvent(QShowEvent* event) override;

private:
    void followSelection();

    QTextBrowser* page_;
    std::pair<std::string, std::string> wanted_;
    QString shown_;
};

} // namespace graft
