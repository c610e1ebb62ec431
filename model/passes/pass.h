#pragma once

#include "model/passes/options.h"
#include "model/runtime/analysis.h"
#include "model/verify/verdict.h"

#include <unordered_set>

namespace graft {

/// A pass with its options: one line of a recipe, one entry of the history.
struct Step {
    QString pass;
    QJsonObject options{};

    Attachments attachments{};

    bool operator==(const Step& other) const { return pass == other.pass && options == other.options; }
};

enum class Verification { On, Off };

/// What the caller of a step can supply to it.
struct PassEnvironment {
    /// The model's analysis, if the caller has it already. It saves a request to the runtime helper.
    std::shared_ptr<const Analysis> analysis{};
    /// The user's inputs and runtime options, with which a rewrite is checked.
    InputSettings inputs{};
    RuntimeOptions runtime{};
    /// Only PassResult::matches is wanted, so slow work may be left out.
    bool onlyCounts = false;
    /// Whether a model file that the step opens may have its external data outside its own folder.
    bool allowsOutsideData = false;
};

/// What a pass can ask about the model that it was given.
class PassContext {
public:
    PassContext(const Model& model, const Job& job, Verification verification, PassEnvironment environment = {});

    /// A context with the same settings for another model, such as an intermediate result of the pass.
    PassContext on(const Model& model) const;
    const Job& job() const { return *job_; }
    const PassEnvironment& environment() const { return environment_; }

    /// Lets the pass change only these nodes, given by an output or by name, in any graph. Throws if there is no such
    /// node.
    void limitTo(const std::vector<std::string>& nodes);
    bool isLimited() const { return spared_ != nullptr; }
    /// Whether the pass may change the node. Those that it has made itself count as chosen.
    bool isChosen(const Node& node) const { return !spared_ || !spared_->contains(node.id); }

    /// Whether a pass that can check its own result by running it should do so.
    bool verifies() const { return verification_ == Verification::On; }
    /// The inferred types.
    const TypeTable& infer();

    /// Computes a value of the main graph on generated inputs. Throws if the model does not run.
    RunValue evaluate(const std::string& value);
    /// The element type and the rank, for a value that inference does not reach. Throws if the model does not run.
    Type typeByRunning(const std::string& value);

private:
    const Model* model_;
    const Job* job_;
    Verification verification_;
    PassEnvironment environment_;
    std::shared_ptr<const std::unordered_set<NodeId>> spared_;
};

struct PassResult {
    Model model;
    /// What was done, and what was left alone and why.
    QStringList notes{};
    /// The step's name in the history, if it can be more telling than the pass's title.
    QString title{};
    /// The number of places that a rewrite has changed.
    int matches = 0;
    /// For a rewrite that gives up digits on purpose: the relative error to allow, unless the step names another.
    std::optional<double> tolerance{};
    /// A verdict to use instead of running, if the pass knows of a fault in its result that a run would not show.
    std::optional<Verdict> objection{};
    /// Options that the step is to keep, so that a replay need not measure them again.
    QJsonObject measuredOptions{};
};

/// Every change to a model is a pass: model and options in, a new model and a report out, or an Error.
struct Pass {
    enum class Purpose {
        /// Changes what the model computes or declares.
        Edit,
        /// Keeps what the model computes. It is verified by running, and is listed in the Rewrite dialog.
        Rewrite,
    };

    /// Where the Rewrite dialog lists it.
    enum class Group { Simplify, Clean, Fold, Fuse, Convert, Training };

    QString name;
    QString title;
    QString summary;
    Purpose purpose = Purpose::Rewrite;
    std::vector<OptionSpec> options{};
    std::function<PassResult(const Model&, const Options&, PassContext&)> apply{};
    Group group = Group::Clean;
};

/// The option by which a rewrite is limited to some nodes. applyStep() hands it to the context.
OptionSpec limitOption();
/// The registry adds "verify" to every pass, and "tolerance" to every rewrite.
OptionSpec verifyOption();
OptionSpec toleranceOption();
QString groupTitle(Pass::Group group);

/// Why a pass has left nodes alone, with one line for each reason.
class SkippedNodes {
public:
    void add(const Node& node, const QString& reason);
    QStringList notes() const;

private:
    std::map<std::pair<std::string, QString>, std::vector<std::string>> nodes_;
};

} // namespace graft
