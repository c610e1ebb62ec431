#include "model/layout/dimension_legend.h"

#include "model/base/text.h"

#include <QRegularExpression>

namespace graft {
namespace {

constexpr qsizetype maxLettersOfShortName = 6;
/// More would make the legend harder to read than the names.
constexpr qsizetype maxShortForms = 8;

const QRegularExpression& dimensionWord() {
    static const QRegularExpression word(QStringLiteral("[A-Za-z_][A-Za-z0-9_]*"));
    return word;
}

QStringList dimensionWordsOf(const Graph& graph) {
    QStringList words;
    for (const ValueInfo& input : graph.inputs) {
        for (const Dim& dim : input.type.dims()) {
            for (const QRegularExpressionMatch& match : dimensionWord().globalMatch(toQString(dim.name)))
                words << match.captured();
        }
    }
    words.removeDuplicates();
    return words;
}

/// The first initial, or as many as make it unique: P for past_sequence_length, or else PS.
QString freeShortForm(const QString& name, const QStringList& taken) {
    QString form;
    for (const QString& part : name.split(u'_', Qt::SkipEmptyParts)) {
        form += part.front().toUpper();
        if (!taken.contains(form))
            return form;
    }
    int number = 2;
    while (taken.contains(form + toQString(number)))
        ++number;
    return form + toQString(number);
}

} // namespace

DimensionLegend::DimensionLegend(const Graph& main) {
    const QStringList words = dimensionWordsOf(main);
    QStringList taken = words;
    for (const QString& word : words) {
        if (word.size() <= maxLettersOfShortName || !word.front().isLetter() || entries_.size() == maxShortForms)
            continue;
        taken << freeShortForm(word, taken);
        shortForms_[word] = taken.last();
        entries_ << taken.last() + " = " + toSingleLine(word.toStdString(), 40);
    }
}

Type DimensionLegend::shortened(Type type) const {
    for (size_t axis = 0; !shortForms_.empty() && axis < type.dims().size(); ++axis) {
        std::string& name = (*type.shape)[axis].name;
        if (name.empty())
            continue;
        const QString whole = toQString(name);
        QString text;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : dimensionWord().globalMatch(whole)) {
            if (const auto form = shortForms_.find(match.captured()); form != shortForms_.end()) {
                text += whole.sliced(copied, match.capturedStart() - copied) + form->second;
                copied = match.capturedEnd();
            }
        }
        text += whole.sliced(copied);
        name = toStdString(text.remove(u' '));
    }
    return type;
}

} // namespace graft
