// Times the editor's pages of Overview on a workspace that has trained runs, and saves a picture of each.

#include "await.h"
#include "core/nn/device.h"
#include "ui/screens/overview/overview_screen.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/style.h"

#include <QTemporaryDir>

using namespace newsglass;

namespace {

qint64 msToShow(ui::OverviewScreen& screen, const ui::OverviewChoice& choice) {
    QElapsedTimer clock;
    clock.start();
    screen.restore(choice);
    test::await([&] { return screen.isSettled(); });
    screen.repaint();
    return clock.elapsed();
}

} // namespace

int main(int argc, char** argv) try {
    using Part = ui::OverviewChoice::Part;
    prepareProcess();
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (argc < 4) {
        throw UsageError("Usage: bench_editorial WORKSPACE RUN CATEGORY [FOLDER]");
    }
    ui::applyStyle(viz::ThemeMode::Light);
    ui::MainWindow window{Device()};
    window.openOrCreate(argv[1]);
    window.resize(1366, 768);
    window.show();
    test::await([&] { return window.findChild<ui::OverviewScreen*>() != nullptr; });
    auto& screen = *window.findChild<ui::OverviewScreen*>();
    emit screen.screenWanted(ui::Screen::Overview);
    ui::OverviewChoice choice{.focus = argv[2]};
    msToShow(screen, choice);
    std::printf("%-12s%10s%10s\n", "Page", "First ms", "Stored ms");
    for (const Part part : {Part::Reach, Part::Bubble, Part::Rules, Part::Changes, Part::Parameters}) {
        choice.part = part;
        const qint64 first = msToShow(screen, choice);
        std::printf("%-12s%10lld%10lld\n", choice.partKey().c_str(), first, msToShow(screen, choice));
        if (argc > 4) {
            window.grab().save(QString::fromUtf8(argv[4]) + '/' + QString::fromStdString(choice.partKey()) + ".png");
        }
    }
    choice.part = Part::Rules;
    qint64 slowest = 0;
    for (int amount = 0; amount < choice.rules.top; ++amount) {
        choice.rules.list = {{Rule::Kind::Cap, "category", argv[3], amount}};
        slowest = std::max(slowest, msToShow(screen, choice));
    }
    std::printf("Moving a cap: at most %lld ms\n", slowest);
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
