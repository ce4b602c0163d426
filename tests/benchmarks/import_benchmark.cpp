// Writes a large log as CSV, imports it, and gives the import's CPU time and peak memory.

#include "core/data/import.h"

#include <algorithm>
#include <fstream>
#include <iostream>
#include <random>
#include <sys/resource.h>

namespace {

using namespace newsglass;
using Path = std::filesystem::path;

constexpr std::int64_t articles = 20'000;
constexpr std::int64_t seconds = 28 * 86'400;
constexpr std::int64_t firstSecond = 1'713'744'000;
constexpr int candidates = 10;
constexpr int impressionsOfAReader = 20;

void writeArticles(const Path& file, std::mt19937_64& random) {
    std::ofstream out(file);
    out << "article_id,category,title\n";
    for (std::int64_t article = 0; article < articles; ++article) {
        out << 'A' << article << ",section" << article % 12 << ',';
        for (int word = 0; word < 8; ++word) {
            out << "word" << random() % (1 + random() % 5'000) << ' ';
        }
        out << '\n';
    }
}

/// Four weeks in order of time. Each impression shows articles of its own two days.
void writeEvents(const Path& file, std::int64_t rows, bool showings, std::mt19937_64& random) {
    constexpr std::int64_t live = articles / 14;
    const std::int64_t impressions = showings ? rows / candidates : rows;
    std::ofstream out(file);
    out << "user_id,timestamp,device,article_id" << (showings ? ",impression_id,clicked\n" : "\n");
    for (std::int64_t impression = 0; impression < impressions; ++impression) {
        const std::uint64_t reader = random() % std::max<std::int64_t>(1, impressions / impressionsOfAReader);
        const std::string start = "U" + std::to_string(reader) + "," +
                                  std::to_string(firstSecond + impression * seconds / impressions) +
                                  (reader % 3 == 0 ? ",desktop,A" : ",phone,A");
        const std::uint64_t oldest = impression * (articles - live) / impressions;
        const std::uint64_t clicked = random() % candidates;
        if (!showings) {
            out << start << oldest + random() % live << '\n';
        }
        for (std::uint64_t place = 0; showings && place < candidates; ++place) {
            out << start << oldest + place * (live / candidates) + random() % (live / candidates) << ',' << impression
                << (place == clicked ? ",1\n" : ",0\n");
        }
    }
    if (!out.flush()) {
        throw Error("Cannot write " + file.string() + ".");
    }
}

rusage usage() {
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    return used;
}

double cpuSeconds() {
    const rusage used = usage();
    return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 4 || (argv[2] != std::string("showings") && argv[2] != std::string("clicks")) ||
        std::filesystem::exists(argv[1])) {
        throw Error("Usage: bench_import NEW_FOLDER showings|clicks ROWS");
    }
    const Path folder = argv[1];
    const std::int64_t rows = std::stoll(argv[3]);
    std::filesystem::create_directories(folder / "log");
    std::mt19937_64 random(1);
    writeArticles(folder / "log/articles.csv", random);
    writeEvents(folder / "log/events.csv", rows, argv[2] == std::string("showings"), random);

    const double start = cpuSeconds();
    std::string stage;
    const auto listener = [&](std::string_view next, double /*fraction*/) {
        if (next != stage) {
            stage = next;
            std::cerr << static_cast<int>(cpuSeconds() - start) << " s, " << usage().ru_maxrss / 1000
                      << " MB: " << stage << '\n';
        }
    };
    const Ledger ledger = importLog(folder / "log.newsglass", folder / "log", {}, {}, {listener});
    const double spent = cpuSeconds() - start;
    std::cout << ledger.rows << " rows in " << spent << " s of CPU time, " << 1e6 * spent / static_cast<double>(rows)
              << " µs each, with at most " << static_cast<double>(usage().ru_maxrss) * 1024 / 1e9 << " GB of memory\n";
    return ledger.addsUp() ? 0 : 1;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
