#pragma once

#include "model/base/task.h"
#include "model/graph/run_value.h"

#include <QStringList>

#include <span>

namespace graft {

/// Samples by their numbers, from 0.
using SampleNumbers = std::span<const int64_t>;

/// What each sample gives to one input, or to a few that belong together. Any thread may read it.
class SampleColumn {
public:
    /// What filling the shorter samples of a batch does to the model's results.
    enum class PaddingEffect : uint8_t { None, Ignored, Counts };

    struct Outline {
        std::string input;
        int64_t size = 0;
        /// So many samples make a batch that is quick and small.
        int64_t batchSize = 1;
        /// The input takes no other number.
        bool isBatchFixed = false;
        /// A few words, such as a file's name.
        QString origin{};
        /// For pictures and sounds their paths, and for texts the texts. Empty for numbers.
        QStringList sources{};
        /// What is done to each sample, and why.
        QString description{};
        PaddingEffect padding = PaddingEffect::None;
    };

    SampleColumn() = default;
    SampleColumn(const SampleColumn&) = delete;
    SampleColumn& operator=(const SampleColumn&) = delete;
    virtual ~SampleColumn() = default;

    const Outline& outline() const { return outline_; }
    /// Whether its samples have to be decoded, so that they are never all in memory.
    bool isMedia() const { return !outline_.sources.isEmpty(); }
    /// One batch. `notes` gets what was cut. Throws an Error that names the sample.
    virtual NamedValues read(SampleNumbers samples, QStringList& notes, const Task& task) const = 0;

    struct Survey {
        /// Equal for samples that are the same.
        QByteArray identity;
        /// The tokens of a text, if the model takes any number of them; otherwise 0.
        int64_t length = 0;
    };
    /// A look at one sample, which may be much quicker than reading it. It throws for most that read() refuses.
    virtual Survey survey(int64_t sample, QStringList& notes, const Task& task) const;

protected:
    Outline outline_;
};

using ColumnPtr = std::shared_ptr<const SampleColumn>;

/// Numbers that are in memory, with a row for each sample.
class StoredColumn : public SampleColumn {
public:
    /// `shape` gives a batch of rows the shape of the input.
    StoredColumn(std::string input, Array rows, std::optional<int64_t> fixedBatch, QString origin,
                 std::function<Array(Array)> shape = std::identity());

    NamedValues read(SampleNumbers samples, QStringList& notes, const Task& task) const override;

private:
    Array rows_;
    std::function<Array(Array)> shape_;
};

/// Columns of equal length, which are read batch by batch.
struct SampleSet {
    std::vector<ColumnPtr> columns{};
    int64_t size = 0;
    int64_t batchSize = 1;
    bool isBatchFixed = false;

    /// The first of that kind; null if there is none.
    template <class Column>
    const Column* find() const {
        for (const ColumnPtr& column : columns) {
            if (const auto* found = dynamic_cast<const Column*>(column.get()))
                return found;
        }
        return nullptr;
    }
    /// The first column of pictures, texts or sounds; null if there is none.
    const SampleColumn* media() const;
    /// A file with its folder, a text, or a row's number.
    QString titleOf(int64_t sample) const;
};

/// `count` numbers from `first` on.
Sizes consecutive(int64_t first, int64_t count);
/// At most `count` of the numbers below `size`, in rising order, and the same each time.
Sizes spreadSamples(int64_t size, int64_t count);
/// How many samples of so many elements make a small batch.
int64_t batchSizeFor(int64_t elementsPerSample);

} // namespace graft
