#include "model/runtime/schema.h"

#include "model/ipc/helper_process.h"
#include "model/runtime/protocol.h"

#include <algorithm>
#include <mutex>

namespace graft {
namespace {

using OpsetKey = std::pair<std::string, int64_t>;

OpsetKey opsetKey(const Opsets& opsets, std::string_view domain) {
    const int64_t version = opsetVersion(opsets, domain);
    return {std::string(canonicalDomain(domain)), version > 0 ? version : defaultOpsetVersion(domain)};
}

std::set<OpsetKey> opsetKeys(const Opsets& opsets) {
    std::set<OpsetKey> keys{opsetKey(opsets, ""), opsetKey(opsets, mlDomain)};
    for (const OpsetImport& opset : opsets)
        keys.insert(opsetKey(opsets, opset.domain));
    return keys;
}

/// "tensor(float)" is "float32".
QString ownTypeName(const std::string& onnxName) {
    QString name = toQString(onnxName);
    if (name.startsWith(u"tensor("))
        name = name.sliced(7).chopped(1);
    const std::optional<DataType> type = dataTypeNamed(name.toStdString());
    return type ? toQString(typeName(*type)) : name;
}

} // namespace

bool OperatorSchema::Port::allows(const Type& type) const {
    if (!type.isTensor() || type.element == DataType::Undefined)
        return type.kind == Type::Kind::Unknown || type.isTensor() ||
               std::ranges::any_of(types, [](const std::string& name) { return !name.starts_with("tensor("); });
    return std::ranges::count(types, toQString(typeName(type.element)), ownTypeName) > 0;
}

QString OperatorSchema::Port::typesText() const {
    QStringList names;
    for (const std::string& type : types)
        names << (type.starts_with("tensor(") ? ownTypeName(type) : toQString(type).section(u'(', 0, 0) + "(…)");
    names.removeDuplicates();
    return names.join(", ");
}

const OperatorSchema::Port* OperatorSchema::input(size_t slot) const {
    if (slot < inputs.size())
        return &inputs[slot];
    return !inputs.empty() && inputs.back().arity == Port::Arity::Variadic ? &inputs.back() : nullptr;
}

const OperatorSchema::AttributeSpec* OperatorSchema::attribute(std::string_view attributeName) const {
    const auto found = std::ranges::find(attributes, attributeName, &AttributeSpec::name);
    return found == attributes.end() ? nullptr : &*found;
}

SchemaTable::SchemaTable(const Opsets& opsets, const Job& job) {
    fetch(opsets, job);
}

SchemaTable::SchemaTable(const Model& model, const Job& job) : SchemaTable(model.opsets, job) {
    for (const Function& function : model.functions)
        fetch(function.opsets, job);
}

void SchemaTable::fetch(const Opsets& opsets, const Job& job) {
    static std::mutex mutex;
    static std::map<OpsetKey, std::shared_ptr<const SchemaList>> fetched;
    for (const OpsetKey& key : opsetKeys(opsets)) {
        std::unique_lock lock(mutex);
        if (!fetched.contains(key)) {
            lock.unlock();
            auto list = share(job.helpers.runtime.call(protocol::SchemaRequest{key.first, key.second}, job.task));
            lock.lock();
            fetched.try_emplace(key, std::move(list));
        }
        lists_[key] = fetched[key];
    }
}

const OperatorSchema* SchemaTable::find(const Opsets& opsets, std::string_view domain, std::string_view opType) const {
    const auto list = lists_.find(opsetKey(opsets, domain));
    if (list == lists_.end())
        return nullptr;
    const auto found = std::ranges::find(*list->second, opType, &OperatorSchema::name);
    return found == list->second->end() ? nullptr : &*found;
}

std::vector<const OperatorSchema*> SchemaTable::all(const Opsets& opsets) const {
    std::vector<const OperatorSchema*> schemas;
    for (const OpsetKey& key : opsetKeys(opsets)) {
        if (const auto list = lists_.find(key); list != lists_.end()) {
            for (const OperatorSchema& schema : *list->second) {
                if (!schema.isContrib || !schema.domain.empty())
                    schemas.push_back(&schema);
            }
        }
    }
    return schemas;
}

int64_t defaultOpsetVersion(std::string_view domain) {
    if (canonicalDomain(domain).empty())
        return 21;
    return domain == mlDomain ? 3 : 1;
}

QString whyTypeMismatches(const OperatorSchema& schema, const Node& node, size_t slot, const Type& type,
                          const std::function<Type(const std::string&)>& typeOf) {
    const OperatorSchema::Port* port = schema.input(slot);
    if (!port)
        return formatMessage(Tr::tr("%1 has no input %2."), schema.name, slot);
    if (!port->allows(type))
        return formatMessage(Tr::tr("Input %1 of %2 takes %3, and this is %4."), port->name, schema.name,
                             port->typesText(), typeNameText(type));
    for (size_t other = 0;
         other < node.inputs.size() && !port->typeVariable.empty() && type.element != DataType::Undefined; ++other) {
        const OperatorSchema::Port* twin = schema.input(other);
        if (other == slot || !twin || twin->typeVariable != port->typeVariable || node.inputs[other].empty())
            continue;
        if (const Type otherType = typeOf(node.inputs[other]);
            otherType.element != DataType::Undefined && otherType.element != type.element) {
            return formatMessage(Tr::tr("Inputs %1 and %2 of %3 must have the same type, but this is %4 and '%5' is "
                                        "%6. A Cast would fix that."),
                                 port->name, twin->name, schema.name, typeNameText(type),
                                 toSingleLine(node.inputs[other]), typeNameText(otherType));
        }
    }
    return {};
}

} // namespace graft
