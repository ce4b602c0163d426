// How soon the real window redraws each page of Overview after a change of slice, once the scores are stored.
#include "await.h"
#include "core/analysis/overview/overview_store.h"
#include "core/data/import.h"
#include "core/runtime/catalogue.h"
#include "core/train/training.h"
#include "core/values/random.h"
#include "datasets/demo/demo.h"
#include "ui/screens/overview/overview_screen.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

using namespace newsglass;

namespace {

const std::string largeSplit = "large";
constexpr int runs = 6;
constexpr int candidates = 37; // MIND's mean.
constexpr int copies = 20;     // Of the demo's articles.

/// The demo with next to nothing to train on, and a large split in which a reader has 1.5 impressions, as in MIND.
Dataset largeDataset(int impressions) {
    Dataset dataset = makeDemo();
    const std::vector<Impression> patterns = dataset.splits.at(1).impressions;
    const std::vector<Article> originals = dataset.articles;
    dataset.splits.at(0).impressions.resize(50);
    dataset.splits.at(1).impressions.resize(5);
    for (int copy = 1; copy < copies; ++copy) {
        for (const Article& article : originals) {
            dataset.articles.push_back(
                {.id = article.id + "-" + std::to_string(copy), .category = article.category, .title = article.title});
        }
    }
    dataset.extraColumns = {"device"};
    Split& large = dataset.splits.emplace_back(Split{largeSplit});
    Random random(1);
    for (int number = 0; number < impressions; ++number) {
        const Impression& pattern = patterns[random.below(patterns.size())];
        Impression made{.id = std::to_string(number),
                        .reader = std::to_string(number * 2 / 3),
                        .time = pattern.time,
                        .history = pattern.history,
                        .clicked = std::vector<std::uint8_t>(candidates),
                        .extras = {std::array{"phone", "tablet", "desktop"}.at(random.below(3))}};
        for (int place = 0; place < candidates; ++place) {
            made.candidates.push_back(static_cast<ArticleIndex>(random.below(dataset.articles.size())));
        }
        made.clicked[random.below(candidates)] = 1;
        large.impressions.push_back(std::move(made));
    }
    return dataset;
}

/// The runs are real but barely trained. The scores that are stored for them and the baselines are random.
void makeWorkspace(const std::filesystem::path& file, int impressions) {
    importDataset(file, largeDataset(impressions));
    Workspace workspace = Workspace::open(file);
    for (std::uint64_t seed = 1; seed <= runs; ++seed) {
        Training training =
            Training::start(workspace, {.model = "nrms", .seed = seed, .overrides = {{"epochs", "1"}}}, {});
        while (training.advance()) {
        }
    }
    const overview::LogTable log = overview::readLogTable(workspace, largeSplit);
    Random random(2);
    std::vector<float> scores(candidates);
    for (const overview::RecommenderId& recommenderId : overview::recommenderIdsOf(workspace.recommenders(), {})) {
        overview::SplitResults results{recommenderId};
        for (int row = 0; row < impressions; ++row) {
            std::ranges::generate(scores, [&] { return static_cast<float>(random.uniform()); });
            results.outcomes.push_back(overview::outcomeOf(log.candidatesOf(row),
                                                           std::span(log.clicked).subspan(log.offsets[row], candidates),
                                                           scores, bestOf(scores, scores.size())));
        }
        store::keepSplitResults(workspace, log, results);
    }
}

void measure(ui::OverviewScreen& screen) {
    using Part = ui::OverviewChoice::Part;
    constexpr int rounds = 4;
    const std::vector<overview::Slice> slices{{{"reader", "warm"}},
                                              {{"device", "phone"}},
                                              {{"device", "phone"}, {"device", "tablet"}, {"article", "cold"}},
                                              {{"history", "21-50"}},
                                              {}};
    std::printf("%-12s%10s%10s%14s\n", "Page", "Median ms", "Most ms", "Most CPU ms");
    for (const Part part :
         {Part::Accuracy, Part::Agreement, Part::Exposure, Part::Drivers, Part::Article, Part::Cases}) {
        ui::OverviewChoice choice{.part = part, .split = largeSplit};
        std::vector<qint64> times;
        std::clock_t mostWork = 0; // Unlike the times, it holds on a busy machine.
        // The first round is not timed: it explains the samples, which are then stored too.
        for (int round = 0; round <= rounds; ++round) {
            for (const overview::Slice& slice : slices) {
                choice.slice = slice;
                QElapsedTimer clock;
                clock.start();
                const std::clock_t began = std::clock();
                screen.restore(choice);
                test::await([&] { return screen.isSettled(); });
                screen.repaint();
                if (round > 0) {
                    times.push_back(clock.elapsed());
                    mostWork = std::max(mostWork, std::clock() - began);
                }
            }
        }
        std::ranges::sort(times);
        std::printf("%-12s%10lld%10lld%14ld\n", choice.partKey().c_str(), times[times.size() / 2], times.back(),
                    mostWork * 1000 / CLOCKS_PER_SEC);
    }
}

} // namespace

int main(int argc, char** argv) try {
    prepareProcess();
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    ui::applyStyle(viz::ThemeMode::Light);
    const int impressions = argc > 1 ? QByteArray(argv[1]).toInt() : 100'000;
    if (impressions < 1) {
        throw UsageError("Usage: bench_overview [IMPRESSIONS]");
    }
    const std::filesystem::path file = home.filePath("large.newsglass").toStdString();
    makeWorkspace(file, impressions);

    ui::MainWindow window{Device()};
    window.openOrCreate(file);
    window.resize(1366, 768);
    window.show();
    test::await([&] { return window.findChild<ui::OverviewScreen*>() != nullptr; });
    auto& screen = *window.findChild<ui::OverviewScreen*>();
    screen.restore(ui::OverviewChoice{.split = largeSplit});
    emit screen.screenWanted(ui::Screen::Overview);
    std::printf("%d impressions, %d runs and 3 baselines\n", impressions, runs);
    measure(screen);
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
