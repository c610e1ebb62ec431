#include "model/document/live/value_watch.h"

#include "model/graph/traversal.h"

namespace graft {
namespace {

/// In a slower model, a click on a node fetches nothing: its edges still do.
constexpr double maxSecondsForNodes = 1;

ItemRef asValue(const ItemRef& item) {
    return ItemRef::ofValue(ItemRef::Kind::Value, item.graph, item.name);
}

QString changeText(const RunValue& before, const RunValue& now) {
    const Difference difference = differenceBetween(before, now, {0, 0});
    if (!difference.misfit.isEmpty())
        return formatMessage(Tr::tr("Was %1."), typeText(typeOf(before)));
    if (difference.mismatches == 0)
        return Tr::tr("Unchanged.");
    if (difference.count == 1 && now.array.type != DataType::String && now.kind == RunValue::Kind::Tensor)
        return formatMessage(Tr::tr("Changed by %1, from %2."),
                             QString::asprintf("%+.4g", now.array.numberAt(0) - before.array.numberAt(0)),
                             before.array.textAt(0));
    if (!std::isfinite(difference.largest))
        return formatMessage(Tr::tr("%1 of %2 changed, some from or to NaN or infinity."), difference.mismatches,
                             difference.count);
    return formatMessage(Tr::tr("%1 of %2 changed, by up to %3."), difference.mismatches, difference.count,
                         QString::number(difference.largest, 'g', 3));
}

bool hasValue(const Model& model, const ItemRef& item) {
    const Graph* graph = findGraph(model, item.graph);
    return graph && (graph->findInitializer(item.name) || !survivingItems(model, {item}).empty());
}

} // namespace

ValueWatch::ValueWatch(LiveCheck& live, Selection& selection) : live_(&live), selection_(&selection) {
    busyDelay_.setSingleShot(true);
    busyDelay_.setInterval(300);
    for (const JobLane* lane : {&selectionLane_, &pinLane_})
        connect(lane, &JobLane::busyChanged, &busyDelay_, qOverload<>(&QTimer::start));
    connect(&busyDelay_, &QTimer::timeout, this, [this] {
        if (isBusy())
            emit changed();
    });
    connect(&live, &LiveCheck::changed, this, &ValueWatch::onRunChanged);
    connect(&selection, &Selection::changed, this, &ValueWatch::fetchSelected);
}

void ValueWatch::onRunChanged() {
    if (std::exchange(report_, live_->report()) == live_->report())
        return;
    fetchPinned();
    if (selection_->single())
        fetchSelected();
}

void ValueWatch::fetchSelected() {
    selectionLane_.cancel();
    selected_ = {};
    const ItemRef* item = selection_->single();
    const Graph* graph = item && report_ && report_->canBeProbed() ? findGraph(*report_->model, item->graph) : nullptr;
    const NodePtr node = graph ? graph->findNode(item->node) : nullptr;
    if (graph &&
        (node ? isStepping_ || report_->totalSeconds < maxSecondsForNodes : hasValue(*report_->model, *item))) {
        const std::vector<std::string> inputs = node && isStepping_ ? node->inputs : std::vector<std::string>();
        std::vector<std::string> outputs = node ? node->outputs : std::vector{item->name};
        std::erase(outputs, std::string());
        selectionLane_.submit(
            [report = report_, id = graph->id, inputs, outputs](const Job& job) {
                return NodeValues{fetchValues(report, id, inputs, job), fetchValues(report, id, outputs, job)};
            },
            [this](NodeValues values) {
                selected_ = std::move(values);
                emit changed();
            },
            [this, value = ItemRef::ofValue(ItemRef::Kind::Value, graph->id, node ? node->firstOutput() : item->name)](
                const QString& message) {
                selected_.outputs = {{.item = value, .remark = message}};
                emit changed();
            });
    }
    emit changed();
}

void ValueWatch::fetchPinned() {
    pinLane_.cancel();
    if (!report_ || !report_->canBeProbed() || pinned_.empty())
        return;
    pinLane_.submit(
        [report = report_, pins = pinned_, isNewRun = pinnedRun_.lock() != report_](const Job& job) {
            std::vector<ShownValue> fresh = pins;
            for (ShownValue& pin : fresh) {
                if (pin.value && !isNewRun)
                    continue;
                const std::shared_ptr<const RunValue> before = pin.value;
                pin = hasValue(*report->model, pin.item)
                          ? fetchValues(report, pin.item.graph, {pin.item.name}, job).front()
                          : ShownValue{.item = pin.item, .remark = Tr::tr("The model no longer has this value.")};
                if (before && pin.value)
                    pin.remark = changeText(*before, *pin.value);
            }
            return fresh;
        },
        [this](std::vector<ShownValue> fresh) {
            pinned_ = std::move(fresh);
            pinnedRun_ = report_;
            emit changed();
        },
        [this](const QString& message) {
            for (ShownValue& pin : pinned_)
                pin = {.item = pin.item, .remark = message};
            emit changed();
        });
}

void ValueWatch::cancel() {
    selectionLane_.cancel();
    pinLane_.cancel();
    emit changed();
}

bool ValueWatch::isPinned(const ItemRef& value) const {
    return std::ranges::count(pinned_, asValue(value), &ShownValue::item) > 0;
}

void ValueWatch::setPinned(const ItemRef& value, bool pinned) {
    std::erase_if(pinned_, [&](const ShownValue& pin) { return pin.item == asValue(value); });
    if (pinned_.empty())
        pinnedRun_ = report_;
    if (const auto shown = std::ranges::find(selected_.outputs, asValue(value), &ShownValue::item); pinned)
        pinned_.push_back(shown == selected_.outputs.end() ? ShownValue{asValue(value)} : *shown);
    fetchPinned();
    emit changed();
}

void ValueWatch::followEdit(const Model& before, const Model& after) {
    for (ShownValue& pin : pinned_) {
        const Graph* old = findGraph(before, pin.item.graph);
        const Graph* now = findGraph(after, pin.item.graph);
        const NodePtr producer = old && now && !hasValue(after, pin.item) ? old->findProducer(pin.item.name) : nullptr;
        if (const NodePtr same = producer ? now->findNode(producer->id) : nullptr)
            pin.item.name =
                same->output(std::ranges::find(producer->outputs, pin.item.name) - producer->outputs.begin());
    }
}

void ValueWatch::setStepping(bool stepping) {
    if (std::exchange(isStepping_, stepping) != stepping)
        fetchSelected();
}

} // namespace graft
