// How soon each tab of the real window draws a new selection, and how long a frame of hover, pan or zoom takes.
#include "frame_timing.h"
#include "window_driving.h"

#include "ui/screens/explore/exploration.h"
#include "ui/screens/explore/model_tabs.h"
#include "ui/shell/main_window.h"
#include "ui/views/why/why_view.h"
#include "ui/widgets/style.h"
#include "viz/charts/scatter.h"
#include "viz/text/tinted_text.h"

#include <QApplication>
#include <QTabBar>
#include <QTemporaryDir>

#include <cstdio>
#include <random>

using namespace newsglass;
using bench::onShow;
using bench::waitFor;

namespace {

constexpr std::size_t selections = 20;
constexpr double longestFrame = 16;

void printRow(const QStringList& cells) {
    QString line = cells.front().leftJustified(14);
    for (const QString& cell : cells.mid(1)) {
        line += cell.rightJustified(15);
    }
    std::puts(qPrintable(line));
    std::fflush(stdout);
}

void report(const QString& name, const bench::Timings& candidate, const bench::Timings& impression,
            const bench::Frames& frames) {
    QStringList cells{name, candidate.text(), impression.text()};
    QStringList slow;
    for (const bench::Timings* timings : {&frames.hover, &frames.keys, &frames.pan, &frames.zoom}) {
        cells.append(timings->text());
        if (timings->percentile(95) > longestFrame && !slow.contains(timings->subject)) {
            slow.append(timings->subject);
        }
    }
    printRow(slow.isEmpty() ? cells : cells << "  slow: " + slow.join(", "));
}

/// The real window on a workspace, worked through its selection.
class Visitor {
public:
    Visitor(const std::filesystem::path& file, QSize size) {
        window_.openOrCreate(file);
        window_.resize(size);
        window_.show();
        waitFor([this] { return window_.findChild<ui::Exploration*>() != nullptr; });
        exploration_ = window_.findChild<ui::Exploration*>();
        waitFor([this] { return !exploration_->isLoading(); });
    }

    QTabBar& tabs() const { return *onShow<QTabBar>(window_).front(); }

    /// Each impression should be new to the window, as the models keep the articles that they have encoded.
    void timeTab(int tab, std::span<const ImpressionKey> impressions) {
        tabs().setCurrentIndex(tab);
        rest();
        if (!view().isDrawn()) {
            printRow({tabs().tabText(tab), view().sentence()});
            return;
        }
        bench::Timings impression;
        bench::Timings candidate;
        ImpressionKey fullest = impressions.front();
        std::size_t mostClicks = 0;
        for (const ImpressionKey key : impressions) {
            timeSelection(impression, [&] { exploration_->selection().selectImpression(key); });
            const Case& logged = exploration_->scene()->logged;
            if (logged.history.size() > mostClicks) {
                mostClicks = logged.history.size();
                fullest = key;
            }
            const auto other = std::ranges::find_if(logged.candidates, [this](const ArticleRef& article) {
                return !article->missing && article->id != exploration_->selection().candidate();
            });
            if (other != logged.candidates.end()) {
                timeSelection(candidate, [&] { exploration_->selection().selectCandidate((*other)->id); });
            }
        }
        exploration_->selection().selectImpression(fullest);
        rest();
        if (const auto* why = qobject_cast<const ui::WhyView*>(&view()); why && why->isDrawn()) {
            waitFor([this] { return !window_.findChild<ui::ModelTabs*>()->isBusy(); });
        }
        bench::Frames slowest;
        for (const auto& canvas : onShow<viz::Canvas>(view())) {
            if (canvas && canvas->spotCount() > 0) {
                slowest.keepSlower(bench::timeFrames(*canvas));
            }
        }
        report(tabs().tabText(tab), candidate, impression, slowest);
    }

private:
    ui::ModelView& view() const { return *onShow<ui::ModelView>(window_).front(); }

    void rest() const {
        const ui::ModelView& open = view();
        waitFor([&] { return !exploration_->isLoading() && !open.isLoading() && !exploration_->ranker().progress(); });
    }

    void timeSelection(bench::Timings& timings, const std::function<void()>& select) const {
        const ui::ModelView& open = view();
        timings.measure([&] {
            select();
            waitFor([&] { return !exploration_->isLoading() && !open.isLoading(); });
        });
        rest();
    }

