#pragma once

#include "ui/views/model_view.h"
#include "viz/text/text_flow.h"

#include <span>

// What the model views have in common when they put numbers into words.

namespace newsglass::ui {

/// The places of at most `limit` weights that stand out, heaviest first. To stand out, a weight must be a half above
/// the mean and half the largest. So none does when the weights are about even, or when there is only one.
std::vector<int> standouts(std::span<const double> weights, std::size_t limit);

/// The place of the first largest weight; -1 when there is none.
int heaviest(std::span<const double> weights);
/// The attention scale that holds these weights, and marks their mean as even, at most `meanAt` of the way up: else
/// even weights would all take the darkest colour, and look strong.
viz::Scale attentionScale(std::span<const double> weights, double meanAt = 0.5);

/// Stands for a head's number where the mean of all heads is wanted.
inline constexpr int meanOfHeads = -1;
double headValue(std::span<const float> heads, int head);
/// A head in words: "mean of 4 heads", or "head 2" for `head` 1.
QString headText(int head, int heads, bool summed = false);

/// The candidate's rank: "2nd of 12".
QString rankText(const Shown& shown);
/// A category's name, or "No category".
QString categoryText(const std::string& category);
/// A headline in quotes, and short enough for a sentence.
QString quotedHeadline(const Article& article, int length = 44);
/// A click's tooltip: its headline, then its category and how recent it is. `click` counts from the oldest.
QString clickTooltip(const Article& article, std::size_t click, std::size_t clicks);

/// A field's text, with a word at each of these tokens, in their order.
viz::TintedPassage passageOf(const ReadArticle& read, Field field, std::span<const int> tokens);
/// Cuts a field's passage after the last word that the model read, with an ellipsis if that drops any.
void trimToRead(viz::TintedPassage& passage, const ReadArticle& read, Field field);
/// A token as the article spells it.
QString spelling(const ReadArticle& read, Field field, int token);
SelectedWord selectedWord(const ReadArticle& read, Field field, int token);

} // namespace newsglass::ui
