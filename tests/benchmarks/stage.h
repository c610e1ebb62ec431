#pragma once

#include "app/window/graph_page.h"
#include "app/window/main_window.h"
#include "tests/support/fixtures.h"
#include "widgets/canvas/canvas.h"

namespace graft::bench {

/// A model in a window, unfolded, checked and with its shapes.
class Stage {
public:
    explicit Stage(const QString& path = test::corpusModel("llama_80l"));
    /// For a document that has not been read yet.
    explicit Stage(std::unique_ptr<Document> document);

    Document& document() const { return window_.currentPage()->document(); }
    GraphPage& page() const { return *window_.currentPage(); }
    Canvas& canvas() const { return window_.currentPage()->canvas(); }

    void settle();
    /// From the call to the painting of the picture that it causes.
    double secondsToPicture(const std::function<void()>& change);
    static void await(const std::function<bool()>& holds);
    void awaitPicture();

private:
    Preferences preferences_{Preferences::Storage::None};
    MainWindow window_{preferences_};
    std::weak_ptr<const GraphLayout> painted_;
};

} // namespace graft::bench
