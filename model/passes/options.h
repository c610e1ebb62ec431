#pragma once

#include "model/base/text.h"
#include "model/graph/model.h"

#include <QJsonObject>
#include <QStringList>

#include <map>
#include <string>
#include <vector>

namespace graft {

/// One option of a pass, declared once for recipes, dialogs and the list of passes.
struct OptionSpec {
    enum class Kind {
        Flag,
        Integer,
        Number,
        Text,
        Choice,
        NameOrIndex,
        Names,
        Penalties,
        /// The name of a value of the model.
        Value,
        /// A list of names that the user puts in order.
        Order,
        Integers,
        Shape,
        Object,
        Any,
        /// A path. The step keeps what the file held, as an attachment.
        File,
        ModelFile,
        /// One number, or a list of them.
        Numbers,
    };

    /// What its names stand for, so that patterns can be resolved and the step carried to another block.
    enum class Target { None, Node, Value, Weight, Input, Output, NewName };

    QString name;
    Kind kind = Kind::Text;
    /// The default. Null if the option has none, or if it depends on the model.
    QJsonValue fallback{};
    QString help{};
    QStringList choices{};
    QStringList aliases{};
    bool isRequired = false;
    /// Its label in a form. If this is empty, the name is used.
    QString title{};

    Target target = Target::None;
    /// For an option of one name: given several, the pass runs once for each.
    bool isRepeated = false;
    /// It depends on the data, so recipes and forms leave it out.
    bool isMeasured = false;

    OptionSpec naming(Target named) const;
    OptionSpec namingEach(Target named) const;
    /// An option of the kind Value names one, unless it says otherwise.
    Target effectiveTarget() const { return target == Target::None && kind == Kind::Value ? Target::Value : target; }
    bool namesAFile() const { return kind == Kind::File || kind == Kind::ModelFile; }
};

OptionSpec requiredOption(const char* name, OptionSpec::Kind kind, const QString& title, const QString& help);
OptionSpec optionalOption(const char* name, OptionSpec::Kind kind, const QString& title, const QString& help,
                          const QJsonValue& fallback = {});

/// What a file held when a step read it, so that the history does not depend on the file.
struct Attachment {
    Blob bytes{};
    /// For a model file, this is set instead of `bytes`.
    ModelPtr model{};
};

/// By the option that names the file.
using Attachments = std::map<QString, Attachment>;

/// "boolean", "number"..., as the list of passes calls the kind.
QString kindName(OptionSpec::Kind kind);

/// The options of one step, checked against their declarations.
///
/// Asking for an option that is not declared, or reading one as another kind than it is declared with, is a mistake in
/// the program. It throws a std::logic_error with the option's name, so that a typo cannot read as 0 or false.
class Options {
public:
    /// Throws an Error for an unknown or missing option, and for a value of the wrong kind. A null value counts as not
    /// given.
    Options(const std::vector<OptionSpec>& specs, const QJsonObject& given, Attachments attachments = {});

    /// For code that serves several passes, of which only some have the option.
    bool declares(const QString& name) const { return specs_.contains(name); }
    bool isGiven(const QString& name) const;
    /// The given value, or else the declared default, for an option of any kind.
    QJsonValue value(const QString& name) const;

    // The same as a C++ value. An option that is not given and has no default reads as false, 0 or empty.
    bool flag(const QString& name) const;
    int64_t integer(const QString& name) const;
    double number(const QString& name) const;
    std::string text(const QString& name) const;
    std::vector<std::string> names(const QString& name) const;
    std::vector<int64_t> integers(const QString& name) const;
    /// What the file that the option names held. The option must be given.
    const Attachment& attachment(const QString& name) const;

private:
    const OptionSpec& specOf(const QString& name) const;
    QJsonValue valueOfKind(const QString& name, std::initializer_list<OptionSpec::Kind> kinds) const;

    std::map<QString, OptionSpec> specs_;
    QJsonObject given_;
    Attachments attachments_;
};

bool isWholeNumber(const QJsonValue& value);

/// The value as JSON, cut to a length that fits a message.
QString jsonText(const QJsonValue& value);

} // namespace graft
