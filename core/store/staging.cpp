#include "core/store/staging.h"

#include "core/store/faults.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>

namespace newsglass::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = ".newsglass-partial-";
/// The file in a staging folder that its program holds locked for as long as it lives.
constexpr const char* lockName = ".lock";

bool isStagingName(const fs::path& path) {
    return path.filename().native().starts_with(prefix);
}

bool isAbandoned(const fs::path& folder) {
    const int lock = open((folder / lockName).c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW);
    if (lock < 0) {
        // Its program is about to make the lock, or was killed just then.
        std::error_code absent;
        return errno == ENOENT &&
               fs::last_write_time(folder, absent) < fs::file_time_type::clock::now() - std::chrono::minutes(1);
    }
    const bool unlocked = flock(lock, LOCK_EX | LOCK_NB) == 0;
    close(lock);
    return unlocked;
}

/// Copies a file's group and mode. What cannot be given leaves the mode, so a copy is never open to more people.
void copyPermissions(const fs::path& like, int descriptor) {
    if (struct stat model = {}; stat(like.c_str(), &model) == 0) {
        const bool sameGroup = fchown(descriptor, static_cast<uid_t>(-1), model.st_gid) == 0;
        fchmod(descriptor, (model.st_mode & (sameGroup ? 0666 : 0606)) | S_IRUSR | S_IWUSR);
    }
}

void settle(const fs::path& staged, const fs::path& like) {
    const int descriptor = open(staged.c_str(), O_WRONLY | O_CLOEXEC);
    copyPermissions(like, descriptor);
    const int problem = descriptor >= 0 && fsync(descriptor) == 0 ? 0 : errno;
    close(descriptor);
    if (problem != 0) {
        cannotWrite(staged, std::strerror(problem));
    }
}

} // namespace

StagingFolder::StagingFolder(const fs::path& parent) {
    clearLeftovers(parent);
    std::string name = fs::absolute(parent) / (std::string(prefix) + "XXXXXX");
    if (mkdtemp(name.data()) == nullptr) {
        cannotWrite(parent, std::strerror(errno));
    }
    path_ = name;
    // It gets its name only when it is locked.
    const fs::path unnamed = path_ / ".new-lock";
    lock_ = open(unnamed.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    flock(lock_, LOCK_EX);
    std::error_code ignored;
    fs::rename(unnamed, path_ / lockName, ignored);
}

StagingFolder::~StagingFolder() {
    close(lock_); // First, as NFS keeps a folder that holds an open file.
    std::error_code ignored;
    fs::remove_all(path_, ignored);
    fs::remove(link_, ignored);
}

void StagingFolder::linkFrom(const fs::path& folder) {
    std::error_code refused;
    fs::create_directory_symlink(path_, folder / path_.filename(), refused);
    link_ = refused ? fs::path() : folder / path_.filename();
}

void clearLeftovers(const fs::path& folder) {
    std::error_code ignored;
    for (fs::directory_iterator entry(folder, ignored); entry != fs::directory_iterator(); entry.increment(ignored)) {
        if (!isStagingName(*entry)) {
            continue;
        }
        const fs::path staging = entry->is_symlink(ignored) ? fs::read_symlink(*entry, ignored) : entry->path();
        if (staging.filename() == entry->path().filename() && isAbandoned(staging)) {
            fs::remove_all(staging, ignored);
            fs::remove(*entry, ignored);
        }
    }
}

fs::path destinationOf(const fs::path& path) {
    constexpr int mostLinks = 40;
    fs::path destination = fs::absolute(path);
    std::error_code ignored;
    for (int links = 0; fs::is_symlink(destination, ignored); ++links) {
        if (links == mostLinks) {
            cannotWrite(path, "its symbolic links form a loop");
        }
        destination = destination.parent_path() / fs::read_symlink(destination, ignored);
    }
    return destination;
}

void writeWhole(const fs::path& target, const fs::path& like, const std::function<void(const fs::path&)>& write) {
    requireWritePermission(target);
    const fs::path destination = destinationOf(target);
    StagingFolder staging(destination.parent_path());
    staging.linkFrom(destinationOf(like).parent_path());
    const fs::path staged = staging.path() / "file";
    try {
        write(staged);
        settle(staged, like);
    } catch (const Unwritable& failure) {
        std::string message = failure.what();
        const std::size_t at = message.find(staged.native());
        throw Unwritable(at == std::string::npos ? message : message.replace(at, staged.native().size(), target));
    }
    std::error_code problem;
    fs::rename(staged, destination, problem);
    if (problem) {
        cannotWrite(target, problem.message());
    }
}

} // namespace newsglass::store
