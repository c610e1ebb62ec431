#pragma once

#include "model/runtime/protocol.h"

// Files are often newer than the ONNX library that checks them. What the library does not know is then no error.

namespace graft::engine {

bool isNewerThanLibrary(const std::string& domain, int opset);

/// Makes a warning of the library's complaint, and says why.
void excuseAsNewer(protocol::Finding& finding);

} // namespace graft::engine
