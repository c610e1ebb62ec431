#include "model/graph/type.h"

#include "model/base/text.h"

#include <QStringList>
#include <QtNumeric>

#include <algorithm>

namespace graft {
namespace {

QStringList dimTexts(const Shape& shape, bool bracketExpressions) {
    QStringList texts;
    for (const Dim& dim : shape) {
        if (dim.isNumber())
            texts << toQString(dim.number());
        else if (dim.name.empty())
            texts << QStringLiteral("?");
        else if (bracketExpressions && shape.size() > 1 && dim.name.find_first_of("+-*") != std::string::npos)
            texts << u'(' + toSingleLine(dim.name) + u')';
        else
            texts << toSingleLine(dim.name);
    }
    return texts;
}

} // namespace

Type Type::tensor(DataType element, std::optional<Shape> shape) {
    return {.kind = Kind::Tensor, .element = element, .shape = std::move(shape)};
}

Type Type::tensorOfSizes(DataType element, const Sizes& sizes) {
    Shape shape;
    for (const int64_t size : sizes)
        shape.push_back(Dim::of(size));
    return tensor(element, std::move(shape));
}

const Shape& Type::dims() const {
    static const Shape none;
    return shape ? *shape : none;
}

std::optional<int64_t> elementCount(const Sizes& sizes) {
    int64_t count = 1;
    for (const int64_t size : sizes) {
        if (size < 0 || qMulOverflow(count, size, &count))
            return std::nullopt;
    }
    return count;
}

int64_t positionOf(const Sizes& index, const Sizes& sizes) {
    int64_t position = 0;
    for (size_t axis = 0; axis < sizes.size(); ++axis)
        position = position * sizes[axis] + index.at(axis);
    return position;
}

Sizes indexAt(int64_t position, const Sizes& sizes) {
    Sizes index(sizes.size());
    for (size_t axis = sizes.size(); axis-- > 0; position /= sizes[axis])
        index[axis] = position % sizes[axis];
    return index;
}

std::optional<Sizes> fixedSizes(const Type& type) {
    if (!type.hasRank() || !std::ranges::all_of(type.dims(), &Dim::isNumber))
        return std::nullopt;
    Sizes sizes;
    for (const Dim& dim : type.dims())
        sizes.push_back(dim.number());
    return sizes;
}

QString shapeText(const Shape& shape) {
    return shape.empty() ? Tr::tr("scalar") : dimTexts(shape, true).join(u'×');
}

QString shapeText(const Sizes& sizes) {
    if (sizes.empty())
        return Tr::tr("scalar");
    QString text = toQString(sizes.front());
    for (size_t i = 1; i < sizes.size(); ++i)
        text += u'×' + toQString(sizes[i]);
    return text;
}

QString bracketedShape(const Sizes& sizes) {
    QStringList parts;
    for (const int64_t size : sizes)
        parts << toQString(size);
    return u'[' + parts.join(", ") + u']';
}

QString typeNameText(const Type& type) {
    const QString inner = type.inner.empty() ? QStringLiteral("?") : typeNameText(type.inner.front());
    switch (type.kind) {
    case Type::Kind::Tensor:
        return toQString(typeName(type.element));
    case Type::Kind::SparseTensor:
        return formatMessage(QStringLiteral("sparse<%1>"), typeName(type.element));
    case Type::Kind::Sequence:
        return formatMessage(QStringLiteral("sequence<%1>"), inner);
    case Type::Kind::Map:
        return formatMessage(QStringLiteral("map<%1, %2>"), typeName(type.element), inner);
    case Type::Kind::Optional:
        return formatMessage(QStringLiteral("optional<%1>"), inner);
    case Type::Kind::Unknown:
        break;
    }
    return QStringLiteral("?");
}

QString typeText(const Type& type) {
    if (!type.hasRank())
        return typeNameText(type);
    return typeNameText(type) + u'[' + dimTexts(type.dims(), false).join(QStringLiteral(", ")) + u']';
}

} // namespace graft
