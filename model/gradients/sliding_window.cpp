#include "model/gradients/sliding_window.h"

namespace graft {
namespace {

/// Bounded, so that products of a few entries cannot overflow.
void assumeWindowList(const Sizes& list, size_t length, int64_t min) {
    assumeValid(list.size() == length &&
                std::ranges::all_of(list, [&](int64_t entry) { return entry >= min && entry <= INT32_MAX; }));
}

} // namespace

SlidingWindow::SlidingWindow(Backward& d, Sizes kernel, int64_t groups)
    : d_(d), b_(d.b), isTransposed_(d.node().is("ConvTranspose")), kernel_(std::move(kernel)), groups_(groups),
      count_(kernel_.size()), strides_(d.node().attributeOr("strides", Sizes(count_, 1))),
      dilations_(d.node().attributeOr("dilations", Sizes(count_, 1))),
      autoPad_(d.node().attributeOr<std::string>("auto_pad", "")),
      pads_(autoPad_ == "VALID" ? Sizes(2 * count_) : d.node().attributeOr("pads", Sizes(2 * count_))),
      outputPadding_(d.node().attributeOr("output_padding", Sizes(count_))),
      outputShape_(d.node().attributeOr<Sizes>("output_shape", {})) {
    // Some exporters list the batch and the channels too.
    if (outputShape_.size() == count_ + 2)
        outputShape_.erase(outputShape_.begin(), outputShape_.begin() + 2);
    assumeValid(count_ > 0 && d.dimsOf(d.x()).size() == count_ + 2);
    for (const Sizes* list : {&kernel_, &strides_, &dilations_})
        assumeWindowList(*list, count_, 1);
    assumeWindowList(pads_, 2 * count_, 0);
    assumeWindowList(outputPadding_, count_, 0);
    assumeWindowList(outputShape_, outputShape_.empty() ? 0 : count_, 1);
    for (size_t axis = 0; axis < outputShape_.size(); ++axis) {
        if (outputShape_[axis] < d.dimsOf(d.x())[axis + 2].number())
            throw Error(Tr::tr("Its output_shape is smaller than its input, so ONNX cannot infer a shape. Use the "
                               "attribute pads instead."));
    }
    if (!findFixedMargins()) {
        fixedMargins_.assign(2 * count_, 0);
        computedMargins_ = computeMargins();
    }
}

/// Where a Conv's auto_pad comes out below 0, ONNX takes 0, while ONNX Runtime centers the windows.
bool SlidingWindow::maySkipStart(size_t axis) const {
    return !isTransposed_ && padsItself() && strides_[axis] > reachOf(axis) + 1;
}

/// By how much all windows together are longer than the large tensor, if that is the same in every run.
std::optional<int64_t> SlidingWindow::fixedExcessOf(size_t axis) const {
    const Dim& input = d_.dimsOf(d_.x())[axis + 2];
    const int64_t stride = strides_[axis];
    const int64_t reach = reachOf(axis);
    const int64_t padding = pads_[axis] + pads_[count_ + axis];
    const bool hasFixedSize = input.number() > 0 && input.number() <= INT32_MAX;
    // With auto_pad, ONNX's inference counts the output_padding and the runtime does not, so no size may be declared.
    if (isTransposed_ && padsItself() && outputPadding_[axis] > 0)
        return std::nullopt;
    if (isTransposed_ && outputShape_.empty())
        return padsItself() ? std::max<int64_t>(reach - stride, 0) : padding - outputPadding_[axis];
    if (!isTransposed_ && stride == 1)
        return padsItself() ? reach - 1 : padding;
    if (!hasFixedSize)
        return std::nullopt;
    if (isTransposed_)
        return (input.number() - 1) * stride + reach - outputShape_[axis];
    const int64_t travel = padsItself() ? input.number() - 1 : input.number() + padding - reach;
    return travel / stride * stride + reach - input.number();
}

bool SlidingWindow::findFixedMargins() {
    fixedMargins_.resize(2 * count_);
    for (size_t axis = 0; axis < count_; ++axis) {
        const std::optional<int64_t> excess = fixedExcessOf(axis);
        if (!excess || maySkipStart(axis))
            return false;
        int64_t start = pads_[axis];
        if (derivesPadding()) {
            const int64_t total = std::max<int64_t>(*excess + outputPadding_[axis], 0);
            start = autoPad_ == "SAME_UPPER" ? total / 2 : total - total / 2;
        }
        fixedMargins_[axis] = start;
        fixedMargins_[count_ + axis] = *excess - start;
        // No attribute can leave out a whole stride.
        if (*excess - start <= -strides_[axis])
            return false;
    }
    return true;
}

/// The same as findFixedMargins(), in nodes, and with the batch and the channels, as Pad takes them.
SlidingWindow::Value SlidingWindow::computeMargins() {
    const Value large = b_.slice(d_.shapeOf(isTransposed_ ? d_.y() : d_.x()), 0, 2, INT64_MAX);
    const Value small = b_.slice(d_.shapeOf(isTransposed_ ? d_.x() : d_.y()), 0, 2, INT64_MAX);
    Sizes overlaps(count_);
    for (size_t axis = 0; axis < count_; ++axis)
        overlaps[axis] = reachOf(axis) - strides_[axis];
    const Value covered = b_.add(b_.mul(small, d_.integers(strides_)), d_.integers(overlaps));
    const Value excess = b_.sub(covered, large);
    Value starts;
    if (derivesPadding()) {
        const Value total = b_.op("Max", {b_.add(excess, d_.integers(outputPadding_)), d_.integer(0)});
        const Value half = b_.div(total, d_.integer(2));
        starts = autoPad_ == "SAME_UPPER" ? half : b_.sub(total, half);
        std::vector<Value> skipped(count_);
        for (size_t axis = 0; axis < count_; ++axis)
            skipped[axis] = maySkipStart(axis) ? skippedAtStart(axis) : d_.integers({0});
        starts = b_.sub(starts, b_.concat(skipped, 0));
    } else {
        starts = d_.integers({pads_.begin(), pads_.begin() + std::ssize(kernel_)});
    }
    const Value none = d_.integers({0, 0});
    return b_.concat({none, starts, none, b_.sub(excess, starts)}, 0);
}

/// Asks the runtime: over 0, 1, 2… a kernel of 1, 0, 0… shows where the first window starts.
SlidingWindow::Value SlidingWindow::skippedAtStart(size_t axis) {
    const Value positions = d_.countUpTo(b_.sizeAt(d_.x(), static_cast<int64_t>(axis) + 2));
    const Value ramp = b_.unsqueeze(b_.cast(positions, DataType::Int64, DataType::Float32), {0, 1});
    const Value firstTap =
        b_.op("Pad", {b_.constant(Array::ofFloats({1, 1, 1}, {1})), d_.integers({0, 0, 0, 0, 0, reachOf(axis) - 1})});
    const Value starts = b_.op("Conv", {ramp, firstTap},
                               {Attribute::of("auto_pad", autoPad_), Attribute::of("strides", Sizes{strides_[axis]})});
    return b_.cast(b_.slice(d_.flat(starts), 0, 0, 1), DataType::Float32, DataType::Int64);
}

SlidingWindow::Value SlidingWindow::withComputedMargins(const Value& large) {
    return computedMargins_.empty() ? large : b_.op("Pad", {large, computedMargins_});
}

Builder::Attributes SlidingWindow::attributes(const Sizes& strides, const Sizes& dilations) const {
    Sizes pads = fixedMargins_;
    for (int64_t& pad : pads)
        pad = std::max<int64_t>(pad, 0);
    return {Attribute::of("strides", strides), Attribute::of("dilations", dilations), Attribute::of("pads", pads),
            Attribute::of("group", groups_)};
}

SlidingWindow::Value SlidingWindow::gather(const Value& large, const Value& weight) {
    return b_.op("Conv", {withComputedMargins(large), weight}, attributes(strides_, dilations_));
}

SlidingWindow::Value SlidingWindow::spread(const Value& small, const Value& weight) {
    Sizes leftOut(count_);
    for (size_t axis = 0; axis < count_; ++axis)
        leftOut[axis] = std::max<int64_t>(-fixedMargins_[count_ + axis], 0);
    Builder::Attributes all = attributes(strides_, dilations_);
    all.push_back(Attribute::of("output_padding", leftOut));
    const Value result = b_.op("ConvTranspose", {small, weight}, all);
    return computedMargins_.empty() ? result : b_.op("Pad", {result, b_.op("Neg", {computedMargins_})});
}

/// A Conv in which the samples are the channels, and the small tensor is the kernel.
SlidingWindow::Value SlidingWindow::weightGradient(const Value& large, const Value& small) {
    const int64_t spatialAxes = std::ssize(kernel_);
    const auto withLeadingReversed = [&](const Value& x, int64_t leading) {
        Sizes perm = axisRange(0, leading + spatialAxes);
        std::reverse(perm.begin(), perm.begin() + leading);
        return b_.transpose(x, perm);
    };
    Value samples = withComputedMargins(large);
    if (groups_ == 1) {
        samples = withLeadingReversed(samples, 2);
    } else {
        const Value area = b_.slice(b_.op("Shape", {samples}), 0, 2, INT64_MAX);
        const auto regrouped = [&](const Value& x, const Sizes& leading) {
            return b_.op("Reshape", {x, b_.concat({d_.integers(leading), area}, 0)});
        };
        samples = regrouped(withLeadingReversed(regrouped(samples, {0, groups_, -1}), 3), {0, -1});
    }
    Value result = b_.op("Conv", {samples, withLeadingReversed(small, 2)}, attributes(dilations_, strides_));
    // Elements that no window reads would make the kernel longer.
    if (std::ranges::min(fixedMargins_) < 0)
        result = b_.op("Slice", {result, d_.integers(Sizes(count_)), d_.integers(kernel_),
                                 d_.integers(axisRange(2, 2 + spatialAxes))});
    return withLeadingReversed(result, 2);
}

std::optional<Builder::Attributes> windowForKernels(Backward& d, const Sizes& kernel) {
    const Node& node = d.node();
    if (!d.mayUseKernels() || kernel.size() != 2 || node.attributeOr<int64_t>("group", 1) != 1 ||
        node.attributeOr<std::string>("auto_pad", "NOTSET") != "NOTSET")
        return std::nullopt;
    const Sizes strides = node.attributeOr("strides", Sizes{1, 1});
    const Sizes dilations = node.attributeOr("dilations", Sizes{1, 1});
    const Sizes pads = node.attributeOr("pads", Sizes(4));
    for (const Sizes* list : {&kernel, &strides, &dilations})
        assumeWindowList(*list, 2, 1);
    assumeWindowList(pads, 4, 0);
    return Builder::Attributes{Attribute::of("kernel_shape", kernel), Attribute::of("strides", strides),
                               Attribute::of("dilations", dilations), Attribute::of("pads", pads)};
}

} // namespace graft
