#include "model/base/language/language.h"
#include "model/ipc/message.h"
#include "model/ipc/server.h"
#include "model/runtime/engine/engine.h"
#include "model/runtime/engine/ort_library.h"

int main(int argc, char** argv) {
    using namespace graft;
    using namespace graft::protocol;
    std::optional<QCoreApplication> application;
    return ipc::serve([&](std::string_view request) {
        // Not before, since serve() closes all files.
        if (!application && inheritedLanguage() != u"en") {
            application.emplace(argc, argv);
            useLanguage(inheritedLanguage());
        }
        const auto kind = ipc::read<RuntimeRequest>(request);
        // Checking and converting need only ONNX, and go on working if the chosen runtime is unusable.
        if (kind == RuntimeRequest::Run || kind == RuntimeRequest::Train || kind == RuntimeRequest::Providers)
            engine::loadRuntimeLibrary(argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString());
        switch (kind) {
        case RuntimeRequest::Check:
            return ipc::pack(engine::check(ipc::read<CheckRequest>(request)));
        case RuntimeRequest::Run:
            return ipc::pack(engine::run(ipc::read<RunRequest>(request)));
        case RuntimeRequest::Providers:
            return ipc::pack(engine::listProviders());
        case RuntimeRequest::Body:
            return ipc::pack(engine::bodyOf(ipc::read<BodyRequest>(request)));
        case RuntimeRequest::Train:
            return ipc::pack(engine::train(ipc::read<TrainRequest>(request)));
        case RuntimeRequest::Print:
            return ipc::pack(engine::print(ipc::read<PrintRequest>(request)));
        case RuntimeRequest::Schemas:
            return ipc::pack(engine::listSchemas(ipc::read<SchemaRequest>(request)));
        case RuntimeRequest::Parse:
            return ipc::pack(engine::parse(ipc::read<ParseRequest>(request)));
        }
        throw Error(Tr::tr("A helper program received an unknown request. It may belong to another version of Graft."));
    });
}
