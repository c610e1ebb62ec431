#pragma once

#include "model/document/live/live_check.h"
#include "model/document/live/shown_value.h"
#include "model/document/selection.h"

#include <QTimer>

namespace graft {

/// Fetches the selected and the pinned values after each run, from a copy of the model.
class ValueWatch : public QObject {
    Q_OBJECT

public:
    ValueWatch(LiveCheck& live, Selection& selection);

    /// The selected value, or the selected node's outputs.
    const std::vector<ShownValue>& selected() const { return selected_.outputs; }
    /// The selected node's inputs by slot, while stepping.
    const std::vector<ShownValue>& selectedInputs() const { return selected_.inputs; }
    /// The remark of each says how it has changed since the previous run.
    const std::vector<ShownValue>& pinned() const { return pinned_; }
    bool isBusy() const { return selectionLane_.isBusy() || pinLane_.isBusy(); }

    /// Whether it has been busy for long enough to offer a Cancel button.
    bool isSlow() const { return isBusy() && !busyDelay_.isActive(); }
    void cancel();

    bool isPinned(const ItemRef& value) const;
    void setPinned(const ItemRef& value, bool pinned);
    /// A pin stays on its node's output when that is renamed.
    void followEdit(const Model& before, const Model& after);

    bool isStepping() const { return isStepping_; }
    void setStepping(bool stepping);

signals:
    void changed();

private:
    struct NodeValues {
        std::vector<ShownValue> inputs;
        std::vector<ShownValue> outputs;
    };

    void onRunChanged();
    void fetchSelected();
    void fetchPinned();

    LiveCheck* live_;
    Selection* selection_;
    std::shared_ptr<const TrialReport> report_;
    NodeValues selected_;
    std::vector<ShownValue> pinned_;
    /// The run that produced the pinned values.
    std::weak_ptr<const TrialReport> pinnedRun_;
    bool isStepping_ = false;
    QTimer busyDelay_;
    JobLane selectionLane_;
    JobLane pinLane_;
};

} // namespace graft
