#include "model/runtime/verify.h"

#include "model/debug/probe.h"
#include "model/feed/feed.h"
#include "model/graph/array_edit.h"
#include "model/graph/graph_index.h"
#include "model/graph/traversal.h"
#include "model/graph/zip_map.h"
#include "model/runtime/deviation.h"

#include <cmath>

namespace graft {
namespace {

/// ZipMap's rows come sorted by class label, and its tensor in the order of the attribute.
RunValue asZipMapTensor(const RunValue& rows, const Node& zipMap) {
    const auto integers = zipMap.attributeOr<std::vector<int64_t>>("classlabels_int64s", {});
    const auto strings = zipMap.attributeOr<std::vector<std::string>>("classlabels_strings", {});
    const size_t columns = std::max(integers.size(), strings.size());
    std::vector<float> numbers(rows.items.size() * columns);
    for (size_t row = 0; row < rows.items.size(); ++row) {
        const Array& keys = rows.items[row].items.at(0).array;
        for (size_t i = 0; i < keys.size(); ++i) {
            const auto column = strings.empty() ? std::ranges::find(integers, keys.integerAt(i)) - integers.begin()
                                                : std::ranges::find(strings, keys.strings.at(i)) - strings.begin();
            numbers.at(row * columns + column) = static_cast<float>(rows.items[row].items.at(1).array.numberAt(i));
        }
    }
    return {.array = Array::ofFloats({std::ssize(rows.items), static_cast<int64_t>(columns)}, numbers)};
}

bool drawsRandomNumbers(const Model& model) {
    bool found = false;
    forEachNode(model, [&](const Node& node) { found = found || isRandom(node); });
    return found;
}

class Verifier {
public:
    Verifier(const Model& before, const TypeTable& types, const Model& after, const Yardstick& yardstick,
             const Job& job)
        : before_(before), types_(types), after_(after), yardstick_(yardstick), job_(job),
          deviation_(yardstick.tolerance) {}

    Verdict judge() {
        runOriginal();
        if (samples_.empty())
            return {Verdict::Kind::NotChecked,
                    fillIn(Tr::tr("Not checked, since the original model does not run. %1"), failure_)};
        Session session = sessionOf(after_);
        for (const Sample& sample : samples_) {
            const RunResult actual = session.run(inputsForResult(sample), job_);
            if (actual.failure)
                return {Verdict::Kind::Different,
                        fillIn(Tr::tr("The original model runs, but the result does not. %1"),
                               actual.failure->textWithPlace()),
                        HUGE_VAL, actual.failure->item};
            for (size_t i = 0; i < sample.outputs.size(); ++i) {
                const auto& [name, value] = sample.outputs[i];
                const RunValue& result = actual.values[i].value;
                const NodePtr zipMap = zipMapBehind(*before_.graph, name);
                deviation_.add(zipMap && result.kind == RunValue::Kind::Tensor ? asZipMapTensor(value, *zipMap) : value,
                               result);
                if (deviation_.isTooLarge())
                    return different(name, sample);
            }
        }
        if (deviation_.sawOnlyNan())
            return {Verdict::Kind::NotChecked,
                    Tr::tr("Not checked, since the original model gives only NaN on these inputs.")};
        return same();
    }

private:
    struct Sample {
        NamedValues inputs;
        NamedValues outputs;
        bool isUsers;
    };

    Session sessionOf(const Model& model) const {
        RuntimeOptions options = yardstick_.runtime;
        options.purpose = RuntimeOptions::Purpose::Repeat;
        return {model, outputNames(*before_.graph), options};
    }

    void runOriginal() {
        Session session = sessionOf(before_);
        const auto attempt = [&](const InputSettings& settings) {
            try {
                NamedValues inputs = feedFor(before_, types_, settings, job_).values;
                RunResult result = session.run(inputs, job_);
                if (result.failure)
                    throw Error(result.failure->textWithPlace());
                samples_.push_back({std::move(inputs), std::move(result.values),
                                    !settings.sources.empty() || !settings.data.path.isEmpty()});
                return true;
            } catch (const Error& error) {
                failure_ = failure_.isEmpty() ? error.message() : failure_;
                return false;
            }
        };
        const uint64_t seed = yardstick_.inputs.seed;
        if (!attempt(yardstick_.inputs) && yardstick_.inputs != InputSettings{seed})
            attempt({seed});
        if (!attempt({.seed = seed, .variant = 1}))
            attempt({.seed = seed, .variant = 2});
    }

