#pragma once

#include "model/explain/explanation_look.h"

#include <QWidget>

namespace graft {

/// A text's tokens, each colored by its attribution; or a bar for each of a table's most telling columns.
class AttributionView : public QWidget {
    Q_OBJECT

public:
    AttributionView();

    /// No parts hide it.
    void setParts(std::vector<ExplanationLook::Part> parts, bool isText);
    const std::vector<ExplanationLook::Part>& parts() const { return parts_; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// One for each part.
    std::vector<QRectF> rectsFor(int width) const;
    void paintBar(QPainter& painter, const ExplanationLook::Part& part, const QRectF& row) const;
    QColor colorOf(double amount, double strength) const;

    std::vector<ExplanationLook::Part> parts_;
    bool isText_ = false;
    double largest_ = 0;
};

} // namespace graft
