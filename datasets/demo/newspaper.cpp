#include "datasets/demo/newspaper.h"

#include "datasets/demo/prose.h"

#include <algorithm>

namespace newsglass::demo {
namespace {

using std::chrono::days;

constexpr int shortestBody = 56;

std::string_view weekdayName(Time time) {
    static constexpr std::array names{"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
    return names.at(std::chrono::weekday(std::chrono::floor<days>(time)).c_encoding());
}

std::string fillSlots(std::string_view pattern, std::string_view town, Time published) {
    using Slot = std::pair<std::string_view, std::string_view>;
    std::string text(pattern);
    for (const auto& [slot, value] : {Slot{"{town}", town}, Slot{"{day}", weekdayName(published - days(1))},
                                      Slot{"{soon}", weekdayName(published + days(2))}}) {
        for (auto at = text.find(slot); at != std::string::npos; at = text.find(slot, at)) {
            text.replace(at, slot.size(), value);
        }
    }
    return text;
}

class Press {
public:
    Press(const Settings& settings, Random& random) : m_settings(settings), m_random(random) {}

    void printBeat(std::string_view category, const Beat& beat, const std::vector<Piece>& pieces, Traits traits) {
        // Each article has its own stretch of the calendar, so that no subcategory falls silent for long, and a
        // piece's two reports lie half the period apart.
        const auto order = m_random.permutation(pieces.size());
        const int count = 2 * int(pieces.size());
        for (int place = 0; place < count / 2; ++place) {
            const Piece& piece = pieces[order[place]];
            const auto townOrder = m_random.permutation(prose().towns.size());
            const auto headlineOrder = m_random.permutation(2);
            for (const int report : {0, 1}) {
                const std::string& headline = piece.headlines.at(headlineOrder[report]);
                const std::string& town = prose().towns.at(townOrder[report]);
                const Time time = timeInStretch(place + report * count / 2, count, m_settings.end);
                Article article = compose({headline, piece.abstract, piece.lead}, beat.background, town, time);
                article.entities.emplace_back(town);
                if (article.body.find(beat.organisation) != std::string::npos) {
                    article.entities.emplace_back(beat.organisation);
                }
                traits.town =
                    article.title.find(town) != std::string::npos ? std::optional(townOrder[report]) : std::nullopt;
                file(std::move(article), category, beat.subcategory, traits);
            }
        }
    }

    void printStory(std::string_view category, const Story& story, const Traits& traits) {
        // The last instalment falls early in dev, so that every story is seen in training and continues after it.
        const int last = int(story.instalments.size()) - 1;
        const Time lastBy = m_settings.devStart + (m_settings.end - m_settings.devStart) * 2 / 3;
        for (int number = 0; number <= last; ++number) {
            const Time time = number < last ? timeInStretch(number, last, m_settings.devStart)
                                            : m_random.daytime(m_settings.devStart, lastBy);
            Article article = compose(story.instalments[number], story.background, {}, time);
            article.entities.emplace_back(story.entity);
            file(std::move(article), category, story.subcategory, traits);
        }
    }

    void moveInto(Newspaper& paper) && {
        std::ranges::sort(m_printed, {},
                          [](const auto& entry) { return std::tie(entry.first.published, entry.first.title); });
        for (auto& [article, traits] : m_printed) {
            article.id = paddedId('A', int(paper.articles.size()) + 1);
            paper.articles.push_back(std::move(article));
            paper.traits.push_back(traits);
        }
    }

private:
    Time timeInStretch(int stretch, int stretches, Time end) {
        const auto length = (end - m_settings.start) / days(1);
        const days from(length * stretch / stretches);
        const days to(length * (stretch + 1) / stretches);
        return m_random.daytime(m_settings.start + from, m_settings.start + std::max(to, from + days(1)));
    }

    Article compose(const Instalment& text, const std::vector<std::string>& background, std::string_view town,
                    Time time) {
        // A random choice of background sentences, in their written order, since a later one may lean on an earlier.
        const auto wordsIn = [](std::string_view sentence) { return std::ranges::count(sentence, ' ') + 1; };
        std::vector<int> chosen;
        auto words = wordsIn(text.lead);
        for (const int sentence : m_random.permutation(background.size())) {
            if (words < shortestBody) {
                chosen.push_back(sentence);
                words += wordsIn(background[sentence]);
            }
        }
        std::ranges::sort(chosen);
        std::string body(text.lead);
        for (const int sentence : chosen) {
            body.append(" ").append(background[sentence]);
        }
        return {.title = fillSlots(text.headline, town, time),
                .abstract = fillSlots(text.abstract, town, time),
                .body = fillSlots(body, town, time),
                .published = time};
    }

    void file(Article article, std::string_view category, std::string_view subcategory, const Traits& traits) {
        article.category = category;
        article.subcategory = subcategory;
        m_printed.emplace_back(std::move(article), traits);
    }

    const Settings& m_settings;
    Random& m_random;
    std::vector<std::pair<Article, Traits>> m_printed;
};

} // namespace

std::string paddedId(char prefix, int number) {
    const auto digits = std::to_string(number);
    return prefix + std::string(4 - std::min<std::size_t>(4, digits.size()), '0') + digits;
}

Newspaper publish(const Settings& settings, Random& random) {
    Newspaper paper;
    Press press(settings, random);
    int category = 0;
    for (const Desk& desk : prose().desks) {
        for (const Beat& beat : desk.beats) {
            Traits traits{.category = category, .subcategory = int(paper.categoryOf.size())};
            paper.categoryOf.push_back(category);

            auto pieces = beat.pieces;
            for (const auto& extra : prose().ambiguous) {
                if (extra.subcategory == beat.subcategory) {
                    pieces.push_back(extra.piece);
                }
            }
            press.printBeat(desk.category, beat, pieces, traits);

            for (const Story& story : desk.stories) {
                if (story.subcategory == beat.subcategory) {
                    traits.story = paper.stories++;
                    press.printStory(desk.category, story, traits);
                }
            }
        }
        ++category;
    }
    std::move(press).moveInto(paper);
    return paper;
}

} // namespace newsglass::demo
