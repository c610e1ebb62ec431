// Runs rules over a model until nothing changes: all of them for `simplify`, and one for each of the other passes.
// Leaves alone the nodes of losses, the weights that a loss is to train, and defaults of inputs unless asked. What is
// trainable stays so, and nothing else becomes so.

#include "model/annotations/loss_record.h"
#include "model/annotations/stored_weights.h"
#include "model/graph/graph_index.h"
#include "model/graph/inlining.h"
#include "model/graph/prune.h"
#include "model/passes/registry.h"
#include "model/passes/simplify/sweep.h"
#include "model/passes/trainable_marks.h"

namespace graft {
namespace {

/// In the order in which a node is shown to them.
const std::vector<Rule>& allRules() {
    static const std::vector<Rule> rules{
        liftConstantsRule(),
        removeIdentityRule(),
        removeNoOpsRule(),
        foldShapesRule(),
        mergeDuplicateNodesRule(),
        mergeDuplicateWeightsRule(),
        foldIfRule(),
        foldConstantsRule(),
        fuseTransposesRule(),
        fuseReshapesRule(),
        fuseSlicesRule(),
        fuseMatMulAddRule(),
        fuseBatchNormRule(),
        fuseMulAddRule(),
        fusePadRule(),
        fuseLayerNormRule(),
        fuseGeluRule(),
    };
    return rules;
}

/// Only the passes that fold constants have this option. The other rules may add nothing.
uint64_t maxGrowthFrom(const Options& options) {
    return options.declares("max_growth") ? static_cast<uint64_t>(std::max<int64_t>(options.integer("max_growth"), 0))
                                          : 0;
}

class Simplifier {
public:
    Simplifier(const Model& model, std::vector<const Rule*> rules, const Options& options, PassContext& context)
        : model_(model), state_{context, std::move(rules), NamePool(model), model.listsInitializersAsInputs(),
                                maxGrowthFrom(options)} {
        for (const Rule* rule : state_.rules)
            state_.merging = rule->visit ? state_.merging : rule;
        state_.tiesWeights = state_.rules.size() == 1;
        state_.trainable = trainableTensors(*withConstantWeightsLifted(model).graph);
        if (options.declares("freeze_inputs") && options.flag("freeze_inputs"))
            freezeInputs();
        findWhatMustStay();
    }

    PassResult run() {
        const Model original = model_;
        model_ = withoutShadowing(withSortedNodes(model_), state_.names);
        // Much can go without any types, which leaves less to infer.
        bool isChanged = sweepUntilStable();
        constexpr int maxRounds = 32;
        for (int round = 0; round < maxRounds; ++round) {
            state_.facts = inferFacts(model_, unknowableTensors(), state_.context.job());
            if (!sweepUntilStable())
                break;
            isChanged = true;
            if (state_.context.environment().onlyCounts)
                break;
        }
        PassResult result{withExactlyTrainable(isChanged ? model_ : original, state_.trainable), notes_};
        for (const Rule* rule : state_.rules) {
            if (const int count = state_.matches[rule]; count > 0)
                result.notes << formatMessage(Tr::tr("%1: %n place(s).", nullptr, count), rule->title);
            result.matches += state_.matches[rule];
        }
        result.matches += static_cast<int>(state_.constants.awaitedNodes());
        result.notes << state_.skipped.notes();
        return result;
    }

private:
    /// No fact may follow from their elements.
    SimplifyState::Names unknowableTensors() const {
        SimplifyState::Names names = state_.variables;
        names.insert(state_.trainable.begin(), state_.trainable.end());
        return names;
    }

    void freezeInputs() {
        Graph graph = *model_.graph;
        graph.inputs = model_.listsInitializersAsInputs() ? graph.inputs : graph.requiredInputs();
        if (const size_t count = model_.graph->inputs.size() - graph.inputs.size(); count > 0) {
            notes_ << Tr::tr("Turned %n input(s) with a default value into constants.", nullptr,
                             static_cast<int>(count));
            model_.graph = share(std::move(graph));
        }
    }

    void findWhatMustStay() {
        const Graph& graph = *model_.graph;
        const std::vector<Loss> losses = readLossRecord(model_).losses;
        for (Loss loss : losses) {
            state_.protectedNodes.insert(loss.lossNodes.begin(), loss.lossNodes.end());
            state_.protectedNodes.insert(loss.penaltyNodes.begin(), loss.penaltyNodes.end());
            loss.mapNames([this](const std::string& name) { return std::optional(*state_.pinned.insert(name).first); });
            for (const PenaltyTerm& term : loss.penalties)
                state_.variables.insert(term.tensor);
        }
        for (const std::string_view name : isNeededByTraining(model_))
            state_.variables.insert(*state_.pinned.emplace(name).first);
        for (const QuantizationAnnotation& annotation : graph.annotations) {
            state_.pinned.insert(annotation.value);
            for (const KeyValue& parameter : annotation.parameters)
                state_.pinned.insert(parameter.value);
        }
        if (!losses.empty()) {
            state_.variables.insert(state_.trainable.begin(), state_.trainable.end());
            notes_ << Tr::tr("The model has a loss, so its nodes and the trainable weights stay as they are.");
        }
        if (const size_t count = graph.inputs.size() - graph.requiredInputs().size();
            count > 0 && !model_.listsInitializersAsInputs())
            notes_ << Tr::tr("Skipped %n initializer(s) that a caller can override. The option freeze_inputs turns "
                             "them into constants.",
                             nullptr, static_cast<int>(count));
    }

