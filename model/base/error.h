#pragma once

#include "model/base/text.h"

#include <stdexcept>

namespace graft {

/// A failure whose message is meant for the user: it names the cause and the place.
class Error : public std::runtime_error {
public:
    template <class... Arguments>
    explicit Error(const QString& pattern, const Arguments&... arguments)
        : std::runtime_error(compose(pattern, arguments...)) {}

    QString message() const { return QString::fromUtf8(what()); }

private:
    template <class... Arguments>
    static std::string compose(const QString& pattern, const Arguments&... arguments) {
        if constexpr (sizeof...(Arguments) == 0)
            return pattern.toStdString();
        else
            return formatMessage(pattern, arguments...).toStdString();
    }
};

/// Unwinds a job that nobody waits for. It is no Error, so handlers of those let it pass.
class Cancelled : public std::exception {};

} // namespace graft
