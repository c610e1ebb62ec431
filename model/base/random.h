#pragma once

#include <cmath>
#include <numbers>
#include <random>
#include <string_view>

namespace graft {

/// The standard library's distributions differ between platforms; these do not.
class Random {
public:
    Random(uint64_t seed, std::string_view name) : engine_(mixed(seed, name)) {}

    double uniform() { return static_cast<double>(engine_() >> 11) / static_cast<double>(uint64_t{1} << 53); }
    double below(int64_t bound) { return std::floor(uniform() * static_cast<double>(bound)); }

    double normal() {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

private:
    static uint64_t mixed(uint64_t seed, std::string_view name) {
        for (const char letter : name)
            seed = (seed ^ static_cast<uint8_t>(letter)) * 0x100000001b3 + 1;
        return seed;
    }

    std::mt19937_64 engine_;
};

} // namespace graft
