// The manual's pictures, taken by working the real window on the trained demo. The models' tour picks the examples.
#include "benchmarks/window_driving.h"
#include "ui/user.h"

#include "ui/screens/explore/model_tabs.h"
#include "ui/screens/overview/overview_screen.h"
#include "ui/screens/story/guided_story.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProgressBar>
#include <QSpinBox>

#include <cstdio>

using namespace newsglass;
using bench::onShow;

namespace {

constexpr QSize windowSize(1440, 900);

/// The slides of the models' tour, in its order.
enum class Slide { Why, WhatIf, Cast, DeepVt, Digat, Fum, Gazrec };

class Photographer {
public:
    Photographer(const std::filesystem::path& workspace, std::filesystem::path folder)
        : user_(workspace), folder_(std::move(folder)) {
        user_.window().resize(windowSize);
    }

    void takeAll() {
        user_.click("Story");
        user_.pickFromMenu("Session", "five");
        pick(Slide::WhatIf);
        take("story", user_.window());

        for (const auto& [slide, name] : {std::pair(Slide::Cast, "cast"),
                                          {Slide::DeepVt, "deepvt"},
                                          {Slide::Digat, "digat"},
                                          {Slide::Fum, "fum"},
                                          {Slide::Gazrec, "gazrec"}}) {
            explore(slide);
            take(name, tabs());
        }

        explore(Slide::Why);
        take("window", user_.window());

        user_.openTab("Internals");
        user_.choose("Model to look into", "NRMS");
        take("internals", tabs());

        user_.click("Overview");
        take("overview", user_.window());

        user_.click("Audit");
        dynamic_cast<QSpinBox&>(user_.await("Impressions to audit")).setValue(20);
        user_.click("Run the audit");
        take("audit", user_.window());
    }

private:
    QWidget& tabs() { return *onShow<ui::ModelTabs>(user_.window()).front(); }

    void pick(Slide slide) { user_.clickRow("Bookmarks", static_cast<int>(slide)); }

    void explore(Slide slide) {
        user_.click("Story");
        pick(slide);
        user_.click("Open in Explore");
    }

    bool isBusy() {
        const auto drawing = [](ui::ModelTabs* open) { return open->isBusy() || !open->view().isDrawn(); };
        const QWidget& window = user_.window();
        return !onShow<QProgressBar>(window).isEmpty() || std::ranges::any_of(onShow<ui::ModelTabs>(window), drawing) ||
               !std::ranges::all_of(onShow<ui::OverviewScreen>(window), &ui::OverviewScreen::isSettled);
    }

    /// One job may start the next a moment after it has ended.
    void awaitRest() {
        QElapsedTimer resting;
        resting.start();
        const auto hasRested = [&] {
            if (isBusy()) {
                resting.restart();
            }
            return resting.hasExpired(500);
        };
        if (!QTest::qWaitFor(hasRested, 10 * test::patience)) {
            throw Error("The window did not come to rest.");
        }
    }

    void take(const std::string& name, QWidget& subject) {
        awaitRest();
        if (QWidget* focused = QApplication::focusWidget()) {
            focused->clearFocus();
        }
        const std::filesystem::path file = folder_ / (name + ".png");
        if (!subject.grab().toImage().convertToFormat(QImage::Format_RGB888).save(file.c_str(), "PNG", 0)) {
            throw Error("Cannot write " + file.string() + ".");
        }
        std::printf("%s, %ju kB\n", file.c_str(), std::filesystem::file_size(file) / 1000);
    }

    test::User user_;
    std::filesystem::path folder_;
};

/// Copies the demo, without whatever was done in its window.
void copyAfresh(const std::filesystem::path& demo, const std::filesystem::path& copy) {
    const Workspace original = Workspace::open(demo);
    if (!original.summary().value_or(DatasetSummary()).synthetic ||
        ui::activeRuns(original).size() < allModels().size()) {
        throw Error(demo.string() + " is not the demo with every model trained.");
    }
    original.copyTo(copy);
    Workspace workspace = Workspace::open(copy);
    ui::saveSession(workspace, {.name = "Screenshots"});
}

} // namespace

int main(int argc, char** argv) try {
    prepareProcess();
    if (argc != 3) {
        std::fputs("usage: screenshots WS FOLDER\n", stderr);
        return 2;
    }
    const QTemporaryDir home;
    bench::prepareWindow(home);
    const std::filesystem::path copy = home.filePath("Demo.newsglass").toStdString();
    const std::filesystem::path folder = argv[2];
    copyAfresh(argv[1], copy);
    std::filesystem::create_directories(folder);

    const QApplication application(argc, argv);
    ui::applyStyle(viz::ThemeMode::Light);
    Photographer(copy, folder).takeAll();
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
