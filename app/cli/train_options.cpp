#include "app/cli/train_options.h"

#include "app/cli/input_options.h"

namespace graft::cli {
namespace {

template <class Enum>
std::optional<Enum> enumOf(const Call& call, const QString& option, const QStringList& words) {
    const std::optional<qsizetype> position = choiceOf(call, option, words);
    return position ? std::optional(static_cast<Enum>(*position)) : std::nullopt;
}

QStringList augmentationNames() {
    return {"flip", "crop", "both"};
}

Augmentation augmentationOf(const Call& call) {
    const QString name = augmentationNames().value(choiceOf(call, "augment", augmentationNames()).value_or(-1));
    return {name == u"flip" || name == u"both", name == u"crop" || name == u"both"};
}

std::vector<std::string> patternsOf(const Call& call, const QString& option) {
    std::vector<std::string> patterns;
    for (const QString& pattern : call.arguments.values(option))
        patterns.push_back(toStdString(pattern));
    return patterns;
}

} // namespace

QList<QCommandLineOption> trainOptions() {
    const TrainSettings usual;
    return {{"epochs",
             Tr::tr("The number of passes through the data. By default, it stops when the loss no longer falls."), "N"},
            {"batch-size", Tr::tr("The number of rows in each step; 10 by default."), "N", toQString(usual.batchSize)},
            {"optimizer",
             Tr::tr("The optimizer. By default a short trial chooses it, or sgd if the learning rate is given."),
             optimizerNames().join(u'|')},
            {"learning-rate", Tr::tr("The learning rate. By default a short trial chooses it."), "X"},
            {"head-rate-factor", Tr::tr("A new head's learning rate as a multiple of that of the other weights."), "X"},
            {"schedule", Tr::tr("How the learning rate falls. By default one that is given stays constant."),
             scheduleNames().join(u'|')},
            {"warmup", Tr::tr("The number of steps in which the learning rate rises from 0."), "N"},
            {"weight-decay",
             Tr::tr("Shrinks the weights in each step, as in PyTorch; 0.01 for adamw, and otherwise 0."), "X"},
            {"clip", Tr::tr("The largest norm of all gradients together."), "X"},
            {"validation",
             Tr::tr("The share of the rows to use for validation, such as 0.2. If the model was trained on this data "
                    "before, the same rows are used."),
             "X"},
            {"validation-data", Tr::tr("Other data to validate on, in the same form as the training data."), "FILE"},
            {"patience", Tr::tr("Stops after so many epochs without a gain; 0 for never."), "N"},
            {"keep", Tr::tr("Which epoch's weights to write if there is a validation; best by default."),
             keptEpochNames().join(u'|')},
            {"only", Tr::tr("Trains only these weights or blocks. Takes wildcards, and may be repeated."), "PATTERN"},
            {"freeze", Tr::tr("Leaves these weights or blocks unchanged. Takes wildcards, and may be repeated."),
             "PATTERN"},
            {"augment", Tr::tr("Mirrors the training pictures at random, takes random parts of them, or does both."),
             augmentationNames().join(u'|')},
            {{"reinitialize", "reinitialise"}, Tr::tr("Starts from random weights, drawn from the seed.")},
            {"resume", Tr::tr("Goes on from a checkpoint, with its settings."), "FILE"},
            {"loss", Tr::tr("The output to minimize, if there are several losses."), "NAME", toQString(usual.loss)},
            {"threads", Tr::tr("The number of threads; one for each core by default."), "N", "0"},
            {"memory", Tr::tr("The megabytes that the training may use; all that are free by default."), "N"}};
}

TrainSettings trainSettingsOf(const Call& call, const Model& model) {
    const auto number = [&](const QString& option) {
        return call.arguments.isSet(option) ? std::optional(numberOf(call, option)) : std::nullopt;
    };
    const auto count = [&](const QString& option) {
        return call.arguments.isSet(option) ? std::optional(countOf(call, option)) : std::nullopt;
    };
    TrainSettings settings{.inputs = inputSettingsOf(call, *model.graph),
                           .runtime = runtimeOptionsOf(call),
                           .loss = toStdString(call.arguments.value("loss")),
                           .optimizer = enumOf<Optimizer>(call, "optimizer", optimizerNames()),
                           .learningRate = number("learning-rate"),
                           .schedule = enumOf<Schedule>(call, "schedule", scheduleNames()),
                           .epochs = count("epochs"),
                           .batchSize = countOf(call, "batch-size"),
                           .validation = number("validation"),
                           .frozen = patternsOf(call, "freeze"),
                           .only = patternsOf(call, "only"),
                           .reinitializes = call.arguments.isSet("reinitialize"),
                           .validationData = call.arguments.value("validation-data"),
                           .weightDecay = number("weight-decay"),
                           .maxGradientNorm = number("clip").value_or(0),
                           .headRateFactor = number("head-rate-factor"),
                           .warmUpSteps = count("warmup"),
                           .patience = count("patience"),
                           .keptEpoch = enumOf<KeptEpoch>(call, "keep", keptEpochNames()).value_or(KeptEpoch::Best),
                           .augmentation = augmentationOf(call),
                           .resumeFrom = call.arguments.value("resume")};
    settings.runtime.threads = static_cast<int>(countOf(call, "threads"));
    if (const std::optional<int64_t> megabytes = count("memory"))
        settings.memoryLimit = std::min<uint64_t>(*megabytes, UINT32_MAX) * 1'000'000;
    return settings;
}

} // namespace graft::cli
