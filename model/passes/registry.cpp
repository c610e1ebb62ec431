#include "model/passes/registry.h"

namespace graft {
namespace {

void addCommonOptions(Pass& pass) {
    const bool hasTolerance = std::ranges::count(pass.options, toleranceOption().name, &OptionSpec::name) > 0;
    if (pass.purpose == Pass::Purpose::Rewrite && !hasTolerance)
        pass.options.push_back(toleranceOption());
    pass.options.push_back(verifyOption());
}

} // namespace

const std::vector<Pass>& allPasses() {
    static const std::vector<Pass> passes = [] {
        std::vector<Pass> all;
#define GRAFT_ADD_ONE(maker) all.push_back(maker());
#define GRAFT_ADD_SEVERAL(maker) std::ranges::move(maker(), std::back_inserter(all));
        GRAFT_PASS_MAKERS(GRAFT_ADD_ONE, GRAFT_ADD_SEVERAL)
        std::ranges::for_each(all, addCommonOptions);
        return all;
    }();
    return passes;
}

const Pass& passNamed(const QString& name) {
    QStringList names;
    for (const Pass& pass : allPasses()) {
        if (pass.name == name)
            return pass;
        names << pass.name;
    }
    throw Error(Tr::tr("Unknown pass '%1'. %2"), name,
                nameHint(name, names, Tr::tr("Run 'onnx-graft passes' to list the passes.")));
}

} // namespace graft
