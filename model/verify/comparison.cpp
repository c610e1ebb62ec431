#include "model/verify/comparison.h"

#include "model/base/error.h"
#include "model/graph/array_edit.h"
#include "model/io/array_file.h"
#include "model/io/atomic_file.h"
#include "model/io/value_file.h"

#include <QFileInfo>

namespace graft {
namespace {

double gapAt(const Array& expected, const Array& actual, size_t index) {
    if (expected.type == DataType::String)
        return expected.strings[index] == actual.strings[index] ? 0 : HUGE_VAL;
    if (isInteger(expected.type) && isInteger(actual.type) && expected.integerAt(index) != actual.integerAt(index))
        return std::max(std::abs(expected.numberAt(index) - actual.numberAt(index)), 1.0);
    const double a = expected.numberAt(index);
    const double b = actual.numberAt(index);
    if (std::isfinite(a) && std::isfinite(b))
        return std::abs(a - b);
    return a == b || (std::isnan(a) && std::isnan(b)) ? 0 : HUGE_VAL;
}

QString indexText(size_t index, const Sizes& dims) {
    Sizes place(dims.size());
    for (size_t axis = dims.size(); axis-- > 0; index /= dims[axis])
        place[axis] = static_cast<int64_t>(index % dims[axis]);
    return bracketedShape(place);
}

void addDifference(Difference& difference, const RunValue& expected, const RunValue& actual,
                   const Tolerance& tolerance) {
    const Array& a = expected.array;
    const Array& b = actual.array;
    if (expected.kind != actual.kind || a.dims != b.dims ||
        (a.type == DataType::String) != (b.type == DataType::String)) {
        difference.misfit =
            formatMessage(Tr::tr("It is %1 instead of %2."), typeText(typeOf(actual)), typeText(typeOf(expected)));
        return;
    }
    if (expected.items.size() != actual.items.size()) {
        difference.misfit =
            formatMessage(Tr::tr("It has %1 items instead of %2."), actual.items.size(), expected.items.size());
        return;
    }
    for (size_t i = 0; i < expected.items.size(); ++i)
        addDifference(difference, expected.items[i], actual.items[i], tolerance);
    const bool isExact = isInteger(b.type) || b.type == DataType::Bool;
    for (size_t i = 0, count = std::min(a.size(), b.size()); i < count; ++i, ++difference.count) {
        const double gap = gapAt(a, b, i);
        difference.largest = std::max(difference.largest, gap);
        if (gap == 0 || (!isExact && std::isfinite(gap) &&
                         gap <= tolerance.absolute + tolerance.relative * std::abs(a.numberAt(i))))
            continue;
        if (difference.mismatches++ == 0)
            difference.firstMismatch =
                formatMessage(Tr::tr("%1 is %2 instead of %3"), indexText(i, a.dims), b.textAt(i), a.textAt(i));
    }
}

/// Nothing if the file has no part of the value.
std::optional<Difference> compareWithArrays(const NamedValue& actual, const std::vector<NamedArray>& arrays,
                                            const Tolerance& tolerance) {
    Difference difference;
    bool isFound = false;
    for (NamedArray& part : flattened(actual)) {
        const auto found = std::ranges::find(arrays, part.name, &NamedArray::name);
        if (found != arrays.end())
            addDifference(difference, {.array = found->array}, {.array = std::move(part.array)}, tolerance);
        else if (!part.name.ends_with(".keys"))
            difference.misfit = formatMessage(Tr::tr("The file has no '%1'."), toSingleLine(part.name));
        isFound = isFound || found != arrays.end();
    }
    return isFound ? std::optional(difference) : std::nullopt;
}

} // namespace

QString Difference::text() const {
    if (!misfit.isEmpty())
        return misfit;
    const QString gap = QString::number(largest, 'g', 3);
    if (mismatches == 0)
        return largest == 0 ? Tr::tr("Identical.") : formatMessage(Tr::tr("Matches, within %1."), gap);
    return formatMessage(Tr::tr("%1 of %2 elements differ, by up to %3. The first: %4."), mismatches, count, gap,
                         firstMismatch);
}

Difference differenceBetween(const RunValue& expected, const RunValue& actual, const Tolerance& tolerance) {
    Difference difference;
    addDifference(difference, expected, actual, tolerance);
    return difference;
}

std::map<std::string, Difference> compareWithFile(const NamedValues& actual, const Graph& graph, const QString& path,
                                                  const Tolerance& tolerance) {
    std::map<std::string, Difference> differences;
    const bool isProto = path.endsWith(u".pb", Qt::CaseInsensitive);
    if (isProto || QFileInfo(path).isDir()) {
        const QStringList files = isProto ? QStringList(path) : testDataFiles(path, "output");
        for (qsizetype i = 0; i < std::min<qsizetype>(files.size(), std::ssize(graph.outputs)); ++i) {
            const ValueInfo& output = graph.outputs[i];
            if (const RunValue* value = findValue(actual, output.name))
                differences[output.name] = differenceBetween(readValueProto(files[i], output.type), *value, tolerance);
        }
    } else if (!actual.empty()) {
        const bool isText = actual.front().value.array.type == DataType::String;
        std::vector<NamedArray> arrays =
            decodeArrays(readFileBytes(path), path, isText ? DataType::String : DataType::Float64);
        if (const std::vector<NamedArray> first = flattened(actual.front());
            !path.endsWith(u".npz", Qt::CaseInsensitive) && !first.empty()) {
            arrays.front().name = first.front().name;
            // A table has two axes, whatever the value has.
            if (isTablePath(path) && arrays.front().array.size() == first.front().array.size())
                arrays.front().array.dims = first.front().array.dims;
        }
        for (const NamedValue& named : actual) {
            if (const std::optional<Difference> difference = compareWithArrays(named, arrays, tolerance))
                differences[named.name] = *difference;
        }
    }
    if (differences.empty())
        throw Error(Tr::tr("%1 has nothing to compare an output with."), path);
    return differences;
}

} // namespace graft
