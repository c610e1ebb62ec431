#include "model/measure/layer_errors.h"

#include "model/base/logging.h"
#include "model/inputs/feed.h"
#include "model/inputs/generator.h"
#include "model/inputs/input_conversion.h"
#include "model/inspect/profile.h"
#include "model/measure/value_pairs.h"
#include "model/verify/bounded_session.h"
#include "model/verify/slicer.h"

#include <cmath>
#include <numeric>

namespace graft {
namespace {

/// Beyond this, only float32's own rounding differs.
constexpr double exactSqnr = 140;

struct ErrorSums {
    double signal = 0;
    double other = 0;
    double noise = 0;
    double product = 0;

    void add(std::span<const float> reference, std::span<const float> compared) {
        for (size_t i = 0; i < reference.size(); ++i) {
            const double a = reference[i];
            const double b = compared[i];
            // Masks hold infinities and the lowest float on purpose.
            if ((a == b || (std::isnan(a) && std::isnan(b))) && !(std::abs(a) < 1e30))
                continue;
            signal += a * a;
            other += b * b;
            noise += (a - b) * (a - b);
            product += a * b;
        }
    }

    /// With the bounds of ONNX Runtime's qdq_loss_debug, so that it is always finite.
    double sqnr() const {
        constexpr double least = std::numeric_limits<double>::epsilon();
        const double ratio = std::max(std::sqrt(signal), least) / std::max(std::sqrt(noise), least);
        if (noise == 0)
            return std::max(20 * std::log10(ratio), exactSqnr);
        return std::isnormal(ratio) ? 20 * std::log10(ratio) : -exactSqnr;
    }

    double cosine() const {
        const double cosine = noise == 0 ? 1 : product / std::sqrt(signal * other);
        return std::isfinite(cosine) ? cosine : 0;
    }
};

/// An array's elements as floats. Those of float32 are not copied, so the array must outlive this.
class Floats {
public:
    explicit Floats(const Array& array) : array_(array) {
        for (size_t i = 0; array.type != DataType::Float32 && i < array.size(); ++i)
            converted_.push_back(static_cast<float>(array.numberAt(i)));
    }

    std::span<const float> all() const {
        return array_.type == DataType::Float32
                   ? std::span(reinterpret_cast<const float*>(array_.bytes.data()), array_.size())
                   : std::span(converted_);
    }

private:
    const Array& array_;
    std::vector<float> converted_;
};

/// One model, which computes its paired values in their order, and keeps each only while a later one needs it.
class SteppedModel {
public:
    SteppedModel(Model model, RuntimeOptions runtime, std::vector<std::string> values, const Job& job)
        : model_(std::move(model)), types_(inferTypes(model_, job)), slicer_(model_, types_),
          runtime_(std::move(runtime)), values_(std::move(values)), job_(job) {
        runtime_.optimization = Optimization::Off;
        for (int turn = 0; turn < std::ssize(values_); ++turn)
            turns_.try_emplace(values_[turn], turn);
        lastReads_ = slicer_.lastReads(
            turns_, [this](const GraphIndex::Value& value) { return turns_.contains(std::string(value.name)); });
    }

    const Model& model() const { return model_; }
    const TypeTable& types() const { return types_; }
    int lastReadOf(int turn) const {
        return lastReads_.contains(values_[turn]) ? std::max(lastReads_.at(values_[turn]), turn) : turn;
    }

    const Node* producerOf(const std::string& value) const { return slicer_.index().producerOf(value); }

