#pragma once

#include "datasets/article_table.h"
#include "datasets/files/source_file.h"
#include "datasets/log_plan.h"
#include "datasets/spool.h"

#include <span>

namespace newsglass {

inline constexpr std::size_t maxCandidates = 10'000;
inline constexpr std::size_t maxHistory = 100'000;
/// How many of the latest clicks a history keeps, where it is built and not given.
inline constexpr std::size_t builtHistory = 200;
inline constexpr std::size_t previewRows = 5;

/// A dataset while a format's reader fills it.
struct LogDraft {
    const LogOptions& options;
    const Progress& progress;
    const Earlier* earlier = nullptr;
    ArticleTable articles;
    Dataset dataset; ///< The dataset without its splits, which are in `splits`.
    std::vector<SpooledSplit> splits;
    Spool spool = Spool();

    std::filesystem::path root;
    std::vector<SourceFile> files;        ///< The files under `root` that may hold data.
    std::vector<SourceFile> articleFiles; ///< The files that the options name as the articles.
    LogFormat format = LogFormat::Tables;
    std::vector<TablePlan> tables;
    Ledger ledger;
    LogOptions recipe;
    ClickSpool clicks; ///< The log's own clicks, filled by a format's reader that builds histories.

    bool isErased(const std::string& reader) const;
    /// Whether the impression is to be kept, as it is unless a workspace has it or erased its reader. Enters its rows
    /// in the ledger either way.
    bool admit(const Impression& impression, RowCounts rows);
    /// `admit` for an impression that is one row of the log.
    bool admit(const Impression& impression);
    void note(std::string text) { dataset.notes.push_back(std::move(text)); }
    /// Orders the splits, and divides a lone one unless it continues a workspace.
    SpooledLog finish() &&;
};

/// Gives an impression the latest of `clicks`, which are oldest first, that came before it.
void giveHistory(Impression& impression, std::span<const LoggedClick> clicks);

} // namespace newsglass
