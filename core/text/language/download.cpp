#include "core/text/language/download.h"

#include "core/text/language/model_files.h"

#include <curl/curl.h>

#include <cstdlib>
#include <thread>

namespace newsglass::language {
namespace {

using namespace std::chrono_literals;

constexpr long secondsToConnect = 30;
constexpr long secondsOfSilence = 120;
constexpr long tooManyRequests = 429;
constexpr int mostAttempts = 5;
constexpr curl_off_t longestPause = 300;

/// One GET, into memory.
class Download {
public:
    Download(const std::string& url, std::string stage, const Progress& progress)
        : stage_(std::move(stage)), progress_(progress) {
        const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> owner(curl_easy_init(), curl_easy_cleanup);
        CURL* curl = owner.get();
        const std::string authorities = variable(
            "REQUESTS_CA_BUNDLE", variable("CURL_CA_BUNDLE", variable("SSL_CERT_FILE", variable("SSL_CERT_DIR", ""))));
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
        if (!authorities.empty()) {
            curl_easy_setopt(curl, std::filesystem::is_directory(authorities) ? CURLOPT_CAPATH : CURLOPT_CAINFO,
                             authorities.c_str());
        }
        const CURLcode result = curl_easy_perform(curl);
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        if (result != CURLE_OK) {
            throw Error("Cannot fetch " + url + ": " + curl_easy_strerror(result) +
                        ". Without a connection, name a folder that holds the model.");
        }
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &response.status);
        curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retryAfter);
    }

    Response response;
    curl_off_t retryAfter = 0; ///< The seconds that the server asks for, or 0.

private:
    /// Runs `work` and keeps any exception, which must not pass through libcurl.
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
        return download.attempt([&] { download.response.bytes.append(data, count); }) ? count : 0;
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

} // namespace

std::string variable(const char* name, const std::string& otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

Response get(const std::string& url, const std::string& stage, const Progress& progress) {
    for (int attempt = 1;; ++attempt) {
        Download download(url, stage, progress);
        const curl_off_t seconds = download.retryAfter > 0 ? download.retryAfter : 1 << (attempt - 1);
        if (download.response.status != tooManyRequests || attempt == mostAttempts || seconds > longestPause) {
            return std::move(download.response);
        }
        for (auto waited = 0ms; waited < std::chrono::seconds(seconds); waited += 100ms) {
            progress.report("Waiting for the busy server", waited / std::chrono::duration<double>(seconds));
            std::this_thread::sleep_for(100ms);
        }
    }
}

} // namespace newsglass::language
