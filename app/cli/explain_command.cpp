#include "app/cli/input_options.h"
#include "app/cli/text_table.h"
#include "model/answers/answer_file.h"
#include "model/explain/explainer.h"
#include "model/explain/explanation_look.h"
#include "model/inputs/class_names.h"
#include "model/inputs/text_column.h"
#include "model/io/value_file.h"

#include <QDir>
#include <QJsonArray>

namespace graft::cli {
namespace {

struct ExplainedSample {
    QString title;
    Explanation explanation;
    ExplanationLook look;
};

/// By its number or its name, or for a language model by a word that is one token.
std::optional<int64_t> classOf(const Call& call, const Model& model, const InputSettings& settings,
                               const ExplainedParts& parts, const Feed& feed) {
    if (!call.arguments.isSet("class"))
        return std::nullopt;
    const QString given = call.arguments.value("class");
    bool isNumber = false;
    if (const int64_t number = given.toLongLong(&isNumber); isNumber && number < 0)
        throw CallError(Tr::tr("There is no class %1: classes count from 0."), number);
    if (isNumber)
        return given.toLongLong();
    if (const auto* text = parts.isNextToken && feed.samples ? feed.samples->find<TextColumn>() : nullptr) {
        const Tokenizer& tokenizer = text->tokenizer();
        for (const TokenId id : tokenizer.encode({given}).ids) {
            if (tokenizer.textOf(id).trimmed() == given.trimmed())
                return id;
        }
        throw CallError(Tr::tr("'%1' is not one token."), given);
    }
    const QStringList names = classNamesOf(model, settings, parts.output, 0);
    const auto found = std::ranges::find_if(names, [&](const QString& name) {
        return name.compare(given, Qt::CaseInsensitive) == 0 ||
               name.section(u',', 0, 0).compare(given, Qt::CaseInsensitive) == 0;
    });
    if (found == names.end())
        throw CallError(Tr::tr("The model has no class '%1'. %2"), given, nameHint(given, names));
    return found - names.begin();
}

/// Texts of different lengths are filled up with zeros.
Array attributionsOf(const std::vector<ExplainedSample>& samples) {
    Sizes dims = std::ranges::max_element(samples, {}, [](const ExplainedSample& sample) {
                     return sample.explanation.attribution.size();
                 })->explanation.dims;
    const int64_t width = elementCount(dims).value_or(0);
    std::vector<float> numbers;
    for (const ExplainedSample& sample : samples) {
        const std::vector<double>& own = sample.explanation.attribution;
        std::ranges::copy(own, numbers.insert(numbers.end(), width, 0));
    }
    dims.insert(dims.begin(), std::ssize(samples));
    return Array::ofFloats(dims, numbers);
}

void writeExplanations(const std::vector<ExplainedSample>& samples, const QString& path, Report& report) {
    const QFileInfo file(path);
    const bool isArray = file.suffix().compare(u"npz", Qt::CaseInsensitive) == 0;
    if (isArray)
        writeValues({{"attribution", {.array = attributionsOf(samples)}}}, path);
    for (size_t i = 0; i < samples.size() && !isArray; ++i) {
        const QString numbered =
            file.dir().filePath(formatMessage("%1-%2.%3", file.completeBaseName(), i + 1, file.suffix()));
        writePicture(samples[i].look.picture, samples.size() == 1 ? path : numbered);
    }
    report.json["output"] = path;
    report.lines << formatMessage(Tr::tr("Wrote %1."), path);
}

QJsonObject describeSample(const ExplainedSample& sample, Report& report) {
    constexpr size_t maxColumnsPrinted = 20;
    const Explanation& explanation = sample.explanation;
    QJsonObject json{{"class", static_cast<qint64>(explanation.explainedClass)},
                     {"label", sample.look.label},
                     {"score", explanation.score}};
    if (explanation.zeroScore) {
        json["zero_score"] = *explanation.zeroScore;
        json["sum"] = explanation.sum();
    }
    QJsonArray parts;
    TextTable table;
    for (const auto& [name, amount] : sample.look.parts) {
        parts << QJsonObject{{"name", name}, {"attribution", amount}};
        if (sample.look.isText || table.size() < maxColumnsPrinted)
            table.push_back({toSingleLine(toStdString(name.trimmed()), 40), QString::number(amount, 'g', 4)});
    }
    if (!parts.isEmpty())
        json["parts"] = parts;
    const QString heading =
        formatMessage(Tr::tr("%1: '%2', with the score %3. %4"), toSingleLine(toStdString(sample.title), 60),
                      toSingleLine(toStdString(sample.look.label), 60), QString::number(explanation.score, 'g', 4),
                      explanation.text());
    report.lines << (table.empty() ? QStringList(heading) : section(heading, table));
    return json;
}

std::vector<ExplainedSample> explainAll(const Call& call, const Model& model, const InputSettings& settings,
                                        const TypeTable& types, Explainer& explainer, QStringList& notes) {
    const std::optional<qsizetype> method = choiceOf(call, "method", explainMethodNames());
    ExplainRequest request{method ? std::optional(static_cast<ExplainMethod>(*method)) : std::nullopt,
                           {},
                           toStdString(call.arguments.value("at"))};
    const ExplainedParts& parts = explainer.parts();
    std::vector<ExplainedSample> samples;
    const auto explainBatch = [&](const Feed& feed) {
        if (samples.empty()) {
            request.explainedClass = classOf(call, model, settings, parts, feed);
            notes = descriptionsOf(feed) + feed.notes;
        }
        const int64_t count = feed.samples ? std::ssize(feed.sampleNumbers)
                                           : findValue(feed.values, parts.inputs.front())->array.dims.at(0);
        for (int64_t position = 0; position < count; ++position) {
            Explanation explanation = explainer.explain(feed, position, request, call.job);
            ExplanationLook look = lookOf(explanation, parts, model, settings, feed, position);
            const QString title =
                feed.samples ? feed.samples->titleOf(feed.sampleNumbers[position]) : SampleSet().titleOf(position);
            samples.push_back({title, std::move(explanation), std::move(look)});
        }
        return true;
    };
    std::optional<FeedSource> source;
    try {
        source.emplace(model, types, settings, call.job);
    } catch (const Error& error) {
        throw CallError(printable(error.message()));
    }
    if (const std::shared_ptr<const SampleSet>& all = source->samples())
        source->forEachBatch(consecutive(0, all->size), all->batchSize, call.job, explainBatch);
    else
        explainBatch(source->batch({}, call.job));
    if (samples.empty())
        throw CallError(Tr::tr("There is no sample to explain."));
    return samples;
}

Report reportExplanations(const Call& call) {
    call.job.helpers.runtime.warmUp();
    const QString output = call.arguments.isSet("output") ? call.outputPath() : QString();
    const Model model = call.openModel();
    const InputSettings settings = inputSettingsOf(call, *model.graph);
    const auto analysis = share(Analysis{{}, inferTypes(model, call.job)});
    Explainer explainer(model, toStdString(call.arguments.value("of")), {analysis, settings, runtimeOptionsOf(call)},
                        call.job);
    const bool takesPictures = explainer.parts().kind == ExplainedParts::InputKind::Picture;
    if (!output.isEmpty() && !output.endsWith(u".npz", Qt::CaseInsensitive) &&
        !(takesPictures && output.endsWith(u".png", Qt::CaseInsensitive)))
        throw CallError(Tr::tr("The output must be an .npz file or, for a model that takes pictures, a .png file."));
    QStringList notes;
    std::vector<ExplainedSample> samples;
    try {
        samples = explainAll(call, model, settings, analysis->types, explainer, notes);
    } catch (const ClassOutOfRange& error) {
        throw CallError(error.message());
    }

    const Explanation& first = samples.front().explanation;
    Report report{{}, {explainMethodTitle(first.method)}};
    QJsonArray each;
    for (const ExplainedSample& sample : samples)
        each << describeSample(sample, report);
    report.json = each.first().toObject();
    report.json["samples"] = each;
    report.json["method"] = explainMethodNames().at(static_cast<int>(first.method));
    report.json["notes"] = QJsonArray::fromStringList(notes);
    if (!first.at.empty())
        report.json["at"] = toQString(first.at);
    std::ranges::transform(notes, std::back_inserter(report.messages), printable);
    if (!output.isEmpty())
        writeExplanations(samples, output, report);
    return report;
}

} // namespace

Command explainCommand() {
    const QList<QCommandLineOption> own{
        outputOption(Tr::tr("A .png for the heat map over the picture, or an .npz for the numbers.")),
        {"method", Tr::tr("How to explain. By default, a method that suits the model."),
         explainMethodNames().join(u'|')},
        {"class", Tr::tr("The class to explain, by its number or its name. By default the top one."), "CLASS"},
        {"at", Tr::tr("The value that Grad-CAM looks at. By default the last with a height and a width."), "VALUE"},
        {"of", Tr::tr("The output to explain. By default the first with scores."), "NAME"}};
    return {"explain",
            Tr::tr("Shows which parts of an input led to the model's answer."),
            {modelOperand()},
            own + inputOptions() + runtimeOptions(),
            reportExplanations};
}

} // namespace graft::cli
