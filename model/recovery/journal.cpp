#include "model/recovery/journal.h"

#include "model/base/logging.h"
#include "model/base/platform/files.h"
#include "model/graph/traversal.h"
#include "model/io/atomic_file.h"
#include "model/io/save.h"

#include <QJsonDocument>
#include <QSemaphore>
#include <QUuid>

namespace graft::recovery {
namespace {

/// A model with more weights than this is copied only once no file holds a version to start from.
constexpr uint64_t maxCopiedBytes = 256 << 20;
constexpr int lineMilliseconds = 15;

bool isCheapToCopy(const Model& model) {
    uint64_t bytes = 0;
    forEachTensor(model, [&](const Tensor& tensor) { bytes += tensor.data.size(); });
    return bytes <= maxCopiedBytes;
}

void writeSideFile(const Attachment& attachment, const QString& path, const Task& task) {
    if (attachment.model) {
        saveModel(*attachment.model, path, {}, task);
        return;
    }
    AtomicFile file(path);
    attachment.bytes.forEachChunk([&](std::string_view chunk) { file.write(chunk); });
    file.commit();
}

} // namespace

Journal::Journal(const QString& root, ModelPtr base, const FileStamps& files, bool allowsOutsideData,
                 FailureHandler failed)
    : base_(std::move(base)), failed_(std::move(failed)) {
    writer_.setMaxThreadCount(1);
    post([this, root] {
        store_ = Store::create(root);
        file_.setFileName(store_->logPath());
    });
    append(openingLine(files, allowsOutsideData));
}

Journal::Journal(Start start, FailureHandler failed)
    : base_(std::move(start.base)), log_(std::move(start.log)), skippedSteps_(start.skippedSteps),
      failed_(std::move(failed)), store_(std::move(start.store)), file_(store_->logPath()) {
    writer_.setMaxThreadCount(1);
    post([this] {
        // A crash may have cut the last line short.
        if (!file_.resize(readWholeFile(file_.fileName()).lastIndexOf('\n') + 1))
            qCWarning(lcRecovery, "Cannot trim the recovery log: %s", qUtf8Printable(file_.errorString()));
    });
}

Journal::~Journal() {
    task_.cancel();
    writer_.waitForDone();
    copier_.waitForDone();
    file_.close();
    if (store_)
        store_->remove();
}

void Journal::post(const std::function<void()>& work) {
    ++unwritten_;
    writer_.start([this, work] {
        try {
            if (!isBroken_)
                work();
        } catch (const Cancelled&) {
            isBroken_ = true;
        } catch (const std::exception& error) {
            isBroken_ = true;
            qCWarning(lcRecovery, "The recovery log has stopped: %s", error.what());
            failed_(toQString(error.what()));
        }
        --unwritten_;
    });
}

void Journal::append(const QJsonObject& line, const std::function<void()>& writeSideFiles) {
    log_.follow(line);
    const auto written = std::make_shared<QSemaphore>();
    const bool isNext = isUpToDate() || log_.steps.size() <= 1;
    post([this, line, writeSideFiles, written] {
        const QSemaphoreReleaser release(*written);
        if (writeSideFiles)
            writeSideFiles();
        const QByteArray bytes = QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
        if ((!file_.isOpen() && !file_.open(QIODevice::Append | QIODevice::Unbuffered)) ||
            file_.write(bytes) != bytes.size())
            throw Error(Tr::tr("Cannot write %1: %2."), file_.fileName(), file_.errorString());
        // The line now survives a crash. Surviving a power cut takes longer.
        copier_.start([descriptor = file_.handle()] {
            if (const std::error_code error = platform::syncFile(descriptor))
                qCWarning(lcRecovery, "Cannot sync the recovery log: %s", error.message().c_str());
        });
    });
    if (isNext)
        std::ignore = written->tryAcquire(1, lineMilliseconds);
}

void Journal::noteStep(int position, const Step& step) {
    LoggedStep logged{{step.pass, step.options}};
    for (const auto& [option, attachment] : step.attachments)
        logged.sideFiles[option] = {QUuid::createUuid().toString(QUuid::Id128), attachment.model != nullptr};
    append(stepLine(position + skippedSteps_, logged), [this, logged, attachments = step.attachments] {
        for (const auto& [option, attachment] : attachments)
            writeSideFile(attachment, store_->path(logged.sideFiles.at(option).name), task_);
    });
    keepBaseIfNeeded();
}

void Journal::noteIndex(int index) {
    if (index + skippedSteps_ == log_.index)
        return;
    append(indexLine(index + skippedSteps_));
    keepBaseIfNeeded();
}

void Journal::noteSave(Anchor anchor) {
    anchor.steps += skippedSteps_;
    append(anchorLine(anchor));
}

void Journal::keepBaseIfNeeded() {
    if (isKeepingBase_)
        return;
    const bool isAnchored = std::ranges::any_of(
        log_.anchors, [&](const Anchor& anchor) { return !anchor.isPending && anchor.steps <= log_.index; });
    if (isAnchored && !isCheapToCopy(*base_))
        return;
    isKeepingBase_ = true;
    const auto copy = [this] {
        const QString path = store_->basePath(skippedSteps_);
        if (!QFileInfo::exists(path))
            saveModel(*base_, path, {}, task_);
    };
    if (!isAnchored) {
        post(copy);
        return;
    }
    post([this, copy] {
        copier_.start([this, copy] {
            try {
                copy();
            } catch (const Error& error) {
                failed_(error.message());
            } catch (const Cancelled&) {
                return;
            } catch (const std::exception& error) {
                // The model's own file is still there to start from.
                qCWarning(lcRecovery, "Cannot copy the model: %s", error.what());
            }
        });
    });
}

} // namespace graft::recovery
