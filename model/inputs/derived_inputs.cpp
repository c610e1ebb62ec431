#include "model/inputs/derived_inputs.h"

#include "model/inputs/input_conversion.h"

namespace graft {
namespace {

bool hidesWhereSet(const InputProfile& mask) {
    return mask.usage.hidesWhereSet || (nameMatches(mask.input.name, "key_padding") && !mask.usage.isAdded);
}

bool isAdditive(const InputProfile& mask) {
    return mask.usage.isAdded && !mask.usage.isSwitch;
}

bool shows(const InputProfile& mask, double element) {
    return hidesWhereSet(mask) || isAdditive(mask) ? element == 0 : element != 0;
}

class InputDeriver {
public:
    InputDeriver(const InputProfile& profile, const Derivation& from)
        : profile_(profile), from_(from), sizes_(from.sizes.ofInput.at(profile.input.name)),
          width_(sizes_.empty() ? 1 : std::max<int64_t>(sizes_.back(), 1)), count_(elementCount(sizes_).value_or(0)),
          past_(from.sizes.pastLength) {}

    std::optional<GeneratedValue> derive() const {
        using enum InputRole;
        switch (profile_.role) {
        case Mask:
            return mask();
        case Positions:
            return positions();
        case TokenTypes:
            return tokenTypes();
        case Lengths:
        case TotalLength:
        case LastPosition:
            return lengths();
        case PastLength:
            return constant(static_cast<double>(past_), Kind::Derived, Tr::tr("the length of the past"));
        case CacheSwitch:
            return cacheSwitch();
        case Cache:
        case State:
            return emptyMemory();
        case Factor:
            return constant(1, Kind::Assumed, Tr::tr("all ones"));
        case SampleRate:
            return constant(16000, Kind::Assumed, Tr::tr("16 kHz"));
        default:
            return std::nullopt;
        }
    }

private:
    using Kind = Provenance::Kind;

    GeneratedValue filled(const std::function<double(int64_t)>& element, Kind kind, const QString& text) const {
        return {filledTensor(profile_.tensorType().element, sizes_, from_.task, element), {kind, text}};
    }

    GeneratedValue constant(double number, Kind kind, const QString& text) const {
        return filled([number](int64_t) { return number; }, kind, text);
    }

    bool hasGrowingCache() const {
        return std::ranges::any_of(from_.profiles,
                                   [](const InputProfile& other) { return other.pastAxis.has_value(); });
    }

    /// The input of that role that describes the same sequence, if it has a value of so many rows.
    std::pair<const InputProfile*, const Array*> sibling(InputRole role, size_t rank, int64_t rows) const {
        for (const InputProfile& other : from_.profiles) {
            const bool isSibling = other.role == role && other.partner == profile_.partner;
            const RunValue* value = isSibling ? findValue(from_.values, other.input.name) : nullptr;
            if (value && value->array.dims.size() == rank && value->array.dims.front() == rows)
                return {&other, &value->array};
        }
        return {};
    }

    GeneratedValue mask() const {

        const std::string& name = profile_.input.name;
        const double shown = maskLevelsOf(profile_).shown;
        const double hidden = maskLevelsOf(profile_).hidden;
        const bool isInverted = shown == 0;
        const int64_t queries = sizes_.size() < 2 ? 1 : sizes_[sizes_.size() - 2];
        const bool isCausal = queries > 1 && width_ == past_ + queries &&
                              (nameMatches(name, "causal|tgt_mask") || (sizes_.size() > 2 && hasGrowingCache()));
        if (isCausal)
            return filled([&](int64_t i) { return i % width_ <= past_ + i / width_ % queries ? shown : hidden; },
                          Kind::Derived, Tr::tr("a causal mask"));
        const Array* lengths = sizes_.size() == 2 ? sibling(InputRole::Lengths, 1, sizes_[0]).second : nullptr;
        if (lengths)
            return filled([&](int64_t i) { return i % width_ < lengths->integerAt(i / width_) ? shown : hidden; },
                          Kind::Derived, Tr::tr("a mask of the given lengths"));
        if (from_.variant != InputVariant::Usual && width_ > 1)
            return filled([&](int64_t i) { return i + 1 < count_ ? shown : hidden; }, Kind::Assumed,
                          Tr::tr("a mask with a gap"));
        // Of a picture's mask, such as that for inpainting, nothing says that it is meant to be full.
        const bool masksPadding =
            profile_.partner && (sizes_.size() <= 2 || isInverted || profile_.usage.role == InputRole::Mask ||
                                 nameMatches(name, "att(e?n|ention)|pad|pixel"));
        return constant(shown, masksPadding ? Kind::Derived : Kind::Assumed, Tr::tr("a mask that hides nothing"));
    }