    /// Computes those turns from the nearest values that `given` has, which is by turn.
    std::vector<RunValue> compute(int first, int end, const NamedValues& inputs, const std::map<int, RunValue>& given,
                                  const QString& failure) {
        const auto givenValue = [&](const std::string& name) -> const RunValue* {
            const auto turn = turns_.find(name);
            const auto value = turn == turns_.end() ? given.end() : given.find(turn->second);
            return value == given.end() || value->second.kind != RunValue::Kind::Tensor ? nullptr : &value->second;
        };
        const Slice slice = slicer_.slice(
            {values_.begin() + first, values_.begin() + end}, [&](const std::string& name) -> std::optional<DataType> {
                const DataType own = slicer_.typeOf(name).element;
                return givenValue(name) ? std::optional(own == DataType::Undefined ? givenValue(name)->array.type : own)
                                        : std::nullopt;
            });
        RunResult result = BoundedSession(slice.model, runtime_, {}, BoundedSession::Runs::One)
                               .run(
                                   [&](const std::string& name) {
                                       return findValue(inputs, name) ? findValue(inputs, name) : givenValue(name);
                                   },
                                   job_);
        if (result.failure)
            throw Error(failure, result.failure->textWithPlace());
        std::vector<RunValue> values;
        for (NamedValue& value : result.values)
            values.push_back(std::move(value.value));
        return values;
    }

private:
    Model model_;
    TypeTable types_;
    Slicer slicer_;
    RuntimeOptions runtime_;
    std::vector<std::string> values_;
    Job job_;
    std::unordered_map<std::string, int> turns_;
    std::unordered_map<std::string, int> lastReads_;
};

class ErrorMeter {
public:
    ErrorMeter(SteppedModel& reference, SteppedModel& other, const std::vector<ValuePair>& pairs)
        : reference_(reference), other_(other), pairs_(pairs), sums_(pairs.size()) {}

    void addBatch(const NamedValues& inputs, const NamedValues& otherInputs,
                  const std::function<void(double)>& report) {
        constexpr uint64_t stageBytes = uint64_t{8} << 20;
        const QString otherFails = Tr::tr("The second model does not run: %1");
        const int count = static_cast<int>(pairs_.size());
        std::map<int, RunValue> expected;
        std::map<int, RunValue> actual;
        for (int first = 0, length = 2; first < count;) {
            const int end = std::min(first + length, count);
            std::vector<RunValue> wanted =
                reference_.compute(first, end, inputs, expected, Tr::tr("The first model does not run: %1"));
            std::vector<RunValue> got = other_.compute(first, end, otherInputs, actual, otherFails);
            uint64_t largest = 1;
            for (int turn = first; turn < end; ++turn) {
                RunValue& value = wanted[turn - first];
                largest = std::max(largest, bytesOf(value));
                Sums& sums = sums_[turn];
                sums.isComparable = sums.isComparable && value.kind == RunValue::Kind::Tensor &&
                                    isFloat(value.array.type) && isFloat(got[turn - first].array.type) &&
                                    value.array.dims == got[turn - first].array.dims;
                if (sums.isComparable)
                    sums.whole.add(Floats(value.array).all(), Floats(got[turn - first].array).all());
                dims_[pairs_[turn].first] = value.array.dims;
                expected[turn] = std::move(value);
                actual[turn] = std::move(got[turn - first]);
            }
            const auto isSpent = [&](const auto& kept) {
                return std::max(reference_.lastReadOf(kept.first), other_.lastReadOf(kept.first)) < end;
            };
            std::erase_if(actual, [&](const auto& kept) { return isSpent(kept) && sums_[kept.first].isComparable; });
            addOwnErrors(first, end, otherInputs, expected, actual, otherFails);
            std::erase_if(expected, isSpent);
            std::erase_if(actual, isSpent);
            first = end;
            length = static_cast<int>(std::clamp<uint64_t>(stageBytes / largest, 1, std::min(2 * length, 24)));
            report(static_cast<double>(end) / count);
        }
    }

    std::vector<LayerError> layers() const {
        constexpr double muchLower = 10;
        std::vector<LayerError> layers;
        for (int turn = 0; turn < std::ssize(pairs_); ++turn) {
            const Sums& sums = sums_[turn];
            if (!sums.isComparable)
                continue;
            const auto [value, node] = layerBehind(reference_, pairs_[turn].first);
            const Node* counterpart = layerBehind(other_, pairs_[turn].second).second;
            LayerError& layer = layers.emplace_back(
                LayerError{value, node ? share(*node) : nullptr, counterpart ? counterpart->id : NodeId::None,
                           sums.whole.sqnr(), sums.whole.cosine(), sums.own.sqnr()});
            for (size_t slot = 0; slot < sums.ownParts.size(); ++slot) {
                if (const ErrorSums& part = sums.ownParts[slot];
                    part.signal > 0 && part.sqnr() < std::min(layer.blame(), layer.ownSqnr - muchLower))
                    layer.worstPart = {node->input(slot), part.sqnr()};
            }
        }
        return layers;
    }

private:
    struct Sums {
        bool isComparable = true;
        ErrorSums whole{};
        ErrorSums own{};
        /// By the inputs of a Concat.
        std::vector<ErrorSums> ownParts{};
    };

