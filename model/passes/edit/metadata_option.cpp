#include "model/passes/edit/metadata_option.h"
#include "model/base/text.h"

namespace graft {

OptionSpec metadataOption() {
    return optionalOption("metadata", OptionSpec::Kind::Object, Tr::tr("Metadata"),
                          Tr::tr("Strings by key; null removes an entry."));
}

void updateMetadata(Metadata& metadata, const QJsonObject& changes) {
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        if (change.value().isNull())
            removeEntry(metadata, toStdString(change.key()));
        else
            setEntry(metadata, toStdString(change.key()),
                     toStdString(change.value().isString() ? change.value().toString() : jsonText(change.value())));
    }
}

} // namespace graft
