#include "model/runtime/engine/ort_library.h"

#include "model/base/error.h"

#include <QLibrary>

#include <onnxruntime_cxx_api.h>

namespace graft::engine {
namespace {

QString& storedRuntimeNote() {
    static QString note;
    return note;
}

const OrtApi* apiOfLibrary(const QString& path) {
    QLibrary library(path);
    // It must use its own symbols, and not those of the runtime that this program links.
    library.setLoadHints(QLibrary::DeepBindHint | QLibrary::PreventUnloadHint);
    if (!library.load())
        throw Error(Tr::tr("%1 cannot be loaded as ONNX Runtime. %2"), path,
                    library.errorString().section(": ", -1).remove(u')'));
    const auto getApiBase = reinterpret_cast<decltype(&OrtGetApiBase)>(library.resolve("OrtGetApiBase"));
    if (!getApiBase)
        throw Error(Tr::tr("%1 is a library, but not ONNX Runtime."), path);

    const QString version = QString::fromUtf8(getApiBase()->GetVersionString());
    const OrtApi* api = getApiBase()->GetApi(ORT_API_VERSION);
    if (!api)
        throw Error(Tr::tr("%1 is ONNX Runtime %2, and Graft needs 1.%3 or later."), path, version, ORT_API_VERSION);
    storedRuntimeNote() = formatMessage(Tr::tr("Using your ONNX Runtime %1."), version);
    return api;
}

} // namespace

void loadRuntimeLibrary(const QString& path) {
    static bool isLoaded = false;
    if (isLoaded)
        return;
    // The builds on PyPI start their telemetry while they are loaded, before the API could switch it off.
    qputenv("ORT_DISABLE_TELEMETRY", "1");
    Ort::InitApi(path.isEmpty() ? OrtGetApiBase()->GetApi(ORT_API_VERSION) : apiOfLibrary(path));
    isLoaded = true;
}

const QString& ownRuntimeNote() {
    return storedRuntimeNote();
}

} // namespace graft::engine
