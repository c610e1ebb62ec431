#pragma once

#include "model/losses/loss_settings.h"
#include "model/passes/apply.h"

#include <QWidget>

class QLabel;

namespace graft {

class CurvePlot;
class Document;

/// What a previewed loss would do: its curve against the prediction, and its value on the present input.
class LossOutlook : public QWidget {
    Q_OBJECT

public:
    explicit LossOutlook(Document& document);

    /// Uses the document's preview lane. Without settings there is no curve.
    void showStep(const AppliedStep& step, const std::string& loss, const std::optional<LossSettings>& settings);
    void clear();

private:
    void computeValue(const ModelPtr& model, const std::string& loss);

    Document* document_;
    CurvePlot* plot_;
    QLabel* value_;
};

} // namespace graft
