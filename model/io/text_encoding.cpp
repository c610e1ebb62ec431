#include "model/io/text_encoding.h"

#include "model/io/atomic_file.h"

#include <QStringDecoder>

#include <algorithm>

namespace graft {
namespace {

/// Lines may end in LF, CR LF or CR.
qsizetype lineNumberAt(QStringView text, qsizetype position) {
    const QStringView before = text.first(position);
    return std::max(before.count(u'\n'), before.count(u'\r')) + 1;
}

/// A decoder only says whether it met a bad byte. It leaves U+FFFD in its place, or in some encodings U+001A.
qsizetype firstSubstituteIn(QStringView text) {
    const auto isSubstitute = [](QChar letter) { return letter == QChar::ReplacementCharacter || letter == u'\x1a'; };
    return std::find_if(text.begin(), text.end(), isSubstitute) - text.begin();
}

QString adviceToSaveAsUtf8() {
    return Tr::tr("Save the file as UTF-8 text; in Excel, choose the file type \"CSV UTF-8\".");
}

} // namespace

std::string decodeToUtf8(std::string bytes, const std::string& encodingName) {
    const QByteArrayView view(bytes.data(), std::ssize(bytes));
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(view);
    // Most tables need no change, and some are too large to copy twice.
    if (!marked && encodingName.empty() && view.isValidUtf8() && bytes.find('\0') == std::string::npos)
        return bytes;

    std::string name = encodingName.empty() ? "UTF-8" : encodingName;
    if (marked)
        name = QStringConverter::nameForEncoding(*marked);
    requireKnownEncoding(name);
    // Being stateless, it counts a character that the file's end cuts short as an error.
    QStringDecoder decoder(name.c_str(), QStringConverter::Flag::Stateless);
    const QString text = decoder.decode(view);

    // Zero bytes are valid in most encodings, so no decoder objects to them.
    if (const qsizetype zero = text.indexOf(QChar::Null); zero >= 0) {
        throw EncodingError(Tr::tr("Line %1 contains a zero byte, so the file is either not text, or UTF-16 without a "
                                   "byte-order mark. %2"),
                            lineNumberAt(text, zero), adviceToSaveAsUtf8());
    }
    if (decoder.hasError()) {
        throw EncodingError(Tr::tr("Line %1 is not valid %2, so the file probably has a different encoding. %3"),
                            lineNumberAt(text, firstSubstituteIn(text)), name, adviceToSaveAsUtf8());
    }
    return text.toStdString();
}

std::string readTextFile(const QString& path) {
    try {
        return decodeToUtf8(readFileBytes(path));
    } catch (const EncodingError& error) {
        throw Error(Tr::tr("Cannot read %1. %2"), path, error.message());
    }
}

void requireKnownEncoding(const std::string& name) {
    if (!QStringDecoder(name.c_str()).isValid()) {
        throw Error(
            Tr::tr("The encoding '%1' is unknown. Common ones are UTF-8, windows-1252, Shift_JIS, GBK, Big5 and "
                   "windows-949."),
            toSingleLine(name));
    }
}

} // namespace graft
