#pragma once

#include <SQLiteCpp/Database.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

namespace newsglass::store {

/// Whether the files that a connection has open are still those that bear their names.
enum class Footing {
    Sound,
    LogGone,     ///< The -wal or -shm file was removed. Each commit now goes straight into the workspace's own file.
    FileGone,    ///< The workspace was moved, deleted or replaced. Nothing more is written.
    Rivalled,    ///< Another program has started a -wal or -shm file of its own. Nothing more is written.
    Overwritten, ///< Another file was copied over it. Its log has been thrown away, and nothing more is written.
    Overtaken,   ///< The file is read without locks, and another program has changed it. Nothing more is read.
};

/// A connection to a workspace's database, with SQLite's defences against a crafted file.
class Connection : public SQLite::Database {
public:
    /// Opens a file. One that cannot be written, or lies on a network disk, is opened for reading.
    static std::unique_ptr<Connection> toFile(const std::filesystem::path& file, bool create);
    /// Makes an empty database in memory, which messages call `name`.
    static std::unique_ptr<Connection> toMemory(const std::filesystem::path& name);

    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    /// Opens, for reading, a copy in memory that `prepare` has changed. All such connections to one file share it.
    std::unique_ptr<Connection> preparedCopy(const std::function<void(Connection&)>& prepare);
    /// Writes a compact copy to a new file.
    void copyInto(const std::filesystem::path& target);

    /// Notes which files it has open, and from then on checks them at each commit.
    void watchFiles();
    Footing footing() const;
    /// Moves every commit from the write-ahead log into the file. False when another connection's work prevents it.
    bool emptyLog();

private:
    /// A device and an inode; nothing for an absent file.
    using FileId = std::optional<std::pair<std::uint64_t, std::uint64_t>>;
    struct Files {
        std::string name; ///< The database's path, with links resolved.
        FileId database;
        FileId log;
        FileId index;
    };

    Connection(const std::string& address, int flags);
    static std::unique_ptr<Connection> open(const std::filesystem::path& file, std::string_view options, int flags);
    static Files filesNamed(const std::string& name);

    /// Refuses every query once the file, which is read without locks, has been written to.
    void watchForWrites(const std::filesystem::path& file);

    /// Whether the file has changed though no checkpoint has run. If so, no connection can use its log any more.
    bool noticeOverwriting() const;

    std::optional<Files> watched_;
    mutable std::string lastCheckpoint_; ///< The log's state when last seen, and the file's size and first bytes then.
    mutable std::string contentsThen_;
    mutable bool overwritten_ = false;
    std::optional<std::pair<std::filesystem::path, std::filesystem::file_time_type>> unlocked_;
};

/// The file that a connection stands for.
std::filesystem::path fileOf(const SQLite::Database& database);

/// Removes a workspace with its write-ahead log. Nothing may have it open.
void removeFiles(const std::filesystem::path& file);

} // namespace newsglass::store
