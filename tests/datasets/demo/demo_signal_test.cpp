#include "datasets/demo/demo.h"
#include "datasets/demo/simulation.h"
#include "support/suite.h"

#include <cmath>
#include <map>
#include <set>
#include <sstream>

using namespace newsglass;

namespace {

using Scorer = std::function<double(const Impression&, std::size_t place)>;
using Bag = std::map<std::string, double>;

std::span<const ArticleIndex> latest(const Impression& impression, std::size_t count) {
    return std::span(impression.history).last(std::min(count, impression.history.size()));
}

std::vector<Bag> tfIdfOfTitles(const std::vector<Article>& articles) {
    std::vector<Bag> bags;
    Bag documents;
    for (const Article& article : articles) {
        Bag& bag = bags.emplace_back();
        std::istringstream words(QString::fromStdString(article.title).toLower().toStdString());
        for (std::string word; words >> word;) {
            documents[word] += ++bag[word] == 1 ? 1 : 0;
        }
    }
    for (Bag& bag : bags) {
        double squares = 0;
        for (auto& [word, weight] : bag) {
            weight *= std::log(double(articles.size()) / documents[word]);
            squares += weight * weight;
        }
        for (auto& [word, weight] : bag) {
            weight /= std::sqrt(squares);
        }
    }
    return bags;
}

} // namespace

/// Checks with simple scorers that the planted signals are there, and prints the figures of docs/measurements.md.
class DemoSignalTest : public QObject {
    Q_OBJECT

    const Dataset m_demo = makeDemo();
    const std::vector<Impression>& m_dev = m_demo.splits[1].impressions;

    double auc(const char* name, const Scorer& score) const {
        double sum = 0;
        for (const Impression& impression : m_dev) {
            std::array<std::vector<double>, 2> scores;
            for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
                scores.at(impression.clicked[place]).push_back(score(impression, place));
            }
            double wins = 0;
            for (const double clicked : scores[1]) {
                for (const double other : scores[0]) {
                    wins += clicked > other ? 1 : clicked == other ? 0.5 : 0;
                }
            }
            sum += wins / double(scores[0].size() * scores[1].size());
        }
        qInfo("%s: AUC %.3f", name, sum / double(m_dev.size()));
        return sum / double(m_dev.size());
    }

    double matches(std::span<const ArticleIndex> clicks, ArticleIndex candidate, std::string Article::* label) const {
        return double(std::ranges::count_if(clicks, [&](ArticleIndex click) {
            return m_demo.articles[click].*label == m_demo.articles[candidate].*label;
        }));
    }

    Scorer share(std::string Article::* label) const {
        return [=, this](const Impression& i, std::size_t place) {
            return matches(latest(i, 50), i.candidates[place], label);
        };
    }

private slots:
    void categoriesSayLessThanSubcategories() {
        const double category = auc("category share", share(&Article::category));
        QVERIFY(category >= 0.62 && category <= 0.68);
        QVERIFY(auc("subcategory share", share(&Article::subcategory)) > category + 0.06);
    }

    void headlineWordsAloneBeatTheCategory() {
        const auto bags = tfIdfOfTitles(m_demo.articles);
        // The history's norm is the same for every candidate, so the dot product ranks as the cosine does.
        const auto cosine = [&](const Impression& impression, std::size_t place) {
            double sum = 0;
            for (const ArticleIndex click : latest(impression, 50)) {
                for (const auto& [word, weight] : bags[impression.candidates[place]]) {
                    sum += bags[click].contains(word) ? weight * bags[click].at(word) : 0;
                }
            }
            return sum;
        };
        QVERIFY(auc("TF-IDF cosine of titles", cosine) > 0.75);
    }

    void recentClicksPredictBetterThanOldOnes() {
        const double newer = auc("subcategory share, newer half", [&](const Impression& i, std::size_t place) {
            return matches(latest(i, i.history.size() / 2), i.candidates[place], &Article::subcategory);
        });
        const double older = auc("subcategory share, older half", [&](const Impression& i, std::size_t place) {
            return matches(std::span(i.history).first(i.history.size() / 2), i.candidates[place],
                           &Article::subcategory);
        });
        QVERIFY(newer > older + 0.05);
    }

    void popularityIsNoShortcut() {
        std::vector<double> clicks(m_demo.articles.size(), 1);
        std::vector<double> shown(m_demo.articles.size(), 8);
        for (const Impression& impression : m_demo.splits[0].impressions) {
            for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
                clicks[impression.candidates[place]] += impression.clicked[place];
                shown[impression.candidates[place]] += 1;
            }
        }
        const auto rate = [&](const Impression& i, std::size_t place) {
            return clicks[i.candidates[place]] / shown[i.candidates[place]];
        };
        QVERIFY(auc("click rate in training", rate) < 0.6);
    }

    void promotedArticlesTrendAndRepeatedOnesAreNotClicked() {
        const auto& log = m_dev;
        const auto clicksToday = [&](const Impression& now, std::size_t place) {
            double clicks = 0;
            for (const Impression* other = log.data(); other != &now; ++other) {
                const auto found = std::ranges::find(other->candidates, now.candidates[place]);
                if (found != other->candidates.end() && now.time - other->time < std::chrono::hours(6)) {
                    clicks += other->clicked[found - other->candidates.begin()];
                }
            }
            return clicks;
        };
        QVERIFY(auc("clicks in the last six hours", clicksToday) > 0.55);

        std::map<std::string, std::set<ArticleIndex>> passed;
        std::array<std::array<double, 2>, 2> counts{}; // By whether it was passed over before, and is clicked now.
        for (const Impression& impression : log) {
            for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
                const bool again = !passed[impression.reader].insert(impression.candidates[place]).second;
                ++counts.at(again ? 1 : 0).at(impression.clicked[place]);
            }
        }
        QVERIFY(counts[1][0] > 100 && counts[1][1] / counts[1][0] < counts[0][1] / counts[0][0] / 2);
    }

    void clicksHaveLittleNoise() {
        const demo::Settings settings;
        demo::Random random(defaultDemoSeed);
        const auto log = demo::simulate(demo::publish(settings, random), settings, random);
        QVERIFY(log.dev.impressions == m_dev);
        const auto truth = [&](const Impression& i, std::size_t place) {
            return log.devChances[&i - m_dev.data()][place];
        };
        QVERIFY(auc("the simulator's own chances", truth) > 0.88);
    }
};

NEWSGLASS_SUITE(DemoSignalTest);
#include "demo_signal_test.moc"
