#include "model/recovery/store.h"

#include "model/base/logging.h"
#include "model/io/atomic_file.h"

#include <QDir>
#include <QUuid>

namespace graft::recovery {

Store::Store(const QString& folder) : folder_(folder), lock_(folder + ".lock") {
    // Qt never breaks a lock that the system says is held. So its age need not count, nor a host name that has changed.
    lock_.setStaleLockTime(1);
}

std::shared_ptr<Store> Store::claim(const QString& folder) {
    const std::shared_ptr<Store> store(new Store(folder));
    return store->lock_.tryLock() ? store : nullptr;
}

std::shared_ptr<Store> Store::create(const QString& root) {
    // The models may be private.
    if (QDir().mkpath(root) && !QFile::setPermissions(root, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        qCWarning(lcRecovery, "Cannot make %s private", qUtf8Printable(root));
    // The lock comes before the folder, which other instances look for.
    std::shared_ptr<Store> store = claim(root + u'/' + QUuid::createUuid().toString(QUuid::Id128));
    if (!store || !QDir().mkdir(store->folder_))
        throw Error(Tr::tr("Cannot write in the folder %1."), root);
    return store;
}

void Store::remove() {
    removeFileOrLog(logPath());
    if (!QDir(folder_).removeRecursively())
        qCWarning(lcRecovery, "Cannot remove %s", qUtf8Printable(folder_));
    lock_.unlock();
}

std::vector<RecoveredDocument> claimRecoveredDocuments(const QString& root) {
    std::vector<RecoveredDocument> recoveredDocuments;
    for (const QFileInfo& folder : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        RecoveredDocument recovered{Store::claim(folder.filePath())};
        if (!recovered.store)
            continue;
        const QFileInfo log(recovered.store->logPath());
        recovered.time = log.lastModified();
        try {
            if (log.exists())
                recovered.log = parseLog(readWholeFile(log.filePath()));
        } catch (const Error& error) {
            recovered.fault = formatMessage(QStringLiteral("%1: %2"), folder.filePath(), error.message());
        }
        if (recovered.log.hasUnsavedEdits() || !recovered.fault.isEmpty())
            recoveredDocuments.push_back(std::move(recovered));
        else
            recovered.store->remove();
    }
    std::ranges::sort(recoveredDocuments, std::greater(), &RecoveredDocument::time);
    return recoveredDocuments;
}

} // namespace graft::recovery
