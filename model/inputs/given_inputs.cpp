#include "model/inputs/given_inputs.h"

#include "model/inputs/class_labels.h"
#include "model/inputs/companions.h"
#include "model/inputs/image_column.h"
#include "model/inputs/image_pairing.h"
#include "model/inputs/images.h"
#include "model/inputs/input_conversion.h"
#include "model/inputs/media_columns.h"
#include "model/inputs/sound_column.h"
#include "model/inputs/table_feed.h"
#include "model/io/array_file.h"
#include "model/io/atomic_file.h"
#include "model/io/value_file.h"

#include <QDir>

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
    return isImagePath(path) || isSoundPath(path) || path.endsWith(u".npy", Qt::CaseInsensitive) ||
           path.endsWith(u".pb", Qt::CaseInsensitive);
}

/// The file for all inputs is one whatever its suffix, unless that says something else.
bool isTable(const QString& path) {
    return !path.isEmpty() && !holdsOneValue(path) && !path.endsWith(u".npz", Qt::CaseInsensitive);
}

class GivenReader {
public:
    GivenReader(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job)
        : model_(model), types_(types), settings_(settings), job_(job) {}

    GivenInputs read() {
        const QString& path = settings_.data.path;
        if (isTable(path))
            pairing_ = pairImages(model_, settings_, feed_.notes, job_.task);
        for (const ValueInfo& input : model_.graph->inputs) {
            const auto source = settings_.sources.find(input.name);
            if (source == settings_.sources.end() || source->second.kind == InputSource::Kind::Automatic)
                open_.push_back(input);
            else if (source->second.kind >= InputSource::Kind::Typed)
                readSource(input, source->second);
        }
        if (!settings_.texts.isEmpty())
            readTypedTexts();
        else if (QFileInfo(path).isDir())
            readFolder(path);
        else if (path.endsWith(u".npz", Qt::CaseInsensitive))
            readArchive(path);
        else if (!path.isEmpty())
            readOtherData(path);
        for (const ColumnPtr& column : columns_)
            feed_.origins[column->outline().input] = column->outline().origin;
        return {std::move(feed_), std::move(columns_)};
    }

private:
    static void forInput(const ValueInfo& input, const std::function<void()>& read) {
        try {
            read();
        } catch (const Error& error) {
            throw Error(Tr::tr("Input '%1': %2"), toSingleLine(input.name), error.message());
        }
    }

    void give(const ValueInfo& input, const QString& origin, const std::function<RunValue()>& read) {
        forInput(input, [&] {
            RunValue value = read();
            ValueInfo declared = input;
            if (const Sizes& dims = value.array.dims; settings_.splitsArrays && dims.size() > 1 &&
                                                      dims.size() == input.type.dims().size() &&
                                                      dims[0] > input.type.dims()[0].number())
                declared.type.shape.value()[0] = {};
            feed_.values.push_back({input.name, convertedForInput(std::move(value), declared, feed_.notes)});
        });
        feed_.origins[input.name] = origin;
    }

    void addFiles(const ValueInfo& input, const QStringList& files, const QString& origin,
                  const ImageOptions& options) {
        if (isSoundPath(files.first()))
            columns_.push_back(std::make_shared<SoundColumn>(files, origin, input, model_, settings_));
        else
            columns_.push_back(std::make_shared<ImageColumn>(
                files, origin, input, preprocessingFor(model_, input, settings_, options), settings_.dims));
    }

    /// Gives pictures or sounds to the open input that suits them.
    void addDataFiles(const QStringList& files) {
        const std::optional<ValueInfo> input = inputForFile(files.first(), open_, model_);
        if (!input)
            throw Error(isSoundPath(files.first()) ? Tr::tr("%1 holds sound, and no input of the model takes that.")
                                                   : Tr::tr("%1 holds images, and no input of the model takes those."),
                        settings_.data.path);
        std::erase_if(open_, [&](const ValueInfo& other) { return other.name == input->name; });
        forInput(*input, [&] { addFiles(*input, files, dataName(), settings_.data.image); });
    }

    QString dataName() const { return QFileInfo(QDir::cleanPath(settings_.data.path)).fileName(); }

