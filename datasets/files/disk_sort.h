#pragma once

#include "datasets/files/bytes.h"
#include "datasets/progress.h"

#include <cstdint>
#include <vector>

namespace newsglass {

/// Sorts more records than fit in memory: it writes them to a temporary file in sorted runs, and merges those.
class DiskSort {
public:
    struct Record {
        std::uint64_t number = 0; ///< The first sort key.
        std::string_view key;     ///< The second sort key. Records that are equal in both come in any order.
        std::string_view content;
    };

    explicit DiskSort(std::size_t runBytes = std::size_t{96} << 20) : m_runBytes(runBytes) {}

    void add(const Record& record);
    /// Visits the records in order. Call it after the last `add`, as often as needed.
    void forEach(const std::function<void(const Record&)>& visit, const Progress& progress, std::string_view stage);

private:
    struct Entry {
        std::uint64_t number = 0;
        std::size_t offset = 0;
    };

    void sortLatest();
    void writeRun();

    std::size_t m_runBytes;
    std::size_t m_count = 0;
    std::string m_latest; ///< The records that are not yet in a run.
    std::vector<Entry> m_entries;
    ScratchFile m_file;
    std::vector<Bytes> m_runs;
};

/// FNV-1a with a final mixing. Unlike std::hash it is the same everywhere, so results may depend on it.
std::uint64_t stableHash(std::string_view text, std::uint64_t seed = 0);

} // namespace newsglass
