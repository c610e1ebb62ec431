#include "model/inputs/input_conversion.h"

#include "model/base/error.h"
#include "model/graph/array_edit.h"

#include <QRegularExpression>

namespace graft {
namespace {

bool fitsShape(const Sizes& sizes, const Shape& shape) {
    return std::ranges::equal(sizes, shape,
                              [](int64_t size, const Dim& dim) { return !dim.isNumber() || dim.number() == size; });
}

/// Follows the brackets around typed values.
class Nesting {
public:
    void open() {
        count();
        counts_.push_back(0);
        sizes_.resize(std::max(sizes_.size(), counts_.size()), -1);
    }
    void close() {
        if (counts_.empty())
            throw Error(Tr::tr("There is a closing bracket without an opening one."));
        int64_t& size = sizes_[counts_.size() - 1];
        if (size >= 0 && size != counts_.back())
            throw Error(Tr::tr("The nested lists have different lengths: %1 and %2."), size, counts_.back());
        size = counts_.back();
        counts_.pop_back();
    }
    void count() {
        if (!counts_.empty())
            ++counts_.back();
    }
    Sizes sizes() const {
        if (!counts_.empty())
            throw Error(Tr::tr("A bracket is not closed."));
        return sizes_;
    }

private:
    Sizes sizes_;
    Sizes counts_;
};

} // namespace

const Type& tensorTypeOf(const ValueInfo& input) {
    return input.type.kind == Type::Kind::Optional && !input.type.inner.empty() ? input.type.inner.front() : input.type;
}

RunValue convertedForInput(RunValue value, const ValueInfo& input, QStringList& notes) {
    const Type& type = tensorTypeOf(input);
    if (value.kind != RunValue::Kind::Tensor || type.kind == Type::Kind::Unknown)
        return value;
    if (!type.isTensor())
        throw Error(Tr::tr("It takes a %1, which only a .pb file can hold."), typeNameText(type));
    Array& array = value.array;
    if (type.hasRank() && !fitsShape(array.dims, type.dims())) {
        Sizes batched = array.dims;
        batched.insert(batched.begin(), 1);
        Sizes column = array.dims;
        column.push_back(1);
        const Sizes plain(array.dims.begin(),
                          array.dims.end() - (!array.dims.empty() && array.dims.back() == 1 ? 1 : 0));
        const std::array candidates{batched, column, plain};
        const auto* found =
            std::ranges::find_if(candidates, [&](const Sizes& sizes) { return fitsShape(sizes, type.dims()); });
        if (found == candidates.end())
            throw Error(Tr::tr("It takes %1, and the values have the shape %2."), typeText(type),
                        bracketedShape(array.dims));
        notes << formatMessage(Tr::tr("Read '%1' as %2, from %3."), toSingleLine(input.name), bracketedShape(*found),
                               bracketedShape(array.dims));
        array.dims = *found;
    }
    if (array.type != type.element && type.element != DataType::Undefined) {
        notes << formatMessage(Tr::tr("Converted '%1' from %2 to %3."), toSingleLine(input.name), typeName(array.type),
                               typeName(type.element));
        array = converted(array, type.element);
    }
    return value;
}

std::optional<Sizes> sizesHolding(std::span<const Dim> shape, int64_t count) {
    Sizes sizes;
    std::optional<size_t> open;
    for (const Dim& dim : shape) {
        open = dim.isNumber() ? open : sizes.size();
        sizes.push_back(dim.isNumber() ? dim.number() : 1);
    }
    if (const int64_t fixed = elementCount(sizes).value_or(0); open && fixed > 0)
        sizes[*open] = count / fixed;
    return elementCount(sizes) == count ? std::optional(sizes) : std::nullopt;
}

Array typedArray(const QString& text, const ValueInfo& input) {
    static const QRegularExpression token(QStringLiteral(R"re("([^"]*)"|'([^']*)'|([^\s,;\[\]]+)|[\[\]])re"));
    const Type& type = tensorTypeOf(input);
    Nesting nesting;
    QStringList words;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (match.lastCapturedIndex() > 0) {
            nesting.count();
            words << match.captured(match.lastCapturedIndex());
        } else if (match.captured() == u"[") {
            nesting.open();
        } else {
            nesting.close();
        }
    }
    Sizes sizes = nesting.sizes();
    if (words.isEmpty() && sizes.empty())
        throw Error(Tr::tr("Type its values, such as 1, 2, 3 or [[1, 2], [3, 4]]."));
    if (sizes.size() > 1 && elementCount(sizes) != words.size())
        throw Error(Tr::tr("Lists and single values are mixed at the same level of brackets."));
    if (sizes.size() <= 1) {
        const std::optional<Sizes> filled =
            type.hasRank() ? sizesHolding(type.dims(), words.size()) : Sizes{words.size()};
        if (!filled)
            throw Error(
                Tr::tr("The shape %1 cannot be filled with %n value(s).", nullptr, static_cast<int>(words.size())),
                typeText(type));
        sizes = *filled;
    }
    Array array = zeros(type.isTensor() ? type.element : DataType::Float32, sizes);
    for (qsizetype i = 0; i < words.size(); ++i)
        setElement(array, i, words[i]);
    return array;
}

} // namespace graft
