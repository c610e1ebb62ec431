#pragma once

#include "widgets/common/labels.h"

#include <QLabel>

namespace graft {

/// One line of plain text that never widens its parent. What does not fit is in its tool tip.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(Tone tone = Tone::Normal, Qt::TextElideMode mode = Qt::ElideMiddle);

    void setFullText(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void elide();

    QString fullText_;
    Qt::TextElideMode mode_;
};

} // namespace graft
