#include "model/explain/explanation.h"

#include <numeric>

namespace graft {

double Explanation::sum() const {
    return std::reduce(attribution.begin(), attribution.end());
}

QString Explanation::text() const {
    const auto number = [](double value) { return QString::number(value, 'g', 4); };
    switch (method) {
    case ExplainMethod::GradCam:
        return formatMessage(sum() > 0 ? Tr::tr("Where '%1' speaks for this answer.")
                                       : Tr::tr("No place in '%1' speaks for this answer."),
                             toSingleLine(at, 60));
    case ExplainMethod::Saliency:
        return Tr::tr("Where a small change would move the score most.");
    case ExplainMethod::Integrated:
        return formatMessage(Tr::tr("Each part's share of the score. The shares add up to %1, and the score differs by "
                                    "%2 from that of an all-zero input."),
                             number(sum()), number(score - zeroScore.value_or(0)));
    case ExplainMethod::Occlusion:
        break;
    }
    return Tr::tr("How far the score falls when each part is hidden.");
}

} // namespace graft
