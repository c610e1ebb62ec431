// Weights whose rows are cut into blocks with a scale each, and packed into bytes from the low bits up.

#include "model/graph/array_edit.h"
#include "model/graph/stored_values.h"
#include "model/passes/contrib/expansions.h"
#include "model/passes/contrib/quantized_values.h"

namespace graft {
namespace {

using Value = Builder::Value;

constexpr int byteBits = 8;

int64_t partsFor(int64_t count, int64_t partSize) {
    return (count + partSize - 1) / partSize;
}

int packedBitsOf(const Lowering& l) {
    const int64_t bits = l.integer("bits", 4);
    if (bits != 2 && bits != 4 && bits != byteBits)
        l.refuseAttribute("bits");
    return static_cast<int>(bits);
}

/// A matrix of small unsigned numbers, each of whose rows starts a byte.
struct PackedMatrix {
    std::string bytes;
    int64_t rows = 0;
    int64_t columns = 0;
    int bits = byteBits;

    int at(int64_t row, int64_t column) const {
        const int64_t bit = column * bits;
        const auto byte = static_cast<uint8_t>(bytes[row * (std::ssize(bytes) / rows) + bit / byteBits]);
        return (byte >> (bit % byteBits)) & ((1 << bits) - 1);
    }

    /// With `offset` subtracted, in a type of 4 or 8 bits.
    Array transposedAs(DataType type, int offset) const {
        const int width = bitWidth(type);
        Array result = zeros(type, {columns, rows});
        for (int64_t row = 0; row < rows; ++row) {
            for (int64_t column = 0; column < columns; ++column) {
                const int64_t bit = (column * rows + row) * width;
                char& byte = result.bytes[bit / byteBits];
                byte = static_cast<char>(byte | ((at(row, column) - offset) & ((1 << width) - 1)) << (bit % byteBits));
            }
        }
        return result;
    }
};

/// A row for each output of a layer, or for each token of an embedding.
struct BlockWeight {
    PackedMatrix levels;
    int64_t blockSize;
    /// [rows, blocks].
    Array scales;
    /// At most one of the two. Without any, the zero point is the middle of the range.
    std::optional<PackedMatrix> zeroPoints{};
    std::vector<double> floatZeroPoints{};

    int middle() const { return 1 << (levels.bits - 1); }

    double zeroPointAt(int64_t row, int64_t block) const {
        if (zeroPoints)
            return zeroPoints->at(row, block);
        return floatZeroPoints.empty() ? middle() : floatZeroPoints[row * scales.dims[1] + block];
    }

