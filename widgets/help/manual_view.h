#pragma once

#include <QTextBrowser>

#include <vector>

namespace graft {

/// Shows the manual's pages and follows the links between them. It loads nothing from outside the program.
///
/// It loads pages and keeps their history itself. QTextBrowser::setSource() lays a page out again after each word that
/// it imports, which takes seconds for a long table.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    enum class Direction { Forward, Backward };

    ManualView();

    /// Empty until a page is shown.
    QUrl currentUrl() const { return history_.empty() ? QUrl() : history_[current_].url; }
    /// Scrolls to the heading that the URL's fragment names, if it has one.
    void showPage(const QUrl& url);
    void backward() override;
    void forward() override;

    /// Selects the next match on this page, wrapping around at its end. Returns false if there is none.
    bool findText(const QString& text, Direction direction);

signals:
    void pageChanged(const QUrl& url);
    /// The user clicked a link to something that is not in the manual. The link was not followed.
    void externalLinkClicked(const QUrl& url);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct HistoryEntry {
        QUrl url;
        int scrollPosition = 0;
    };

    void followLink(const QUrl& link);
    void goToHistoryEntry(size_t index);
    void loadCurrentPage();
    void fitImages(QTextDocument& page) const;

    std::vector<HistoryEntry> history_;
    size_t current_ = 0;
};

} // namespace graft
