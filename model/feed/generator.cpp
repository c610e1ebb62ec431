#include "model/feed/generator.h"

#include "model/feed/fitting.h"
#include "model/feed/input_usage.h"
#include "model/graph/array_edit.h"
#include "model/graph/limits.h"
#include "model/graph/prune.h"
#include "model/graph/random.h"
#include "model/runtime/run.h"
#include "model/training/loss_record.h"

#include <cmath>

namespace graft {
namespace {

constexpr int64_t defaultBatch = 4;
constexpr int64_t defaultLength = 8;
/// What most image models were trained on, and some insist on.
constexpr int64_t defaultImageSide = 224;
constexpr int64_t defaultSignalLength = 4096;

bool mentions(std::string_view name, const char* word) {
    return toText(name).contains(QLatin1StringView(word), Qt::CaseInsensitive);
}

RunValue drawTensor(const std::string& name, DataType type, const Sizes& sizes, const std::function<double()>& draw) {
    const int64_t count = elementCount(sizes).value_or(INT64_MAX);
    if (count > limits::generatedElements)
        throw Error(Tr::tr("The input '%1' would have the shape %2, which is too large to generate."), oneLine(name),
                    shapeText(sizes));
    std::vector<double> numbers(count);
    std::ranges::generate(numbers, draw);
    if (type != DataType::String) {
        if (bitWidth(type) < 8 || !(isFloat(type) || isInteger(type) || type == DataType::Bool))
            return {.array = converted(Array::ofNumbers(DataType::Float64, sizes, numbers), type)};
        return {.array = Array::ofNumbers(type, sizes, numbers)};
    }
    std::vector<std::string> words;
    words.reserve(numbers.size());
    for (const double number : numbers)
        words.push_back("word" + std::to_string(std::lround(number)));
    return {.array = Array::ofStrings(sizes, std::move(words))};
}

class InputGenerator {
public:
    InputGenerator(NamedValues given, const Model& model, const TypeTable& types, const InputSettings& settings,
                   const Job& job)
        : model_(&model), types_(&types), job_(&job), index_(*model.graph), seed_(settings.seed),
          variant_(settings.variant), dims_(settings.dims), sources_(&settings.sources), values_(std::move(given)) {
        for (const auto& [name, value] : values_) {
            const Shape& shape = tensorTypeOf(*model.graph->findInput(name)).dims();
            for (size_t axis = 0; axis < std::min(shape.size(), value.array.dims.size()); ++axis)
                dims_[shape[axis].name] = value.array.dims[axis];
        }
        dims_.erase(std::string());
    }

    NamedValues run() {
        for (const ValueInfo& input : model_->graph->inputs) {
            const auto source = sources_->find(input.name);
            if (source != sources_->end() && source->second.kind != InputSource::Kind::Automatic &&
                !findValue(values_, input.name))
                values_.push_back({input.name, chosen(input, source->second)});
        }
        std::vector<ValueInfo> required = model_->graph->requiredInputs();
        std::erase_if(required, [this](const ValueInfo& input) { return findValue(values_, input.name); });
        std::map<std::string, DataTerm> byLabel;
        std::map<std::string, DataTerm> byWeight;
        for (const Loss& loss : readLossRecord(*model_).losses) {
            for (const DataTerm& term : loss.dataTerms) {
                byLabel[term.label] = term;
                byWeight[term.weight] = term;
            }
        }
        for (const ValueInfo& input : required) {
            if (!byLabel.contains(input.name) && !byWeight.contains(input.name))
                values_.push_back({input.name, ordinary(input.name, input.type)});
        }
        for (const ValueInfo& input : required) {
            if (byLabel.contains(input.name))
                values_.push_back({input.name, label(input, byLabel[input.name])});
        }
        for (const ValueInfo& input : required) {
            if (byWeight.contains(input.name) && !byLabel.contains(input.name))
                values_.push_back({input.name, sampleWeights(input, byWeight[input.name])});
        }
        return std::move(values_);
    }

private:
    static int64_t defaultSize(const Type& type, size_t axis) {
        const Shape& shape = type.dims();
        const std::string& name = shape[axis].name;
        // With an empty cache, a decoder's total length equals its input's, and the two get the same default.
        if (mentions(name, "past") && !mentions(name, "+"))
            return 0;
        if (axis == 0 || mentions(name, "batch"))
            return defaultBatch;
        if (mentions(name, "channel"))
            return 3;
        if (mentions(name, "samples"))
            return defaultSignalLength;
        const auto isColours = [](const Dim& dim) {
            return dim.number() == 1 || dim.number() == 3 || mentions(dim.name, "channel");
        };
        const bool isImage =
            shape.size() == 4 && (isColours(shape[1]) || isColours(shape[3])) && !mentions(name, "seq");
        return isImage ? defaultImageSide : defaultLength;
    }

