#pragma once

#include "model/runtime/analysis.h"

namespace graft {

struct MistypedInitializer {
    GraphId graph;
    std::string name;
    DataType wanted;
};

/// Those whose type contradicts their declaration, or the other inputs of a node that reads them.
std::vector<MistypedInitializer> findMistypedInitializers(const Model& model, const TypeTable& types,
                                                          const SchemaTable& schemas);

} // namespace graft
