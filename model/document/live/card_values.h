#pragma once

#include "model/answers/planes.h"
#include "model/document/graph_view.h"
#include "model/document/live/answer_watch.h"

namespace graft {

/// The thumbnails that cards show of their outputs, for the current sample. It fetches only those that are asked for.
class CardValues : public QObject {
    Q_OBJECT

public:
    using Thumbnails = std::map<ItemRef, Thumbnail>;

    CardValues(AnswerWatch& answers, GraphView& view);

    /// The values of the cards in view. Those that it lacks are fetched in the background, a few at a time.
    void want(std::vector<ItemRef> values);
    /// Null until it has arrived. That of the previous run stays until then.
    const Thumbnail* find(const ItemRef& value) const;
    /// A copy of all that find() gives.
    Thumbnails all() const;
    /// These stand in for the outputs of the run, until others are set.
    void setMaps(Thumbnails maps);
    bool isBusy() const { return lane_.isBusy(); }

signals:
    void changed();

private:
    void startAnew();
    void fetchMissing();

    AnswerWatch* answers_;
    std::vector<ItemRef> wanted_;
    Thumbnails current_;
    Thumbnails outdated_;
    Thumbnails maps_;
    bool showsGradients_ = false;
    /// Counts the runs and samples, so that a late result can be told.
    uint64_t generation_ = 0;
    JobLane lane_;
};

} // namespace graft