    /// Looks through the rounding of a value.
    static std::pair<std::string, const Node*> layerBehind(const SteppedModel& model, const std::string& value) {
        const Node* node = model.producerOf(value);
        const Node* quantizer = node && node->opType == "DequantizeLinear" ? model.producerOf(node->input(0)) : nullptr;
        if (!quantizer || quantizer->opType != "QuantizeLinear")
            return {value, quantizer ? quantizer : node};
        return {model.model().graph->findOutput(value) ? value : quantizer->input(0),
                model.producerOf(quantizer->input(0))};
    }

    void addOwnErrors(int first, int end, const NamedValues& inputs, std::map<int, RunValue>& expected,
                      std::map<int, RunValue>& actual, const QString& failure) {
        // Where the two differ in shape, the other model goes on with its own value.
        const auto exchangeMisfits = [&] {
            for (auto& [turn, value] : expected) {
                if (!sums_[turn].isComparable)
                    std::swap(value, actual[turn]);
            }
        };
        exchangeMisfits();
        const std::vector<RunValue> own = other_.compute(first, end, inputs, expected, failure);
        exchangeMisfits();
        for (int turn = first; turn < end; ++turn) {
            if (!sums_[turn].isComparable || own[turn - first].array.dims != expected[turn].array.dims)
                continue;
            const Floats wanted(expected[turn].array);
            const Floats got(own[turn - first].array);
            sums_[turn].own.add(wanted.all(), got.all());
            if (const Node* node = layerBehind(reference_, pairs_[turn].first).second; node && node->is("Concat"))
                addParts(sums_[turn].ownParts, *node, expected[turn].array.dims, wanted.all(), got.all());
        }
    }

    void addParts(std::vector<ErrorSums>& parts, const Node& concat, const Sizes& dims, std::span<const float> wanted,
                  std::span<const float> got) const {
        const auto given = concat.attributeOr<int64_t>("axis", 0);
        const size_t axis = given < 0 ? dims.size() + given : given;
        const int64_t inner = elementCount({dims.begin() + static_cast<ptrdiff_t>(axis) + 1, dims.end()}).value_or(0);
        Sizes lengths;
        for (const std::string& input : concat.inputs) {
            const Shape& inferred = reference_.types().typeOf(reference_.model().graph->id, input).dims();
            const int64_t declared = axis < inferred.size() ? inferred[axis].number() : -1;
            lengths.push_back(inner * (dims_.contains(input) ? dims_.at(input).at(axis) : declared));
        }
        if (inner == 0 || std::ranges::min(lengths) < 0 ||
            std::reduce(lengths.begin(), lengths.end()) != inner * dims[axis])
            return;
        parts.resize(lengths.size());
        for (size_t start = 0, slot = 0; start < wanted.size();
             start += lengths[slot], slot = (slot + 1) % lengths.size())
            parts[slot].add(wanted.subspan(start, lengths[slot]), got.subspan(start, lengths[slot]));
    }

