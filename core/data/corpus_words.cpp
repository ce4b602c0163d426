#include "core/data/corpus_words.h"

#include "core/store/blobs.h"
#include "core/store/faults.h"
#include "core/store/run_store.h"
#include "core/store/shared_by_data.h"
#include "core/values/bounded_json.h"
#include "core/values/tokens.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace newsglass {

// The members' names are part of the workspace format.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CorpusWords, filler, shares, fewCategories)

namespace {

constexpr std::string_view blobName = "corpus_words";
constexpr std::size_t mostArticles = 5000;
constexpr std::size_t wordsOfAText = 100;
constexpr double fewestHolders = 20;
/// The limit, in total variation, between the categories of a filler word's articles and those of all articles.
constexpr double evenSpread = 0.35;
/// Where the categories say too little, every word is spread evenly, and filler is in this share of the articles.
constexpr double commonShare = 0.02;

struct Holders {
    double articles = 0;
    std::map<std::string, double> byCategory;

    void add(const Article& article) {
        ++articles;
        ++byCategory[article.category];
    }
};

CorpusWords count(const Workspace& workspace, const Progress& progress) {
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
    CorpusWords corpus;
    corpus.fewCategories =
        std::ranges::any_of(all.byCategory, [&](const auto& entry) { return 2 * entry.second > all.articles; });
    for (const auto& [word, holders] : byWord) {
        double distance = 0;
        for (const auto& [category, articles] : holders.byCategory) {
            distance += std::max(articles / holders.articles - all.byCategory[category] / all.articles, 0.0);
        }
        const double share = corpus.shares[word] = holders.articles / all.articles;
        if (holders.articles >= fewestHolders && distance < evenSpread &&
            (!corpus.fewCategories || share >= commonShare)) {
            corpus.filler.insert(word);
        }
    }
    return corpus;
}

} // namespace

std::shared_ptr<const CorpusWords> CorpusWords::of(const Workspace& workspace, const Progress& progress) {
    thread_local std::shared_ptr<const CorpusWords> latest;
    latest = store::sharedByData<CorpusWords>(workspace, {}, [&] {
        const std::string kept = store::readBlob(workspace.database(), {}, blobName);
        CorpusWords corpus = kept.empty() ? count(workspace, progress)
                                          : store::decoded(workspace.database(), "the words of the articles",
                                                           [&] { return parseMessagePack(kept).get<CorpusWords>(); });
        if (corpus.fewCategories) {
            corpus.lexicon = store::datasetLexicon(workspace);
        }
        return corpus;
    });
    return latest;
}

void CorpusWords::keepIn(const Workspace& excerpt) const {
    // The words of the other articles stay behind, as those do.
    CorpusWords kept{.filler = filler, .fewCategories = fewCategories};
    store::forEachArticle(excerpt, [&](const Article& article) {
        for (const Token& token : tokenise(article.title)) {
            if (const auto found = shares.find(token.word); found != shares.end()) {
                kept.shares.insert(*found);
            }
        }
    });
    std::string bytes;
    nlohmann::json::to_msgpack(kept, bytes);
    store::writeBlob(excerpt.database(), {}, blobName, bytes);
}

} // namespace newsglass
