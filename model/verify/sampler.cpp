#include "model/verify/sampler.h"

#include "model/graph/traversal.h"
#include "model/inputs/feed.h"
#include "model/ops/operators.h"
#include "model/verify/bounded_session.h"
#include "model/verify/hard_inputs.h"
#include "model/verify/runtime_workarounds.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace graft {
namespace {

using DimSizes = std::map<std::string, int64_t>;

constexpr uint64_t maxLightInputBytes = 256 << 10;
constexpr uint64_t maxLightWeightBytes = 4 << 20;
constexpr int64_t maxLightNodes = 3000;
/// Odd, and beyond the whole numbers that float16 holds.
constexpr int64_t longSize = 4099;
constexpr size_t maxDimsTriedAlone = 4;
/// A model whose quickest run takes longer gets only small sizes, and beyond the second limit no hard inputs.
constexpr double maxQuickMilliseconds = 500;
constexpr double maxHardMilliseconds = 2000;

uint64_t totalBytesOf(const NamedValues& values) {
    uint64_t bytes = 0;
    for (const NamedValue& named : values)
        bytes += bytesOf(named.value);
    return bytes;
}

/// The open dimensions of a model's inputs, each with a name by which it can be set.
struct OpenDims {
    Model model;
    std::vector<std::string> names{};
    /// Those that are the first axis of an input.
    std::vector<std::string> leading{};
};

OpenDims openDimsOf(const Model& model) {
    OpenDims open{model};
    Graph graph = *model.graph;
    for (ValueInfo& input : graph.inputs) {
        if (!input.type.shape || fixedSizes(input.type) || graph.findInitializer(input.name))
            continue;
        for (size_t axis = 0; axis < input.type.shape->size(); ++axis) {
            Dim& dim = (*input.type.shape)[axis];
            if (dim.isNumber())
                continue;
            if (dim.name.empty() || dim.name == "?")
                dim.name = "open_axis_" + std::to_string(open.names.size());
            // A formula follows from the names in it.
            if (dim.name.find_first_of("+*/(") != std::string::npos || std::ranges::count(open.names, dim.name) > 0)
                continue;
            open.names.push_back(dim.name);
            if (axis == 0)
                open.leading.push_back(dim.name);
        }
    }
    open.model.graph = share(std::move(graph));
    return open;
}

DimSizes allOfSize(const std::vector<std::string>& names, int64_t size) {
    DimSizes sizes;
    for (const std::string& name : names)
        sizes[name] = size;
    return sizes;
}

class Sampler {
public:
    using Kind = Sample::Kind;

    Sampler(const ModelPair& pair, const TypeTable& types, const VerifyOptions& options, const Job& job)
        : model_(pair.before()), types_(types), options_(options), job_(job), open_(openDimsOf(model_)),
          session_(model_, options.runtime),
          triesEmpty_(!isUnreliableOnEmptyInputs(model_) && !isUnreliableOnEmptyInputs(pair.after())) {
        forEachNode(model_, [this](const Node&) { ++nodeCount_; });
    }

    Samples run() {
        // The generator may run parts of the model too.
        const auto limit = job_.helpers.runtime.limitCalls(timeLimitFor(model_));
        addOrdinary();
        if (samples_.all.empty() && !isHopeless_)
            searchForInputs();
        if (samples_.all.empty())
            return std::move(samples_);
        samples_.isLight = nodeCount_ <= maxLightNodes && weightBytesOf(model_) <= maxLightWeightBytes &&
                           totalBytesOf(samples_.all.back().inputs) <= maxLightInputBytes;
        // Hard inputs can ask for any amount of work, and are not worth much more than the mild ones took.
        session_.setTimeLimit(std::chrono::seconds(2) + 5 * slowestRun_);
        samples_.base = samples_.all.size() - 1;
        addOtherSizes();
        if (runTimes_[samples_.base] > maxQuickMilliseconds && gauge_)
            samples_.base = *gauge_;
        samples_.isTooSlowForHard = runTimes_[samples_.base] > maxHardMilliseconds;
        if (!samples_.isTooSlowForHard)
            addHard();
        return std::move(samples_);
    }

private:
    InputSettings generated(DimSizes dims = {}, InputVariant variant = InputVariant::Usual) const {
        InputSettings settings;
        settings.seed = options_.inputs.seed;
        settings.dims = std::move(dims);
        settings.variant = variant;
        return settings;
    }

