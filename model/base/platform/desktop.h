#pragma once

// What must be known or set before Qt starts. Only Linux needs any of it.

namespace graft::platform {

bool hasDisplay();

/// Where there is no session bus, Qt's accessibility bridge would start one, and leave it running.
void avoidStartingASessionBus();

/// The archive brings a font for a system that has none set up.
void useBundledFontsIfNeeded();

} // namespace graft::platform
