#include "model/passes/pass.h"

#include "model/graph/traversal.h"
#include "model/inputs/feed.h"
#include "model/verify/bounded_session.h"

namespace graft {

PassContext::PassContext(const Model& model, const Job& job, Verification verification, PassEnvironment environment)
    : model_(&model), job_(&job), verification_(verification), environment_(std::move(environment)) {}

PassContext PassContext::on(const Model& model) const {
    PassContext later = *this;
    later.model_ = &model;
    if (model.graph != model_->graph)
        later.environment_.analysis.reset();
    return later;
}

void PassContext::limitTo(const std::vector<std::string>& nodes) {
    const std::set<std::string> wanted(nodes.begin(), nodes.end());
    std::set<std::string> missing = wanted;
    std::unordered_set<NodeId> spared;
    forEachNode(*model_, [&](const Node& node) {
        if (!wanted.contains(node.firstOutput()) && !wanted.contains(node.name))
            spared.insert(node.id);
        missing.erase(node.firstOutput());
        missing.erase(node.name);
    });
    if (!missing.empty())
        throw Error(Tr::tr("No node has the output or the name '%1'."), toSingleLine(*missing.begin()));
    spared_ = share(std::move(spared));
}

const TypeTable& PassContext::infer() {
    std::shared_ptr<const Analysis>& analysis = environment_.analysis;
    if (!analysis || analysis->types.isEmpty())
        analysis = share(Analysis{{}, inferTypes(*model_, *job_)});
    return analysis->types;
}

OptionSpec limitOption() {
    return optionalOption("only", OptionSpec::Kind::Names, Tr::tr("Only"),
                          Tr::tr("Applies the pass only to these nodes, given by their outputs or names."))
        .naming(OptionSpec::Target::Node);
}

OptionSpec verifyOption() {
    return optionalOption("verify", OptionSpec::Kind::Flag, Tr::tr("Verify"),
                          Tr::tr("Whether to check the step by running the model."), true);
}

OptionSpec toleranceOption() {
    return optionalOption("tolerance", OptionSpec::Kind::Number, Tr::tr("Tolerance"),
                          Tr::tr("The relative error to accept, such as 0.01. Without one, only rounding may differ."));
}

QString groupTitle(Pass::Group group) {
    return QStringList{Tr::tr("All at once"), Tr::tr("Clean"),   Tr::tr("Fold"),
                       Tr::tr("Fuse"),        Tr::tr("Convert"), Tr::tr("For training")}
        .at(static_cast<int>(group));
}

void SkippedNodes::add(const Node& node, const QString& reason) {
    nodes_[{node.opType, reason}].push_back(node.label());
}

QStringList SkippedNodes::notes() const {
    QStringList lines;
    for (const auto& [kind, labels] : nodes_)
        lines << formatMessage(Tr::tr("Skipped the %1 node(s) %2. %3", nullptr, static_cast<int>(labels.size())),
                               toSingleLine(kind.first), quotedList(labels, 2), kind.second);
    return lines;
}

Type PassContext::typeByRunning(const std::string& value) {
    try {
        const Array sample = evaluate(value).array;
        return Type::tensor(sample.type, Shape(sample.dims.size()));
    } catch (const Error& error) {
        throw Error(Tr::tr("The shape of '%1' cannot be inferred, and running the model does not reveal it. %2"),
                    toSingleLine(value), error.message());
    }
}

RunValue PassContext::evaluate(const std::string& value) {
    const auto limit = job_->helpers.runtime.limitCalls(timeLimitFor(*model_));
    RunResult result = runModel(*model_, feedFor(*model_, infer(), {}, *job_).values, {value}, *job_);
    if (result.failure)
        throw Error(result.failure->message);
    return std::move(result.values.front().value);
}

} // namespace graft
