#pragma once

#include "model/training/trainer.h"

namespace graft::test {

struct Trained {
    /// With the weights that the training has kept.
    Model model;
    std::vector<EpochReport> epochs;
    QStringList notes;
    QString failure;

    std::vector<double> weight(const std::string& name) const {
        return model.graph->findInitializer(name)->toArray().numbers();
    }
};

Trained train(const Model& model, const TrainSettings& settings);

/// One epoch that moves no weight, and so shows the loss as the trainer sees it.
TrainSettings standingStill(const QString& data, int64_t batchSize = 10);

} // namespace graft::test
