#include "model/inputs/input_roles.h"

#include <QRegularExpression>

namespace graft {
namespace {

bool isBatchDim(const Dim& dim) {
    return nameMatches(dim.name, "batch|^[nb]$");
}

bool namesPastLength(const Dim& dim) {
    return nameMatches(dim.name, "^[^+]*past[^+]*$") && !nameMatches(dim.name, "total|encoder");
}

InputRole roleOfIntegerName(std::string_view name, size_t rank) {
    using enum InputRole;
    if (nameMatches(name, "pos(ition)?_?ids?|cache_position|input_pos|^pos(itions?)?$"))
        return Positions;
    if (nameMatches(name, "token_?type|segment_?ids?|type_ids"))
        return TokenTypes;
    if (nameMatches(name, "^sr$|sampl(e|ing)_?rate"))
        return SampleRate;
    if (rank > 2 || !nameMatches(name, "(^|[^a-z]|seq)len(gth)?s?($|[^a-z])") || nameMatches(name, "max|min_|out"))
        return Data;
    if (nameMatches(name, "total"))
        return TotalLength;
    return nameMatches(name, "past|cache") ? PastLength : Lengths;
}

InputRole roleOfName(const InputProfile& profile) {
    using enum InputRole;
    const std::string& name = profile.input.name;
    const Type& type = profile.tensorType();
    const std::optional<Sizes> sizes = fixedSizes(type);
    const bool isSmall = sizes && elementCount(*sizes).value_or(INT64_MAX) <= 4;
    // Token ids may be called masked_ids.
    if (nameMatches(name, "mask") && type.element != DataType::String && !nameMatches(name, "masked"))
        return Mask;
    if (type.element == DataType::Bool)
        return nameMatches(name, "cache|past") ? CacheSwitch : Data;
    if (isInteger(type.element))
        return roleOfIntegerName(name, type.dims().size());
    if (!isFloat(type.element))
        return Data;
    if (nameMatches(name, "past_?key|past_?value($|[^s])|past[._]?\\d|^past$|cache") ||
        (type.dims().size() > 2 && std::ranges::any_of(type.dims(), namesPastLength)))
        return Cache;
    return (isSmall || type.dims().size() == 1) && nameMatches(name, "speed|scale|temperature") ? Factor : Data;
}

std::optional<size_t> pastAxisOf(const InputProfile& cache) {
    const Shape& shape = cache.tensorType().dims();
    if (const auto named = std::ranges::find_if(shape, namesPastLength); named != shape.end())
        return named - shape.begin();
    const int64_t growing = cache.usage.growingAxis.value_or(0);
    const int64_t axis = growing < 0 ? growing + std::ssize(shape) : growing;
    if (axis > 0 && axis < std::ssize(shape) && !shape[axis].isNumber())
        return axis;
    return std::nullopt;
}

int64_t smallestTableOf(const InputUsage& usage) {
    int64_t smallest = INT64_MAX;
    for (const Dim& dim : usage.indexedDims)
        smallest = std::min(smallest, dim.number());
    return smallest;
}

/// Where names say nothing, token ids have their mask and their types beside them, in the same shape.
void findCompanionsOfTokens(InputProfiles& profiles) {
    const auto tokens = std::ranges::find_if(profiles, [](const InputProfile& profile) {
        const Shape& shape = profile.input.type.dims();
        return profile.role == InputRole::Data && shape.size() == 2 && shape[1].number() != 1 &&
               !profile.usage.indexedDims.empty() && smallestTableOf(profile.usage) > 2;
    });
    if (tokens == profiles.end())
        return;
    for (InputProfile& profile : profiles) {
        const Type& type = profile.input.type;
        if (profile.role != InputRole::Data || isFloat(type.element) || type.dims() != tokens->input.type.dims())
            continue;
        if (profile.usage.indexedDims.empty() && (profile.usage.isSwitch || profile.usage.hidesWhereSet))
            profile.role = InputRole::Mask;
        else if (smallestTableOf(profile.usage) == 2 && !type.dims()[1].isNumber())
            profile.role = InputRole::TokenTypes;
    }
}

std::string_view firstWordOf(std::string_view name) {
    return name.substr(0, name.find_first_of("_."));
}

/// The data that shares a dimension with it, else that whose name starts alike, else token ids, else the first.
std::optional<size_t> partnerOf(const InputProfile& companion, const InputProfiles& profiles) {
    const std::string lengthName = dimAt(companion.tensorType().dims(), -1).name;
    std::optional<size_t> best;
    std::array<bool, 4> bestMerits{};
    for (size_t i = 0; i < profiles.size(); ++i) {
        const InputProfile& data = profiles[i];
        const std::optional<size_t> axis = data.role == InputRole::Data ? data.sequenceAxis() : std::nullopt;
        if (!axis)
            continue;
        const Type& type = data.tensorType();
        const std::array merits{!lengthName.empty() && type.dims()[*axis].name == lengthName && type.dims().size() > 1,
                                firstWordOf(data.input.name) == firstWordOf(companion.input.name),
                                !type.dims()[*axis].isNumber() && type.dims().size() > 1, isInteger(type.element)};
        if (!best || merits > bestMerits) {
            best = i;
            bestMerits = merits;
        }
    }
    return best;
}

} // namespace

const Type& InputProfile::tensorType() const {
    const Type* type = &input.type;
    while (!type->inner.empty())
        type = &type->inner.front();
    return *type;
}

std::optional<size_t> InputProfile::sequenceAxis() const {
    const Shape& shape = tensorType().dims();
    if (shape.size() < 2)
        return shape.empty() ? std::nullopt : std::optional<size_t>(0);
    if (isBatchDim(shape[1]) && !isBatchDim(shape[0]))
        return 0;
    const auto open = std::find_if_not(shape.begin() + 1, shape.end(), std::mem_fn(&Dim::isNumber));
    return open == shape.end() ? 1 : open - shape.begin();
}

InputProfiles profileInputs(std::vector<ValueInfo> inputs, const std::set<std::string>& labels,
                            const ValueScope& main) {
    using enum InputRole;
    InputProfiles profiles;
    profiles.reserve(inputs.size());
    for (ValueInfo& input : inputs) {
        InputProfile& profile = profiles.emplace_back(InputProfile{std::move(input)});
        if (labels.contains(profile.input.name)) {
            profile.role = Label;
            continue;
        }
        profile.usage = usageOf(profile.input, main);
        profile.role = roleOfName(profile);
        const bool isTooWideForLengths = profile.usage.role == Lengths && profile.tensorType().dims().size() > 1 &&
                                         profile.tensorType().dims().back().number() != 1;
        const bool isCounter = profile.usage.role == LastPosition || profile.usage.role == TotalLength;
        if (isCounter || (profile.role == Data && !isTooWideForLengths))
            profile.role = profile.usage.role;
    }
    findCompanionsOfTokens(profiles);
    const bool hasData = std::ranges::count(profiles, Data, &InputProfile::role) > 0;
    for (InputProfile& profile : profiles) {
        // A past comes before something.
        if (!hasData && (profile.role == Cache || profile.role == State))
            profile.role = Data;
        if (profile.role == Cache)
            profile.pastAxis = pastAxisOf(profile);
    }
    for (InputProfile& profile : profiles) {
        if (profile.role >= Mask && profile.role <= LastPosition)
            profile.partner = partnerOf(profile, profiles);
    }
    return profiles;
}

bool nameMatches(std::string_view name, const char* pattern) {
    thread_local std::map<const char*, QRegularExpression> compiled;
    auto expression = compiled.find(pattern);
    if (expression == compiled.end())
        expression =
            compiled.emplace(pattern, QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)).first;
    return expression->second.match(toQString(name)).hasMatch();
}

} // namespace graft
