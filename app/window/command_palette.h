#pragma once

#include <QDialog>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace graft {

/// Finds any command of the menus by words of its name, and runs it.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    explicit CommandPalette(QMenuBar& menus);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Command {
        QAction* action;
        /// The menu path of the command.
        QString place;
    };

    void collect(const QList<QAction*>& actions, const QString& place);
    void filter();
    void runCurrent();

    std::vector<Command> commands_;
    std::vector<QAction*> shown_;
    QLineEdit* words_;
    QTreeWidget* list_;
};

} // namespace graft
