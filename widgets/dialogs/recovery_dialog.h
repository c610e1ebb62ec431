#pragma once

#include "model/recovery/store.h"

#include <QDialog>

class QTreeWidget;

namespace graft {

/// Offers the documents that a crash has left. Those that are neither restored nor discarded wait for the next start.
class RecoveryDialog : public QDialog {
    Q_OBJECT

public:
    using Restorer = std::function<void(const recovery::Leftover&)>;

    RecoveryDialog(std::vector<recovery::Leftover> leftovers, const Restorer& restore, QWidget* parent);

private:
    std::vector<recovery::Leftover> chosen() const;

    std::vector<recovery::Leftover> leftovers_;
    QTreeWidget* list_;
};

} // namespace graft
