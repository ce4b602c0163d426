#include "core/recommend/connected/connection.h"

#include "core/recommend/connected/message.h"
#include "datasets/error.h"
#include "datasets/joined.h"
#include "datasets/plain_text.h"

#include <curl/curl.h>

#include <filesystem>
#include <sstream>
#include <unistd.h>

namespace newsglass::connected {
namespace {

namespace fs = std::filesystem;

/// One part of a URL; empty where it has none, or is no URL.
std::string partOf(const std::string& url, CURLUPart part) {
    const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> parsed(curl_url(), curl_url_cleanup);
    char* text = nullptr;
    if (curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0) == CURLUE_OK) {
        curl_url_get(parsed.get(), part, &text, 0);
    }
    const std::unique_ptr<char, decltype(&curl_free)> owner(text, curl_free);
    return text != nullptr ? text : "";
}

/// A program's absolute path. Links stay, since a virtual environment's Python is one.
std::string programCalled(const std::string& name) {
    const char* path = std::getenv("PATH");
    std::istringstream folders(name.find('/') != std::string::npos ? "." : path != nullptr ? path : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
        const fs::path program = fs::absolute(fs::path(folder) / name).lexically_normal();
        if (access(program.c_str(), X_OK) == 0 && !fs::is_directory(program)) {
            return program;
        }
    }
    throw UsageError("There is no Python interpreter " + name + "; name one with --interpreter.");
}

void completePython(Connection& python) {
    const std::size_t colon = python.target.rfind(':');
    if (colon == std::string::npos || colon == 0 || colon + 1 == python.target.size()) {
        throw UsageError("Name a Python function as FILE:FUNCTION, such as my.py:score.");
    }
    const fs::path file = fs::absolute(fileOf(python)).lexically_normal();
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) {
        throw Error("There is no file " + file.string() + ".");
    }
    python.target = file.string() + python.target.substr(colon);
    python.interpreter = programCalled(python.interpreter.empty() ? "python3" : python.interpreter);
}

void completeUrl(Connection& endpoint) {
    if (!isAmong(partOf(endpoint.target, CURLUPART_SCHEME), "http https")) {
        throw UsageError("An endpoint's address starts with http:// or https://.");
    }
    if (const std::string path = partOf(endpoint.target, CURLUPART_PATH); endpoint.protocol.empty()) {
        endpoint.protocol = path.ends_with("/infer") ? "v2" : path.ends_with("/invocations") ? "mlflow" : "newsglass";
    }
    if (!isAmong(endpoint.protocol, "newsglass v2 mlflow")) {
        throw UsageError("The protocol is newsglass, v2 (Open Inference) or mlflow.");
    }
}

std::string placeOf(const Connection& connection) {
    switch (connection.kind) {
    case Connection::Kind::Python:
        return "the function " + connection.target + ", which " + connection.interpreter + " runs on this computer";
    case Connection::Kind::Command:
        return "a program on this computer, started in " + connection.folder + " by: " + connection.target;
    case Connection::Kind::Socket:
        return "the session on this computer that listens at " + connection.target;
    case Connection::Kind::Url:
        break;
    }
    const bool local = isAmong(partOf(connection.target, CURLUPART_HOST), "localhost 127.0.0.1 [::1]");
    const bool encrypted = partOf(connection.target, CURLUPART_SCHEME) == "https";
    return publicPartOf(connection.target) + (local       ? ", on this computer"
                                              : encrypted ? ", over the network"
                                                          : ", over the network and unencrypted");
}

} // namespace

Connection completed(Connection wanted) {
    if (trimmed(wanted.target).empty()) {
        throw UsageError("Say where the model is: a Python function, a command or a URL.");
    }
    if (wanted.kind == Connection::Kind::Url) {
        completeUrl(wanted);
    } else {
        wanted.protocol = "newsglass";
    }
    if (wanted.kind == Connection::Kind::Python) {
        completePython(wanted);
    }
    wanted.folder = fs::absolute(wanted.folder.empty() ? "." : wanted.folder).lexically_normal();
    fieldsSentTo(wanted);
    return wanted;
}

std::string fileOf(const Connection& python) {
    return python.target.substr(0, python.target.rfind(':'));
}

std::string publicPartOf(const std::string& url) {
    const std::string port = partOf(url, CURLUPART_PORT);
    return partOf(url, CURLUPART_SCHEME) + "://" + partOf(url, CURLUPART_HOST) + (port.empty() ? "" : ":" + port) +
           partOf(url, CURLUPART_PATH);
}

std::string destinationOf(const Connection& connection) {
    const std::vector<SentField> fields = fieldsSentTo(connection);
    const auto sends = [&](std::string_view field) { return std::ranges::count(fields, field, &SentField::field) > 0; };
    std::vector<std::string> data;
    if (sends("reader")) {
        data.emplace_back("ids");
    }
    if (connection.protocol == "newsglass" || std::ranges::any_of(fields, &SentField::ofHistory)) {
        data.emplace_back("clicks");
    }
    if (sends("interests")) {
        data.emplace_back("declared interests");
    }
    if (sends("time")) {
        data.emplace_back("times of visit");
    }
    return (data.empty() ? "The articles on offer" : "Readers’ " + joined(data, ", ") + " and the articles on offer") +
           " go to " + placeOf(connection) + ".";
}

std::vector<Verdict> Traits::abilities() const {
    const bool attends = attentionHeads + selfAttentionHeads > 0;
    return {{"words", readsText,
             readsText
                 ? "It reads text, so words are explained and headlines can be edited."
                 : "No change of text moved a score in the sample. Each explanation tries its own articles’ words."},
            {"attention", attends,
             attends ? "It hands over attention, which Internals draws."
                     : "It hands over no attention, so none is drawn or audited."},
            {"vectors", vectorWidth > 0,
             vectorWidth > 0 ? "It hands over articles’ vectors, which Internals maps."
                             : "It hands over no vectors, so there is no map."}};
}

} // namespace newsglass::connected
