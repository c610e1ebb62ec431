#pragma once

#include "model/document/job_lane.h"
#include "model/playground/plane_maps.h"
#include "model/playground/point_sets.h"

#include <QTemporaryDir>

namespace graft {

class Document;
struct DenseNetwork;

inline constexpr QStringView playgroundModelPath = u":/lessons/made/playground.onnx";

/// Gives a document points in the plane as its data, and draws what its network makes of the plane, also while it
/// trains. It is a child of that document.
class Playground : public QObject {
    Q_OBJECT

public:
    Playground(const PointSettings& settings, Document& document);
    /// Null if the document is no playground.
    static Playground* of(const Document& document);

    const PointSettings& pointSettings() const { return settings_; }
    void setPointSettings(const PointSettings& settings);
    const LabeledPoints& points() const { return points_; }
    /// More of the same kind, which are never trained on. There are none for the user's own.
    const LabeledPoints& heldOut() const { return heldOut_; }
    /// For the user's own points.
    void addPoint(const LabeledPoint& point);

    /// A step of the history, with new random weights.
    void build(DenseNetwork network);
    /// Goes on from the model's weights. Slowed, it can be followed by eye.
    void train(bool isSlowed = true);

    /// Null until the first has been drawn, and after a failure.
    const QImage& decision() const { return decision_; }
    const QString& failure() const { return failure_; }
    bool isBusy() const { return lane_.isBusy(); }

signals:
    void changed();
    /// The decision and the neurons' maps are new.
    void redrawn();

private:
    void usePoints();
    void redraw();

    Document* document_;
    PointSettings settings_;
    LabeledPoints points_;
    LabeledPoints heldOut_;
    QTemporaryDir folder_;
    QImage decision_;
    QString failure_;
    /// The model and the training step of the last drawing.
    std::pair<ModelPtr, int64_t> drawn_;
    JobLane lane_;
};

} // namespace graft
