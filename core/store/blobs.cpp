#include "core/store/blobs.h"

#include "core/store/sql.h"
#include "core/store/tensor_blobs.h"
#include "core/values/bounded_json.h"

#include <utility>

namespace newsglass::store {
namespace {

constexpr std::size_t chunkBytes = std::size_t{16} << 20;
constexpr std::string_view lexiconName = "lexicon";
constexpr std::int64_t widestVectors = 10'000;

} // namespace

void writeBlob(SQLite::Database& database, std::optional<RunId> owner, std::string_view name, std::string_view bytes) {
    removeBlob(database, owner, name);
    sql::Statement insert(database, "INSERT INTO blobs VALUES (?, ?, ?, ?)");
    for (std::size_t chunk = 0; chunk * chunkBytes < bytes.size(); ++chunk) {
        insert.with(owner, name, chunk, sql::blob(bytes.substr(chunk * chunkBytes, chunkBytes))).exec();
    }
}

std::string readBlob(const SQLite::Database& database, std::optional<RunId> owner, std::string_view name) {
    std::string bytes;
    for (auto rows =
             sql::query(database, "SELECT data FROM blobs WHERE run IS ? AND name = ? ORDER BY chunk", owner, name);
         rows.step();) {
        bytes += rows.text(0);
    }
    return bytes;
}

void removeBlob(SQLite::Database& database, std::optional<RunId> owner, std::string_view name) {
    sql::query(database, "DELETE FROM blobs WHERE run IS ? AND name = ?", owner, name).exec();
}

void removeDerivedBlobs(SQLite::Database& database) {
    sql::exec(database, "DELETE FROM blobs WHERE name GLOB 'derived/*' ");
}

void writeLexicon(SQLite::Database& database, std::optional<RunId> owner, const Lexicon& lexicon) {
    const WordVectors& vectors = lexicon.vectors();
    Safetensors stored{{{"vectors", {{lexicon.size(), vectors.width}, vectors.values}},
                        {"counts", {{lexicon.size()}, lexicon.counts()}}},
                       {{"words", nlohmann::json(vectors.words).dump()}}};
    writeBlob(database, owner, lexiconName, sealed(std::move(stored)));
}

Lexicon readLexicon(const SQLite::Database& database, std::optional<RunId> owner) {
    std::string bytes = readBlob(database, owner, lexiconName);
    return decoded(database, "the word vectors" + (owner ? " of run " + std::to_string(*owner) : ""), [&] {
        const Safetensors stored = unsealed(std::exchange(bytes, {}));
        const Array& vectors = stored.arrays.at("vectors");
        const auto& counts = std::get<std::vector<std::int32_t>>(stored.arrays.at("counts").values);
        if (vectors.shape.at(1) > widestVectors) {
            throw Error("They are wider than " + std::to_string(widestVectors) + ".");
        }
        if (std::ranges::any_of(counts, [](std::int32_t count) { return count < 0; })) {
            throw Error("A word has a negative count.");
        }
        return Lexicon({parseJson(stored.metadata.at("words")).get<std::vector<std::string>>(),
                        static_cast<int>(vectors.shape[1]), vectors.floats()},
                       counts);
    });
}

} // namespace newsglass::store
