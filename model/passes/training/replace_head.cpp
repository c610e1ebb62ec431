// Gives a model a new last layer, or a first one if it gives features, and freezes all other weights. What followed the
// old layer is built anew, since it may hold the old number of classes.

#include "model/annotations/class_scores.h"
#include "model/annotations/data_record.h"
#include "model/annotations/stored_weights.h"
#include "model/base/pass_names.h"
#include "model/graph/array_edit.h"
#include "model/graph/prune.h"
#include "model/inputs/image_column.h"
#include "model/inputs/self_contained.h"
#include "model/passes/apply.h"
#include "model/passes/convert/convert_opset.h"
#include "model/passes/registry.h"
#include "model/passes/training/fresh_weights.h"
#include "model/passes/training/head_pooling.h"
#include "model/passes/training/weight_choice.h"

#include <QJsonArray>
#include <QSet>

namespace graft {
namespace {

/// It has CumSum, and a Resize to given sizes.
constexpr int64_t minHeadOpset = 11;
constexpr int64_t maxHeadElements = 250'000'000;

struct NewClasses {
    int64_t count = 0;
    QStringList names{};
};

NewClasses classesIn(const QJsonValue& option) {
    NewClasses classes{isWholeNumber(option) ? option.toInteger() : option.toArray().size()};
    for (const QJsonValue name : option.toArray())
        classes.names << name.toVariant().toString();
    if (classes.count < 1 || classes.names.contains(QString()))
        throw Error(Tr::tr("The option '%1' takes %2, not %3."), "classes",
                    Tr::tr("a positive number, or a list of names"), jsonText(option));
    if (classes.names.size() == 1)
        throw Error(Tr::tr("There is only one class, '%1'. A classifier needs two or more."), classes.names.front());
    for (QSet<QString> seen; const QString& name : classes.names) {
        if (seen.contains(name))
            throw Error(Tr::tr("The class '%1' is listed twice."), name);
        seen << name;
    }
    return classes;
}

class HeadBuilder {
    using Value = Builder::Value;

public:
    HeadBuilder(const Model& model, const TypeTable& types, HeadSite site, NewClasses classes)
        : model_(model), types_(types), site_(std::move(site)), classes_(std::move(classes)), graph_(*model.graph),
          names_(model), b_(names_, opsetVersion(model.opsets), "head/"),
          type_(site_.type.element == DataType::Float64 ? DataType::Float64 : DataType::Float32) {}

    PassResult build(const GraphIndex& index) {
        const std::vector<NewOutput> outputs = takeOldOutputs(index);
        Model body = model_;
        body.graph = share(graph_);
        body = withoutNewlyUnused(model_, keeping(body, site_.features));
        graph_ = *body.graph;
        graph_.outputs.pop_back();
        // The mask may have no other reader.
        std::ranges::copy_if(model_.graph->requiredInputs(), std::back_inserter(graph_.inputs),
                             [&](const ValueInfo& input) { return !graph_.findInput(input.name); });
        releaseNamesNotIn(*body.graph);

        const std::string scores =
            outputs.front().tail == HeadTail::Scores ? outputs.front().name : b_.freshName("logits");
        b_.bind(b_.cast(addLayer(), type_, site_.type.element), scores);
        for (auto output = outputs.rbegin(); output != outputs.rend(); ++output)
            addOutput(*output, scores);
        std::ranges::move(b_.takeNodes(), std::back_inserter(graph_.nodes));
        body.graph = share(std::move(graph_));
        return {withClassesRecorded(withOnlyTrainable(body, weights_), scores), notes_,
                Tr::tr("New head for %n class(es)", nullptr, static_cast<int>(classes_.count))};
    }

private:
    struct NewOutput {
        std::string name;
        HeadTail tail = HeadTail::Scores;
        size_t rank = 0;
    };

    static Model keeping(Model model, const std::string& value) {
        Graph graph = *model.graph;
        graph.outputs.push_back({value});
        model.graph = share(std::move(graph));
        return model;
    }

    /// Removes the outputs that the new head takes over or makes meaningless. The first of the new ones has scores.
    std::vector<NewOutput> takeOldOutputs(const GraphIndex& index) {
        const std::string& start = site_.replaced ? site_.replaced->layer->firstOutput() : site_.features;
        const int startNode = index.find(start)->producer;
        std::vector<NewOutput> outputs;
        std::vector<std::string> dropped;
        std::erase_if(graph_.outputs, [&](const ValueInfo& output) {
            if (output.name != start && (startNode == GraphIndex::none || !index.ancestorsOf({output.name})[startNode]))
                return false;
            const std::optional<Head> head = site_.replaced ? findHead(index, output.name) : std::nullopt;
            const Type& type = types_.typeOf(graph_.id, output.name);
            if (head && head->layer == site_.replaced->layer)
                outputs.push_back({output.name,
                                   type.isTensor() && !isFloat(type.element) ? HeadTail::ArgMax : head->tail,
                                   type.dims().size()});
            else if (output.name != site_.value)
                dropped.push_back(output.name);
            return true;
        });
        if (!dropped.empty())
            notes_ << formatMessage(Tr::tr("Removed the outputs that followed from it: %1."), quotedList(dropped));
        std::ranges::stable_partition(outputs, [](const NewOutput& output) { return output.tail != HeadTail::ArgMax; });
        if (outputs.empty() || outputs.front().tail == HeadTail::ArgMax)
            outputs.insert(outputs.begin(), {names_.fresh("logits")});
        for (const NewOutput& output : outputs)
            outputNames_.insert(output.name);
        return outputs;
    }

