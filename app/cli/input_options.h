#pragma once

#include "app/cli/command.h"
#include "model/graph/size_formula.h"
#include "model/inputs/input_settings.h"
#include "model/runtime/protocol.h"

namespace graft::cli {

// The options by which commands get a model's inputs and choose the runtime. Wrong ones are thrown as CallErrors.

QCommandLineOption dimOption();
/// `known` are the names that may be set.
DimSizes dimsOf(const Call& call, const std::vector<std::string>& known);

QList<QCommandLineOption> inputOptions();
InputSettings inputSettingsOf(const Call& call, const Graph& graph);

QList<QCommandLineOption> runtimeOptions();
QCommandLineOption runtimeLibraryOption();
RuntimeOptions runtimeOptionsOf(const Call& call);
/// The provider that the option names, as the runtime spells it; empty if it is not given.
std::string providerOf(const Call& call, const QString& option);
QCommandLineOption optimizationOption(const QString& help);
std::optional<Optimization> optimizationOf(const Call& call);

/// The position of the option's value among the words; nothing if it is not given.
std::optional<qsizetype> choiceOf(const Call& call, const QString& option, const QStringList& words);
/// The option's value as one number.
double numberOf(const Call& call, const QString& option);
/// The same for a whole number from 0 on.
int64_t countOf(const Call& call, const QString& option);

} // namespace graft::cli
