#include "model/verify/verdict_text.h"

namespace graft {

QString errorText(double error) {
    return QString::number(error, 'g', 2);
}

QString inputsText(const Samples& samples, const Graph& graph) {
    const bool hasUsers = samples.all.front().kind == Sample::Kind::Users;
    if (hasUsers && samples.givenChecked < samples.givenCount)
        return formatMessage(samples.all.back().kind == Sample::Kind::Users
                                 ? Tr::tr("%1 of your %2 samples")
                                 : Tr::tr("%1 of your %2 samples and on generated inputs"),
                             samples.givenChecked, samples.givenCount);
    if (hasUsers)
        return samples.all.back().kind != Sample::Kind::Users ? Tr::tr("your data and on generated inputs")
                                                              : Tr::tr("your data");
    const auto shapesOf = [](const Sample& sample) {
        std::vector<Sizes> shapes;
        std::ranges::transform(sample.inputs, std::back_inserter(shapes),
                               [](const NamedValue& input) { return input.value.array.dims; });
        return shapes;
    };
    const QString inputs = Tr::tr("generated inputs");
    if (std::ranges::any_of(samples.all, [&](const Sample& one) { return shapesOf(one) != shapesOf(samples.all[0]); }))
        return formatMessage(Tr::tr("%1 of several sizes"), inputs);
    const bool hasOpenSizes = std::ranges::any_of(
        graph.inputs, [](const ValueInfo& input) { return input.type.isTensor() && !fixedSizes(input.type); });
    return hasOpenSizes ? formatMessage(Tr::tr("%1 of one size, since the original did not run on other sizes"), inputs)
                        : inputs;
}

QString occasionText(const Sample& sample) {
    using Kind = Sample::Kind;
    switch (sample.kind) {
    case Kind::Users:
    case Kind::Generated:
        break;
    case Kind::OtherSizes:
    case Kind::SizesOfOne:
    case Kind::Empty:
    case Kind::Long: {
        constexpr size_t maxListed = 3;
        QStringList shapes;
        for (size_t i = 0; i < std::min(sample.inputs.size(), maxListed); ++i)
            shapes << formatMessage(Tr::tr("'%1' as %2"), toSingleLine(sample.inputs[i].name, 48),
                                    typeText(typeOf(sample.inputs[i].value)));
        return formatMessage(Tr::tr("This shows with %1."), shapes.join(QStringLiteral(", ")));
    }
    case Kind::Counts:
        return Tr::tr("This shows when the integer inputs are greater than 1.");
    case Kind::PartlyMasked:
        return Tr::tr("This shows when a mask hides some positions.");
    case Kind::OtherTruth:
        return Tr::tr("This shows when the boolean inputs are inverted.");
    case Kind::Large:
        return Tr::tr("This shows on large inputs.");
    case Kind::Offset:
        return Tr::tr("This shows on inputs that lie close together and far from 0.");
    case Kind::Tiny:
        return Tr::tr("This shows on inputs close to 0.");
    case Kind::Whole:
        return Tr::tr("This shows on inputs that are whole numbers, such as 0.");
    case Kind::FullyMasked:
        return Tr::tr("This shows when a mask hides a whole row.");
    case Kind::ExtremeIntegers:
        return Tr::tr("This shows on negative or very large integers.");
    }
    return {};
}

QString differenceText(const std::string& value, bool isOutput, double error) {
    if (std::isinf(error))
        return formatMessage(isOutput ? Tr::tr("The output '%1' is different.")
                                      : Tr::tr("The inner value '%1' is different."),
                             toSingleLine(value));
    return formatMessage(isOutput ? Tr::tr("The output '%1' has a relative error of %2.")
                                  : Tr::tr("The inner value '%1' has a relative error of %2."),
                         toSingleLine(value), errorText(error));
}

QString culpritText(const Node& node) {
    const QString place = node.name.empty()
                              ? toSingleLine(node.firstOutput())
                              : formatMessage("%1' → '%2", toSingleLine(node.name), toSingleLine(node.firstOutput()));
    return formatMessage(Tr::tr("The first node that diverges is the %1 '%2'."), toSingleLine(node.opType), place);
}

} // namespace graft
