#include "model/graph/node.h"

#include "model/base/text.h"
#include "model/graph/model.h"

#include <QStringList>

#include <atomic>
#include <bit>

namespace graft {
namespace {

std::atomic<uint64_t> lastId = 0;
const std::string noName;

struct ValueText {
    size_t limit;

    QString operator()(std::monostate /*none*/) const { return {}; }
    QString operator()(float number) const { return toQString(double{number}); }
    QString operator()(int64_t number) const { return toQString(number); }
    QString operator()(const std::string& text) const { return u'"' + toSingleLine(text) + u'"'; }

    QString operator()(const TensorPtr& tensor) const {
        const QString type = typeText(tensor->valueType());
        return tensor->isInMemory() ? type + u' ' + tensor->toArray(limit).leadingText(limit) : type;
    }

    QString operator()(const GraphPtr& graph) const {
        return Tr::tr("graph of %n node(s)", nullptr, static_cast<int>(graph->nodes.size()));
    }

    QString operator()(const std::shared_ptr<const SparseTensor>& tensor) const {
        return formatMessage(Tr::tr("sparse %1"), typeText(tensor->valueType()));
    }

    template <class T>
    QString operator()(const std::vector<T>& list) const {
        QStringList texts;
        for (size_t i = 0; i < std::min(limit, list.size()); ++i)
            texts << (*this)(list[i]);
        if (list.size() > limit)
            texts << formatMessage(Tr::tr("… %1 in all"), list.size());
        return u'[' + texts.join(QStringLiteral(", ")) + u']';
    }
};

struct KeyWriter {
    std::string& key;

    void operator()(std::monostate /*none*/) const { (*this)(int64_t{0}); }
    void operator()(float number) const { (*this)(int64_t{std::bit_cast<uint32_t>(number)}); }
    void operator()(int64_t number) const { key += std::to_string(number) + ','; }
    void operator()(const std::string& text) const { key += std::to_string(text.size()) + ':' + text; }
    void operator()(const GraphPtr& /*graph*/) const {}
    void operator()(const TensorPtr& tensor) const { key += tensor ? tensor->fingerprint() : std::string(); }
    void operator()(const std::shared_ptr<const SparseTensor>& tensor) const {
        (*this)(tensor->dims);
        (*this)(tensor->values);
        (*this)(tensor->indices);
    }
    template <class T>
    void operator()(const std::vector<T>& list) const {
        for (const T& item : list)
            (*this)(item);
    }
};

struct ConstantArray {
    template <class T>
    static Sizes lengthOf(const std::vector<T>& list) {
        return {static_cast<int64_t>(list.size())};
    }

    std::optional<Array> operator()(float number) const { return Array::ofFloats({}, {number}); }
    std::optional<Array> operator()(int64_t number) const { return Array::ofIntegers({}, {number}); }
    std::optional<Array> operator()(const std::string& text) const { return Array::ofStrings({}, {text}); }
    std::optional<Array> operator()(const std::vector<float>& list) const {
        return Array::ofFloats(lengthOf(list), list);
    }
    std::optional<Array> operator()(const std::vector<int64_t>& list) const {
        return Array::ofIntegers(lengthOf(list), list);
    }
    std::optional<Array> operator()(const std::vector<std::string>& list) const {
        return Array::ofStrings(lengthOf(list), list);
    }
    std::optional<Array> operator()(const auto& /*other*/) const { return std::nullopt; }
};

} // namespace

NodeId newNodeId() {
    return NodeId{++lastId};
}

GraphId newGraphId() {
    return GraphId{++lastId};
}

Attribute Attribute::of(std::string name, Value value) {
    const auto kind = static_cast<Kind>(value.index());
    return {std::move(name), kind, std::move(value)};
}

std::vector<GraphPtr> Attribute::graphs() const {
    if (const auto* graph = std::get_if<GraphPtr>(&value))
        return {*graph};
    const auto* list = std::get_if<std::vector<GraphPtr>>(&value);
    return list ? *list : std::vector<GraphPtr>();
}

QString Attribute::text(size_t limit) const {
    if (!reference.empty())
        return u'@' + toSingleLine(reference);
    if (std::holds_alternative<std::monostate>(value) && (kind == Kind::Int || kind == Kind::Float))
        return QStringLiteral("0");
    return std::visit(ValueText{limit}, value);
}

const std::string& Node::input(size_t slot) const {
    return slot < inputs.size() ? inputs[slot] : noName;
}

const std::string& Node::output(size_t slot) const {
    return slot < outputs.size() ? outputs[slot] : noName;
}

const std::string& Node::firstOutput() const {
    for (const std::string& candidate : outputs) {
        if (!candidate.empty())
            return candidate;
    }
    return noName;
}

const Attribute* Node::attribute(std::string_view attributeName) const {
    for (const Attribute& candidate : attributes) {
        if (candidate.name == attributeName)
            return &candidate;
    }
    return nullptr;
}

void Node::setAttribute(std::string attributeName, Attribute::Value value) {
    const auto found = std::ranges::find(attributes, attributeName, &Attribute::name);
    (found == attributes.end() ? attributes.emplace_back() : *found) =
        Attribute::of(std::move(attributeName), std::move(value));
}

void Node::removeAttribute(std::string_view attributeName) {
    std::erase_if(attributes, [&](const Attribute& candidate) { return candidate.name == attributeName; });
}

bool Node::hasReferences() const {
    return std::ranges::any_of(attributes, [](const Attribute& candidate) { return !candidate.reference.empty(); });
}

NodePtr constantNode(std::string output, Tensor tensor) {
    tensor.name.clear();
    return share(Node{.opType = "Constant",
                      .outputs = {std::move(output)},
                      .attributes = {Attribute::of("value", share(std::move(tensor)))}});
}

std::string attributeKeyOf(const Node& node) {
    std::vector<std::string> parts;
    for (const Attribute& attribute : node.attributes) {
        std::string& part = parts.emplace_back(attribute.name + '@' + attribute.reference + '=');
        std::visit(KeyWriter{part}, attribute.value);
        // A type, or a list of types or of sparse tensors, is kept only as it was read.
        for (size_t i = 0; attribute.kind > Attribute::Kind::SparseTensor && i < attribute.extras.size(); ++i)
            KeyWriter{part}(attribute.extras[i].bytes);
    }
    std::ranges::sort(parts);
    std::string key;
    KeyWriter{key}(parts);
    return key;
}

TensorPtr constantTensor(const Node& node) {
    if (!node.is("Constant") || node.attributes.size() != 1 || node.outputs.size() != 1)
        return nullptr;
    const Attribute::Value& value = node.attributes.front().value;
    if (const auto* tensor = std::get_if<TensorPtr>(&value))
        return *tensor;
    std::optional<Array> array = std::visit(ConstantArray{}, value);
    return array ? share(Tensor::fromArray({}, std::move(*array))) : nullptr;
}

} // namespace graft
