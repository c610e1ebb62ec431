#include "model/verify/comparison.h"

#include "model/base/error.h"
#include "model/graph/array_edit.h"
#include "model/io/array_file.h"
#include "model/io/atomic_file.h"
#include "model/io/value_file.h"
#include "model/verify/tensor_pairs.h"

#include <QFileInfo>

namespace graft {
namespace {

QString indexText(size_t index, const Sizes& dims) {
    Sizes place(dims.size());
    for (size_t axis = dims.size(); axis-- > 0; index /= dims[axis])
        place[axis] = static_cast<int64_t>(index % dims[axis]);
    return bracketedShape(place);
}

bool areBothTextOrBothNumbers(DataType expected, DataType actual) {
    return (expected == DataType::String) == (actual == DataType::String);
}

bool isWithin(const Tolerance& tolerance, const ElementPair& element) {
    return std::isfinite(element.gap) &&
           element.gap <= tolerance.absolute + tolerance.relative * std::abs(element.expected);
}

void addDifference(Difference& difference, const RunValue& expected, const RunValue& actual,
                   const Tolerance& tolerance) {
    const TensorPairs tensors = pairTensors(expected, actual, areBothTextOrBothNumbers);
    if (!tensors.misfit.isEmpty())
        difference.misfit = tensors.misfit;
    for (const TensorPair& pair : tensors.pairs) {
        // The actual type decides, because expected integers that come from a table are read as floats.
        const bool mustBeExact = isInteger(pair.actual->type) || pair.actual->type == DataType::Bool;
        const size_t count = pair.size();
        difference.count += static_cast<int64_t>(count);
        for (size_t i = 0; i < count; ++i) {
            const ElementPair element = pair.at(i);
            difference.largest = std::max(difference.largest, element.gap);
            if (element.gap == 0 || (!mustBeExact && isWithin(tolerance, element)))
                continue;
            if (difference.mismatches++ == 0)
                difference.firstMismatch =
                    formatMessage(Tr::tr("%1 is %2 instead of %3"), indexText(i, pair.expected->dims),
                                  pair.actual->textAt(i), pair.expected->textAt(i));
        }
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
        throw Error(Tr::tr("%1 has no value that matches an output."), path);
    return differences;
}

} // namespace graft