    /// The first variant has odd sizes that differ from each other. Some models take only the second.
    int64_t varied(int64_t size, const Dim& dim) const {
        if (variant_ == 0 || mentions(dim.name, "channel"))
            return size;
        if (size == defaultImageSide)
            return variant_ == 1 ? 160 + 32 * (std::ssize(dims_) % 2) : 256;
        if (size == defaultBatch)
            return variant_ == 1 ? 3 : 1;
        return variant_ == 1 ? size + 3 + 2 * (std::ssize(dims_) % 4) : 2 * size;
    }

    Sizes sizesOf(const Type& type) {
        if (!type.hasRank())
            return {defaultBatch};
        Sizes sizes;
        for (const Dim& dim : type.dims()) {
            const int64_t fallback = dim.isNumber() ? dim.number() : varied(defaultSize(type, sizes.size()), dim);
            const bool isShared = !dim.name.empty() && dim.name != "?";
            sizes.push_back(isShared ? dims_.try_emplace(dim.name, fallback).first->second : fallback);
        }
        return sizes;
    }

    /// Whole numbers are rounded down, so uniform ones stay below the upper bound.
    RunValue chosen(const ValueInfo& input, const InputSource& source) {
        using Kind = InputSource::Kind;
        const Type& type = tensorTypeOf(input);
        Random random(seed_, input.name);
        double position = 0;
        const auto draw = [&] {
            if (source.kind == Kind::Normal)
                return source.first + source.second * random.normal();
            if (source.kind == Kind::Uniform)
                return source.first + (source.second - source.first) * random.uniform();
            return source.first + (source.kind == Kind::Range ? source.second * position++ : 0);
        };
        const bool rounds =
            source.kind != Kind::Constant && (isInteger(type.element) || type.element == DataType::Bool);
        const RunValue real = drawTensor(input.name, DataType::Float64, sizesOf(type),
                                         [&] { return rounds ? std::floor(draw()) : draw(); });
        try {
            return {.array = converted(real.array, type.isTensor() ? type.element : DataType::Undefined)};
        } catch (const Error& error) {
            throw Error(Tr::tr("Input '%1': %2"), oneLine(input.name), error.message());
        }
    }

    RunValue ordinary(const std::string& name, const Type& type) {
        if (type.kind == Type::Kind::Optional && !type.inner.empty())
            return ordinary(name, type.inner.front());
        if (type.kind == Type::Kind::Sequence && !type.inner.empty())
            return {.kind = RunValue::Kind::Sequence,
                    .items = {ordinary(name, type.inner.front()), ordinary(name + "/1", type.inner.front())}};
        if (!type.isTensor())
            throw Error(Tr::tr("Graft cannot generate values of type %1 for the input '%2'."), typeText(type),
                        oneLine(name));

        Random random(seed_, name);
        const Sizes sizes = sizesOf(type);
        const auto tensor = [&](const std::function<double()>& draw) {
            return drawTensor(name, type.element, sizes, draw);
        };
        const bool isFactor = isFloat(type.element) && elementCount(sizes).value_or(0) <= 4 &&
                              (mentions(name, "speed") || mentions(name, "scale") || mentions(name, "temperature"));
        if (int64_t left = elementCount(sizes).value_or(0);
            mentions(name, "mask") && variant_ > 0 && left > 1 && sizes.back() > 1)
            return tensor([&] { return --left > 0 ? 1.0 : 0.0; });
        if (mentions(name, "mask") || isFactor)
            return tensor([] { return 1.0; });
        if (isFloat(type.element))
            return tensor([&] { return random.normal(); });
        if (type.element == DataType::Bool)
            return tensor(
                [&] { return mentions(name, "cache") ? 0.0 : std::abs(random.below(2) - (variant_ > 0 ? 1 : 0)); });
        const InputUsage usage = index_.find(name) ? usageOf(name, index_, *types_) : InputUsage();
        if (usage.mustBePositive)
            return tensor([] { return 1.0; });
        const int64_t largest = bitWidth(type.element) == 8 ? INT8_MAX : INT16_MAX;
        // Bytes are usually pixels. Of other integers nothing is known, and 0 and 1 are the most likely to be valid.
        const bool spansRange = usage.indexBound != InputUsage::unbounded || bitWidth(type.element) == 8;
        const int64_t bound = spansRange ? std::min(usage.indexBound, largest) : 2;
        return tensor([&] { return random.below(bound); });
    }

