#include "app/cli/input_options.h"

#include "model/inputs/feed.h"
#include "model/io/text_encoding.h"
#include "model/runtime/run.h"

#include <QFileInfo>
#include <cmath>

namespace graft::cli {
namespace {

std::vector<double> numbersIn(const QString& text, const QString& option) {
    std::vector<double> numbers;
    for (const QString& part : text.split(u',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const double divisor = part.contains(u'/') ? part.section(u'/', 1).toDouble() : 1;
        numbers.push_back(part.section(u'/', 0, 0).toDouble(&isNumber) / divisor);
        if (!isNumber || divisor == 0)
            throw CallError(Tr::tr("--%1 takes numbers, not '%2'."), option, text);
    }
    return numbers;
}

/// Each use of the option as an input's name and the rest. Both may hold a '='.
std::vector<std::pair<std::string, QString>> assignmentsOf(const Call& call, const QString& option,
                                                           const Graph& graph) {
    std::vector<std::pair<std::string, QString>> assignments;
    for (const QString& text : call.arguments.values(option)) {
        qsizetype mark = text.indexOf(u'=');
        if (mark < 0)
            throw CallError(Tr::tr("--%1 takes NAME=VALUE, not '%2'."), option, text);
        while (mark >= 0 && !graph.findInput(toStdString(text.left(mark))))
            mark = text.indexOf(u'=', mark + 1);
        if (mark < 0) {
            std::vector<std::string> names;
            std::ranges::transform(graph.requiredInputs(), std::back_inserter(names), &ValueInfo::name);
            throw CallError(Tr::tr("The model has no input '%1'. It has %2."), text.section(u'=', 0, 0),
                            quotedList(names));
        }
        assignments.emplace_back(toStdString(text.left(mark)), text.sliced(mark + 1));
    }
    return assignments;
}

ImageOptions imageOptionsOf(const Call& call) {
    return {static_cast<ImageOptions::Layout>(choiceOf(call, "layout", {"nchw", "nhwc"}).value_or(-1) + 1),
            call.arguments.isSet("bgr"),
            call.arguments.isSet("crop"),
            call.arguments.isSet("scale") ? std::optional(numberOf(call, "scale")) : std::nullopt,
            numbersIn(call.arguments.value("mean"), "mean"),
            numbersIn(call.arguments.value("std"), "std")};
}

InputSource generatorOf(const QString& text) {
    const QStringList kinds{"normal", "uniform", "constant", "range"};
    const qsizetype kind = kinds.indexOf(text.section(u':', 0, 0));
    const std::vector<double> numbers = numbersIn(text.section(u':', 1), "generate");
    if (kind < 0 || numbers.size() > 2)
        throw CallError(Tr::tr("--generate takes one of %1, followed by a colon and up to two numbers, not '%2'."),
                        kinds.join(u' '), text);
    return {static_cast<InputSource::Kind>(kind + 1), numbers.empty() ? 0 : numbers[0],
            numbers.size() < 2 ? 1 : numbers[1]};
}

std::string encodingOf(const Call& call) {
    std::string name = toStdString(call.arguments.value("encoding"));
    try {
        if (!name.empty())
            requireKnownEncoding(name);
    } catch (const Error& error) {
        throw CallError(error.message());
    }
    return name;
}

DataSource dataSourceOf(const Call& call, const Graph& graph) {
    DataSource data{call.arguments.value("data")};
    if (const std::optional<qsizetype> header = choiceOf(call, "header", {"no", "yes"}))
        data.format.hasHeader = *header == 1;
    if (const std::optional<qsizetype> separator = choiceOf(call, "separator", {",", ";", "|", "tab", "space"}))
        data.format.separator = ",;|\t "[*separator];
    if (const std::optional<qsizetype> mark = choiceOf(call, "decimal", {".", ","}))
        data.format.decimalMark = ".,"[*mark];
    data.format.encoding = encodingOf(call);
    for (const auto& [input, columns] : assignmentsOf(call, "columns", graph))
        data.columns[input] += columns.split(u',');
    data.ignoredColumns = call.arguments.values("ignore-column");
    data.classes = call.arguments.value("classes").split(u',', Qt::SkipEmptyParts);
    data.image = imageOptionsOf(call);
    return data;
}

} // namespace

std::optional<qsizetype> choiceOf(const Call& call, const QString& option, const QStringList& words) {
    if (!call.arguments.isSet(option))
        return std::nullopt;
    const qsizetype position = words.indexOf(call.arguments.value(option).toLower());
    if (position < 0)
        throw CallError(Tr::tr("--%1 takes one of %2, not '%3'."), option, words.join(u' '),
                        call.arguments.value(option));
    return position;
}

double numberOf(const Call& call, const QString& option) {
    const std::vector<double> numbers = numbersIn(call.arguments.value(option), option);
    if (numbers.size() != 1 || !std::isfinite(numbers.front()))
        throw CallError(Tr::tr("--%1 takes one number, not '%2'."), option, call.arguments.value(option));
    return numbers.front();
}

int64_t countOf(const Call& call, const QString& option) {
    const double number = numberOf(call, option);
    if (number != std::floor(number) || number < 0 || number > INT32_MAX)
        throw CallError(Tr::tr("--%1 takes a whole number, not '%2'."), option, call.arguments.value(option));
    return static_cast<int64_t>(number);
}

QCommandLineOption dimOption() {
    return {"dim", Tr::tr("The size of a named dimension. May be repeated."), "NAME=N"};
}

DimSizes dimsOf(const Call& call, const std::vector<std::string>& known) {
    DimSizes dims;
    for (const QString& setting : call.arguments.values("dim")) {
        bool isNumber = false;
        const std::string name = toStdString(setting.section(u'=', 0, -2));
        const int64_t size = setting.section(u'=', -1).toLongLong(&isNumber);
        if (name.empty() || !isNumber || size < 0)
            throw CallError(Tr::tr("--dim takes a name and a size, such as batch=2, not '%1'."), setting);
        if (known.empty())
            throw CallError(Tr::tr("The inputs have no named dimensions, so '%1' cannot be set."), name);
        if (std::ranges::count(known, name) == 0)
            throw CallError(Tr::tr("No input has a dimension '%1'. The named dimensions are %2."), name,
                            quotedList(known));
        dims[name] = size;
    }
    return dims;
}

QList<QCommandLineOption> inputOptions() {
    return {
        {"data", Tr::tr("A table, a folder with a subfolder for each class, an .npz, or a test-data folder."), "FILE"},
        {"input", Tr::tr("An array, table, image, sound or folder for one input. May be repeated."), "NAME=FILE"},
        {"text", Tr::tr("A text to tokenize, as one sample. May be repeated."), "TEXT"},
        {"text-pair", Tr::tr("The second text of a pair, once for each --text."), "TEXT"},
        {"tokenizer", Tr::tr("The tokenizer.json; by default the one beside the model, or in the folder above."),
         "FILE"},
        {"labels", Tr::tr("The names of the model's classes, one on each line."), "FILE"},
        {"sample-rate", Tr::tr("The model's sample rate, if no file beside it says so."), "HZ"},
        {"preset", Tr::tr("How images are prepared; by default as the model's files say."), presetNames().join(u'|')},
        {"set", Tr::tr("An input's values, such as x=1,2,3 or x=[[1,2],[3,4]]."), "NAME=VALUES"},
        {"generate", Tr::tr("normal:MEAN,STD, uniform:LOW,HIGH, constant:VALUE or range:START,STEP for one input."),
         "NAME=KIND"},
        dimOption(),
        {"seed", Tr::tr("The random seed; 0 by default."), "N", "0"},
        {"columns", Tr::tr("The table's columns for one input, by name or by number from 1."), "NAME=A,B"},
        {"ignore-column", Tr::tr("A column to leave out. May be repeated."), "COLUMN"},
        {"classes", Tr::tr("The names in the label column that stand for 0, 1, 2…"), "A,B"},
        {"header", Tr::tr("Whether the table has a header."), "yes|no"},
        {"separator", Tr::tr("The table's separator: , ; | tab or space."), "MARK"},
        {"decimal", Tr::tr("The table's decimal mark."), "MARK"},
        {"encoding", Tr::tr("The table's text encoding, such as windows-1252 or Shift_JIS; UTF-8 by default."), "NAME"},
        {"layout", Tr::tr("The position of the channel axis in images."), "nchw|nhwc"},
        {"bgr", Tr::tr("Feeds images in the order blue, green, red.")},
        {"crop", Tr::tr("Keeps each image's aspect ratio, and crops it.")},
        {"scale", Tr::tr("The factor for pixel values; 1/255 by default for floats."), "X"},
        {"mean", Tr::tr("The mean to subtract after scaling: one number, or one for each channel."), "X,Y,Z"},
        {"std", Tr::tr("The standard deviation to divide by: one number, or one for each channel."), "X,Y,Z"}};
}

InputSettings inputSettingsOf(const Call& call, const Graph& graph) {
    bool isNumber = false;
    InputSettings settings{call.arguments.value("seed").toULongLong(&isNumber),
                           dimsOf(call, dimensionNames(graph)),
                           {},
                           dataSourceOf(call, graph)};
    if (!isNumber)
        throw CallError(Tr::tr("--seed takes a whole number, not '%1'."), call.arguments.value("seed"));
    settings.texts = call.arguments.values("text");
    settings.secondTexts = call.arguments.values("text-pair");
    if (!settings.texts.isEmpty() && !settings.data.path.isEmpty())
        throw CallError(Tr::tr("Give either --text or --data, not both."));
    if (settings.texts.isEmpty() && !settings.secondTexts.isEmpty())
        throw CallError(Tr::tr("--%1 needs --%2."), "text-pair", "text");
    settings.tokenizer = call.arguments.value("tokenizer");
    settings.labels = call.arguments.value("labels");
    settings.preset = static_cast<ImagePreset>(choiceOf(call, "preset", presetNames()).value_or(0));
    settings.sampleRate = call.arguments.isSet("sample-rate") ? static_cast<int>(countOf(call, "sample-rate")) : 0;
    settings.modelPath = call.operand(0);
    for (const auto& [input, path] : assignmentsOf(call, "input", graph)) {
        InputSource& source = settings.sources[input];
        source = {.kind = InputSource::Kind::Files, .paths = source.paths << path, .image = imageOptionsOf(call)};
    }
    for (const auto& [input, text] : assignmentsOf(call, "set", graph))
        settings.sources[input] = {.kind = InputSource::Kind::Typed, .text = text};
    for (const auto& [input, text] : assignmentsOf(call, "generate", graph))
        settings.sources[input] = generatorOf(text);
    return settings;
}

QCommandLineOption runtimeLibraryOption() {
    return {"runtime",
            Tr::tr("Your own ONNX Runtime: its library, or a Python environment that holds it. Its code will run."),
            "PATH"};
}

QList<QCommandLineOption> runtimeOptions() {
    return {
        runtimeLibraryOption(),
        {"provider", Tr::tr("ONNX Runtime's execution provider; CPU by default."), "NAME"},
        {"provider-option", Tr::tr("An option of that provider. May be repeated."), "KEY=VALUE"},
        {"custom-ops", Tr::tr("A library of custom operators to load. Its code will run. May be repeated."), "FILE"}};
}

std::string providerOf(const Call& call, const QString& option) {
    const QString wanted = call.arguments.value(option).remove("ExecutionProvider");
    if (wanted.isEmpty())
        return {};
    const std::vector<std::string> known = availableProviders(call.job);
    const auto found = std::ranges::find_if(
        known, [&](const std::string& name) { return wanted.compare(toQString(name), Qt::CaseInsensitive) == 0; });
    if (found == known.end())
        throw CallError(Tr::tr("This ONNX Runtime has no provider '%1', only %2."), wanted, quotedList(known));
    return *found;
}

QCommandLineOption optimizationOption(const QString& help) {
    return {"optimize", help, optimizationNames().join(u'|')};
}

std::optional<Optimization> optimizationOf(const Call& call) {
    const std::optional<qsizetype> level = choiceOf(call, "optimize", optimizationNames());
    return level ? std::optional(static_cast<Optimization>(*level)) : std::nullopt;
}

RuntimeOptions runtimeOptionsOf(const Call& call) {
    RuntimeOptions options{providerOf(call, "provider")};
    try {
        // An unusable runtime is a wrong call, and no fault of the model.
        if (call.arguments.isSet("runtime"))
            availableProviders(call.job);
        std::ranges::transform(call.arguments.values("provider-option"), std::back_inserter(options.providerOptions),
                               parseProviderOption);
    } catch (const Error& error) {
        throw CallError(error.message());
    }
    for (const QString& path : call.arguments.values("custom-ops")) {
        if (!QFileInfo(path).isFile())
            throw CallError(Tr::tr("The library %1 does not exist."), path);
        options.libraries.push_back(QFileInfo(path).absoluteFilePath().toStdString());
    }
    return options;
}

} // namespace graft::cli
