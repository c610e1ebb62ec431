#include "model/inputs/feed.h"

#include "model/inputs/class_labels.h"
#include "model/inputs/generator.h"
#include "model/inputs/image_pairing.h"
#include "model/inputs/images.h"
#include "model/inputs/input_conversion.h"
#include "model/inputs/table_feed.h"
#include "model/io/array_file.h"
#include "model/io/atomic_file.h"
#include "model/io/value_file.h"

#include <QDateTime>
#include <QFileInfo>

namespace graft {
namespace {

std::vector<NamedArray> arraysIn(const QString& path) {
    return decodeArrays(readFileBytes(path), path, DataType::Float64);
}

QString arrayNames(const std::vector<NamedArray>& arrays) {
    std::vector<std::string> names;
    std::ranges::transform(arrays, std::back_inserter(names), &NamedArray::name);
    return quotedList(names);
}

bool holdsOneValue(const QString& path) {
    return isImagePath(path) || path.endsWith(u".npy", Qt::CaseInsensitive) ||
           path.endsWith(u".pb", Qt::CaseInsensitive);
}

/// The file for all inputs is one whatever its suffix, unless that says something else.
bool isTable(const QString& path) {
    return !path.isEmpty() && !holdsOneValue(path) && !path.endsWith(u".npz", Qt::CaseInsensitive);
}

class FeedReader {
public:
    FeedReader(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job)
        : model_(model), types_(types), settings_(settings), job_(job) {}

    Feed read() {
        if (isTable(settings_.data.path))
            pairing_ = pairImages(model_, settings_, feed_.notes, job_.task);
        for (const ValueInfo& input : model_.graph->inputs) {
            const auto source = settings_.sources.find(input.name);
            if (source == settings_.sources.end() || source->second.kind == InputSource::Kind::Automatic)
                open_.push_back(input);
            else if (source->second.kind >= InputSource::Kind::Typed)
                readSource(input, source->second);
        }
        const QString& path = settings_.data.path;
        if (QFileInfo(path).isDir())
            readTestData(path);
        else if (path.endsWith(u".npz", Qt::CaseInsensitive))
            readArchive(path);
        else if (!path.isEmpty())
            readOtherData(path);
        return std::move(feed_);
    }

private:
    void give(const ValueInfo& input, const QString& origin, const std::function<RunValue()>& read) {
        try {
            feed_.values.push_back({input.name, convertedForInput(read(), input, feed_.notes)});
            feed_.origins[input.name] = origin;
        } catch (const Error& error) {
            throw Error(Tr::tr("Input '%1': %2"), toSingleLine(input.name), error.message());
        }
    }

    QStringList filesFor(const ValueInfo& input, const InputSource& source) const {
        const auto paired = pairing_.pictures.find(input.name);
        return paired == pairing_.pictures.end() ? imageFiles(source.paths) : paired->second;
    }

    /// If the table runs batch by batch, its pictures must keep in step with it.
    void addPicturesOfLaterBatches() {
        const auto batches = std::ssize(feed_.laterBatches) + 1;
        for (const auto& [name, files] : pairing_.pictures) {
            const ValueInfo& input = *model_.graph->findInput(name);
            const ImageOptions& options = settings_.sources.at(name).image;
            const qsizetype count = imagesIn(findValue(feed_.values, name)->array, input, options);
            if (batches == 1 || files.size() == 1)
                continue;
            if (files.size() < batches * count)
                throw Error(Tr::tr("'%1' has %2 images, and the table has %3 rows."), toSingleLine(name), files.size(),
                            feed_.table->rowCount());
            feed_.notes.removeAll(unusedImagesNote(files.size() - count));
            for (qsizetype batch = 1; batch < batches; ++batch) {
                QStringList repeatedNotes;
                const Array pictures = readImages(files.mid(batch * count, count), options, input, settings_.dims,
                                                  repeatedNotes, job_.task);
                feed_.laterBatches[batch - 1].push_back({name, {.array = pictures}});
            }
        }
    }

