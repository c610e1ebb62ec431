#include "tests/model/gradient_case_makers.h"

namespace graft::test {

const std::map<std::string, GradientCaseMaker>& gradientCaseMakers() {
    static const auto makers = [] {
        auto all = gradient_cases::elementwise();
        all.merge(gradient_cases::layers());
        all.merge(gradient_cases::movement());
        return all;
    }();
    return makers;
}

} // namespace graft::test
