#include "../frame_timing.h"
#include "../window_driving.h"
#include "measures.h"

#include "ui/screens/explore/exploration.h"
#include "ui/shell/frame.h"
#include "ui/shell/main_window.h"
#include "ui/state/train_queue.h"
#include "ui/views/why/why_view.h"

#include <cstdio>

namespace newsglass::bench {
namespace {

/// The real window, on Explore's Why tab with the example that it starts from.
struct Opened {
    explicit Opened(const std::filesystem::path& file) {
        Workspace workspace = Workspace::open(file);
        ui::saveSession(workspace, {});
        window.openOrCreate(file);
        window.resize(1366, 768);
        window.show();
        waitFor([this] { return (exploration = window.findChild<ui::Exploration*>()) && !exploration->isLoading(); });
        if (!exploration->scene()) {
            throw Error(exploration->failure().isEmpty() ? "The workspace holds no data."
                                                         : exploration->failure().toStdString());
        }
    }

    void awaitExplanation() const {
        const auto* why = window.findChild<ui::WhyView*>();
        waitFor([&] { return !exploration->isLoading() && why->isDrawn() && !why->isLoading(); });
    }

    ui::MainWindow window{Device()};
    ui::Exploration* exploration = nullptr;
};

/// The longest that the GUI thread has kept a timer waiting.
class Pulse {
public:
    Pulse() {
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.callOnTimeout([this] {
            const double busy = busyMilliseconds();
            longest_ = std::max(longest_, std::exchange(last_, {}).milliseconds());
            busiest_ = std::max(busiest_, busy - std::exchange(busy_, busy));
        });
        timer_.start(2);
    }

    /// Since the last call. The CPU time leaves out what the thread waited for a core or a lock.
    void print(const std::string& when) {
        std::printf("  longest stall %s: %.0f ms (%.0f ms of CPU)\n", when.c_str(), std::exchange(longest_, 0),
                    std::exchange(busiest_, 0));
    }

private:
    static double busyMilliseconds() {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
    }

    QTimer timer_;
    Stopwatch last_;
    double busy_ = busyMilliseconds();
    double longest_ = 0;
    double busiest_ = 0;
};

} // namespace

void measureOpening(const std::filesystem::path& file) {
    const Stopwatch watch;
    const Opened opened(file);
    opened.window.findChild<ui::Frame*>()->repaint();
    std::printf("  %5.2f s  the reader's history and the candidates\n", watch.seconds());
    opened.awaitExplanation();
    std::printf("  %5.2f s  the first ranking and its explanation\n", watch.seconds());
    ui::Exploration& exploration = *opened.exploration;
    waitFor([&] { return !exploration.ranker().progress(); });
    std::printf("  %5.2f s  every model's ranking\n", watch.seconds());

    Pulse pulse;
    const Stopwatch catalogue;
    exploration.setScope(SceneScope::Catalogue);
    waitFor([&] { return !exploration.activity(); });
    std::printf("  %5.2f s  more for every model's ranking of the %zu live articles\n", catalogue.seconds(),
                exploration.scene()->logged.candidates.size());
    pulse.print("meanwhile");
}

void measureStalls(const std::filesystem::path& file, const std::string& model, double seconds) {
    const std::vector<ImpressionKey> keys = Workspace::open(file).sampleImpressions(devSplit, 1000);
    const Opened opened(file);
    opened.awaitExplanation();
    auto& queue = *opened.window.findChild<ui::TrainQueue*>();
    auto& frame = *opened.window.findChild<ui::Frame*>();
    Pulse pulse;
    queue.start({.model = model, .overrides = {{"epochs", "10000"}, {"patience", "10000"}}});
    waitFor([&] { return queue.entries().empty() || queue.entries()[0].status; });
    pulse.print("while " + model + " starts");

    Timings explanations;
    std::size_t asked = 0;
    for (const Stopwatch watch; watch.seconds() < seconds / 2; ++asked) {
        explanations.measure([&] {
            opened.exploration->selection().selectImpression(keys.at(asked % keys.size()));
            opened.awaitExplanation();
        });
    }
    pulse.print("in Explore");
    std::printf("  %zu explanations arrived, in %s ms (p50 / p95)\n", asked, qPrintable(explanations.text()));
    frame.showScreen(ui::Screen::Train);
    const Stopwatch watch;
    waitFor([&] { return watch.seconds() > seconds / 2; });
    if (queue.entries().empty()) {
        throw Error("The run failed.");
    }
    pulse.print("in Train, up to epoch " + std::to_string(ui::epochUnderWay(*queue.entries()[0].status)));
    queue.stopAll();
}

} // namespace newsglass::bench
