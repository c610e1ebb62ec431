#pragma once

#include "model/passes/options.h"

namespace graft {

/// The option "metadata" of a model or a node.
OptionSpec metadataOption();

/// Applies that option: null removes an entry, and a value that is not a string is stored as JSON.
void updateMetadata(Metadata& metadata, const QJsonObject& changes);

} // namespace graft
