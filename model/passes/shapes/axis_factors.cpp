#include "model/passes/shapes/axis_factors.h"

#include "model/passes/shapes/size_probes.h"

#include <deque>

namespace graft {
namespace {

bool isConstantFactor(const AxisFactor& factor) {
    return factor.size.isConstant();
}

class FactorAssigner {
public:
    /// An axis that is exactly one block long can be told from one beside a new axis of 1 only by its neighbors.
    enum class WholeAxes { Stay, AreOneBlock };

    FactorAssigner(const FactoredShape& input, const std::vector<TargetAxis>& target, WholeAxes wholeAxes)
        : target_(target), wholeAxes_(wholeAxes), result_(target.size()) {
        for (const FactoredAxis& axis : input)
            rest_.insert(rest_.end(), axis.begin(), axis.end());
        for (size_t axis = 0; axis <= target.size(); ++axis) {
            const size_t firstOne = axis;
            while (axis < target.size() && target[axis].oldSize == 1)
                ++axis;
            dealOnes(firstOne, axis);
            if (axis < target.size())
                fill(axis);
        }
    }

    /// Windows are cut along at least two axes at once.
    bool suggestsWindows() const { return possibleBlocks_ > 0 && possibleBlocks_ + guessedCuts_ > 1; }

    FactoredShape result() const {
        // Tokens that go back to a square picture look just like blocks.
        if (guessedCuts_ == 1 && hasSquareCut_)
            throw unclear();
        return result_;
    }

private:
    static CannotFollow unclear() {
        return CannotFollow(Tr::tr(
            "Its target shape was written for the old size, and it is unclear which of its axes should change."));
    }

    AxisFactor takeNext() {
        if (rest_.empty())
            throw unclear();
        AxisFactor next = std::move(rest_.front());
        rest_.pop_front();
        return next;
    }

    /// The factors of size 1 at this place go to the axes of size 1 from `first` to `end`, or else to a neighbor.
    void dealOnes(size_t first, size_t end) {
        FactoredAxis ones;
        while (!rest_.empty() && rest_.front().size.old() == 1)
            ones.push_back(takeNext());
        if (!ones.empty() && end < target_.size() && end - first < ones.size() &&
            ones.back().blockSize == target_[end].oldSize) {
            result_[end].push_back(ones.back());
            ones.pop_back();
        }
        const bool hasSpareAxis = end - first > ones.size();
        if (end - first != ones.size())
            std::erase_if(ones, isConstantFactor);
        for (size_t i = 0; i < ones.size(); ++i)
            result_.at(first == end ? neighborAt(first) : std::min(first + i, end - 1)).push_back(ones[i]);
        if (hasSpareAxis && end < target_.size() && !rest_.empty() && rest_.front().size.hasChanged() &&
            rest_.front().size.old() == target_[end].oldSize) {
            ++possibleBlocks_;
            if (wholeAxes_ == WholeAxes::AreOneBlock)
                result_[end - 1].push_back(cutOff(takeNext(), 1, end - 1));
        }
    }

    /// A batch goes with the heads after it, as in attention, but never with the features on the last axis.
    size_t neighborAt(size_t next) const {
        if (target_.empty())
            throw unclear();
        if (next == 0)
            return next;
        const bool goesBack = next + 1 >= target_.size() || (target_[next - 1].isOpen && !target_[next].isOpen);
        return goesBack ? next - 1 : next;
    }

    void fill(size_t axis) {
        for (int64_t missing = target_[axis].oldSize; missing > 1;) {
            AxisFactor factor = takeNext();
            while (missing % factor.size.old() != 0 && factor.size.old() % missing != 0) {
                const AxisFactor next = takeNext();
                if (!isConstantFactor(next))
                    throw unclear();
                factor.size = factor.size * next.size;
                factor.source.multiplier *= next.size.old();
            }
            if (missing % factor.size.old() != 0)
                factor = cutOff(std::move(factor), missing, axis);
            missing /= factor.size.old();
            result_[axis].push_back(std::move(factor));
        }
    }

