#include "model/tokenizer/character_map.h"

#include "model/base/error.h"
#include "model/tokenizer/characters.h"

#include <QTextBoundaryFinder>
#include <QtEndian>

namespace graft::tokenizing {
namespace {

constexpr uint32_t valueFlag = 1U << 31;
constexpr uint32_t hasLeafFlag = 1U << 8;
constexpr uint32_t wideOffsetFlag = 1U << 9;

uint32_t offsetIn(uint32_t unit) {
    return (unit >> 10) << ((unit & wideOffsetFlag) != 0 ? 8 : 0);
}

} // namespace

CharacterMap::CharacterMap(const QByteArray& bytes) {
    constexpr qsizetype unitSize = sizeof(uint32_t);
    if (bytes.isEmpty())
        return;
    const qsizetype trieSize = bytes.size() < unitSize ? bytes.size() : qFromLittleEndian<uint32_t>(bytes.data());
    if (unitSize + trieSize > bytes.size())
        throw Error(Tr::tr("Its precompiled_charsmap is cut short."));
    for (qsizetype at = unitSize; at <= trieSize; at += unitSize)
        units_.push_back(qFromLittleEndian<uint32_t>(bytes.data() + at));
    replacements_ = bytes.sliced(unitSize + trieSize);
}

std::optional<QString> CharacterMap::replacementOf(QStringView key) const {
    const auto unitAt = [this](uint32_t position) { return position < units_.size() ? units_[position] : valueFlag; };
    uint32_t position = offsetIn(unitAt(0));
    for (const char letter : key.toUtf8()) {
        const auto byte = static_cast<uint8_t>(letter);
        position ^= byte;
        const uint32_t unit = unitAt(position);
        if (byte == 0 || (unit & (valueFlag | UINT8_MAX)) != byte)
            break;
        position ^= offsetIn(unit);
        if ((unit & hasLeafFlag) != 0) {
            const qsizetype start = std::min<qsizetype>(unitAt(position) & ~valueFlag, replacements_.size());
            return QString::fromUtf8(replacements_.constData() + start);
        }
    }
    return std::nullopt;
}

QString CharacterMap::operator()(const QString& text) const {
    constexpr qsizetype longestWholeGrapheme = 5;
    QString result;
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0; graphemes.toNextBoundary() > 0; start = graphemes.position()) {
        const QStringView grapheme = QStringView(text).sliced(start, graphemes.position() - start);
        const std::optional<QString> whole =
            grapheme.toUtf8().size() <= longestWholeGrapheme ? replacementOf(grapheme) : std::nullopt;
        if (whole) {
            result += *whole;
            continue;
        }
        for (qsizetype i = 0; i < grapheme.size(); i += letterLength(grapheme, i)) {
            const QStringView letter = grapheme.sliced(i, letterLength(grapheme, i));
            result += replacementOf(letter).value_or(letter.toString());
        }
    }
    return result;
}

} // namespace graft::tokenizing
