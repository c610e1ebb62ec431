#pragma once

#include "app/cli/command.h"

namespace graft::cli {

std::vector<Command> allCommands();

/// Whether the word names a command. It needs no application object.
bool isCommand(std::string_view word);

/// Runs the command that `arguments[1]` names, prints its report, and returns the exit status.
int dispatch(const QStringList& arguments);

/// The commands with their summaries, for --help.
QString commandOverview();

void printResult(const QString& text);
void printJson(const QJsonObject& json);
void printMessage(const QString& text);

} // namespace graft::cli
