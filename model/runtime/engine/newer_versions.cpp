#include "model/runtime/engine/newer_versions.h"

#include "model/base/text.h"

#include <onnx/defs/schema.h>

namespace graft::engine {

bool isNewerThanLibrary(const std::string& domain, int opset) {
    const auto& ranges = onnx::OpSchemaRegistry::DomainToVersionRange::Instance().Map();
    const auto known = ranges.find(domain);
    return known != ranges.end() && opset > known->second.second;
}

void excuseAsNewer(protocol::Finding& finding) {
    finding.severity = Severity::Warning;
    finding.message = formatMessage(
        Tr::tr("The model is newer than Graft's ONNX library, so this could not be checked: %1"), finding.message);
}

} // namespace graft::engine