    void readTable() {
        if (pairing_.usesAllColumns || (pairing_.isByName && open_.empty()))
            return;
        InputSettings settings = settings_;
        settings.data = pairing_.data;
        feedFromTable(feed_, model_, types_, open_, settings, job_.task);
        for (const auto& [column, input] : pairing_.inputOfColumn)
            feed_.inputOfColumn.at(column) = input;
        addPicturesOfLaterBatches();
    }

    RunValue valueInFiles(const ValueInfo& input, const InputSource& source) {
        if (source.paths.isEmpty())
            throw Error(Tr::tr("Choose a file for it."));
        const QString& path = source.paths.first();
        if (isImagePath(path))
            return {.array = readImages(filesFor(input, source), source.image, input, settings_.dims, feed_.notes,
                                        job_.task)};
        if (source.paths.size() > 1)
            throw Error(Tr::tr("Only images can come from several files."));
        if (path.endsWith(u".pb", Qt::CaseInsensitive))
            return readValueProto(path, input.type);
        if (isTablePath(path))
            return {.array = readTableForInput(feed_, path, settings_.data.format, model_, input, job_.task)};
        std::vector<NamedArray> arrays = arraysIn(path);
        const std::string key = source.text.isEmpty() ? input.name : toStdString(source.text);
        const auto found = arrays.size() == 1 && (source.text.isEmpty() || arrays.front().name.empty())
                               ? arrays.begin()
                               : std::ranges::find(arrays, key, &NamedArray::name);
        if (found == arrays.end())
            throw Error(Tr::tr("%1 has no array '%2'. It has %3."), path, toSingleLine(key), arrayNames(arrays));
        return {.array = std::move(found->array)};
    }

    void readSource(const ValueInfo& input, const InputSource& source) {
        if (source.kind == InputSource::Kind::Typed) {
            give(input, Tr::tr("typed values"), [&] { return RunValue{.array = typedArray(source.text, input)}; });
            return;
        }
        const QString origin = source.paths.size() == 1
                                   ? QFileInfo(source.paths.first()).fileName()
                                   : Tr::tr("%n image(s)", nullptr, static_cast<int>(source.paths.size()));
        give(input, origin, [&] { return valueInFiles(input, source); });
    }

    void readTestData(const QString& folder) {
        const QStringList files = testDataFiles(folder, "input");
        const std::vector<ValueInfo> required = model_.graph->requiredInputs();
        if (files.isEmpty() && !required.empty())
            throw Error(Tr::tr("The folder %1 has no input_0.pb, and no test_data_set_0 with one."), folder);
        const std::vector<ValueInfo>& inputs = files.size() > std::ssize(required) ? model_.graph->inputs : required;
        if (files.size() > std::ssize(inputs))
            throw Error(Tr::tr("The folder %1 has %2 inputs, and the model takes %3."), folder, files.size(),
                        inputs.size());
        for (qsizetype i = 0; i < files.size(); ++i) {
            const bool isFixed = model_.listsInitializersAsInputs() && model_.graph->findInitializer(inputs[i].name);
            if (!isFixed && std::ranges::count(open_, inputs[i].name, &ValueInfo::name) > 0)
                give(inputs[i], QFileInfo(files[i]).fileName(),
                     [&] { return readValueProto(files[i], inputs[i].type); });
        }
    }

    void readArchive(const QString& path) {
        std::vector<NamedArray> arrays = arraysIn(path);
        size_t used = 0;
        for (const ValueInfo& input : open_) {
            const auto found = std::ranges::find(arrays, input.name, &NamedArray::name);
            if (found == arrays.end() ||
                (model_.listsInitializersAsInputs() && model_.graph->findInitializer(input.name)))
                continue;
            give(input, QFileInfo(path).fileName(), [&] { return RunValue{.array = std::move(found->array)}; });
            ++used;
        }
        if (used == 0 && !open_.empty())
            throw Error(Tr::tr("No array of %1 is named like an input, such as '%2'. It has %3."), path,
                        toSingleLine(open_.front().name), arrayNames(arrays));
    }

