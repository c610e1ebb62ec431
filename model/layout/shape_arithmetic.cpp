#include "model/layout/shape_arithmetic.h"
#include "model/ops/operators.h"

#include <algorithm>

namespace graft {
namespace {

enum class Content : uint8_t { Data, SmallFloats, Sizes, RankOfSizes };

Content contentOf(const Tensor* tensor) {
    constexpr int64_t longestShape = 16;
    if (!tensor || tensor->count() > longestShape)
        return Content::Data;
    return isFloat(tensor->type) ? Content::SmallFloats : Content::Sizes;
}

} // namespace

std::vector<bool> findShapeArithmetic(const GraphIndex& index, const std::vector<int>& order) {
    std::vector<Content> contents;
    contents.reserve(index.values().size());
    for (const GraphIndex::Value& value : index.values())
        contents.push_back(value.initializer && !isFloat(value.initializer->type) ? contentOf(value.initializer)
                                                                                  : Content::Data);

    std::vector<bool> marked(order.size());
    for (const int position : order) {
        const Node& node = index.node(position);
        const auto reads = index.readsOf(position);
        const auto count = [&](Content content) {
            return std::ranges::count(reads, content,
                                      [&](const GraphIndex::Read& read) { return contents[read.value]; });
        };
        Content result = Content::Data;
        if (node.is("Constant"))
            result = contentOf(constantTensor(node).get());
        else if (node.is("Shape") || node.is("Size"))
            result = count(Content::Sizes) == 1 ? Content::RankOfSizes : Content::Sizes;
        else if ((node.is("ConstantOfShape") && count(Content::RankOfSizes) == 1) ||
                 (operatorOf(node).has(OperatorFlag::ComputesSizes) && count(Content::Data) == 0 &&
                  count(Content::SmallFloats) < std::ssize(reads)))
            result = Content::Sizes;

        bool givesOutput = false;
        for (const std::string& output : node.outputs) {
            if (const int number = index.numberOf(output); !output.empty()) {
                contents[number] = result;
                givesOutput = givesOutput || index.value(number).isOutput;
            }
        }
        marked[position] = result != Content::Data && !node.is("Constant") && !givesOutput;
    }
    return marked;
}

} // namespace graft
