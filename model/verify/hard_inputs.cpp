#include "model/verify/hard_inputs.h"

#include "model/base/text.h"

namespace graft {
namespace {

/// One tensor of an input, with what is known about its role.
struct InputTensor {
    const Array& array;
    bool isMask = false;
    bool isSetting = false;

    bool isSignal() const { return isFloat(array.type) && !isMask && !isSetting; }
    bool isWideInteger() const { return isInteger(array.type) && bitWidth(array.type) >= 16 && !isMask; }
    size_t rowLength() const { return array.dims.empty() ? 1 : static_cast<size_t>(array.dims.back()); }
};

class VariantMaker {
public:
    using Kind = Sample::Kind;

    VariantMaker(const NamedValues& mild, const HardInputPlan& plan, const std::function<void(Kind, NamedValues)>& take)
        : mild_(&mild), plan_(&plan), take_(&take), random_(plan.seed, "hard") {}

    void makeFloats() {
        // Exp overflows at 89, and a variance taken from squares loses its digits at 1000. In 16 bits both come sooner.
        static constexpr double reachOf16Bits = 0.03;
        const auto signal = [this](Kind kind, double factor, double offset) {
            make(kind, &InputTensor::isSignal, [=](const InputTensor& input, size_t, double number) {
                const double reach = bitWidth(input.array.type) == 16 ? reachOf16Bits : 1;
                const bool aimsAtOverflow = std::fabs(factor) > 100;
                return number * (aimsAtOverflow ? factor * reach : factor) + offset * reach;
            });
        };
        signal(Kind::Large, 300, 0);
        signal(Kind::Offset, 1, 1000);
        if (!plan_->isThorough)
            return;
        signal(Kind::Large, -300, 0);
        signal(Kind::Large, 6, 0);
        signal(Kind::Offset, -1, -1000);
        signal(Kind::Tiny, 1e-3, 0);
        // Comparisons and kinks differ at exactly 0, which a few rounded numbers may miss.
        make(Kind::Whole, &InputTensor::isSignal, [](const InputTensor&, size_t index, double number) {
            // Adding 0.0 turns −0 into 0.
            return index % 4 == 0 ? 0 : std::round(number) + 0.0;
        });
    }

    void makeGentle() const {
        make(Kind::Generated, &InputTensor::isSignal,
             [](const InputTensor&, size_t, double number) { return number / 10; });
    }

    void makeMasks() {
        // The first element of each row stays open, so that no row is masked entirely.
        make(Kind::PartlyMasked, &InputTensor::isMask, [this](const InputTensor& input, size_t index, double) {
            return index % input.rowLength() == 0 ? 1 : random_.below(2);
        });
        const auto firstRow = [](double closed) {
            return [closed](const InputTensor& input, size_t index, double number) {
                return index < input.rowLength() ? closed : number;
            };
        };
        make(Kind::FullyMasked, &InputTensor::isMask, firstRow(0));
        // A mask of floats may be added to the scores.
        make(
            Kind::FullyMasked, [](const InputTensor& input) { return input.isMask && isFloat(input.array.type); },
            firstRow(-HUGE_VAL));
        make(
            Kind::OtherTruth,
            [](const InputTensor& input) { return input.array.type == DataType::Bool && !input.isMask; },
            [](const InputTensor&, size_t, double number) { return 1 - number; });
    }

