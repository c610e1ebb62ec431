#include "app/window/main_window.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/fixtures.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/graph_page.h"

#include <QApplication>

namespace graft::bench {
namespace {

/// llama_80l in a window, checked and with its shapes.
class Stage {
public:
    Stage() {
        window_.adopt(startOpening(test::corpusModel("llama_80l"), true));
        window_.show();
        QObject::connect(&canvas(), &Canvas::painted, &window_, [this] { painted_ = canvas().picture(); });
        settle();
    }

    Document& document() const { return window_.currentPage()->document(); }
    Canvas& canvas() const { return window_.currentPage()->canvas(); }

    void settle() {
        awaitPicture();
        await([this] { return document().live().hasSettled(); });
    }

    /// From the call to the painting of the picture that it causes.
    double secondsToPicture(const std::function<void()>& change) {
        const double seconds = secondsOf([&] {
            change();
            awaitPicture();
        });
        settle();
        return seconds;
    }

private:
    static void await(const std::function<bool()>& holds) {
        while (!holds())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    void awaitPicture() {
        await([this] {
            return document().activity().isEmpty() && document().view().isUpToDate() &&
                   painted_.lock() == document().view().picture();
        });
    }

    Preferences preferences_{Preferences::Storage::None};
    MainWindow window_{preferences_};
    std::weak_ptr<const Picture> painted_;
};

QString millisecondsText(const std::vector<double>& seconds) {
    return QString::asprintf("median %.1f ms, worst %.1f ms", median(seconds) * 1000, std::ranges::max(seconds) * 1000);
}

} // namespace

void benchmarkFrames() {
    constexpr int zooms = 40;
    constexpr int framesAtEach = 15;
    const Stage stage;
    Canvas& canvas = stage.canvas();
    const Picture& picture = *canvas.picture();
    const double least = canvas.camera().zoomToFit(picture.bounds);
    std::vector<double> medians;
    double slowestZoom = 0;
    for (int step = 0; step <= zooms; ++step) {
        const double zoom = least * std::pow(Camera::greatestZoom / least, step / double{zooms});
        std::vector<double> frames;
        for (int frame = 0; frame < framesAtEach; ++frame) {
            const QPointF centre = picture.items[picture.items.size() / 2 + size_t{13} * frame].rect.center();
            frames.push_back(secondsOf([&] {
                canvas.moveCamera([&](Camera& camera) { camera.show(centre, zoom * (1 + frame / 1000.0)); });
                canvas.repaint();
            }));
        }
        medians.push_back(median(frames));
        slowestZoom = medians.back() == std::ranges::max(medians) ? zoom : slowestZoom;
    }
    report(fillIn("A frame of `llama_80l`, %1×%2 pixels, over %3 zooms", canvas.width(), canvas.height(), zooms + 1),
           millisecondsText(medians) + QString::asprintf(" (at %.2g %%)", slowestZoom * 100));
}

void benchmarkEdits() {
    constexpr int rounds = 9;
    Stage stage;
    Document& document = stage.document();
    std::vector<double> edits;
    std::vector<double> undos;
    std::vector<double> unfolds;
    for (int round = 0; round < rounds; ++round) {
        const Step step{"add-loss", {{"score", allScores().at(round % 4).name}, {"output", 0}}};
        edits.push_back(stage.secondsToPicture([&] { document.apply(step); }));
        undos.push_back(stage.secondsToPicture([&] { document.history().undo(); }));
        const std::vector<Picture::Frame>& frames = stage.canvas().picture()->frames;
        const int block = frames[frames.size() * (round + 1) / (rounds + 1)].block;
        stage.secondsToPicture([&] { stage.canvas().setBlockOpen(block, false); });
        unfolds.push_back(stage.secondsToPicture([&] { stage.canvas().setBlockOpen(block, true); }));
    }
    report("`add-loss` to the new picture, `llama_80l`", millisecondsText(edits));
    report("Undo to the new picture", millisecondsText(undos));
    report("Unfolding one block to the new picture", millisecondsText(unfolds));
    document.view().setAllBlocksOpen(false);
    stage.settle();
    report("Unfolding all blocks to the new picture", QString::asprintf("%.1f ms", 1000 * stage.secondsToPicture([&] {
               document.view().setAllBlocksOpen(true);
           })));
}

} // namespace graft::bench
