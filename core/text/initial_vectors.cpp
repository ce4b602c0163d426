#include "core/text/initial_vectors.h"

#include "core/text/cooccurrence.h"
#include "core/text/language/word_vectors.h"
#include "core/values/tokens.h"
#include "datasets/glove/glove_reader.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <unordered_set>

namespace newsglass {
namespace {

constexpr int computedWidth = 64;
/// The spread of each channel. GloVe's vectors have about this much, and the presets are tuned to it.
constexpr float channelSpread = 0.6F;
/// How many of a pretrained file's first, commonest words are kept for text typed later, even if no article has them.
constexpr std::size_t commonPretrainedWords = 30'000;
constexpr std::size_t wordsReadOfAField = 1'000;

/// The training articles as word ids, numbered as a Lexicon does.
struct Corpus {
    std::vector<std::string> words;
    std::vector<std::int32_t> counts;
    Edges texts;
    std::unordered_set<std::string> everyWord; ///< The words of all articles, held-out ones too.
};

void markUsed(const Impression& impression, std::vector<bool>& used) {
    for (const auto* list : {&impression.history, &impression.candidates}) {
        for (const ArticleIndex article : *list) {
            used[article] = true;
        }
    }
}

Corpus readCorpus(const TrainingArticles& dataset, const Progress& progress) {
    Corpus corpus;
    std::unordered_map<std::string, int> firstSeen;
    std::vector<std::pair<std::string, std::int32_t>> tally;
    Edges::Builder texts;
    // Words are numbered as they are met, which must not follow the file.
    std::vector<std::size_t> byId(dataset.articles.size());
    std::iota(byId.begin(), byId.end(), 0);
    std::ranges::sort(byId, {}, [&](std::size_t index) { return std::string_view(dataset.articles[index].id); });
    for (std::size_t done = 0; const std::size_t index : byId) {
        if (done++ % 1024 == 0) {
            progress.report("Reading words", static_cast<double>(done) / static_cast<double>(byId.size()));
        }
        for (const Field field : allFields) {
            for (const Token& token : tokenise(fieldText(dataset.articles[index], field), wordsReadOfAField)) {
                if (dataset.used[index]) {
                    const auto [place, added] = firstSeen.try_emplace(token.word, tally.size());
                    if (added) {
                        tally.emplace_back(token.word, 0);
                        corpus.everyWord.insert(token.word);
                    }
                    ++tally[place->second].second;
                    texts.add(place->second);
                } else {
                    corpus.everyWord.insert(token.word);
                }
            }
        }
        texts.endGroup();
    }

    if (tally.empty()) {
        throw Error("The articles that the log uses have no words. Do the ids in the log match those of the articles?");
    }
    std::ranges::stable_sort(tally, std::greater(), [](const auto& entry) { return entry.second; });
    std::vector<int> ids(tally.size());
    corpus.words = {""};
    corpus.counts = {0};
    for (auto& [word, count] : tally) {
        ids[firstSeen.at(word)] = static_cast<int>(corpus.words.size());
        corpus.words.push_back(std::move(word));
        corpus.counts.push_back(count);
    }
    corpus.texts = texts.build(static_cast<int>(ids.size())).through(ids, static_cast<int>(corpus.words.size()));
    return corpus;
}

std::span<float> rowOf(WordVectors& vectors, std::size_t word) {
    return std::span(vectors.values).subspan(word * vectors.width, vectors.width);
}

void addScaled(std::span<float> sum, std::span<const float> vector, float scale) {
    std::ranges::transform(sum, vector, sum.begin(), [&](float a, float b) { return a + scale * b; });
}

/// The mean vector of the words marked `known`.
std::vector<float> centreOf(const WordVectors& vectors, const std::vector<bool>& known) {
    std::vector<float> centre(vectors.width);
    const auto count = static_cast<float>(std::ranges::count(known, true));
    for (std::size_t word = 0; word < known.size(); ++word) {
        if (known[word]) {
            addScaled(centre, vectors.row(word), 1 / count);
        }
    }
    return centre;
}

InitialVectors computeVectors(Corpus corpus, const Associations& associations, const Progress& progress) {
    WordVectors vectors{std::move(corpus.words), computedWidth, factorise(associations, computedWidth, progress)};
    for (std::size_t word = 1; word < vectors.words.size(); ++word) {
        scaleTo(rowOf(vectors, word), channelSpread * std::sqrt(static_cast<float>(computedWidth)));
    }
    std::ranges::copy(centreOf(vectors, std::vector(vectors.words.size(), true)), vectors.values.begin());
    const VectorSummary summary{.width = computedWidth, .words = std::ssize(vectors.words) - 1};
    return {{std::move(vectors), std::move(corpus.counts)}, summary};
}

/// Gives each word that the file lacks the direction in which its associates lie from the centre, at their distance.
void inferMissing(WordVectors& vectors, const std::vector<bool>& known, const Associations& associations) {
    const std::vector<float> centre = centreOf(vectors, known);
    const Edges& pairs = associations.pairs;
    for (int word = 0; word < pairs.groups(); ++word) {
        if (known[word]) {
            continue;
        }
        const std::span<float> vector = rowOf(vectors, word);
        float distance = 0;
        float weight = 0;
        for (int pair = pairs.offsets()[word]; pair < pairs.offsets()[word + 1]; ++pair) {
            if (const int other = pairs.sources()[pair]; known[other]) {
                std::vector<float> offset(vectors.row(other).begin(), vectors.row(other).end());
                addScaled(offset, centre, -1);
                addScaled(vector, offset, associations.strength[pair]);
                distance += associations.strength[pair] *
                            std::sqrt(std::inner_product(offset.begin(), offset.end(), offset.begin(), 0.0F));
                weight += associations.strength[pair];
            }
        }
        scaleTo(vector, weight > 0 ? distance / weight : 0);
        addScaled(vector, centre, 1);
    }
}

[[noreturn]] void refuseStranger(const std::string& source) {
    throw Error(source + " has a vector for none of the articles' words. Is it for their language?");
}

InitialVectors adoptVectors(Corpus corpus, const WordVectors& pretrained, const std::string& source,
                            const Progress& progress) {
    WordVectors vectors{std::move(corpus.words), pretrained.width};
    vectors.values.resize(vectors.words.size() * vectors.width);
    std::unordered_map<std::string, std::size_t> ids;
    for (std::size_t word = 1; word < vectors.words.size(); ++word) {
        ids.emplace(vectors.words[word], word);
    }
    std::vector<bool> known(vectors.words.size());
    std::int64_t covered = 0;
    for (std::size_t row = 0; row < pretrained.words.size(); ++row) {
        const auto [place, added] = ids.try_emplace(lowerCase(pretrained.words[row]), vectors.words.size());
        if (added) {
            vectors.words.push_back(place->first);
            vectors.values.resize(vectors.values.size() + vectors.width);
            corpus.counts.push_back(0);
            known.push_back(false);
        }
        // Of a cased file's spellings, the first is the commonest.
        if (!known[place->second]) {
            known[place->second] = true;
            covered += corpus.counts[place->second];
            std::ranges::copy(pretrained.row(row), rowOf(vectors, place->second).begin());
        }
    }
    if (covered == 0) {
        refuseStranger(source);
    }
    inferMissing(vectors, known, associate(corpus.texts, progress, known));
    const VectorSummary summary{source, vectors.width, std::ssize(vectors.words) - 1,
                                static_cast<double>(covered) / corpus.texts.size()};
    return {{std::move(vectors), std::move(corpus.counts)}, summary};
}

} // namespace

TrainingArticles::TrainingArticles(const Dataset& dataset) : articles(dataset.articles) {
    const auto train = std::ranges::find(dataset.splits, trainSplit, &Split::name);
    // Without a training split nothing can be trained, so there is nothing to leak into.
    used.resize(articles.size(), train == dataset.splits.end());
    if (train != dataset.splits.end()) {
        std::ranges::for_each(train->impressions, [&](const Impression& impression) { markUsed(impression, used); });
    }
}

TrainingArticles::TrainingArticles(const SpooledLog& log, const Progress& progress) : TrainingArticles(log.dataset) {
    if (const auto train = std::ranges::find(log.splits, trainSplit, &SpooledSplit::name); train != log.splits.end()) {
        used.assign(articles.size(), false);
        log.spool.forEach(
            train->impressions, [&](const Impression& impression, std::size_t) { markUsed(impression, used); },
            progress, "Finding the training articles");
    }
}

TrainingArticles::TrainingArticles(std::span<const Article> all, std::vector<bool> marked)
    : articles(all), used(std::move(marked)) {
    used.resize(articles.size());
}

InitialVectors initialVectors(const TrainingArticles& dataset, const std::optional<std::filesystem::path>& file,
                              const Progress& progress) {
    Corpus corpus = readCorpus(dataset, progress);
    if (!file) {
        const Associations associations = associate(corpus.texts, progress);
        return computeVectors(std::move(corpus), associations, progress);
    }
    const auto wanted = [&](std::string_view key, std::size_t row) {
        return row < commonPretrainedWords || corpus.everyWord.contains(lowerCase(key));
    };
    std::int64_t odd = 0;
    const WordVectors pretrained = readGlove(*file, wanted, progress, &odd);
    InitialVectors adopted = adoptVectors(std::move(corpus), pretrained, file->filename(), progress);
    if (odd > 0) {
        adopted.notes.push_back("Rows of " + file->filename().string() +
                                " that were left out, as their key is blank or not UTF-8: " + std::to_string(odd) +
                                ".");
    }
    return adopted;
}

InitialVectors initialVectors(const TrainingArticles& dataset, const Lexicon& imported, const std::string& name,
                              const Progress& progress) {
    // Word 0 stands for the unknown words, and is none itself.
    const WordVectors& all = imported.vectors();
    const WordVectors pretrained{
        {all.words.begin() + 1, all.words.end()}, all.width, {all.values.begin() + all.width, all.values.end()}};
    return adoptVectors(readCorpus(dataset, progress), pretrained, name, progress);
}

InitialVectors initialVectors(const TrainingArticles& dataset, const language::SentenceEncoder& encoder,
                              const std::string& name, const Progress& progress) {
    Corpus corpus = readCorpus(dataset, progress);
    const language::Tokeniser& tokeniser = encoder.tokeniser();
    std::set<std::string> others(corpus.everyWord.begin(), corpus.everyWord.end());
    for (const std::string& piece :
         std::span(tokeniser.vocabulary()).first(std::min(tokeniser.vocabulary().size(), commonPretrainedWords))) {
        if (const std::vector<Token> whole = tokenise(piece); whole.size() == 1 && whole[0].word == lowerCase(piece)) {
            others.insert(whole[0].word);
        }
    }
    // Only the training articles' words choose the axes.
    std::vector<std::string> words;
    std::vector<float> weights;
    for (std::size_t word = 1; word < corpus.words.size(); ++word) {
        others.erase(corpus.words[word]);
        if (tokeniser.spells(corpus.words[word])) {
            words.push_back(corpus.words[word]);
            weights.push_back(std::sqrt(static_cast<float>(corpus.counts[word])));
        }
    }
    if (words.empty()) {
        refuseStranger(name);
    }
    std::ranges::copy_if(others, std::back_inserter(words),
                         [&](const std::string& word) { return tokeniser.spells(word); });
    weights.resize(words.size());
    const WordVectors pretrained =
        language::wordVectors(encoder, std::move(words), weights, computedWidth, channelSpread, progress);
    return adoptVectors(std::move(corpus), pretrained, name, progress);
}

} // namespace newsglass
