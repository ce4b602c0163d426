// Works the real window with seeded random actions, to find crashes, hangs, lost commits and growing memory.
#include "random_actions_fence.h"
#include "random_actions_neighbour.h"
#include "random_actions_user.h"
#include "random_actions_watchdog.h"
#include "window_driving.h"

#include "ui/screens/story/story.h"
#include "ui/shell/frame.h"
#include "ui/shell/main_window.h"
#include "ui/shell/status_bar.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDeadlineTimer>
#include <QPushButton>

#include <malloc.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>

using namespace newsglass;
using namespace std::chrono_literals;

namespace {

constexpr int actionsInARound = 1000;
constexpr int longestExcursion = 120; ///< In actions, as is the next.
constexpr int longestTraining = 60;

double residentMegabytes() {
    double size = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> size >> resident;
    return resident * getpagesize() / 1e6;
}

/// Deals out the actions from the event loop, one event at a time.
class Trial : public QObject {
public:
    Trial(ui::MainWindow& window, std::filesystem::path file, int actions, unsigned seed)
        : window_(window),
          file_(std::move(file)),
          actions_(actions),
          random_(seed),
          fence_(window, QDir(QString::fromStdString(file_.parent_path()))),
          user_(window, random_) {
        std::puts(" actions  resident MB  live heap MB  widgets  runs  bookmarks  CPU s");
        tickIn(0ms);
    }

private:
    void tickIn(std::chrono::milliseconds pause) { QTimer::singleShot(pause, this, &Trial::tick); }

    void tick() {
        bench::Watchdog::feed();
        if (fence_.isDialogLoading()) {
            tickIn(5ms);
            return;
        }
        fence_.answerFileDialog(random_);
        // Events are sent last, and with the next tick on its way, as a menu may run an event loop of its own.
        if (user_.hasEvents()) {
            tickIn(0ms);
            user_.sendEvent();
        } else if (window_.findChildren<ui::OpenWorkspace*>(Qt::FindDirectChildrenOnly).size() > 1 ||
                   !window_.findChild<ui::Frame*>(QString(), Qt::FindDirectChildrenOnly)) {
            await("a workspace to open");
        } else if (done_ == nextRest_) {
            rest();
        } else if (!patience_.hasExpired() && !openWorkspace().isIdle()) {
            tickIn(2ms);
        } else {
            begin();
            tickIn(0ms);
        }
    }

    ui::OpenWorkspace& openWorkspace() const {
        return *window_.findChild<ui::OpenWorkspace*>(QString(), Qt::FindDirectChildrenOnly);
    }

    void begin() {
        ceiling_.setRemainingTime(2min);
        keepOnTrack();
        bench::Watchdog::note(QString::number(++done_) + ' ' + user_.plan());
        // Half of the actions meet the last one's work still under way.
        patience_.setRemainingTime(random_() % 2 == 0 ? 0ms : 100ms);
    }

    /// Other workspaces are visited only in the first third, so that the rest shows how one long sitting grows.
    void keepOnTrack() {
        if (done_ == actions_ / 3) {
            fence_.stayInWorkspace();
        }
        away_ = openWorkspace().file() == file_ ? 0 : away_ + 1;
        if (away_ > longestExcursion) {
            bench::Watchdog::note("go back to the first workspace");
            window_.openOrCreate(file_);
        }
        auto& queue = *openWorkspace().findChild<ui::TrainQueue*>();
        training_ = queue.entries().empty() ? 0 : training_ + 1;
        if (training_ > longestTraining) {
            queue.stopAll();
        }
    }

    /// Cancels what the user can cancel and lets the rest end, which no job may fail to do, and then measures.
    void rest() {
        openWorkspace().findChild<ui::TrainQueue*>()->stopAll();
        for (QPushButton* cancel : bench::onShow<QPushButton>(*window_.findChild<ui::StatusBar*>())) {
            cancel->click();
        }
        if (user_.dismiss() || !openWorkspace().isIdle()) {
            await("the window to come to rest");
            return;
        }
        std::printf("%8d %12.1f %13.1f %8lld %5zu %10zu %6.0f\n", done_, residentMegabytes(),
                    static_cast<double>(mallinfo2().uordblks) / 1e6, QApplication::allWidgets().size(),
                    openWorkspace().runs().size(), openWorkspace().findChild<ui::Story*>()->bookmarks().size(),
                    static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
        std::fflush(stdout);
        if (done_ == actions_) {
            std::printf("%d file dialogs were opened.\n", fence_.dialogsOpened());
            QApplication::exit(0);
        } else {
            nextRest_ = std::min(actions_, done_ + actionsInARound);
            tickIn(0ms);
        }
    }

    void await(const char* what) {
        if (ceiling_.hasExpired()) {
            qFatal("Waited two minutes for %s.", what);
        }
        tickIn(10ms);
    }

    ui::MainWindow& window_;
    std::filesystem::path file_;
    int actions_;
    std::mt19937 random_;
    bench::Fence fence_;
    bench::RandomUser user_;
    int done_ = 0;
    int nextRest_ = 0;
    int away_ = 0;
    int training_ = 0;
    QDeadlineTimer patience_;
    QDeadlineTimer ceiling_{2min};
};

} // namespace

int main(int argc, char** argv) try {
    prepareProcess();
    if (argc == 3 && argv[1] == bench::Neighbour::commitFlag) {
        return bench::Neighbour::commitOnce(argv[2]);
    }
    const QTemporaryDir home;
    bench::prepareWindow(home);
    for (const char* variable :
         {"HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR", "NEWSGLASS_CACHE", "TMPDIR"}) {
        qputenv(variable, home.path().toUtf8());
    }
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);

    QCommandLineParser options;
    options.addOptions({{"actions", "How many", "N", "10000"}, {"seed", "Of the actions", "N", "1"}});
    const bool parsed = options.parse(QApplication::arguments());
    const int actions = options.value("actions").toInt();
    bool seeded = false;
    const unsigned seed = options.value("seed").toUInt(&seeded);
    if (!parsed || !seeded || actions < 1 || options.positionalArguments().size() != 1) {
        std::fputs("usage: bench_random_actions WS [--actions N] [--seed N]\n", stderr);
        return 2;
    }

    // Opening would bring an older file up to date, so even that is done to a copy.
    const std::filesystem::path source = options.positionalArguments().front().toStdString();
    const std::filesystem::path folder = home.filePath("work").toStdString();
    const std::filesystem::path copy = folder / "copy.newsglass";
    std::filesystem::create_directory(folder);
    std::filesystem::copy_file(source, copy);
    if (const std::string log = source.string() + "-wal"; std::filesystem::exists(log)) {
        std::filesystem::copy_file(log, copy.string() + "-wal");
    }
    std::filesystem::permissions(copy, std::filesystem::perms::owner_write, std::filesystem::perm_options::add);
    Workspace::open(copy);

    const bench::Watchdog watchdog;
    ui::applyStyle(viz::ThemeMode::Light);
    bench::Neighbour neighbour(copy);
    {
        ui::MainWindow window{Device()};
        window.openOrCreate(copy);
        window.resize(1366, 768);
        window.show();
        const Trial trial(window, copy, actions, seed);
        QApplication::exec();
    }
    neighbour.finishAndVerify();
    return 0;
} catch (const std::exception& failure) {
    bench::Watchdog::printLastActions();
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
