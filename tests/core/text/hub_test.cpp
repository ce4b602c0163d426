#include "core/text/language/hub.h"
#include "support/suite.h"
#include "support/tiny_language_model.h"

#include <netinet/in.h>
#include <unistd.h>

#include <thread>

using namespace newsglass;
using namespace newsglass::language;
using namespace newsglass::test;

namespace {

const std::string name = "owner/tiny";
const std::string weightsPath = "/owner/tiny/resolve/main/model.safetensors";

std::string answer(const std::string& status, const std::string& body = {}) {
    return "HTTP/1.1 " + status + "\r\nContent-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
}

using Answers = std::map<std::string, std::string>;

/// As on the real hub, the weights lie behind a redirect.
Answers answersFor(const ModelFiles& files) {
    Answers answers;
    for (const auto& [path, bytes] : modelFiles) {
        if (!(files.*bytes).empty()) {
            answers["/" + name + "/resolve/main/" + std::string(path)] = answer("200 OK", files.*bytes);
        }
    }
    answers["/store"] = std::exchange(answers[weightsPath], answer("302 Found\r\nLocation: /store"));
    return answers;
}

/// A server on the loopback interface, and an empty cache, that the environment names.
class Hub {
public:
    explicit Hub(Answers answers) : answers_(std::move(answers)) {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* plain = reinterpret_cast<sockaddr*>(&address);
        if (bind(socket_, plain, size) != 0 || listen(socket_, 4) != 0 || getsockname(socket_, plain, &size) != 0) {
            qFatal("Cannot listen on the loopback interface.");
        }
        qputenv("HF_ENDPOINT", "http://127.0.0.1:" + QByteArray::number(ntohs(address.sin_port)) + "/");
        qputenv("no_proxy", "127.0.0.1");
        qputenv("NEWSGLASS_CACHE", cache.path().c_str());
        qputenv("HF_HUB_CACHE", shared.path().c_str());
        qunsetenv("HF_HUB_OFFLINE");
        qunsetenv("TRANSFORMERS_OFFLINE");
        thread_ = std::thread([this] { serve(); });
    }

    ~Hub() {
        shutdown(socket_, SHUT_RDWR);
        thread_.join();
        close(socket_);
    }

    bool keptNothing() const { return std::filesystem::is_empty(cache.path()); }

    ScratchFolder cache;
    ScratchFolder shared; ///< The cache of Hugging Face's own libraries.
    std::atomic<int> requests = 0;
    std::atomic<int> busyFor = 0; ///< It answers so many requests with a 429.

private:
    void serve() {
        for (int client = 0; (client = accept(socket_, nullptr, nullptr)) >= 0; close(client)) {
            std::string request;
            for (char byte = 0; !request.ends_with("\r\n\r\n") && read(client, &byte, 1) == 1;) {
                request += byte;
            }
            ++requests;
            const auto found = answers_.find(QString::fromStdString(request).section(' ', 1, 1).toStdString());
            std::string reply = found == answers_.end() ? answer("404 Not Found", "No such file") : found->second;
            if (busyFor-- > 0) {
                reply = answer("429 Too Many Requests\r\nRetry-After: 1");
            }
            reply.insert(reply.find("\r\n"), "\r\nConnection: close");
            send(client, reply.data(), reply.size(), MSG_NOSIGNAL);
        }
    }

    Answers answers_;
    int socket_ = socket(AF_INET, SOCK_STREAM, 0);
    std::thread thread_;
};

} // namespace

class HubTest : public QObject {
    Q_OBJECT

    const ModelFiles model_ = TinyLanguageModel().files();

private slots:
    void aModelIsFetchedOnce() {
        Hub hub(answersFor(model_));
        std::map<std::string, double> reached;
        const ModelFiles fetched = obtainModel(
            name, {[&](std::string_view stage, double fraction) { reached[std::string(stage)] = fraction; }});
        QCOMPARE(reached["Fetching model.safetensors"], 1.0);
        const int requests = hub.requests;
        const ModelFiles kept = obtainModel(name);
        QCOMPARE(hub.requests.load(), requests);
        QCOMPARE(kept.name, name);
        for (const ModelFile& file : modelFiles) {
            QVERIFY(fetched.*file.bytes == model_.*file.bytes && kept.*file.bytes == model_.*file.bytes);
        }
        hub.cache.write("models/" + name + "/model.safetensors", "damaged");
        QVERIFY(errorOf([] { obtainModel(name); }).endsWith("models/owner/tiny to fetch it again."));
    }

