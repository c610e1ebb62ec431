#include "model/training/scorekeeper.h"

#include <cmath>

namespace graft {
namespace {

int64_t positionOfLargest(const std::vector<double>& numbers) {
    return std::ranges::max_element(numbers) - numbers.begin();
}

std::vector<double> rowOf(const Array& array, int64_t row) {
    const int64_t width = std::ssize(array) / array.dims.at(0);
    return numbersAt(array, row * width, width);
}

} // namespace

Scorekeeper::Scorekeeper(DataTerm term, bool hasNamedClasses, Squashing squashing)
    : term_(std::move(term)), classifies_(hasNamedClasses || term_.takesClassNumbers() || takesTruths(term_.score)),
      squashing_(squashing) {}

void Scorekeeper::add(const RunValue& scores, const Array& truth, int64_t firstSample, int64_t count) {
    const int64_t rows = scores.kind == RunValue::Kind::Sequence
                             ? std::ssize(scores.items)
                             : (scores.array.dims.empty() ? 0 : scores.array.dims[0]);
    if (rows < count)
        throw ModelError(Tr::tr("'%1' has no row for each sample."), toSingleLine(term_.scored));
    for (int64_t position = 0; position < count; ++position) {
        if (classifies_)
            addClasses(scores, position, rowOf(truth, position), firstSample + position);
        else
            addNumbers(rowOf(scores.array, position), rowOf(truth, position), firstSample + position);
    }
    samples_ += count;
}

void Scorekeeper::addChoice(const std::vector<double>& probabilities, int64_t truth, Outcome& worst) {
    classCount_ = std::ssize(probabilities);
    if (truth == term_.options.ignoreIndex)
        return;
    if (truth < 0 || truth >= classCount_)
        throw Error(Tr::tr("Row %1 of '%2' has the class %3, and the model's classes are 0 to %4."), worst.sample + 1,
                    toSingleLine(term_.label), truth, classCount_ - 1);
    if (std::ranges::any_of(probabilities, [](double probability) { return std::isnan(probability); }))
        throw ModelError(Tr::tr("The model gives NaN for sample %1."), worst.sample + 1);
    const int64_t predicted = positionOfLargest(probabilities);
    ++counts_[{truth, predicted}];
    if (const double error = -std::log(std::max(probabilities[truth], 1e-300));
        !worst.confidence || error > worst.error)
        worst = {worst.sample, error, static_cast<double>(truth), static_cast<double>(predicted),
                 probabilities[predicted]};
}

void Scorekeeper::addClasses(const RunValue& scores, int64_t position, const std::vector<double>& truth,
                             int64_t sample) {
    const std::vector<double> all =
        scores.kind == RunValue::Kind::Sequence ? scoresOfSample(scores, position) : rowOf(scores.array, position);
    const Squashing squashing = scores.kind == RunValue::Kind::Sequence ? Squashing::None : squashing_;
    Outcome worst{sample};
    if (truth.size() == 1) {
        addChoice(probabilitiesOf(all, squashing), std::llround(truth[0]), worst);
    } else if (truth.size() == all.size() && takesTruths(term_.score)) {
        // Each label is a choice between yes and no.
        for (size_t i = 0; i < truth.size(); ++i)
            addChoice(probabilitiesOf({all[i]}, squashing), truth[i] > 0.5 ? 1 : 0, worst);
    } else if (truth.size() == all.size()) {
        addChoice(probabilitiesOf(all, squashing), positionOfLargest(truth), worst);
    } else {
        // A class for each token or pixel.
        const Sizes& dims = scores.array.dims;
        const int64_t classes = dims.at(term_.axis);
        const int64_t inner = elementCount({dims.begin() + term_.axis + 1, dims.end()}).value_or(1);
        for (int64_t i = 0; i < std::ssize(truth); ++i) {
            const int64_t first = position * std::ssize(all) + i / inner * classes * inner + i % inner;
            addChoice(probabilitiesOf(numbersAt(scores.array, first, classes, inner), squashing),
                      std::llround(truth[i]), worst);
        }
    }
    if (worst.confidence)
        keepIfAmongWorst(worst);
}

void Scorekeeper::addNumbers(const std::vector<double>& predicted, const std::vector<double>& truth, int64_t sample) {
    if (predicted.size() != truth.size() || truth.empty())
        throw Error(Tr::tr("The model gives %1 numbers for each sample, and the data has %2."), predicted.size(),
                    truth.size());
    double absolute = 0;
    for (size_t i = 0; i < truth.size(); ++i) {
        absolute += std::abs(predicted[i] - truth[i]);
        squaredErrors_ += std::pow(predicted[i] - truth[i], 2);
    }
    if (std::isnan(absolute))
        throw ModelError(Tr::tr("The model gives NaN for sample %1."), sample + 1);
    absoluteErrors_ += absolute;
    elements_ += std::ssize(truth);
    keepIfAmongWorst({sample, absolute / static_cast<double>(truth.size()), truth[0], predicted[0]});
}

void Scorekeeper::keepIfAmongWorst(const Outcome& outcome) {
    constexpr size_t maxWorst = 24;
    worst_.insert(std::ranges::upper_bound(worst_, outcome.error, std::greater(), &Outcome::error), outcome);
    worst_.resize(std::min(worst_.size(), maxWorst));
}

Evaluation Scorekeeper::result(const QStringList& classNames) const {
    constexpr int64_t maxListedWhole = 100;
    constexpr size_t maxInMatrix = 2000;
    Evaluation evaluation{term_.scored, samples_};
    const auto textOf = [&](double number) {
        return classifies_ ? classNames.value(std::llround(number), toQString(number)) : toQString(number);
    };
    for (const Outcome& outcome : worst_)
        evaluation.worst.push_back({.sample = outcome.sample,
                                    .truth = textOf(outcome.truth),
                                    .predicted = textOf(outcome.predicted),
                                    .confidence = outcome.confidence,
                                    .error = outcome.error});
    if (!classifies_) {
        evaluation.meanAbsoluteError = absoluteErrors_ / static_cast<double>(elements_);
        evaluation.rootMeanSquareError = std::sqrt(squaredErrors_ / static_cast<double>(elements_));
        return evaluation;
    }
    std::map<int64_t, size_t> positionOf;
    for (int64_t index = 0; classCount_ <= maxListedWhole && index < classCount_; ++index)
        positionOf[index] = 0;
    double right = 0;
    double all = 0;
    for (const auto& [classes, count] : counts_) {
        positionOf.insert({{classes.first, 0}, {classes.second, 0}});
        right += classes.first == classes.second ? static_cast<double>(count) : 0;
        all += static_cast<double>(count);
    }
    if (all == 0)
        throw Error(Tr::tr("Every label of the data is one that is left out."));
    evaluation.accuracy = right / all;
    // A language model's matrix would not fit in memory.
    if (positionOf.size() > maxInMatrix)
        return evaluation;
    for (auto& [index, position] : positionOf) {
        position = evaluation.classNumbers.size();
        evaluation.classNumbers.push_back(index);
        evaluation.classes << textOf(static_cast<double>(index));
    }
    evaluation.confusion.assign(positionOf.size(), Sizes(positionOf.size()));
    for (const auto& [classes, count] : counts_)
        evaluation.confusion[positionOf[classes.first]][positionOf[classes.second]] = count;
    return evaluation;
}

} // namespace graft
