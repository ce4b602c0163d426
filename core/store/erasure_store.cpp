#include "core/store/erasure_store.h"

#include "core/store/sql.h"
#include "core/store/story_store.h"

#include <openssl/hmac.h>

#include <array>
#include <thread>

namespace newsglass::store {

ErasedReaders::ErasedReaders(const Workspace& workspace) : key_(pseudonyms(workspace).secret) {
    for (auto rows = sql::query(workspace.database(), "SELECT reader_hash, time FROM erasures"); rows.step();) {
        times_.emplace(rows.text(0), rows.time(1));
    }
}

std::string ErasedReaders::hashOf(const std::string& reader) const {
    // The prefix keeps it apart from the reader's pseudonym, which has the same key.
    const std::string message = "erased reader " + reader;
    std::array<unsigned char, 32> digest{};
    if (HMAC(EVP_sha256(), key_.data(), static_cast<int>(key_.size()),
             reinterpret_cast<const unsigned char*>(message.data()), message.size(), digest.data(),
             nullptr) == nullptr) {
        throw Error("OpenSSL cannot work out an HMAC-SHA-256.");
    }
    std::string digits;
    for (const unsigned char byte : digest) {
        digits += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
    }
    return digits;
}

std::optional<Time> ErasedReaders::timeOf(const std::string& reader) const {
    const auto found = times_.empty() ? times_.end() : times_.find(hashOf(reader));
    return found == times_.end() ? std::nullopt : std::optional(found->second);
}

void ErasedReaders::add(Workspace& workspace, const std::string& reader, Time time) const {
    sql::query(workspace.database(), "INSERT OR REPLACE INTO erasures VALUES (?, ?, 0)", hashOf(reader), time).exec();
}

std::int64_t erasureCount(const Workspace& workspace) {
    return sql::row(workspace.database(), "SELECT count(*) FROM erasures").integer(0);
}

bool erasedSince(const Workspace& workspace, std::optional<std::int64_t> erasures) {
    return erasures && erasureCount(workspace) != erasures;
}

void requireNoErasureSince(const Workspace& workspace, std::optional<std::int64_t> erasures) {
    if (erasedSince(workspace, erasures)) {
        throw Error("A reader has just been erased, so this was not saved. Try again once the workspace is read anew.");
    }
}

void scrubErased(Workspace& workspace, std::chrono::seconds patience) {
    SQLite::Database& database = workspace.database();
    const std::int64_t latest = sql::row(database, "SELECT max(rowid) FROM erasures WHERE NOT scrubbed").integer(0);
    if (latest == 0) {
        return;
    }
    // Tried first too, so that the file is not rewritten in vain while another program is in the middle of reading it.
    const auto emptyLog = [&] {
        const auto deadline = std::chrono::steady_clock::now() + patience;
        while (sql::row(database, "PRAGMA wal_checkpoint(TRUNCATE)").flag(0)) {
            if (std::chrono::steady_clock::now() >= deadline) {
                throw Unwritable("Another program is using " + workspace.file().string() + ".");
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
    };
    emptyLog();
    sql::exec(database, "VACUUM");
    emptyLog();
    sql::query(database, "UPDATE erasures SET scrubbed = 1 WHERE rowid <= ?", latest).exec();
}

} // namespace newsglass::store