    /// Whether one of the axes after `axis` that make up a block is open.
    bool isBlockOpen(size_t axis, int64_t blockSize) const {
        bool isOpen = false;
        for (++axis; axis < target_.size() && blockSize > 1 && blockSize % target_[axis].oldSize == 0; ++axis) {
            blockSize /= target_[axis].oldSize;
            isOpen = isOpen || (target_[axis].isOpen && target_[axis].oldSize > 1);
        }
        return isOpen && blockSize == 1;
    }

    /// Returns the outer part of the factor, whose old size is `blocks`, and puts the inner part back.
    AxisFactor cutOff(AxisFactor factor, int64_t blocks, size_t axis) {
        const int64_t blockSize = factor.size.old() / blocks;
        if (isConstantFactor(factor) || (!target_[axis].isOpen && isBlockOpen(axis, blockSize))) {
            rest_.push_front(dividedBy(std::move(factor), blocks));
            return {ProbedSize::always(blocks)};
        }
        if (!target_[axis].isOpen && factor.size.hasChanged()) {
            if (!factor.inputAxis)
                throw unclear();
            factor.guess = AxisFactor::Guess::CountsBlocks;
            ++guessedCuts_;
            hasSquareCut_ = hasSquareCut_ || blocks == blockSize;
        }
        factor.blockSize = blockSize;
        rest_.push_front({ProbedSize::always(blockSize)});
        return dividedBy(std::move(factor), blockSize);
    }

    static AxisFactor dividedBy(AxisFactor factor, int64_t divisor) {
        if (!factor.size.isMultipleOf(divisor))
            throw CannotFollow(Tr::tr("It needs a multiple of %1 on an axis that changes."), divisor);
        factor.size = factor.size / divisor;
        factor.source.divisor *= divisor;
        return factor;
    }

    const std::vector<TargetAxis>& target_;
    WholeAxes wholeAxes_;
    std::deque<AxisFactor> rest_;
    FactoredShape result_;
    int possibleBlocks_ = 0;
    int guessedCuts_ = 0;
    bool hasSquareCut_ = false;
};

/// A guess ends where its factor is back as it was, and starts where one of size 1 shares an axis.
void updateGuesses(FactoredAxis& axis) {
    if (std::ranges::any_of(axis, [](const AxisFactor& factor) { return factor.size != ProbedSize(); }))
        std::erase_if(axis, [](const AxisFactor& factor) { return factor.size == ProbedSize(); });
    else
        axis.assign(1, {});
    for (size_t i = 0; i < axis.size(); ++i) {
        AxisFactor& factor = axis[i];
        const bool isBesideItsBlock = i + 1 < axis.size() && axis[i + 1].size == ProbedSize::always(factor.blockSize);
        if (isBesideItsBlock || (axis.size() == 1 && factor.guess == AxisFactor::Guess::JoinsAxis))
            factor.guess = AxisFactor::Guess::None;
        else if (axis.size() > 1 && factor.size.old() == 1 && factor.size.hasChanged() && factor.blockSize == 0)
            factor.guess = AxisFactor::Guess::JoinsAxis;
    }
}

} // namespace

ProbedSize sizeOfAxis(const FactoredAxis& axis) {
    ProbedSize size;
    for (const AxisFactor& factor : axis)
        size = size * factor.size;
    return size;
}

ProbedShape sizesOfAxes(const FactoredShape& shape) {
    ProbedShape sizes;
    std::ranges::transform(shape, std::back_inserter(sizes), sizeOfAxis);
    return sizes;
}

FactoredShape regrouped(const FactoredShape& input, const std::vector<TargetAxis>& target) {
    const FactorAssigner plain(input, target, FactorAssigner::WholeAxes::Stay);
    FactoredShape shape = plain.suggestsWindows()
                              ? FactorAssigner(input, target, FactorAssigner::WholeAxes::AreOneBlock).result()
                              : plain.result();
    std::ranges::for_each(shape, updateGuesses);
    return shape;
}

} // namespace graft
