#pragma once

#include "model/runtime/protocol.h"

#include <onnxruntime_cxx_api.h>

namespace graft::engine {

/// Loads the model, or a copy with an older stamp if the runtime needs that, which it notes. A profile goes to a file
/// whose path starts with `profilePrefix`.
Ort::Session loadSession(const protocol::SessionSetup& setup, const std::string& profilePrefix,
                         std::vector<QString>& notes);

/// A sequence without items for the session's input. The runtime's interface cannot make one, but a model can.
Ort::Value emptySequenceFor(const Ort::Session& session, const std::string& input);

} // namespace graft::engine
