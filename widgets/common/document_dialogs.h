#pragma once

#include <QDialog>

#include <utility>

namespace graft {

class Document;

/// Owns all dialogs and tool windows of one document, so that none of them outlives it.
///
/// It is a hidden widget that is their parent. So a file prompt or a question about the document belongs to it as well
/// when it is passed as the parent.
class DocumentDialogs : public QWidget {
    Q_OBJECT

public:
    /// `page` is the widget that shows the document. Destroy this object before the document.
    DocumentDialogs(Document& document, QWidget& page);
    ~DocumentDialogs() override;

    /// The document must be shown in a window.
    static DocumentDialogs& of(const Document& document);

    /// Opens `Dialog(document, arguments..., parent)` as a modal dialog. It is deleted when it closes.
    template <class Dialog, class... Arguments>
    Dialog& open(Arguments&&... arguments) {
        return openOver<Dialog>(*this, std::forward<Arguments>(arguments)...);
    }

    /// Like open(), but in front of one of the document's tool windows.
    template <class Dialog, class... Arguments>
    Dialog& openOver(QWidget& parent, Arguments&&... arguments) {
        auto& dialog = create<Dialog>(parent, std::forward<Arguments>(arguments)...);
        dialog.open();
        return dialog;
    }

    /// Like open(), but as a tool window that does not block the main window.
    template <class Dialog, class... Arguments>
    Dialog& showWindow(Arguments&&... arguments) {
        auto& dialog = create<Dialog>(*this, std::forward<Arguments>(arguments)...);
        dialog.show();
        return dialog;
    }

    /// Cancels every dialog and closes every tool window.
    void closeAll();

private:
    template <class Dialog, class... Arguments>
    Dialog& create(QWidget& parent, Arguments&&... arguments) {
        auto* dialog = new Dialog(*document_, std::forward<Arguments>(arguments)..., &parent);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        return *dialog;
    }

    Document* document_;
};

} // namespace graft
