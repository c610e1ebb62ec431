#pragma once

#include "model/annotations/gradient_mark.h"
#include "model/gradients/backward.h"
#include "model/passes/pass.h"

namespace graft {

/// A node on the way has no gradient.
class NoGradient : public Error {
public:
    NoGradient(const QString& message, QString plainCause) : Error(message), cause_(std::move(plainCause)) {}

    /// Names the node and the reason, without a word of losses or of training.
    const QString& cause() const { return cause_; }

private:
    QString cause_;
};

struct Differentiated {
    Model model;
    /// The names of the gradients, in the order of the variables. They are not outputs yet.
    std::vector<std::string> gradients;
    QStringList notes;
};

/// Adds the nodes that compute the gradient of the sum of `loss`'s elements with respect to each of `variables`, all
/// values of the main graph. The model goes through preparedForBackward() first, and if the context verifies, that is
/// checked by running. Throws an Error that names the node if a gradient cannot pass one.
Differentiated differentiate(const Model& original, const std::string& loss, const std::vector<std::string>& variables,
                             PassContext& context, GradientOperators operators = GradientOperators::Standard);

} // namespace graft
