#include "model/inputs/generator.h"

#include "model/annotations/loss_record.h"
#include "model/base/random.h"
#include "model/graph/prune.h"
#include "model/inputs/derived_inputs.h"
#include "model/runtime/run.h"

namespace graft {
namespace {

class InputGenerator {
public:
    InputGenerator(Feed& feed, const Model& model, const TypeTable& types, const InputSettings& settings,
                   const Job& job)
        : feed_(feed), model_(model), types_(types), settings_(settings), job_(job) {}

    void run() {
        for (const NamedValue& given : feed_.values)
            feed_.provenance[given.name] = {};
        std::vector<ValueInfo> inputs = inputsWithValues();
        if (std::ranges::all_of(inputs, [this](const ValueInfo& input) { return hasValue(input); }))
            return;
        readLossTerms();
        profiles_ = profileInputs(std::move(inputs), lossInputsOf(model_), ValueScope(model_, types_));
        sizes_ = planInputSizes(profiles_, feed_.values, settings_, model_, types_, job_);
        feed_.notes += sizes_.notes;

        std::vector<const InputProfile*> missing;
        for (const InputProfile& profile : profiles_) {
            if (!hasValue(profile.input) && (profile.role != InputRole::Label || sourceOf(profile.input)))
                missing.push_back(&profile);
        }
        for (const InputProfile* profile : missing)
            budget_.claim(profile->input, sizes_.ofInput.at(profile->input.name));
        // Others follow from the user's choices, and from masks.
        std::ranges::stable_sort(missing, {}, [this](const InputProfile* profile) {
            return std::pair(!sourceOf(profile->input), profile->role);
        });
        for (const InputProfile* profile : missing)
            add(profile->input, generate(*profile));
        addLabels();
        addSampleWeights();
    }

private:
    bool hasValue(const ValueInfo& input) const { return feed_.provenance.contains(input.name); }

    const InputSource* sourceOf(const ValueInfo& input) const {
        const auto source = settings_.sources.find(input.name);
        const bool isChosen = source != settings_.sources.end() && source->second.kind != InputSource::Kind::Automatic;
        return isChosen ? &source->second : nullptr;
    }

    /// Those that have one, or are to get one.
    std::vector<ValueInfo> inputsWithValues() const {
        const std::shared_ptr<const GraphIndex> index = sharedIndex(model_.graph);
        std::vector<ValueInfo> inputs;
        std::ranges::copy_if(model_.graph->inputs, std::back_inserter(inputs), [&](const ValueInfo& input) {
            const GraphIndex::Value* value = index->find(input.name);
            return hasValue(input) || sourceOf(input) || !value || !value->isStored();
        });
        return inputs;
    }

    void readLossTerms() {
        for (const Loss& loss : readLossRecord(model_).losses) {
            for (const DataTerm& term : loss.dataTerms) {
                termOfLabel_[term.label] = term;
                termOfWeight_[term.weight] = term;
            }
        }
    }

    void add(const ValueInfo& input, GeneratedValue generated) {
        feed_.values.push_back({input.name, std::move(generated.value)});
        feed_.provenance[input.name] = std::move(generated.provenance);
    }

    GeneratedValue generate(const InputProfile& profile) const {
        if (const InputSource* source = sourceOf(profile.input))
            return sampleFromSource(profile.input, sizes_.ofInput.at(profile.input.name), *source, settings_.seed,
                                    job_.task);
        if (auto derived = deriveInput(profile, {profiles_, sizes_, feed_.values, settings_.variant, job_.task}))
            return std::move(*derived);
        return sampleValidValues(profile, sizes_, settings_, job_.task);
    }

