#pragma once

#include "model/losses/loss_checks.h"

namespace graft {

/// Changes one loss in a model's graph and record together. A loss is a chain of Add nodes over its terms.
class LossEditor {
public:
    LossEditor(const Model& original, QStringList& notes);

    /// The values of these follow when the editor renames one. They must outlive it.
    void follow(CheckedTerm& term);
    void follow(std::vector<CheckedPenalty>& penalties);
    /// Frees the names for new inputs and outputs.
    void claim(const std::vector<std::string>& wanted);

    // Exactly one of these comes before all that follow.
    void beginNew(const std::string& name, DataType type);
    /// The existing loss gives its name up to the new total.
    void beginExtending(const std::string& name, DataType type);
    void beginChanging(const std::string& name, DataType type);

    Loss& loss() { return losses_.front(); }

    /// These append a term's nodes and inputs. The caller puts the term into the loss.
    DataTerm build(const CheckedTerm& term);
    /// One on a value with a row for each sample is reduced as `like` is.
    std::vector<PenaltyTerm> build(const CheckedPenalty& checked, const DataTerm& like);

    void add(const DataTerm& term);
    void add(const PenaltyTerm& term);
    /// Nodes that are there already, such as a teacher's.
    void adopt(const std::vector<std::string>& nodes);
    /// The value `made` takes the name and the place of a term.
    void replace(const std::string& term, const std::string& made);
    /// The loss's own nodes read `made` instead of `term`, which keeps its name.
    void redirect(const std::string& term, const std::string& made);
    void setFactor(const std::string& term, double factor);
    /// Takes it out of the sum. The caller has already taken it out of the record.
    void remove(const std::string& term);
    void declareOutput(const Type& type);

    /// Also drops what only a replaced or a removed term needed.
    Model finish();

private:
    FormulaOperand labelFor(const CheckedTerm& term, Builder& builder);
    void declareInputs(const LossSettings& settings, const Type& scored);
    SampleReduction sampleReduction(const FormulaOperand& penalized, const DataTerm& like) const;
    void rename(const std::string& from, const std::string& to);
    void editGraph(const std::function<void(Graph&)>& edit);
    /// Takes the name away from the node that makes the value, and returns the one that it has instead.
    std::string detach(const std::string& value);
    void append(Builder& builder, std::vector<std::string>& members);
    std::vector<std::string>& membersWith(const std::string& value);

    Model original_;
    Model model_;
    NamePool names_;
    QStringList* notes_;
    /// The one being edited is the first.
    std::vector<Loss> losses_;
    std::vector<std::string*> mentions_;
    /// The running sum while terms are added; empty while the loss is changed.
    std::string total_;
    DataType type_ = DataType::Float32;
    bool isChanging_ = false;
};

} // namespace graft
