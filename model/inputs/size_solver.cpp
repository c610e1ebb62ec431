#include "model/inputs/size_solver.h"

namespace graft {

void SizeSolver::requireZero(const SizeFormula& difference) {
    for (const std::string& name : difference.names())
        equationsOf_[name].push_back(equations_.size());
    pending_.insert(equations_.size());
    equations_.push_back(difference);
}

void SizeSolver::set(const std::string& name, int64_t size) {
    sizes_[name] = size;
    pending_.insert(equationsOf_[name].begin(), equationsOf_[name].end());
}

void SizeSolver::solve() {
    while (!pending_.empty()) {
        const SizeFormula& equation = equations_[pending_.extract(pending_.begin()).value()];
        std::set<std::string> unknown = equation.names();
        std::erase_if(unknown, [this](const std::string& name) { return knows(name); });
        if (unknown.size() != 1)
            continue;
        const std::string& name = *unknown.begin();
        const std::optional<int64_t> root = equation.rootFor(name, sizes_);
        if (root && (*root > 0 || mayBeZero_.contains(name)))
            set(name, *root);
    }
}

} // namespace graft
