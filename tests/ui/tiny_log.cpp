#include "tiny_log.h"

#include "core/data/import.h"
#include "core/train/training.h"

#include <array>
#include <fstream>

namespace newsglass::test {
namespace {

constexpr int articles = 36;

struct Topic {
    std::string category;
    std::array<std::string, 4> words;
};

const std::array<Topic, 3> topics{{{"transport", {"ferry", "train", "harbour", "strike"}},
                                   {"sport", {"keeper", "final", "league", "match"}},
                                   {"food", {"bread", "soup", "pears", "supper"}}}};

void writeNews(const std::filesystem::path& file) {
    std::ofstream out(file);
    for (int number = 1; number <= articles; ++number) {
        const auto& [category, words] = topics.at(number % 3);
        const auto word = [&, &words = words](int shift) { return words.at((number / 3 + shift) % 4); };
        const auto title = number == 1
                               ? awkwardHeadline.toStdString()
                               : "The " + word(0) + " and the " + word(1) + " in week " + std::to_string(number);
        out << 'N' << number << '\t' << category << '\t' << word(0) << '\t' << title << "\tMore on the " << word(2)
            << ", the " << word(3) << " and the " << word(0) << ".\t\t[]\t[]\n";
    }
}

/// Each reader keeps to one topic.
void writeImpressions(std::ofstream& out, int first, int last, const char* day) {
    for (int number = first; number <= last; ++number) {
        const int reader = number % 12;
        const auto article = [&](int step, int topic) { return 1 + (3 * (number + step) + topic + 2) % articles; };
        out << number << "\tU" << reader + 10 << '\t' << day << ' ' << 1 + number / 60 << ':' << number % 60 / 10
            << number % 10 << ":00 AM\t";
        for (int click = 0; click < 4; ++click) {
            out << (click > 0 ? " N" : "N") << article(click, reader % 3);
        }
        out << "\tN" << article(5, reader % 3) << "-1";
        for (int other = 0; other < 4; ++other) {
            out << " N" << article(6 + other, (reader + 1 + other % 2) % 3) << "-0";
        }
        out << '\n';
    }
}

} // namespace

TinyLog::TinyLog() {
    for (const auto* split : {"train", "dev"}) {
        std::filesystem::create_directories(folder() / split);
        writeNews(folder() / split / "news.tsv");
    }
    std::ofstream train(folder() / "train/behaviors.tsv");
    writeImpressions(train, 101, 180, "11/13/2019");
    std::ofstream dev(folder() / "dev/behaviors.tsv");
    dev << "1\tU1\t11/15/2019 8:12:00 AM\tN7 N8 N10 N9 N13 N16\tN1-1 N2-0 N3-0 N4-0 N5-0\n"
        << "2\tU2\t11/15/2019 9:30:00 AM\t\tN6-1 N999-0 N8-0\n";
    writeImpressions(dev, 3, 14, "11/15/2019");
}

std::filesystem::path TinyLog::workspace(const QString& name, const std::vector<std::string>& models) const {
    auto file = path(name + ".newsglass");
    importLog(file, folder());
    for (const auto& model : models) {
        trainOneEpoch(file, model);
    }
    return file;
}

RunId trainOneEpoch(const std::filesystem::path& workspace, const std::string& model, std::uint64_t seed,
                    std::vector<Override> overrides) {
    overrides.push_back({"epochs", "1"});
    auto connection = Workspace::open(workspace);
    auto training = Training::start(connection, {.model = model, .seed = seed, .overrides = overrides}, {});
    while (training.advance()) {
    }
    return training.run();
}

} // namespace newsglass::test
