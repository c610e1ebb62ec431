#pragma once

#include "model/inputs/feed.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QTableWidget;

namespace graft {

/// One file or folder for all inputs. A table is previewed with the input that each column feeds, which can be changed.
class DataForm : public QWidget {
    Q_OBJECT

public:
    DataForm(const DataSource& start, std::vector<std::string> inputs, const QString& folder);

    DataSource data() const;
    /// Null for none. `inputOfColumn` is empty if the columns could not be assigned to inputs.
    void showTable(std::shared_ptr<const Table> table, std::vector<std::string> inputOfColumn);

signals:
    void changed();

private:
    QWidget* createTableTools();
    void assignSelectedColumns(int choice);

    std::vector<std::string> inputs_;
    /// Only its column assignments are used.
    DataSource mapping_;
    std::shared_ptr<const Table> table_;
    std::vector<std::string> inputOfColumn_;
    QLineEdit* path_;
    QComboBox* header_;
    QComboBox* separator_;
    QComboBox* decimal_;
    QComboBox* encoding_;
    QComboBox* assignment_;
    QLineEdit* classes_;
    QTableWidget* preview_;
    QWidget* tableTools_;
};

} // namespace graft
