#include "core/language/hub.h"

#include "core/language/sentence_encoder.h"

#include <curl/curl.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

namespace newsglass::language {
namespace {

namespace fs = std::filesystem;

constexpr long secondsToConnect = 30;
constexpr long secondsOfSilence = 120;

std::string variable(const char* name, const std::string& otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

fs::path cacheFolder() {
    const std::string caches = variable("XDG_CACHE_HOME", variable("HOME", ".") + "/.cache");
    return fs::path(variable("NEWSGLASS_CACHE", caches + "/newsglass")) / "models";
}

/// OWNER/MODEL, which is then safe in a path and in a URL.
bool isHubName(std::string_view name) {
    const auto isPart = [](std::string_view part) {
        return !part.empty() && part.front() != '.' && std::ranges::all_of(part, [](unsigned char c) {
            return (c < 0x80 && std::isalnum(c) != 0) || c == '-' || c == '_' || c == '.';
        });
    };
    const std::size_t slash = name.find('/');
    return slash != std::string_view::npos && isPart(name.substr(0, slash)) && isPart(name.substr(slash + 1));
}

/// One GET, into memory.
class Download {
public:
    Download(const std::string& url, std::string stage, const Progress& progress)
        : stage_(std::move(stage)), progress_(progress) {
        const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> owner(curl_easy_init(), curl_easy_cleanup);
        CURL* curl = owner.get();
        curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
        curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, url.starts_with("http://") ? "http,https" : "https");
        curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
        curl_easy_setopt(curl, CURLOPT_MAXREDIRS, 10L);
        curl_easy_setopt(curl, CURLOPT_USERAGENT, "newsglass");
        curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
        curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, secondsToConnect);
        curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
        curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, secondsOfSilence);
        curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, &Download::receive);
        curl_easy_setopt(curl, CURLOPT_WRITEDATA, this);
        curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, &Download::report);
        curl_easy_setopt(curl, CURLOPT_XFERINFODATA, this);
        curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
        const CURLcode result = curl_easy_perform(curl);
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        if (result != CURLE_OK) {
            throw Error("Cannot fetch " + url + ": " + curl_easy_strerror(result) +
                        ". Without a connection, name a folder that holds the model.");
        }
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    }

    long status = 0;
    std::string bytes;

private:
    /// An exception must not pass through libcurl.
    bool attempt(const std::function<void()>& work) noexcept {
        try {
            work();
        } catch (...) {
            failure_ = std::current_exception();
        }
        return !failure_;
    }

    static std::size_t receive(char* data, std::size_t /*size*/, std::size_t count, void* self) {
        auto& download = *static_cast<Download*>(self);
        return download.attempt([&] { download.bytes.append(data, count); }) ? count : 0;
    }

    static int report(void* self, curl_off_t total, curl_off_t done, curl_off_t /*toSend*/, curl_off_t /*sent*/) {
        auto& download = *static_cast<Download*>(self);
        return download.attempt([&] { download.advance(total, done); }) ? 0 : 1;
    }

    void advance(curl_off_t total, curl_off_t done) {
        if (static_cast<std::size_t>(std::max(total, done)) > largestModelFile) {
            throw Error(stage_ + " stopped: it is larger than the limit of 2 GiB.");
        }
        progress_.check();
        if (const curl_off_t percent = total > 0 ? 100 * done / total : 0; percent != percent_) {
            percent_ = percent;
            progress_.report(stage_, static_cast<double>(percent) / 100);
        }
    }

    std::string stage_;
    const Progress& progress_;
    curl_off_t percent_ = -1;
    std::exception_ptr failure_;
};

ModelFiles fetch(const std::string& name, const Progress& progress) {
    std::string hub = variable("HF_ENDPOINT", "https://huggingface.co");
    hub.erase(hub.find_last_not_of('/') + 1);
    return gatherModel(name, [&](std::string_view path) {
        const std::string url = hub + "/" + name + "/resolve/main/" + std::string(path);
        Download download(url, "Fetching " + std::string(path), progress);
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
    std::string staging = folder.parent_path() / ".partial-XXXXXX";
    if (mkdtemp(staging.data()) == nullptr) {
        throw Error(problem);
    }
    const bool written = std::ranges::all_of(modelFiles, [&](const ModelFile& file) {
        const std::string& bytes = files.*file.bytes;
        if (bytes.empty()) {
            return true;
        }
        const fs::path path = fs::path(staging) / file.path;
        fs::create_directories(path.parent_path(), failure);
        return static_cast<bool>((std::ofstream(path, std::ios::binary) << bytes).flush());
    });
    if (written) {
        fs::rename(staging, folder, failure);
    }
    fs::remove_all(staging, failure);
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
    ModelFiles files;
    try {
        files = cached ? readModelFolder(folder, source) : fetch(source, progress);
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
