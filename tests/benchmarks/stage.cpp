#include "tests/benchmarks/stage.h"

#include "tests/benchmarks/measure.h"

#include <QApplication>

namespace graft::bench {

Stage::Stage(const QString& path) : Stage(startOpening({path}, true)) {}

Stage::Stage(std::unique_ptr<Document> document) {
    window_.adopt(std::move(document));
    window_.show();
    QObject::connect(&canvas(), &Canvas::painted, &window_, [this] { painted_ = canvas().graphLayout(); });
    settle();
}

void Stage::settle() {
    awaitPicture();
    await([this] { return document().live().hasSettled(); });
}

double Stage::secondsToPicture(const std::function<void()>& change) {
    const double seconds = secondsOf([&] {
        change();
        awaitPicture();
    });
    settle();
    return seconds;
}

void Stage::await(const std::function<bool()>& holds) {
    while (!holds())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void Stage::awaitPicture() {
    await([this] {
        return document().activity().isEmpty() && document().view().isUpToDate() &&
               painted_.lock() == document().view().graphLayout();
    });
}

} // namespace graft::bench
