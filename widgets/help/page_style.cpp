#include "widgets/help/page_style.h"

#include "widgets/common/theme.h"
#include "widgets/help/manual_pages.h"

#include <QHash>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace graft {
namespace {

QColor shadeOf(const Theme& theme) {
    return blend(theme.surface, theme.text, 0.06);
}

bool isCodeLine(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void styleBlock(const QTextBlock& block, const Theme& theme) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (cursor.currentTable()) {
        format.setTopMargin(0);
        format.setBottomMargin(0);
    } else if (isCodeLine(block)) {
        format.setBackground(shadeOf(theme));
        // A long command wraps, so that the page never scrolls sideways.
        format.setNonBreakableLines(false);
        format.setTopMargin(isCodeLine(block.previous()) ? 0 : 8);
        format.setBottomMargin(isCodeLine(block.next()) ? 0 : 8);
    } else if (format.headingLevel() > 0) {
        format.setTopMargin(block.previous().isValid() ? 22 : 0);
        format.setBottomMargin(8);
    } else {
        format.setTopMargin(block.textList() ? 3 : 8);
        format.setBottomMargin(block.textList() ? 3 : 8);
    }
    cursor.setBlockFormat(format);
}

void styleTable(QTextTable& table, const Theme& theme) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(theme.line);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell header = table.cellAt(0, column);
        QTextCharFormat headerFormat = header.format();
        headerFormat.setBackground(shadeOf(theme));
        header.setFormat(headerFormat);
    }
}

} // namespace

std::vector<TextRun> textRunsOf(QTextDocument& page) {
    std::vector<TextRun> runs;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        for (QTextBlock::iterator part = block.begin(); !part.atEnd(); ++part) {
            const QTextFragment fragment = part.fragment();
            QTextCursor cursor(&page);
            cursor.setPosition(fragment.position());
            cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
            runs.push_back({cursor, fragment.charFormat()});
        }
    }
    return runs;
}

void addHeadingAnchors(QTextDocument& page) {
    QHash<QString, int> uses;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        // As on GitHub, repeated headings are numbered: "inputs", "inputs-1".
        const QString name = headingAnchor(block.text());
        const int earlierUses = uses[name]++;
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({earlierUses == 0 ? name : name + u'-' + QString::number(earlierUses)});
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
}

void stylePage(QTextDocument& page, const Theme& theme) {
    // One edit block, so that the page is laid out only once.
    QTextCursor edit(&page);
    edit.beginEditBlock();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
        styleBlock(block, theme);
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, theme);
    }
    QTextCharFormat link;
    link.setForeground(theme.accent);
    for (TextRun& run : textRunsOf(page)) {
        if (!run.format.anchorHref().isEmpty())
            run.cursor.mergeCharFormat(link);
    }
    edit.endEditBlock();
}

} // namespace graft
