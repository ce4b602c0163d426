#include "core/explain/click_game.h"
#include "core/explain/path_integral.h"
#include "core/explain/words.h"

namespace newsglass {

WordEffects integratedGradients(Recommender& recommender, const Question& question, const Progress& progress) {
    const WordPath path = recommender.wordPath(heldCase(recommender, question));
    const PathIntegral integral = integratePath([&](double alpha) {
        progress.check();
        return path.at(alpha);
    });
    WordEffects effects{Method::IntegratedGradients, {}, {}, integral.error, integral.steps, integral.converged};
    for (auto next = integral.effects.begin(); const ReadArticle& article : path.articles) {
        ArticleWords& words = &article == path.articles.data() ? effects.candidate : effects.clicks.emplace_back();
        words.text = article;
        for (const Field field : allFields) {
            words.effects[field].assign(next, next + std::ssize(article.tokens[field]));
            next += std::ssize(article.tokens[field]);
        }
    }
    return effects;
}

} // namespace newsglass
