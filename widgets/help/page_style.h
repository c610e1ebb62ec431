#pragma once

#include <QTextCursor>
#include <QTextFormat>

#include <vector>

// Qt's Markdown import makes no anchors and ignores style sheets, so a page is formatted after it is loaded.

namespace graft {

struct Theme;

/// A stretch of text, or an image, that has one format.
struct TextRun {
    /// Selects the run.
    QTextCursor cursor;
    QTextCharFormat format;
};

/// A snapshot, so that the caller can change formats while it iterates.
std::vector<TextRun> textRunsOf(QTextDocument& page);

/// Lets links such as "page.md#a-heading" find their headings.
void addHeadingAnchors(QTextDocument& page);

/// Sets the spacing, and the look of links, code and tables. Call it again when the theme changes.
void stylePage(QTextDocument& page, const Theme& theme);

} // namespace graft
