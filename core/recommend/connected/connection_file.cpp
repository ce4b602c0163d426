#include "core/recommend/connected/connection_file.h"

#include "core/values/json.h"
#include "datasets/error.h"

#include <fstream>
#include <random>

namespace newsglass::connected {

NLOHMANN_JSON_SERIALIZE_ENUM(Connection::Kind, {{Connection::Kind::Python, "python"},
                                                {Connection::Kind::Command, "command"},
                                                {Connection::Kind::Url, "url"},
                                                {Connection::Kind::Socket, "socket"}})

void to_json(nlohmann::json& json, const Verdict& verdict) {
    json = {{"name", verdict.name},
            {"passed", verdict.passed ? nlohmann::json(*verdict.passed) : nlohmann::json()},
            {"text", verdict.text},
            {"isCaveat", verdict.isCaveat}};
}

void from_json(const nlohmann::json& json, Verdict& verdict) {
    verdict = {json.at("name"), json.at("passed").is_null() ? std::nullopt : std::optional<bool>(json.at("passed")),
               json.at("text"), json.at("isCaveat")};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Connection, kind, target, protocol, interpreter, folder, tokenVariable, sent,
                                   history, batch, timeout, budget)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Traits, secondsPerCase, probes, exact, batchable, needsSlate, needsHistory,
                                   readsText, attentionHeads, selfAttentionHeads, vectorWidth, verdicts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Record, connection, traits, workspace)

namespace {

namespace fs = std::filesystem;

constexpr std::string_view digits = "0123456789abcdef";
constexpr std::size_t keyLength = 32;

fs::path folder() {
    const char* own = std::getenv("XDG_CONFIG_HOME");
    const char* home = std::getenv("HOME");
    if (own != nullptr && *own == '/') {
        return fs::path(own) / "newsglass/connections";
    }
    if (home == nullptr) {
        throw Error("Connections are kept in your configuration folder; set HOME or XDG_CONFIG_HOME.");
    }
    return fs::path(home) / ".config/newsglass/connections";
}

fs::path pathOf(const std::string& key) {
    return folder() / (key + ".json");
}

} // namespace

std::string newKey() {
    std::random_device random;
    std::string key(keyLength, '0');
    std::ranges::generate(key, [&] { return digits[random() % digits.size()]; });
    return key;
}

std::optional<Record> readRecord(const std::string& key) {
    // The key comes from a workspace, so it must not lead anywhere else.
    if (key.size() != keyLength || key.find_first_not_of(digits) != std::string::npos) {
        return {};
    }
    std::ifstream file(pathOf(key));
    try {
        return file ? std::optional(nlohmann::json::parse(file).get<Record>()) : std::nullopt;
    } catch (const nlohmann::json::exception&) {
        throw Error(pathOf(key).string() + " is damaged. Remove it, and connect the model again.");
    }
}

void writeRecord(const std::string& key, const Record& record) {
    std::error_code problem;
    fs::create_directories(folder(), problem);
    fs::permissions(folder(), fs::perms::owner_all, problem);
    const fs::path staged = folder() / (newKey() + ".new");
    std::ofstream file;
    if (!problem) {
        file.open(staged);
        fs::permissions(staged, fs::perms::owner_read | fs::perms::owner_write, problem);
    }
    file << nlohmann::json(record).dump(2, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
    file.close();
    if (!file || problem) {
        fs::remove(staged, problem);
        throw Error("Cannot keep the connection in " + folder().string() + ".");
    }
    fs::rename(staged, pathOf(key));
}

void removeRecord(const std::string& key, const fs::path& workspace) {
    std::error_code ignored;
    if (const auto record = readRecord(key);
        record && (fs::equivalent(record->workspace, workspace, ignored) || !fs::exists(record->workspace, ignored))) {
        fs::remove(pathOf(key), ignored);
    }
}

} // namespace newsglass::connected
