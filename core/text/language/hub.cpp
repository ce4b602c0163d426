#include "core/text/language/hub.h"

#include "core/store/staging.h"
#include "core/text/language/download.h"
#include "core/text/language/sentence_encoder.h"
#include "datasets/plain_text.h"

#include <algorithm>
#include <fstream>

namespace newsglass::language {
namespace {

namespace fs = std::filesystem;

std::string userCaches() {
    return variable("XDG_CACHE_HOME", variable("HOME", ".") + "/.cache");
}

fs::path cacheFolder() {
    return fs::path(variable("NEWSGLASS_CACHE", userCaches() + "/newsglass")) / "models";
}

/// Where Hugging Face's own libraries keep the model's main branch, if they have fetched its weights.
std::optional<fs::path> sharedSnapshot(std::string name) {
    const std::string home = variable("HF_HOME", userCaches() + "/huggingface");
    const fs::path cache = variable("HF_HUB_CACHE", variable("HUGGINGFACE_HUB_CACHE", home + "/hub"));
    const fs::path repository = cache / ("models--" + name.replace(name.find('/'), 1, "--"));
    std::string commit;
    std::ifstream(repository / "refs" / "main") >> commit;
    const fs::path snapshot = repository / "snapshots" / commit;
    std::error_code absent;
    return !commit.empty() && fs::exists(snapshot / modelFiles.back().path, absent) ? std::optional(snapshot)
                                                                                    : std::nullopt;
}

/// Whether the snapshot has this file, or Hugging Face's libraries have noted that the model has none.
bool settles(const fs::path& snapshot, std::string_view path) {
    const fs::path absences = snapshot.parent_path().parent_path() / ".no_exist" / snapshot.filename();
    return fs::exists(snapshot / path) || fs::exists(absences / path);
}

bool isOffline() {
    const std::string value = asciiLower(variable("HF_HUB_OFFLINE", variable("TRANSFORMERS_OFFLINE", "")));
    return value == "1" || value == "on" || value == "yes" || value == "true";
}

/// Whether a name is OWNER/MODEL, and so safe in a path and in a URL.
bool isHubName(std::string_view name) {
    const auto isPart = [](std::string_view part) {
        return !part.empty() && part.front() != '.' && std::ranges::all_of(part, [](unsigned char c) {
            return (c < 0x80 && std::isalnum(c) != 0) || c == '-' || c == '_' || c == '.';
        });
    };
    const std::size_t slash = name.find('/');
    return slash != std::string_view::npos && isPart(name.substr(0, slash)) && isPart(name.substr(slash + 1));
}

/// Takes each file from `snapshot` if that settles it, and else from the hub.
ModelFiles fetch(const std::string& name, const std::optional<fs::path>& snapshot, const Progress& progress) {
    std::string hub = variable("HF_ENDPOINT", "https://huggingface.co");
    hub.erase(hub.find_last_not_of('/') + 1);
    return gatherModel(name, [&](std::string_view path) {
        if (snapshot && settles(*snapshot, path)) {
            return readModelFile(*snapshot / path);
        }
        const std::string url = hub + "/" + name + "/resolve/main/" + std::string(path);
        Response download = get(url, "Fetching " + std::string(path), progress);
        if (download.status == 200) {
            return std::move(download.bytes);
        }
        const std::string status = "HTTP " + std::to_string(download.status);
        // The hub answers for an unknown model as it does for a private one.
        if (path == modelFiles.front().path &&
            (download.status == 401 || download.status == 403 || download.status == 404)) {
            throw Error("There is no folder " + name + ", and " + hub + " offers no public model of that name (" +
                        status + ").");
        }
        if (download.status != 404) {
            throw Error("Cannot fetch " + url + ": the server answered " + status + ".");
        }
        return std::string();
    });
}

/// Writes beside `folder` and then renames, so that it is whole or absent.
void keep(const ModelFiles& files, const fs::path& folder) {
    const std::string problem =
        "Cannot keep the language model in " + folder.string() + "; NEWSGLASS_CACHE chooses another place.";
    std::error_code failure;
    fs::create_directories(folder.parent_path(), failure);
    if (failure) {
        throw Error(problem);
    }
    const store::StagingFolder staging(folder.parent_path());
    const fs::path staged = staging.path() / "model";
    const bool written = std::ranges::all_of(modelFiles, [&](const ModelFile& file) {
        const std::string& bytes = files.*file.bytes;
        if (bytes.empty()) {
            return true;
        }
        const fs::path path = staged / file.path;
        fs::create_directories(path.parent_path(), failure);
        return static_cast<bool>((std::ofstream(path, std::ios::binary) << bytes).flush());
    });
    if (written) {
        fs::rename(staged, folder, failure);
    }
    // Another program may have put it there first.
    if (!fs::is_directory(folder)) {
        throw Error(problem);
    }
}

} // namespace

ModelFiles obtainModel(const std::string& source, const Progress& progress) {
    if (fs::is_directory(source)) {
        return readModelFolder(source, fs::canonical(source).filename());
    }
    if (fs::exists(source) || !isHubName(source)) {
        throw Error(source + " is neither a folder nor a model's name on Hugging Face, such as " +
                    std::string(defaultModel) + ".");
    }
    const fs::path folder = cacheFolder() / source;
    const bool cached = fs::is_directory(folder);
    const std::optional<fs::path> snapshot = sharedSnapshot(source);
    if (!cached && isOffline()) {
        if (!snapshot) {
            throw Error(source + " has not been fetched before, and HF_HUB_OFFLINE forbids fetching it. Unset that, or "
                                 "name a folder that holds the model.");
        }
        return readModelFolder(*snapshot, source);
    }
    ModelFiles files;
    try {
        files = cached ? readModelFolder(folder, source) : fetch(source, snapshot, progress);
        const SentenceEncoder usable(files);
    } catch (const Error& failure) {
        if (cached) {
            throw Error(failure.what() + (" Remove " + folder.string() + " to fetch it again."));
        }
        throw;
    }
    if (!cached) {
        keep(files, folder);
    }
    return files;
}

} // namespace newsglass::language
