#include "core/recommend/connected/connected.h"

#include "core/recommend/baselines.h"
#include "core/recommend/connected/checks.h"
#include "core/recommend/connected/connected_recommender.h"
#include "core/store/connected_store.h"
#include "core/store/faults.h"
#include "core/store/story_runs.h"
#include "datasets/plain_text.h"

#include <map>
#include <regex>

namespace newsglass::connected {
namespace {

using Clock = std::chrono::steady_clock;

/// The models that this process has started, by their connections' keys.
class Started {
public:
    struct Entry {
        CheckedModel model;
        Clock::time_point checked;
    };

    static std::optional<Entry> find(const std::string& key) {
        const std::scoped_lock lock(all().mutex_);
        const auto found = all().entries_.find(key);
        return found == all().entries_.end() ? std::nullopt : std::optional(found->second);
    }

    /// Sets or removes an entry. A process that this ends is waited for outside the lock.
    static void set(const std::string& key, std::optional<CheckedModel> model) {
        std::unique_lock lock(all().mutex_);
        const auto former = all().entries_.extract(key);
        if (model) {
            all().entries_[key] = {std::move(*model), Clock::now()};
        }
        lock.unlock();
    }

private:
    static Started& all() {
        static Started started;
        return started;
    }

    std::mutex mutex_;
    std::map<std::string, Entry> entries_;
};

Started::Entry requireStarted(const Run& run) {
    if (std::optional<Started::Entry> entry = Started::find(run.connection)) {
        return std::move(*entry);
    }
    throw Error("The model " + run.model + " has not been started.");
}

} // namespace

void requireName(const Workspace& workspace, const std::string& name) {
    static const std::regex form("[A-Za-z][A-Za-z0-9_.-]{0,23}");
    if (!std::regex_match(name, form)) {
        throw UsageError("A connected model's name starts with a letter, and has at most 24 letters, digits, dots, "
                         "dashes and underscores.");
    }
    const auto isTaken = [&](const Run& run) { return run.model == name && run.origin != Origin::Connected; };
    if (isAmong(asciiLower(name), "all other shown read") || std::ranges::any_of(workspace.recommenders(), isTaken) ||
        std::ranges::count(allRecommenders(), asciiLower(name), &ModelInfo::key) > 0) {
        throw UsageError("The name " + name + " is Newsglass's own; choose another, such as my-" + name + ".");
    }
}

Run connect(const Workspace& workspace, const std::string& name, const Connection& connection,
            const Progress& progress) {
    requireName(workspace, name);
    store::requireWritable(workspace.file());
    const auto link = std::make_shared<Link>(name, connection);
    link->followFile(progress);
    const Traits traits = examine(link, workspace, progress);
    const std::string answers = hashOfAnswers(*link, traits, workspace, progress);

    const std::optional<Run> former = workspace.activeRun(name);
    const std::string key = newKey();
    writeRecord(key, {connection, traits, std::filesystem::absolute(workspace.file())});
    Run run;
    try {
        Started::set(key, CheckedModel{link, traits});
        run = store::putConnected(workspace, name, key, answers);
    } catch (const std::exception&) {
        Started::set(key, {});
        removeRecord(key, workspace.file());
        throw;
    }
    if (former) {
        stop(*former);
        removeRecord(former->connection, workspace.file());
    }
    return run;
}

void disconnect(Workspace& workspace, const Run& run) {
    store::deleteRun(workspace, run.id);
    stop(run);
    removeRecord(run.connection, workspace.file());
}

Record recordOf(const Workspace& workspace, const Run& run) {
    if (std::optional<Record> record = readRecord(run.connection)) {
        return std::move(*record);
    }
    throw Error(workspace.file().filename().string() + " holds only the name of the model " + run.model +
                ", and you have no connection to it on this computer. Connect it again under that name.");
}

Run start(const Workspace& workspace, const Run& run, const Progress& progress) {
    Record record = recordOf(workspace, run);
    const std::optional<Started::Entry> entry = Started::find(run.connection);
    CheckedModel model =
        entry ? entry->model : CheckedModel{std::make_shared<Link>(run.model, record.connection), record.traits};
    // A change that the sample misses must not live on in the cache.
    model.cache->clear();
    // Nothing tells whether a model that never repeats itself has changed, so each process takes it as new.
    const bool same =
        hashOfAnswers(*model.link, model.traits, workspace, progress) == store::answersOf(workspace, run.id) &&
        (entry || model.traits.exact);
    if (same) {
        Started::set(run.connection, model);
        return workspace.run(run.id);
    }
    model.traits = record.traits = examine(model.link, workspace, progress);
    const std::string answers = hashOfAnswers(*model.link, model.traits, workspace, progress);
    writeRecord(run.connection, record);
    Run changed = store::putConnected(workspace, run.model, run.connection, answers);
    Started::set(run.connection, model);
    return changed;
}

bool isReady(const Run& run) {
    return run.origin != Origin::Connected || Started::find(run.connection).has_value();
}

void stop(const Run& run) {
    Started::set(run.connection, {});
}

Run current(const Workspace& workspace, const Run& run, const Progress& progress) {
    constexpr std::chrono::seconds trusted(30);
    const Run stored = workspace.run(run.id);
    return Clock::now() - requireStarted(stored).checked > trusted ? start(workspace, stored, {{}, progress.stop})
                                                                   : stored;
}

std::unique_ptr<Recommender> load(const Workspace& workspace, const Run& run, const Progress& progress) {
    const Run now = current(workspace, run, progress);
    return std::make_unique<ConnectedRecommender>(now, requireStarted(now).model);
}

} // namespace newsglass::connected
