#include "model/passes/quantize/calibration.h"

#include "model/graph/builder.h"
#include "model/graph/prune.h"
#include "model/inputs/feed.h"
#include "model/runtime/run.h"

#include <QCryptographicHash>
#include <QJsonArray>

#include <cmath>

namespace graft {

QJsonObject Calibration::toJson() const {
    QJsonObject rangesJson;
    for (const auto& [value, range] : ranges)
        rangesJson[toQString(value)] = QJsonArray{range.low, range.high};
    QJsonObject sensitivitiesJson;
    for (const auto& [node, sqnr] : sensitivities)
        sensitivitiesJson[toQString(node)] = std::isnan(sqnr) ? QJsonValue() : sqnr;
    return {{"fingerprint", fingerprint},
            {"ranges", rangesJson},
            {"sqnr", sensitivitiesJson},
            {"samples", static_cast<qint64>(samples)}};
}

Calibration Calibration::fromJson(const QJsonObject& json) {
    Calibration calibration{.fingerprint = json["fingerprint"].toString(), .samples = json["samples"].toInteger()};
    const QJsonObject ranges = json["ranges"].toObject();
    for (const QString& value : ranges.keys())
        calibration.ranges[toStdString(value)] = {ranges[value][0].toDouble(), ranges[value][1].toDouble()};
    const QJsonObject sensitivities = json["sqnr"].toObject();
    for (const QString& node : sensitivities.keys())
        calibration.sensitivities[toStdString(node)] = sensitivities[node].toDouble(NAN);
    return calibration;
}

QString fingerprintOf(const QuantizationPlan& plan, QuantizationMode mode) {
    constexpr size_t elementsRead = 64;
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArray::number(static_cast<int>(mode)));
    for (const NodePtr& node : plan.model().graph->nodes)
        hash.addData(node->opType + node->firstOutput());
    for (const QuantizationPlan::Layer& layer : plan.layers()) {
        if (layer.weight)
            hash.addData(layer.weight->toArray(elementsRead).bytes.substr(0, elementsRead * sizeof(float)));
    }
    return hash.result().toHex();
}

void requireRealInputs(const Model& model, PassContext& context) {
    const Feed feed = feedFor(model, context.infer(), context.environment().inputs.withArraysSplit(), context.job());
    std::vector<std::string> noise;
    for (const auto& [input, provenance] : feed.provenance) {
        if (provenance.kind == Provenance::Kind::Random && !lossInputsOf(model).contains(input))
            noise.push_back(input);
    }
    if (!noise.empty())
        throw Error(Tr::tr("Calibrating needs real data, and %1 would be generated noise. Choose samples like those "
                           "that the model will get in use."),
                    quotedList(noise, 3));
}

Calibration measureRanges(const QuantizationPlan& plan, int64_t mostSamples, PassContext& context) {
    // The runtime reduces each value, so that only two numbers of it come back.
    const std::set<std::string> values = plan.roundedValues();
    Model model = plan.model();
    NamePool names(model);
    Builder b(names, opsetVersion(model.opsets), "calibration/");
    std::vector<std::string> bounds;
    for (const std::string& value : values)
        bounds.insert(bounds.end(), {b.reduce("ReduceMin", value, {}, false), b.reduce("ReduceMax", value, {}, false)});
    Graph graph = *model.graph;
    std::ranges::move(b.takeNodes(), std::back_inserter(graph.nodes));
    model.graph = share(std::move(graph));
    model = givingOnly(withSortedNodes(model), bounds);
    RuntimeOptions options = context.environment().runtime;
    options.purpose = RuntimeOptions::Purpose::Repeat;
    options.optimization = Optimization::All;
    Session session(model, bounds, options);

    const Job& job = context.job();
    const FeedSource source(plan.model(), context.infer(), context.environment().inputs.withArraysSplit(), job);
    Calibration calibration;
    double done = 0;
    calibration.samples = source.visitSpread(mostSamples, job, [&](Feed feed, double share) {
        std::erase_if(feed.values, [&](const NamedValue& input) { return !model.graph->findInput(input.name); });
        const RunResult result = session.run(feed.values, job);
        if (result.failure)
            throw Error(Tr::tr("The model does not run on the data: %1"), result.failure->textWithPlace());
        auto bound = result.values.begin();
        for (const std::string& value : values) {
            ValueRange& range = calibration.ranges[value];
            const double low = (bound++)->value.array.numberAt(0);
            const double high = (bound++)->value.array.numberAt(0);
            // Those of an empty tensor are the wrong way round.
            if (!(low > high) && !std::isfinite(high - low))
                throw Error(Tr::tr("'%1' holds NaN or infinity on the data. Exclude the layers around it."),
                            toSingleLine(value));
            range = low > high ? range : ValueRange{std::min(range.low, low), std::max(range.high, high)};
        }
        job.task.reportProgress(done += share);
    });
    return calibration;
}

} // namespace graft
