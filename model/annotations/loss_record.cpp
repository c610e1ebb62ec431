#include "model/annotations/loss_record.h"

#include "model/annotations/loss_record_v1.h"
#include "model/base/error.h"
#include "model/base/logging.h"
#include "model/formula/formula.h"
#include "model/graph/graph_index.h"
#include "model/graph/names.h"
#include "model/graph/stored_values.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace graft {
namespace {

constexpr std::string_view recordKey = "graft.losses";
constexpr int recordVersion = 2;
constexpr std::array normNames{"l1", "l2", "formula"};

QJsonObject toJson(const DataTerm& term) {
    QJsonObject json{{"value", toQString(term.value)},
                     {"score", infoOf(term.score).name},
                     {"reduction", reductionName(term.reduction)},
                     {"scored", toQString(term.scored)},
                     {"label", toQString(term.label)},
                     {"weight", toQString(term.weight)},
                     {"axis", static_cast<qint64>(term.axis)},
                     {"scale", term.scale}};
    const QJsonObject options = toJson(term.options, term.score);
    for (auto option = options.begin(); option != options.end(); ++option)
        json[option.key()] = option.value();
    if (term.ignoresLabels)
        json["ignore_index"] = static_cast<qint64>(term.options.ignoreIndex);
    for (const auto& [key, text] :
         {std::pair("chosen", toQString(term.chosen)), std::pair("label_from", toQString(term.labelValue)),
          std::pair("mask", toQString(term.mask)), std::pair("teacher", term.teacher)}) {
        if (!text.isEmpty())
            json[key] = text;
    }
    if (term.isEdited)
        json["edited"] = true;
    return json;
}

QJsonObject toJson(const PenaltyTerm& term) {
    QJsonObject json{{"value", toQString(term.value)},
                     {"tensor", toQString(term.tensor)},
                     {"norm", normNames.at(static_cast<size_t>(term.norm))},
                     {"coefficient", term.coefficient}};
    if (term.norm == PenaltyTerm::Norm::Formula)
        json["formula"] = term.formula;
    if (term.isEdited)
        json["edited"] = true;
    return json;
}

QString toJson(const std::string& name) {
    return toQString(name);
}

template <class Item>
QJsonArray toJsonList(const std::vector<Item>& items) {
    QJsonArray list;
    for (const Item& item : items)
        list << toJson(item);
    return list;
}

std::string nameIn(const QJsonValue& object, const char* key) {
    return toStdString(object[QLatin1StringView(key)].toString());
}

std::vector<std::string> namesIn(const QJsonValue& list) {
    std::vector<std::string> names;
    for (const QJsonValue name : list.toArray())
        names.push_back(toStdString(name.toString()));
    return names;
}

Loss parseLoss(const QJsonValue& json) {
    Loss loss{nameIn(json, "output"),      nameIn(json, "base"),          {}, {},
              namesIn(json["loss_nodes"]), namesIn(json["penalty_nodes"])};
    for (const QJsonValue term : json["data_terms"].toArray()) {
        const std::optional<Score> score = scoreNamed(term["score"].toString());
        const std::optional<Reduction> reduction = reductionNamed(term["reduction"].toString());
        if (!score || !reduction || term["axis"].toInteger() < 0)
            throw Error(Tr::tr("it has a term that this version of Graft does not know"));
        loss.dataTerms.push_back({nameIn(term, "value"), *score, *reduction, nameIn(term, "scored"),
                                  nameIn(term, "label"), nameIn(term, "weight"), term["axis"].toInteger(),
                                  term["scale"].toDouble(1), term["ignore_index"].isDouble(), term["edited"].toBool(),
                                  scoreOptionsFrom(term.toObject()), nameIn(term, "chosen"), nameIn(term, "label_from"),
                                  nameIn(term, "mask"), term["teacher"].toString()});
        if (*score == Score::Formula)
            parseFormula(loss.dataTerms.back().options.formula);
    }
    for (const QJsonValue term : json["penalties"].toArray()) {
        using Norm = PenaltyTerm::Norm;
        const Norm norm = term["norm"] == "formula" ? Norm::Formula : (term["norm"] == "l1" ? Norm::L1 : Norm::L2);
        loss.penalties.push_back({nameIn(term, "value"), nameIn(term, "tensor"), norm, term["coefficient"].toDouble(),
                                  term["edited"].toBool(),
                                  norm == Norm::Formula ? term["formula"].toString() : QString()});
        if (norm == Norm::Formula)
            parseFormula(loss.penalties.back().formula);
    }
    return loss;
}

/// Throws if the entry is unreadable.
std::vector<Loss> parseRecord(const Model& model) {
    const std::string* entry = findEntry(model.metadata, recordKey);
    if (!entry)
        return {};
    const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(*entry)).object();
    if (json["version"].toInt() > recordVersion)
        throw Error(Tr::tr("a newer version of Graft wrote it"));
    if (json["version"].toInt() < 1 || !json["losses"].isArray())
        throw Error(Tr::tr("it is damaged"));
    std::vector<Loss> losses;
    for (const QJsonValue loss : json["losses"].toArray())
        losses.push_back(parseLoss(loss));
    for (Loss& loss : losses) {
        if (json["version"].toInt() == 1)
            recoverScoreOptions(loss, *sharedIndex(model.graph));
    }
    return losses;
}

