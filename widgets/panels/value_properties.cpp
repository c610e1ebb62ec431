#include "model/base/error.h"
#include "model/base/pass_names.h"
#include "model/passes/json_values.h"
#include "widgets/common/labels.h"
#include "widgets/common/number_field.h"
#include "widgets/common/option_text.h"
#include "widgets/panels/property_builder.h"

#include <QRegularExpression>

namespace graft {
namespace {

QString leadingValues(const Tensor& tensor) {
    constexpr size_t shown = 24;
    try {
        return tensor.toArray(shown + 1).leadingText(shown);
    } catch (const Error& error) {
        return error.message();
    }
}

QString knownTypeName(const QString& typed) {
    const std::optional<DataType> type = dataTypeNamed(typed.trimmed().toStdString());
    if (!type)
        throw Error(Tr::tr("'%1' is not a type. %2"), typed, nameHint(typed, elementTypeNames()));
    return toQString(typeName(*type));
}

QJsonArray typedShape(QString typed) {
    static const QRegularExpression timesSign(R"((?<=\d)x(?=\d))");
    QJsonArray texts;
    for (const QString& item : listItems(typed.replace(timesSign, ","))) {
        if (parseNumber(item) && item.toLongLong() < 1 && item != u"0" && item != u"-1")
            throw Error(Tr::tr("'%1' is neither a size nor a name."), item);
        texts << item;
    }
    return shapeToJson(shapeFromJson(texts));
}

} // namespace

void PropertyBuilder::addStoredRows(Properties& properties, const ItemRef& item, const Tensor& tensor) const {
    addText(properties, Tr::tr("Elements"), countText(static_cast<double>(tensor.count())));
    addText(properties, Tr::tr("Trainable"), diagram_.trainable.contains(item.name) ? Tr::tr("yes") : Tr::tr("no"));
    if (const std::string* file = findEntry(tensor.externalEntries, "location"); file && tensor.isExternal)
        addText(properties, Tr::tr("Data file"), toSingleLine(*file));
}

Description PropertyBuilder::ofValue(const ItemRef& item, const GraphIndex::Value& value) const {
    const QStringList kinds{{}, Tr::tr("Input"), Tr::tr("Output"), Tr::tr("Initializer"), Tr::tr("Value")};
    const StepMaker steps = stepsInGraph();
    const QString name = toQString(item.name);
    const Type type = typeOf(item.name);
    const bool isInput = value.input != GraphIndex::none && !value.isStored();
    const bool isDeclared = isInput || value.isOutput;
    Description description{kinds[static_cast<int>(item.kind)], toSingleLine(item.name)};
    Properties& properties = description.properties;

    properties.push_back({.name = Tr::tr("Name"),
                          .value = toSingleLine(item.name),
                          .edit = InlineEdit{name, [=](const QString& typed) {
                                                 return steps(pass_names::rename, {{"from", name}, {"to", typed}});
                                             }}});
    Property& element = properties.emplace_back(Property{Tr::tr("Type"), typeNameText(type)});
    if (isDeclared || value.initializer) {
        element.edit = {toQString(typeName(type.element)),
                        [=, isStored = value.isStored()](const QString& typed) {
                            return steps(isStored ? pass_names::castTensor : pass_names::retype,
                                         {{"name", name}, {isStored ? "to" : "type", knownTypeName(typed)}});
                        },
                        elementTypeNames()};
    }
    Property& shape =
        properties.emplace_back(Property{Tr::tr("Shape"), type.hasRank() ? shapeText(type.dims()) : Tr::tr("unknown")});
    if (isDeclared && !value.isStored()) {
        const bool follows = isInput && graph_.id == model_.graph->id && type.isTensor();
        shape.edit = {type.dims().empty() ? QString() : shapeText(type.dims()).replace(u'×', ", "),
                      [=](const QString& typed) {
                          return steps(follows ? pass_names::setShape : pass_names::retype,
                                       {{follows ? "input" : "name", name}, {"shape", typedShape(typed)}});
                      }};
        shape.actions = {makeAction(Tr::tr("Only declare a shape…"), PropertyAction::Kind::OpenDialog, steps,
                                    pass_names::retype, {{"name", name}, {"shape", shapeToJson(type.dims())}},
                                    {"name", "type"})};
    }
    if (const ValueInfo* declared = graph_.findOutput(item.name);
        declared && typeText(declared->type) != typeText(type))
        addText(properties, Tr::tr("Declared as"), typeText(declared->type));

    const TensorPtr constant =
        value.producer == GraphIndex::none ? nullptr : constantTensor(index_.node(value.producer));
    if (value.initializer)
        addStoredRows(properties, item, *value.initializer);
    if (const Tensor* tensor = constant ? constant.get() : value.initializer; tensor || value.isStored())
        properties.push_back(
            {.name = Tr::tr("Values"),
             .value = tensor ? leadingValues(*tensor) : Tr::tr("sparse"),
             .actions = {{Tr::tr("View the values…"), PropertyAction::Kind::ViewTensor, {}, {}, item}}});
    addGroup(properties, Tr::tr("Made by"), value.producer == GraphIndex::none ? 0 : 1,
             [&](size_t) { return nodeRow(value.producer); });
    std::vector<int> readers;
    std::ranges::unique_copy(value.readers, std::back_inserter(readers));
    addGroup(properties, Tr::tr("Used by"), readers.size(), [&](size_t i) { return nodeRow(readers[i]); });
    return description;
}

} // namespace graft
