#include "model/passes/edit/common_opsets.h"

#include "model/base/logging.h"
#include "model/graph/address.h"
#include "model/graph/builder.h"
#include "model/graph/traversal.h"
#include "model/passes/convert/convert_opset.h"

namespace graft {
namespace {

/// For a domain that Graft has no converter for. Of an operator without a schema nothing can be said.
bool meansTheSame(const OperatorSchema* a, const OperatorSchema* b) {
    if (!a || !b)
        return false;
    const auto isKept = [&](const OperatorSchema::AttributeSpec& old) {
        const OperatorSchema::AttributeSpec* now = b->attribute(old.name);
        return now && now->fallback == old.fallback;
    };
    return a->inputs.size() <= b->inputs.size() && std::ranges::all_of(a->attributes, isKept) &&
           std::ranges::equal(a->inputs, std::span(b->inputs).first(a->inputs.size()), {}, &OperatorSchema::Port::name,
                              &OperatorSchema::Port::name);
}

/// The operators of the domain that may not mean at `to` what they mean at `from`.
std::vector<std::string> changedOperators(const Model& model, const OpsetImport& from, int64_t to, const Job& job) {
    const Opsets before{from};
    const Opsets after{{from.domain, to}};
    const SchemaTable old(before, job);
    const SchemaTable now(after, job);
    std::set<std::string> seen;
    for (const Function& function : model.functions) {
        if (function.domain == from.domain)
            seen.insert(function.name);
    }
    std::vector<std::string> changed;
    forEachNode(model, [&](const Node& node) {
        if (node.domain == from.domain && seen.insert(node.opType).second &&
            !meansTheSame(old.find(before, node), now.find(after, node)))
            changed.push_back(node.opType);
    });
    return changed;
}

void setImportedVersion(Model& model, const std::string& domain, int64_t version) {
    const auto stamp = [&](Opsets& opsets) {
        for (OpsetImport& opset : opsets)
            opset.version = opset.domain == domain ? version : opset.version;
    };
    stamp(model.opsets);
    for (Function& function : model.functions)
        stamp(function.opsets);
}

QString raisedOpsetNote(const std::string& domain, int64_t from, int64_t to) {
    return formatMessage(Tr::tr("Raised the opset of '%1' from %2 to %3."), toSingleLine(domainName(domain)), from, to);
}

void reconcileOtherDomain(CommonOpsets& common, const OpsetImport& theirs, int64_t ours, const Job& job) {
    if (ours < theirs.version && changedOperators(common.ours, {theirs.domain, ours}, theirs.version, job).empty()) {
        setImportedVersion(common.ours, theirs.domain, theirs.version);
        common.notes << raisedOpsetNote(theirs.domain, ours, theirs.version);
        return;
    }
    if (const std::vector<std::string> changed = changedOperators(common.theirs, theirs, ours, job); !changed.empty())
        throw Error(Tr::tr("The opsets of '%1' are %2 and %3, and these operators may have changed in between: %4."),
                    toSingleLine(domainName(theirs.domain)), ours, theirs.version, quotedList(changed));
    setImportedVersion(common.theirs, theirs.domain, ours);
}

CommonOpsets convertedTo(int64_t opset, const Model& ours, const Model& theirs, PassContext& context) {
    PassContext other = context.on(theirs);
    CommonOpsets common{convertOpset(ours, opset, context).model, convertOpset(theirs, opset, other).model};
    if (const int64_t old = opsetVersion(ours.opsets); old != opset)
        common.notes << formatMessage(Tr::tr("Converted this model from opset %1 to %2."), old, opset);
    if (const int64_t old = opsetVersion(theirs.opsets); old != opset)
        common.notes << formatMessage(Tr::tr("Converted the new nodes from opset %1 to %2."), old, opset);
    return common;
}

CommonOpsets withCommonStandardOpset(const Model& ours, int64_t ourOpset, const Model& theirs, PassContext& context) {
    const int64_t theirOpset = opsetVersion(theirs.opsets);
    if (ourOpset == 0 || theirOpset == 0 || ourOpset == theirOpset)
        return {ours, theirs};
    const int64_t newer = std::max({ourOpset, theirOpset, Builder::oldestOpset});
    const int64_t older = std::max(std::min(ourOpset, theirOpset), Builder::oldestOpset);
    try {
        return convertedTo(newer, ours, theirs, context);
    } catch (const Error& upward) {
        try {
            return convertedTo(older, ours, theirs, context);
        } catch (const Error& error) {
            qCWarning(lcPasses, "Cannot convert to the older opset either: %s", error.what());
            throw Error(Tr::tr("The opsets are %1 and %2, and neither model can be converted to the other's. %3"),
                        ourOpset, theirOpset, upward.message());
        }
    }
}

} // namespace

CommonOpsets withCommonOpsets(const Model& ours, GraphId site, const Model& theirs, PassContext& context) {
    // A function that lacks an import takes the model's.
    const auto ourVersion = [&](std::string_view domain) {
        const int64_t own = opsetVersion(opsetsAt(ours, site), domain);
        return own > 0 ? own : opsetVersion(ours.opsets, domain);
    };
    CommonOpsets common = withCommonStandardOpset(ours, ourVersion(""), theirs, context);
    for (const OpsetImport& opset : theirs.opsets) {
        const int64_t version = ourVersion(opset.domain);
        if (!canonicalDomain(opset.domain).empty() && version != 0 && version != opset.version)
            reconcileOtherDomain(common, opset, version, context.job());
    }
    return common;
}

} // namespace graft
