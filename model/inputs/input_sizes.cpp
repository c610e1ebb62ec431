#include "model/inputs/input_sizes.h"

#include "model/inputs/size_demands.h"
#include "model/inputs/size_solver.h"
#include "model/inputs/window_reach.h"

namespace graft {
namespace {

constexpr int64_t defaultBatch = 4;
constexpr int64_t defaultLength = 8;
/// What most image models were trained on, and some insist on.
constexpr int64_t defaultImageSide = 224;
/// A second of speech.
constexpr int64_t defaultSignalLength = 16000;

/// An open dimension, where it is first met.
struct OpenDim {
    /// In the order in which they get their defaults. The later ones often follow from the earlier.
    enum class Kind { Past, Channels, Side, Signal, Length, Batch, Companion, Formula };

    std::string name;
    Kind kind;
    const InputProfile* profile;
};

bool isUnnamedDim(const Dim& dim) {
    return !dim.isNumber() && (dim.name.empty() || dim.name == "?" || dim.name == "None");
}

class SizePlanner {
public:
    SizePlanner(const InputProfiles& profiles, const NamedValues& given, const InputSettings& settings)
        : profiles_(profiles), given_(given), settings_(settings) {}

    InputSizes plan(const Model& model, const TypeTable& types, const Job& job) {
        nameDims();
        takeGivenSizes();
        relateFormulas();
        solver_.solve();
        if (!std::ranges::all_of(names_, [this](const std::string& name) { return solver_.knows(name); })) {
            askGraph(model, types, job);
            relateCompanions();
            solver_.solve();
            chooseDefaults();
        }
        result_.ofDim = solver_.sizes();
        for (const auto& [profile, shape] : shapes_) {
            Sizes& sizes = result_.ofInput[profile->input.name];
            for (const Dim& dim : shape)
                sizes.push_back(dim.isNumber() ? dim.number() : solver_.sizes().at(dim.name));
            if (const RunValue* value = givenTensor(*profile))
                sizes = value->array.dims;
        }
        result_.pastLength = past_ ? solver_.sizes().at(past_->name) : 0;
        return std::move(result_);
    }

private:
    const RunValue* givenTensor(const InputProfile& profile) const {
        const RunValue* value = findValue(given_, profile.input.name);
        return value && value->kind == RunValue::Kind::Tensor ? value : nullptr;
    }

    static bool describesSequence(const InputProfile& profile) {
        return profile.partner && (profile.role == InputRole::Mask || profile.role == InputRole::Positions ||
                                   profile.role == InputRole::TokenTypes);
    }

    /// Some exporters call the length of a decoder's mask as they call that of its new tokens.
    bool hasMisnamedLength(const InputProfile& mask) const {
        if (mask.role != InputRole::Mask || !mask.partner || mask.tensorType().dims().size() != 2)
            return false;
        const InputProfile& tokens = profiles_[*mask.partner];
        return dimAt(tokens.tensorType().dims(), 1).name == mask.tensorType().dims()[1].name &&
               std::ranges::count(profiles_, InputRole::Data, &InputProfile::role) == 1 &&
               std::ranges::any_of(profiles_, [](const InputProfile& other) { return other.pastAxis.has_value(); });
    }

    Shape declaredShapeOf(const InputProfile& profile) const {
        if (profile.tensorType().hasRank())
            return profile.tensorType().dims();
        if (const RunValue* value = givenTensor(profile))
            return Shape(value->array.dims.size());
        return Shape(1);
    }

