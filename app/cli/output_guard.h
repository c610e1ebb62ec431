#pragma once

#include "app/cli/command.h"
#include "model/io/file_lock.h"

namespace graft::cli {

/// Throws unless all that the call would write can be written, and is none of what it reads. Then waits until no other
/// Graft is changing the models among that; the locks keep it so.
///
/// An option counts as an input if the name of its value ends in FILE, as in "NAME=FILE".
std::vector<std::unique_ptr<FileLock>> claimOutputs(const Command& command, const Call& call);

} // namespace graft::cli
