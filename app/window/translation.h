#pragma once

namespace graft {

/// Loads the catalogue for the system's language. English has one too, for its plurals.
void installTranslations();

} // namespace graft
