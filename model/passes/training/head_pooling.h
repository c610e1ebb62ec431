#pragma once

#include "model/graph/builder.h"
#include "model/passes/training/head.h"

namespace graft {

/// The site's features as [batch, width], in `type`. Tokens that the model's attention mask hides do not count.
Builder::Value pooledFeatures(Builder& b, const Model& model, const TypeTable& types, const HeadSite& site,
                              DataType type);

} // namespace graft