    /// Padding takes up no position, as when Transformers generates.
    GeneratedValue positions() const {
        const auto [maskProfile, mask] = sibling(InputRole::Mask, 2, sizes_.size() == 2 ? sizes_[0] : -1);
        const QString text = formatMessage(Tr::tr("positions from %1"), past_);
        const Kind kind = profile_.partner ? Kind::Derived : Kind::Assumed;
        if (!mask || mask->dims[1] != past_ + width_)
            return filled([&](int64_t i) { return static_cast<double>(past_ + i % width_); }, kind, text);
        int64_t seen = 0;
        int64_t next = 0;
        const auto position = [&, profile = maskProfile, elements = mask](int64_t i) {
            if (i % width_ == 0)
                seen = 0;
            for (const int64_t last = i / width_ * (past_ + width_) + past_ + i % width_; next <= last; ++next)
                seen += shows(*profile, elements->numberAt(next)) ? 1 : 0;
            return static_cast<double>(std::max<int64_t>(seen - 1, 0));
        };
        return filled(position, kind, text);
    }

    GeneratedValue tokenTypes() const {
        const std::vector<Dim>& tables = profile_.usage.indexedDims;
        const bool hasTwoTypes =
            !tables.empty() && std::ranges::all_of(tables, [](const Dim& dim) { return dim.number() > 1; });
        if (from_.variant != InputVariant::Usual && hasTwoTypes)
            return filled([&](int64_t i) { return i % width_ > width_ / 2 ? 1.0 : 0.0; }, Kind::Assumed,
                          Tr::tr("two segments"));
        return constant(0, profile_.partner ? Kind::Derived : Kind::Assumed, Tr::tr("all zeros"));
    }

    std::optional<int64_t> sequenceLength() const {
        if (const std::optional<int64_t> measured = from_.sizes.sizeOf(profile_.usage.measuredDim))
            return measured;
        if (!profile_.partner)
            return std::nullopt;
        const InputProfile& data = from_.profiles[*profile_.partner];
        const Sizes& sizes = from_.sizes.ofInput.at(data.input.name);
        const size_t axis = data.sequenceAxis().value_or(0);
        return axis < sizes.size() ? std::optional(sizes[axis]) : std::nullopt;
    }

    GeneratedValue lengths() const {
        const std::optional<int64_t> length = sequenceLength();
        if (!length)
            return constant(1, Kind::Assumed, Tr::tr("all ones"));
        const QString text = Tr::tr("the true length");
        if (profile_.role != InputRole::Lengths) {
            const int64_t total = past_ + *length;
            return constant(static_cast<double>(profile_.role == InputRole::LastPosition ? total - 1 : total),
                            Kind::Derived, text);
        }
        const auto [maskProfile, mask] = sibling(InputRole::Mask, 2, count_);
        if (mask && mask->dims[1] == *length) {
            const auto shownInRow = [&, profile = maskProfile, elements = mask](int64_t row) {
                double shown = 0;
                for (int64_t i = row * *length; i < (row + 1) * *length; ++i)
                    shown += shows(*profile, elements->numberAt(i)) ? 1 : 0;
                return shown;
            };
            return filled(shownInRow, Kind::Derived, text);
        }
        // The longest sample fills its row, since some models pad to the greatest length.
        if (from_.variant != InputVariant::Usual && count_ > 1 && *length > 1)
            return filled([&](int64_t i) { return static_cast<double>(i + 1 < count_ ? *length : *length - 1); },
                          Kind::Assumed, Tr::tr("lengths with a gap"));
        return constant(static_cast<double>(*length), Kind::Derived, text);
    }

    GeneratedValue cacheSwitch() const {
        if (!hasGrowingCache())
            return constant(0, Kind::Assumed, Tr::tr("all zeros"));
        return constant(past_ > 0 ? 1 : 0, Kind::Derived, Tr::tr("whether there is a past"));
    }

    /// A merged decoder does not read its caches while its switch is off.
    bool isCacheSwitchedOff() const {
        return std::ranges::any_of(from_.profiles, [this](const InputProfile& other) {
            if (other.role != InputRole::CacheSwitch)
                return false;
            const RunValue* value = findValue(from_.values, other.input.name);
            return value && value->array.size() > 0 ? value->array.numberAt(0) == 0 : past_ == 0;
        });
    }

    std::optional<GeneratedValue> emptyMemory() const {
        if (profile_.role == InputRole::Cache && (count_ == 0 || (hasGrowingCache() && isCacheSwitchedOff())))
            return constant(0, Kind::Derived, Tr::tr("an empty cache"));
        // Zeros would pass for real tokens in a cache of a past, or of an encoder's results.
        if (from_.variant != InputVariant::Usual || (profile_.role == InputRole::Cache && hasGrowingCache()))
            return std::nullopt;
        return constant(0, Kind::Assumed, Tr::tr("all zeros"));
    }

    const InputProfile& profile_;
    const Derivation& from_;
    const Sizes& sizes_;
    /// The size of the last axis.
    int64_t width_;
    int64_t count_;
    int64_t past_;
};

} // namespace

MaskLevels maskLevelsOf(const InputProfile& mask) {
    constexpr double hidingScore = -10000;
    if (isAdditive(mask))
        return {0, hidingScore};
    return hidesWhereSet(mask) ? MaskLevels{0, 1} : MaskLevels{1, 0};
}

std::optional<GeneratedValue> deriveInput(const InputProfile& profile, const Derivation& from) {
    return tensorTypeOf(profile.input).isTensor() ? InputDeriver(profile, from).derive() : std::nullopt;
}

} // namespace graft
