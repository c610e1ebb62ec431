#include "widgets/common/labels.h"

#include "model/base/text.h"

#include <QMessageBox>
#include <QRegularExpression>
#include <QStyle>

namespace graft {

void setTone(QWidget& widget, Tone tone) {
    constexpr auto names =
        std::to_array<const char*>({"normal", "strong", "faint", "error", "note", "well", "tile", "mark", "link"});
    if (tone == Tone::Strong) {
        QFont font = widget.font();
        font.setBold(true);
        widget.setFont(font);
    }
    widget.setProperty("tone", QString::fromLatin1(names.at(static_cast<size_t>(tone))));
    if (widget.testAttribute(Qt::WA_WState_Polished)) {
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

QLabel* plainLabel(const QString& text, Tone tone) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(withoutControls(text));
    label->setWordWrap(true);
    setTone(*label, tone);
    return label;
}

QLabel* formulaLabel(const QString& html) {
    auto* label = new QLabel(html);
    label->setTextFormat(Qt::RichText);
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(8);
    setTone(*label, Tone::Well);
    return label;
}

QFont boldFont() {
    QFont font;
    font.setBold(true);
    return font;
}

QString withBreakPoints(const QString& text) {
    constexpr int longestWord = 28;
    constexpr QChar zeroWidthSpace(0x200b);
    QString result;
    int run = 0;
    for (const QChar letter : withoutControls(text)) {
        run = letter.isSpace() ? 0 : run + 1;
        if (run > longestWord && !letter.isLowSurrogate()) {
            result += zeroWidthSpace;
            run = 0;
        }
        result += letter;
    }
    return result;
}

void showText(QLabel& label, const QString& text) {
    label.setText(withoutControls(text));
    label.setVisible(!text.isEmpty());
}

QString plainToolTip(const QString& text) {
    const char* wrapping = text.size() > 120 && !text.contains(u'\n') ? "pre-wrap" : "pre";
    return text.isEmpty() ? text
                          : QStringLiteral("<p style='white-space:%1'>%2</p>")
                                .arg(QLatin1StringView(wrapping), withoutControls(text).toHtmlEscaped());
}

QString withoutMnemonics(QString text) {
    return withoutControls(std::move(text)).replace(u'&', QStringLiteral("&&"));
}

QString plainTitle(QString text) {
    // Chinese and Japanese give the key in brackets.
    static const QRegularExpression key(R"(\(&\w\)|&(?!&))");
    return text.remove(key);
}

QString countText(double count) {
    // A model's numbers have a decimal point in every language, so a point cannot group digits too.
    return QLocale().toString(count, 'f', 0).replace(u'.', QChar::Nbsp);
}

void showError(QWidget* parent, const QString& title, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(withoutControls(message));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace graft
