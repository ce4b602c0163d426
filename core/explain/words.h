#pragma once

#include "core/explain/effects.h"
#include "core/explain/question.h"
#include "core/recommend/recommender.h"

/// The effects of words and of fields. An article that is both a click and a candidate changes in both places.
namespace newsglass {

/// The effect of every word of the candidate and of the history, along the path from zero word vectors. The references
/// keep their words, and selections, graphs and gates stay as they are.
WordEffects integratedGradients(Recommender& recommender, const Question& question, const Progress& progress = {});

/// The effect of each title, abstract and body word of the candidate and the given clicks: what the advantage loses
/// when that word is deleted from the text and the article is read afresh. Entity and label words get 0.
WordEffects leaveWordsOut(Recommender& recommender, const Question& question, std::span<const ArticleRef> clicks,
                          const Progress& progress = {});

/// What the advantage loses when each set of these tokens is deleted from the candidate's headline.
std::vector<double> headlineLosses(Recommender& recommender, const Question& question,
                                   std::span<const std::vector<Token>> deleted, const Progress& progress = {});

FieldEffects fieldEffects(Recommender& recommender, const Question& question, const Progress& progress = {});

/// The article without a word of its title, abstract or body.
Article withoutWord(Article article, Field field, const Token& word);

} // namespace newsglass
