#include "model/passes/pass.h"

#include "model/runtime/inputs.h"

namespace graft {

PassContext::PassContext(const Model& model, const Job& job, std::shared_ptr<const Analysis> known)
    : model_(&model), job_(&job), analysis_(std::move(known)) {}

const TypeTable& PassContext::infer() {
    if (!analysis_ || analysis_->types.isEmpty())
        analysis_ = share(Analysis{{}, inferTypes(*model_, *job_)});
    return analysis_->types;
}

RunValue PassContext::evaluate(const std::string& value) {
    RunResult result = runModel(*model_, generateInputs(*model_, infer(), {}, *job_), {value}, *job_);
    if (result.failure)
        throw Error(result.failure->message);
    return std::move(result.values.front().value);
}

} // namespace graft
