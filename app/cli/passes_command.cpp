#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "model/passes/registry.h"

#include <QJsonArray>

namespace graft::cli {
namespace {

QJsonObject optionJson(const OptionSpec& option) {
    return {{"name", option.name},
            {"type", kindName(option.kind)},
            {"default", option.fallback},
            {"required", option.isRequired},
            {"choices", QJsonArray::fromStringList(option.choices)},
            {"aliases", QJsonArray::fromStringList(option.aliases)},
            {"help", option.help}};
}

QStringList optionRow(const OptionSpec& option) {
    QStringList help{option.help};
    if (!option.choices.isEmpty())
        help << formatMessage(Tr::tr("One of: %1."), option.choices.join(", "));
    if (option.isRequired)
        help << Tr::tr("Required.");
    else if (!option.fallback.isNull())
        help << formatMessage(Tr::tr("Default: %1."), jsonText(option.fallback));
    return {option.name, kindName(option.kind), help.join(u' ')};
}

/// Whether it is one that all passes or all rewrites take, and not a pass's own version of that.
bool isCommon(const OptionSpec& option) {
    return option.help == verifyOption().help || option.help == toleranceOption().help;
}

/// The table of docs/rewrites.md.
QStringList rewritesAsMarkdown() {
    std::vector<Pass> passes = allPasses();
    std::ranges::stable_sort(passes, {}, &Pass::group);
    QStringList lines{"| Group | Pass | Options | Does |", "|---|---|---|---|"};
    for (const Pass& pass : passes) {
        QStringList options;
        for (const OptionSpec& option : pass.options) {
            if (isCommon(option))
                continue;
            const bool hasDefault = option.fallback.isDouble() || option.fallback.isBool();
            options << formatMessage("`%1`%2", option.name,
                                     hasDefault ? " (" + jsonText(option.fallback) + ")" : QString());
        }
        if (pass.purpose == Pass::Purpose::Rewrite)
            lines << formatMessage("| %1 | `%2` | %3 | **%4.** %5 |", groupTitle(pass.group), pass.name,
                                   options.join(", "), pass.title, pass.summary);
    }
    return lines;
}

Report listPasses(const Call& call) {
    Report report;
    QJsonArray passes;
    for (const Pass& pass : allPasses()) {
        QJsonArray options;
        TextTable table{{pass.summary}};
        for (const OptionSpec& option : pass.options) {
            options << optionJson(option);
            if (!isCommon(option))
                table.push_back(optionRow(option));
        }
        passes << QJsonObject{{"name", pass.name},
                              {"title", pass.title},
                              {"summary", pass.summary},
                              {"verified", pass.purpose == Pass::Purpose::Rewrite},
                              {"options", options}};
        report.lines << section(pass.name, table);
    }
    report.lines << section(Tr::tr("Every step"), {optionRow(verifyOption())})
                 << section(Tr::tr("Every rewrite"), {optionRow(toleranceOption())});
    report.json["passes"] = passes;
    if (call.arguments.isSet("markdown"))
        report.lines = rewritesAsMarkdown();
    return report;
}

} // namespace

Command passesCommand() {
    return {"passes",
            Tr::tr("Lists every pass with its options."),
            {},
            {{"markdown", Tr::tr("Prints the rewrites as a Markdown table.")}},
            listPasses};
}

} // namespace graft::cli
