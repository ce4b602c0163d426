#include "core/store/corpus_store.h"

#include "core/store/sql.h"
#include "core/store/tensor_blobs.h"
#include "core/values/bounded_json.h"

namespace newsglass::store {
namespace {

constexpr const char* lexiconName = "lexicon";
constexpr const char* articlesName = "background";
constexpr std::int64_t widestVectors = 10'000;

using Produce = std::function<void(const ByteSink&)>;

Produce bytesOf(const Lexicon& lexicon) {
    return [&lexicon](const ByteSink& write) {
        const WordVectors& vectors = lexicon.vectors();
        writeSealed({{"vectors", {{lexicon.size(), vectors.width}, std::span(vectors.values)}},
                     {"counts", {{lexicon.size()}, std::span(lexicon.counts())}}},
                    {{"words", nlohmann::json(vectors.words).dump()}}, write);
    };
}

bool holds(const ByteSource& stored, const Produce& produce) {
    constexpr std::size_t comparedAtOnce = std::size_t{1} << 20;
    std::size_t offset = 0;
    bool same = true;
    std::string part;
    produce([&](std::string_view piece) {
        same = same && piece.size() <= stored.size - offset;
        for (; same && !piece.empty(); piece.remove_prefix(part.size())) {
            part.resize(std::min(piece.size(), comparedAtOnce));
            stored.read(std::exchange(offset, offset + part.size()), part);
            same = piece.starts_with(part);
        }
    });
    return same && offset == stored.size;
}

void writePart(SQLite::Database& database, RunId run, const std::string& name, const Produce& produce) {
    std::vector<std::string> others = blobNames(database, {}, "shared/" + name + "/*");
    others.push_back(name);
    const auto equal = std::ranges::find_if(
        others, [&](const std::string& other) { return holds(openBlob(database, {}, other), produce); });
    const std::string target = equal != others.end() ? *equal : "shared/" + name + "/" + std::to_string(run);
    if (equal == others.end()) {
        writeBlob(database, {}, target, produce);
    }
    writeBlob(database, run, "link/" + name, target);
}

CorpusPart partOf(const SQLite::Database& database, RunId run, const std::string& name) {
    if (const std::string target = readBlob(database, run, "link/" + name); !target.empty()) {
        return {{}, target, target};
    }
    // A run of format 1 or 2 has its own copy.
    return {run, name, std::to_string(std::hash<std::string>()(readBlob(database, run, name)))};
}

} // namespace

void writeDatasetLexicon(SQLite::Database& database, const Lexicon& lexicon) {
    writeBlob(database, {}, lexiconName, bytesOf(lexicon));
}

void writeCorpus(SQLite::Database& database, RunId run, const StoredCorpus& corpus) {
    writePart(database, run, lexiconName, bytesOf(corpus.lexicon));
    writePart(database, run, articlesName, [&](const ByteSink& write) { write(corpus.articles); });
}

void removeUnusedCorpora(SQLite::Database& database) {
    sql::exec(database, "DELETE FROM blobs WHERE run IS NULL AND name GLOB 'shared/*' AND "
                        "name NOT IN (SELECT CAST(data AS TEXT) FROM blobs WHERE name GLOB 'link/*')");
}

CorpusPart lexiconOf(const SQLite::Database& database, RunId run) {
    return partOf(database, run, lexiconName);
}

CorpusPart articlesOf(const SQLite::Database& database, RunId run) {
    return partOf(database, run, articlesName);
}

Lexicon readLexicon(const SQLite::Database& database, const CorpusPart& part, const std::string& what) {
    return decoded(database, what, [&] {
        Safetensors stored = readTensors(database, part.owner, part.name);
        Array& vectors = stored.arrays.at("vectors");
        const auto& counts = std::get<std::vector<std::int32_t>>(stored.arrays.at("counts").values);
        if (vectors.shape.at(1) > widestVectors) {
            throw Error("They are wider than " + std::to_string(widestVectors) + ".");
        }
        if (std::ranges::any_of(counts, [](std::int32_t count) { return count < 0; })) {
            throw Error("A word has a negative count.");
        }
        return Lexicon({parseJson(stored.metadata.at("words")).get<std::vector<std::string>>(),
                        static_cast<int>(vectors.shape[1]), std::move(std::get<std::vector<float>>(vectors.values))},
                       counts);
    });
}

Lexicon datasetLexicon(const Workspace& workspace) {
    return readLexicon(workspace.database(), {.name = lexiconName}, "the word vectors");
}

} // namespace newsglass::store
