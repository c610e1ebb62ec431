#include "model/inputs/random_values.h"

#include "model/base/limits.h"
#include "model/base/random.h"
#include "model/graph/array_edit.h"
#include "model/inputs/input_conversion.h"

#include <cmath>

namespace graft {
namespace {

constexpr int64_t itemsOfSequence = 2;

/// It works piece by piece, so that a large tensor costs only its own memory, and can be cancelled.
RunValue tensorOfPieces(DataType type, const Sizes& sizes, const Task& task,
                        const std::function<double(int64_t)>& element,
                        const std::function<Array(const std::vector<double>&)>& encode) {
    constexpr int64_t pieceLength = 1 << 16;
    const int64_t count = elementCount(sizes).value_or(0);
    Array array{type, sizes};
    array.bytes.reserve(packedSize(type, count).value_or(0));
    std::vector<double> numbers;
    for (int64_t first = 0; first == 0 || first < count; first += pieceLength) {
        task.throwIfCancelled();
        numbers.resize(std::min(pieceLength, count - first));
        for (int64_t i = 0; i < std::ssize(numbers); ++i)
            numbers[i] = element(first + i);
        Array piece = encode(numbers);
        array.bytes += piece.bytes;
        std::ranges::move(piece.strings, std::back_inserter(array.strings));
    }
    return {.array = std::move(array)};
}

/// Refuses what does not fit the type.
Array exactlyAs(DataType type, const std::vector<double>& numbers) {
    return converted(Array::ofNumbers(DataType::Float64, {std::ssize(numbers)}, numbers), type);
}

/// A voice's vector has a length of about 1. With standard normal elements, speech comes out a million times too loud.
double deviationOf(std::string_view name, const Sizes& sizes) {
    const bool isVoice = sizes.size() == 2 && sizes[1] > 0 && nameMatches(name, "style|speaker|spk|voice");
    return isVoice ? 1 / std::sqrt(static_cast<double>(sizes[1])) : 1;
}

class ValidValueSampler {
public:
    ValidValueSampler(const InputProfile& profile, const InputSizes& sizes, const InputSettings& settings,
                      const Task& task)
        : usage_(profile.usage), plan_(sizes), sizes_(sizes.ofInput.at(profile.input.name)), settings_(settings),
          task_(task), deviation_(deviationOf(profile.input.name, sizes_)) {}

    RunValue draw(const std::string& name, const Type& type) const {
        if (type.kind == Type::Kind::Optional && !type.inner.empty())
            return draw(name, type.inner.front());
        if (type.kind == Type::Kind::Sequence && !type.inner.empty())
            return {.kind = RunValue::Kind::Sequence,
                    .items = {draw(name, type.inner.front()), draw(name + "/1", type.inner.front())}};
        Random random(settings_.seed, name);
        if (type.kind == Type::Kind::Map && !type.inner.empty() && !usage_.categories.empty())
            return map(type, random);
        if (!type.isTensor())
            throw Error(Tr::tr("Graft cannot generate values of type %1 for the input '%2'."), typeText(type),
                        toSingleLine(name));
        RunValue value = filledTensor(type.element, sizes_, task_, elementsOf(type.element, random));
        pickCategories(value.array, random);
        return value;
    }

private:
    RunValue map(const Type& type, Random& random) const {
        const Array& keys = usage_.categories.begin()->second;
        return {.kind = RunValue::Kind::Map,
                .items = {{.array = keys}, filledTensor(type.inner.front().element, keys.dims, task_, [&](int64_t) {
                              return random.normal();
                          })}};
    }

    std::function<double(int64_t)> elementsOf(DataType type, Random& random) const {
        const bool indexes = !usage_.indexedDims.empty();
        if (isFloat(type) && !indexes)
            return [&random, deviation = deviation_](int64_t) { return deviation * random.normal(); };
        if (type == DataType::Bool) {
            // With the same seed, the other variants take the other branch of an If.
            const int inversion = settings_.variant == InputVariant::Usual ? 0 : 1;
            return [&random, inversion](int64_t) { return std::abs(random.below(2) - inversion); };
        }
        if (usage_.mustBePositive)
            return [](int64_t) { return 1.0; };
        // Bytes are usually pixels. Of other integers nothing is known, and 0 and 1 are the most likely to be valid.
        int64_t bound = indexes || (isInteger(type) && bitWidth(type) == 8) ? INT32_MAX : 2;
        for (const Dim& dim : usage_.indexedDims)
            bound = std::min(bound, plan_.sizeOf(dim).value_or(1));
        if (isInteger(type) && bitWidth(type) < 32)
            bound = std::min(bound, static_cast<int64_t>(rangeOf(type).second) + 1);
        return [&random, bound](int64_t) { return random.below(bound); };
    }

