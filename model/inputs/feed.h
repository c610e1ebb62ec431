#pragma once

#include "model/annotations/data_record.h"
#include "model/graph/run_value.h"
#include "model/inputs/input_settings.h"
#include "model/inputs/provenance.h"
#include "model/runtime/analysis.h"

namespace graft {

/// The inputs of one run.
struct Feed {
    /// In the order of the graph's inputs.
    NamedValues values{};
    /// By input: a few words on where its value came from. A generated one has none.
    std::map<std::string, QString> origins{};
    /// What was converted, skipped or mapped.
    QStringList notes{};
    /// The table behind `DataSource`, and the input that each of its columns feeds; an empty name for none.
    std::shared_ptr<const Table> table{};
    std::vector<std::string> inputOfColumn{};
    /// If the table has more rows than the model's fixed batch: its inputs for the batches after the first.
    std::vector<NamedValues> laterBatches{};
    /// For each of `values`: whether it was given, follows from the others, or is made up.
    std::map<std::string, Provenance> provenance{};
    /// The names of the table's columns and classes as they were used, for a trained model to remember.
    DataRecord names{};
};

/// Inputs that were not given, and came by their values in the same way.
struct GeneratedGroup {
    Provenance provenance;
    std::vector<std::string> inputs;
};

/// The random ones come first.
std::vector<GeneratedGroup> generatedGroupsOf(const Feed& feed);

/// If some inputs are given and others are made up, a sentence that names those; else nothing.
QString madeUpInputsWarning(const Feed& feed);

/// Reads what the settings name, and generates the other inputs to match. Throws an Error that names the input, the
/// file and the place in it.
Feed feedFor(const Model& model, const TypeTable& types, const InputSettings& settings, const Job& job);

/// The names of the inputs' dimensions, each once.
std::vector<std::string> dimensionNames(const Graph& graph);

/// Changes when a file that the settings name is written.
QString stampOfFiles(const InputSettings& settings);

} // namespace graft
