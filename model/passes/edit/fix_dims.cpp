// Gives named dimensions a fixed size in all inputs at once. Declared shapes follow, and so do dimensions that are
// formulas of the names, such as "past + sequence". Constants stay as they are; simplify then folds the shape
// arithmetic.

#include "model/graph/size_formula.h"
#include "model/graph/traversal.h"
#include "model/inputs/feed.h"
#include "model/passes/registry.h"
#include "model/runtime/declarations.h"
#include "model/verify/trial.h"

#include <QRegularExpression>

namespace graft {
namespace {

/// With those that occur only inside a formula.
std::vector<std::string> fixableDimensions(const Graph& graph) {
    std::set<std::string> names;
    for (const std::string& name : dimensionNames(graph)) {
        names.insert(name);
        if (const std::optional<SizeFormula> formula = SizeFormula::parse(name))
            names.merge(formula->names());
    }
    return {names.begin(), names.end()};
}

DimSizes sizesToFix(const Graph& graph, const QJsonObject& option) {
    const std::vector<std::string> known = fixableDimensions(graph);
    DimSizes sizes;
    for (auto entry = option.begin(); entry != option.end(); ++entry) {
        const std::string name = toStdString(entry.key());
        if (std::ranges::count(known, name) == 0)
            throw Error(Tr::tr("No input has a dimension '%1'. %2"), toSingleLine(name), nameHint(name, known));
        if (!isWholeNumber(entry.value()) || entry.value().toInteger() < 0)
            throw Error(Tr::tr("The size of '%1' must be a whole number of 0 or more, not %2."), toSingleLine(name),
                        jsonText(entry.value()));
        sizes[name] = entry.value().toInteger();
    }
    return sizes;
}

void fixDim(Dim& dim, const DimSizes& sizes) {
    if (dim.name.empty())
        return;
    const std::optional<SizeFormula> formula =
        sizes.contains(dim.name) ? SizeFormula::ofName(dim.name) : SizeFormula::parse(dim.name);
    if (!formula)
        return;
    if (const std::optional<int64_t> size = formula->valueAt(sizes); size && *size >= 0) {
        dim.size = size;
        dim.name.clear();
        return;
    }
    for (const std::string& name : formula->names()) {
        if (const auto fixed = sizes.find(name); fixed != sizes.end()) {
            const QRegularExpression word("(?<![\\w.])" + QRegularExpression::escape(toQString(name)) + "(?![\\w.])");
            dim.name = toStdString(toQString(dim.name).replace(word, toQString(fixed->second)));
        }
    }
}

void fixType(Type& type, const DimSizes& sizes) {
    for (size_t axis = 0; axis < type.dims().size(); ++axis)
        fixDim((*type.shape)[axis], sizes);
    for (Type& inner : type.inner)
        fixType(inner, sizes);
}

/// ONNX gives a name the same meaning throughout a model, so subgraphs follow too.
Model withFixedDims(const Model& model, const DimSizes& sizes) {
    return mapGraphs(model, [&](const GraphPtr& original, const GraphSite& site) {
        if (site.function)
            return original;
        Graph graph = *original;
        for (std::vector<ValueInfo>* declarations : {&graph.inputs, &graph.outputs}) {
            for (ValueInfo& declaration : *declarations)
                fixType(declaration.type, sizes);
        }
        for (auto& shared : graph.valueInfo) {
            ValueInfo declaration = *shared;
            fixType(declaration.type, sizes);
            if (declaration.type != shared->type)
                shared = share(std::move(declaration));
        }
        return share(std::move(graph));
    });
}

PassResult fixDims(const Model& model, const Options& options, PassContext& context) {
    const DimSizes sizes = sizesToFix(*model.graph, options.value("dims").toObject());
    if (sizes.empty())
        return {model};
    const Job& job = context.job();
    PassResult result{withRefreshedDeclarations(withFixedDims(model, sizes), Refresh::Known, job)};
    QStringList assignments;
    for (const auto& [name, size] : sizes)
        assignments << formatMessage("%1 = %2", toSingleLine(name, 30), size);
    result.title = formatMessage(Tr::tr("Fix %1"), assignments.join(", "));
    if (const std::vector<std::string> left = dimensionNames(*result.model.graph); !left.empty())
        result.notes << formatMessage(Tr::tr("Still dynamic: %1."), quotedList(left));
    if (!context.verifies())
        return result;

    const std::optional<Problem> failure =
        runTrial(result.model, inferTypes(result.model, job), {}, job).result.failure;
    if (failure && !runTrial(model, context.infer(), {}, job).result.failure)
        throw Error(Tr::tr("The model does not run with these sizes. %1"), failure->textWithPlace());
    result.notes << (failure ? Tr::tr("Not checked, since the original model does not run either.")
                             : Tr::tr("The model runs with these sizes."));
    return result;
}

} // namespace

Pass fixDimsPass() {
    return {"fix-dims",
            Tr::tr("Fix dimensions"),
            Tr::tr("Gives named dimensions a fixed size in all inputs at once."),
            Pass::Purpose::Edit,
            {requiredOption("dims", OptionSpec::Kind::Object, Tr::tr("Sizes"), Tr::tr("A size for each name."))},
            fixDims};
}

} // namespace graft