    void readOtherData(const QString& path) {
        std::erase_if(open_, [this](const ValueInfo& input) { return model_.graph->findInitializer(input.name); });
        if (isTable(path))
            readTable();
        else if (open_.size() == 1)
            readSource(open_.front(), {.kind = InputSource::Kind::Files, .paths = {path}});
        else
            throw Error(Tr::tr("%1 holds one array, but the model has %2 inputs. Assign the file to one input."), path,
                        open_.size());
    }

    const Model& model_;
    const TypeTable& types_;
    const InputSettings& settings_;
    const Job& job_;
    /// The inputs without a source of their own.
    std::vector<ValueInfo> open_;
    ImagePairing pairing_;
    Feed feed_;
};

} // namespace

Feed feedFor(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job) {
    Feed feed = FeedReader(model, types, settings, job).read();
    generateInputs(feed, model, types, settings, job);
    requireLabelsInRange(feed.values, model, types);
    const std::vector<ValueInfo>& inputs = model.graph->inputs;
    std::ranges::sort(feed.values, {},
                      [&](const NamedValue& named) { return std::ranges::find(inputs, named.name, &ValueInfo::name); });
    for (const auto& [name, origin] : feed.origins) {
        const Shape& shape = model.graph->findInput(name)->type.dims();
        const Sizes& sizes = findValue(feed.values, name)->array.dims;
        for (size_t axis = 0; axis < std::min(shape.size(), sizes.size()); ++axis) {
            if (const auto set = settings.dims.find(shape[axis].name);
                set != settings.dims.end() && set->second != sizes[axis])
                feed.notes << formatMessage(Tr::tr("'%1' is %2, as in the data, instead of %3."),
                                            toSingleLine(set->first), sizes[axis], set->second);
        }
    }
    feed.notes.removeDuplicates();
    return feed;
}

std::vector<GeneratedGroup> generatedGroupsOf(const Feed& feed) {
    std::vector<GeneratedGroup> groups;
    for (const NamedValue& input : feed.values) {
        const Provenance& provenance = feed.provenance.at(input.name);
        if (provenance.kind == Provenance::Kind::Given)
            continue;
        const auto group = std::ranges::find(groups, provenance, &GeneratedGroup::provenance);
        if (group == groups.end())
            groups.push_back({provenance, {input.name}});
        else
            group->inputs.push_back(input.name);
    }
    std::ranges::stable_sort(groups, std::greater(), [](const GeneratedGroup& group) { return group.provenance.kind; });
    return groups;
}

QString madeUpInputsWarning(const Feed& feed) {
    std::vector<std::string> madeUp;
    for (const auto& [provenance, inputs] : generatedGroupsOf(feed)) {
        if (provenance.kind != Provenance::Kind::Derived)
            madeUp.insert(madeUp.end(), inputs.begin(), inputs.end());
    }
    if (madeUp.empty() || feed.origins.empty())
        return {};
    return formatMessage(Tr::tr("The results depend on made-up values for %1."), quotedList(madeUp, 3));
}

std::vector<std::string> dimensionNames(const Graph& graph) {
    std::vector<std::string> names;
    for (const ValueInfo& input : graph.inputs) {
        for (const Dim& dim : input.type.dims()) {
            if (!dim.name.empty() && std::ranges::count(names, dim.name) == 0)
                names.push_back(dim.name);
        }
    }
    return names;
}

QString stampOfFiles(const InputSettings& settings) {
    QStringList paths;
    if (const QString& data = settings.data.path; !data.isEmpty())
        paths = QFileInfo(data).isDir() ? testDataFiles(data, "input") : QStringList(data);
    for (const auto& [name, source] : settings.sources)
        paths += source.paths;
    QString stamp;
    for (const QString& path : paths)
        stamp += formatMessage("%1 %2 ", QFileInfo(path).size(), QFileInfo(path).lastModified().toMSecsSinceEpoch());
    return stamp;
}

} // namespace graft
