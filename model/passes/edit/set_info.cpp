// Sets what a model says about itself. Changing an opset's version converts nothing.

#include "model/graph/array_edit.h"
#include "model/passes/edit/metadata_option.h"
#include "model/passes/graph_editor.h"
#include "model/passes/registry.h"

namespace graft {
namespace {

void updateOpsets(Opsets& opsets, const QJsonObject& changes) {
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        const std::string domain(canonicalDomain(toStdString(change.key())));
        const auto isMeant = [&](const OpsetImport& opset) { return canonicalDomain(opset.domain) == domain; };
        const int64_t version = change.value().toInteger();
        if (change.value().isNull())
            std::erase_if(opsets, isMeant);
        else if (version < 1 || version > INT32_MAX)
            throw Error(Tr::tr("The version of '%1' must be a whole number from 1, not %2."),
                        toSingleLine(domainName(domain)), jsonText(change.value()));
        else if (std::ranges::none_of(opsets, isMeant))
            opsets.push_back({domain});
        for (OpsetImport& opset : opsets)
            opset.version = isMeant(opset) ? version : opset.version;
    }
}

PassResult setInfo(const Model& model, const Options& options, PassContext& context) {
    GraphEditor editor(model, options, context);
    Model& edited = editor.model();
    for (const auto& [option, field] :
         {std::pair("graph_name", &editor.graph.name), std::pair("doc_string", &edited.docString),
          std::pair("producer_name", &edited.producerName), std::pair("producer_version", &edited.producerVersion)}) {
        if (options.isGiven(option))
            *field = options.text(option);
    }
    if (options.isGiven("ir_version"))
        edited.irVersion = options.integer("ir_version");
    updateMetadata(edited.metadata, options.value("metadata").toObject());
    updateOpsets(editor.opsets(), options.value("opsets").toObject());
    if (options.isGiven("opsets"))
        editor.notes << Tr::tr("Only the import has changed; no operator was converted.");
    return editor.finish(options.isGiven("opsets") ? Tr::tr("Edit the opset imports") : QString(),
                         GraphEditor::Declarations::Stay);
}

} // namespace

Pass setInfoPass() {
    using Kind = OptionSpec::Kind;
    return {
        "set-info",
        Tr::tr("Edit the model's information"),
        Tr::tr("Sets the doc string, the producer, metadata and opset imports."),
        Pass::Purpose::Edit,
        {graphOption(), optionalOption("graph_name", Kind::Text, Tr::tr("Graph name"), Tr::tr("ONNX requires one.")),
         optionalOption("doc_string", Kind::Text, Tr::tr("Description"), Tr::tr("The model's doc string.")),
         optionalOption("producer_name", Kind::Text, Tr::tr("Producer"), Tr::tr("The program that made the model.")),
         optionalOption("producer_version", Kind::Text, Tr::tr("Producer version"), Tr::tr("That program's version.")),
         optionalOption("ir_version", Kind::Integer, Tr::tr("IR version"),
                        Tr::tr("The version of ONNX's file format.")),
         metadataOption(),
         optionalOption("opsets", Kind::Object, Tr::tr("Opsets"),
                        Tr::tr("Versions by domain; null removes an import."))},
        setInfo};
}

} // namespace graft