/// Why the loss does not fit the graph, or nothing if it does.
QString misfitOf(const Loss& loss, const GraphIndex& index) {
    const GraphIndex::Value* output = index.find(loss.output);
    if (!output || !output->isOutput)
        return Tr::tr("the model has no such output");
    const std::vector<bool> feedsLoss = index.ancestorsOf({loss.output});
    const auto isUsed = [&](const std::string& name) {
        const GraphIndex::Value* value = index.find(name);
        return value && value->isDefined() &&
               (name == loss.output ||
                std::ranges::any_of(value->readers, [&](int reader) { return feedsLoss[reader]; }));
    };
    std::vector<std::string> parts = loss.lossNodes;
    parts.insert(parts.end(), loss.penaltyNodes.begin(), loss.penaltyNodes.end());
    for (const LossTerm& term : loss.terms())
        parts.push_back(term.value);
    for (const PenaltyTerm& term : loss.penalties)
        parts.push_back(term.norm == PenaltyTerm::Norm::Formula ? std::string() : term.tensor);
    for (const DataTerm& term : loss.dataTerms) {
        // A formula need not use the value that it was added to.
        const bool mayBeUnused = term.score == Score::Formula && index.find(term.scored);
        parts.insert(parts.end(),
                     {mayBeUnused ? std::string() : term.scored, term.label, term.weight, term.labelValue, term.mask});
    }
    std::erase(parts, std::string());
    const auto missing = std::ranges::find_if_not(parts, isUsed);
    return missing == parts.end() ? QString()
                                  : formatMessage(Tr::tr("'%1' is no longer part of it"), toSingleLine(*missing));
}

const Node* finalProductOf(const GraphIndex& index, const std::string& term) {
    const Node* last = index.producerOf(term);
    if (last && last->is("Cast"))
        last = index.producerOf(last->input(0));
    return last && last->is("Mul") ? last : nullptr;
}

/// The factor that a term's last Mul has in the graph, which is `recorded` unless someone has edited it.
double factorInGraph(const GraphIndex& index, const std::string& value, double recorded) {
    const Node* last = finalProductOf(index, value);
    if (!last)
        return 1;
    const TensorPtr factor = storedTensor({&index.graph()}, last->input(1));
    const Array numbers = factor && factor->count() == 1 && factor->isInMemory() ? factor->toArray() : Array();
    if (numbers.size() != 1 || static_cast<float>(numbers.numberAt(0)) == static_cast<float>(recorded))
        return recorded;
    return numbers.numberAt(0);
}

void followFactors(Loss& loss, const GraphIndex& index) {
    for (DataTerm& term : loss.dataTerms)
        term.scale = factorInGraph(index, term.value, term.scale);
    for (PenaltyTerm& term : loss.penalties)
        term.coefficient = factorInGraph(index, term.value, term.coefficient);
}