    void nameDims() {
        for (const InputProfile& profile : profiles_) {
            const auto source = settings_.sources.find(profile.input.name);
            const bool hasSource =
                source != settings_.sources.end() && source->second.kind != InputSource::Kind::Automatic;
            if (profile.role == InputRole::Label && !hasSource && !findValue(given_, profile.input.name))
                continue;
            Shape& shape = shapes_[&profile] = declaredShapeOf(profile);
            for (size_t axis = 0; axis < shape.size(); ++axis) {
                if (shape[axis].isNumber())
                    continue;
                if (isUnnamedDim(shape[axis]) || (axis == 1 && hasMisnamedLength(profile))) {
                    shape[axis] = Dim::named("unnamed" + std::to_string(madeUpNames_.size()));
                    madeUpNames_.insert(shape[axis].name);
                }
                names_.insert(shape[axis].name);
                open_.push_back({shape[axis].name, kindOf(profile, axis), &profile});
            }
            if (profile.pastAxis) {
                past_ = past_.value_or(shape[*profile.pastAxis]);
                solver_.allowZero(shape[*profile.pastAxis].name);
            }
        }
    }

    static OpenDim::Kind kindOf(const InputProfile& profile, size_t axis) {
        using enum OpenDim::Kind;
        const Type& type = profile.tensorType();
        const Shape& shape = type.dims();
        const std::string name = dimAt(shape, static_cast<int64_t>(axis)).name;
        const bool isSignal = isFloat(type.element) && axis + 1 == shape.size() &&
                              (shape.size() <= 2 || shape[axis - 1].number() == 1) &&
                              nameMatches(profile.input.name, "audio|wav|speech|pcm|input_values");
        if (profile.pastAxis == axis)
            return Past;
        if (nameMatches(name, "batch"))
            return Batch;
        if (isSignal || (axis > 0 && nameMatches(name, "samples")))
            return Signal;
        if (axis == 0)
            return shape.size() > 1 && profile.sequenceAxis() == 0 ? Length : Batch;
        if (describesSequence(profile))
            return Companion;
        if (nameMatches(name, "channel"))
            return Channels;
        const auto isColors = [](const Dim& dim) {
            return dim.number() == 1 || dim.number() == 3 || nameMatches(dim.name, "channel");
        };
        const bool isImage = shape.size() == 4 && (isColors(shape[1]) || isColors(shape[3])) &&
                             profile.role != InputRole::Cache && !nameMatches(name, "seq|time|frame");
        return isImage ? Side : Length;
    }

    void takeGivenSizes() {
        for (const auto& [name, size] : settings_.dims)
            solver_.set(name, size);
        for (const auto& [profile, shape] : shapes_) {
            const RunValue* value = givenTensor(*profile);
            for (size_t axis = 0; value && axis < std::min(shape.size(), value->array.dims.size()); ++axis) {
                if (!shape[axis].isNumber())
                    solver_.set(shape[axis].name, value->array.dims[axis]);
            }
        }
    }

    /// A dimension that is called "past + sequence" is that.
    void relateFormulas() {
        std::vector<OpenDim> terms;
        for (OpenDim& dim : open_) {
            const std::optional<SizeFormula> formula = SizeFormula::parse(dim.name);
            const std::set<std::string> names = formula ? formula->names() : std::set<std::string>();
            // "batch-size" is none.
            const bool isFormula = dim.name.find_first_of("+*(") != std::string::npos ||
                                   std::ranges::any_of(names, [&](const auto& name) { return names_.contains(name); });
            if (!formula || names.empty() || names.contains(dim.name) || !isFormula)
                continue;
            solver_.requireZero(SizeFormula::ofName(dim.name) - *formula);
            for (const std::string& name : names) {
                if (!names_.contains(name))
                    terms.push_back({name, nameMatches(name, "past") ? OpenDim::Kind::Past : dim.kind, dim.profile});
            }
            dim.kind = OpenDim::Kind::Formula;
        }
        for (const OpenDim& term : terms) {
            names_.insert(term.name);
            open_.push_back(term);
        }
    }

    /// Inference relates only dimensions that have names.
    Model withNamedDims(const Model& model) const {
        std::map<std::string_view, const Shape*> named;
        for (const auto& [profile, shape] : shapes_)
            named[profile->input.name] = &shape;
        Graph graph = *model.graph;
        for (ValueInfo& input : graph.inputs) {
            if (input.type.isTensor() && input.type.hasRank() && named.contains(input.name))
                input.type.shape = *named.at(input.name);
        }
        Model result = model;
        result.graph = share(std::move(graph));
        return result;
    }