    void pickCategories(Array& array, Random& random) const {
        if (usage_.categories.empty())
            return;
        const int64_t width = sizes_.size() == 2 ? sizes_[1] : 1;
        const auto count = static_cast<int64_t>(array.size());
        for (int64_t i = 0; i < count; ++i) {
            task_.throwIfCancelled();
            auto known = usage_.categories.find(i % width);
            if (known == usage_.categories.end())
                known = usage_.categories.find(InputUsage::everyColumn);
            if (known == usage_.categories.end())
                continue;
            const Array& categories = known->second;
            const auto pick = static_cast<size_t>(random.below(static_cast<int64_t>(categories.size())));
            if (categories.type == DataType::String && array.type == DataType::String)
                array.strings[i] = categories.strings[pick];
            else if (categories.type != DataType::String)
                setElement(array, i, exactTextAt(categories, pick));
        }
    }

    const InputUsage& usage_;
    const InputSizes& plan_;
    const Sizes& sizes_;
    const InputSettings& settings_;
    const Task& task_;
    double deviation_;
};

} // namespace

void ElementBudget::claim(const ValueInfo& input, const Sizes& sizes) {
    // A text takes the memory of so many floats.
    constexpr int64_t elementsOfText = 8;
    Sizes factors = sizes;
    for (const Type* type = &input.type; type; type = type->inner.empty() ? nullptr : &type->inner.front()) {
        if (type->kind == Type::Kind::Sequence)
            factors.push_back(itemsOfSequence);
        if (type->element == DataType::String)
            factors.push_back(elementsOfText);
    }
    const int64_t count = elementCount(factors).value_or(INT64_MAX);
    if (count > limits::generatedElements)
        throw Error(Tr::tr("The input '%1' would have the shape %2, which is too large to generate."),
                    toSingleLine(input.name), shapeText(sizes));
    claimed_ += count;
    if (claimed_ > limits::generatedElementsInTotal)
        throw Error(Tr::tr("The inputs are too large to generate: with '%1', of the shape %2, they have over %3 "
                           "elements in all. Give them values, or make their dimensions smaller."),
                    toSingleLine(input.name), shapeText(sizes), compactCount(limits::generatedElementsInTotal));
}

RunValue filledTensor(DataType type, const Sizes& sizes, const Task& task,
                      const std::function<double(int64_t)>& element) {
    return tensorOfPieces(type, sizes, task, element, [type](const std::vector<double>& numbers) {
        if (bitWidth(type) >= 8 && (isFloat(type) || isInteger(type) || type == DataType::Bool))
            return Array::ofNumbers(type, {std::ssize(numbers)}, numbers);
        if (type != DataType::String)
            return exactlyAs(type, numbers);
        std::vector<std::string> words;
        words.reserve(numbers.size());
        for (const double number : numbers)
            words.push_back("word" + std::to_string(std::lround(number)));
        return Array::ofStrings({std::ssize(numbers)}, std::move(words));
    });
}

GeneratedValue sampleFromSource(const ValueInfo& input, const Sizes& sizes, const InputSource& source, uint64_t seed,
                                const Task& task) {
    using Kind = InputSource::Kind;
    const DataType type = tensorTypeOf(input).isTensor() ? tensorTypeOf(input).element : DataType::Undefined;
    Random random(seed, input.name);
    const auto draw = [&](int64_t position) {
        if (source.kind == Kind::Normal)
            return source.first + source.second * random.normal();
        if (source.kind == Kind::Uniform)
            return source.first + (source.second - source.first) * random.uniform();
        return source.first + (source.kind == Kind::Range ? source.second * static_cast<double>(position) : 0);
    };
    const bool rounds = source.kind != Kind::Constant && (isInteger(type) || type == DataType::Bool);
    const bool isRandom = source.kind == Kind::Normal || source.kind == Kind::Uniform;
    try {
        return {tensorOfPieces(
                    type, sizes, task,
                    [&](int64_t position) { return rounds ? std::floor(draw(position)) : draw(position); },
                    [type](const std::vector<double>& numbers) { return exactlyAs(type, numbers); }),
                isRandom ? Provenance::random() : Provenance{Provenance::Kind::Given, Tr::tr("as chosen")}};
    } catch (const Error& error) {
        throw Error(Tr::tr("Input '%1': %2"), toSingleLine(input.name), error.message());
    }
}

GeneratedValue sampleValidValues(const InputProfile& profile, const InputSizes& sizes, const InputSettings& settings,
                                 const Task& task) {
    const bool isAllOnes = profile.usage.mustBePositive && isInteger(profile.tensorType().element);
    return {ValidValueSampler(profile, sizes, settings, task).draw(profile.input.name, profile.input.type),
            isAllOnes ? Provenance{Provenance::Kind::Assumed, Tr::tr("all ones")} : Provenance::random()};
}

} // namespace graft