    /// So that a second new head is named like the first.
    void releaseNamesNotIn(const Graph& body) {
        for (const TensorPtr& tensor : model_.graph->initializers) {
            if (!body.findInitializer(tensor->name) && !outputNames_.contains(tensor->name))
                names_.release(tensor->name);
        }
    }

    Value addWeight(const char* hint, const Sizes& dims, double bound) {
        const std::string name = names_.fresh(hint);
        addTrainableWeight(graph_, model_, name,
                           bound > 0 ? uniformWeights(name, type_, dims, bound) : zeros(type_, dims));
        weights_.insert(name);
        return name;
    }

    Value addLayer() {
        shape_ = site_.type.dims();
        const int64_t width = shape_[site_.widthAxis].number();
        const int64_t count = classes_.count;
        if (count > maxHeadElements / width)
            throw Error(Tr::tr("A head for %1 classes on %2 features would be too large."), count, width);
        // Small, so that the first steps do not disturb a body that is trained along.
        const double bound = 0.1 / std::sqrt(width);
        const bool isPooled = site_.pooling != Pooling::None || shape_.size() == 2;
        const bool convolves = !isPooled && site_.widthAxis == 1;
        Sizes dims = isPooled || convolves ? Sizes{count, width} : Sizes{width, count};
        dims.resize(convolves ? shape_.size() : 2, 1);
        const Value weight = addWeight("head.weight", dims, bound);
        const Value bias = addWeight("head.bias", {count}, 0);
        describe(isPooled);
        if (isPooled) {
            shape_ = {shape_[0], Dim::of(count)};
            return b_.op("Gemm", {pooledFeatures(b_, model_, types_, site_, type_), weight, bias},
                         {Attribute::of("transB", int64_t{1})});
        }
        classAxis_ = static_cast<int64_t>(site_.widthAxis);
        shape_[site_.widthAxis] = Dim::of(count);
        const Value features = b_.cast(site_.features, site_.type.element, type_);
        return convolves ? resizedAsBefore(b_.op("Conv", {features, weight, bias}))
                         : b_.add(b_.op("MatMul", {features, weight}), bias);
    }

    /// A segmentation's scores are enlarged to the picture's size.
    Value resizedAsBefore(const Value& scores) {
        const Node* old = site_.replaced ? site_.replaced->resize : nullptr;
        if (!old)
            return scores;
        const Shape& wanted = types_.typeOf(graph_.id, old->output(0)).dims();
        const auto picture = std::ranges::find_if(graph_.inputs, takesImages);
        const bool isKnown = wanted.size() == shape_.size() &&
                             std::all_of(wanted.begin() + 2, wanted.end(), std::mem_fn(&Dim::isNumber));
        if (!isKnown && (picture == graph_.inputs.end() || picture->type.dims().size() != shape_.size()))
            return scores;
        const Shape& full = isKnown ? wanted : picture->type.dims();
        std::copy(full.begin() + 2, full.end(), shape_.begin() + 2);
        Sizes known;
        std::transform(full.begin() + 2, full.end(), std::back_inserter(known), std::mem_fn(&Dim::number));
        const Value spatial =
            isKnown ? b_.integers(known) : b_.slice(b_.op("Shape", {picture->name}), 0, 2, std::ssize(full));
        const Value sizes = b_.concat({b_.slice(b_.op("Shape", {scores}), 0, 0, 2), spatial}, 0);
        const Value absent = b_.opset() < 13 ? b_.constant(Array::ofFloats({0}, {})) : Value();
        Builder::Attributes attributes = old->attributes;
        std::erase_if(attributes, [](const Attribute& attribute) {
            return attribute.name == "axes" || attribute.name == "scales";
        });
        return b_.op("Resize", {scores, absent, absent, sizes}, attributes);
    }

    void describe(bool isPooled) {
        const QString features = formatMessage("'%1' (%2)", toSingleLine(site_.features, 80), typeText(site_.type));
        notes_.prepend(site_.replaced ? formatMessage(Tr::tr("The new head replaces the %1 node '%2', and reads %3."),
                                                      site_.replaced->layer->opType,
                                                      toSingleLine(site_.replaced->layer->label(), 80), features)
                                      : formatMessage(Tr::tr("The new head reads %1."), features));
        if (isPooled && shape_.size() > 2)
            notes_ << formatMessage(Tr::tr("Its pooling is '%1'."), poolingNames().at(static_cast<int>(site_.pooling)));
    }

