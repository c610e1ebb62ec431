#pragma once

#include "model/document/training_run.h"
#include "widgets/plots/curve_plot.h"

namespace graft {

enum class PlottedMetric { Loss, Accuracy, LearningRate };

/// Those of the present training, over the faint ones of earlier runs. A short training shows its steps.
std::vector<CurvePlot::Curve> curvesOf(const TrainingRun& run, PlottedMetric shown);

} // namespace graft
