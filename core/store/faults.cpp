#include "core/store/faults.h"

#include "core/store/connection.h"
#include "core/store/network_disks.h"
#include "datasets/failure_text.h"

#include <sqlite3.h>
#include <unistd.h>

namespace newsglass::store {

namespace fs = std::filesystem;

void cannotWrite(const fs::path& file, const std::string& cause) {
    throw Unwritable("Cannot write " + file.string() + ": " + cause + ".");
}

void requireWritePermission(const fs::path& file) {
    std::error_code ignored;
    const fs::path folder = fs::weakly_canonical(fs::absolute(file), ignored).parent_path();
    if (!fs::is_directory(folder, ignored)) {
        cannotWrite(file, "there is no folder " + fs::absolute(file).parent_path().string());
    }
    if (fs::exists(file, ignored) && eaccess(file.c_str(), W_OK) != 0) {
        cannotWrite(file, "it is read-only. Work on a copy");
    }
    if (eaccess(folder.c_str(), W_OK) != 0) {
        cannotWrite(file, "its folder is read-only");
    }
}

void requireWritable(const fs::path& file) {
    requireWritePermission(file);
    if (isOnNetworkDisk(file)) {
        cannotWrite(file, "it lies on a network disk, where a workspace can be read but not safely changed. Work on "
                          "a local disk, and copy it there");
    }
}

void fail(const SQLite::Exception& failure, const fs::path& file) {
    const std::string name = file.string();
    std::error_code ignored;
    switch (failure.getErrorCode() & 0xFF) {
    case SQLITE_NOTADB:
        throw Error(name + " is not a Newsglass workspace.");
    case SQLITE_CORRUPT:
        throw Error(name + " is damaged or cut short, as by a copy that did not finish.");
    case SQLITE_BUSY:
        throw Unwritable(name + " is locked by another program; try again when that has finished.");
    case SQLITE_FULL:
        cannotWrite(file, "the disk is full. That is its own, or the one with TMPDIR. No finished change is lost");
    case SQLITE_IOERR:
        if (const int kind = failure.getExtendedErrorCode();
            kind == SQLITE_IOERR_READ || kind == SQLITE_IOERR_SHORT_READ || kind == SQLITE_IOERR_CORRUPTFS) {
            throw Error("Cannot read " + name + ": the disk reports a fault.");
        }
        cannotWrite(file, "the disk is full or faulty, or a quota is used up. No finished change is lost");
    case SQLITE_CANTOPEN:
        if (fs::exists(file, ignored) && eaccess(file.c_str(), R_OK) != 0) {
            throw Error("Cannot open " + name + ": you have no permission to read it.");
        }
        requireWritable(file);
        throw Error("Cannot open " + name + " or the -wal and -shm files beside it; the disk may be full.");
    case SQLITE_READONLY:
        requireWritable(file);
        cannotWrite(file, "it was read-only when it was opened, or has been moved. Open it again");
    case SQLITE_CONSTRAINT:
        if (failure.getExtendedErrorCode() == SQLITE_CONSTRAINT_COMMITHOOK) {
            cannotWrite(file, "it, or the -wal file beside it, was moved, deleted or replaced while it was open");
        }
        throw Error("Cannot write " + name + ": another program has changed it meanwhile, or it is damaged.");
    case SQLITE_AUTH:
        throw Error(name + " was changed by another program while it was being read. Open it again.");
    case SQLITE_NOMEM:
        throw Error("There is not enough memory to work on " + name + ".");
    default:
        throw Error(name + " seems to be damaged (" + failure.what() + ").");
    }
}

void fail(const SQLite::Exception& failure, const SQLite::Database& database) {
    fail(failure, fileOf(database));
}

void damaged(const SQLite::Database& database, const std::string& what) {
    throw Error(fileOf(database).string() + " is damaged: " + what + ".");
}

void unreadable(const SQLite::Database& database, const std::string& part, const std::exception& cause) {
    if (isOutOfMemory(cause)) {
        throw Error("There is not enough memory for " + part + " of " + fileOf(database).string() + ".");
    }
    // Only our own messages are fit to show.
    const bool ours = dynamic_cast<const Error*>(&cause) != nullptr;
    throw Error(fileOf(database).string() + " is damaged: " + part + " cannot be read." +
                (ours ? std::string(" ") + cause.what() : ""));
}

} // namespace newsglass::store
