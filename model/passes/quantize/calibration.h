#pragma once

#include "model/passes/quantize/quantization_plan.h"

namespace graft {

struct ValueRange {
    double low = 0;
    double high = 0;
};

using ValueRanges = std::map<std::string, ValueRange>;

/// What `quantize` has measured on the data. Its step keeps it, so that the step can be replayed without the data.
struct Calibration {
    /// Tells the weights and the mode that it holds for.
    QString fingerprint{};
    ValueRanges ranges{};
    /// Each layer's own SQNR, by its first output. It is NaN if there was no data to measure on.
    std::map<std::string, double> sensitivities{};
    int64_t samples = 0;

    QJsonObject toJson() const;
    static Calibration fromJson(const QJsonObject& json);
};

/// Below this, a layer keeps less than two bits of what it computes.
inline constexpr double usualLeastSqnr = 12;

/// The option of the step that holds it.
inline constexpr QLatin1StringView calibrationOption("calibration");

QString fingerprintOf(const QuantizationPlan& plan, QuantizationMode mode);

/// Throws an Error that names the inputs which would be noise.
void requireRealInputs(const Model& model, PassContext& context);

/// The least and the greatest element of each value that the plan rounds, on up to so many of the context's samples.
Calibration measureRanges(const QuantizationPlan& plan, int64_t mostSamples, PassContext& context);

} // namespace graft