    void noteFailure(const QString& message, bool wasCutShort) {
        if (!samples_.failure.isEmpty())
            return;
        samples_.failure = message;
        samples_.wasCutShort = wasCutShort;
    }

    std::optional<NamedValues> inputsFor(const InputSettings& settings, const Model& model) {
        try {
            return feedFor(model, types_, settings, job_).values;
        } catch (const Error& error) {
            noteFailure(error.message(), false);
            return std::nullopt;
        }
    }

    bool attempt(Kind kind, std::optional<NamedValues> inputs) {
        constexpr int maxOverruns = 2;
        if (!inputs || isHopeless_)
            return false;
        QElapsedTimer clock;
        clock.start();
        RunResult result = session_.run(lookupIn(*inputs), job_);
        const std::chrono::milliseconds time(clock.elapsed());
        if (result.failure) {
            const bool wasCutShort = result.ending == RunResult::Ending::CutShort;
            noteFailure(result.failure->textWithPlace(), wasCutShort);
            // A run that is cut short at once ran out of memory, which costs little. One that times out costs its whole
            // limit, so few are allowed, and none before the model has run at all.
            const bool hasOverrun = wasCutShort && time > std::chrono::seconds(1);
            overruns_ += hasOverrun ? 1 : 0;
            isHopeless_ = result.ending == RunResult::Ending::CannotLoad || overruns_ > maxOverruns ||
                          (hasOverrun && samples_.all.empty());
            return false;
        }
        slowestRun_ = std::max(slowestRun_, time);
        runTimes_.push_back(result.milliseconds);
        samples_.all.push_back({kind, std::move(*inputs), std::move(result.values)});
        return true;
    }

    bool attemptSizes(Kind kind, DimSizes dims, InputVariant variant = InputVariant::Usual) {
        return !isHopeless_ && attempt(kind, inputsFor(generated(std::move(dims), variant), open_.model));
    }

    bool isSlow() const { return !runTimes_.empty() && std::ranges::min(runTimes_) > maxQuickMilliseconds; }

    /// Also scales the floats down, since their size can set the amount of work: a speech model makes longer sounds
    /// from
    /// larger numbers.
    bool attemptCheaply(Kind kind, DimSizes dims) {
        const std::optional<NamedValues> inputs = inputsFor(generated(std::move(dims)), open_.model);
        // An approximation promises nothing for an almost blank picture.
        return inputs && attempt(kind, options_.isLossy ? *inputs : withGentleSignals(*inputs, settingsAmong(*inputs)));
    }

    /// Finds out on small inputs how long a large model takes.
    void addGauge() {
        if (open_.names.empty() || weightBytesOf(model_) <= maxLightWeightBytes)
            return;
        DimSizes dims = allOfSize(open_.names, 3);
        for (const std::string& name : open_.leading)
            dims[name] = 1;
        const auto failure = std::pair(samples_.failure, samples_.wasCutShort);
        if (attemptCheaply(Kind::Generated, std::move(dims))) {
            gauge_ = samples_.all.size() - 1;
        } else if (!isHopeless_) {
            // These sizes were a guess, so their failure explains nothing.
            std::tie(samples_.failure, samples_.wasCutShort) = failure;
        }
    }

    /// A few batches from all over the user's data, for as long as that is quick. Each is kept for the later checks.
    bool addGiven() {
        constexpr int64_t maxBatches = 8;
        const QDeadlineTimer deadline(std::chrono::seconds(2));
        const InputSettings& given = options_.inputs;
        try {
            const FeedSource source(model_, types_, given, job_);
            const int64_t size = source.samples() ? source.samples()->size : 1;
            const int64_t batchSize = source.samples() ? source.samples()->batchSize : 1;
            const int64_t batches = (size + batchSize - 1) / batchSize;
            const int64_t taken = std::min(batches, maxBatches);
            samples_.givenCount = size;
            for (int64_t i = 0; i < taken && (i == 0 || !deadline.hasExpired()); ++i) {
                const Sizes numbers =
                    source.batchAround((given.sample + i * batches / taken * batchSize) % (batches * batchSize));
                if (!attempt(given.hasData() ? Kind::Users : Kind::Generated, source.batch(numbers, job_).values))
                    break;
                samples_.givenChecked += std::max<int64_t>(std::ssize(numbers), 1);
            }
        } catch (const Error& error) {
            noteFailure(error.message(), false);
        }
        return !samples_.all.empty();
    }