    SteppedModel& reference_;
    SteppedModel& other_;
    const std::vector<ValuePair>& pairs_;
    std::vector<Sums> sums_;
    /// Of the reference's values in the present batch.
    std::map<std::string, Sizes> dims_;
};

NamedValues inputsForOther(const NamedValues& inputs, const PairedModels& paired, const TypeTable& types, uint64_t seed,
                           const Job& job) {
    NamedValues converted;
    QStringList conversions;
    for (const auto& [name, value] : inputs) {
        const auto other = paired.inputs.find(name);
        if (other == paired.inputs.end())
            continue;
        const ValueInfo& input = *paired.second.graph->findInput(other->second);
        try {
            converted.push_back({input.name, convertedForInput(value, input, conversions)});
        } catch (const Error& error) {
            qCDebug(lcModel, "An input does not fit the second model: %s", error.what());
            throw Error(Tr::tr("The models cannot run on the same inputs. '%1' of the first gets %2, and '%3' of the "
                               "second takes %4."),
                        toSingleLine(name), typeText(typeOf(value)), toSingleLine(input.name), typeText(input.type));
        }
    }
    return completeInputs(std::move(converted), paired.second, types, {seed}, job);
}

} // namespace

QString decibelText(double sqnr) {
    return sqnr >= exactSqnr ? Tr::tr("exact")
                             : formatMessage(Tr::tr("%1 dB"), QString::number(sqnr, 'f', 1).replace(u'-', u'−'));
}

std::vector<const LayerError*> LayerErrors::ranked() const {
    std::vector<const LayerError*> ranked;
    std::ranges::transform(layers, std::back_inserter(ranked), [](const LayerError& layer) { return &layer; });
    std::ranges::stable_sort(ranked, {}, &LayerError::blame);
    return ranked;
}

QString LayerErrors::summary() const {
    constexpr double roundingSqnr = 100;
    const LayerError& worst = *ranked().front();
    const QString compared = Tr::tr("Compared %n value(s).", nullptr, static_cast<int>(layers.size())) + u' ';
    if (worst.blame() >= roundingSqnr)
        return compared + Tr::tr("No layer differs by more than rounding.");
    const QString name =
        worst.node ? formatMessage("%1 '%2'", toSingleLine(worst.node->opType), toSingleLine(worst.node->label(), 80))
                   : formatMessage("'%1'", toSingleLine(worst.value, 80));
    if (worst.worstPart)
        return compared + formatMessage(Tr::tr("The largest own error is that of %1. Its part '%2' has only %3, which "
                                               "the much larger numbers beside it hide in the total."),
                                        name, toSingleLine(worst.worstPart->first, 80), decibelText(worst.blame()));
    return compared +
           formatMessage(Tr::tr("The largest own error is that of %1, with %2."), name, decibelText(worst.blame()));
}

LayerErrors measureLayerErrors(const ComparedModel& reference, const ComparedModel& other, const InputSettings& inputs,
                               int64_t mostSamples, const Job& job) {
    Helpers otherHelpers{HelperProcess(QStringLiteral("onnx-graft-runtime"), {other.library})};
    const Job otherJob{other.library.isEmpty() ? job.helpers : otherHelpers, job.task};
    const auto graphOf = [](const ComparedModel& side, const Job& its) {
        return side.runtime.optimization == Optimization::Off
                   ? side.model
                   : withBlockedValuesNamed(optimizedModel(side.model, side.runtime, its), side.model,
                                            inferTypes(side.model, its));
    };
    const Model first = graphOf(reference, job);
    const TypeTable types = inferTypes(first, job);
    const PairedModels paired = pairValues(first, types, graphOf(other, otherJob), job.task);
    const QString noValues = Tr::tr("The two models share no values, so their layers cannot be compared.");
    if (paired.values.empty() || (paired.inputs.empty() && !first.graph->requiredInputs().empty()))
        throw Error(noValues);
    std::array<std::vector<std::string>, 2> names;
    for (const ValuePair& pair : paired.values) {
        names[0].push_back(pair.first);
        names[1].push_back(pair.second);
    }
    SteppedModel steppedFirst(first, reference.runtime, names[0], job);
    SteppedModel steppedSecond(paired.second, other.runtime, names[1], otherJob);
    ErrorMeter meter(steppedFirst, steppedSecond, paired.values);

    const FeedSource source(reference.model, types, inputs.withArraysSplit(), job);
    double done = 0;
    LayerErrors errors;
    errors.samples = source.visitSpread(mostSamples, job, [&](const Feed& feed, double share) {
        meter.addBatch(feed.values, inputsForOther(feed.values, paired, steppedSecond.types(), inputs.seed, otherJob),
                       [&](double fraction) { job.task.reportProgress(done + share * fraction); });
        done += share;
    });
    if (source.samples() && source.samples()->size > errors.samples)
        errors.notes << formatMessage(Tr::tr("It took %1 of the %2 samples."), errors.samples, source.samples()->size);
    errors.layers = meter.layers();
    if (errors.layers.empty())
        throw Error(noValues);
    return errors;
}

} // namespace graft
