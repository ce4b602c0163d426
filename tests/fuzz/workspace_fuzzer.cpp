// Damages one cell, row or stretch of bytes of a small workspace, and reads the parts that rest on it. Only Error may
// come of that. The input is: the target, the kind of damage, two bytes each for the row and the offset, and a value.

#include "core/data/erase.h"
#include "core/nn/device.h"
#include "core/store/connection.h"
#include "core/store/sql.h"
#include "core/train/weight_file.h"
#include "support/full_workspace.h"
#include "support/whole_log.h"

#include <unistd.h>

#include <cstring>
#include <fstream>
#include <sstream>

namespace {

using namespace newsglass;
using namespace newsglass::test;
namespace fs = std::filesystem;

struct Column {
    std::string table;
    std::string name;
    std::string type;
    std::string key; ///< Finds a row.
};

struct Damage {
    std::size_t target = 0;
    int kind = 0;
    std::size_t row = 0;
    std::size_t offset = 0;
    std::string value;

    template <class Number>
    Number number() const {
        Number number{};
        value.copy(reinterpret_cast<char*>(&number), sizeof number);
        return number;
    }

    /// Short values give small numbers of either sign, and long ones any.
    std::int64_t integer() const { return value.size() < 2 ? number<std::int8_t>() : number<std::int64_t>(); }

    std::string applyTo(std::string bytes) const {
        const std::size_t at = offset % (bytes.size() + 1);
        switch (kind % 6) {
        case 0:
            return value;
        case 1:
            return bytes.substr(0, at);
        case 2:
            return bytes.insert(at, value);
        case 3: {
            // Another number in JSON.
            const std::size_t first = std::min(bytes.find_first_of("0123456789", at), bytes.size());
            return bytes.replace(first, bytes.find_first_not_of("0123456789.", first) - first,
                                 std::to_string(integer()));
        }
        default:
            return overwrite(std::move(bytes), at);
        }
    }

    std::string overwrite(std::string bytes, std::size_t at) const {
        value.copy(bytes.data() + at, bytes.size() - at);
        return bytes;
    }
};

class Subject {
public:
    Subject() {
        prepareProcess();
        store::removeFiles(file);
        makeFullWorkspace(file);
        bytes = (std::ostringstream() << std::ifstream(file, std::ios::binary).rdbuf()).str();
        const SQLite::Database database(file.string(), SQLite::OPEN_READWRITE);
        for (auto rows = sql::query(database, R"(
                SELECT t.name, c.name, upper(c.type),
                       iif(t.wr, (SELECT name FROM pragma_table_info(t.name) WHERE pk = 1), 'rowid')
                FROM pragma_table_list AS t, pragma_table_info(t.name) AS c
                WHERE t.schema = 'main' AND t.type <> 'virtual' AND t.name NOT GLOB 'sqlite_*' ORDER BY t.name, c.cid)");
             rows.step();) {
            columns.push_back({rows.text(0), rows.text(1), rows.text(2), rows.text(3)});
        }
        // Most of what can go wrong is inside these.
        columns.insert(columns.end(), 24, {"blobs", "data", "BLOB", "rowid"});
        columns.insert(columns.end(), 8, {"runs", "settings", "TEXT", "rowid"});
    }

    Subject(const Subject&) = delete;
    Subject& operator=(const Subject&) = delete;
    ~Subject() { store::removeFiles(file); }

    void write(const std::string& contents) const {
        store::removeFiles(file);
        std::ofstream(file, std::ios::binary) << contents;
    }

