#pragma once

#include <QString>

#include <functional>

namespace graft {

class MainWindow;

enum class ScreenshotMoment {
    /// As soon as the graph is on the screen.
    Painted,
    /// Once the check and the run have answered as well.
    Settled,
};

/// Saves the window at that moment. `done` gets the reason if a file did not open or the picture was not written.
void takeScreenshot(MainWindow& window, const QString& path, ScreenshotMoment moment,
                    const std::function<void(const QString& failure)>& done);

} // namespace graft
