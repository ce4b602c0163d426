#include "datasets/demo/demo.h"
#include "datasets/demo/prose.h"
#include "datasets/demo/random.h"
#include "support/suite.h"

#include <QRegularExpression>

#include <map>
#include <set>

using namespace newsglass;

namespace {

bool wordsWithin(const std::string& text, int low, int high) {
    const auto words = std::ranges::count(text, ' ') + 1;
    return words >= low && words <= high;
}

bool hasWord(std::string_view text, std::string_view word) {
    static const QRegularExpression gap("\\W+");
    return QString::fromUtf8(text.data(), qsizetype(text.size()))
        .toLower()
        .split(gap)
        .contains(QLatin1String(word.data(), qsizetype(word.size())));
}

} // namespace

class DemoTest : public QObject {
    Q_OBJECT

    const Dataset m_demo = makeDemo();
    const demo::Settings m_settings;

    std::vector<std::optional<std::string_view>> storyOfEachArticle() const {
        std::vector<std::optional<std::string_view>> stories(m_demo.articles.size());
        for (const auto& desk : demo::prose().desks) {
            for (const auto& story : desk.stories) {
                for (std::size_t article = 0; article < stories.size(); ++article) {
                    if (m_demo.articles[article].entities.front() == story.entity) {
                        stories[article] = story.keyword;
                    }
                }
            }
        }
        return stories;
    }

private slots:
    void oneSeedGivesOneDataset() {
        QVERIFY(m_demo.synthetic);
        QVERIFY(makeDemo() == m_demo);
        QVERIFY(makeDemo(2).splits != m_demo.splits);
    }

    void randomDrawsAreTheSameOnEveryMachine() {
        demo::Random random(5489);
        for (int draw = 1; draw < 10'000; ++draw) {
            random.chance(0.5);
        }
        // The standard gives the engine's 10,000th value for this seed: 9981545732273789042.
        QCOMPARE(random.below(1'000'000), 789'042);
    }

    void articlesAreComplete() {
        std::set<std::string> titles;
        std::map<std::string, std::set<std::string>> subcategories;
        for (const Article& article : m_demo.articles) {
            const char* title = article.title.c_str();
            QVERIFY2(titles.insert(article.title).second, title);
            QVERIFY2(wordsWithin(article.title, 5, 10), title);
            QVERIFY2(wordsWithin(article.abstract, 10, 18), title);
            QVERIFY2(wordsWithin(article.body, 50, 90), title);
            QVERIFY2((article.title + article.abstract + article.body).find('{') == std::string::npos, title);
            QVERIFY2(article.entities.size() == 1 || article.entities.size() == 2, title);
            QVERIFY2(article.published >= m_settings.start && article.published < m_settings.end, title);
            subcategories[article.category].insert(article.subcategory);
        }
        QVERIFY(titles.size() >= 600);
        QCOMPARE(subcategories.size(), 8U);
        for (const auto& [category, names] : subcategories) {
            QCOMPARE(names.size(), 3U);
        }
    }

    void ambiguousWordsHaveSeveralSenses() {
        std::map<std::string_view, std::set<std::string>> categories;
        for (const auto& [subcategory, word, piece] : demo::prose().ambiguous) {
            QVERIFY(hasWord(piece.headlines[0], word) && hasWord(piece.headlines[1], word));
            const auto sibling = std::ranges::find(m_demo.articles, subcategory, &Article::subcategory);
            QVERIFY(sibling != m_demo.articles.end());
            categories[word].insert(sibling->category);
        }
        for (const auto& [word, senses] : categories) {
            QVERIFY(senses.size() >= 2);
        }
    }

    void storiesOwnTheirKeywordsAndContinueInDev() {
        const auto stories = storyOfEachArticle();
        std::map<std::string_view, std::vector<Time>> times;
        for (std::size_t article = 0; article < stories.size(); ++article) {
            if (stories[article]) {
                times[*stories[article]].push_back(*m_demo.articles[article].published);
            }
        }
        QCOMPARE(times.size(), 40U);
        for (const auto& [keyword, published] : times) {
            QCOMPARE(published.size(), 7U);
            QVERIFY(published.front() < m_settings.trainStart && published.back() >= m_settings.devStart);
            for (std::size_t article = 0; article < stories.size(); ++article) {
                const auto& title = m_demo.articles[article].title;
                QVERIFY2(hasWord(title, keyword) == (stories[article] == keyword), title.c_str());
            }
        }
    }

    void historiesGrowAndHoldOnlyThePast() {
        std::map<std::string, std::vector<ArticleIndex>> clicksSoFar;
        for (const Split& split : m_demo.splits) {
            for (const Impression& impression : split.impressions) {
                QCOMPARE(impression.time >= m_settings.devStart, split.name == devSplit);
                QCOMPARE(impression.historyTimes.size(), impression.history.size());
                QVERIFY(std::ranges::is_sorted(impression.historyTimes));
                for (std::size_t click = 0; click < impression.history.size(); ++click) {
                    QVERIFY(impression.historyTimes[click] < impression.time);
                    QVERIFY(m_demo.articles[impression.history[click]].published < impression.historyTimes[click]);
                }
                auto& known = clicksSoFar[impression.reader];
                QVERIFY(std::ranges::mismatch(known, impression.history).in1 == known.end());
                known = impression.history;

                std::set<ArticleIndex> seen(known.begin(), known.end());
                QVERIFY(impression.candidates.size() >= 12 && impression.candidates.size() <= 20);
                for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
                    const ArticleIndex candidate = impression.candidates[place];
                    QVERIFY(seen.insert(candidate).second);
                    QVERIFY(m_demo.articles[candidate].published < impression.time);
                    if (impression.clicked.at(place) == 1) {
                        known.push_back(candidate);
                    }
                }
                QVERIFY(known.size() > impression.history.size());
            }
        }
        QCOMPARE(clicksSoFar.size(), 1000U);
    }

