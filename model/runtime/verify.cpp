#include "model/runtime/verify.h"

#include "model/feed/feed.h"
#include "model/graph/traversal.h"
#include "model/graph/zip_map.h"
#include "model/runtime/run.h"

#include <cmath>

namespace graft {
namespace {

constexpr double mismatch = std::numeric_limits<double>::infinity();

double toleranceFor(DataType type) {
    if (!isFloat(type))
        return 0;
    return bitWidth(type) == 16 ? 1e-2 : 1e-4;
}

double relativeError(const Array& expected, const Array& actual) {
    if (expected.type != actual.type || expected.dims != actual.dims)
        return mismatch;
    if (!isFloat(expected.type))
        return expected == actual ? 0 : mismatch;
    double largestGap = 0;
    double scale = 1e-12;
    for (size_t i = 0, count = expected.size(); i < count; ++i) {
        const double a = expected.numberAt(i);
        const double b = actual.numberAt(i);
        if (std::isfinite(a) && std::isfinite(b)) {
            largestGap = std::max(largestGap, std::abs(a - b));
            scale = std::max(scale, std::abs(a));
        } else if (a != b && !(std::isnan(a) && std::isnan(b))) {
            return mismatch;
        }
    }
    return largestGap / scale;
}

struct Comparison {
    double largestError = 0;
    bool differs = false;

    void add(const RunValue& expected, const RunValue& actual) {
        if (expected.kind != actual.kind || expected.items.size() != actual.items.size()) {
            largestError = mismatch;
            differs = true;
            return;
        }
        for (size_t i = 0; i < expected.items.size(); ++i)
            add(expected.items[i], actual.items[i]);
        const double error = relativeError(expected.array, actual.array);
        largestError = std::max(largestError, error);
        differs = differs || error > toleranceFor(expected.array.type);
    }
};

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

bool drawsRandomNumbers(const Model& model) {
    bool found = false;
    forEachNode(model, [&](const Node& node) {
        found = found || node.opType.starts_with("Random") || node.is("Bernoulli") || node.is("Multinomial") ||
                (node.is("Dropout") && !node.input(2).empty());
    });
    return found;
}

Verdict notChecked(const QString& reason) {
    return {Verdict::Kind::NotChecked,
            fillIn(Tr::tr("Not checked, since the original model does not run. %1"), reason)};
}

} // namespace

Verdict compareByRunning(const Model& before, const TypeTable& typesBefore, const Model& after, const Job& job) {
    NamedValues inputs;
    try {
        inputs = feedFor(before, typesBefore, {}, job).values;
    } catch (const Error& error) {
        return notChecked(error.message());
    }
    const std::vector<std::string> outputs = outputNames(*before.graph);
    const RunResult expected = runModel(before, inputs, outputs, job);
    if (expected.failure)
        return notChecked(expected.failure->message);
    const RunResult actual = runModel(after, inputs, outputs, job);
    if (actual.failure)
        return {Verdict::Kind::Different,
                fillIn(Tr::tr("The original model runs, but the result does not. %1"), actual.failure->message),
                mismatch};

    Comparison comparison;
    for (size_t i = 0; i < expected.values.size(); ++i) {
        const auto& [name, value] = expected.values[i];
        const RunValue& result = actual.values[i].value;
        const NodePtr zipMap = zipMapBehind(*before.graph, name);
        comparison.add(zipMap && result.kind == RunValue::Kind::Tensor ? asZipMapTensor(value, *zipMap) : value,
                       result);
        if (!comparison.differs)
            continue;
        if (drawsRandomNumbers(before))
            return {Verdict::Kind::NotChecked, Tr::tr("Not checked, since the model draws random numbers.")};
        const QString text = std::isinf(comparison.largestError)
                                 ? fillIn(Tr::tr("The output '%1' is different."), oneLine(name))
                                 : fillIn(Tr::tr("The output '%1' differs by %2 of its largest value."), oneLine(name),
                                          QString::number(comparison.largestError, 'g', 2));
        return {Verdict::Kind::Different, text, comparison.largestError};
    }
    const QString text =
        comparison.largestError == 0
            ? Tr::tr("The outputs are identical on generated inputs.")
            : fillIn(Tr::tr("The outputs are the same on generated inputs (largest relative error %1)."),
                     QString::number(comparison.largestError, 'g', 2));
    return {Verdict::Kind::Same, text, comparison.largestError};
}

} // namespace graft
