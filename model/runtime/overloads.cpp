#include "model/runtime/overloads.h"

#include "model/graph/traversal.h"

#include <map>
#include <set>

namespace graft {

Model withoutOverloads(const Model& model) {
    const auto isOverload = [](const Function& function) { return !function.overload.empty(); };
    if (std::ranges::none_of(model.functions, isOverload))
        return model;
    std::set<std::string> taken;
    forEachNode(model, [&](const Node& node) { taken.insert(node.opType); });
    for (const Function& function : model.functions)
        taken.insert(function.name);

    Model renamed = model;
    std::map<std::tuple<std::string, std::string, std::string>, std::string> names;
    for (Function& function : renamed.functions) {
        if (!isOverload(function))
            continue;
        std::string name = function.name + '_' + function.overload;
        while (!taken.insert(name).second)
            name += '_';
        names.try_emplace({function.domain, function.name, function.overload}, name);
        function.name = std::move(name);
        function.overload.clear();
    }
    return mapNodes(renamed, [&](Node& node) {
        if (const auto name = names.find({node.domain, node.opType, node.overload}); name != names.end()) {
            node.opType = name->second;
            node.overload.clear();
        }
    });
}

} // namespace graft
