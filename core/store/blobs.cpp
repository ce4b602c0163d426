#include "core/store/blobs.h"

#include "core/store/safetensors.h"
#include "core/store/sql.h"

#include <nlohmann/json.hpp>

namespace newsglass::store {
namespace {

constexpr std::size_t chunkBytes = std::size_t{16} << 20;
constexpr std::string_view lexiconName = "lexicon";

} // namespace

void writeBlob(SQLite::Database& database, std::optional<RunId> owner, std::string_view name, std::string_view bytes) {
    removeBlob(database, owner, name);
    SQLite::Statement insert(database, "INSERT INTO blobs VALUES (?, ?, ?, ?)");
    for (std::size_t chunk = 0; chunk * chunkBytes < bytes.size(); ++chunk) {
        sql::with(insert, owner, name, chunk, sql::blob(bytes.substr(chunk * chunkBytes, chunkBytes))).exec();
    }
}

std::string readBlob(const SQLite::Database& database, std::optional<RunId> owner, std::string_view name) {
    std::string bytes;
    for (auto rows =
             sql::query(database, "SELECT data FROM blobs WHERE run IS ? AND name = ? ORDER BY chunk", owner, name);
         rows.executeStep();) {
        bytes += rows.getColumn(0).getString();
    }
    return bytes;
}

void removeBlob(SQLite::Database& database, std::optional<RunId> owner, std::string_view name) {
    sql::query(database, "DELETE FROM blobs WHERE run IS ? AND name = ?", owner, name).exec();
}

void removeDerivedBlobs(SQLite::Database& database) {
    database.exec("DELETE FROM blobs WHERE name GLOB 'derived/*' OR name GLOB 'gazrec_*'");
}

void writeLexicon(SQLite::Database& database, std::optional<RunId> owner, const Lexicon& lexicon) {
    const WordVectors& vectors = lexicon.vectors();
    const Safetensors stored{{{"vectors", {{lexicon.size(), vectors.width}, vectors.values}},
                              {"counts", {{lexicon.size()}, lexicon.counts()}}},
                             {{"words", nlohmann::json(vectors.words).dump()}}};
    writeBlob(database, owner, lexiconName, writeSafetensors(stored));
}

Lexicon readLexicon(const SQLite::Database& database, std::optional<RunId> owner) {
    const Safetensors stored = readSafetensors(readBlob(database, owner, lexiconName));
    try {
        const Array& vectors = stored.arrays.at("vectors");
        return {{nlohmann::json::parse(stored.metadata.at("words")).get<std::vector<std::string>>(),
                 static_cast<int>(vectors.shape.at(1)), vectors.floats()},
                std::get<std::vector<std::int32_t>>(stored.arrays.at("counts").values)};
    } catch (const std::exception&) {
        throw Error("The stored word vectors are damaged.");
    }
}

} // namespace newsglass::store
