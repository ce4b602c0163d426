#include "core/store/file_locks.h"

#include "datasets/error.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdarg>
#include <map>
#include <mutex>

namespace newsglass::store {
namespace {

/// For each file, the descriptor that holds its locks. SQLite expects all its connections to share one set of them.
struct LockHolders {
    std::mutex mutex;
    std::map<std::pair<dev_t, ino_t>, int> byFile;
};

LockHolders& holders() {
    static auto* const all = new LockHolders; // A connection may close after static objects are destroyed.
    return *all;
}

int lockThroughHolder(int descriptor, int command, struct flock& asked) {
    struct stat file = {};
    if (fstat(descriptor, &file) != 0) {
        return -1;
    }
    const std::scoped_lock guard(holders().mutex);
    auto& byFile = holders().byFile;
    auto holder = byFile.find({file.st_dev, file.st_ino});
    if (holder == byFile.end()) {
        const int duplicate = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        if (duplicate < 0) {
            return -1;
        }
        holder = byFile.emplace(std::pair(file.st_dev, file.st_ino), duplicate).first;
    }
    asked.l_pid = 0;
    return fcntl(holder->second, command, &asked);
}

int sqliteFcntl(int descriptor, int command, ...) {
    std::va_list arguments;
    va_start(arguments, command);
    void* const argument = va_arg(arguments, void*);
    va_end(arguments);
    if (command == F_SETLK || command == F_GETLK) {
        return lockThroughHolder(descriptor, command == F_SETLK ? F_OFD_SETLK : F_OFD_GETLK,
                                 *static_cast<struct flock*>(argument));
    }
    return fcntl(descriptor, command, argument);
}

/// The `close` that SQLite calls, which it does only when none of its connections needs a lock on that file.
int sqliteClose(int descriptor) {
    if (struct stat file = {}; fstat(descriptor, &file) == 0) {
        const std::scoped_lock guard(holders().mutex);
        if (const auto holder = holders().byFile.extract({file.st_dev, file.st_ino})) {
            struct flock everything = {.l_type = F_UNLCK, .l_whence = SEEK_SET};
            fcntl(holder.mapped(), F_OFD_SETLK, &everything);
            close(holder.mapped());
        }
    }
    return close(descriptor);
}

bool replaceSystemCalls() {
    sqlite3_vfs* const files = sqlite3_vfs_find("unix");
    return files != nullptr && files->iVersion >= 3 && files->xSetSystemCall != nullptr &&
           files->xSetSystemCall(files, "close", reinterpret_cast<sqlite3_syscall_ptr>(sqliteClose)) == SQLITE_OK &&
           files->xSetSystemCall(files, "fcntl", reinterpret_cast<sqlite3_syscall_ptr>(sqliteFcntl)) == SQLITE_OK;
}

} // namespace

void secureLocks() {
    static const bool secured = replaceSystemCalls();
    if (!secured) {
        throw Error(std::string("SQLite ") + sqlite3_libversion() + " cannot lock a workspace safely.");
    }
}

bool isLocked(const std::filesystem::path& file) {
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    struct flock anywhere = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const bool locked = fcntl(descriptor, F_OFD_GETLK, &anywhere) == 0 && anywhere.l_type != F_UNLCK;
    close(descriptor);
    return locked;
}

} // namespace newsglass::store
