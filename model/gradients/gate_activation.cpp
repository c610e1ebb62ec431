#include "model/gradients/gate_activation.h"

namespace graft {

std::vector<GateActivation> gateActivationsOf(const Node& node, const std::vector<std::string>& defaults,
                                              int64_t directions) {
    // The defaults of alpha and beta, for the functions that take them.
    static const std::map<std::string, std::vector<double>> known{{"sigmoid", {}},
                                                                  {"tanh", {}},
                                                                  {"relu", {}},
                                                                  {"softsign", {}},
                                                                  {"softplus", {}},
                                                                  {"affine", {0, 0}},
                                                                  {"leakyrelu", {0.01}},
                                                                  {"thresholdedrelu", {1}},
                                                                  {"scaledtanh", {0, 0}},
                                                                  {"hardsigmoid", {0.2, 0.5}},
                                                                  {"elu", {1}}};
    const auto names = node.attributeOr<std::vector<std::string>>("activations", {});
    std::array given{node.attributeOr<std::vector<float>>("activation_alpha", {}),
                     node.attributeOr<std::vector<float>>("activation_beta", {})};
    std::vector<GateActivation> activations;
    for (size_t i = 0; i < defaults.size() * directions; ++i) {
        const std::string name =
            toStdString(toQString(names.empty() ? defaults[i % defaults.size()] : names.at(i)).toLower());
        std::vector<double> parameters = known.at(name);
        for (size_t k = 0; k < parameters.size(); ++k) {
            if (!given.at(k).empty()) {
                parameters[k] = given.at(k).front();
                given.at(k).erase(given.at(k).begin());
            }
        }
        parameters.resize(2);
        activations.push_back({name, parameters[0], parameters[1]});
        if (node.attribute("clip"))
            activations.back().clip = node.attributeOr("clip", 0.0F);
    }
    return activations;
}

Builder::Value GateActivation::valueAt(Builder& b, const Builder::Value& x, DataType type) const {
    const auto number = [&](double value) { return b.scalar(value, type); };
    const Builder::Value z = clip ? b.op("Clip", {x, number(-*clip), number(*clip)}) : x;
    if (name == "affine")
        return b.add(b.scaled(z, alpha, type), number(beta));
    if (name == "scaledtanh")
        return b.scaled(b.op("Tanh", {b.scaled(z, beta, type)}), alpha, type);
    const Attribute first = Attribute::of("alpha", static_cast<float>(alpha));
    if (name == "hardsigmoid")
        return b.op("HardSigmoid", {z}, {first, Attribute::of("beta", static_cast<float>(beta))});
    static const std::map<std::string, std::string> withAlpha{
        {"leakyrelu", "LeakyRelu"}, {"thresholdedrelu", "ThresholdedRelu"}, {"elu", "Elu"}};
    if (withAlpha.contains(name))
        return b.op(withAlpha.at(name), {z}, {first});
    static const std::map<std::string, std::string> plain{
        {"sigmoid", "Sigmoid"}, {"tanh", "Tanh"}, {"relu", "Relu"}, {"softsign", "Softsign"}, {"softplus", "Softplus"}};
    return b.op(plain.at(name), {z});
}

Builder::Value GateActivation::slopeAt(Builder& b, const Builder::Value& x, const Builder::Value& y,
                                       DataType type) const {
    using Value = Builder::Value;
    const auto number = [&](double value) { return b.scalar(value, type); };
    const auto choose = [&](const Value& greater, const Value& lesser, const Value& then, const Value& otherwise) {
        return b.op("Where", {b.op("Greater", {greater, lesser}), then, otherwise});
    };
    const auto oneMinusSquare = [&](const Value& value) { return b.sub(number(1), b.mul(value, value)); };
    Value slope;
    if (name == "sigmoid") {
        slope = b.sub(y, b.mul(y, y));
    } else if (name == "tanh") {
        slope = oneMinusSquare(y);
    } else if (name == "scaledtanh") {
        slope = b.scaled(oneMinusSquare(b.op("Tanh", {b.scaled(x, beta, type)})), alpha * beta, type);
    } else if (name == "affine") {
        slope = b.filled(b.op("Shape", {x}), alpha, type);
    } else if (name == "hardsigmoid") {
        slope = choose(b.sub(y, b.mul(y, y)), number(0), number(alpha), number(0));
    } else if (name == "softsign") {
        const Value rest = b.sub(number(1), b.op("Abs", {y}));
        slope = b.mul(rest, rest);
    } else if (name == "softplus") {
        slope = b.op("Sigmoid", {x});
    } else if (name == "thresholdedrelu") {
        slope = choose(x, number(alpha), number(1), number(0));
    } else {
        slope = choose(x, number(0), number(1), name == "elu" ? b.add(y, number(alpha)) : number(alpha));
    }
    return clip ? choose(b.op("Abs", {x}), number(*clip), number(0), slope) : slope;
}

} // namespace graft
