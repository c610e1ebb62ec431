#pragma once

#include "widgets/panels/document_panel.h"

class QUndoView;

namespace graft {

/// The document's steps. A click goes back or forward to one.
class HistoryPanel : public DocumentPanel {
    Q_OBJECT

public:
    HistoryPanel();

    QSize sizeHint() const override { return {330, 120}; }

protected:
    void documentChanged() override;

private:
    QUndoView* steps_;
};

} // namespace graft
