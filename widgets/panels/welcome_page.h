#pragma once

#include <QWidget>

#include <map>

class QVBoxLayout;

namespace graft {

struct Example {
    QString path;
    QString title;
    QString summary;
};

std::vector<Example> bundledExamples();
std::vector<Example> bundledLessons();

/// What the window shows while no model is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

    void setRecentFiles(const QStringList& paths);

    void setFinishedLessons(const QStringList& paths);

signals:
    void playgroundRequested();
    void browseRequested();
    void newModelRequested();
    void tutorialRequested();
    void manualRequested();
    void fileChosen(const QString& path);

private:
    QLayout* createHelpLinks();
    QVBoxLayout* createLessonList();
    QWidget* tileFor(const QString& path, const QString& title, const QString& caption);

    QWidget* recentColumn_;
    QVBoxLayout* recentTiles_;
    std::map<QString, QWidget*> lessonTicks_;
};

} // namespace graft
