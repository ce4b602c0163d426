#include "core/data/import.h"

#include "core/data/histories.h"
#include "core/store/connection.h"
#include "core/store/dataset_store.h"
#include "core/store/faults.h"
#include "core/store/outputs.h"
#include "core/text/initial_vectors.h"
#include "core/text/language/hub.h"
#include "core/text/language/language_store.h"
#include "core/text/language/sentence_encoder.h"
#include "datasets/demo/demo.h"

namespace newsglass {
namespace {

/// Checks that the file can take an import, so as to fail before the reading, which can take a minute.
void checkTarget(const std::filesystem::path& file) {
    if (std::error_code ignored; std::filesystem::exists(file, ignored)) {
        store::requireEmpty(Workspace::openOrCreate(file));
    }
    store::requireWritable(file);
}

/// Whether another program has filled the file meanwhile. On a full disk it may not even have become a workspace.
bool filledByAnother(const std::filesystem::path& file) {
    constexpr std::uintmax_t largestEmpty = 1 << 20;
    try {
        return Workspace::open(file).summary().has_value();
    } catch (const Error&) {
        std::error_code absent;
        return std::filesystem::file_size(file, absent) > largestEmpty;
    }
}

void fill(const std::filesystem::path& file, const SpooledLog& log, const InitialVectors& initial,
          const language::ModelFiles* model, const Progress& progress) {
    const bool existed = std::filesystem::exists(file);
    try {
        Workspace workspace = Workspace::openOrCreate(file);
        const auto writeModel = [&](DatasetSummary& summary) {
            if (model != nullptr) {
                store::writeLanguageModel(workspace.database(), *model);
                summary.notes.push_back("The workspace holds the language model " + model->name +
                                        ". Quick runs read headlines by it, and so can DIGAT's news graph, under "
                                        "similarity=language_model.");
            }
        };
        store::writeDataset(workspace, log, initial, writeModel, progress);
    } catch (...) {
        if (!existed && !filledByAnother(file)) {
            store::removeFiles(file);
        }
        throw;
    }
}

} // namespace

void importDataset(const std::filesystem::path& file, const Dataset& dataset,
                   const std::optional<std::filesystem::path>& vectors, const Progress& progress) {
    checkTarget(file);
    SpooledLog log{dataset};
    log.spoolSplits();
    fill(file, log, initialVectors(dataset, vectors, progress), nullptr, progress);
}

Ledger importLog(const std::filesystem::path& file, const std::filesystem::path& log, const LogOptions& options,
                 const std::optional<std::filesystem::path>& vectors, const Progress& progress,
                 const std::optional<LanguageChoice>& language) {
    checkTarget(file);
    SpooledLog read = spoolLog(log, options, progress);
    settleHistories(read, options.histories, progress);
    const TrainingArticles articles(read, progress);
    if (language) {
        const language::ModelFiles model = language::obtainModel(language->source, progress);
        const language::SentenceEncoder encoder(model); // Also for the graph alone, so that a damaged one is refused.
        fill(file, read,
             language->forWords && !vectors ? initialVectors(articles, encoder, model.name, progress)
                                            : initialVectors(articles, vectors, progress),
             &model, progress);
    } else {
        fill(file, read, initialVectors(articles, vectors, progress), nullptr, progress);
    }
    Workspace workspace = Workspace::open(file);
    store::noteImported(workspace, log, options, read.ledger);
    store::noteImported(workspace, vectors.value_or(""));
    return read.ledger;
}

void importDemo(const std::filesystem::path& file, std::uint64_t seed, const Progress& progress) {
    importDataset(file, makeDemo(seed), std::nullopt, progress);
}

} // namespace newsglass
