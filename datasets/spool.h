#pragma once

#include "datasets/article_table.h"
#include "datasets/files/bytes.h"
#include "datasets/log_plan.h"

namespace newsglass {

/// Impressions set aside for later passes. All but the latest `buffered` bytes lie in a nameless file in TMPDIR.
class Spool {
public:
    struct Entry {
        Time time;
        std::size_t offset = 0;
        std::size_t bytes = 0;
    };

    explicit Spool(std::size_t buffered = std::size_t{16} << 20) : m_buffered(buffered) {}

    /// Stores an impression. Throws Error when the file cannot be written.
    Entry add(const Impression& impression);
    /// Reads one entry. Several threads may do so at once.
    Impression at(const Entry& entry) const;
    /// Visits entries, quickly if they are in the order of their adding. `visit` also gets each one's place.
    void forEach(std::span<const Entry> entries, const std::function<void(const Impression&, std::size_t)>& visit,
                 const Progress& progress = {}, std::string_view stage = {}) const;

private:
    std::size_t m_buffered;
    ScratchFile m_file;
    std::string m_latest;
};

/// Each reader's clicks in the log itself, set aside for the workspace to keep.
class ClickSpool {
public:
    using Visit = std::function<void(const std::string& reader, std::span<const LoggedClick> clicks)>;

    /// Adds those of a reader's clicks that have a time, oldest first. Call it once for each reader.
    void add(const std::string& reader, std::span<const LoggedClick> clicks);
    void forEachReader(const Visit& visit) const;
    bool empty() const { return m_readers.empty(); }

private:
    Spool m_spool = Spool();
    std::vector<Spool::Entry> m_readers;
};

struct SpooledSplit {
    std::string name;
    bool labelled = true;
    std::vector<Spool::Entry> impressions; ///< In file order.
};

/// A dataset whose impressions are not held in memory.
struct SpooledLog {
    Dataset dataset; ///< The dataset without its splits.
    std::vector<SpooledSplit> splits;
    Spool spool = Spool();
    Ledger ledger;
    LogOptions recipe; ///< The options that read the next such log as this one was read.
    LogFormat format = LogFormat::Tables;
    ClickSpool clicks; ///< The log's own clicks; empty unless the histories hold them.
    std::vector<UnknownClick> unknownClicks;

    /// Moves the splits that `dataset` has into the spool.
    void spoolSplits();
    /// Passes every impression through `change`.
    void rewrite(const std::function<void(Impression&)>& change, const Progress& progress, std::string_view stage);
};

/// Reads MIND, EB-NeRD or ordinary tables, from a folder, an archive or a table; docs/reference/data.md has the rules.
/// With `earlier`, the log may use its articles, which are taken out of it, and is not divided into train and dev.
/// Throws Error, naming the file, line and cause of a malformed row.
SpooledLog spoolLog(const std::filesystem::path& path, const LogOptions& options = {}, const Progress& progress = {},
                    Earlier* earlier = nullptr);

} // namespace newsglass
