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

/// Saves a screenshot at that moment. `done` gets an error message if a file did not open or the image was not written.
void takeScreenshot(MainWindow& window, const QString& path, ScreenshotMoment moment,
                    const std::function<void(const QString& failure)>& done);

} // namespace graft