    /// A change of precision may have changed the inputs' types, and a default may have become a constant.
    NamedValues inputsForResult(const Sample& sample) const {
        NamedValues inputs;
        for (const NamedValue& input : sample.inputs) {
            const ValueInfo* declared = after_.graph->findInput(input.name);
            if (!declared)
                continue;
            Array& array = inputs.emplace_back(input).value.array;
            if (isFloat(array.type) && isFloat(declared->type.element) && declared->type.element != array.type)
                array = Array::ofNumbers(declared->type.element, array.dims, array.numbers());
        }
        return inputs;
    }

    /// The first node of the result that gives something else than the original does under the same name.
    const Node* firstDivergence(const Sample& sample) const {
        constexpr ptrdiff_t valuesAtOnce = 1000;
        const GraphIndex old(*before_.graph);
        const GraphIndex now(*after_.graph);
        std::vector<std::string> shared;
        for (const int position : executionOrder(now).nodes)
            std::ranges::copy_if(now.node(position).outputs, std::back_inserter(shared),
                                 [&](const std::string& name) { return !name.empty() && old.producerOf(name); });
        const NamedValues inputs = inputsForResult(sample);
        for (auto first = shared.begin(); first != shared.end();) {
            const auto last = first + std::min(valuesAtOnce, shared.end() - first);
            const std::vector<std::string> names(std::exchange(first, last), last);
            const RunResult expected =
                probeValues({before_, types_, sample.inputs, yardstick_.runtime}, before_.graph->id, names, job_);
            const RunResult actual =
                probeValues({after_, types_, inputs, yardstick_.runtime}, after_.graph->id, names, job_);
            for (size_t i = 0; i < std::min(expected.values.size(), actual.values.size()); ++i) {
                Deviation deviation(yardstick_.tolerance);
                if (deviation.add(expected.values[i].value, actual.values[i].value); deviation.isTooLarge())
                    return now.producerOf(actual.values[i].name);
            }
        }
        return nullptr;
    }

    Verdict different(const std::string& output, const Sample& sample) const {
        if (drawsRandomNumbers(before_))
            return {Verdict::Kind::NotChecked, Tr::tr("Not checked, since the model draws random numbers.")};
        Verdict verdict{Verdict::Kind::Different, {}, deviation_.largest()};
        verdict.text = std::isinf(verdict.largestError)
                           ? fillIn(Tr::tr("The output '%1' is different."), oneLine(output))
                           : fillIn(Tr::tr("The output '%1' differs by %2 of its largest value."), oneLine(output),
                                    QString::number(verdict.largestError, 'g', 2));
        if (const Node* node = firstDivergence(sample)) {
            verdict.culprit = ItemRef::ofNode(after_.graph->id, node->id);
            const QString place = node->name.empty()
                                      ? oneLine(node->firstOutput())
                                      : fillIn("%1' → '%2", oneLine(node->name), oneLine(node->firstOutput()));
            verdict.text +=
                u' ' + fillIn(Tr::tr("The first node that diverges is the %1 '%2'."), oneLine(node->opType), place);
        }
        return verdict;
    }

    Verdict same() const {
        const bool hasOpenSizes =
            std::ranges::any_of(before_.graph->inputs, [](const ValueInfo& input) { return !fixedSizes(input.type); });
        QString inputs = samples_.front().isUsers ? Tr::tr("your data") : Tr::tr("generated inputs");
        if (samples_.size() > 1 && samples_.front().isUsers)
            inputs = Tr::tr("your data and on generated inputs");
        else if (hasOpenSizes)
            inputs = fillIn(samples_.size() > 1 ? Tr::tr("%1 of two sizes")
                                                : Tr::tr("%1 of one size, since the original ran on no other"),
                            inputs);
        const double error = deviation_.largest();
        return {Verdict::Kind::Same,
                error == 0 ? fillIn(Tr::tr("The outputs are identical on %1."), inputs)
                           : fillIn(Tr::tr("The outputs are the same on %1 (largest relative error %2)."), inputs,
                                    QString::number(error, 'g', 2)),
                error};
    }

    const Model& before_;
    const TypeTable& types_;
    const Model& after_;
    const Yardstick& yardstick_;
    const Job& job_;
    std::vector<Sample> samples_;
    /// Why the first run that failed did.
    QString failure_;
    Deviation deviation_;
};

} // namespace

Verdict compareByRunning(const Model& before, const TypeTable& typesBefore, const Model& after, const Job& job,
                         const Yardstick& yardstick) {
    return Verifier(before, typesBefore, after, yardstick, job).judge();
}

} // namespace graft
