#include "core/store/blobs.h"

#include "core/store/sql.h"

#include <sqlite3.h>
#include <utility>

namespace newsglass::store {
namespace {

constexpr std::size_t chunkBytes = std::size_t{16} << 20;

/// A blob's chunks, read from SQLite's pages straight into their destination.
class Chunks {
public:
    Chunks(const SQLite::Database& database, std::optional<RunId> owner, std::string_view name) : database_(database) {
        for (auto rows = sql::query(database, "SELECT rowid FROM blobs WHERE run IS ? AND name = ? ORDER BY chunk",
                                    owner, name);
             rows.step();) {
            sqlite3_blob* opened = nullptr;
            check(sqlite3_blob_open(database.getHandle(), "main", "blobs", "data", rows.integer(0), 0, &opened));
            handles_.emplace_back(opened, sqlite3_blob_close);
            size_ += sqlite3_blob_bytes(opened);
        }
    }

    std::size_t size() const { return size_; }

    void operator()(std::size_t offset, std::span<char> into) const {
        for (const std::shared_ptr<sqlite3_blob>& handle : handles_) {
            const std::size_t length = sqlite3_blob_bytes(handle.get());
            const std::size_t skipped = std::min(offset, length);
            const std::size_t taken = std::min(into.size(), length - skipped);
            if (taken > 0) {
                check(sqlite3_blob_read(handle.get(), into.data(), static_cast<int>(taken), static_cast<int>(skipped)));
            }
            offset -= skipped;
            into = into.subspan(taken);
        }
    }

private:
    void check(int status) const {
        if (status != SQLITE_OK) {
            fail(SQLite::Exception(database_.getHandle(), status), database_);
        }
    }

    const SQLite::Database& database_;
    std::vector<std::shared_ptr<sqlite3_blob>> handles_;
    std::size_t size_ = 0;
};

} // namespace

void writeBlob(SQLite::Database& database, std::optional<RunId> owner, std::string_view name, std::string_view bytes) {
    writeBlob(database, owner, name, [&](const ByteSink& write) { write(bytes); });
}

void writeBlob(SQLite::Database& database, std::optional<RunId> owner, std::string_view name,
               const std::function<void(const ByteSink&)>& produce) {
    removeBlob(database, owner, name);
    sql::Statement insert(database, "INSERT INTO blobs VALUES (?, ?, ?, ?)");
    std::string chunk;
    int written = 0;
    const auto flush = [&] {
        insert.with(owner, name, written++, sql::blob(chunk)).exec();
        chunk.clear();
    };
    produce([&](std::string_view piece) {
        while (!piece.empty()) {
            const std::size_t taken = std::min(piece.size(), chunkBytes - chunk.size());
            chunk += piece.substr(0, taken);
            piece.remove_prefix(taken);
            if (chunk.size() == chunkBytes) {
                flush();
            }
        }
    });
    if (!chunk.empty()) {
        flush();
    }
}

ByteSource openBlob(const SQLite::Database& database, std::optional<RunId> owner, std::string_view name) {
    Chunks chunks(database, owner, name);
    const std::size_t size = chunks.size();
    return {size, std::move(chunks)};
}

std::string readBlob(const SQLite::Database& database, std::optional<RunId> owner, std::string_view name) {
    const ByteSource source = openBlob(database, owner, name);
    std::string bytes(source.size, '\0');
    source.read(0, bytes);
    return bytes;
}

void removeBlob(SQLite::Database& database, std::optional<RunId> owner, std::string_view name) {
    sql::query(database, "DELETE FROM blobs WHERE run IS ? AND name = ?", owner, name).exec();
}

void removeDerivedBlobs(SQLite::Database& database) {
    sql::exec(database, "DELETE FROM blobs WHERE name GLOB 'derived/*' ");
}

std::vector<std::string> blobNames(const SQLite::Database& database, std::optional<RunId> owner,
                                   std::string_view pattern) {
    std::vector<std::string> names;
    for (auto rows =
             sql::query(database, "SELECT DISTINCT name FROM blobs WHERE run IS ? AND name GLOB ?", owner, pattern);
         rows.step();) {
        names.push_back(rows.text(0));
    }
    return names;
}

} // namespace newsglass::store
