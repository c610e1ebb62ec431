// Makes layers compute in 8-bit integers: statically, with ranges from the user's data, or dynamically. A layer whose
// own error on that data is too large stays in float.

#include "model/base/pass_names.h"
#include "model/diff/quantization_folding.h"
#include "model/graph/address.h"
#include "model/graph/model_stats.h"
#include "model/measure/layer_errors.h"
#include "model/passes/convert/convert_opset.h"
#include "model/passes/quantize/quantized_graph.h"
#include "model/passes/registry.h"
#include "model/passes/trainable_marks.h"

namespace graft {
namespace {

/// Scales for each channel need it.
constexpr int64_t leastQuantizedOpset = 13;

/// A BatchNormalization would stay in float between two layers of integers. The layers keep their ids.
Model withBatchNormFused(const Model& model, PassContext& context) {
    if (std::ranges::none_of(model.graph->nodes, [](const NodePtr& node) { return node->is("BatchNormalization"); }))
        return model;
    const Pass& fusion = passNamed("fuse-batch-norm");
    return fusion.apply(model, {fusion.options, {}}, context).model;
}

class Quantizer {
public:
    Quantizer(const Model& model, QuantizationMode mode, const Options& options, PassContext& context)
        : unfused_(model), model_(mode == QuantizationMode::Static ? withBatchNormFused(model, context) : model),
          mode_(mode), options_(options), context_(context) {
        for (const NodePtr& node : model.graph->nodes)
            unfusedOutputs_[node->id] = node->firstOutput();
        for (const std::string& key : options.names("exclude"))
            excluded_.insert(nodeWithKey(*model.graph, toQString(key))->id);
    }

    PassResult run() {
        const QuantizationPlan whole(model_, mode_, {});
        if (std::ranges::none_of(whole.layers(), &QuantizationPlan::Layer::hasWeight))
            throw Error(Tr::tr("The model has no layer that could be quantized. %1"), whole.notes().join(u' '));
        calibration_ = Calibration::fromJson(options_.value(calibrationOption).toObject());
        if (const QString fingerprint = fingerprintOf(whole, mode_); calibration_.fingerprint != fingerprint) {
            calibrate(whole);
            calibration_.fingerprint = fingerprint;
        }
        const QuantizationPlan plan(model_, mode_, withoutSensitive());
        PassResult result{withExactlyTrainable(quantized(plan), trainableTensors(*model_.graph))};
        const auto count = static_cast<int>(std::ranges::count_if(plan.layers(), &QuantizationPlan::Layer::hasWeight));
        result.notes << formatMessage(
            Tr::tr("The weights of %n layer(s) become int8, and the model goes from %1 to %2.", nullptr, count),
            byteSizeText(weightBytes(unfused_)), byteSizeText(weightBytes(result.model)));
        if (mode_ == QuantizationMode::Static)
            result.notes << Tr::tr("Calibrated on %n sample(s).", nullptr, static_cast<int>(calibration_.samples));
        result.notes << sensitiveNotes() << plan.notes();
        result.title = mode_ == QuantizationMode::Static ? Tr::tr("Quantize to int8, static")
                                                         : Tr::tr("Quantize to int8, dynamic");
        result.measuredOptions[calibrationOption] = calibration_.toJson();
        return result;
    }

private:
    Model quantized(const QuantizationPlan& plan) const {
        const Task& task = context_.job().task;
        return mode_ == QuantizationMode::Static ? withStaticQuantization(plan, calibration_.ranges, task)
                                                 : withDynamicQuantization(plan, task);
    }

    bool isTooSensitive(double sqnr) const {
        return options_.number("min_sqnr") > 0 && sqnr < options_.number("min_sqnr");
    }

    std::set<NodeId> withoutSensitive() const {
        std::set<NodeId> excluded = excluded_;
        for (const NodePtr& node : unfused_.graph->nodes) {
            if (const auto found = calibration_.sensitivities.find(node->firstOutput());
                found != calibration_.sensitivities.end() && isTooSensitive(found->second))
                excluded.insert(node->id);
        }
        return excluded;
    }

    QStringList sensitiveNotes() const {
        constexpr qsizetype maxListed = 5;
        std::vector<std::pair<double, QString>> left;
        for (const auto& [output, sqnr] : calibration_.sensitivities) {
            if (const NodePtr node = isTooSensitive(sqnr) ? unfused_.graph->findProducer(output) : nullptr)
                left.emplace_back(sqnr, formatMessage("%1 '%2' (%3)", node->opType, toSingleLine(node->label(), 80),
                                                      decibelText(sqnr)));
        }
        std::ranges::sort(left);
        QStringList names;
        std::ranges::transform(left, std::back_inserter(names), &std::pair<double, QString>::second);
        if (names.size() > maxListed)
            names = names.first(maxListed) << formatMessage(Tr::tr("and %1 more"), names.size() - maxListed);
        return names.isEmpty()
                   ? names
                   : QStringList(formatMessage(Tr::tr("Left in float, since their own SQNR is below %1: %2."),
                                               decibelText(options_.number("min_sqnr")), names.join(", ")));
    }

