#include "model/verify/verdict.h"

#include "model/graph/zip_map.h"
#include "model/verify/inner_check.h"
#include "model/verify/noise.h"
#include "model/verify/runtime_workarounds.h"
#include "model/verify/verdict_text.h"

#include <cmath>
#include <ranges>

namespace graft {
namespace {

/// ZipMap's rows come sorted by class label, and its tensor in the order of the attribute.
RunValue asZipMapTensor(const RunValue& rows, const Node& zipMap) {
    const auto integers = zipMap.attributeOr<std::vector<int64_t>>("classlabels_int64s", {});
    const auto strings = zipMap.attributeOr<std::vector<std::string>>("classlabels_strings", {});
    const size_t columns = std::max(integers.size(), strings.size());
    std::vector<float> numbers(rows.items.size() * columns);
    for (size_t row = 0; row < rows.items.size(); ++row) {
        const Array& keys = rows.items[row].items.at(0).array;
        for (size_t i = 0; i < keys.size(); ++i) {
            const auto column = strings.empty() ? std::ranges::find(integers, keys.integerAt(i)) - integers.begin()
                                                : std::ranges::find(strings, keys.strings.at(i)) - strings.begin();
            numbers.at(row * columns + column) = static_cast<float>(rows.items[row].items.at(1).array.numberAt(i));
        }
    }
    return {.array = Array::ofFloats({std::ssize(rows.items), static_cast<int64_t>(columns)}, numbers)};
}

/// Each output once, as a session returns them.
std::vector<std::string> distinctOutputsOf(const Graph& graph) {
    std::vector<std::string> names = outputNames(graph);
    std::unordered_set<std::string> seen;
    std::erase_if(names, [&](const std::string& name) { return !seen.insert(name).second; });
    return names;
}

QString joinedSentences(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

Verdict notChecked(const QString& text) {
    return {Verdict::Kind::NotChecked, text};
}

/// The outputs are compared end to end, and the values at the boundary one by one. The first shows that the result
/// runs and what its user gets; the second finds what the outputs hide, and tells an error from magnified rounding.
class Verifier {
public:
    Verifier(const Model& before, const TypeTable& types, const Model& after, const VerifyOptions& options,
             const Job& job)
        : pair_(before, after), types_(types), options_(options), job_(job), outputs_(distinctOutputsOf(*before.graph)),
          isRedrawn_(pair_.redrawn(*before.graph, outputs_, *after.graph, outputs_)) {
        const GraphIndex index(*before.graph);
        for (const std::string& output : outputs_)
            saturates_.push_back(saturates(index.producerOf(output)));
    }

    Verdict judge() {
        samples_ = sampleOriginal(pair_, types_, options_, job_);
        if (samples_.all.empty()) {
            return notChecked(formatMessage(
                samples_.wasCutShort ? Tr::tr("Not checked, since a run of the original model did not finish. %1")
                                     : Tr::tr("Not checked, since the original model does not run. %1"),
                samples_.failure));
        }
        if (const std::optional<Verdict> failure = runResult())
            return *failure;
        Verdict verdict = judgeSamples();
        if (samples_.isTooSlowForHard && verdict.kind == Verdict::Kind::Same)
            verdict.text += u' ' + Tr::tr("The model runs too slowly for large and offset inputs to be tried.");
        return unfinished_ && verdict.kind != Verdict::Kind::Different ? *unfinished_ : verdict;
    }

private:
    /// By sample and output.
    using Deviations = std::vector<std::vector<Deviation>>;

    Verdict judgeSamples() {
        if (!options_.tolerance)
            return judgeExactly();
        const double tolerance = *options_.tolerance;
        if (options_.isLossy)
            return judgeApproximation(tolerance);
        // A tolerance does not make an exact step an approximation, unless it asks for less than rounding.
        Verdict exact = judgeExactly();
        const bool meetsTolerance = tolerance >= roundingTolerance || exact.largestError <= tolerance;
        const bool isSettled =
            exact.kind == Verdict::Kind::NotChecked || (exact.kind == Verdict::Kind::Same && meetsTolerance);
        return isSettled ? exact : judgeApproximation(tolerance);
    }

    /// The runtime widens float16 and int8 weights to float32, and takes quadratic time to insert the casts for that.
    /// If this fails, a run of the whole model tells why.
    bool runResultInStages(const Model& after) {
        std::vector<const NamedValues*> inputs;
        std::ranges::transform(samples_.all, std::back_inserter(inputs),
                               [](const Sample& sample) { return &sample.inputs; });
        actual_ = runInStages(after, outputs_, inputs, options_.runtime, job_).value_or(std::vector<NamedValues>());
        return !actual_.empty();
    }

    /// A verdict if the result does not run where the original does.
    std::optional<Verdict> runResult() {
        const Model after = options_.isLossy ? withRoundingCasts(pair_.after(), types_) : pair_.after();
        if (options_.isLossy && !samples_.isLight && runResultInStages(after))
            return std::nullopt;
        BoundedSession session(after, options_.runtime, outputs_);
        for (Sample& sample : samples_.all) {
            RunResult result = session.run(lookupIn(sample.inputs), job_);
            if (!result.failure) {
                matchZipMaps(sample.outputs, result.values);
                actual_.push_back(std::move(result.values));
                continue;
            }
            const QString reason = joinedSentences({result.failure->textWithPlace(), occasionText(sample)});
            if (result.ending != RunResult::Ending::CutShort)
                return Verdict{Verdict::Kind::Different,
                               formatMessage(Tr::tr("The original model runs, but the result does not. %1"), reason),
                               HUGE_VAL, result.failure->item};
            unfinished_ =
                notChecked(formatMessage(Tr::tr("Not checked, since a run of the result did not finish. %1"), reason));
            break;
        }
        // The samples before an unfinished one may still show a difference.
        samples_.all.resize(actual_.size());
        samples_.base = samples_.base < actual_.size() ? samples_.base : 0;
        return actual_.empty() ? unfinished_ : std::nullopt;
    }

    void matchZipMaps(NamedValues& expected, const NamedValues& actual) const {
        for (size_t k = 0; k < expected.size(); ++k) {
            if (expected[k].value.kind != RunValue::Kind::Sequence || actual[k].value.kind != RunValue::Kind::Tensor)
                continue;
            if (const NodePtr zipMap = zipMapBehind(*pair_.before().graph, expected[k].name))
                expected[k].value = asZipMapTensor(expected[k].value, *zipMap);
        }
    }

    /// On one sample a few logits can all be small by chance, which is no fault of an approximation.
    std::vector<double> typicalOutputScales() const {
        std::vector<double> scales(outputs_.size());
        for (const Sample& sample : samples_.all) {
            if (!sample.isOrdinary())
                continue;
            for (size_t k = 0; k < sample.outputs.size(); ++k)
                scales[k] =
                    std::max(scales[k], Deviation(sample.outputs[k].value, sample.outputs[k].value, {}).scale());
        }
        return scales;
    }

    Deviations compareOutputs(bool isApproximation) const {
        Deviations deviations(samples_.all.size());
        const std::vector<double> typicalScales =
            isApproximation ? typicalOutputScales() : std::vector<double>(outputs_.size());
        for (size_t i = 0; i < samples_.all.size(); ++i) {
            const Sample& sample = samples_.all[i];
            for (size_t k = 0; k < sample.outputs.size(); ++k) {
                // What cannot be compared counts as equal, and as no evidence.
                const RunValue none{RunValue::Kind::Nothing};
                deviations[i].emplace_back(
                    isRedrawn_[k] ? none : sample.outputs[k].value, isRedrawn_[k] ? none : actual_[i][k].value,
                    DeviationRules{sample.isExtreme(), saturates_[k], isApproximation, typicalScales[k]});
            }
        }
        return deviations;
    }

    InnerCheck& inner() {
        if (!inner_)
            inner_ = std::make_unique<InnerCheck>(pair_, types_, options_.runtime, job_);
        return *inner_;
    }

    Verdict different(const std::string& value, double error, const Sample& sample, const std::string& culprit) const {
        const Graph& graph = *pair_.after().graph;
        const NodePtr node = culprit.empty() ? nullptr : graph.findProducer(culprit);
        const bool isOutput = pair_.before().graph->findOutput(value) != nullptr;
        return {Verdict::Kind::Different,
                joinedSentences({differenceText(value, isOutput, error), occasionText(sample),
                                 node ? culpritText(*node) : QString()}),
                error, node ? std::optional(ItemRef::ofNode(graph.id, node->id)) : std::nullopt};
    }

    static std::optional<size_t> firstBeyondRounding(const std::vector<Deviation>& deviations) {
        const auto found = std::ranges::find_if_not(
            deviations, [](const Deviation& deviation) { return deviation.isRounding(roundingTolerance); });
        return found == deviations.end() ? std::nullopt : std::optional<size_t>(found - deviations.begin());
    }

    static double errorToReport(const Deviation& deviation) {
        return deviation.mismatches() > 0 ? HUGE_VAL : deviation.error();
    }

    /// Names an output in the verdict if the difference reaches one, and otherwise the inner value.
    Verdict different(const InnerCheck::Divergence& divergence, const Deviations& deviations) const {
        const Sample& sample = *divergence.sample;
        const std::vector<Deviation>& ofSample = deviations[&sample - samples_.all.data()];
        if (const std::optional<size_t> k = firstBeyondRounding(ofSample))
            return different(outputs_[*k], errorToReport(ofSample[*k]), sample, divergence.value);
        return different(divergence.value, divergence.error, sample, divergence.value);
    }

    /// Looks inside on every sample of a light model. On a large one that takes long, so there it looks on one sample,
    /// on those whose outputs disagree, and on the rest only if those could not show everything.
    std::optional<InnerCheck::Divergence> checkInside(const Deviations& deviations,
                                                      std::vector<InnerCheck::Case>& cases) {
        std::vector<InnerCheck::Case> rest;
        for (size_t i = 0; i < samples_.all.size(); ++i) {
            const bool disagrees = firstBeyondRounding(deviations[i]).has_value();
            const bool isChosen = samples_.isLight || disagrees || i == samples_.base;
            (isChosen ? cases : rest).push_back({&samples_.all[i], disagrees});
        }
        if (std::optional<InnerCheck::Divergence> divergence = inner().run(cases, std::nullopt))
            return divergence;
        const bool needsMore = inner().unseenValue() || blindOutput(deviations);
        return needsMore && !rest.empty() ? inner().run(rest, std::nullopt) : std::nullopt;
    }

    /// An output that could not have shown a difference on any sample.
    std::optional<std::string> blindOutput(const Deviations& deviations) const {
        for (size_t k = 0; k < deviations.front().size(); ++k) {
            if (std::ranges::none_of(deviations, [k](const auto& ofSample) { return ofSample[k].isInformative(); }))
                return outputs_[k];
        }
        return std::nullopt;
    }

    /// A verdict of NotChecked, if some change could not have shown in the outputs or in the inner values.
    std::optional<Verdict> lackOfEvidence(const Deviations& deviations, const std::vector<InnerCheck::Case>& cases) {
        if (const std::optional<std::string>& value = inner().redrawnValue())
            return notChecked(
                formatMessage(Tr::tr("Not checked, since the step changes how the random numbers behind '%1' are "
                                     "drawn. Nothing else differs."),
                              toSingleLine(*value)));
        if (const std::optional<std::string>& value = inner().untakenBranch())
            return notChecked(formatMessage(
                Tr::tr("Not checked, since a changed branch of the If behind '%1' ran on none of the inputs. "
                       "Nothing else differs."),
                toSingleLine(*value)));
        std::optional<std::string> unseen = inner().unseenValue();
        if (!unseen && std::ranges::none_of(cases, &InnerCheck::Case::isComplete))
            unseen = blindOutput(deviations);
        if (!unseen)
            return std::nullopt;
        return notChecked(formatMessage(Tr::tr("Not checked, since '%1' is empty, NaN or only rounding noise on all "
                                               "the inputs that were tried. Try again with your own data."),
                                        toSingleLine(*unseen)));
    }

    /// Whether the output's difference can only be rounding that the model has magnified: every changed value was
    /// compared and is off by a few roundings at most, some do differ, and the rest of the way to the output is as
    /// before.
    bool isMagnifiedRounding(const InnerCheck::Case& checked, const std::string& output) {
        return checked.isComplete && checked.isTight && checked.hasDifferences &&
               inner().boundary().accountsFor(output);
    }

    Verdict judgeExactly() {
        Deviations deviations = compareOutputs(false);
        std::vector<InnerCheck::Case> cases;
        if (const std::optional<InnerCheck::Divergence> divergence = checkInside(deviations, cases))
            return different(*divergence, deviations);

        // Outputs may disagree where the model magnifies a few roundings, or by as much as its own noise.
        bool isMagnified = false;
        std::vector<size_t> unexplained;
        for (const InnerCheck::Case& one : cases) {
            const size_t i = one.sample - samples_.all.data();
            const auto isExplained = [&](size_t k) {
                return deviations[i][k].isRounding(roundingTolerance) || isMagnifiedRounding(one, outputs_[k]);
            };
            if (!std::ranges::all_of(std::views::iota(size_t{0}, deviations[i].size()), isExplained))
                unexplained.push_back(i);
            isMagnified = isMagnified || (one.asksTightness && !one.sample->isExtreme());
        }
        addNoise(unexplained, deviations);
        for (const size_t i : unexplained) {
            if (const std::optional<size_t> k = firstBeyondRounding(deviations[i]))
                return different(outputs_[*k], errorToReport(deviations[i][*k]), samples_.all[i], {});
        }
        return lackOfEvidence(deviations, cases).value_or(same(deviations, isMagnified));
    }

    void addNoise(const std::vector<size_t>& chosen, Deviations& deviations) const {
        if (chosen.empty())
            return;
        std::vector<ValueLookup> inputs;
        std::ranges::transform(chosen, std::back_inserter(inputs),
                               [this](size_t i) { return lookupIn(samples_.all[i].inputs); });
        runWithNoise(pair_.before(), types_, inputs, options_.runtime, job_, [&](size_t position, NamedValues noisy) {
            const size_t i = chosen[position];
            matchZipMaps(noisy, actual_[i]);
            for (size_t k = 0; k < noisy.size(); ++k)
                deviations[i][k].addNoise(samples_.all[i].outputs[k].value, noisy[k].value);
        });
    }

    Verdict same(const Deviations& deviations, bool isMagnified) {
        double error = 0;
        bool isIdentical = true;
        for (size_t i = 0; i < deviations.size(); ++i) {
            for (const Deviation& deviation : deviations[i]) {
                isIdentical = isIdentical && deviation.isIdentical();
                if (!samples_.all[i].isExtreme() && std::isfinite(deviation.error()))
                    error = std::max(error, deviation.error());
            }
        }
        const QString inputs = inputsText(samples_, *pair_.before().graph);
        if (isMagnified && inner().largestError() == 0)
            return {Verdict::Kind::Same,
                    formatMessage(Tr::tr("The same on %1, within the model's own rounding noise."), inputs), error};
        if (isMagnified) {
            return {
                Verdict::Kind::Same,
                formatMessage(Tr::tr("The same on %1, within the model's own rounding noise. The changed values have a "
                                     "relative error of at most %2, which the model magnifies to %3 in its outputs."),
                              inputs, errorText(inner().largestError()), errorText(error)),
                error};
        }
        if (const std::optional<std::string> blind = blindOutput(deviations)) {
            return {Verdict::Kind::Same,
                    formatMessage(
                        Tr::tr("The same on %1, judged by the inner values, since the output '%2' shows nothing."),
                        inputs, toSingleLine(*blind)),
                    std::max(error, inner().largestError())};
        }
        return {Verdict::Kind::Same,
                isIdentical ? formatMessage(Tr::tr("The outputs are identical on %1."), inputs)
                            : formatMessage(Tr::tr("The outputs are the same on %1 (largest relative error %2)."),
                                            inputs, errorText(error)),
                error};
    }

    Verdict beyondTolerance(size_t k, double error, const Sample& sample, double tolerance) {
        std::vector<InnerCheck::Case> cases{{&sample}};
        const std::optional<InnerCheck::Divergence> first = inner().run(cases, tolerance);
        Verdict verdict = different(outputs_[k], error, sample, first ? first->value : std::string());
        if (std::isfinite(error))
            verdict.text += u' ' + formatMessage(Tr::tr("The tolerance is %1."), tolerance);
        return verdict;
    }

    Verdict judgeApproximation(double tolerance) {
        const Deviations deviations = compareOutputs(true);
        double error = 0;
        bool showsFloats = false;
        for (size_t k = 0; k < deviations.front().size(); ++k) {
            // Rounding can tip an ArgMax, so integers count by the share of them that differ on all samples.
            double mismatches = 0;
            double count = 0;
            const Sample* firstMismatch = nullptr;
            for (size_t i = 0; i < deviations.size(); ++i) {
                const Deviation& deviation = deviations[i][k];
                if (deviation.error() > tolerance)
                    return beyondTolerance(k, deviation.error(), samples_.all[i], tolerance);
                error = std::max(error, deviation.error());
                showsFloats = showsFloats || deviation.scale() > 0;
                mismatches += static_cast<double>(deviation.mismatches());
                count += static_cast<double>(deviation.discreteCount());
                if (!firstMismatch && deviation.mismatches() > 0)
                    firstMismatch = &samples_.all[i];
            }
            if (firstMismatch && mismatches / count > tolerance)
                return beyondTolerance(k, mismatches / count, *firstMismatch, tolerance);
            error = std::max(error, firstMismatch ? mismatches / count : 0);
        }

        const QString inputs = inputsText(samples_, *pair_.before().graph);
        if (showsFloats && !blindOutput(deviations)) {
            return {Verdict::Kind::Approximate,
                    formatMessage(
                        Tr::tr("An approximation: the outputs have a relative error of up to %1 on %2. The tolerance "
                               "is %3."),
                        errorText(error), inputs, tolerance),
                    error};
        }
        std::vector<InnerCheck::Case> cases;
        for (const Sample& sample : samples_.all) {
            // The other samples may have only a few elements, which can all be small by chance.
            if (sample.isOrdinary() || (sample.isExtreme() && samples_.isLight))
                cases.push_back({&sample});
        }
        if (const std::optional<InnerCheck::Divergence> divergence = inner().run(cases, tolerance))
            return different(divergence->value, divergence->error, *divergence->sample, divergence->value);
        if (std::optional<Verdict> lack = lackOfEvidence(deviations, cases); lack && inner().largestError() == 0)
            return *lack;
        error = std::max(error, inner().largestError());
        return {Verdict::Kind::Approximate,
                formatMessage(
                    Tr::tr("An approximation: the outputs show too little, and the inner values have a relative error "
                           "of up to %1 on %2. The tolerance is %3."),
                    errorText(error), inputs, tolerance),
                error};
    }

    ModelPair pair_;
    const TypeTable& types_;
    const VerifyOptions& options_;
    const Job& job_;
    std::vector<std::string> outputs_;
    std::vector<bool> isRedrawn_;
    std::vector<bool> saturates_;
    Samples samples_;
    /// The result's outputs for each sample.
    std::vector<NamedValues> actual_;
    std::optional<Verdict> unfinished_;
    std::unique_ptr<InnerCheck> inner_;
};

} // namespace

Verdict compareByRunning(const Model& before, const TypeTable& typesBefore, const Model& after, const Job& job,
                         const VerifyOptions& options) {
    try {
        const TypeTable inferred = typesBefore.isEmpty() ? inferTypes(before, job) : TypeTable();
        return Verifier(before, typesBefore.isEmpty() ? inferred : typesBefore, after, options, job).judge();
    } catch (const Error& error) {
        return notChecked(formatMessage(Tr::tr("Not checked, since the check itself failed. %1"), error.message()));
    } catch (const std::bad_alloc&) {
        return notChecked(formatMessage(Tr::tr("Not checked, since the check itself failed. %1"),
                                        Tr::tr("There is not enough memory.")));
    }
}

} // namespace graft
