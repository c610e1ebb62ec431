#include "model/verify/inner_check.h"

#include "model/verify/noise.h"

namespace graft {

InnerCheck::InnerCheck(const ModelPair& pair, const TypeTable& typesBefore, RuntimeOptions runtime, const Job& job)
    : pair_(&pair), typesBefore_(&typesBefore), runtime_(std::move(runtime)), job_(&job),
      before_(pair.before(), typesBefore), after_(pair.after(), typesAfter_), boundary_(before_, after_) {
    // Only slices need the result's types.
    if (!boundary_.changed().empty())
        typesAfter_ = inferTypes(pair.after(), job);
}

Slice InnerCheck::sliceBefore(const std::vector<std::string>& names, const StagedRun& staged) {
    return before_.slice(names, [&](const std::string& name) {
        return boundary_.isShared(name) ? staged.elementTypeOf(name) : std::nullopt;
    });
}

Slice InnerCheck::sliceAfter(const std::vector<std::string>& names, const StagedRun& staged) {
    return after_.slice(names, [&](const std::string& name) {
        const std::optional<DataType> old = boundary_.isShared(name) ? staged.elementTypeOf(name) : std::nullopt;
        const DataType now = after_.typeOf(name).element;
        return old && isFloat(*old) && isFloat(now) ? std::optional(now) : old;
    });
}

bool InnerCheck::isAcceptable(const Deviation& deviation) const {
    // Rounding can tip any integer, and the outputs tell how often that matters.
    return tolerance_ ? deviation.error() <= *tolerance_ : deviation.isRounding(roundingTolerance);
}

std::optional<InnerCheck::Divergence> InnerCheck::run(std::vector<Case>& cases, std::optional<double> tolerance) {
    tolerance_ = tolerance;
    std::vector<const NamedValues*> inputs;
    std::ranges::transform(cases, std::back_inserter(inputs), [](const Case& one) { return &one.sample->inputs; });
    StagedRun staged(before_, std::move(inputs), boundary_.watchedValues(), runtime_);
    for (auto next = boundary_.changed().begin(); staged.advance(*job_);) {
        std::vector<Trial> trials;
        for (size_t i = 0; i < cases.size(); ++i) {
            const ValueLookup values = [&staged, i](const std::string& name) { return staged.find(i, name); };
            if (staged.failure(i))
                cases[i].isComplete = false;
            else
                trials.push_back({&cases[i], values, values});
        }
        std::vector<std::string> names;
        for (; next != boundary_.changed().end() && next->due < staged.end(); ++next)
            names.push_back(next->name);
        if (names.empty() || trials.empty())
            continue;
        if (std::optional<Divergence> divergence = compare(names, trials, staged))
            return divergence;
        for (const std::string& name : names) {
            if (std::optional<Divergence> divergence = compareOtherBranch(name, trials, staged))
                return divergence;
        }
    }
    return std::nullopt;
}

std::optional<InnerCheck::Divergence> InnerCheck::compare(const std::vector<std::string>& allNames,
                                                          const std::vector<Trial>& trials, const StagedRun& staged) {
    const Slice now = sliceAfter(allNames, staged);
    const Slice old = sliceBefore(allNames, staged);
    const std::vector<bool> isRedrawn = pair_->redrawn(*old.model.graph, old.results, *now.model.graph, now.results);
    std::vector<std::string> names;
    std::vector<std::string> results;
    for (size_t k = 0; k < allNames.size(); ++k) {
        if (isRedrawn[k]) {
            redrawn_ = redrawn_.value_or(allNames[k]);
        } else {
            names.push_back(allNames[k]);
            results.push_back(now.results[k]);
        }
    }
    if (names.empty())
        return std::nullopt;

    BoundedSession session(now.model, runtime_, results);
    std::vector<std::vector<Deviation>> deviations(trials.size());
    for (size_t i = 0; i < trials.size(); ++i) {
        const RunResult result = session.run(trials[i].given, *job_);
        // The whole result ran on these inputs, so a failure comes from the cutting.
        trials[i].owner->isComplete = trials[i].owner->isComplete && !result.failure;
        for (size_t k = 0; k < result.values.size(); ++k) {
            const DeviationRules rules{trials[i].owner->sample->isExtreme(),
                                       saturates(before_.index().producerOf(names[k])) ||
                                           saturates(after_.index().producerOf(names[k])),
                                       tolerance_.has_value()};
            deviations[i].emplace_back(*trials[i].expected(names[k]), result.values[k].value, rules);
        }
    }
    if (!tolerance_)
        addNoise(names, trials, staged, deviations);

    for (size_t k = 0; k < names.size(); ++k) {
        for (size_t i = 0; i < trials.size(); ++i) {
            if (deviations[i].empty())
                continue;
            const Deviation& deviation = deviations[i][k];
            Case& owner = *trials[i].owner;
            if (!isAcceptable(deviation))
                return Divergence{names[k], owner.sample, deviation.mismatches() > 0 ? HUGE_VAL : deviation.error()};
            owner.isTight = owner.isTight && deviation.isRounding(tightTolerance);
            owner.hasDifferences = owner.hasDifferences || !deviation.isIdentical();
            wasInformative_[names[k]] = wasInformative_[names[k]] || deviation.isInformative();
            if (!owner.sample->isExtreme() && std::isfinite(deviation.error()))
                largestError_ = std::max(largestError_, deviation.error());
        }
    }
    return std::nullopt;
}

void InnerCheck::addNoise(const std::vector<std::string>& names, const std::vector<Trial>& trials,
                          const StagedRun& staged, std::vector<std::vector<Deviation>>& deviations) {
    const auto isInDoubt = [&](size_t trial, size_t value) {
        const Case& owner = *trials[trial].owner;
        return !deviations[trial][value].isRounding(owner.asksTightness && owner.isTight ? tightTolerance
                                                                                         : roundingTolerance);
    };
    std::set<size_t> doubtfulValues;
    std::vector<size_t> doubtfulTrials;
    std::vector<ValueLookup> inputs;
    std::vector<std::set<size_t>> doubts(trials.size());
    for (size_t i = 0; i < trials.size(); ++i) {
        for (size_t k = 0; k < deviations[i].size(); ++k) {
            if (isInDoubt(i, k))
                doubts[i].insert(k);
        }
        if (doubts[i].empty())
            continue;
        doubtfulValues.insert(doubts[i].begin(), doubts[i].end());
        doubtfulTrials.push_back(i);
        inputs.push_back(trials[i].given);
    }
    if (inputs.empty())
        return;
    std::vector<std::string> wanted;
    std::ranges::transform(doubtfulValues, std::back_inserter(wanted), [&](size_t k) { return names[k]; });
    runWithNoise(sliceBefore(wanted, staged).model, *typesBefore_, inputs, runtime_, *job_,
                 [&](size_t position, const NamedValues& noisy) {
                     const size_t i = doubtfulTrials[position];
                     auto value = noisy.begin();
                     for (const size_t k : doubtfulValues) {
                         if (doubts[i].contains(k))
                             deviations[i][k].addNoise(*trials[i].expected(names[k]), value->value);
                         ++value;
                     }
                 });
}

/// If all inputs take an If the same way, this turns its condition round in both models.
std::optional<InnerCheck::Divergence>
InnerCheck::compareOtherBranch(const std::string& name, const std::vector<Trial>& trials, const StagedRun& staged) {
    const Node* old = before_.index().producerOf(name);
    const Node* now = after_.index().producerOf(name);
    if (!now || !old->is("If") || !now->is("If") || old->input(0) != now->input(0) || name != old->firstOutput())
        return std::nullopt;
    const std::string& condition = old->input(0);
    const Trial& first = trials.front();
    const RunValue* taken = first.given(condition);
    // A branch that depends on sizes is for other sizes than these.
    const bool isFed = boundary_.isShared(condition) || findValue(first.owner->sample->inputs, condition);
    if (!isFed || !taken || taken->array.size() != 1 ||
        std::ranges::any_of(trials, [&](const Trial& trial) { return trial.given(condition)->array != taken->array; }))
        return std::nullopt;

    const bool takesThen = taken->array.numberAt(0) != 0;
    const RunValue turned{.array = Array::ofNumbers(DataType::Bool, taken->array.dims, {takesThen ? 0.0 : 1.0})};
    const ValueLookup given = [&](const std::string& value) {
        return value == condition ? &turned : first.given(value);
    };
    std::vector<std::string> names;
    std::ranges::copy_if(old->outputs, std::back_inserter(names), [&](const std::string& output) {
        return boundary_.isShared(output) && after_.index().producerOf(output) == now;
    });
    RunResult expected = BoundedSession(sliceBefore(names, staged).model, runtime_).run(given, *job_);
    for (size_t k = 0; k < expected.values.size(); ++k)
        expected.values[k].name = names[k];
    Case forced{first.owner->sample};
    if (!expected.failure) {
        if (std::optional<Divergence> divergence =
                compare(names, {{&forced, given, lookupIn(expected.values)}}, staged))
            return divergence;
    }
    const char* other = takesThen ? "else_branch" : "then_branch";
    if ((expected.failure || !forced.isComplete) &&
        old->attributeOr<GraphPtr>(other, nullptr) != now->attributeOr<GraphPtr>(other, nullptr))
        untaken_ = name;
    return std::nullopt;
}

std::optional<std::string> InnerCheck::unseenValue() const {
    for (const Boundary::Changed& value : boundary_.changed()) {
        const Shape& shape = before_.typeOf(value.name).dims();
        const bool isAlwaysEmpty = std::ranges::count(shape, 0, &Dim::number) > 0;
        if (const auto seen = wasInformative_.find(value.name);
            seen != wasInformative_.end() && !seen->second && !isAlwaysEmpty)
            return value.name;
    }
    return std::nullopt;
}

} // namespace graft
