#include "model/base/platform/desktop.h"

#include <QFile>
#include <QFileInfo>

namespace graft::platform {

bool hasDisplay() {
#ifdef __linux__
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

void avoidStartingASessionBus() {
#ifdef __linux__
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS") &&
        !QFileInfo::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus"))
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
#endif
}

void useBundledFontsIfNeeded() {
#ifdef __linux__
    const QString bundled = QFileInfo("/proc/self/exe").canonicalPath() + "/../share/onnx-graft/fonts/fonts.conf";
    if (!qEnvironmentVariableIsSet("FONTCONFIG_FILE") && !QFileInfo::exists("/etc/fonts/fonts.conf") &&
        QFileInfo::exists(bundled))
        qputenv("FONTCONFIG_FILE", QFile::encodeName(bundled));
#endif
}

} // namespace graft::platform
