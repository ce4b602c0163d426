#include "core/import.h"

#include "core/language/hub.h"
#include "core/language/sentence_encoder.h"
#include "core/store/dataset_store.h"
#include "datasets/demo/demo.h"

namespace newsglass {
namespace {

/// Fails before the reading, which can take a minute, instead of after it.
void checkTarget(const std::filesystem::path& file) {
    if (std::filesystem::exists(file)) {
        store::requireEmpty(Workspace::openOrCreate(file));
    } else if (const auto folder = std::filesystem::absolute(file).parent_path();
               !std::filesystem::is_directory(folder)) {
        throw Error("Cannot make " + file.string() + ": there is no folder " + folder.string() + ".");
    }
}

void fill(const std::filesystem::path& file, const SpooledLog& log, const InitialVectors& initial,
          const language::ModelFiles* model, const Progress& progress) {
    const bool existed = std::filesystem::exists(file);
    std::optional<Workspace> workspace = Workspace::openOrCreate(file);
    try {
        store::writeDataset(*workspace, log, initial, model, progress);
    } catch (...) {
        // Unless another import filled it meanwhile.
        if (!existed && !workspace->summary()) {
            workspace.reset();
            std::filesystem::remove(file);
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

void importLog(const std::filesystem::path& file, const std::filesystem::path& log, const LogOptions& options,
               const std::optional<std::filesystem::path>& vectors, const Progress& progress,
               const std::optional<LanguageChoice>& language) {
    checkTarget(file);
    const SpooledLog read = spoolLog(log, options, progress);
    const TrainingArticles articles(read, progress);
    if (!language) {
        fill(file, read, initialVectors(articles, vectors, progress), nullptr, progress);
        return;
    }
    const language::ModelFiles model = language::obtainModel(language->source, progress);
    const language::SentenceEncoder encoder(model); // Also for the graph alone, so that a damaged one is refused now.
    fill(file, read,
         language->forWords && !vectors ? initialVectors(articles, encoder, model.name, progress)
                                        : initialVectors(articles, vectors, progress),
         &model, progress);
}

void importMind(const std::filesystem::path& file, const std::filesystem::path& folder,
                const std::optional<std::filesystem::path>& vectors, const Progress& progress) {
    importLog(file, folder, {}, vectors, progress);
}

void importDemo(const std::filesystem::path& file, std::uint64_t seed, const Progress& progress) {
    importDataset(file, makeDemo(seed), std::nullopt, progress);
}

} // namespace newsglass
