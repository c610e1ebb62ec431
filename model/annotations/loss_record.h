#pragma once

#include "model/annotations/score.h"
#include "model/graph/names.h"

#include <QStringList>

#include <set>

// A model describes its losses in one entry of its metadata; docs/losses.md gives the format. Every string below is
// the name of a value of the main graph, and a node is known by its output.

namespace graft {

/// The words that a term's formula has for its own operands.
inline const QStringList dataFormulaWords{"y", "label"};
inline const QStringList penaltyFormulaWords{"w"};

/// The part of a loss that scores a value, usually against a label.
struct DataTerm {
    /// What it adds to the loss, after reduction and scale.
    std::string value;
    Score score = Score::SquaredError;
    Reduction reduction = Reduction::Sum;
    std::string scored;
    /// The input that the term has added for its labels; empty if it has none.
    std::string label;
    /// Empty without sample weights.
    std::string weight;
    /// The classes' axis; never negative.
    int64_t axis = 0;
    double scale = 1;
    /// Whether the graph leaves out the samples with the options' `ignoreIndex`.
    bool ignoresLabels = false;
    /// One of its operators has been exchanged, so the score no longer describes it.
    bool isEdited = false;
    ScoreOptions options{};
    /// The value that the user chose, if `scored` is another: the logits behind it, say.
    std::string chosen{};
    /// A value of the model that serves as the label, and the attention mask that belongs to it.
    std::string labelValue{};
    std::string mask{};
    /// The name of the file that `labelValue` is the output of, if it is a teacher's.
    QString teacher{};

    bool operator==(const DataTerm&) const = default;

    bool takesClassNumbers() const { return graft::takesClassNumbers(score, options); }
    /// 0 unless the label holds class numbers, and the type of `scored` tells how many there are.
    int64_t classCount(const Type& scoredType) const;
    /// Without the scale.
    QString title() const;
};

struct PenaltyTerm {
    enum class Norm { L1, L2, Formula };

    /// What it adds to the loss, coefficient included.
    std::string value;
    /// It may be empty for a formula.
    std::string tensor;
    Norm norm = Norm::L2;
    double coefficient = 0;
    bool isEdited = false;
    QString formula{};

    bool operator==(const PenaltyTerm&) const = default;

    /// Without the coefficient.
    QString title() const;
};

/// Any term, as it is listed for the user.
struct LossTerm {
    /// With its factor.
    QString title;
    std::string value;
    /// Without it.
    QString name{};
    double factor = 1;
};

struct Loss {
    std::string output;
    /// For a loss that the model had before Graft added to it: its value back then.
    std::string base{};
    std::vector<DataTerm> dataTerms{};
    std::vector<PenaltyTerm> penalties{};
    std::vector<std::string> lossNodes{};
    std::vector<std::string> penaltyNodes{};

    bool operator==(const Loss&) const = default;
    /// They add up to the output: the base, the data terms and the penalties, in that order.
    std::vector<LossTerm> terms() const;
    void mapNames(const NameMap& map);
    void rename(const std::string& from, const std::string& to) { mapNames(renaming(from, to)); }
};

struct LossRecord {
    std::vector<Loss> losses;
    /// One for each part of the entry that does not fit the graph, and is ignored.
    QStringList warnings;

    const Loss* find(std::string_view output) const;
};

/// Scales and coefficients are those that the graph has now.
LossRecord readLossRecord(const Model& model);

/// The Constant that is the term's factor, if the term ends in a product with one; null otherwise.
const Node* factorNodeOf(const GraphIndex& index, const std::string& term);

/// The inputs that hold the labels and the sample weights of the model's losses.
std::set<std::string> lossInputsOf(const Model& model);

/// Replaces the entry; removes it if there are no losses.
Model withLossRecord(Model model, const std::vector<Loss>& losses);

/// Follows an edit's renames of values, from and to, in the record.
Model withRenamesRecorded(const Model& before, Model after,
                          const std::vector<std::pair<std::string, std::string>>& renames);

/// Keeps the record true across an edit: forgets the nodes that the edit removed and the losses that it took apart,
/// and follows edited terms. An entry that was already stale is left as it is.
Model reconcileLossRecord(const Model& before, Model after);

} // namespace graft
