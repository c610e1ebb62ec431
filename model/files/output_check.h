#pragma once

#include "model/inputs/input_settings.h"
#include "model/ipc/helper_process.h"

// What is asked of a file's name before the work that leads to the file begins.

namespace graft {

struct OutputFile {
    enum class Kind {
        Plain,
        /// A model, which may get a data file.
        Model,
        /// The next version of the model that was read. It alone may replace that.
        EditedModel
    };

    QString path;
    Kind kind = Kind::Plain;
};

/// All that some work reads.
struct InputFiles {
    /// The model that is worked on. Its data files count too, as do those of `otherModels`.
    QString model{};
    QStringList otherModels{};
    /// Files, and folders of pictures or test data.
    QStringList others{};

    void add(const InputSettings& settings);
};

/// Throws if an output, or a data file that it would write, is one of the inputs or another output.
void requireSeparateFiles(const std::vector<OutputFile>& outputs, const InputFiles& inputs, const Job& job);

} // namespace graft
