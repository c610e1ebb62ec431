#pragma once

#include "model/passes/options.h"
#include "model/runtime/analysis.h"

namespace graft {

/// A pass with its options: one line of a recipe, one entry of the history.
struct Step {
    QString pass;
    QJsonObject options{};

    Attachments attachments{};

    bool operator==(const Step& other) const { return pass == other.pass && options == other.options; }
};

enum class Verification { On, Off };

/// What a pass can ask about the model that it was given.
class PassContext {
public:
    /// `known` saves a trip to the helper if the model has been analysed already.
    PassContext(const Model& model, const Job& job, Verification verification,
                std::shared_ptr<const Analysis> known = {});

    const Job& job() const { return *job_; }

    /// Whether a pass that can prove itself by running should do so.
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
    std::shared_ptr<const Analysis> analysis_;
};

struct PassResult {
    Model model;
    /// What was done, and what was left alone and why.
    QStringList notes{};
    /// The step's name in the history, if it can be more telling than the pass's title.
    QString title{};
};

/// Every change to a model is a pass: model and options in, a new model and a report out, or an Error.
struct Pass {
    enum class Purpose {
        /// Changes what the model computes or declares.
        Edit,
        /// Keeps what the model computes. It is verified by running, and is listed in the Rewrite dialog.
        Rewrite,
    };

    QString name;
    QString title;
    QString summary;
    Purpose purpose = Purpose::Rewrite;
    std::vector<OptionSpec> options{};
    std::function<PassResult(const Model&, const Options&, PassContext&)> apply{};
};

} // namespace graft
