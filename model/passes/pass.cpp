#include "model/passes/pass.h"

#include "model/feed/feed.h"
#include "model/runtime/run.h"

namespace graft {

PassContext::PassContext(const Model& model, const Job& job, Verification verification,
                         std::shared_ptr<const Analysis> known)
    : model_(&model), job_(&job), verification_(verification), analysis_(std::move(known)) {}

const TypeTable& PassContext::infer() {
    if (!analysis_ || analysis_->types.isEmpty())
        analysis_ = share(Analysis{{}, inferTypes(*model_, *job_)});
    return analysis_->types;
}

Type PassContext::typeByRunning(const std::string& value) {
    try {
        const Array sample = evaluate(value).array;
        return Type::tensor(sample.type, Shape(sample.dims.size()));
    } catch (const Error& error) {
        throw Error(Tr::tr("The shape of '%1' cannot be inferred, and a run does not tell it either. %2"),
                    oneLine(value), error.message());
    }
}

RunValue PassContext::evaluate(const std::string& value) {
    RunResult result = runModel(*model_, feedFor(*model_, infer(), {}, *job_).values, {value}, *job_);
    if (result.failure)
        throw Error(result.failure->message);
    return std::move(result.values.front().value);
}

} // namespace graft
