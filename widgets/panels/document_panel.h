#pragma once

#include <QWidget>

#include <memory>

namespace graft {

class Document;

/// A panel that shows the current document.
class DocumentPanel : public QWidget {
    Q_OBJECT

public:
    /// Null for none. Unset a document before it is destroyed.
    void setDocument(Document* document) {
        subscriber_ = std::make_unique<QObject>();
        document_ = document;
        documentChanged();
    }

protected:
    Document* document() const { return document_; }
    virtual void documentChanged() = 0;

    /// Connects a signal for as long as this document is shown.
    template <class Sender, class Signal, class Handler>
    void subscribe(const Sender& sender, Signal signal, Handler handler) {
        connect(&sender, signal, subscriber_.get(), std::move(handler));
    }

private:
    Document* document_ = nullptr;
    std::unique_ptr<QObject> subscriber_;
};

} // namespace graft
