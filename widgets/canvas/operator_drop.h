#pragma once

#include <QJsonObject>
#include <QObject>

class QMimeData;

namespace graft {

class Canvas;

struct OperatorName {
    std::string domain;
    std::string opType;

    /// As `add-node` takes it.
    QJsonObject options() const;
};

QMimeData* operatorMimeData(const OperatorName& name);

/// Adds an operator that is dropped on the canvas: spliced into an edge, after a card, or by itself.
class OperatorDrop : public QObject {
    Q_OBJECT

public:
    explicit OperatorDrop(Canvas& canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Target {
        /// The options of `add-node` that say where it goes.
        QJsonObject options{};
        /// Where to draw the drop marker, in view coordinates. Null for none.
        QPointF mark{};
    };

    Target targetAt(QPointF inView) const;
    void showMark(QPointF mark);

    Canvas& canvas_;
};

} // namespace graft