    void askGraph(const Model& model, const TypeTable& types, const Job& job) {
        const bool lacksOnlyBatch = open_.size() == 1 && open_.front().kind == OpenDim::Kind::Batch;
        if (madeUpNames_.empty() || lacksOnlyBatch || types.isEmpty()) {
            readDemands(ValueScope(model, types));
            return;
        }
        const Model named = withNamedDims(model);
        const TypeTable namedTypes = inferTypes(named, job);
        readDemands(ValueScope(named, namedTypes));
    }

    void readDemands(const ValueScope& main) {
        SizeDemands demands = findSizeDemands(main, names_);
        minimums_ = std::move(demands.minimums);
        reach_ = findWindowReach(main);
        for (const SizeFormula& difference : demands.differences) {
            solver_.requireZero(difference);
            if (const std::set<std::string> names = difference.names(); names.size() == 1)
                noteFixedBatch(*names.begin(), difference);
        }
    }

    /// The model promises more than it keeps, which a run that succeeds would hide.
    void noteFixedBatch(const std::string& name, const SizeFormula& difference) {
        const auto dim = std::ranges::find(open_, name, &OpenDim::name);
        const int64_t size = difference.rootFor(name, {}).value_or(0);
        if (dim->kind == OpenDim::Kind::Batch && !solver_.knows(name) && size > 0)
            result_.notes << formatMessage(
                Tr::tr("The batch size of '%1' is declared as dynamic, but the graph needs it to be %2."),
                toSingleLine(dim->profile->input.name), size);
    }

    static SizeFormula formulaOf(const Dim& dim) {
        return dim.isNumber() ? SizeFormula::ofNumber(dim.number()) : SizeFormula::ofName(dim.name);
    }

    /// Positions and token types are as long as their tokens, and a mask covers the past too.
    void relateCompanions() {
        std::set<std::string> ofData;
        for (const OpenDim& dim : open_) {
            if (!describesSequence(*dim.profile))
                ofData.insert(dim.name);
        }
        for (const auto& [profile, shape] : shapes_) {
            if (profile->pastAxis)
                solver_.requireZero(formulaOf(shape[*profile->pastAxis]) - formulaOf(past_.value()));
            if (!describesSequence(*profile) || shape.empty() || shape.back().isNumber() ||
                ofData.contains(shape.back().name) || nameMatches(profile->input.name, "encoder|cross|memory"))
                continue;
            const InputProfile& tokens = profiles_[profile->partner.value()];
            const Shape& tokenShape = shapes_.at(&tokens);
            const size_t axis = tokens.sequenceAxis().value();
            const bool isMask = profile->role == InputRole::Mask;
            if (isMask && !past_ && !isInteger(tokens.tensorType().element))
                continue;
            const SizeFormula length = formulaOf(tokenShape[axis]);
            solver_.requireZero(formulaOf(shape.back()) - (isMask && past_ ? length + formulaOf(*past_) : length));
            if (shape.size() > 2)
                solver_.requireZero(formulaOf(shape[shape.size() - 2]) - length);
        }
    }

    void chooseDefaults() {
        std::ranges::stable_sort(open_, {}, &OpenDim::kind);
        for (const OpenDim& dim : open_) {
            if (solver_.knows(dim.name))
                continue;
            solver_.set(dim.name, fittedToGraph(dim, defaultOf(dim)));
            solver_.solve();
        }
    }

    /// The size of a batch that has one already.
    std::optional<int64_t> knownBatch() const {
        const auto known = std::ranges::find_if(
            open_, [this](const OpenDim& dim) { return dim.kind == OpenDim::Kind::Batch && solver_.knows(dim.name); });
        return known == open_.end() ? std::nullopt : std::optional(solver_.sizes().at(known->name));
    }