    ui::MainWindow window_{Device()};
    ui::Exploration* exploration_ = nullptr;
};

/// At about the size that it would have in a window of this size.
void timeAlone(viz::Canvas& canvas, QSize window) {
    canvas.resize((window.width() - 560) * 3 / 4, window.height() - 280);
    canvas.show();
    QApplication::processEvents();
    report(canvas.accessibleName(), {}, {}, bench::timeFrames(canvas));
}

void timeScatter(QSize window) {
    std::mt19937 random(1);
    std::normal_distribution<double> spread;
    viz::Scatter::Data data;
    data.describe = [](int point) { return QString::number(point); };
    for (int point = 0; point < 20'000; ++point) {
        const int group = point % 6;
        data.points.push_back({.position = {2 * group + spread(random), 3 * (group % 2) + spread(random)},
                               .mark = {group, static_cast<viz::Shape>(group)},
                               .style = point / 6 % 2 == 0 ? viz::MarkStyle::Filled : viz::MarkStyle::Hollow});
    }
    viz::Scatter scatter("20,000 points");
    scatter.setData(std::move(data));
    timeAlone(scatter, window);
}

void timeDocument(QSize window) {
    std::mt19937 random(1);
    viz::TintedText::Data data;
    for (int click = 0; click < 50; ++click) {
        auto& row = data.rows.emplace_back();
        row.key = QString::number(click);
        row.bars = {0.5, 0.25};
        for (int word = 0; word < 80; ++word) {
            viz::TintedPassage& passage = row.parts.at(word < 12 ? viz::TintedText::Heading : viz::TintedText::Text);
            const auto begin = static_cast<int>(passage.text.size());
            for (auto letters = 2 + random() % 7; letters > 0; --letters) {
                passage.text += QChar(static_cast<char16_t>('a' + random() % 26));
            }
            passage.words.push_back(
                {begin, static_cast<int>(passage.text.size()), static_cast<double>(random() % 100) / 100});
            passage.text += ' ';
        }
    }
    viz::TintedText document("4,000 words", viz::TintedText::Style::Document);
    document.setData(std::move(data));
    timeAlone(document, window);
}

void timeWindow(const std::filesystem::path& file, QSize size) {
    Workspace workspace = Workspace::open(file);
    workspace.split(devSplit); // Throws where there is no data.
    ui::saveSession(workspace, {});
    Visitor visitor(file, size);
    const auto tabs = static_cast<std::size_t>(visitor.tabs().count());
    const std::vector<ImpressionKey> keys = workspace.sampleImpressions(devSplit, static_cast<int>(tabs * selections));
    for (std::size_t tab = 0; tab < tabs; ++tab) {
        // With too few to go round, every tab takes the same.
        const bool plenty = keys.size() == tabs * selections;
        std::vector<ImpressionKey> own;
        for (std::size_t turn = 0; turn < std::min(selections, keys.size()); ++turn) {
            own.push_back(keys[plenty ? turn * tabs + tab : turn]);
        }
        visitor.timeTab(static_cast<int>(tab), own);
    }
}

} // namespace

int main(int argc, char** argv) try {
    prepareProcess();
    const QStringList sides = QString(argc > 2 ? argv[2] : "1366x768").split('x');
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    if (argc < 2 || argc > 3 || size.width() < 1000 || size.height() < 600) {
        std::fputs("usage: bench_views WS [WIDTHxHEIGHT]\n", stderr);
        return 2;
    }
    // The window saves its place, so it gets a copy of the workspace and settings of its own.
    const QTemporaryDir home;
    bench::prepareWindow(home);
    const std::filesystem::path copy = home.filePath("copy.newsglass").toStdString();
    Workspace::open(argv[1]).copyTo(copy);
    const QApplication application(argc, argv);
    ui::applyStyle(viz::ThemeMode::Light);

    std::printf("p50 / p95 in ms at %dx%d; frames are those of the tab's slowest picture\n", size.width(),
                size.height());
    printRow({"", "candidate", "impression", "hover", "arrow key", "pan, scroll", "zoom"});
    timeWindow(copy, size);
    timeScatter(size);
    timeDocument(size);
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