    /// The scored value's shape for the inputs made so far. Its size may follow from theirs in any way.
    Sizes scoredSizes(const DataTerm& term) {
        const Type& inferred = types_->typeOf(model_->graph->id, term.scored);
        if (inferred.hasRank() && std::ranges::all_of(inferred.dims(), [&](const Dim& dim) {
                return dim.isNumber() || dims_.contains(dim.name);
            }))
            return sizesOf(inferred);

        Graph graph = *model_->graph;
        graph.outputs = {{term.scored}};
        graph.valueInfo.clear();
        const std::vector<ValueInfo> required = graph.requiredInputs();
        for (const ValueInfo& input : required) {
            const auto declared = std::ranges::find(graph.inputs, input.name, &ValueInfo::name);
            const RunValue* value = findValue(values_, input.name);
            if (!value)
                graph.inputs.erase(declared);
            else if (declared->type.isTensor())
                declared->type = Type::tensorOfSizes(value->array.type, value->array.dims);
        }
        Model forward = *model_;
        forward.graph = share(std::move(graph));
        forward = removeUnused(forward).model;
        if (const std::optional<Sizes> sizes =
                fixedSizes(inferTypes(forward, *job_).typeOf(forward.graph->id, term.scored)))
            return *sizes;
        const RunResult result = runModel(forward, values_, {term.scored}, *job_);
        if (result.failure)
            throw Error(result.failure->message);
        return result.values.front().value.array.dims;
    }

    RunValue label(const ValueInfo& input, const DataTerm& term) {
        Random random(seed_, input.name);
        Sizes sizes = scoredSizes(term);
        int64_t classes = 2;
        if (term.score == Score::CrossEntropy && term.axis < std::ssize(sizes)) {
            classes = sizes[term.axis];
            sizes.erase(sizes.begin() + term.axis);
        } else if (term.score == Score::Log && !sizes.empty()) {
            classes = std::max<int64_t>(sizes.size() > 1 ? sizes[1] : 1, 2);
            sizes = {sizes[0], 1};
        }
        const bool isClass = isInteger(input.type.element) || term.score == Score::BceLogits;
        return drawTensor(input.name, input.type.element, sizes,
                          [&] { return isClass ? random.below(classes) : random.normal(); });
    }

    RunValue sampleWeights(const ValueInfo& input, const DataTerm& term) const {
        Random random(seed_, input.name);
        const RunValue* labels = findValue(values_, term.label);
        const int64_t samples = labels && !labels->array.dims.empty() ? labels->array.dims.front() : 1;
        return drawTensor(input.name, input.type.element, {samples}, [&] { return 0.5 + random.uniform(); });
    }

    const Model* model_;
    const TypeTable* types_;
    const Job* job_;
    GraphIndex index_;
    uint64_t seed_;
    int variant_;
    std::map<std::string, int64_t> dims_;
    const std::map<std::string, InputSource>* sources_;
    NamedValues values_;
};

} // namespace

NamedValues completeInputs(NamedValues given, const Model& model, const TypeTable& types, const InputSettings& settings,
                           const Job& job) {
    return InputGenerator(std::move(given), model, types, settings, job).run();
}

} // namespace graft
