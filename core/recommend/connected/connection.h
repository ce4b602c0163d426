#pragma once

#include "core/values/tap_edit.h"

#include <optional>
#include <string>
#include <vector>

/// The user's own models, which run outside Newsglass.
namespace newsglass::connected {

/// How to reach a model. It is kept in the user's configuration folder, and never in a workspace.
struct Connection {
    enum class Kind {
        Python,  ///< `target` is FILE:FUNCTION.
        Command, ///< `target` is a shell command that speaks JSON Lines.
        Url,
        Socket, ///< `target` is a Unix socket that speaks JSON Lines, such as a Python session's.
    };

    Kind kind = Kind::Python;
    std::string target;
    std::string protocol;          ///< For a URL: "newsglass", "v2" or "mlflow".
    std::string interpreter;       ///< For a Python function.
    std::string folder;            ///< Where a program is started.
    std::string tokenVariable;     ///< The environment variable that holds an endpoint's bearer token.
    std::vector<std::string> sent; ///< The fields to send, each FIELD or NAME=FIELD. Empty for the protocol's own.
    int history = 1000;            ///< How many of the latest clicks the model is given.
    int batch = 512;               ///< The most requests in one call.
    double timeout = 60;           ///< The seconds that a call may take.
    double budget = 20;            ///< The seconds that one method of an explanation may take.
};

/// `wanted` with absolute paths and its defaults filled in. Throws UsageError. It starts and calls nothing.
Connection completed(Connection wanted);

/// A Python connection's file, without the function.
std::string fileOf(const Connection& python);
/// A URL without its user, password and query, which may be secret.
std::string publicPartOf(const std::string& url);
/// A sentence on which of the readers' data goes where.
std::string destinationOf(const Connection& connection);

/// The result of one check on connection.
struct Verdict {
    std::string name;
    std::optional<bool> passed; ///< Nothing where there was nothing to check it on.
    std::string text;
    bool isCaveat = false; ///< The failure bears on every explanation.
};

/// What the checks found out about a model.
struct Traits {
    double secondsPerCase = 0;
    int probes = 0;    ///< How many impressions are scored to tell whether it has changed.
    bool exact = true; ///< It repeats its scores to the last bit.
    bool batchable = true;
    bool needsSlate = false;   ///< A candidate's score depends on the other candidates, or on their order.
    bool needsHistory = false; ///< It fails on an empty history.
    bool readsText = false;
    int attentionHeads = 0; ///< Of its attention on the clicks; 0 where it hands over none, as with the next two.
    int selfAttentionHeads = 0;
    int vectorWidth = 0;
    std::vector<Verdict> verdicts;

    /// A sentence for each optional ability: what it brings, or why it is absent.
    std::vector<Verdict> abilities() const;
};

} // namespace newsglass::connected
