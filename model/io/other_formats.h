#pragma once

#include <QString>

#include <string_view>

namespace graft {

/// What a file that is no model seems to be instead, by its first bytes; empty if it is nothing that we know.
QString detectOtherFormat(std::string_view head);

} // namespace graft