    void aFolderOrABadNameAsksNoServer() {
        const Hub hub(answersFor(model_));
        const ScratchFolder scratch;
        const std::filesystem::path folder = TinyLanguageModel().saveIn(scratch);
        QCOMPARE(obtainModel(folder / "").name, "tiny");
        QVERIFY(errorOf([&] { obtainModel(scratch.path()); }).contains("no config.json"));
        std::filesystem::remove(folder / "model.safetensors");
        QVERIFY(errorOf([&] { obtainModel(folder); }).contains("no model.safetensors"));
        for (const char* source : {"", "tiny", "../tiny", "/no/folder", "owner/..", "a/b/c", "owner/a?b"}) {
            QVERIFY2(errorOf([&] { obtainModel(source); }).contains("neither a folder nor"), source);
        }
        QCOMPARE(hub.requests.load(), 0);
    }

    void aFailureLeavesNothing() {
        const std::string whole = answer("200 OK", model_.weights);
        const std::vector<std::tuple<std::string, std::string, const char*>> failures{
            {"/store", whole.substr(0, whole.size() / 2), "Cannot fetch"},
            {"/store", answer("200 OK", "<html>Sign in</html>"), "unusable model.safetensors"},
            {"/store", "HTTP/1.1 200 OK\r\nContent-Length: 9000000000\r\n\r\nx", "limit of 2 GiB"},
            {"/owner/tiny/resolve/main/1_Pooling/config.json", answer("503 Busy"), "HTTP 503"},
            {"/owner/tiny/resolve/main/config.json", answer("401 Unauthorized"), "no public model"},
            {"/owner/tiny/resolve/main/config.json", answer("200 OK", R"({"model_type": "t5"})"),
             "architecture is t5"}};
        for (const auto& [path, reply, message] : failures) {
            Answers answers = answersFor(model_);
            answers[path] = reply;
            const Hub hub(answers);
            const QString error = errorOf([] { obtainModel(name); });
            QVERIFY2(error.contains(message), qPrintable(error));
            QVERIFY(hub.keptNothing());
        }
    }

    void aBusyServerIsAskedAgain() {
        Hub hub(answersFor(model_));
        hub.busyFor = 1;
        QVERIFY(obtainModel(name).weights == model_.weights);
    }

    void offlineItAsksNoServerAndUsesHuggingFacesOwnCache() {
        const Hub hub(answersFor(model_));
        qputenv("HF_HUB_OFFLINE", "True");
        QVERIFY(errorOf([] { obtainModel(name); }).contains("HF_HUB_OFFLINE forbids"));

        qunsetenv("HF_HUB_CACHE");
        qputenv("HF_HOME", hub.shared.path().c_str());
        const std::string repository = "hub/models--owner--tiny/";
        hub.shared.write(repository + "refs/main", "c0ffee");
        for (const auto& [path, bytes] : modelFiles) {
            const char* folder = (model_.*bytes).empty() ? ".no_exist/c0ffee/" : "snapshots/c0ffee/";
            hub.shared.write(repository + folder + std::string(path), model_.*bytes);
        }
        QVERIFY(obtainModel(name).weights == model_.weights);
        qunsetenv("HF_HUB_OFFLINE");
        QVERIFY(obtainModel(name).weights == model_.weights);
        QCOMPARE(hub.requests.load(), 0);
    }

    void theAuthoritiesThatTheEnvironmentNamesAreTheOnesRead() {
        const Hub hub(answersFor(model_));
        qputenv("HF_ENDPOINT", qgetenv("HF_ENDPOINT").replace("http:", "https:"));
        const std::array variables{"REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE"};
        std::ranges::for_each(variables, qunsetenv);
        for (const char* variable : variables) {
            qputenv(variable, hub.shared.write("bundle.pem", "No certificate").c_str());
            const QString error = errorOf([] { obtainModel(name); });
            QVERIFY2(error.contains("SSL CA cert"), qPrintable(error));
            qunsetenv(variable);
        }
    }

    void aStopLeavesNothing() {
        const Hub hub(answersFor(model_));
        const std::stop_source source;
        const auto listener = [&](std::string_view stage, double) {
            if (stage.ends_with("safetensors")) {
                source.request_stop();
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, obtainModel(name, {listener, source.get_token()}));
        QVERIFY(hub.keptNothing());
    }
};

NEWSGLASS_SUITE(HubTest);

#include "hub_test.moc"
