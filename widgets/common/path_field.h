#pragma once

#include <QWidget>

class QLineEdit;

namespace graft {

/// A field for the path of some data, with buttons to choose a file or a folder.
class PathField : public QWidget {
    Q_OBJECT

public:
    enum class Buttons { Labeled, InMenu };

    /// The field gets the object name, and the buttons get it with "File" and "Folder" appended.
    PathField(const QString& name, const QString& title, Buttons buttons);

    QString path() const;
    void setPath(const QString& path);
    /// Where the prompts start while the field is empty.
    void setFolder(const QString& folder) { folder_ = folder; }
    void setPlaceholderText(const QString& text);

signals:
    void changed();

private:
    QLineEdit* field_;
    QString folder_;
};

} // namespace graft
