#include "model/verify/staged_run.h"

namespace graft {
namespace {

constexpr uint64_t stageValueBytes = uint64_t{16} << 20;
constexpr uint64_t stageWeightBytes = uint64_t{16} << 20;
/// The runtime's time to load a graph grows faster than the graph.
constexpr int maxStageNodes = 500;

/// Where the weights are large, the values may turn large from one node to the next.
uint64_t maxValuesInStageOf(const Model& model) {
    return weightBytesOf(model) > stageValueBytes ? 16 : 256;
}

} // namespace

StagedRun::StagedRun(Slicer& slicer, std::vector<const NamedValues*> inputs,
                     std::unordered_map<std::string, int> watched, RuntimeOptions runtime)
    : slicer_(&slicer), watched_(std::move(watched)), runtime_(std::move(runtime)),
      maxValuesInStage_(maxValuesInStageOf(slicer.model())) {
    std::ranges::transform(inputs, std::back_inserter(sets_), [](const NamedValues* set) { return InputSet{set}; });
    const GraphIndex& index = slicer.index();
    std::vector<std::string_view> names;
    names.reserve(watched_.size());
    for (const auto& [name, turn] : watched_) {
        names.emplace_back(name);
        lastTurn_ = std::max(lastTurn_, turn);
    }
    const std::vector<bool> isNeeded = index.ancestorsOf(names);
    std::unordered_map<std::string, int> due;
    for (const GraphIndex::Value& value : index.values()) {
        if (slicer.isPortable(value) && isNeeded[value.producer])
            due[std::string(value.name)] = slicer.turnOf(value);
    }
    keptUntil_ = slicer.lastReads(due, [&](const GraphIndex::Value& value) { return slicer.isPortable(value); });
    for (const auto& [name, turn] : watched_)
        keptUntil_[name] = std::max(keptUntil_[name], turn);
}

int StagedRun::endOfNextStage() const {
    const GraphIndex& index = slicer_->index();
    uint64_t values = 0;
    uint64_t weightBytes = 0;
    int end = end_;
    for (; end <= lastTurn_ && end - end_ < maxStageNodes && values < valuesInStage_ && weightBytes < stageWeightBytes;
         ++end) {
        const int position = slicer_->order()[end];
        for (const std::string& output : index.node(position).outputs)
            values += watched_.count(output);
        for (const GraphIndex::Read& read : index.readsOf(position)) {
            if (const Tensor* weight = index.value(read.value).initializer)
                weightBytes += weight->data.size();
        }
    }
    return end;
}

bool StagedRun::advance(const Job& job) {
    if (end_ > lastTurn_ || std::ranges::all_of(sets_, [](const InputSet& set) { return set.failure.has_value(); }))
        return false;
    for (InputSet& set : sets_)
        std::erase_if(set.values, [this](const auto& kept) { return keptUntil_.at(kept.first) < end_; });
    const int end = endOfNextStage();
    std::vector<std::string> wanted;
    for (int turn = end_; turn < end; ++turn) {
        for (const std::string& output : slicer_->index().node(slicer_->order()[turn]).outputs) {
            const auto kept = keptUntil_.find(output);
            if (kept != keptUntil_.end() && (kept->second >= end || watched_.contains(output)))
                wanted.push_back(output);
        }
    }
    if (!wanted.empty())
        compute(wanted, job);
    end_ = end;
    return true;
}

void StagedRun::compute(const std::vector<std::string>& wanted, const Job& job) {
    const Slice slice = slicer_->slice(wanted, [this](const std::string& name) { return elementTypeOf(name); });
    BoundedSession session(slice.model, runtime_);
    uint64_t bytesOfLargest = 1;
    for (size_t i = 0; i < sets_.size(); ++i) {
        InputSet& set = sets_[i];
        if (set.failure)
            continue;
        RunResult result = session.run([&](const std::string& name) { return find(i, name); }, job);
        set.failure = std::move(result.failure);
        if (set.failure)
            set.values.clear();
        uint64_t largest = 0;
        for (size_t k = 0; k < result.values.size(); ++k) {
            largest = std::max(largest, bytesOf(result.values[k].value));
            set.values[wanted[k]] = std::move(result.values[k].value);
        }
        bytesOfLargest += largest;
    }
    valuesInStage_ =
        std::clamp<uint64_t>(stageValueBytes / bytesOfLargest, 2, std::min(4 * valuesInStage_, maxValuesInStage_));
}

const RunValue* StagedRun::find(size_t set, const std::string& name) const {
    const auto kept = sets_[set].values.find(name);
    return kept == sets_[set].values.end() ? findValue(*sets_[set].inputs, name) : &kept->second;
}

std::optional<DataType> StagedRun::elementTypeOf(const std::string& name) const {
    for (const InputSet& set : sets_) {
        if (const auto kept = set.values.find(name); kept != set.values.end())
            return kept->second.array.type;
    }
    return std::nullopt;
}

std::optional<std::vector<NamedValues>> runInStages(const Model& model, const std::vector<std::string>& outputs,
                                                    const std::vector<const NamedValues*>& inputs,
                                                    const RuntimeOptions& runtime, const Job& job) {
    const TypeTable types = inferTypes(model, job);
    Slicer slicer(model, types);
    const int lastTurn = static_cast<int>(slicer.order().size()) - 1;
    std::unordered_map<std::string, int> watched;
    for (const std::string& output : outputs) {
        const GraphIndex::Value* value = slicer.index().find(output);
        if (!value || !slicer.isPortable(*value))
            return std::nullopt;
        watched[output] = lastTurn;
    }
    StagedRun staged(slicer, inputs, watched, runtime);
    while (staged.advance(job))
        job.task.throwIfCancelled();

    std::vector<NamedValues> results(inputs.size());
    for (size_t set = 0; set < inputs.size(); ++set) {
        if (staged.failure(set))
            return std::nullopt;
        for (const std::string& output : outputs)
            results[set].push_back({output, *staged.find(set, output)});
    }
    return results;
}

} // namespace graft
