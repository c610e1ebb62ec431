#include "tests/support/training.h"

#include "model/passes/apply.h"
#include "tests/support/fixtures.h"

namespace graft::test {

Trained train(const Model& model, const TrainSettings& settings) {
    Trainer trainer(model, settings, job());
    while (!trainer.isFinished())
        trainer.advance(1000, job());
    const TrainResult result = trainer.result(job());
    return {result.weights ? *applyStep(model, result.weights->step(), Verification::Off, job()).model : model,
            trainer.epochs(), trainer.setup().notes, result.failure};
}

TrainSettings standingStill(const QString& data, int64_t batchSize) {
    return {.inputs = {.data = {data}}, .learningRate = 1e-30, .epochs = 1, .batchSize = batchSize};
}

} // namespace graft::test
