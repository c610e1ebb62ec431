#pragma once

#include "model/document/live/shown_value.h"

namespace graft {

class Document;

/// What the {{placeholders}} of a lesson's text stand for at one moment; docs/lessons.md lists them. Any thread may use
/// it.
class LiveNumbers {
public:
    /// `atStart` is the run with which the step began, or null.
    LiveNumbers(Document& document, ReportPtr atStart);

    /// Markdown, in which what the model does not have shows as "?".
    QString fill(const QString& text, const Job& job) const;
    /// With "…" for each, until the numbers are there.
    static QString blank(QString text);

private:
    QString textOf(const QString& placeholder, const Job& job) const;

    ReportPtr report_;
    ReportPtr atStart_;
    /// Those that need no run.
    std::map<QString, QString> known_;
};

/// Text from a model, or from the learner, that is to stay plain in Markdown.
QString escapedForMarkdown(QString text);

} // namespace graft
