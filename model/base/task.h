#pragma once

#include "model/base/error.h"

#include <atomic>
#include <functional>

namespace graft {

/// The link between long work and whoever waits for it.
class Task {
public:
    using ProgressHandler = std::function<void(double fraction)>;

    explicit Task(ProgressHandler onProgress = {}) : onProgress_(std::move(onProgress)) {}

    void cancel() { cancelled_ = true; }
    bool isCancelled() const { return cancelled_; }

    void throwIfCancelled() const {
        if (cancelled_)
            throw Cancelled();
    }

    void reportProgress(double fraction) const {
        throwIfCancelled();
        if (onProgress_)
            onProgress_(fraction);
    }

private:
    std::atomic_bool cancelled_ = false;
    ProgressHandler onProgress_;
};

} // namespace graft
