#include "core/analysis/overview/filler_words.h"

#include "core/values/tokens.h"

#include <cmath>
#include <map>

namespace newsglass::overview {
namespace {

constexpr std::size_t mostArticles = 5000;
constexpr std::size_t wordsOfAText = 100;
constexpr double fewestHolders = 20;
/// The limit, in total variation, between the categories of a filler word's articles and those of all articles.
constexpr double evenSpread = 0.35;

struct Holders {
    double articles = 0;
    std::map<std::string, double> byCategory;

    void add(const Article& article) {
        ++articles;
        ++byCategory[article.category];
    }
};

} // namespace

std::set<std::string> fillerWords(const Workspace& workspace, const Progress& progress) {
    const std::vector<ArticleIndex> catalogue = workspace.catalogue();
    const std::size_t count = std::min(catalogue.size(), mostArticles);
    Holders all;
    std::unordered_map<std::string, Holders> byWord;
    for (std::size_t place = 0; place < count; ++place) {
        progress.check();
        const ArticleRef article = workspace.article(catalogue[place * catalogue.size() / count]);
        std::set<std::string> words;
        for (const Field field : {Field::Title, Field::Abstract, Field::Body}) {
            for (const Token& token : tokenise(fieldText(*article, field), wordsOfAText)) {
                if (words.insert(token.word).second) {
                    byWord[token.word].add(*article);
                }
            }
        }
        all.add(*article);
    }
    std::set<std::string> filler;
    for (const auto& [word, holders] : byWord) {
        double distance = 0;
        for (const auto& [category, articles] : holders.byCategory) {
            distance += std::max(articles / holders.articles - all.byCategory[category] / all.articles, 0.0);
        }
        if (holders.articles >= fewestHolders && distance < evenSpread) {
            filler.insert(word);
        }
    }
    return filler;
}

} // namespace newsglass::overview
