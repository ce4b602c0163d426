#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace newsglass {

/// What an import does with a file.
enum class FileUse { Unused, Skipped, Articles, Log, ArticlesAndLog, Positions, Histories, Bodies };

/// Why a row of the log gave nothing.
enum class LeftOut {
    NoReader,
    NoArticle,
    NoTime,
    OtherEvent,
    UnknownArticle,
    UnknownImpression,
    Repeated,
    NeverShown,
    AlreadyStored,
    ErasedReader
};

/// Names as the ledger writes them: "articles and log", "already stored".
std::string_view useName(FileUse use);
std::string_view reasonName(LeftOut reason);

/// The rows of the log that made one impression. A row that lists several candidates is a click if any was clicked.
struct RowCounts {
    std::int64_t shown = 0;
    std::int64_t clicks = 0;
};

/// What became of every file under an imported path, and of every row of the log.
struct Ledger {
    struct File {
        std::string path; ///< Relative to the path that was given.
        FileUse use = FileUse::Unused;
        std::int64_t rows = 0; ///< Rows that were read.
        std::string reason;    ///< Why it is unused.

        bool isUsed() const { return use != FileUse::Unused && use != FileUse::Skipped; }
        bool operator==(const File&) const = default;
    };

    std::vector<File> files; ///< Sorted by path.
    std::int64_t rows = 0;   ///< Rows of the log, counted as they are read. The members below add up to it.
    std::int64_t shown = 0;
    std::int64_t clicks = 0;
    std::int64_t historyOnly = 0; ///< Clicks that belong to no impression.
    std::map<LeftOut, std::int64_t> leftOut;

    /// Sets a file's use, and gives it an entry if it has none.
    File& enter(const std::string& path, FileUse use);
    void leaveOut(LeftOut reason, std::int64_t count = 1);
    std::int64_t rowsLeftOut() const;
    bool addsUp() const { return rows == shown + clicks + historyOnly + rowsLeftOut(); }

    bool operator==(const Ledger&) const = default;
};

} // namespace newsglass
