#include "model/explain/explanation_look.h"

#include "model/answers/answer.h"
#include "model/answers/pictures.h"
#include "model/inputs/class_names.h"
#include "model/inputs/text_column.h"

#include <QColor>

namespace graft {
namespace {

struct HeatMap {
    QSize size;
    std::vector<double> amounts;
};

/// Single pixels are too noisy to read, so they are summed over the channels and over small squares.
HeatMap heatMapOf(const Explanation& explanation) {
    constexpr int64_t mostCells = 56;
    const Sizes& dims = explanation.dims;
    const bool channelsLast = dims.size() == 3 && explanation.hasChannelsLast;
    const int64_t height = dims.at(dims.size() - (channelsLast ? 3 : 2));
    const int64_t width = dims.at(dims.size() - (channelsLast ? 2 : 1));
    const int64_t cell = (std::max(height, width) + mostCells - 1) / mostCells;
    const int64_t columns = (width + cell - 1) / cell;
    const int64_t rows = (height + cell - 1) / cell;
    HeatMap map{QSize(static_cast<int>(columns), static_cast<int>(rows)), std::vector<double>(rows * columns)};
    for (int64_t element = 0; element < std::ssize(explanation.attribution); ++element) {
        const int64_t pixel = channelsLast ? element / dims[2] : element % (height * width);
        const double amount = explanation.attribution[element];
        map.amounts[pixel / width / cell * columns + pixel % width / cell] +=
            explanation.method == ExplainMethod::Saliency ? std::abs(amount) : amount;
    }
    return map;
}

/// Red to yellow speaks for the answer, and blue against it. Where nothing does, the picture is dimmed.
QImage heatOver(const QImage& picture, const HeatMap& map) {
    constexpr int leastSide = 224;
    std::vector<double> sizes;
    std::ranges::transform(map.amounts, std::back_inserter(sizes),
                           [](double amount) { return std::isfinite(amount) ? std::abs(amount) : 0; });
    // A few outliers would leave all else dark.
    const auto top = sizes.end() - 1 - std::ssize(sizes) / 200;
    std::ranges::nth_element(sizes, top);
    QImage shares(map.size, QImage::Format_RGB32);
    for (int i = 0; i < std::ssize(map.amounts); ++i) {
        const double share =
            *top > 0 && std::isfinite(map.amounts[i]) ? std::clamp(map.amounts[i] / *top, -1.0, 1.0) : 0;
        shares.setPixel(i % map.size.width(), i / map.size.width(),
                        qRgb(qRound(255 * std::max(share, 0.0)), 0, qRound(255 * std::max(-share, 0.0))));
    }
    const QSize size = picture.size().expandedTo(picture.size().scaled(leastSide, leastSide, Qt::KeepAspectRatio));
    shares = shares.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QImage result = picture.scaled(size).convertToFormat(QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const double share = (qRed(shares.pixel(x, y)) - qBlue(shares.pixel(x, y))) / 255.0;
            const double strength = std::abs(share);
            const QRgb color = share < 0 ? qRgb(40, 130, 255) : qRgb(255, qRound(230 * share * share * share), 20);
            const double gray = qGray(result.pixel(x, y)) * (0.55 + 0.45 * strength);
            const auto mixed = [&](int level) {
                return qRound(std::lerp(gray, static_cast<double>(level), 0.62 * strength));
            };
            result.setPixel(x, y, qRgb(mixed(qRed(color)), mixed(qGreen(color)), mixed(qBlue(color))));
        }
    }
    return result;
}

QStringList columnNamesOf(const ExplainedParts& parts, const Feed& feed) {
    QStringList names;
    for (const std::string& input : parts.inputs) {
        const Array& array = findValue(feed.values, input)->array;
        const int64_t width = std::ssize(array) / array.dims.at(0);
        const auto known = feed.names.inputs.find(input);
        const bool isNamed = known != feed.names.inputs.end() && known->second.size() == width;
        for (int64_t column = 0; column < width; ++column)
            names << (isNamed ? known->second[column]
                              : (width == 1 ? toQString(input) : formatMessage("%1[%2]", input, column)));
    }
    return names;
}

QStringList tokenNamesOf(const Interpreter& interpreter, const Array& ids, int64_t position) {
    QStringList tokens = interpreter.inputTokens(position);
    for (int64_t token = 0, width = tokens.isEmpty() ? ids.dims.back() : 0; token < width; ++token)
        tokens << u' ' + ids.textAt(position * width + token);
    return tokens;
}

QString labelOf(int64_t number, const ExplainedParts& parts, const Model& model, const InputSettings& settings,
                const Feed& feed) {
    if (const auto* text = parts.isNextToken && feed.samples ? feed.samples->find<TextColumn>() : nullptr)
        return text->tokenizer().textOf(static_cast<TokenId>(number));
    const Shape& shape = model.graph->findOutput(parts.output)->type.dims();
    const int64_t count = shape.size() == 2 ? std::max<int64_t>(shape[1].number(), 0) : 0;
    return classNamesOf(model, settings, parts.output, count).value(number, toQString(number));
}

} // namespace

ExplanationLook lookOf(const Explanation& explanation, const ExplainedParts& parts, const Model& model,
                       const InputSettings& settings, const Feed& feed, int64_t position) {
    const NamedValues noResults;
    const Interpreter interpreter(model, settings, feed, noResults);
    const Array& input = findValue(feed.values, parts.inputs.front())->array;
    ExplanationLook look{.isText = parts.kind == ExplainedParts::InputKind::Text,
                         .label = labelOf(explanation.explainedClass, parts, model, settings, feed)};
    if (parts.kind == ExplainedParts::InputKind::Picture) {
        const QImage picture = interpreter.inputPicture(position);
        look.picture =
            heatOver(picture.isNull() ? pictureOf(Planes(input, position)).image : picture, heatMapOf(explanation));
        return look;
    }
    const QStringList names = look.isText ? tokenNamesOf(interpreter, input, position) : columnNamesOf(parts, feed);
    for (qsizetype i = 0; i < std::min<qsizetype>(names.size(), std::ssize(explanation.attribution)); ++i) {
        if (!names[i].isEmpty())
            look.parts.push_back({names[i], explanation.attribution[i]});
    }
    if (!look.isText)
        std::ranges::stable_sort(look.parts, std::greater(), [](const ExplanationLook::Part& part) {
            return std::isnan(part.amount) ? 0 : std::abs(part.amount);
        });
    return look;
}

} // namespace graft
