#include "model/ops/cost_rules.h"

#include "model/base/text.h"
#include "model/ops/operators.h"

#include <QStringList>

#include <algorithm>
#include <map>

namespace graft {
namespace {

/// With each name as 1, "2*seq" is 2. Of other expressions nothing is made.
double unitSize(const Dim& dim) {
    if (dim.isNumber())
        return static_cast<double>(dim.number());
    const QString name = toQString(dim.name);
    return name.contains(u' ') || name.contains(u'/') ? 1 : std::max(name.section(u'*', 0, 0).toDouble(), 1.0);
}

/// Of the axes from `first` on; 0 if the rank is unknown.
double unitCount(const Type& type, size_t first = 0) {
    double count = type.hasRank() ? 1 : 0;
    for (size_t axis = first; axis < type.dims().size(); ++axis)
        count *= unitSize(type.dims()[axis]);
    return count;
}

double unitSizeAt(const Type& type, int64_t axis) {
    axis += axis < 0 ? std::ssize(type.dims()) : 0;
    return axis >= 0 && axis < std::ssize(type.dims()) ? unitSize(type.dims()[axis]) : 0;
}

} // namespace

double convCost(const TypedNode& typed) {
    return unitCount(typed.output(0)) * unitCount(typed.input(operatorOf(typed.node).weightSlot()), 1);
}

double convTransposeCost(const TypedNode& typed) {
    return unitCount(typed.input(0)) * unitCount(typed.input(1), 1);
}

double matMulCost(const TypedNode& typed) {
    return unitCount(typed.output(0)) * unitSizeAt(typed.input(0), -1);
}

double gemmCost(const TypedNode& typed) {
    const int64_t innerAxis = typed.node.attributeOr<int64_t>("transA", 0) != 0 ? 0 : 1;
    return unitCount(typed.output(0)) * unitSizeAt(typed.input(0), innerAxis);
}

double recurrentCost(const TypedNode& typed) {
    const double stepsOfAllSamples = unitSizeAt(typed.input(0), 0) * unitSizeAt(typed.input(0), 1);
    return stepsOfAllSamples * (unitCount(typed.input(1)) + unitCount(typed.input(2)));
}

double einsumCost(const TypedNode& typed) {
    const QStringList terms =
        toQString(typed.node.attributeOr<std::string>("equation", {})).remove(u' ').section("->", 0, 0).split(u',');
    std::map<QChar, double> sizes;
    double batch = 1;
    for (qsizetype i = 0; i < terms.size(); ++i) {
        const Shape& dims = typed.input(i).dims();
        const qsizetype hidden = std::ssize(dims) - (terms[i].size() - 3);
        const QString letters = QString(terms[i]).replace("...", QString(std::max<qsizetype>(hidden, 0), u'.'));
        double own = 1;
        for (qsizetype axis = 0; axis < std::min<qsizetype>(letters.size(), std::ssize(dims)); ++axis) {
            double& size = letters[axis] == u'.' ? own : sizes[letters[axis]];
            size = letters[axis] == u'.' ? size * unitSize(dims[axis]) : std::max(size, unitSize(dims[axis]));
        }
        batch = std::max(batch, own);
    }
    for (const auto& [letter, size] : sizes)
        batch *= size;
    return terms.size() > 1 ? batch : 0;
}

} // namespace graft
