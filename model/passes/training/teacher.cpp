#include "model/passes/training/teacher.h"

#include "model/annotations/loss_record.h"
#include "model/annotations/trainable.h"
#include "model/annotations/training_mode.h"
#include "model/base/logging.h"
#include "model/graph/prune.h"
#include "model/graph/traversal.h"
#include "model/losses/class_arithmetic.h"
#include "model/passes/convert/convert_opset.h"
#include "model/passes/edit/common_opsets.h"
#include "model/passes/edit/model_insertion.h"
#include "model/runtime/run.h"

namespace graft {
namespace {

constexpr std::string_view teacherScope = "teacher/";

LossTarget teacherOutputFor(const Model& teacher, const TypeTable& types, const LossTarget& target,
                            const std::string& wanted) {
    std::vector<LossTarget> outputs;
    for (const std::string& name : wanted.empty() ? outputNames(*teacher.graph) : std::vector{wanted}) {
        if (!wanted.empty() || !readLossRecord(teacher).find(name))
            outputs.push_back(findLossTarget(teacher, types, name));
    }
    if (outputs.empty())
        throw Error(Tr::tr("The teacher has no output."));
    std::ranges::stable_partition(outputs, [](const LossTarget& output) { return isFloat(output.type.element); });
    std::ranges::stable_partition(outputs, [&](const LossTarget& output) { return output.value == target.value; });
    const auto fitting = std::ranges::find_if(outputs, [&](const LossTarget& output) {
        return isFloat(output.type.element) &&
               (!output.type.hasRank() || shapesAgree(output.type.dims(), target.type.dims()));
    });
    if (fitting == outputs.end())
        throw Error(Tr::tr("The teacher's output '%1' is %2, and '%3' is %4."), toSingleLine(outputs.front().value),
                    typeText(outputs.front().type), toSingleLine(target.value), typeText(target.type));
    return *fitting;
}

/// Whether the teacher's input takes all that the student's does.
bool takesAllOf(const Type& teacher, const Type& student) {
    const auto takes = [](const Dim& own, const Dim& given) {
        return !own.isNumber() || own.number() == given.number();
    };
    return teacher.kind == student.kind && teacher.element == student.element &&
           (!teacher.hasRank() || std::ranges::equal(teacher.dims(), student.dims(), takes));
}

/// By name, and the rest in their order.
InputBindings matchInputs(const Model& student, const Graph& teacher) {
    const std::set<std::string> labels = lossInputsOf(student);
    std::vector<ValueInfo> unmatched = student.graph->requiredInputs();
    std::erase_if(unmatched,
                  [&](const ValueInfo& input) { return labels.contains(input.name) || teacher.findInput(input.name); });
    InputBindings bindings;
    size_t next = 0;
    for (const ValueInfo& input : teacher.requiredInputs()) {
        const ValueInfo* own = student.graph->findInput(input.name);
        if (!own && next == unmatched.size())
            throw Error(Tr::tr("The teacher needs the input '%1', of type %2, and this model has none for it."),
                        toSingleLine(input.name), typeText(input.type));
        own = own ? own : &unmatched[next++];
        if (!takesAllOf(input.type, own->type))
            throw Error(Tr::tr("The teacher's input '%1' takes %2, and this model's '%3' is %4."),
                        toSingleLine(input.name), typeText(input.type), toSingleLine(own->name), typeText(own->type));
        bindings[std::string(teacherScope) + input.name] = own->name;
    }
    return bindings;
}

Model onlyComputing(const Model& teacher, const LossTarget& output) {
    Graph graph = *teacher.graph;
    graph.outputs = {{output.value, output.type}};
    graph.valueInfo.clear();
    Model part = withLossRecord(teacher, {});
    part.graph = share(std::move(graph));
    return removeUnused(withoutNewlyUnused(teacher, inInferenceMode(part))).model;
}

/// Its names share a scope, so that it folds into one block.
Model frozenInScope(Model teacher) {
    const auto scoped = [](const std::string& name) { return std::string(teacherScope) + name; };
    Graph graph = *mapValueNames(teacher.graph, [&](const std::string& name) {
        return name.empty() ? std::nullopt : std::optional(scoped(name));
    });
    for (TensorPtr& tensor : graph.initializers)
        tensor = share(withTrainableChoice(*tensor, false));
    std::erase_if(graph.inputs, [&](const ValueInfo& input) { return graph.findInitializer(input.name) != nullptr; });
    for (NodePtr& node : graph.nodes) {
        Node renamed = *node;
        renamed.name =
            scoped(node->name.empty() ? node->opType : node->name.substr(node->name.starts_with('/') ? 1 : 0));
        renamed.metadata.clear();
        node = share(std::move(renamed));
    }
    teacher.graph = share(std::move(graph));
    return teacher;
}

/// The student is what the user keeps, so it keeps its opset if that is possible.
CommonOpsets withStudentsOpset(const Model& student, Model teacher, PassContext& context) {
    try {
        PassContext stage = context.on(teacher);
        if (opsetVersion(student.opsets) >= Builder::oldestOpset)
            teacher = convertOpset(teacher, opsetVersion(student.opsets), stage).model;
    } catch (const Error& error) {
        qCInfo(lcPasses, "The teacher keeps its opset: %s", error.what());
    }
    return withCommonOpsets(student, student.graph->id, teacher, context);
}

} // namespace

InsertedTeacher insertTeacher(const Model& student, const Model& teacher, const LossTarget& target,
                              const std::string& output, PassContext& context) {
    const Model part =
        onlyComputing(teacher, teacherOutputFor(teacher, inferTypes(teacher, context.job()), target, output));
    const InputBindings bindings = matchInputs(student, *part.graph);
    const CommonOpsets common = withStudentsOpset(student, part, context);
    PassContext stage = context.on(common.ours);
    GraphEditor editor(common.ours, common.ours.graph->id, stage);
    const GraphPtr inserted = insertModel(editor, frozenInScope(removeUnused(common.theirs).model), bindings);
    InsertedTeacher result{
        editor.finish({}, GraphEditor::Declarations::Follow).model, inserted->outputs.front().name, {}, common.notes};
    for (const NodePtr& node : inserted->nodes)
        result.nodes.push_back(node->firstOutput());
    return result;
}

} // namespace graft
