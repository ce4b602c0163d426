#include "ui/screens/story/guided_cases.h"

#include "core/runtime/run_data.h"
#include "core/values/metrics.h"

#include <set>

namespace newsglass::ui {
namespace {

SelectedWord titleWord(const Article& article, const std::vector<Token>& tokens, std::size_t place) {
    const Token& token = tokens[place];
    return {article.id, Field::Title, static_cast<int>(place),
            article.title.substr(token.begin, token.end - token.begin)};
}

} // namespace

std::vector<ClickedCase> clickedCases(const Workspace& workspace) {
    std::vector<ClickedCase> cases;
    for (const ImpressionKey key : workspace.sampleImpressions(defaultSplit(workspace), 1000)) {
        const StoredImpression impression = workspace.impression(key);
        for (std::size_t place = 0; place < impression.clicked.size(); ++place) {
            if (impression.clicked[place] == 0 || workspace.article(impression.candidates[place])->missing) {
                continue;
            }
            const auto planted =
                std::ranges::find(impression.planted, impression.candidates[place], &PlantedCause::clicked);
            cases.push_back({impression, workspace.caseOf(impression), place,
                             planted == impression.planted.end() ? std::vector<ArticleRef>()
                                                                 : workspace.articles(planted->causes)});
        }
    }
    std::ranges::sort(cases, {}, [](const ClickedCase& each) {
        return std::tuple<std::size_t, Time, std::string_view, std::string_view>(
            each.logged.history.size(), each.impression.time, each.impression.reader, each.article().id);
    });
    return cases;
}

int rankOf(TrainedRecommender& recommender, const Case& scored, std::size_t candidate) {
    return ranksOf(recommender.score(scored), scored.candidates).at(candidate);
}

std::optional<SelectedWord> ambiguousWord(const Article& article) {
    static const std::set<std::string> ambiguous{"strike", "bank", "cell", "pitch", "court", "star", "score"};
    const std::vector<Token> tokens = tokenise(article.title);
    const auto found = std::ranges::find_if(tokens, [](const Token& token) { return ambiguous.contains(token.word); });
    return found == tokens.end() ? std::nullopt : std::optional(titleWord(article, tokens, found - tokens.begin()));
}

Drift driftOf(const ClickedCase& clicked) {
    const std::span history(clicked.logged.history);
    const auto count = [&](std::span<const ArticleRef> clicks) {
        return static_cast<int>(std::ranges::count(clicks, clicked.article().subcategory, &Article::subcategory));
    };
    const std::size_t half = history.size() / 2;
    return {count(history.first(history.size() - half)), count(history.last(half)), static_cast<int>(half)};
}

std::optional<Thread> threadOf(const ClickedCase& clicked) {
    std::optional<Thread> best;
    for (const Token& wanted : tokenise(clicked.article().title)) {
        Thread thread;
        std::set<std::string> categories;
        bool isName = false;
        for (const ArticleRef& click : clicked.logged.history) {
            const std::vector<Token> tokens = tokenise(click->title);
            if (const auto found = std::ranges::find(tokens, wanted.word, &Token::word); found != tokens.end()) {
                thread.word = titleWord(*click, tokens, found - tokens.begin());
                ++thread.clicks;
                categories.insert(click->category);
                isName = isName || (found != tokens.begin() && thread.word.text != wanted.word);
            }
        }
        thread.categories = static_cast<int>(categories.size());
        if (isName && thread.categories > (best ? best->categories : 1)) {
            best = thread;
        }
    }
    return best;
}

} // namespace newsglass::ui
