#include "core/recommend/connected/transport.h"

#include "core/recommend/connected/message.h"

#include <curl/curl.h>

#include <condition_variable>
#include <mutex>
#include <sstream>

namespace newsglass::connected {
namespace {

constexpr int mostAttempts = 4;

bool isPassing(long status) {
    return status == 429 || status == 502 || status == 503 || status == 504;
}

void pause(double seconds, const Progress& progress) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, progress.stop, std::chrono::duration<double>(seconds),
                                           [] { return false; });
    progress.check();
}

/// Posts to the one address that the user was shown: through no proxy, and following no redirection.
class HttpTransport : public Transport {
public:
    explicit HttpTransport(Connection connection) : connection_(std::move(connection)) {
        for (const char* header : {"Content-Type: application/json", "Expect:"}) {
            addHeader(header);
        }
        if (!connection_.tokenVariable.empty()) {
            const char* token = std::getenv(connection_.tokenVariable.c_str());
            token_ = token != nullptr ? token : "";
            if (token_.empty() || token_.find_first_of("\r\n") != std::string::npos) {
                throw Error("needs its token, on one line, in the environment variable that it was connected with.");
            }
            addHeader(("Authorization: Bearer " + token_).c_str());
        }
        CURL* curl = curl_.get();
        curl_easy_setopt(curl, CURLOPT_URL, connection_.target.c_str());
        curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
        curl_easy_setopt(curl, CURLOPT_PROXY, "");
        curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers_.get());
        curl_easy_setopt(curl, CURLOPT_USERAGENT, "newsglass");
        curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
        curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(connection_.timeout * 1000));
        curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, &HttpTransport::receive);
        curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply_);
        curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, &HttpTransport::isStopped);
        curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
        if (const char* authorities = std::getenv("SSL_CERT_FILE")) {
            curl_easy_setopt(curl, CURLOPT_CAINFO, authorities);
        }
    }

    std::string exchange(const std::string& message, const Progress& progress) override {
        for (int attempt = 1;; ++attempt) {
            const long status = post(message, progress);
            if (status / 100 == 2) {
                return std::exchange(reply_, {});
            }
            curl_off_t asked = 0;
            curl_easy_getinfo(curl_.get(), CURLINFO_RETRY_AFTER, &asked);
            const double seconds = std::max(static_cast<double>(asked), 0.25 * (1 << attempt));
            if (!isPassing(status) || attempt == mostAttempts || seconds > connection_.timeout) {
                refuse(status, attempt);
            }
            pause(seconds, progress);
        }
    }

private:
    static std::size_t receive(const char* bytes, std::size_t /*one*/, std::size_t count, std::string* reply) noexcept {
        try {
            return reply->append(bytes, count).size() > longestReply ? 0 : count;
        } catch (const std::exception&) {
            return 0;
        }
    }

    static int isStopped(const Progress* progress, curl_off_t /*toGet*/, curl_off_t /*got*/, curl_off_t /*toSend*/,
                         curl_off_t /*sent*/) {
        return progress->stop.stop_requested() ? 1 : 0;
    }

    void addHeader(const char* header) { headers_.reset(curl_slist_append(headers_.release(), header)); }

    long post(const std::string& message, const Progress& progress) {
        CURL* curl = curl_.get();
        reply_.clear();
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, message.data());
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(message.size()));
        curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &progress);
        const CURLcode result = curl_easy_perform(curl);
        progress.check();
        if (result != CURLE_OK) {
            throw Error(result == CURLE_OPERATION_TIMEDOUT ? timeoutText(connection_)
                                                           : "gave no answer at " + publicPartOf(connection_.target) +
                                                                 ": " + curl_easy_strerror(result) + ".");
        }
        long status = 0;
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
        return status;
    }

    /// What an error page may echo and no message may show: the token, the URL's query, and each long value in that.
    std::vector<std::string> secrets() const {
        constexpr std::size_t shortestValue = 6;
        const std::size_t mark = connection_.target.find('?');
        const std::string query = mark == std::string::npos ? "" : connection_.target.substr(mark + 1);
        std::vector found{token_, query};
        std::istringstream parameters(query);
        for (std::string parameter; std::getline(parameters, parameter, '&');) {
            if (const std::string value = parameter.substr(parameter.find('=') + 1); value.size() >= shortestValue) {
                found.push_back(value);
            }
        }
        std::erase(found, "");
        return found;
    }

    [[noreturn]] void refuse(long status, int attempts) {
        for (const std::string& secret : secrets()) {
            for (std::size_t at = 0; (at = reply_.find(secret, at)) != std::string::npos; at += 3) {
                reply_.replace(at, secret.size(), "***");
            }
        }
        const std::string advice =
            status / 100 == 3 ? " Readers’ data follows no redirection; connect the address that it leads to."
            : status == 413   ? " Connect it with a smaller batch."
            : status == 429   ? " It is asked too often; wait, or connect it with a smaller budget."
            : status == 401 || status == 403 ? " Check its token."
                                             : "";
        const std::string text = "answered HTTP " + std::to_string(status) + " at " + publicPartOf(connection_.target) +
                                 (attempts > 1 ? ", " + std::to_string(attempts) + " times." : ".") + advice +
                                 (reply_.empty() ? "" : " It said: " + startOf(reply_));
        if (status == 400 || status == 422 || status == 500) {
            throw ModelError(text);
        }
        throw Error(text);
    }

    Connection connection_;
    std::string token_;
    std::string reply_;
    std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_{nullptr, curl_slist_free_all};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl_{curl_easy_init(), curl_easy_cleanup};
};

} // namespace

std::unique_ptr<Transport> httpTransport(const Connection& connection) {
    return std::make_unique<HttpTransport>(connection);
}

} // namespace newsglass::connected
