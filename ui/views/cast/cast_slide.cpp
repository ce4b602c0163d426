#include "ui/views/cast/cast_view.h"
#include "ui/views/guide.h"
#include "viz/canvas/text.h"

#include <set>

namespace newsglass::ui {
namespace {

/// Finds a word of the headline to which the demo's paper gives several senses.
std::optional<SelectedWord> ambiguousWord(const Article& article) {
    static const std::set<std::string> ambiguous{"strike", "bank", "cell", "pitch", "court", "star", "score"};
    const std::vector<Token> tokens = tokenise(article.title);
    const auto found = std::ranges::find_if(tokens, [](const Token& token) { return ambiguous.contains(token.word); });
    return found == tokens.end() ? std::nullopt : std::optional(Guide::titleWord(article, found - tokens.begin()));
}

} // namespace

Bookmark CastView::slide(Guide& guide) {
    const ClickedCase& each =
        *guide.tried([](const ClickedCase& one) { return Guide::isReadable(one) && ambiguousWord(one.article()); })
             .front();
    const auto word = ambiguousWord(each.article());
    Bookmark result = guide.slide(
        each, ExploreTab::Model, tr("CAST reads a headline in its context"),
        guide.opening(each) +
            (word ? tr(" The word %1 has several senses.").arg(viz::quoted(viz::fromUtf8(word->text))) : "") +
            tr(" CAST picks words of the body for each word of the headline, and the ribbons lead to them. "
               "Click another word to follow its own."));
    result.view.place.word = word;
    return result;
}

} // namespace newsglass::ui