    bool continuesOneSample() const {
        return past_ && solver_.knows(past_->name) && solver_.sizes().at(past_->name) > 0 &&
               std::ranges::any_of(profiles_, [](const InputProfile& input) { return input.usage.continuesOneSample; });
    }

    struct SizeByVariant {
        int64_t usual;
        int64_t irregular;
        int64_t regular;
    };

    int64_t forVariant(const SizeByVariant& sizes) const {
        if (settings_.variant == InputVariant::Usual)
            return sizes.usual;
        return settings_.variant == InputVariant::Irregular ? sizes.irregular : sizes.regular;
    }

    int64_t defaultOf(const OpenDim& dim) const {
        // Counting the dimensions that have a size already keeps neighbors, such as height and width, unequal.
        const int64_t turn = std::ssize(solver_.sizes());
        switch (dim.kind) {
        case OpenDim::Kind::Past:
            return forVariant({.usual = 0, .irregular = 5, .regular = 0});
        case OpenDim::Kind::Channels:
            return 3;
        case OpenDim::Kind::Side:
            // Multiples of 32, since image models commonly halve their input five times.
            return forVariant({.usual = defaultImageSide, .irregular = 160 + 32 * (turn % 2), .regular = 256});
        case OpenDim::Kind::Signal:
            // The irregular signal ends in the middle of a frame.
            return forVariant({.usual = defaultSignalLength,
                               .irregular = defaultSignalLength + 333,
                               .regular = 2 * defaultSignalLength});
        case OpenDim::Kind::Batch:
            if (madeUpNames_.contains(dim.name) || nameMatches(dim.name, "batch|^unk__")) {
                if (const std::optional<int64_t> batch = knownBatch())
                    return *batch;
            }
            return continuesOneSample() ? 1 : forVariant({.usual = defaultBatch, .irregular = 3, .regular = 1});
        default:
            if (continuesOneSample() && knownBatch().value_or(1) > 1)
                return 1;
            return forVariant({.usual = defaultLength,
                               .irregular = defaultLength + 3 + 2 * (turn % 4),
                               .regular = 2 * defaultLength});
        }
    }

    int64_t fittedToGraph(const OpenDim& dim, int64_t size) const {
        using enum OpenDim::Kind;
        if (const auto minimum = minimums_.find(dim.name); minimum != minimums_.end())
            size = std::max(size, minimum->second);
        const bool isVector = dim.profile->tensorType().dims().size() == 1;
        if (dim.kind == Past || dim.kind == Channels || (dim.kind == Batch && !isVector))
            return size;
        const WindowReach& reach = reach_.at(dim.profile->input.name);
        // Two results at least, since one has no variance.
        const int64_t needed = reach.span + reach.stride;
        // The variants must still differ in size after they are lengthened.
        const int64_t extraResults = forVariant({.usual = 0, .irregular = 1, .regular = 2});
        if (size < needed && needed > 2)
            size = needed + extraResults * reach.stride;
        return (size + reach.multiple - 1) / reach.multiple * reach.multiple;
    }

    const InputProfiles& profiles_;
    const NamedValues& given_;
    const InputSettings& settings_;
    /// In the order of the inputs, with a name for every open dimension.
    std::map<const InputProfile*, Shape> shapes_;
    std::vector<OpenDim> open_;
    std::set<std::string> names_;
    std::set<std::string> madeUpNames_;
    std::optional<Dim> past_;
    DimSizes minimums_;
    std::map<std::string, WindowReach> reach_;
    SizeSolver solver_;
    InputSizes result_;
};

} // namespace

std::optional<int64_t> InputSizes::sizeOf(const Dim& dim) const {
    if (dim.isNumber())
        return dim.number();
    const auto found = ofDim.find(dim.name);
    return found == ofDim.end() ? std::nullopt : std::optional(found->second);
}

InputSizes planInputSizes(const InputProfiles& profiles, const NamedValues& given, const InputSettings& settings,
                          const Model& model, const TypeTable& types, const Job& job) {
    return SizePlanner(profiles, given, settings).plan(model, types, job);
}

} // namespace graft
