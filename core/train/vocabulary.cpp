#include "core/train/vocabulary.h"

#include "core/store/dataset_store.h"
#include "core/store/run_store.h"
#include "core/text/initial_vectors.h"
#include "core/text/language/language_store.h"
#include "core/text/language/sentence_encoder.h"

namespace newsglass {
namespace {

Lexicon lexiconFor(const Workspace& workspace, const TrainingSet& data) {
    std::vector<Article> articles;
    store::forEachArticle(workspace, [&](Article article) { articles.push_back(std::move(article)); });
    const TrainingArticles training(articles, data.usedArticles());
    const std::string source = store::requireData(workspace).vectors.file;
    if (source.empty()) {
        return initialVectors(training, std::nullopt, {}).lexicon;
    }
    if (source == store::languageModelName(workspace)) {
        return initialVectors(training, language::SentenceEncoder(store::languageModel(workspace)), source, {}).lexicon;
    }
    return initialVectors(training, store::datasetLexicon(workspace), source, {}).lexicon;
}

} // namespace

TrainingCorpus startingCorpus(const Workspace& workspace, const std::vector<std::string>& splits,
                              const TrainingSet& data) {
    // The import has made the train split's.
    const bool asImported = splits == std::vector{std::string(trainSplit)};
    return data.corpus(asImported ? store::datasetLexicon(workspace) : lexiconFor(workspace, data));
}

} // namespace newsglass
