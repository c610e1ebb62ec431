#pragma once

#include <cstddef>
#include <cstdint>

// What a file may ask of Graft. docs/limits.md lists these for users.

namespace graft::limits {

/// Over all graphs and functions of a file.
inline constexpr uint64_t nodes = 1'000'000;
/// Protobuf messages in a file. Two bytes of a file can ask for one, and each takes up to 300 in memory.
inline constexpr uint64_t messages = 10'000'000;
/// Protobuf's own limit, so no other tool reads deeper messages either. A subgraph takes three levels.
inline constexpr int messageDepth = 100;
inline constexpr uint64_t nameBytes = 65'536;
inline constexpr size_t rank = 1024;
/// Functions that call functions.
inline constexpr int callDepth = 64;
/// Nodes, with every call replaced by its function's body.
inline constexpr uint64_t expandedNodes = 2'000'000;
/// Of one input, and of all inputs of a run.
inline constexpr int64_t generatedElements = 100'000'000;
inline constexpr int64_t generatedElementsInTotal = 200'000'000;
/// A tensor that an edit makes.
inline constexpr uint64_t newTensorBytes = uint64_t{4} << 30;
inline constexpr uint64_t unpackedNpzBytes = uint64_t{8} << 30;
/// A file in one of ONNX's text forms, and a model that is to become one.
inline constexpr uint64_t textFileBytes = uint64_t{1} << 30;
inline constexpr uint64_t printedModelBytes = 128 << 20;

} // namespace graft::limits