void markEditedTerms(Loss& loss, const GraphIndex& before, const GraphIndex& after) {
    std::vector<int> exchanged;
    for (const std::vector<std::string>* members : {&loss.lossNodes, &loss.penaltyNodes}) {
        for (const std::string& member : *members) {
            const Node* old = before.producerOf(member);
            const Node* now = after.producerOf(member);
            if (old && now && old->id == now->id && old->opType != now->opType)
                exchanged.push_back(after.find(member)->producer);
        }
    }
    if (exchanged.empty())
        return;
    const auto mark = [&](auto& term) {
        const std::vector<bool> feedsTerm = after.ancestorsOf({term.value});
        term.isEdited =
            term.isEdited || std::ranges::any_of(exchanged, [&](int position) { return feedsTerm[position]; });
    };
    std::ranges::for_each(loss.dataTerms, mark);
    std::ranges::for_each(loss.penalties, mark);
}

void forgetRemovedNodes(Loss& loss, const GraphIndex& index) {
    const std::vector<bool> feedsLoss = index.ancestorsOf({loss.output});
    const auto isGone = [&](const std::string& name) {
        const GraphIndex::Value* value = index.find(name);
        return !value || value->producer == GraphIndex::none || !feedsLoss[value->producer];
    };
    std::erase_if(loss.lossNodes, isGone);
    std::erase_if(loss.penaltyNodes, isGone);
    std::erase_if(loss.penalties, [&](const PenaltyTerm& term) { return isGone(term.value); });
}

QString markedIf(bool isEdited, const QString& title) {
    return isEdited ? formatMessage(Tr::tr("%1 (edited)"), title) : title;
}

} // namespace

int64_t DataTerm::classCount(const Type& scoredType) const {
    const Shape& shape = scoredType.dims();
    if (score != Score::Log && takesClassNumbers() && axis < std::ssize(shape))
        return std::max<int64_t>(shape[axis].number(), 0);
    if (score != Score::Log || shape.empty() || (shape.size() > 1 && !shape[1].isNumber()))
        return 0;
    return std::max<int64_t>(shape.size() > 1 ? shape[1].number() : 1, 2);
}

QString DataTerm::title() const {
    if (score == Score::Formula)
        return toSingleLine(toStdString(options.formula), 80);
    if (score == Score::Value)
        return toSingleLine(scored);
    if (!teacher.isEmpty())
        return formatMessage(Tr::tr("%1 against %2", "a score against a teacher model"), infoOf(score).title,
                             toSingleLine(toStdString(teacher)));
    const bool predictsTokens = score == Score::CrossEntropy && options.shift;
    return formatMessage(Tr::tr("%1 of %2", "a score of an output"),
                         predictsTokens ? Tr::tr("Next-token loss") : infoOf(score).title, toSingleLine(scored));
}

QString PenaltyTerm::title() const {
    if (norm != Norm::Formula)
        return formatMessage(norm == Norm::L1 ? Tr::tr("L1 of %1") : Tr::tr("L2 of %1"), toSingleLine(tensor));
    const QString text = toSingleLine(toStdString(formula), 80);
    return tensor.empty() ? text
                          : formatMessage(Tr::tr("%1 of %2", "a score of an output"), text, toSingleLine(tensor));
}

std::vector<LossTerm> Loss::terms() const {
    std::vector<LossTerm> all;
    const auto add = [&](const auto& term, double factor, bool showsFactor, bool isFormula) {
        const QString name = markedIf(term.isEdited, term.title());
        all.push_back({showsFactor ? formatMessage(isFormula ? QStringLiteral("%1 × (%2)") : QStringLiteral("%1 × %2"),
                                                   factor, name)
                                   : name,
                       term.value, name, factor});
    };
    if (!base.empty())
        all.push_back({Tr::tr("The model's own loss"), base, Tr::tr("The model's own loss")});
    for (const DataTerm& term : dataTerms)
        add(term, term.scale, term.scale != 1, term.score == Score::Formula);
    for (const PenaltyTerm& term : penalties)
        add(term, term.coefficient, true, term.norm == PenaltyTerm::Norm::Formula);
    return all;
}

void Loss::mapNames(const NameMap& map) {
    std::vector<std::string*> names{&output, &base};
    for (DataTerm& term : dataTerms) {
        names.insert(names.end(), {&term.value, &term.scored, &term.label, &term.weight, &term.chosen, &term.labelValue,
                                   &term.mask});
        if (term.score == Score::Formula)
            term.options.formula = renamedInFormula(term.options.formula, dataFormulaWords, map);
    }
    for (PenaltyTerm& term : penalties) {
        names.insert(names.end(), {&term.value, &term.tensor});
        term.formula = renamedInFormula(term.formula, term.tensor.empty() ? QStringList() : penaltyFormulaWords, map);
    }
    for (std::vector<std::string>* members : {&lossNodes, &penaltyNodes}) {
        for (std::string& member : *members)
            names.push_back(&member);
    }
    for (std::string* name : names)
        *name = name->empty() ? *name : map(*name).value_or(*name);
}

