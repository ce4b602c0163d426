// Kills a process at random moments while it imports, trains or saves, and checks what it left.

#include "core/data/import.h"
#include "core/runtime/trained_recommender.h"
#include "core/store/story_store.h"
#include "core/train/training.h"
#include "datasets/demo/demo.h"

#include <SQLiteCpp/Database.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <iostream>
#include <random>
#include <sys/mman.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace {

using namespace newsglass;
using Clock = std::chrono::steady_clock;
using Path = std::filesystem::path;

/// How many commits have returned to the victim. It lives in memory that the processes share.
using Commits = std::atomic<int>;

void require(bool condition, const std::string& otherwise) {
    if (!condition) {
        throw Error(otherwise);
    }
}

/// Torch's threads do not survive a fork, so the first process leaves all work to children.
pid_t inChild(const std::function<void()>& work) {
    const pid_t child = fork();
    require(child >= 0, "Cannot start a process.");
    if (child == 0) {
        try {
            work();
        } catch (const std::exception& failure) {
            std::cerr << failure.what() << '\n';
            _exit(1);
        }
        _exit(0);
    }
    return child;
}

int statusOf(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

void requireIntact(const Path& file) {
    SQLite::Database database(file.string(), SQLite::OPEN_READWRITE);
    const std::string verdict = database.execAndGet("PRAGMA integrity_check").getString();
    require(verdict == "ok", verdict);
    require(!SQLite::Statement(database, "PRAGMA foreign_key_check").executeStep(), "A foreign key leads nowhere.");
}

Dataset headlinesOfTheDemo(std::size_t impressions) {
    Dataset dataset = makeDemo();
    for (Split& split : dataset.splits) {
        split.impressions.resize(std::min(impressions, split.impressions.size()));
    }
    for (Article& article : dataset.articles) {
        article.body.clear();
    }
    return dataset;
}

class Task {
public:
    virtual ~Task() = default;
    virtual std::string_view name() const = 0;
    /// Once, for `template` and whatever else every attempt needs.
    virtual void prepare(const Path& folder) const = 0;
    /// The clock starts when `file` exists.
    virtual void perform(const Path& file, Commits& commits) const = 0;
    /// Throws Error unless all that was committed is there, and the work can go on.
    virtual void check(const Path& file, int commits) const = 0;

protected:
    static Path templateFor(const Path& file) { return file.parent_path().parent_path() / "template"; }

    static Workspace fromTemplate(const Path& file) {
        Workspace::open(templateFor(file)).copyTo(file);
        return Workspace::open(file);
    }
};

class Importing : public Task {
public:
    std::string_view name() const override { return "import"; }
    void prepare(const Path& /*folder*/) const override {}

    void perform(const Path& file, Commits& commits) const override {
        importDataset(file, dataset_);
        ++commits;
    }

    void check(const Path& file, int commits) const override {
        if (!Workspace::openOrCreate(file).summary()) {
            require(commits == 0, "The import is gone.");
            importDataset(file, dataset_);
        }
        const Workspace workspace = Workspace::open(file);
        for (const Split& split : dataset_.splits) {
            std::size_t seen = 0;
            workspace.forEachImpression(split.name, [&](const StoredImpression& stored) {
                require(stored.candidates == split.impressions.at(seen++).candidates, "An impression differs.");
            });
            require(seen == split.impressions.size(), "Impressions are missing.");
        }
    }

private:
    Dataset dataset_ = headlinesOfTheDemo(100'000);
};

/// Epochs are short, so that much of the time goes to saving them.
class Fitting : public Task {
public:
    std::string_view name() const override { return "training"; }

    void prepare(const Path& folder) const override {
        importDataset(folder / "template", headlinesOfTheDemo(30));
        Workspace workspace = Workspace::open(folder / "template");
        finish(Training::start(workspace, request_, {}));
    }

    void perform(const Path& file, Commits& commits) const override {
        Workspace workspace = fromTemplate(file);
        Training training = Training::start(workspace, request_, {});
        for (bool more = true; more; ++commits) {
            more = training.advance();
        }
    }

    void check(const Path& file, int commits) const override {
        Workspace workspace = Workspace::open(file);
        if (const std::vector<Run> runs = workspace.runs(); runs.size() == 1) {
            require(commits == 0, "The run is gone.");
            finish(Training::start(workspace, request_, {}));
        } else if (runs.at(1).state != RunState::Finished) {
            require(runs[1].epochs >= commits, "An epoch is gone.");
            finish(Training::resume(workspace, runs[1].id, {}));
        }
        const std::vector<Run> runs = workspace.runs();
        require(TrainedRecommender::load(workspace, runs.at(1).id).weights() ==
                    TrainedRecommender::load(workspace, runs[0].id).weights(),
                "The resumed run differs from an unbroken one.");
    }

private:
    static void finish(Training training) {
        while (training.advance()) {
        }
    }

    TrainRequest request_{"nrms", Preset::Quick, 1, {{"epochs", "8"}, {"patience", "8"}}};
};

/// Sessions, bookmarks and Save As.
class Saving : public Task {
public:
    std::string_view name() const override { return "saving"; }
    void prepare(const Path& folder) const override { importDataset(folder / "template", headlinesOfTheDemo(30)); }

    void perform(const Path& file, Commits& commits) const override {
        Workspace workspace = fromTemplate(file);
        const ImpressionKey impression = workspace.sampleImpressions(devSplit, 1).at(0);
        for (int step = 1; step <= 200; ++step) {
            const std::string state = std::to_string(step);
            store::writeSession(workspace, {session_, state, {{impression, state}}});
            store::addBookmark(workspace, session_, {.impression = impression, .note = note_, .state = "{}"});
            ++commits;
            if (step % copyEvery == 0) {
                workspace.copyTo(copyOf(file, step));
            }
        }
    }

    void check(const Path& file, int commits) const override {
        requireSaved(file, commits);
        for (int step = copyEvery; step <= commits; step += copyEvery) {
            if (step < commits || exists(copyOf(file, step))) {
                requireIntact(copyOf(file, step));
                requireSaved(copyOf(file, step), step);
            }
        }
    }

private:
    static constexpr int copyEvery = 50;

    static Path copyOf(const Path& file, int step) { return file.string() + std::to_string(step); }

    void requireSaved(const Path& file, int commits) const {
        const Workspace workspace = Workspace::open(file);
        const auto session = store::storedSession(workspace, session_);
        require((session ? std::stoi(session->state) : 0) >= commits, "A session's last state is gone.");
        require(!session || (session->cases.size() == 1 && session->cases.begin()->second == session->state),
                "Half of a session was saved.");
        require(std::ranges::count(store::bookmarks(workspace, session_), note_, &store::StoredBookmark::note) >=
                    commits,
                "A bookmark is gone.");
    }

    std::string session_ = "Kills";
    std::string note_ = std::string(10'000, 'n');
};

/// Returns how many of the kills left something wrong.
int torment(const Task& task, const Path& folder, int kills, std::mt19937& random, Commits& commits) {
    create_directories(folder);
    require(statusOf(inChild([&] { task.prepare(folder); })) == 0, "Cannot prepare the task.");
    const Path file = folder / "attempt" / "w.newsglass";
    const auto begin = [&] {
        remove_all(file.parent_path());
        create_directory(file.parent_path());
        commits = 0;
        const pid_t victim = inChild([&] { task.perform(file, commits); });
        while (!exists(file)) {
            require(waitpid(victim, nullptr, WNOHANG) == 0, "The task failed by itself.");
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
        return std::pair(victim, Clock::now());
    };
    const auto [spared, start] = begin();
    require(statusOf(spared) == 0, "The task failed by itself.");
    std::uniform_int_distribution<Clock::rep> moment(0, (Clock::now() - start).count());

    int faults = 0;
    int afterACommit = 0;
    for (int landed = 0; landed < kills;) {
        const auto [victim, begun] = begin();
        std::this_thread::sleep_until(begun + Clock::duration(moment(random)));
        kill(victim, SIGKILL);
        if (const int status = statusOf(victim); !WIFSIGNALED(status) || WTERMSIG(status) != SIGKILL) {
            require(status == 0, "The task failed by itself.");
            continue; // It had finished, so this kill does not count.
        }
        ++landed;
        afterACommit += commits > 0 ? 1 : 0;
        const pid_t checker = inChild([&] {
            requireIntact(file);
            task.check(file, commits);
        });
        faults += statusOf(checker) == 0 ? 0 : 1;
    }
    std::cout << task.name() << ": " << kills << " kills, " << afterACommit << " of them after a commit; " << faults
              << " left a fault\n"
              << std::flush;
    return faults;
}

int run(const Path& folder, int kills, unsigned seed) {
    require(create_directory(folder), folder.string() + " already exists.");
    void* shared = mmap(nullptr, sizeof(Commits), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    Commits& commits = *new (shared) Commits;
    std::mt19937 random(seed);
    int faults = torment(Importing(), folder / "import", kills / 3, random, commits);
    faults += torment(Fitting(), folder / "training", kills / 3, random, commits);
    faults += torment(Saving(), folder / "saving", kills - 2 * (kills / 3), random, commits);
    remove_all(folder);
    return faults == 0 ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 3 || argc > 4) {
        std::cerr << "usage: bench_kills NEW_FOLDER KILLS [SEED]\n";
        return 2;
    }
    prepareProcess();
    try {
        return run(argv[1], std::stoi(argv[2]), argc == 4 ? std::stoul(argv[3]) : 1);
    } catch (const std::exception& failure) {
        std::cerr << "bench_kills: " << failure.what() << '\n';
        return 1;
    }
}
