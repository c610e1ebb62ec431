#pragma once

#include "model/graph/run_value.h"

#include <onnxruntime_cxx_api.h>

namespace graft::engine {

Ort::Value toOrt(const RunValue& value);
RunValue fromOrt(const Ort::Value& value);

} // namespace graft::engine
