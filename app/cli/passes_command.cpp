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
        help << fillIn(Tr::tr("One of: %1."), option.choices.join(", "));
    if (option.isRequired)
        help << Tr::tr("Required.");
    else if (!option.fallback.isNull())
        help << fillIn(Tr::tr("Default: %1."), jsonText(option.fallback));
    return {option.name, kindName(option.kind), help.join(u' ')};
}

Report listPasses(const Call& /*call*/) {
    Report report;
    QJsonArray passes;
    for (const Pass& pass : allPasses()) {
        QJsonArray options;
        TextTable table{{pass.summary}};
        for (const OptionSpec& option : pass.options) {
            options << optionJson(option);
            table.push_back(optionRow(option));
        }
        passes << QJsonObject{{"name", pass.name},
                              {"title", pass.title},
                              {"summary", pass.summary},
                              {"verified", pass.purpose == Pass::Purpose::Rewrite},
                              {"options", options}};
        report.lines << section(pass.name, table);
    }
    report.json["passes"] = passes;
    return report;
}

} // namespace

Command passesCommand() {
    return {"passes", Tr::tr("Lists every pass with its options."), {}, {}, listPasses};
}

} // namespace graft::cli