    void makeIntegers() {
        // The generator gives only 0 and 1 to an integer of which it knows nothing.
        const auto isUnknown = [](const InputTensor& input) {
            return input.isWideInteger() && std::ranges::all_of(input.array.integers(), [](int64_t number) {
                       return number == 0 || number == 1;
                   });
        };
        make(Kind::Counts, isUnknown, [this](const InputTensor&, size_t, double) { return 2 + random_.below(6); });
        if (!plan_->isThorough)
            return;
        const auto isSigned = [&](const InputTensor& input) {
            return isUnknown(input) && isSignedInteger(input.array.type);
        };
        make(Kind::ExtremeIntegers, isSigned, [this](const InputTensor&, size_t, double) {
            const double magnitude = 1 + random_.below(9);
            return random_.below(3) == 0 ? magnitude : -magnitude;
        });
        if (plan_->takesHugeIntegers) {
            make(Kind::ExtremeIntegers, isUnknown, [this](const InputTensor& input, size_t, double) {
                return 1 + random_.below(bitWidth(input.array.type) == 16 ? INT16_MAX : INT32_MAX);
            });
        }
    }

private:
    using Selector = std::function<bool(const InputTensor&)>;
    using Formula = std::function<double(const InputTensor&, size_t index, double number)>;

    /// False if the value stays as it is.
    bool change(const std::string& name, RunValue& value, const Selector& selects, const Formula& formula) const {
        bool isChanged = false;
        if (value.kind != RunValue::Kind::Tensor) {
            // A map is left alone, since its keys are labels.
            if (value.kind != RunValue::Kind::Sequence)
                return false;
            for (RunValue& item : value.items)
                isChanged = change(name, item, selects, formula) || isChanged;
            return isChanged;
        }
        const Array& array = value.array;
        const bool isTruth = array.type == DataType::Bool;
        if (!isFloat(array.type) && !isTruth && (!isInteger(array.type) || bitWidth(array.type) < 8))
            return false;
        // A single truth value is a switch, such as the condition of an If. Several are a mask, whatever their name.
        const bool isMask = toQString(name).contains(u"mask", Qt::CaseInsensitive) || (isTruth && array.size() > 1);
        const bool isSetting = std::ranges::count(plan_->settings, name) > 0;
        const InputTensor input{array, isMask, isSetting};
        if (!selects(input))
            return false;
        std::vector<double> numbers = array.numbers();
        for (size_t i = 0; i < numbers.size(); ++i)
            numbers[i] = formula(input, i, numbers[i]);
        Array changed = Array::ofNumbers(array.type, array.dims, numbers);
        isChanged = changed != array;
        value.array = std::move(changed);
        return isChanged;
    }

    void make(Kind kind, const Selector& selects, const Formula& formula) const {
        NamedValues values = *mild_;
        bool isChanged = false;
        for (auto& [name, value] : values)
            isChanged = change(name, value, selects, formula) || isChanged;
        if (isChanged)
            (*take_)(kind, std::move(values));
    }

    const NamedValues* mild_;
    const HardInputPlan* plan_;
    const std::function<void(Kind, NamedValues)>* take_;
    Random random_;
};

} // namespace

void forEachHardVariant(const NamedValues& mild, const HardInputPlan& plan,
                        const std::function<void(Sample::Kind, NamedValues)>& take) {
    VariantMaker maker(mild, plan, take);
    maker.makeMasks();
    maker.makeIntegers();
    maker.makeFloats();
}

NamedValues withGentleSignals(const NamedValues& mild, const std::vector<std::string>& settings) {
    NamedValues gentle = mild;
    VariantMaker(mild, {.settings = settings}, [&](Sample::Kind, NamedValues values) {
        gentle = std::move(values);
    }).makeGentle();
    return gentle;
}

NamedValues withGuessedShapes(NamedValues values, const Sizes& sizes, Random& random) {
    constexpr size_t maxRank = 8;
    for (NamedValue& input : values) {
        Array& array = input.value.array;
        if (array.type != DataType::Int64 || array.dims.size() != 1 || array.size() == 0 || array.size() > maxRank)
            continue;
        std::vector<int64_t> shape(array.size(), 1);
        const auto axis = static_cast<size_t>(random.below(std::ssize(shape)));
        shape[axis] = sizes[static_cast<size_t>(random.below(std::ssize(sizes)))];
        array = Array::ofIntegers(array.dims, shape);
    }
    return values;
}

} // namespace graft
