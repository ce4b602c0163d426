#include "changes.h"

#include "core/data/amend.h"
#include "core/data/erase.h"
#include "core/store/dataset_store.h"
#include "datasets/time_text.h"

#include <QTemporaryDir>

#include <cstdio>
#include <fstream>

namespace newsglass::bench {
namespace {

namespace fs = std::filesystem;

constexpr int addedArticles = 100;
constexpr int addedImpressions = 2000;

/// Copies the first lines of a file, each as `edit` leaves it.
void copyLines(const fs::path& from, const fs::path& to, int count,
               const std::function<void(std::string&, int)>& edit) {
    std::ifstream in(from);
    if (!in) {
        throw Error("Cannot read " + from.string() + ".");
    }
    std::ofstream out(to);
    std::string line;
    for (int number = 0; number < count && std::getline(in, line); ++number) {
        edit(line, number);
        out << line << '\n';
    }
}

/// Writes a log that follows the stored one: dev's first impressions at later times, each with a new article.
void writeLaterLog(const DatasetSummary& stored, const fs::path& dev, const fs::path& target) {
    const auto idOf = [&](int number) { return "L" + std::to_string(stored.articles + number % addedArticles); };
    copyLines(dev / "news.tsv", target / "news.tsv", addedArticles,
              [&](std::string& line, int number) { line.replace(0, line.find('\t'), idOf(number)); });
    const Time last = std::ranges::max(stored.splits, {}, &SplitSummary::last).last;
    copyLines(dev / "behaviors.tsv", target / "behaviors.tsv", addedImpressions, [&](std::string& line, int number) {
        const std::size_t time = line.find('\t', line.find('\t') + 1) + 1;
        line.replace(time, line.find('\t', time) - time, isoTime(last + std::chrono::seconds(7200 + 36 * number)));
        line += " " + idOf(number) + "-0";
    });
}

} // namespace

void measureAddition(const fs::path& file, const fs::path& folder) {
    const QTemporaryDir later;
    writeLaterLog(store::requireData(Workspace::open(file)), folder / "log/dev", later.path().toStdString());
    std::printf("  %s\n", addLog(file, later.path().toStdString()).text().c_str());
}

void measureErasure(const fs::path& file) {
    const std::string reader = [&] {
        const Workspace workspace = Workspace::open(file);
        return workspace.impression(workspace.sampleImpressions(devSplit, 2).at(1)).reader;
    }();
    std::printf("  %s\n", eraseReader(file, reader).losses().front().c_str());
}

} // namespace newsglass::bench