    void addOrdinary() {
        const InputSettings& given = options_.inputs;
        const bool hasWishes = given.hasData() || !given.dims.empty() || given.variant != InputVariant::Usual;
        const bool tookWishes = hasWishes && addGiven();
        addGauge();
        if (!tookWishes && !isSlow() && !isHopeless_)
            attempt(Kind::Generated, inputsFor(generated(), model_));
        // A slow model is worth another run only for a second size.
        if (isSlow() && (open_.names.empty() || gauge_))
            return;
        const Kind kind = open_.names.empty() ? Kind::Generated : Kind::OtherSizes;
        for (const InputVariant variant : {InputVariant::Irregular, InputVariant::Regular}) {
            InputSettings settings = generated({}, variant);
            settings.seed += static_cast<uint64_t>(variant);
            if (isHopeless_ || attempt(kind, inputsFor(settings, model_)))
                break;
        }
    }

    /// For a small model whose inputs have to fit each other in a way that the generator does not see.
    void searchForInputs() {
        constexpr int64_t maxNodes = 100;
        constexpr int maxAttempts = 1000;
        constexpr size_t enough = 3;
        constexpr int64_t maxSize = 4;
        if (nodeCount_ > maxNodes || weightBytesOf(model_) > maxLightWeightBytes || samples_.wasCutShort)
            return;
        Random random(options_.inputs.seed, "search");
        std::map<DimSizes, std::optional<NamedValues>> feeds;
        std::set<std::string> tried;
        const QDeadlineTimer deadline(std::chrono::seconds(2));
        for (int i = 0; i < maxAttempts && samples_.all.size() < enough && !deadline.hasExpired(); ++i) {
            DimSizes dims;
            Sizes sizes{-1};
            for (const std::string& name : open_.names)
                sizes.push_back(dims[name] = 1 + std::llround(random.below(maxSize)));
            const auto [feed, isNew] = feeds.try_emplace(dims);
            if (isNew)
                feed->second = inputsFor(generated(dims), open_.model);
            const std::optional<NamedValues>& mild = feed->second;
            if (!mild || totalBytesOf(*mild) > maxLightInputBytes)
                return;
            if (NamedValues guess = withGuessedShapes(*mild, sizes, random); tried.insert(ipc::pack(guess)).second)
                attempt(Kind::Generated, std::move(guess));
        }
    }

    /// Whether the model's values stay small when the dimension is long.
    bool toleratesLongAxis(const std::string& name) const {
        constexpr double maxElements = 1 << 20;
        constexpr double maxTotalElements = 1 << 24;
        const std::vector<std::string>& others = open_.names;
        double largest = 0;
        double total = 0;
        forEachGraph(model_, [&](const GraphSite& site) {
            forEachDefinition(*site.graph, [&](std::string_view value) {
                double count = 1;
                bool grows = false;
                for (const Dim& dim : types_.typeOf(site.graph->id, value).dims()) {
                    // An unknown or derived dimension may follow the long one. The other open ones are tried at 2.
                    const bool isOther = dim.name != name && std::ranges::count(others, dim.name) > 0;
                    const bool mayBeLong = !dim.isNumber() && !isOther;
                    grows = grows || mayBeLong;
                    const int64_t openSize = mayBeLong ? longSize : 2;
                    count *= static_cast<double>(dim.isNumber() ? dim.number() : openSize);
                }
                largest = std::max(largest, grows ? count : 0);
                total += grows ? count : 0;
            });
        });
        return largest <= maxElements && total <= maxTotalElements;
    }