    /// The scored value's shape for the inputs made so far. Its size may follow from theirs in any way.
    Sizes scoredSizes(const DataTerm& term) const {
        const Type& inferred = types_.typeOf(model_.graph->id, term.scored);
        Sizes known;
        for (const Dim& dim : inferred.dims())
            known.push_back(sizes_.sizeOf(dim).value_or(-1));
        if (inferred.hasRank() && std::ranges::count(known, -1) == 0)
            return known;

        Graph graph = *model_.graph;
        graph.outputs = {{term.scored}};
        graph.valueInfo.clear();
        const std::vector<ValueInfo> required = graph.requiredInputs();
        for (const ValueInfo& input : required) {
            const auto declared = std::ranges::find(graph.inputs, input.name, &ValueInfo::name);
            const RunValue* value = findValue(feed_.values, input.name);
            if (!value)
                graph.inputs.erase(declared);
            else if (declared->type.isTensor())
                declared->type = Type::tensorOfSizes(value->array.type, value->array.dims);
        }
        Model forward = model_;
        forward.graph = share(std::move(graph));
        forward = removeUnused(forward).model;
        if (const std::optional<Sizes> sizes =
                fixedSizes(inferTypes(forward, job_).typeOf(forward.graph->id, term.scored)))
            return *sizes;
        const RunResult result = runModel(forward, feed_.values, {term.scored}, job_);
        if (result.failure)
            throw Error(result.failure->message);
        return result.values.front().value.array.dims;
    }

    struct LabelPlan {
        const ValueInfo* input;
        Sizes sizes;
        /// 0 for real numbers.
        int64_t classes;
    };

    LabelPlan planLabel(const ValueInfo& input, const DataTerm& term) const {
        Sizes sizes = scoredSizes(term);
        int64_t classes = 2;
        if (term.score != Score::Log && term.takesClassNumbers() && term.axis < std::ssize(sizes)) {
            classes = sizes[term.axis];
            sizes.erase(sizes.begin() + term.axis);
        } else if (term.score == Score::Log && !sizes.empty()) {
            classes = std::max<int64_t>(sizes.size() > 1 ? sizes[1] : 1, 2);
            sizes = {sizes[0], 1};
        }
        const bool isClass = isInteger(input.type.element) || takesTruths(term.score);
        return {&input, sizes, isClass ? classes : 0};
    }

    void addLabels() {
        std::vector<LabelPlan> plans;
        for (const InputProfile& profile : profiles_) {
            if (!hasValue(profile.input) && termOfLabel_.contains(profile.input.name)) {
                plans.push_back(planLabel(profile.input, termOfLabel_.at(profile.input.name)));
                budget_.claim(profile.input, plans.back().sizes);
            }
        }
        for (const LabelPlan& plan : plans) {
            Random random(settings_.seed, plan.input->name);
            const auto draw = [&](int64_t) { return plan.classes > 0 ? random.below(plan.classes) : random.normal(); };
            add(*plan.input,
                {filledTensor(plan.input->type.element, plan.sizes, job_.task, draw), Provenance::random()});
        }
    }

    void addSampleWeights() {
        for (const InputProfile& profile : profiles_) {
            const ValueInfo& input = profile.input;
            if (hasValue(input))
                continue;
            Random random(settings_.seed, input.name);
            const DataTerm& term = termOfWeight_.at(input.name);
            const RunValue* labels = findValue(feed_.values, term.label);
            Sizes sizes = labels ? labels->array.dims : scoredSizes(term);
            sizes.resize(1, 1);
            budget_.claim(input, sizes);
            const auto draw = [&](int64_t) { return 0.5 + random.uniform(); };
            add(input, {filledTensor(input.type.element, sizes, job_.task, draw), Provenance::random()});
        }
    }

    Feed& feed_;
    const Model& model_;
    const TypeTable& types_;
    const InputSettings& settings_;
    const Job& job_;
    std::map<std::string, DataTerm> termOfLabel_;
    std::map<std::string, DataTerm> termOfWeight_;
    InputProfiles profiles_;
    InputSizes sizes_;
    ElementBudget budget_;
};

} // namespace

void generateInputs(Feed& feed, const Model& model, const TypeTable& types, const InputSettings& settings,
                    const Job& job) {
    InputGenerator(feed, model, types, settings, job).run();
}

NamedValues completeInputs(NamedValues given, const Model& model, const TypeTable& types, const InputSettings& settings,
                           const Job& job) {
    Feed feed{std::move(given)};
    generateInputs(feed, model, types, settings, job);
    return std::move(feed.values);
}

} // namespace graft
