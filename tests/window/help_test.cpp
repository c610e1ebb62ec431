#include "model/base/logging.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/window/user.h"
#include "widgets/common/theme.h"
#include "widgets/help/log_window.h"
#include "widgets/help/manual_pages.h"
#include "widgets/help/manual_window.h"
#include "widgets/help/page_style.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QTest>
#include <QTreeWidget>

namespace graft::test {

/// The Help menu: the manual and the log.
class HelpTest : public QObject {
    Q_OBJECT

    static ManualView& openManual(User& user) {
        user.chooseFromMenu("manual");
        return user.find<ManualView>("manualText");
    }

    /// Clicks the first link of the page whose address contains `part`, and returns its target.
    static QUrl clickLink(ManualView& view, const QString& part) {
        for (const TextRun& run : textRunsOf(*view.document())) {
            if (!run.format.anchorHref().contains(part))
                continue;
            const QUrl target = view.currentUrl().resolved(run.format.anchorHref());
            QTextCursor inside = run.cursor;
            inside.setPosition(run.cursor.selectionStart() + 1);
            view.setTextCursor(inside);
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect().center());
            return target;
        }
        throw std::runtime_error("There is no link to " + part.toStdString());
    }

    /// The first page that has such a link.
    static void showPageWithLink(ManualView& view, const QString& part) {
        for (const ManualPage& page : manualPages()) {
            view.showPage(page.url);
            for (const TextRun& run : textRunsOf(*view.document())) {
                if (run.format.anchorHref().contains(part))
                    return;
            }
        }
        throw std::runtime_error("No page has a link to " + part.toStdString());
    }

    /// Null if the page has no such anchor.
    static QTextCursor cursorAtAnchor(const ManualView& view, const QString& name) {
        for (const TextRun& run : textRunsOf(*view.document())) {
            if (run.format.anchorNames().contains(name))
                return run.cursor;
        }
        return {};
    }

private slots:
    void theManualOpensBesideTheWindow() {
        User user;
        const ManualView& view = openManual(user);
        QCOMPARE(view.currentUrl(), manualHomeUrl());
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(view.window()->width() <= 1366 && view.window()->height() <= 700);
        user.clickRow("manualPages", "Architecture");
        QCOMPARE(view.currentUrl().fileName(), "architecture.md");
        user.click("manualBack");
        QCOMPARE(view.currentUrl(), manualHomeUrl());
        QCOMPARE(user.find<QTreeWidget>("manualPages").currentIndex().row(), 0);
        user.click("manualForward");
        QCOMPARE(view.currentUrl().fileName(), "architecture.md");
    }

    void theTutorialOpensFromTheWelcomePageAndTheMenu() {
        User user;
        user.click("openTutorial");
        const auto& view = user.find<ManualView>("manualText");
        QCOMPARE(view.currentUrl(), tutorialUrl());
        QVERIFY(view.toPlainText().size() > 1000);
        user.click("openManual");
        QCOMPARE(view.currentUrl(), manualHomeUrl());
        user.chooseFromMenu("tutorial");
        QCOMPARE(view.currentUrl(), tutorialUrl());
        QCOMPARE(user.window().findChildren<ManualWindow*>().size(), 1);
    }

    void aLinkScrollsToItsHeadingAndBackReturns() {
        User user;
        ManualView& view = openManual(user);
        showPageWithLink(view, ".md#");
        const QUrl start = view.currentUrl();
        const QUrl target = clickLink(view, ".md#");
        QCOMPARE(view.currentUrl(), target);
        QTRY_VERIFY(
            view.viewport()->rect().contains(view.cursorRect(cursorAtAnchor(view, target.fragment())).center()));
        user.click("manualBack");
        QCOMPARE(view.currentUrl(), start);
    }

    void anExternalLinkIsShownAndNotFollowed() {
        User user;
        ManualView& view = openManual(user);
        showPageWithLink(view, "https://");
        const QUrl start = view.currentUrl();
        const QUrl target = clickLink(view, "https://");
        QCOMPARE(view.currentUrl(), start);
        VERIFY_CONTAINS(user.textOf("manualMessage"), target.host());
        QVERIFY(manualFilePath(QUrl::fromLocalFile(GRAFT_SOURCE_DIR "/README.md")).isEmpty());
    }

    void everyPageFitsAndHasItsImagesAndLinkTargets() {
        User user;
        ManualView& view = openManual(user);
        QStringList faults;
        QList<QUrl> links;
        for (const ManualPage& page : manualPages()) {
            view.showPage(page.url);
            for (const TextRun& run : textRunsOf(*view.document())) {
                const QTextImageFormat image = run.format.toImageFormat();
                if (image.isValid() && (image.width() <= 0 || image.width() > view.viewport()->width()))
                    faults << page.title + ": " + image.name();
                const QUrl link = page.url.resolved(run.format.anchorHref());
                if (link != page.url && link.scheme() == u"qrc" && link.path().endsWith(u".md"))
                    links << link;
            }
            if (view.document()->size().width() > view.viewport()->width())
                faults << page.title + " is too wide";
        }
        QVERIFY(links.size() > 20);
        for (const QUrl& link : links) {
            view.showPage(link);
            if (manualFilePath(link).isEmpty() ||
                (link.hasFragment() && cursorAtAnchor(view, link.fragment()).isNull()))
                faults << link.toString();
        }
        VERIFY_NONE(faults.join(u'\n'));
    }

    void findSelectsMatchesAndWrapsAround() {
        User user;
        const ManualView& view = openManual(user);
        user.type("manualSearch", "onnx");
        QCOMPARE(view.textCursor().selectedText().toLower(), "onnx");
        const int first = view.textCursor().position();
        user.click("manualFindPrevious");
        QVERIFY(view.textCursor().position() > first);
        QTest::keyClick(&user.find<QLineEdit>("manualSearch"), Qt::Key_Return);
        QCOMPARE(view.textCursor().position(), first);
        user.type("manualSearch", "qqq");
        VERIFY_CONTAINS(user.textOf("manualMessage"), "qqq");
    }

    void linksFollowTheTheme() {
        User user;
        const ManualView& view = openManual(user);
        const auto restoreTheme = qScopeGuard([] { applyTheme(ThemeChoice::Light); });
        applyTheme(ThemeChoice::Dark);
        const auto linkColor = [&view] {
            for (const TextRun& run : textRunsOf(*view.document())) {
                if (!run.format.anchorHref().isEmpty())
                    return run.format.foreground().color();
            }
            return QColor();
        };
        QTRY_COMPARE(linkColor(), currentTheme().accent);
    }

    void theMenuShowsTheLog() {
        User user;
        user.chooseFromMenu("showLog");
        QCOMPARE(user.textOf("logPath"), QDir::toNativeSeparators(logFilePath()));
        QVERIFY(!QApplication::activeModalWidget());
    }

    void theLogIsPlainTextAndCanBeCopied() {
        const Folder folder;
        const QString lines = "first\n<b>second</b>\n";
        User user;
        (new LogWindow(folder.write("graft.log", lines.toUtf8()), &user.window()))->show();
        QTRY_COMPARE(user.find<QPlainTextEdit>("viewedText").toPlainText(), lines);
        user.click("copyText");
        QCOMPARE(QApplication::clipboard()->text(), lines);
    }
};

const bool helpSuite = registerSuite<HelpTest>("help");

} // namespace graft::test

#include "help_test.moc"