    bool sweepOnce() {
        state_.skipped = {};
        const auto sweep = [this](GraphPtr& graph, const Opsets& opsets, bool isFunction) {
            const GraphPtr before = std::exchange(graph, Sweep::run(graph, opsets, isFunction, state_));
            return before != graph;
        };
        bool isChanged = sweep(model_.graph, model_.opsets, false);
        for (Function& function : model_.functions)
            isChanged = sweep(function.body, function.opsets, true) || isChanged;
        return isChanged;
    }

    bool sweepUntilStable() {
        constexpr int maxSweeps = 200;
        bool isChanged = false;
        for (int sweeps = 0; sweeps < maxSweeps; ++sweeps) {
            const bool changes = sweepOnce();
            isChanged = isChanged || changes;
            if (state_.facts.isEmpty() || state_.context.environment().onlyCounts)
                break;
            if (state_.constants.awaitedNodes() > 0)
                state_.constants.evaluate(state_.context.job());
            else if (!changes)
                break;
        }
        return isChanged;
    }

    Model model_;
    SimplifyState state_;
    QStringList notes_;
};

PassResult applyRules(const Model& model, std::vector<const Rule*> rules, const Options& options,
                      PassContext& context) {
    const Model sorted = sortNodesPass().apply(model, {{}, {}}, context).model;
    PassResult result = Simplifier(sorted, std::move(rules), options, context).run();
    if (result.matches == 0 && result.model.graph == sorted.graph)
        result.model = model;
    return result;
}

PassResult simplify(const Model& model, const Options& options, PassContext& context) {
    PassResult whole{model};
    const auto take = [&](PassResult part) {
        whole.model = std::move(part.model);
        whole.matches += part.matches;
        whole.notes += part.notes;
    };
    const auto tidy = [&](const Pass& pass) {
        PassContext stage = context.on(whole.model);
        if (PassResult part = context.isLimited() ? PassResult() : pass.apply(whole.model, {pass.options, {}}, stage);
            part.matches > 0)
            take(std::move(part));
    };
    for (const Pass& pass : {sortNodesPass(), removeUnusedPass(), inlineFunctionsPass()})
        tidy(pass);
    std::vector<const Rule*> rules;
    for (const Rule& rule : allRules())
        rules.push_back(&rule);
    take(applyRules(whole.model, rules, options, context));
    // It needs the Transposes fused, and leaves constants to fold and layers to fuse.
    const int matchesBefore = whole.matches;
    tidy(moveTransposesPass());
    if (whole.matches > matchesBefore) {
        PassContext stage = context.on(whole.model);
        take(applyRules(Model(whole.model), rules, options, stage));
    }
    for (const Pass& pass : {removeUnusedPass(), makeNamesUniquePass()})
        tidy(pass);
    return whole;
}

} // namespace

std::vector<Pass> simplifyingPasses() {
    constexpr int mebibyte = 1 << 20;
    const OptionSpec growth = optionalOption("max_growth", OptionSpec::Kind::Integer, Tr::tr("Maximum growth"),
                                             Tr::tr("The bytes that folding one node may add to the model."), mebibyte);
    const OptionSpec freeze = optionalOption("freeze_inputs", OptionSpec::Kind::Flag, Tr::tr("Freeze inputs"),
                                             Tr::tr("Turns inputs that have an initializer into constants."), false);
    std::vector<Pass> passes{{"simplify",
                              Tr::tr("Simplify"),
                              Tr::tr("Cleans, folds and fuses until nothing changes. Named dimensions stay dynamic."),
                              Pass::Purpose::Rewrite,
                              {growth, freeze, limitOption()},
                              simplify,
                              Pass::Group::Simplify}};
    for (const Rule& rule : allRules()) {
        std::vector<OptionSpec> options;
        if (rule.visit == foldConstantsRule().visit)
            options = {growth, freeze};
        if (rule.visit)
            options.push_back(limitOption());
        passes.push_back({rule.name, rule.title, rule.summary, Pass::Purpose::Rewrite, options,
                          [&rule](const Model& model, const Options& given, PassContext& context) {
                              return applyRules(model, {&rule}, given, context);
                          },
                          rule.group});
    }
    return passes;
}

} // namespace graft