    void calibrate(const QuantizationPlan& whole) {
        constexpr int mostRounds = 4;
        calibration_ = {};
        if (mode_ == QuantizationMode::Dynamic && !context_.environment().inputs.hasData() &&
            !options_.isGiven("min_sqnr")) {
            for (const QuantizationPlan::Layer& layer : whole.layers())
                calibration_.sensitivities[unfusedOutputs_.at(layer.node->id)] = NAN;
            return;
        }
        if (mode_ == QuantizationMode::Static || options_.number("min_sqnr") > 0)
            requireRealInputs(model_, context_);
        if (mode_ == QuantizationMode::Static)
            calibration_ = measureRanges(whole, options_.integer("samples"), context_);
        // A layer that reads what one in float gives has to round that itself, and so may be the next to fail.
        std::set<NodeId> measured;
        for (int round = 0; round < mostRounds; ++round) {
            measureSensitivities(QuantizationPlan(model_, mode_, measured));
            std::set<NodeId> next = withoutSensitive();
            std::erase_if(next, [this](NodeId node) { return excluded_.contains(node); });
            if (std::exchange(measured, next) == next || mode_ == QuantizationMode::Dynamic)
                return;
        }
    }

    void measureSensitivities(const QuantizationPlan& plan) {
        // One sample of a large model has enough elements in each value.
        const int64_t samplesMeasured = weightBytes(model_) > uint64_t{4} << 20 ? 2 : 16;
        if (plan.layers().empty())
            return;
        const PassEnvironment& environment = context_.environment();
        const Task silent([this](double) { context_.job().task.throwIfCancelled(); });
        const LayerErrors errors =
            measureLayerErrors({model_, environment.runtime}, {quantized(plan), environment.runtime},
                               environment.inputs, samplesMeasured, {context_.job().helpers, silent});
        std::map<std::string, double> blames;
        for (const LayerError& layer : errors.layers)
            blames[layer.value] = layer.blame();
        for (const QuantizationPlan::Layer& layer : plan.layers()) {
            std::vector<std::string> values{layer.givesFloats ? layer.node->output(0) : layer.result};
            for (const std::string& input : plan.dataInputsOf(*layer.node)) {
                if (mode_ == QuantizationMode::Static && !plan.isRoundedAtSource(input))
                    values.push_back(input);
            }
            double sqnr = INT16_MAX;
            for (const std::string& value : values)
                sqnr = blames.contains(value) ? std::min(sqnr, blames.at(value)) : sqnr;
            calibration_.sensitivities[unfusedOutputs_.at(layer.node->id)] = sqnr;
        }
    }

    const Model& unfused_;
    Model model_;
    /// The user knows a layer by the output that it had before the fusion.
    std::map<NodeId, std::string> unfusedOutputs_;
    QuantizationMode mode_;
    const Options& options_;
    PassContext& context_;
    std::set<NodeId> excluded_;
    Calibration calibration_;
};

PassResult quantize(const Model& original, const Options& options, PassContext& outer) {
    if (quantizesValues(original))
        throw Error(Tr::tr("The model is quantized already."));
    if (options.integer("samples") < 1)
        throw Error(Tr::tr("Calibrating needs at least one sample."));
    Model model = withSortedNodes(original);
    QStringList notes;
    if (opsetVersion(model.opsets) < leastQuantizedOpset) {
        PassContext stage = outer.on(model);
        model = convertOpset(model, leastQuantizedOpset, stage).model;
        notes << convertedFirstNote(leastQuantizedOpset);
    }
    // A runtime fuses no weight that the caller could override.
    Graph graph = *model.graph;
    graph.inputs = graph.requiredInputs();
    model.graph = share(std::move(graph));
    model.irVersion = std::max<int64_t>(model.irVersion, 7);
    const QuantizationMode given =
        options.text("mode") == "static" ? QuantizationMode::Static : QuantizationMode::Dynamic;
    // A photo that is being tried out must not take the place of the data set.
    PassEnvironment environment = outer.on(model).environment();
    if (environment.inputs.withoutTries().hasData())
        environment.inputs = environment.inputs.withoutTries();
    PassContext context(model, outer.job(), Verification::Off, environment);
    PassResult result =
        Quantizer(model, options.isGiven("mode") ? given : suitedQuantizationOf(model), options, context).run();
    result.notes += notes;
    return result;
}

} // namespace

Pass quantizePass() {
    using Kind = OptionSpec::Kind;
    OptionSpec mode =
        optionalOption("mode", Kind::Choice, Tr::tr("Mode"),
                       Tr::tr("Static needs data. By default, transformers get dynamic, and other models static."));
    mode.choices = {"static", "dynamic"};
    OptionSpec calibration = optionalOption(calibrationOption.data(), Kind::Object, {},
                                            Tr::tr("What an earlier run of this step has measured."));
    calibration.isMeasured = true;
    return {
        pass_names::quantize,
        Tr::tr("Quantize"),
        Tr::tr("Makes the layers compute in 8-bit integers, and leaves the sensitive ones in float."),
        Pass::Purpose::Edit,
        {mode,
         optionalOption("exclude", Kind::Names, Tr::tr("Exclude"), Tr::tr("Nodes that stay in float."))
             .naming(OptionSpec::Target::Node),
         optionalOption("min_sqnr", Kind::Number, Tr::tr("Least SQNR"),
                        Tr::tr("A layer whose own SQNR is below so many dB stays in float. 0 quantizes all."),
                        usualLeastSqnr),
         optionalOption("samples", Kind::Integer, Tr::tr("Samples"), Tr::tr("The most samples to calibrate on."), 64),
         calibration},
        quantize};
}

} // namespace graft