    Array realNumbers() const {
        Array real{scales.type, {levels.rows, levels.columns}};
        std::vector<double> numbers(levels.columns);
        for (int64_t row = 0; row < levels.rows; ++row) {
            for (int64_t block = 0; block < scales.dims[1]; ++block) {
                const double scale = scales.numberAt(row * scales.dims[1] + block);
                const double zero = zeroPointAt(row, block);
                for (int64_t i = block * blockSize; i < std::min(levels.columns, (block + 1) * blockSize); ++i)
                    numbers[i] = (levels.at(row, i) - zero) * scale;
            }
            real.bytes += Array::ofNumbers(real.type, {levels.columns}, numbers).bytes;
        }
        return real;
    }
};

/// An embedding that is tied to the last layer reads that layer's tensors through a Reshape.
TensorPtr storedBehindReshape(const Lowering& l, size_t slot) {
    const NodePtr producer = l.producerOf(l.input(slot));
    return l.stored(producer && producer->is("Reshape") ? producer->input(0) : l.input(slot));
}

/// The scales are input 2, and the zero points input 3.
BlockWeight readBlockWeight(const Lowering& l, size_t slot, int64_t rows, int64_t columns, int64_t blockSize) {
    const int bits = packedBitsOf(l);
    const int64_t blocks = partsFor(columns, blockSize);
    const auto read = [&](size_t input, bool isPacked, int64_t perRow) {
        const TensorPtr tensor = storedBehindReshape(l, input);
        if (!tensor)
            throw SkipNode(Tr::tr("Its quantized weight is not stored in the model."));
        if (!(isPacked ? tensor->type == DataType::UInt8 : isFloat(tensor->type)) || tensor->count() != rows * perRow)
            l.refuseInput(input);
        return readWholeArray(*tensor);
    };
    const int64_t paddedColumns = l.node.opType == "MatMulNBits" ? blocks * blockSize : columns;
    BlockWeight weight{{read(slot, true, partsFor(paddedColumns * bits, byteBits)).bytes, rows, columns, bits},
                       blockSize,
                       read(2, false, blocks)};
    weight.scales.dims = {rows, blocks};
    if (l.has(3) && isFloat(l.rewrite.elementTypeOf(l.input(3))))
        weight.floatZeroPoints = read(3, false, blocks).numbers();
    else if (l.has(3))
        weight.zeroPoints = {read(3, true, partsFor(blocks * bits, byteBits)).bytes, rows, blocks, bits};
    return weight;
}

/// Stored as the node's weight is: in the model's file, or in a data file.
Value weightPart(Lowering& l, const std::string& suffix, Array elements) {
    const TensorPtr old = l.stored(l.input(1));
    Tensor tensor = old ? withElements(*old, std::move(elements)) : Tensor::fromArray({}, std::move(elements));
    tensor.name = l.input(1) + suffix;
    return l.rewrite.weight(std::move(tensor));
}

/// [inputs, outputs] with blocks on axis 0 is the form that runtimes fuse with the MatMul.
Value byBlockedDequantization(Lowering& l, const BlockWeight& weight) {
    const bool isNarrow = weight.levels.bits < byteBits;
    const DataType withSign = isNarrow ? DataType::Int4 : DataType::Int8;
    const DataType withoutSign = isNarrow ? DataType::UInt4 : DataType::UInt8;
    std::vector inputs{weightPart(l, "_quantized",
                                  weight.zeroPoints ? weight.levels.transposedAs(withoutSign, 0)
                                                    : weight.levels.transposedAs(withSign, weight.middle())),
                       weightPart(l, "_scale", transposed(weight.scales, {1, 0}))};
    if (weight.zeroPoints)
        inputs.push_back(weightPart(l, "_zero_point", weight.zeroPoints->transposedAs(withoutSign, 0)));
    return l.b.op("DequantizeLinear", inputs,
                  {Attribute::of("axis", int64_t{0}), Attribute::of("block_size", weight.blockSize)});
}

/// For an opset without blocks and 4-bit types, and for zero points that are not whole. A level takes a byte.
Value byBlockFormula(Lowering& l, const BlockWeight& weight) {
    Builder& b = l.b;
    const DataType type = weight.scales.type;
    const int64_t rows = weight.levels.rows;
    const int64_t blocks = weight.scales.dims[1];
    Sizes blockOfColumn = axisRange(0, weight.levels.columns);
    for (int64_t& column : blockOfColumn)
        column /= weight.blockSize;
    const Value indices = b.integers(blockOfColumn);
    Value zero;
    if (l.has(3)) {
        std::vector<double> numbers(blocks * rows);
        for (int64_t i = 0; i < blocks * rows; ++i)
            numbers[i] = weight.zeroPointAt(i % rows, i / rows);
        zero = b.gather(b.constant(Array::ofNumbers(type, {blocks, rows}, numbers)), indices);
    } else {
        zero = b.scalar(weight.middle(), type);
    }
    const Value levels = weightPart(l, "_quantized", weight.levels.transposedAs(DataType::UInt8, 0));
    const Value steps = b.sub(b.cast(levels, DataType::UInt8, type), zero);
    return b.mul(steps, b.gather(b.constant(transposed(weight.scales, {1, 0})), indices));
}

/// [n, bytes] becomes float32 [n, bytes × 8 / bits].
Value unpackedRows(Builder& b, const Value& packed, int bits, int64_t bytes) {
    constexpr DataType real = DataType::Float32;
    Value whole = b.cast(packed, DataType::UInt8, real);
    if (bits == byteBits)
        return whole;
    std::vector<double> shifts;
    for (int bit = 0; bit < byteBits; bit += bits)
        shifts.push_back(1 << bit);
    const Value divisors = b.constant(Array::ofNumbers(real, {std::ssize(shifts)}, shifts));
    const Value shifted = b.op("Floor", {b.div(b.unsqueeze(whole, {2}), divisors)});
    const Value range = b.scalar(1 << bits, real);
    const Value levels = b.sub(shifted, b.mul(b.op("Floor", {b.div(shifted, range)}), range));
    return b.reshape(levels, {-1, bytes * std::ssize(shifts)});
}

/// Gather takes no 4-bit type. So the table stays packed, and only the rows that are looked up are unpacked.
Value gatheredPackedRows(Lowering& l, int64_t columns, int64_t blockSize) {
    Builder& b = l.b;
    const int bits = packedBitsOf(l);
    const DataType type = l.floatType();
    const Value ids = b.reshape(l.input(1), {-1});
    Sizes blockOfColumn = axisRange(0, columns);
    for (int64_t& column : blockOfColumn)
        column /= blockSize;
    const Value blocks = b.integers(blockOfColumn);
    const Value levels = unpackedRows(b, b.gather(l.input(0), ids), bits, l.knownWidthOf(0));
    const Value zero = l.has(3)
                           ? b.gather(unpackedRows(b, b.gather(l.input(3), ids), bits, l.knownWidthOf(3)), blocks, 1)
                           : b.scalar(1 << (bits - 1), DataType::Float32);
    const Value steps = b.cast(b.sub(levels, zero), DataType::Float32, type);
    const Value rows = b.mul(steps, b.gather(b.gather(l.input(2), ids), blocks, 1));
    return b.op("Reshape", {rows, b.concat({b.op("Shape", {l.input(1)}), b.integers({columns})}, 0)});
}

} // namespace

void lowerMatMulNBits(Lowering& l) {
    l.refuseInputs({4});
    l.requireDefault("weight_prepacked");
    if (l.integer("accuracy_level") > 1)
        l.notes << Tr::tr("With an accuracy_level, ONNX Runtime rounds the input of MatMulNBits. The new nodes do not, "
                          "so their results differ. The check uses the original without that rounding.");
    const Value matrix = l.shared({l.input(1), l.input(2), l.input(3), attributeKeyOf(l.node)}, [&] {
        const BlockWeight weight = readBlockWeight(l, 1, l.positive("N"), l.positive("K"), l.positive("block_size"));
        if (l.weightForm == WeightForm::Float)
            return floatWeight(l, l.input(1), transposed(weight.realNumbers(), {1, 0}));
        return l.b.opset() >= 21 && weight.floatZeroPoints.empty() ? byBlockedDequantization(l, weight)
                                                                   : byBlockFormula(l, weight);
    });
    l.finish({l.plusInput(l.b.op("MatMul", {l.input(0), matrix}), 5)});
}

void lowerGatherBlockQuantized(Lowering& l) {
    constexpr int64_t usualBlockSize = 128;
    Builder& b = l.b;
    const int64_t blockSize = l.node.attribute("block_size") ? l.positive("block_size") : usualBlockSize;
    const int64_t axis = l.integer("quantize_axis", 1);
    const auto lookUp = [&](const Value& table) { l.finish({b.gather(table, l.input(1), l.integer("gather_axis"))}); };
    if (l.rewrite.elementTypeOf(l.input(0)) != DataType::UInt8) {
        const QuantizedValue table{l.input(0), l.input(2), l.input(3), axis, blockSize};
        if (std::optional<Array> real = l.weightForm == WeightForm::Float ? storedRealNumbers(l, table) : std::nullopt)
            return lookUp(floatWeight(l, l.input(0), std::move(*real)));
        if (b.opset() < 21)
            throw SkipNode(formatMessage(Tr::tr("Its standard form needs opset %1 or later."), 21));
        std::vector inputs{table.levels, table.scale};
        if (l.has(3))
            inputs.push_back(table.zeroPoint);
        return lookUp(
            b.op("DequantizeLinear", inputs, {Attribute::of("axis", axis), Attribute::of("block_size", blockSize)}));
    }
    l.requireDefault("gather_axis");
    if (l.rewrite.rankOf(l.input(0)) != 2 || (axis != 1 && axis != -1))
        l.refuseAttribute("quantize_axis");
    const int64_t columns = l.knownWidthOf(0) * (byteBits / packedBitsOf(l));
    if (l.weightForm == WeightForm::Quantized)
        return l.finish({gatheredPackedRows(l, columns, blockSize)});
    const int64_t rows = l.rewrite.typeOf(l.input(0)).dims().front().number();
    if (rows < 1)
        l.refuseInput(0);
    lookUp(floatWeight(l, l.input(0), readBlockWeight(l, 0, rows, columns, blockSize).realNumbers()));
}

} // namespace graft
