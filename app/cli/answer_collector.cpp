#include "app/cli/answer_collector.h"

#include "app/cli/input_options.h"
#include "app/cli/text_table.h"
#include "model/answers/answer_file.h"
#include "model/answers/text_generator.h"
#include "model/inputs/class_folders.h"

#include <QDir>
#include <QJsonArray>

namespace graft::cli {
namespace {

QJsonObject scoreJson(const ClassScore& score) {
    return {{"index", static_cast<qint64>(score.index)}, {"label", score.label}, {"probability", score.probability}};
}

QJsonArray scoresJson(const Answer& answer) {
    QJsonArray json;
    if (answer.reading.view != View::Boxes)
        std::ranges::transform(answer.classes, std::back_inserter(json), scoreJson);
    for (const Box& box : answer.boxes) {
        QJsonObject entry = scoreJson(box.score);
        entry["box"] = QJsonArray{box.rect.left(), box.rect.top(), box.rect.right(), box.rect.bottom()};
        json << entry;
    }
    return json;
}

} // namespace

AnswerCollector::AnswerCollector(const Call& call, const Model& model, const InputSettings& settings,
                                 QString outputPath)
    : call_(&call), model_(&model), settings_(&settings), outputPath_(std::move(outputPath)),
      top_(countOf(call, "top")) {
    if (call.arguments.isSet("new-tokens") && !settings.hasData())
        throw CallError(Tr::tr("--%1 needs --%2."), "new-tokens", "text");
    if (isSoundPath(outputPath_) && !outputPath_.endsWith(u".wav", Qt::CaseInsensitive))
        throw CallError(Tr::tr("Cannot write %1: give it the suffix .wav."), outputPath_);
}

void AnswerCollector::chooseReadings(const Interpreter& interpreter, const Feed& feed) {
    const bool isAskedFor = call_->arguments.isSet("top") || call_->arguments.isSet("labels");
    const bool hasMedia = feed.samples && feed.samples->media();
    if (isAskedFor || hasMedia)
        inWords_ = interpreter.find({View::Classes, View::NextToken, View::Boxes});
    if (inWords_ && !inWords_->isLikely && !isAskedFor)
        inWords_.reset();
    if (isAskedFor && !inWords_)
        throw Error(Tr::tr("No output of the model holds scores for classes or tokens."));
    if (call_->arguments.isSet("new-tokens") && (!inWords_ || inWords_->view != View::NextToken))
        throw Error(Tr::tr("No output of the model scores the next token of a text."));
    isWorthPrinting_ = inWords_ && !call_->arguments.isSet("value") && !call_->arguments.isSet("expect");
    if (isSoundPath(outputPath_)) {
        asMedia_ = interpreter.find({View::Waveform});
        if (!asMedia_)
            throw Error(Tr::tr("No output of the model is a waveform, so %1 is not written."), outputPath_);
    } else if (mediumOf(outputPath_) == Medium::Images) {
        asMedia_ = interpreter.find({View::Picture, View::Segmentation, View::Boxes});
        // Any planes could be read as a segmentation, so that needs a reason.
        if (asMedia_ && !asMedia_->isLikely && interpreter.find({View::Picture}))
            asMedia_ = interpreter.find({View::Picture});
        if (!asMedia_)
            throw Error(Tr::tr("No output of the model is a picture, so %1 is not written."), outputPath_);
    }
}

void AnswerCollector::add(const Trial& batch) {
    const Feed& feed = *batch.feed;
    const Interpreter interpreter(*model_, *settings_, feed, batch.result.values);
    if (!std::exchange(hasChosen_, true))
        chooseReadings(interpreter, feed);
    const int64_t count = feed.samples || inWords_ ? interpreter.sampleCount() : 1;
    for (int64_t position = 0; (inWords_ || asMedia_) && position < count; ++position) {
        Sample sample{feed.samples ? feed.samples->titleOf(feed.sampleNumbers.at(position))
                                   : SampleSet().titleOf(position)};
        if (inWords_)
            sample.words = interpreter.answer(*inWords_, position, top_);
        sample.words.picture = {};
        if (asMedia_)
            sample.media = interpreter.answer(*asMedia_, position, top_);
        if (!sample.media.remark.isEmpty() && samples_.empty())
            notes_ << sample.media.remark;
        samples_.push_back(std::move(sample));
    }
}

void AnswerCollector::continueTexts(const TypeTable& types, const RuntimeOptions& runtime,
                                    const std::shared_ptr<const SampleSet>& samples) {
    if (!call_->arguments.isSet("new-tokens"))
        return;
    const int64_t count = countOf(*call_, "new-tokens");
    TextGenerator generator(*model_, types, *settings_, runtime, samples, inWords_->output);
    for (int64_t number = 0; number < std::ssize(samples_); ++number) {
        generator.start(number, numberOf(*call_, "temperature"), settings_->seed);
        for (int64_t made = 0; made < count && generator.ending() == TextGenerator::Ending::None; ++made) {
            call_->job.task.reportProgress(static_cast<double>(number * count + made) /
                                           static_cast<double>(std::ssize(samples_) * count));
            generator.advance(call_->job);
        }
        samples_[number].newText = generator.newText();
        std::ranges::copy(generator.newTokens(), std::back_inserter(samples_[number].newIds));
        if (generator.ending() == TextGenerator::Ending::Length)
            notes_ << formatMessage(Tr::tr("Text %1 has reached the model's length."), number + 1);
    }
}

void AnswerCollector::describe(Report& report) const {
    if (!inWords_)
        return;
    QJsonArray answers;
    QJsonArray titles;
    QJsonArray texts;
    QJsonArray newIds;
    for (const Sample& sample : samples_) {
        answers << scoresJson(sample.words);
        titles << sample.title;
        TextTable table;
        for (const ClassScore& score : sample.words.classes) {
            const QString label =
                toSingleLine(toStdString(QString(score.label).replace(u'\n', "\\n").replace(u'\t', "\\t")));
            table.push_back({QString::number(score.probability, 'f', 4),
                             inWords_->view == View::NextToken ? u'"' + label + u'"' : label});
        }
        if (sample.newText) {
            texts << *sample.newText;
            QJsonArray ids;
            for (const int64_t id : sample.newIds)
                ids << static_cast<qint64>(id);
            newIds << ids;
            report.lines << sample.title + *sample.newText;
        } else if (isWorthPrinting_) {
            report.lines << section(sample.title, table);
        }
    }
    report.json["answers"] = answers;
    report.json["samples"] = titles;
    if (!texts.isEmpty()) {
        report.json["text"] = texts;
        report.json["new_ids"] = newIds;
    }
}

bool AnswerCollector::writeFiles(Report& report) const {
    if (!asMedia_)
        return false;
    const QFileInfo named(outputPath_);
    QStringList paths;
    for (size_t i = 0; i < samples_.size(); ++i) {
        paths << (samples_.size() == 1 ? outputPath_
                                       : named.dir().filePath(formatMessage("%1_%2.%3", named.completeBaseName(), i + 1,
                                                                            named.suffix())));
        // The user has not named it, and it may even be one of the inputs.
        if (samples_.size() > 1 && QFileInfo::exists(paths.last()))
            throw Error(Tr::tr("Each sample gets a file of its own, and %1 exists already."), paths.last());
    }
    for (qsizetype i = 0; i < paths.size(); ++i) {
        if (asMedia_->view == View::Waveform)
            writeSound(samples_[i].media.sound, paths[i]);
        else
            writePicture(pictureWithBoxes(samples_[i].media), paths[i]);
        report.lines << formatMessage(Tr::tr("Wrote %1."), paths[i]);
    }
    report.json["files"] = QJsonArray::fromStringList(paths);
    return true;
}

} // namespace graft::cli
