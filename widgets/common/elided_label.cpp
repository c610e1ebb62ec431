#include "widgets/common/elided_label.h"

#include "model/base/text.h"

namespace graft {

ElidedLabel::ElidedLabel(Tone tone, Qt::TextElideMode mode) : mode_(mode) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setTone(*this, tone);
}

void ElidedLabel::setFullText(const QString& text) {
    fullText_ = withoutControls(text);
    elide();
}

void ElidedLabel::resizeEvent(QResizeEvent* event) {
    QLabel::resizeEvent(event);
    elide();
}

void ElidedLabel::elide() {
    setText(fontMetrics().elidedText(fullText_, mode_, contentsRect().width()));
    setToolTip(text() == fullText_ ? QString() : plainToolTip(fullText_));
}

} // namespace graft