    /// Before opset 13, these operators treat all axes from theirs on as one.
    Value alongClasses(const char* opType, const Value& scores) {
        const int64_t last = std::ssize(shape_) - 1;
        if (b_.opset() >= 13 || classAxis_ == last)
            return b_.op(opType, {scores}, {Attribute::of("axis", classAxis_)});
        const std::vector<int64_t> swap = swappingWithLast(classAxis_, last + 1);
        return b_.transpose(b_.op(opType, {b_.transpose(scores, swap)}, {Attribute::of("axis", last)}), swap);
    }

    void addOutput(const NewOutput& output, const Value& scores) {
        Type type = Type::tensor(site_.type.element, shape_);
        if (output.tail == HeadTail::ArgMax) {
            const bool keepsAxis = output.rank == shape_.size();
            b_.bind(b_.op("ArgMax", {scores},
                          {Attribute::of("axis", classAxis_), Attribute::of("keepdims", int64_t{keepsAxis ? 1 : 0})}),
                    output.name);
            type.element = DataType::Int64;
            (*type.shape)[classAxis_] = Dim::of(1);
            if (!keepsAxis)
                type.shape->erase(type.shape->begin() + classAxis_);
        } else if (output.tail == HeadTail::Sigmoid || (output.tail == HeadTail::Softmax && classes_.count == 1)) {
            b_.bind(b_.op("Sigmoid", {scores}), output.name);
        } else if (output.tail != HeadTail::Scores) {
            b_.bind(alongClasses(output.tail == HeadTail::Softmax ? "Softmax" : "LogSoftmax", scores), output.name);
        } else if (output.name != scores) {
            b_.bind(b_.op("Identity", {scores}), output.name);
        }
        graph_.outputs.insert(graph_.outputs.begin(), {output.name, type});
        std::erase_if(graph_.valueInfo, [&](const auto& declared) { return declared->name == output.name; });
    }

    Model withClassesRecorded(Model model, const std::string& scores) const {
        DataRecord record = readDataRecord(model);
        std::erase_if(record.targets, [&](const auto& target) {
            return !model.graph->findProducer(target.first) || outputNames_.contains(target.first);
        });
        record.targets[classPreservingChain(*model.graph, scores).back()] = {classes_.names, {}, true};
        for (const char* key : {"names", "labels", "id2label"})
            removeEntry(model.metadata, key);
        return withDataRecord(std::move(model), record);
    }

    const Model& model_;
    const TypeTable& types_;
    HeadSite site_;
    NewClasses classes_;
    Graph graph_;
    NamePool names_;
    Builder b_;
    /// Of the new weights.
    DataType type_;
    /// Of the scores.
    Shape shape_;
    int64_t classAxis_ = 1;
    TensorNames weights_;
    TensorNames outputNames_;
    QStringList notes_;
};

PassResult replaceHead(const Model& original, const Options& options, PassContext& outer) {
    const NewClasses classes = classesIn(options.value("classes"));
    const bool hasLoss = !readLossRecord(original).losses.empty();
    Model model =
        hasLoss ? *applyStep(original, {pass_names::removeLoss}, Verification::Off, outer.job()).model : original;
    const bool isTooOld = opsetVersion(model.opsets) < minHeadOpset;
    if (isTooOld) {
        PassContext stage = outer.on(model);
        model = convertOpset(model, minHeadOpset, stage).model;
    }
    model = withSortedNodes(withConstantWeightsLifted(model));
    PassContext context = outer.on(model);
    // The old classes may be all that tells how the model wants its pictures.
    const Model complete = selfContained(model, context.infer(), context.environment().inputs);
    const GraphIndex index(*model.graph);
    HeadSite site = findHeadSite(model, index, context.infer(), options.text("output"));
    if (const QString pooling = options.value("pooling").toString(); !pooling.isEmpty())
        site.pooling = pooling == u"cls" ? Pooling::First : static_cast<Pooling>(poolingNames().indexOf(pooling));
    PassResult result = HeadBuilder(complete, context.infer(), site, classes).build(index);
    if (hasLoss)
        result.notes << Tr::tr("The old head's loss was removed.");
    if (isTooOld)
        result.notes << convertedFirstNote(minHeadOpset);
    return result;
}

} // namespace

Pass replaceHeadPass() {
    using Kind = OptionSpec::Kind;
    OptionSpec pooling =
        optionalOption("pooling", Kind::Choice, Tr::tr("Pooling"),
                       Tr::tr("How tokens or pixels become one vector. By default, what suits the model."));
    pooling.choices = poolingNames() + QStringList("cls");
    return {"replace-head",
            Tr::tr("Replace the head"),
            Tr::tr("Gives the model a new last layer for other classes, and freezes all other weights."),
            Pass::Purpose::Edit,
            {requiredOption("classes", Kind::Any, Tr::tr("Classes"), Tr::tr("Their number, or a list of their names.")),
             optionalOption("output", Kind::Value, Tr::tr("Output"),
                            Tr::tr("The output whose last layer is replaced, or a value to build the head on.")),
             pooling},
            replaceHead};
}

} // namespace graft
