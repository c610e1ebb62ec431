#pragma once

#include "model/base/error.h"

#include <string>

namespace graft {

/// A file's bytes are not text in the encoding that they were read with. The message names the line.
class EncodingError : public Error {
public:
    using Error::Error;
};

/// A file's text as UTF-8, without a byte-order mark. The mark tells the encoding; without one it is `encodingName`, or
/// else UTF-8. Nothing is guessed, since a wrong guess would garble names and classes unnoticed.
std::string decodeToUtf8(std::string bytes, const std::string& encodingName = {});

/// The same for a file that has a mark or is UTF-8. An Error names the file.
std::string readTextFile(const QString& path);

/// Throws unless Qt or ICU has an encoding of this name, such as "windows-1252" or "Shift_JIS".
void requireKnownEncoding(const std::string& name);

} // namespace graft