    void addSizesOfOne() {
        const bool isBaseLarge = totalBytesOf(samples_.all[samples_.base].inputs) > maxLightInputBytes;
        if (!open_.leading.empty() && !isSlow()) {
            const bool takesBatchOfOne =
                attemptSizes(Kind::SizesOfOne, allOfSize(open_.leading, 1), InputVariant::Irregular);
            // Each hard variant costs a run of the base's size, so the smaller batch is the better base.
            if (takesBatchOfOne && isBaseLarge)
                samples_.base = samples_.all.size() - 1;
        }
        if (isSlow())
            attemptCheaply(Kind::SizesOfOne, allOfSize(open_.names, 1));
        else if (open_.names != open_.leading)
            attemptSizes(Kind::SizesOfOne, allOfSize(open_.names, 1));
    }

    /// The runtime's Concat does not check an empty input's shape, and leaves its part of the result uninitialized. So
    /// a size
    /// must first show that it may differ from the others.
    bool mayBeEmptyAlone(const std::string& name) {
        return open_.names.size() == 1 || !hasOperator(model_, {"Concat"}) ||
               attemptSizes(Kind::SizesOfOne, {{name, 1}});
    }

    void addOtherSizes() {
        if (open_.names.empty())
            return;
        addSizesOfOne();
        if (triesEmpty_ && open_.leading.size() > 1)
            attemptSizes(Kind::Empty, allOfSize(open_.leading, 0));
        // A lossy step is at risk on long inputs only where it computes with sizes.
        const bool mayGoWrongIfLong = !options_.isLossy || hasOperator(model_, {"Shape", "Size"});
        // The runtime's DFT writes past its buffer when a signal is far longer than the transform.
        const bool triesLong = samples_.isLight && mayGoWrongIfLong && !hasOperator(model_, {"DFT"});
        for (size_t i = 0; i < std::min(open_.names.size(), maxDimsTriedAlone); ++i) {
            const std::string& name = open_.names[i];
            if (triesEmpty_ && !isSlow() && mayBeEmptyAlone(name))
                attemptSizes(Kind::Empty, {{name, 0}});
            if (triesLong && toleratesLongAxis(name)) {
                DimSizes dims = allOfSize(open_.names, 2);
                dims[name] = longSize;
                attemptSizes(Kind::Long, std::move(dims));
            }
        }
    }

    /// The short inputs that the generator does not draw at random.
    std::vector<std::string> settingsAmong(const NamedValues& inputs) {
        constexpr size_t maxElements = 4;
        const auto isShort = [](const NamedValue& input) {
            return isFloat(input.value.array.type) && input.value.array.size() <= maxElements;
        };
        std::vector<std::string> names;
        if (std::ranges::none_of(inputs, isShort))
            return names;
        InputSettings reseeded = generated();
        ++reseeded.seed;
        const NamedValues first = inputsFor(generated(), model_).value_or(NamedValues());
        const NamedValues second = inputsFor(reseeded, model_).value_or(NamedValues());
        for (const NamedValue& input : first) {
            const RunValue* other = findValue(second, input.name);
            if (isShort(input) && input.value.array.size() > 0 && other && other->array == input.value.array)
                names.push_back(input.name);
        }
        return names;
    }

    void addHard() {
        const NamedValues mild = samples_.all[samples_.base].inputs;
        bool makesSizes = false;
        forEachNode(model_, [&](const Node& node) {
            makesSizes = makesSizes || operatorOf(node).has(OperatorFlag::GrowsWithValues);
        });
        const HardInputPlan plan{samples_.isLight, !makesSizes, settingsAmong(mild), options_.inputs.seed};
        forEachHardVariant(mild, plan, [this](Kind kind, NamedValues inputs) {
            if (!options_.isLossy || !Sample{kind}.isExtreme())
                attempt(kind, std::move(inputs));
        });
    }

    const Model& model_;
    const TypeTable& types_;
    const VerifyOptions& options_;
    const Job& job_;
    OpenDims open_;
    BoundedSession session_;
    bool triesEmpty_;
    Samples samples_;
    int64_t nodeCount_ = 0;
    std::chrono::milliseconds slowestRun_{0};
    /// For each sample, without the loading.
    std::vector<double> runTimes_;
    std::optional<size_t> gauge_;
    int overruns_ = 0;
    /// No further attempt is worth its time.
    bool isHopeless_ = false;
};

} // namespace

Samples sampleOriginal(const ModelPair& pair, const TypeTable& types, const VerifyOptions& options, const Job& job) {
    return Sampler(pair, types, options, job).run();
}

} // namespace graft
