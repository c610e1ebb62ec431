// The palette's two blocks: a real signal to the magnitude and the phase of its one-sided spectrum, and back. Both work
// along the last axis.

#include "model/passes/convert/fourier.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

#include <numbers>

namespace graft {
namespace {

/// Builds a block on float values of one graph.
class BlockBuilder {
public:
    BlockBuilder(const Model& model, const Options& options, PassContext& context, const char* input, const char* scope)
        : editor(model, options, context), names_(model),
          b(names_, opsetVersion(editor.opsets()), std::string(scope) + '/'), fourier(b, DataType::Float32),
          options_(options) {
        editor.requireVisible(options.text(input));
        type = editor.typeOf(options.text(input));
        if (!isFloat(type.element) || type.dims().empty())
            throw Error(Tr::tr("'%1' is %2, and this block takes floats with at least one axis."),
                        toSingleLine(options.text(input)), typeText(type));
        if (b.opset() < 11)
            throw Error(Tr::tr("This block needs opset 11. Run the rewrite convert-opset first."));
        length = fourier.lengthOf(options.text(input), type, std::ssize(type.dims()) - 1);
    }

    Builder::Value read(const char* input) {
        editor.requireVisible(options_.text(input));
        return b.cast(options_.text(input), editor.typeOf(options_.text(input)).element, DataType::Float32);
    }

    void give(const Builder::Value& value, const std::string& hint) {
        const std::string name = names_.fresh(hint);
        b.bind(b.cast(value, DataType::Float32, type.element), name);
        if (options_.flag("make_outputs") && editor.isMain())
            editor.graph.outputs.push_back({name});
    }

    PassResult finish() {
        for (const NodePtr& node : b.takeNodes())
            editor.add(*node);
        return editor.finish({}, GraphEditor::Declarations::Follow);
    }

    GraphEditor editor;

private:
    NamePool names_;

public:
    Builder b;
    Fourier fourier;
    Type type;
    Length length;

private:
    const Options& options_;
};

/// ONNX has no Atan2. This one is right in all four quadrants, and 0 at the origin.
Builder::Value angleOf(Builder& b, const ComplexParts& z) {
    const auto number = [&](double value) { return b.scalar(value, DataType::Float32); };
    const Builder::Value zero = number(0);
    const Builder::Value rightHalf =
        b.op("Atan", {b.div(z.imaginary, b.op("Max", {b.op("Abs", {z.real}), number(1e-37)}))});
    const Builder::Value halfTurn =
        b.op("Where", {b.op("Less", {z.imaginary, zero}), number(-std::numbers::pi), number(std::numbers::pi)});
    return b.op("Where", {b.op("Less", {z.real, zero}), b.sub(halfTurn, rightHalf), rightHalf});
}

PassResult addSpectrum(const Model& model, const Options& options, PassContext& context) {
    BlockBuilder block(model, options, context, "signal", "spectrum");
    Builder& b = block.b;
    const ComplexParts z = block.fourier.transform({block.read("signal"), {}}, block.length, block.length, false, true);
    block.give(b.op("Sqrt", {b.add(b.mul(z.real, z.real), b.mul(z.imaginary, z.imaginary))}), "magnitude");
    block.give(angleOf(b, z), "phase");
    return block.finish();
}

PassResult addSignal(const Model& model, const Options& options, PassContext& context) {
    BlockBuilder block(model, options, context, "magnitude", "signal");
    Builder& b = block.b;
    const Builder::Value magnitude = block.read("magnitude");
    const Builder::Value phase = block.read("phase");
    const Length length =
        options.isGiven("length") ? Length{options.integer("length")} : block.fourier.evenLengthFor(block.length);
    block.give(
        block.fourier.realInverse({b.mul(magnitude, b.op("Cos", {phase})), b.mul(magnitude, b.op("Sin", {phase}))},
                                  block.length, length),
        "signal");
    return block.finish();
}

OptionSpec exposingOption() {
    return optionalOption("make_outputs", OptionSpec::Kind::Flag, Tr::tr("Make outputs"),
                          Tr::tr("Makes the block's results outputs of the model."), true);
}

} // namespace

Pass addSpectrumPass() {
    return {"add-spectrum",
            Tr::tr("Signal → magnitude and phase"),
            Tr::tr("Adds the one-sided spectrum of a real signal, along its last axis, without complex numbers."),
            Pass::Purpose::Edit,
            {graphOption(), requiredOption("signal", OptionSpec::Kind::Value, Tr::tr("Signal"), Tr::tr("The samples.")),
             exposingOption()},
            addSpectrum};
}

Pass addSignalPass() {
    return {"add-signal",
            Tr::tr("Magnitude and phase → signal"),
            Tr::tr("Adds the real signal that has this one-sided spectrum, without complex numbers."),
            Pass::Purpose::Edit,
            {graphOption(),
             requiredOption("magnitude", OptionSpec::Kind::Value, Tr::tr("Magnitude"),
                            Tr::tr("With the bins on its last axis.")),
             requiredOption("phase", OptionSpec::Kind::Value, Tr::tr("Phase"), Tr::tr("In radians.")),
             optionalOption("length", OptionSpec::Kind::Integer, Tr::tr("Length"),
                            Tr::tr("The length of the signal; 2 × (bins − 1) by default.")),
             exposingOption()},
            addSignal};
}

} // namespace graft
