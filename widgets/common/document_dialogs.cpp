#include "widgets/common/document_dialogs.h"

#include <map>

namespace graft {
namespace {

/// A Document cannot hold the pointer itself, because the model layer does not know about widgets.
std::map<const Document*, DocumentDialogs*>& dialogsByDocument() {
    static std::map<const Document*, DocumentDialogs*> owners;
    return owners;
}

} // namespace

DocumentDialogs::DocumentDialogs(Document& document, QWidget& page) : QWidget(&page), document_(&document) {
    hide();
    dialogsByDocument()[document_] = this;
}

DocumentDialogs::~DocumentDialogs() {
    dialogsByDocument().erase(document_);
}

DocumentDialogs& DocumentDialogs::of(const Document& document) {
    return *dialogsByDocument().at(&document);
}

void DocumentDialogs::closeAll() {
    for (QObject* child : QObjectList(children())) {
        if (auto* dialog = qobject_cast<QDialog*>(child); dialog && dialog->isVisible())
            dialog->reject();
    }
}

} // namespace graft