    void plantedCausesAreTheWholeTruth() {
        const auto stories = storyOfEachArticle();
        for (const Split& split : m_demo.splits) {
            for (const Impression& impression : split.impressions) {
                std::vector<PlantedCause> expected;
                for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
                    PlantedCause planted{impression.candidates[place]};
                    for (auto click = impression.history.begin(); click != impression.history.end(); ++click) {
                        if (stories[*click] && stories[*click] == stories[planted.clicked]) {
                            QVERIFY(impression.history.end() - click <= 50 && *click < planted.clicked);
                            planted.causes.push_back(*click);
                        }
                    }
                    QVERIFY(planted.causes.size() <= 2);
                    if (impression.clicked[place] == 1 && !planted.causes.empty()) {
                        expected.push_back(planted);
                    }
                }
                QVERIFY(impression.planted == expected);
            }
        }
    }

    void thereAreEnoughFollowUpsAndColdCases() {
        for (const Split& split : m_demo.splits) {
            double clicks = 0, followUps = 0, withLongHistory = 0, coldReaders = 0, candidates = 0, coldArticles = 0;
            for (const Impression& impression : split.impressions) {
                clicks += std::ranges::count(impression.clicked, 1);
                followUps += impression.planted.size();
                withLongHistory += impression.history.size() >= 20 ? impression.planted.size() : 0;
                coldReaders += impression.history.empty() ? 1 : 0;
                candidates += impression.candidates.size();
                coldArticles += std::ranges::count_if(impression.candidates, [&](ArticleIndex candidate) {
                    return m_demo.articles[candidate].published >= m_settings.devStart;
                });
            }
            QVERIFY(followUps / clicks >= 0.3);
            QVERIFY(withLongHistory >= 300);
            QCOMPARE(coldReaders / split.impressions.size(), m_settings.coldShare);
            if (split.name == devSplit) {
                QVERIFY(coldArticles / candidates >= 0.2 && coldArticles / candidates <= 0.25);
            }
        }
    }
};

NEWSGLASS_SUITE(DemoTest);
#include "demo_test.moc"