    /// Nothing if the model takes no token ids, or has been given them already.
    std::optional<TextInputs> openTextInputs() const {
        const auto isOpen = [this](const InputProfile& profile) {
            return std::ranges::count(open_, profile.input.name, &ValueInfo::name) > 0;
        };
        std::optional<TextInputs> inputs = findTextInputs(model_, types_);
        if (!inputs || !isOpen(inputs->ids))
            return std::nullopt;
        std::erase_if(inputs->companions, std::not_fn(isOpen));
        return inputs;
    }

    void addTexts(TextSamples samples) {
        const std::optional<TextInputs> inputs = openTextInputs();
        if (!inputs)
            throw Error(Tr::tr("The model has no free input for token ids, so it cannot take a text."));
        for (const InputProfile& companion : inputs->companions)
            feed_.origins[companion.input.name] = samples.origin;
        std::erase_if(open_, [&](const ValueInfo& input) { return inputs->includes(input.name); });
        columns_.push_back(std::make_shared<TextColumn>(std::move(samples), *inputs, model_, settings_));
    }

    void readTypedTexts() {
        if (!settings_.secondTexts.isEmpty() && settings_.secondTexts.size() != settings_.texts.size())
            throw Error(Tr::tr("There are %1 texts and %2 second texts."), settings_.texts.size(),
                        settings_.secondTexts.size());
        addTexts({settings_.texts, settings_.secondTexts, Tr::tr("typed text"),
                  [count = settings_.texts.size()](int64_t sample) {
                      return count == 1 ? Tr::tr("The text") : formatMessage(Tr::tr("Text %1"), sample + 1);
                  }});
    }

    void readFolder(const QString& path) {
        if (!testDataFiles(path, "input").isEmpty() || model_.graph->requiredInputs().empty()) {
            readTestData(path);
            return;
        }
        const ClassFolders folders = readClassFolders(path, job_.task);
        feed_.notes += folders.notes;
        if (folders.medium == Medium::Texts) {
            TextSamples samples = textsInFiles(folders.files, settings_.data.format.encoding);
            samples.origin = dataName();
            addTexts(std::move(samples));
        } else {
            addDataFiles(folders.files);
        }
        for (const ColumnGroup& group : describeInputs(model_, types_, open_, settings_)) {
            if (!group.isLabel || folders.classes.isEmpty())
                continue;
            Labels labels = labelsOfFolders(folders, path, group, settings_.data.classes, feed_.notes);
            feed_.names.targets[group.target()] = {labels.classes};
            columns_.push_back(columnOfRows(std::move(labels.array), group.input, dataName()));
            break;
        }
    }

    /// Takes a column of texts or of file names, if the table has one that the model can use.
    void takeMediaColumns() {
        DataSource& data = pairing_.data;
        std::shared_ptr<const Table> table = openTable(data.path, data.format, job_.task);
        const std::optional<TextInputs> text = openTextInputs();
        std::optional<MediaColumns> found = findFileColumn(*table, data);
        const bool namesFiles =
            found && inputForFile(toQString(table->textAt(table->rowCount() - 1, found->columns[0])), open_, model_);
        if (!namesFiles) {
            const auto chosen = text ? data.columns.find(text->ids.input.name) : data.columns.end();
            found = text ? findTextColumns(*table, data, chosen == data.columns.end() ? QStringList() : chosen->second)
                         : std::nullopt;
        }
        if (!found)
            return;
        data.format = found->format;
        table = openTable(data.path, data.format, job_.task);
        if (table->rowCount() == 0)
            throw Error(Tr::tr("%1 is empty."), data.path);
        if (namesFiles)
            addDataFiles(filesIn(*table, found->columns.front(), data.path));
        else
            addTexts(textsIn(table, found->columns, data.path));
        for (const size_t column : found->columns) {
            pairing_.inputOfColumn[column] = columns_.back()->outline().input;
            data.ignoredColumns << table->titleOf(column);
        }
        data.columns.erase(columns_.back()->outline().input);
        pairing_.isByName = true;
        pairing_.usesAllColumns = pairing_.inputOfColumn.size() == table->columnCount();
        // Positions and caches follow from the text.
        const std::set<std::string> labels = labelInputsOf(model_, data);
        std::erase_if(open_, [&](const ValueInfo& input) {
            return !labels.contains(input.name) && !data.columns.contains(input.name) &&
                   !table->find(toQString(input.name));
        });
    }

