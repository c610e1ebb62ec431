#include "model/passes/edit/tensor_contents.h"

#include "model/base/error.h"
#include "model/base/random.h"
#include "model/graph/array_edit.h"

namespace graft {

std::vector<OptionSpec> fillOptions(bool withScale) {
    using Kind = OptionSpec::Kind;
    OptionSpec fill =
        optionalOption("fill", Kind::Choice, Tr::tr("Fill with"),
                       Tr::tr("A constant; normal or uniform random numbers; or the range 0, 1, 2…"), "constant");
    fill.choices = {"constant", "zeros", "normal", "uniform", "range"};
    if (withScale)
        fill.choices << "scale";
    return {fill,
            optionalOption("value", Kind::Number, Tr::tr("Value"),
                           Tr::tr("The constant, standard deviation, bound, step or factor."), 1),
            optionalOption("seed", Kind::Integer, Tr::tr("Seed"), Tr::tr("For random numbers."), 0)};
}

Array filledArray(const Options& options, DataType type, const Sizes& dims, const Array& present) {
    const std::string fill = options.text("fill");
    const double value = options.number("value");
    Random random(static_cast<uint64_t>(options.integer("seed")), {});
    std::function<double(size_t)> elementAt = [&](size_t) { return value; };
    if (fill == "normal")
        elementAt = [&](size_t) { return value * random.normal(); };
    else if (fill == "uniform")
        elementAt = [&](size_t) { return value * (2 * random.uniform() - 1); };
    else if (fill == "range")
        elementAt = [&](size_t index) { return value * static_cast<double>(index); };
    else if (fill == "scale")
        elementAt = [&](size_t index) { return value * present.numberAt(index); };
    if (fill == "scale" && isComplex(type))
        throw Error(Tr::tr("Graft cannot scale complex numbers."));

    Array array = zeros(type, dims);
    const bool rounds = isInteger(type) && fill != "constant";
    for (size_t i = 0, count = fill == "zeros" ? 0 : array.size(); i < count; ++i)
        setNumber(array, i, rounds ? std::nearbyint(elementAt(i)) : elementAt(i));
    return array;
}

} // namespace graft
