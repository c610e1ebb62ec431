#pragma once

#include "model/explain/explanation.h"
#include "model/inputs/feed.h"

#include <QImage>

namespace graft {

/// An explanation in a person's terms: over the picture, or by token or column.
struct ExplanationLook {
    struct Part {
        /// A token has its leading space.
        QString name;
        double amount = 0;
    };

    QImage picture{};
    /// Tokens in their order, without padding. Columns by the size of their amounts.
    std::vector<Part> parts{};
    bool isText = false;
    /// The name of the class or of the next token; its number if it has none.
    QString label{};
};

ExplanationLook lookOf(const Explanation& explanation, const ExplainedParts& parts, const Model& model,
                       const InputSettings& settings, const Feed& feed, int64_t position);

} // namespace graft
