#pragma once

#include "model/inputs/input_settings.h"
#include "model/runtime/analysis.h"
#include "model/runtime/protocol.h"

#include <QImage>

namespace graft {

/// How well a model does on labeled data.
struct Evaluation {
    struct Miss {
        int64_t sample = 0;
        /// A file with its folder, a text, or a row's number.
        QString title{};
        /// The file's path or the whole text; empty for a row of numbers.
        QString source{};
        /// Class names, or numbers.
        QString truth{};
        QString predicted{};
        /// The probability of the predicted class.
        std::optional<double> confidence{};
        /// −log of the true class's probability, or the mean absolute error.
        double error = 0;
        QImage thumbnail{};

        /// "Is coat, taken for shirt at 97 %."
        QString text() const;
    };

    std::string output{};
    int64_t samples = 0;
    /// For a classifier.
    std::optional<double> accuracy{};
    /// The classes of `confusion`, by name and by number. Of more than a hundred, only those that occur.
    QStringList classes{};
    Sizes classNumbers{};
    /// A row for each true class, and a column for each predicted one.
    std::vector<Sizes> confusion{};
    /// For any other model.
    std::optional<double> meanAbsoluteError{};
    std::optional<double> rootMeanSquareError{};
    /// If the model has one.
    std::optional<double> loss{};
    /// The worst first.
    std::vector<Miss> worst{};
    QStringList notes{};
    double seconds = 0;

    /// "Accuracy 91.2 % on 1,000 samples."
    QString summary() const;
};

/// It is the model that cannot be evaluated, and not the data that is at fault.
class ModelError : public Error {
public:
    using Error::Error;
};

/// The name by which a model without a loss is given the true values: "label", unless that is taken.
std::string truthInputOf(const Model& model);

/// Runs the model on the data batch by batch: on those rows, or without any on all. It needs labels, but no loss.
Evaluation evaluate(const Model& model, const InputSettings& settings, const RuntimeOptions& runtime, const Job& job,
                    const Sizes& rows = {});

} // namespace graft
