#include "model/answers/answer.h"

#include "model/annotations/class_scores.h"
#include "model/annotations/loss_record.h"
#include "model/answers/pictures.h"
#include "model/inputs/class_names.h"
#include "model/inputs/companions.h"
#include "model/inputs/image_column.h"
#include "model/inputs/sound_column.h"
#include "model/inputs/text_column.h"

namespace graft {
namespace {

template <class Column>
const Column* columnOf(const Feed& feed) {
    return feed.samples ? feed.samples->find<Column>() : nullptr;
}

int64_t longAxesAfterBatch(const Sizes& dims) {
    return std::count_if(dims.begin() + (dims.size() > 1 ? 1 : 0), dims.end(), [](int64_t size) { return size > 1; });
}

std::function<QString(int64_t)> namingBy(const QStringList& names) {
    return [names](int64_t index) { return names.value(index, toQString(index)); };
}

Sound waveIn(const Array& array, int64_t position, int rate) {
    const std::vector<double> numbers = scoresOfSample({.array = array}, position);
    const double fullScale = array.type == DataType::Int16 ? -INT16_MIN : 1;
    Sound sound{{}, rate};
    for (const double number : numbers)
        sound.samples.push_back(static_cast<float>(number / fullScale));
    return sound;
}

} // namespace

QString viewTitle(View view) {
    return QStringList{Tr::tr("Classes"),      Tr::tr("Next token"), Tr::tr("Picture"),
                       Tr::tr("Segmentation"), Tr::tr("Boxes"),      Tr::tr("Sound")}
        .at(static_cast<int>(view));
}

Squashing squashingOf(const Model& model, const InputSettings& settings, const std::string& output) {
    if (scaleOfScores(*model.graph, output).holdsProbabilities())
        return Squashing::None;
    for (const Loss& loss : readLossRecord(model).losses) {
        for (const DataTerm& term : loss.dataTerms) {
            if (term.scored == output && takesTruths(term.score))
                return Squashing::Sigmoid;
        }
    }
    const bool hasSeveralLabels =
        Companions(model, settings).jsonIfReadable("config.json").value("problem_type") == "multi_label_classification";
    return hasSeveralLabels ? Squashing::Sigmoid : Squashing::Automatic;
}

Interpreter::Interpreter(const Model& model, const InputSettings& settings, const Feed& feed,
                         const NamedValues& results)
    : model_(&model), settings_(&settings), feed_(&feed), results_(&results) {}

int64_t Interpreter::sampleCount() const {
    if (feed_->samples)
        return std::ssize(feed_->sampleNumbers);
    const Sizes dims = feed_->values.empty() ? Sizes() : feed_->values.front().value.array.dims;
    return dims.size() > 1 ? dims.front() : 1;
}

const QStringList& Interpreter::namesOf(const std::string& output, int64_t count) const {
    auto known = names_.find({output, count});
    if (known == names_.end())
        known = names_.emplace(std::pair(output, count), classNamesOf(*model_, *settings_, output, count)).first;
    return known->second;
}

bool Interpreter::scoresClasses(const std::string& output, int64_t count) const {
    const bool isSquashed = scaleOfScores(*model_->graph, output).kind != ScoreScale::Kind::Unknown;
    if (count == 1)
        return isSquashed;
    if (isSquashed || nameMatches(output, "logit|prob|score|class"))
        return true;
    // The user's own file must fit whatever it is used for, so here only its length counts.
    return namesOf(output, 0).size() == count || (settings_->labels.isEmpty() && !namesOf(output, count).isEmpty()) ||
           count == 1000;
}

void Interpreter::addPictureReadings(const std::string& output, const Array& array,
                                     std::vector<Reading>& readings) const {
    const auto* images = columnOf<ImageColumn>(*feed_);
    const int64_t nameCount = images ? namesOf(output, 0).size() : 0;
    const bool holdsBoxes = images && (holdsBoxRows(array) || holdsBoxCandidates(array, nameCount));
    if (holdsBoxes) {
        const bool isOneRowEach =
            array.dims.size() == 2 && array.dims[0] == sampleCount() && !nameMatches(output, "box|det");
        readings.push_back({output, View::Boxes, !isOneRowEach});
    }
    const Planes planes(array, 0);
    if (array.dims.size() < 3 || array.dims.size() > 4 || planes.count() == 0 ||
        std::min(planes.size().width(), planes.size().height()) < 2)
        return;
    const QSize input = images ? images->size() : QSize();
    // Token embeddings are planes too, but not of the input's proportions.
    const double stretch = 1.0 * planes.size().width() * input.height() / planes.size().height() / input.width();
    const bool mapsInput = images && !holdsBoxes && stretch > 0.8 && stretch < 1.25;
    const bool isPicture = planes.count() == 1 || planes.count() == 3 || planes.count() == 4;
    const bool namesClasses = nameMatches(output, "seg|mask") || (nameCount > 1 && nameCount == planes.count()) ||
                              (planes.count() == 1 && array.type != DataType::UInt8 && !isFloat(array.type));
    const bool isFine = 4 * planes.size().width() >= input.width() && planes.count() <= 256;
    if (images)
        readings.push_back({output, View::Segmentation, mapsInput && (namesClasses || (!isPicture && isFine))});
    if (isPicture)
        readings.push_back(
            {output, View::Picture,
             mapsInput || (array.dims.size() == 4 && !planes.holdAttention() && !columnOf<TextColumn>(*feed_))});
}

void Interpreter::addReadings(const std::string& output, const Array& array, std::vector<Reading>& readings) const {
    constexpr int64_t shortestSound = 256;
    if (array.dims.empty() || array.type == DataType::String || (array.size() == 0 && !holdsBoxRows(array)))
        return;
    const auto* text = columnOf<TextColumn>(*feed_);
    if (text && isFloat(array.type) && array.dims.size() > 1 && array.dims.size() < 4 &&
        array.dims.back() >= text->tokenizer().vocabularySize())
        readings.push_back({output, View::NextToken, true});
    addPictureReadings(output, array, readings);
    if (array.size() == 0 || longAxesAfterBatch(array.dims) > 1)
        return;
    const int64_t width = std::ssize(array) / (array.dims.size() > 1 ? array.dims[0] : 1);
    if (width >= shortestSound && (isFloat(array.type) || array.type == DataType::Int16)) {
        const bool hasOpenLength =
            !std::ranges::count(model_->graph->findOutput(output)->type.dims(), width, &Dim::number);
        const bool takesNoPicture = !columnOf<ImageColumn>(*feed_);
        readings.push_back({output, View::Waveform,
                            nameMatches(output, "wav|audio|speech") ||
                                (hasOpenLength && takesNoPicture && width >= 16 * shortestSound)});
    }
    // A vector with an element for each sample holds no classes.
    if (isFloat(array.type) && (array.dims.size() > 1 || sampleCount() == 1))
        readings.push_back({output, View::Classes, scoresClasses(output, width)});
}

std::vector<Reading> Interpreter::readings() const {
    const LossRecord losses = readLossRecord(*model_);
    std::vector<Reading> readings;
    for (const ValueInfo& output : model_->graph->outputs) {
        const RunValue* value = findValue(*results_, output.name);
        if (!value || losses.find(output.name) || nameMatches(output.name, "^present|_grad$"))
            continue;
        if (value->kind == RunValue::Kind::Tensor)
            addReadings(output.name, value->array, readings);
        else if (std::ssize(value->items) >= sampleCount() && !value->items.empty() &&
                 value->items.front().kind == RunValue::Kind::Map)
            readings.push_back({output.name, View::Classes, true});
    }
    std::ranges::stable_partition(readings, &Reading::isLikely);
    return readings;
}

std::optional<Reading> Interpreter::find(std::initializer_list<View> views) const {
    for (const Reading& reading : readings()) {
        if (std::ranges::count(views, reading.view) > 0)
            return reading;
    }
    return std::nullopt;
}

QImage Interpreter::inputPicture(int64_t position) const {
    const auto* images = columnOf<ImageColumn>(*feed_);
    return images ? images->pictureIn(findValue(feed_->values, images->outline().input)->array, position) : QImage();
}

QStringList Interpreter::inputTokens(int64_t position) const {
    const auto* text = columnOf<TextColumn>(*feed_);
    if (!text)
        return {};
    QStringList notes;
    const TokenIds ids = text->encode(feed_->sampleNumbers.at(position), notes).ids;
    QStringList tokens(findValue(feed_->values, text->outline().input)->array.dims.back());
    std::ranges::transform(ids, tokens.begin() + text->startIn(tokens.size(), std::ssize(ids)),
                           [&tokenizer = text->tokenizer()](TokenId id) {
                               // A special token would otherwise read as the end of the word before it.
                               return tokenizer.isSpecial(id) ? u' ' + tokenizer.textOf(id) : tokenizer.textOf(id);
                           });
    return tokens;
}

std::vector<ClassScore> Interpreter::classesIn(const std::string& output, int64_t position, int64_t top) const {
    const RunValue& value = *findValue(*results_, output);
    if (value.kind == RunValue::Kind::Sequence) {
        const Array& keys = value.items.at(position).items.at(0).array;
        return bestClasses(scoresOfSample(value, position), top, [&](int64_t index) {
            return keys.type == DataType::String ? toQString(keys.strings.at(index)) : keys.textAt(index);
        });
    }
    const std::vector<double> probabilities =
        probabilitiesOf(scoresOfSample(value, position), squashingOf(*model_, *settings_, output));
    return bestClasses(probabilities, top, namingBy(namesOf(output, std::ssize(probabilities))));
}

std::vector<ClassScore> Interpreter::nextTokensIn(const Array& logits, int64_t position, int64_t top) const {
    const auto* text = columnOf<TextColumn>(*feed_);
    QStringList notes;
    const int64_t length = std::ssize(text->encode(feed_->sampleNumbers.at(position), notes).ids);
    // Some exports give only the last position's scores.
    const int64_t width = logits.dims.size() == 3 ? logits.dims[1] : 1;
    const int64_t last = std::clamp<int64_t>(text->startIn(width, length) + length - 1, 0, width - 1);
    const int64_t vocabulary = logits.dims.back();
    const int64_t row = logits.dims.size() == 2 && sampleCount() == 1
                            ? logits.dims[0] - 1
                            : std::min(position, logits.dims[0] - 1) * width + last;
    return bestClasses(probabilitiesOf(numbersAt(logits, row * vocabulary, vocabulary), Squashing::Automatic), top,
                       [text](int64_t id) { return text->tokenizer().textOf(static_cast<TokenId>(id)); });
}

Answer Interpreter::answer(const Reading& reading, int64_t position, int64_t top) const {
    const Array& array = findValue(*results_, reading.output)->array;
    Answer answer{reading};
    switch (reading.view) {
    case View::Classes:
        answer.classes = classesIn(reading.output, position, top);
        break;
    case View::NextToken:
        answer.classes = nextTokensIn(array, position, top);
        break;
    case View::Picture: {
        const OutputPicture picture = pictureOf(Planes(array, position));
        answer.picture = picture.image;
        answer.remark = formatMessage(Tr::tr("Black is %1, and white is %2."), QString::number(picture.black, 'g', 3),
                                      QString::number(picture.white, 'g', 3));
        break;
    }
    case View::Segmentation: {
        const Segmentation segmentation =
            segmentationOf(Planes(array, position), !isFloat(array.type), inputPicture(position));
        answer.picture = segmentation.image;
        answer.classes = bestClasses(segmentation.shares, top, namingBy(namesOf(reading.output, 0)));
        std::erase_if(answer.classes, [](const ClassScore& share) { return share.probability == 0; });
        break;
    }
    case View::Boxes:
        answer.picture = inputPicture(position);
        answer.boxes = boxesIn(array, position, answer.picture.size());
        for (Box& box : answer.boxes) {
            box.score.label = namingBy(namesOf(reading.output, 0))(box.score.index);
            if (std::ssize(answer.classes) < top)
                answer.classes.push_back(box.score);
        }
        answer.remark =
            Tr::tr("%n box(es) with a score of at least 0.25.", nullptr, static_cast<int>(answer.boxes.size()));
        break;
    case View::Waveform: {
        const auto [rate, reason] = Companions(*model_, *settings_).sampleRate();
        answer.sound = waveIn(array, position, rate);
        answer.remark =
            (formatMessage(Tr::tr("%1 s at %2 Hz."), QString::number(answer.sound.seconds(), 'f', 2), rate) + u' ' +
             reason)
                .trimmed();
        break;
    }
    }
    return answer;
}

} // namespace graft
