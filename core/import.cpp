#include "core/import.h"

#include "core/store/dataset_store.h"
#include "datasets/demo/demo.h"
#include "datasets/mind/mind_reader.h"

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

} // namespace

void importDataset(const std::filesystem::path& file, const Dataset& dataset,
                   const std::optional<std::filesystem::path>& vectors, const Progress& progress) {
    checkTarget(file);
    const InitialVectors initial = initialVectors(dataset, vectors, progress);
    const bool existed = std::filesystem::exists(file);
    std::optional<Workspace> workspace = Workspace::openOrCreate(file);
    try {
        store::writeDataset(*workspace, dataset, initial, progress);
    } catch (...) {
        // Unless another import filled it meanwhile.
        if (!existed && !workspace->summary()) {
            workspace.reset();
            std::filesystem::remove(file);
        }
        throw;
    }
}

void importLog(const std::filesystem::path& file, const std::filesystem::path& log, const LogOptions& options,
               const std::optional<std::filesystem::path>& vectors, const Progress& progress) {
    checkTarget(file);
    importDataset(file, readLog(log, options, progress), vectors, progress);
}

void importMind(const std::filesystem::path& file, const std::filesystem::path& folder,
                const std::optional<std::filesystem::path>& vectors, const Progress& progress) {
    checkTarget(file);
    importDataset(file, readMind(folder, progress), vectors, progress);
}

void importDemo(const std::filesystem::path& file, std::uint64_t seed, const Progress& progress) {
    importDataset(file, makeDemo(seed), std::nullopt, progress);
}

} // namespace newsglass