    const fs::path file = fs::temp_directory_path() / ("fuzz" + std::to_string(getpid()) + ".newsglass");
    std::string bytes;
    std::vector<Column> columns;
};

/// Returns the run that the row belongs to, or else one that the damage picks.
RunId damageCell(const fs::path& file, const Column& column, const Damage& damage) {
    SQLite::Database database(file.string(), SQLite::OPEN_READWRITE);
    sql::exec(database, "PRAGMA synchronous = OFF; PRAGMA ignore_check_constraints = ON");
    const std::string where = " WHERE " + column.key + " IN (SELECT " + column.key + " FROM " + column.table +
                              " LIMIT 1 OFFSET " + std::to_string(damage.row) + " % (SELECT count(*) FROM " +
                              column.table + "))";
    const std::string owner = column.table == "blobs" ? "run" : column.table == "runs" ? "id" : "0";
    std::string bytes;
    RunId run = 0;
    {
        const auto row =
            sql::row(database, "SELECT \"" + column.name + "\", " + owner + " FROM " + column.table + where);
        bytes = damage.applyTo(row.text(0));
        run = row.integer(1);
    }
    sql::Statement update(database, "UPDATE " + column.table + " SET \"" + column.name + "\" = ?" + where);
    if (damage.kind == 255) {
        sql::exec(database, "DELETE FROM " + column.table + where);
    } else if (damage.kind == 254) {
        update.exec(); // NULL
    } else if (column.type == "INTEGER") {
        update.with(damage.integer()).exec();
    } else if (column.type == "REAL") {
        update.with(damage.number<double>()).exec();
    } else if (column.type == "TEXT") {
        update.with(bytes).exec();
    } else {
        update.with(sql::blob(bytes)).exec();
    }
    return run > 0 ? run : 1 + damage.kind % unfinishedRun;
}

void attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a clear refusal is what damage should give.
    }
}

/// An empty `table` stands for any.
void read(const fs::path& file, const std::string& table, RunId run, bool write) {
    Workspace workspace = Workspace::open(file);
    const auto when = [&](std::initializer_list<std::string_view> starts, const std::function<void()>& work) {
        if (table.empty() || std::ranges::any_of(starts, [&](auto start) { return table.starts_with(start); })) {
            attempt(work);
        }
    };
    when({"articles", "impressions", "dataset", "other_ranks"}, [&] { readLog(workspace); });
    when({"articles", "impressions", "headlines", "segments", "showings", "outcomes"}, [&] { readSearch(workspace); });
    when({"runs", "curves", "health", "verdicts", "other_system", "agreements", "overview_filters", "window", "session",
          "bookmark"},
         [&] { readRecords(workspace); });
    when({"impressions", "dataset", "other", "overview"}, [&] { readOverview(workspace); });
    when({"articles", "impressions", "runs", "blobs"}, [&] { rankWith(workspace, run); });
    if (write) {
        when({"runs", "blobs"}, [&] { exportWeights(workspace, run); });
        when({"runs"}, [&] { store::keepRun(workspace, run); });
        when({"articles", "impressions", "dataset"}, [&] { eraseReader(file, workspace.impression(1).reader); });
        if (run == unfinishedRun) {
            // Not after damage to its settings, which may rightly make it take very long.
            when({"articles", "impressions", "blobs"}, [&] { Training::resume(workspace, run, {}).advance(); });
        }
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Subject subject;
    constexpr std::size_t head = 6;
    if (size < head) {
        return -1;
    }
    const auto pair = [&](std::size_t place) { return data[place] + std::size_t{256} * data[place + 1]; };
    const Damage damage{data[0], data[1], pair(2), pair(4), {data + head, data + size}};
    const bool write = damage.kind % 4 == 3;
    attempt([&] {
        if (damage.target < subject.columns.size()) {
            const Column& column = subject.columns[damage.target];
            subject.write(subject.bytes);
            read(subject.file, column.table, damageCell(subject.file, column, damage), write);
        } else if (damage.target == 255) {
            constexpr std::size_t page = 4096;
            subject.write(
                damage.overwrite(subject.bytes, (damage.row * page + damage.offset % page) % subject.bytes.size()));
            read(subject.file, "", 1 + damage.kind % unfinishedRun, write);
        }
    });
    return 0;
}
