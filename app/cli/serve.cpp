#include "cli/serve.h"

#include "cli/command_line.h"
#include "core/store/dataset_store.h"
#include "core/values/bounded_json.h"
#include "datasets/failure_text.h"
#include "datasets/plain_text.h"

#include <condition_variable>
#include <deque>
#include <iostream>
#include <mutex>
#include <thread>

namespace newsglass::cli {
namespace {

using namespace std::chrono_literals;

struct Request {
    Json id;
    Json body;
    std::stop_source stop;
};

/// The requests that have been read and not yet answered. A thread reads on, so that one can be cancelled as it runs.
class Inbox {
public:
    void readToEnd() {
        for (std::string line; std::getline(std::cin, line);) {
            if (!trimmed(line).empty()) {
                // Bounded, as a value that nests without end could not be copied.
                add(parseJson(line).is_object() ? Json::parse(line) : Json());
            }
        }
        const std::scoped_lock lock(mutex_);
        ended_ = true;
        arrived_.notify_one();
    }

    /// The oldest request, which stays until `pop`. Nothing once the input has ended, or on a stop.
    std::optional<Request> front(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        arrived_.wait(lock, stop, [this] { return ended_ || !waiting_.empty(); });
        return waiting_.empty() || stop.stop_requested() ? std::nullopt : std::optional(waiting_.front());
    }

    void pop() {
        const std::scoped_lock lock(mutex_);
        waiting_.pop_front();
    }

private:
    void add(const Json& body) {
        const std::scoped_lock lock(mutex_);
        if (!body.contains("cancel")) {
            waiting_.push_back({body.contains("id") ? body["id"] : Json(), body});
            arrived_.notify_one();
            return;
        }
        for (Request& request : waiting_) {
            if (request.id == body["cancel"]) {
                request.stop.request_stop();
            }
        }
    }

    std::mutex mutex_;
    std::condition_variable_any arrived_;
    std::deque<Request> waiting_;
    bool ended_ = false;
};

class Server {
public:
    explicit Server(const api::Client& first) : client_(first.file(), first.deviceChoice()) {}

    void answer(const Request& request) {
        const auto write = [&](const Json& news) {
            Json line{{"id", request.id}};
            line.update(news);
            std::cout << textOf(line) << '\n' << std::flush;
        };
        const auto report = [&, last = std::chrono::steady_clock::time_point()](std::string_view stage,
                                                                                double fraction) mutable {
            if (const auto now = std::chrono::steady_clock::now(); now - last > 100ms) {
                last = now;
                write({{"progress", {{"stage", stage}, {"fraction", fraction}}}});
            }
        };
        try {
            if (!request.body.contains("command") || !request.body["command"].is_string()) {
                throw UsageError(
                    R"(A request is one line of JSON, such as {"id": 1, "command": "info", "options": {}}.)");
            }
            forgetIfChanged();
            client_.note = [&](const std::string& text) { write({{"note", text}}); };
            client_.status = [&](const std::string& text) { write({{"status", text}}); };
            const Progress progress{report, request.stop.get_token()};
            progress.check();
            const api::Report result = CommandLine().run(
                request.body["command"], request.body.value("options", Json::object()), client_, progress);
            std::ranges::for_each(result.notes, client_.note);
            write({{"result", result.json}, {"text", result.text}});
        } catch (const std::exception& failure) {
            write({{"error", failureText(failure)},
                   {"kind", request.stop.stop_requested() ? "cancelled" : kindOf(failure)}});
        }
    }

private:
    static const char* kindOf(const std::exception& failure) {
        return dynamic_cast<const UsageError*>(&failure) != nullptr ? "usage" : "failure";
    }

    /// Drops what is loaded once the data has changed, here or in another program, or the file has been replaced.
    void forgetIfChanged() {
        std::string stamp;
        if (std::error_code ignored; std::filesystem::exists(client_.file(), ignored)) {
            const auto saved = client_.workspace().rescue();
            if (saved && *saved != client_.file()) {
                client_ = api::Client(*saved, client_.deviceChoice());
                throw Error("The workspace was moved or replaced while it was open. All that it held is now in " +
                            saved->string() + ", which this goes on with.");
            }
            if (!saved) {
                stamp = client_.workspace().summary() ? store::dataStamp(client_.workspace()) : "";
            }
        }
        if (std::exchange(stamp_, stamp) != stamp || stamp.empty()) {
            client_ = api::Client(client_.file(), client_.deviceChoice());
        }
    }

    api::Client client_;
    std::string stamp_;
};

std::string wordOf(const std::string& option, const Json& value) {
    if (!value.is_string() && !value.is_number()) {
        throw UsageError("The option " + option + " takes text or a number, not " + value.type_name() + ".");
    }
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// Adds one use of an option. A list gives an option that takes several values, such as `edit`.
void addUse(std::vector<std::string>& arguments, const CLI::Option& option, const std::string& key, const Json& value) {
    const Json words = value.is_array() ? value : Json::array({value});
    if (std::ssize(words) != option.get_type_size_max()) {
        throw UsageError("The option " + key + " takes " +
                         (option.get_type_size_max() == 1 ? "one value" : option.get_type_name()) + " each time.");
    }
    arguments.push_back(option.get_name());
    for (const Json& word : words) {
        arguments.push_back(wordOf(key, word));
    }
}

} // namespace

std::vector<std::string> argumentsOf(const CLI::App& command, const Json& options,
                                     const std::filesystem::path& workspace) {
    if (!options.is_object()) {
        throw UsageError("A request's options are a JSON object.");
    }
    std::vector<std::string> arguments;
    std::vector<std::string> positional{"--", workspace.string()};
    for (const auto& [key, value] : options.items()) {
        std::string name = key;
        std::ranges::replace(name, '_', '-');
        const auto found = command.get_options(
            [&](const CLI::Option* option) { return asciiLower(option->get_single_name()) == name; });
        if (found.empty() || isAmong(name, "ws help json device")) {
            throw UsageError(command.get_name() + " has no option " + excerpt(key) + ".");
        }
        const CLI::Option& option = *found.front();
        if (value.is_null() || value == false) {
            continue;
        }
        if (option.get_positional()) {
            positional.push_back(wordOf(key, value));
        } else if (option.get_expected_max() == 0 && value != true) {
            throw UsageError("The option " + key + " takes true or false.");
        } else if (value == true && option.get_expected_min() == 0) {
            arguments.push_back(option.get_name());
        } else if (value.is_array() && (option.get_type_size_max() == 1 || value.empty() || value.front().is_array())) {
            for (const Json& each : value) {
                addUse(arguments, option, key, each);
            }
        } else {
            addUse(arguments, option, key, value);
        }
    }
    arguments.insert(arguments.end(), positional.begin(), positional.end());
    return arguments;
}

api::Report serve(api::Client& client, const Progress& progress) {
    std::cin.tie(nullptr); // Or the reading thread would flush what this one writes.
    const auto inbox = std::make_shared<Inbox>();
    std::thread([inbox] { inbox->readToEnd(); }).detach();
    Server server(client);
    while (std::optional<Request> request = inbox->front(progress.stop)) {
        const std::stop_callback ending(progress.stop, [&] { request->stop.request_stop(); });
        server.answer(*request);
        inbox->pop();
    }
    return {};
}

} // namespace newsglass::cli