    void readTable() {
        if (pairing_.pictures.empty())
            takeMediaColumns();
        InputSettings settings = settings_;
        settings.data = pairing_.data;
        if (pairing_.usesAllColumns || (pairing_.isByName && open_.empty())) {
            feed_.table = openTable(settings.data.path, settings.data.format, job_.task);
            feed_.inputOfColumn.resize(feed_.table->columnCount());
        } else {
            const bool usesAllRows = !columns_.empty();
            std::ranges::move(columnsOfTable(feed_, model_, types_, open_, settings, usesAllRows, job_.task),
                              std::back_inserter(columns_));
        }
        for (const auto& [column, input] : pairing_.inputOfColumn)
            feed_.inputOfColumn.at(column) = input;
    }

    QStringList filesFor(const ValueInfo& input, const InputSource& source) {
        if (const auto paired = pairing_.pictures.find(input.name); paired != pairing_.pictures.end())
            return paired->second;
        QStringList files;
        for (const QString& path : source.paths)
            files += QFileInfo(path).isDir() ? mediaFilesIn(path, feed_.notes) : QStringList(path);
        return files;
    }

    RunValue valueInFiles(const ValueInfo& input, const InputSource& source) {
        if (source.paths.isEmpty())
            throw Error(Tr::tr("Choose a file for it."));
        const QString& path = source.paths.first();
        if (source.paths.size() > 1)
            throw Error(Tr::tr("Only images and sounds can come from several files."));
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
                                   : Tr::tr("%n file(s)", nullptr, static_cast<int>(source.paths.size()));
        if (isImagePath(source.paths.value(0)) || isSoundPath(source.paths.value(0)))
            forInput(input, [&] { addFiles(input, filesFor(input, source), origin, source.image); });
        else
            give(input, origin, [&] { return valueInFiles(input, source); });
    }

    void readTestData(const QString& folder) {
        const QStringList files = testDataFiles(folder, "input");
        const std::vector<ValueInfo> required = model_.graph->requiredInputs();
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

    /// A .txt with tabs is a table, and one of numbers holds token ids.
    bool takesLinesOfText(const QString& path) const {
        if (!Companions(model_, settings_).hasTokenizer() || !openTextInputs())
            return false;
        const QString first = textsInLines(path, settings_.data.format.encoding).texts.first();
        return !first.contains(u'\t') && std::ranges::any_of(first, [](QChar letter) { return letter.isLetter(); });
    }

    void readOtherData(const QString& path) {
        std::erase_if(open_, [this](const ValueInfo& input) { return model_.graph->findInitializer(input.name); });
        if (mediumOf(path) == Medium::Texts && pairing_.pictures.empty() && takesLinesOfText(path))
            addTexts(textsInLines(path, settings_.data.format.encoding));
        else if (isTable(path))
            readTable();
        else if (mediumOf(path))
            addDataFiles({path});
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
    std::vector<ColumnPtr> columns_;
};

} // namespace

GivenInputs openGivenInputs(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job) {
    InputSettings chosen = settings;
    for (const auto& [input, paths] : settings.triedFiles)
        chosen.sources[input] = {
            .kind = InputSource::Kind::Files, .paths = paths, .image = chosen.sources[input].image};
    if (settings.triesSomething())
        chosen.data.path.clear();
    return GivenReader(model, types, chosen, job).read();
}

std::optional<ValueInfo> inputForFile(const QString& path, const std::vector<ValueInfo>& inputs, const Model& model) {
    const std::set<std::string> labels = lossInputsOf(model);
    std::vector<ValueInfo> candidates;
    std::ranges::copy_if(inputs, std::back_inserter(candidates),
                         [&](const ValueInfo& input) { return !labels.contains(input.name); });
    const auto suited = std::ranges::find_if(candidates, isSoundPath(path) ? takesSound : takesImages);
    if (suited != candidates.end())
        return *suited;
    // The only one is tried anyway, and its message says what is wrong.
    const bool mayFit = candidates.size() == 1 && !isInteger(tensorTypeOf(candidates.front()).element) &&
                        tensorTypeOf(candidates.front()).element != DataType::String;
    return mayFit ? std::optional(candidates.front()) : std::nullopt;
}

} // namespace graft
