#pragma once

#include "model/recovery/store.h"

#include <QDialog>

class QTreeWidget;

namespace graft {

/// Offers to restore unsaved documents after a crash. Those that are neither restored nor discarded are offered again
/// at the next start.
class RecoveryDialog : public QDialog {
    Q_OBJECT

public:
    using Restorer = std::function<void(const recovery::RecoveredDocument&)>;

    RecoveryDialog(std::vector<recovery::RecoveredDocument> recoveredDocuments, const Restorer& restore,
                   QWidget* parent);

private:
    std::vector<recovery::RecoveredDocument> chosen() const;

    std::vector<recovery::RecoveredDocument> recoveredDocuments_;
    QTreeWidget* list_;
};

} // namespace graft
