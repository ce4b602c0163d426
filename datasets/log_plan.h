#pragma once

#include "datasets/log_reader.h"

namespace newsglass {

enum class LogFormat { Mind, Ebnerd, Tables };

/// What a value of the label column says of its row.
enum class Meaning { Open, Click, Shown, Ignored };

/// What becomes of a log's column that has no role.
enum class ColumnFate { Unread, Kept, Identifies, TooManyValues, Varies, Dropped };

/// Names as the plan words them: "left out", "not kept: it identifies readers".
std::string_view meaningName(Meaning meaning);
std::string_view fateName(ColumnFate fate);

/// How the files of one table are read.
struct TablePlan {
    struct Column {
        std::string name;
        std::vector<ColumnRole> roles;   ///< Only in ordinary tables.
        std::vector<std::string> values; ///< The values of the first few rows.
        ColumnFate fate = ColumnFate::Unread;
    };
    /// A value of the label column. A table without one has its own name as its only value.
    struct Label {
        std::string value;
        Meaning meaning = Meaning::Open;
        std::int64_t rows = 0;
    };

    std::string name;
    std::vector<std::string> files; ///< Paths below the one that was given.
    FileUse use = FileUse::Unused;
    std::vector<Column> columns;
    std::vector<Label> labels;
};

/// The error of an import that stopped where it would have had to guess. Its message is cause, then advice.
class OpenQuestion : public Error {
public:
    /// Where the answer lies, for a client that has controls instead of options.
    enum class Topic { Columns, Labels, Files, Html, LeftOut, DateOrder };

    OpenQuestion(Topic about, const std::string& cause, const std::string& advice)
        : Error(cause + " " + advice), topic(about), m_causeLength(cause.size()) {}

    /// The message without its advice on the command line's options.
    std::string cause() const { return {what(), m_causeLength}; }

    Topic topic;

private:
    std::size_t m_causeLength;
};

/// How a log would be read, and what would become of its rows.
struct LogPlan {
    LogFormat format = LogFormat::Tables;
    std::vector<TablePlan> tables;
    Ledger ledger;
    bool counted = false; ///< Every row has been read, so the ledger adds up.
    std::vector<std::string> notes;
    LogOptions recipe;
    std::exception_ptr problem; ///< The Error that the import would stop with, if any. The rest goes as far as that.
};

enum class PlanDepth { FirstRows, EveryRow };

/// Does what `spoolLog` does, or only its planning, and keeps no impressions. It throws nothing but Cancelled.
LogPlan planLog(const std::filesystem::path& path, const LogOptions& options = {},
                PlanDepth depth = PlanDepth::EveryRow, const Progress& progress = {}, Earlier* earlier = nullptr);

} // namespace newsglass
