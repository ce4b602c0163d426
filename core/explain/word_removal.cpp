// The effects that are measured by editing articles and running the model from the text up.
#include "core/explain/click_game.h"
#include "core/explain/words.h"

#include <algorithm>
#include <cmath>

namespace newsglass {
namespace {

constexpr std::array allParts{Part::Title,    Part::Abstract, Part::Body,
                              Part::Entities, Part::Category, Part::Subcategory};
constexpr std::array<std::pair<Field, std::string Article::*>, 3> runningText{
    {{Field::Title, &Article::title}, {Field::Abstract, &Article::abstract}, {Field::Body, &Article::body}}};

/// Whether two values differ by more than float32's rounding.
bool differs(double a, double b) {
    return std::abs(a - b) > 2e-5 * std::max({1.0, std::abs(a), std::abs(b)});
}

std::vector<double> advantagesOf(Recommender& recommender, std::span<const Case> cases, const Progress& progress) {
    std::vector<double> advantages;
    for (const std::vector<float>& scores : recommender.scoreOnce(cases, {{}, progress.stop})) {
        advantages.push_back(advantageOf(scores));
    }
    return advantages;
}

ArticleRef blanked(const ArticleRef& original, std::span<const Part> parts) {
    Article article = *original;
    const std::array texts{&article.title,    &article.abstract,   &article.body, static_cast<std::string*>(nullptr),
                           &article.category, &article.subcategory};
    for (const Part part : parts) {
        part == Part::Entities ? article.entities.clear() : texts.at(static_cast<std::size_t>(part))->clear();
    }
    return article == *original ? original : std::make_shared<const Article>(std::move(article));
}

Case withBlankHistory(Case held, std::span<const Part> parts) {
    for (ArticleRef& click : held.history) {
        click = blanked(click, parts);
    }
    return held;
}

/// The case with the article changed wherever it occurs.
Case withEdit(Case held, const ArticleRef& edited) {
    for (auto* list : {&held.history, &held.candidates}) {
        std::ranges::replace(*list, edited->id, edited, &Article::id);
    }
    return held;
}

ArticleWords leaveOut(Recommender& recommender, const Case& held, const ArticleRef& article, const Progress& progress) {
    ArticleWords words{recommender.read(article)};
    // Where calls are dear, a field whose whole text makes no difference here is not tried word by word.
    for (const auto& [field, text] : runningText) {
        if (recommender.budget() && !words.text.tokens[field].empty()) {
            Article edited = *article;
            edited.*text = "zzz";
            const auto both = advantagesOf(
                recommender, std::array{held, withEdit(held, std::make_shared<const Article>(std::move(edited)))},
                progress);
            words.text.tokens[field].resize(both[0] == both[1] ? 0 : words.text.tokens[field].size());
        }
    }
    std::vector<Case> cases{held};
    for (const auto& [field, text] : runningText) {
        for (const Token& token : words.text.tokens[field]) {
            cases.push_back(withEdit(held, std::make_shared<const Article>(withoutWord(*article, field, token))));
        }
    }
    const std::vector<double> advantages = advantagesOf(recommender, cases, progress);
    for (const Field field : allFields) {
        words.effects[field].resize(words.text.tokens[field].size());
    }
    for (std::size_t next = 1; const auto& [field, text] : runningText) {
        for (double& effect : words.effects[field]) {
            effect = advantages[0] - advantages[next++];
        }
    }
    return words;
}

} // namespace

WordEffects leaveWordsOut(Recommender& recommender, const Question& question, std::span<const ArticleRef> clicks,
                          const Progress& progress) {
    const Case held = heldCase(recommender, question);
    WordEffects effects{Method::LeaveOneOut, leaveOut(recommender, held, held.candidates.front(), progress)};
    for (const ArticleRef& click : clicks) {
        if (click->id != held.candidates.front()->id) {
            effects.clicks.push_back(leaveOut(recommender, held, click, progress));
        }
    }
    return effects;
}

std::vector<double> headlineLosses(Recommender& recommender, const Question& question,
                                   std::span<const std::vector<Token>> deleted, const Progress& progress) {
    std::vector<Case> cases{heldCase(recommender, question)};
    for (std::vector<Token> tokens : deleted) {
        Article edited = *cases[0].candidates[0];
        std::ranges::sort(tokens, std::greater(), &Token::begin);
        for (const Token& token : tokens) {
            edited.title.erase(token.begin, token.end - token.begin);
        }
        cases.push_back(withEdit(cases[0], std::make_shared<const Article>(std::move(edited))));
    }
    const std::vector<double> advantages = advantagesOf(recommender, cases, progress);
    std::vector<double> losses(deleted.size());
    std::ranges::transform(std::span(advantages).subspan(1), losses.begin(),
                           [&](double without) { return advantages[0] - without; });
    return losses;
}

FieldEffects fieldEffects(Recommender& recommender, const Question& question, const Progress& progress) {
    const Case held = heldCase(recommender, question);
    std::vector<Case> cases{held};
    for (const Part part : allParts) {
        cases.push_back(withBlankHistory(held, std::span(&part, 1)));
        cases.push_back(held);
        cases.back().candidates.front() = blanked(held.candidates.front(), std::span(&part, 1));
    }
    const std::vector<double> without = advantagesOf(recommender, cases, progress);

    FieldEffects effects;
    std::vector<Part> unread;
    for (std::size_t i = 0; i < allParts.size(); ++i) {
        if (differs(without[0], without[1 + 2 * i])) {
            effects.history.push_back({allParts[i]});
        } else {
            unread.push_back(allParts[i]);
        }
        if (differs(without[0], without[2 + 2 * i])) {
            effects.candidate.push_back({allParts[i], without[0] - without[2 + 2 * i]});
        }
    }

    // A coalition keeps its fields of every click. With none, there is no history, except for a connected model, which
    // may know the clicks by their ids.
    const bool mayReadIds = recommender.run().origin == Origin::Connected;
    const Game game = [&](std::span<const Coalition> coalitions) {
        std::vector<Case> edited;
        for (const Coalition& kept : coalitions) {
            std::vector<Part> gone = unread;
            for (std::size_t i = 0; i < kept.size(); ++i) {
                if (!kept[i]) {
                    gone.push_back(effects.history[i].part);
                }
            }
            edited.push_back(gone.size() == unread.size() ? held : withBlankHistory(held, gone));
            if (gone.size() == allParts.size() && !mayReadIds) {
                edited.back().history.clear();
            }
        }
        return advantagesOf(recommender, edited, progress);
    };
    const ShapleyEstimate shares = shapleyValues(static_cast<int>(effects.history.size()), game);
    for (std::size_t i = 0; i < shares.values.size(); ++i) {
        effects.history[i].effect = shares.values[i];
    }
    if (mayReadIds) {
        const double alone =
            advantagesOf(recommender, std::array{Case{{}, held.candidates, held.conditions}}, progress)[0];
        if (differs(shares.empty, alone)) {
            effects.history.push_back({Part::Id, shares.empty - alone});
        }
    }
    return effects;
}

Article withoutWord(Article article, Field field, const Token& word) {
    std::string& text = field == Field::Title      ? article.title
                        : field == Field::Abstract ? article.abstract
                                                   : article.body;
    text.erase(word.begin, word.end - word.begin);
    return article;
}

} // namespace newsglass
