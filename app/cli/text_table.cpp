#include "app/cli/text_table.h"

#include "model/base/text.h"

#include <algorithm>

namespace graft::cli {

QStringList section(const QString& heading, const TextTable& table) {
    if (table.empty())
        return {};
    QList<qsizetype> widths;
    for (const QStringList& row : table) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QStringList lines{printable(heading)};
    for (const QStringList& row : table) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += "  " + row[column].leftJustified(widths[column]);
        while (line.endsWith(u' '))
            line.chop(1);
        lines << printable(line);
    }
    return lines;
}

QString printable(const QString& text) {
    QString result = text;
    std::ranges::replace_if(result, [](QChar letter) { return letter.category() == QChar::Other_Control; }, u' ');
    return withoutControls(result);
}

} // namespace graft::cli
