#pragma once

#include <QString>
#include <QUrl>

#include <vector>

namespace graft {

/// One of the Markdown files that are compiled into the program.
struct ManualPage {
    QUrl url;
    /// The page's first heading.
    QString title;
    bool isHowTo = false;
};

/// Every page, in reading order.
std::vector<ManualPage> manualPages();

/// The README.
QUrl manualHomeUrl();
QUrl tutorialUrl();

/// The resource path of a page or an image of the manual. Empty if the URL points anywhere else.
QString manualFilePath(const QUrl& url);

/// The name by which links refer to a heading. It follows GitHub's rule, so that the same links work there.
QString headingAnchor(const QString& heading);

} // namespace graft