const Node* factorNodeOf(const GraphIndex& index, const std::string& term) {
    const Node* product = finalProductOf(index, term);
    const Node* factor = product ? index.producerOf(product->input(1)) : nullptr;
    const TensorPtr number = factor ? constantTensor(*factor) : nullptr;
    return number && number->dims.empty() && index.find(factor->output(0))->readers.size() == 1 ? factor : nullptr;
}

const Loss* LossRecord::find(std::string_view output) const {
    const auto found = std::ranges::find(losses, output, &Loss::output);
    return found == losses.end() ? nullptr : &*found;
}

LossRecord readLossRecord(const Model& model) {
    LossRecord record;
    try {
        record.losses = parseRecord(model);
    } catch (const Error& error) {
        record.warnings << formatMessage(Tr::tr("The model's record of its losses is ignored: %1."), error.message());
    }
    if (record.losses.empty())
        return record;
    const auto index = sharedIndex(model.graph);
    std::erase_if(record.losses, [&](const Loss& loss) {
        const QString misfit = misfitOf(loss, *index);
        if (!misfit.isEmpty())
            record.warnings << formatMessage(Tr::tr("The record of the loss '%1' is stale, and is ignored: %2."),
                                             toSingleLine(loss.output), misfit);
        return !misfit.isEmpty();
    });
    for (Loss& loss : record.losses)
        followFactors(loss, *index);
    return record;
}

std::set<std::string> lossInputsOf(const Model& model) {
    std::set<std::string> names;
    for (const Loss& loss : readLossRecord(model).losses) {
        for (const DataTerm& term : loss.dataTerms)
            names.insert({term.label, term.weight});
    }
    names.erase(std::string());
    return names;
}

Model withLossRecord(Model model, const std::vector<Loss>& losses) {
    if (losses.empty()) {
        removeEntry(model.metadata, recordKey);
        return model;
    }
    QJsonArray list;
    for (const Loss& loss : losses) {
        list << QJsonObject{
            {"output", toQString(loss.output)},         {"base", toQString(loss.base)},
            {"data_terms", toJsonList(loss.dataTerms)}, {"penalties", toJsonList(loss.penalties)},
            {"loss_nodes", toJsonList(loss.lossNodes)}, {"penalty_nodes", toJsonList(loss.penaltyNodes)}};
    }
    const QJsonDocument json(QJsonObject{{"version", recordVersion}, {"losses", list}});
    setEntry(model.metadata, recordKey, json.toJson(QJsonDocument::Compact).toStdString());
    return model;
}

Model withRenamesRecorded(const Model& before, Model after,
                          const std::vector<std::pair<std::string, std::string>>& renames) {
    std::vector<Loss> losses = renames.empty() ? std::vector<Loss>() : readLossRecord(before).losses;
    if (losses.empty())
        return after;
    for (const auto& [from, to] : renames) {
        for (Loss& loss : losses)
            loss.rename(from, to);
    }
    return withLossRecord(std::move(after), losses);
}

Model reconcileLossRecord(const Model& before, Model after) {
    if (!findEntry(after.metadata, recordKey) || !readLossRecord(before).warnings.isEmpty())
        return after;
    std::vector<Loss> stored;
    try {
        stored = parseRecord(after);
    } catch (const Error& error) {
        qCWarning(lcModel, "The loss record is left as it is: %s", error.what());
        return after; // the step itself has written the entry, and the check warns of it
    }

    const auto index = sharedIndex(after.graph);
    std::vector<Loss> losses = stored;
    for (Loss& loss : losses) {
        forgetRemovedNodes(loss, *index);
        followFactors(loss, *index);
        markEditedTerms(loss, *sharedIndex(before.graph), *index);
    }
    std::erase_if(losses, [&](const Loss& loss) { return !misfitOf(loss, *index).isEmpty(); });
    return losses == stored ? after : withLossRecord(std::move(after), losses);
}

} // namespace graft
