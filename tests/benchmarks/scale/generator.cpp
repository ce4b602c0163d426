#include "generator.h"

#include "core/values/random.h"
#include "datasets/error.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <fstream>
#include <numeric>
#include <vector>

namespace newsglass::bench {
namespace {

namespace fs = std::filesystem;

/// How many topics each category has. Topics are equally large, so two categories hold 60% of the articles, as in MIND.
constexpr std::array topicsOfCategory{84, 81, 16, 13, 13, 12, 12, 11, 8, 8, 4, 2, 1, 1, 1, 1, 1, 1};
constexpr std::size_t topics = std::accumulate(topicsOfCategory.begin(), topicsOfCategory.end(), 0);
constexpr std::size_t topiclessWords = 300;
constexpr int vectorWidth = 100;
constexpr std::size_t hours = 7 * 24;
constexpr std::size_t trainHours = 6 * 24;

/// Below `count`, with a chance inversely proportional to the rank.
std::size_t zipf(Random& random, std::size_t count) {
    return std::min(count, static_cast<std::size_t>(std::pow(static_cast<double>(count + 1), random.uniform()))) - 1;
}

std::size_t logNormal(Random& random, double mean, double spread, double least, double most) {
    return std::lround(std::clamp(mean * std::exp(spread * random.normal() - spread * spread / 2), least, most));
}

int categoryOf(std::size_t topic) {
    int category = 0;
    for (std::size_t end = topicsOfCategory[0]; topic >= end; end += topicsOfCategory.at(category)) {
        ++category;
    }
    return category;
}

std::ofstream create(const fs::path& file) {
    fs::create_directories(file.parent_path());
    std::ofstream out(file, std::ios::binary);
    out.exceptions(std::ios::failbit | std::ios::badbit);
    return out;
}

/// An article's number is its place in the order of publication, and gives its topic.
class Generator {
public:
    Generator(double factor, std::uint64_t seed)
        : seed_(seed),
          words_(static_cast<std::size_t>(400'000 * factor)),
          articles_(static_cast<std::size_t>(160'000 * factor)),
          old_(articles_ * 3 / 5),
          readers_(static_cast<std::size_t>(1'000'000 * factor)),
          impressions_(static_cast<std::size_t>(2'600'000 * factor)) {
        Random random(seed, 1);
        std::vector<double> appeal;
        for (std::size_t article = 0; article < articles_; ++article) {
            ids_.push_back("N" + std::to_string(article + 1));
            appeal.push_back(1 / (1 + random.uniform() * 1000));
        }
        random.shuffle(ids_);
        for (std::size_t topic = 0; topic < topics; ++topic) {
            categories_.push_back(categoryOf(topic));
        }
        // What each hour shows: recent articles by their appeal, which fades within two days.
        for (std::size_t hour = 0; hour < hours; ++hour) {
            const std::size_t end = publishedBy(hour + 1);
            std::vector<double> sums(publishedBy(48) - old_);
            double sum = 0;
            for (std::size_t age = 0; age < sums.size(); ++age) {
                sums[age] = sum += appeal[end - 1 - age] * std::exp(-4.0 * double(age) / double(sums.size()));
            }
            std::ranges::generate(shown_.emplace_back(1 << 15), [&] {
                return end - 1 - (std::ranges::lower_bound(sums, random.uniform() * sum) - sums.begin());
            });
        }
    }

    void writeVectors(std::ofstream out) const {
        for (std::size_t word = 0; word < words_; ++word) {
            Random own(seed_, 2 + 8 * word);
            if (word > 1000 && own.below(20) == 0) {
                continue; // A pretrained file lacks some words.
            }
            Random topic(seed_, 3 + 8 * (word % topics));
            Random category(seed_, 4 + 8 * categories_[word % topics]);
            std::string line = wordOfRank(word);
            for (int channel = 0; channel < vectorWidth; ++channel) {
                const double shared = word < topiclessWords ? 0 : topic.uniform() + category.uniform() - 1;
                std::array<char, 16> text{' '};
                line.append(text.data(), std::to_chars(&text[1], text.end(), shared + 1.6 * (own.uniform() - 0.5),
                                                       std::chars_format::fixed, 5)
                                             .ptr);
            }
            out << line << '\n';
        }
    }

    void writeNews(std::ofstream out, std::size_t untilHour) const {
        for (std::size_t article = 0; article < publishedBy(untilHour); ++article) {
            Random random(seed_, 5 + 8 * article);
            const std::size_t topic = article % topics;
            const std::string title = text(random, article, logNormal(random, 11, 0.3, 3, 40));
            const std::string abstract =
                random.below(20) == 0 ? "" : text(random, article, logNormal(random, 35, 0.6, 5, 200)) + '.';
            out << ids_[article] << '\t' << wordOfRank(400 + categories_[topic]) << '\t' << wordOfRank(500 + topic)
                << '\t' << title << '\t' << abstract << "\thttps://news.example/" << ids_[article];
            for (int field = 0; field < 2; ++field) {
                out << (random.below(4) == 0 ? "\t[]"
                                             : "\t[{\"Label\": \"" + text(random, article, 2) +
                                                   R"(", "Type": "P", "Confidence": 1.0, "OccurrenceOffsets": [0]}])");
            }
            out << '\n';
        }
    }

    /// In no order of time, as MIND has them.
    void writeBehaviors(std::ofstream train, std::ofstream dev) const {
        Random random(seed_, 6);
        std::array<std::size_t, 2> written{};
        for (std::size_t i = 0; i < impressions_; ++i) {
            const std::size_t reader =
                i < readers_ ? i : static_cast<std::size_t>(std::pow(random.uniform(), 2) * double(readers_));
            const std::size_t hour = random.below(hours);
            std::array<char, 80> start{};
            std::string line(start.data(),
                             std::snprintf(start.data(), start.size(), "%zu\tU%zu\t11/%zu/2019 %zu:%02zu:%02zu %s\t",
                                           ++written.at(hour < trainHours ? 0 : 1), reader + 1, 9 + hour / 24,
                                           (hour + 11) % 12 + 1, random.below(60), random.below(60),
                                           hour % 24 < 12 ? "AM" : "PM"));
            const Tastes tastes = appendHistory(reader, line);
            appendCandidates(random, hour, tastes, line);
            (hour < trainHours ? train : dev) << line << '\n';
        }
    }

private:
    using Tastes = std::array<std::size_t, 4>; ///< Topics.

    std::size_t publishedBy(std::size_t hour) const { return old_ + (articles_ - old_) * hour / hours; }

    /// Words of the language at large, of the topic, and of a story that a dozen articles share.
    std::string text(Random& random, std::size_t article, std::size_t length) const {
        const std::size_t ofEachTopic = (words_ - topiclessWords) / topics - 2;
        std::string text;
        for (std::size_t i = 0; i < length; ++i) {
            const std::size_t source = random.below(20);
            Random story(seed_, 7 + 8 * (article / topics / 12 * 8 + random.below(8)));
            const std::size_t ofTopic = 2 + (source < 17 ? zipf(random, ofEachTopic) : story.below(ofEachTopic / 4));
            text += i == 0 ? "" : random.below(40) == 0 ? "-" : random.below(20) == 0 ? ", " : " ";
            const std::size_t first = text.size();
            text += source == 0
                        ? std::to_string(zipf(random, 2020))
                        : wordOfRank(source < 12 ? zipf(random, words_ / 4) : ofTopic * topics + article % topics);
            text[first] = static_cast<char>(i == 0 || source >= 17 ? std::toupper(text[first]) : text[first]);
            text += random.below(60) != 0 ? "" : random.below(5) == 0 ? "’s" : "'s";
        }
        return text;
    }

    /// A reader has one history all week, as in MIND.
    Tastes appendHistory(std::size_t reader, std::string& line) const {
        Random random(seed_, 8 + 8 * reader);
        Tastes tastes{};
        std::ranges::generate(tastes, [&] { return random.below(topics); });
        for (std::size_t left = random.below(50) == 0 ? 0 : logNormal(random, 33.7, 1, 1, 800); left > 0; --left) {
            const std::size_t topic =
                random.below(3) == 0 ? random.below(topics) : tastes.at(zipf(random, tastes.size()));
            line.append(ids_[zipf(random, old_ / topics) * topics + topic]).append(left > 1 ? " " : "");
        }
        line += '\t';
        return tastes;
    }

    void appendCandidates(Random& random, std::size_t hour, const Tastes& tastes, std::string& line) const {
        const std::size_t count = logNormal(random, 37.5, 0.85, 2, std::min(300.0, double(articles_) / 50));
        std::vector<std::size_t> candidates;
        std::vector<double> sums;
        for (double sum = 0; candidates.size() < count;) {
            const std::size_t article = shown_[hour][random.below(shown_[hour].size())];
            if (std::ranges::find(candidates, article) == candidates.end()) {
                const std::size_t topic = article % topics;
                const bool ofCategory = categories_[topic] == categories_[tastes[0]];
                candidates.push_back(article);
                sums.push_back(sum += std::ranges::count(tastes, topic) > 0 ? 40 : ofCategory ? 4 : 1);
            }
        }
        std::vector<bool> clicked(count);
        for (bool more = true; more; more = random.below(3) == 0) {
            clicked[std::ranges::lower_bound(sums, random.uniform() * sums.back()) - sums.begin()] = true;
        }
        for (std::size_t place = 0; place < count; ++place) {
            line.append(place > 0 ? " " : "").append(ids_[candidates[place]]).append(clicked[place] ? "-1" : "-0");
        }
    }

    std::uint64_t seed_;
    std::size_t words_;
    std::size_t articles_;
    std::size_t old_; ///< Those from before the log's week, of which histories are made.
    std::size_t readers_;
    std::size_t impressions_;
    std::vector<std::string> ids_;
    std::vector<int> categories_;                   ///< By topic.
    std::vector<std::vector<std::uint32_t>> shown_; ///< By hour; an article repeats by its chance of being drawn.
};

} // namespace

std::string wordOfRank(std::size_t rank) {
    constexpr std::string_view consonants = "tnsrldmchpbgfwvkjzxq";
    constexpr std::string_view vowels = "eaoiu";
    std::string word;
    for (std::size_t rest = rank + 1; rest > 0; rest = (rest - 1) / (consonants.size() * vowels.size())) {
        word += consonants[(rest - 1) % consonants.size()];
        word += vowels[(rest - 1) / consonants.size() % vowels.size()];
    }
    return word + "nrst"[rank % 7 % 4];
}

void generate(const fs::path& folder, double factor, std::uint64_t seed) {
    if (std::isnan(factor) || factor < 0.01 || factor > 100) {
        throw UsageError("The size factor must be from 0.01 to 100.");
    }
    const Generator generator(factor, seed);
    generator.writeVectors(create(folder / "vectors.txt"));
    generator.writeNews(create(folder / "log/train/news.tsv"), trainHours);
    generator.writeNews(create(folder / "log/dev/news.tsv"), hours);
    generator.writeBehaviors(create(folder / "log/train/behaviors.tsv"), create(folder / "log/dev/behaviors.tsv"));
}

} // namespace newsglass::bench
