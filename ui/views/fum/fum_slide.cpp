#include "ui/views/fum/fum_view.h"
#include "ui/views/guide.h"
#include "viz/canvas/text.h"

#include <set>

namespace newsglass::ui {
namespace {

/// A name in the candidate's headline that recurs in the history, such as a town.
struct Thread {
    SelectedWord word; ///< The word in the latest click that has it.
    int clicks = 0;
    int categories = 0;
};

/// Finds the thread that spans the most categories, if any spans two.
std::optional<Thread> threadOf(const ClickedCase& clicked) {
    std::optional<Thread> best;
    for (const Token& wanted : tokenise(clicked.article().title)) {
        Thread thread;
        std::set<std::string> categories;
        bool isName = false;
        for (const ArticleRef& click : clicked.logged.history) {
            const std::vector<Token> tokens = tokenise(click->title);
            if (const auto found = std::ranges::find(tokens, wanted.word, &Token::word); found != tokens.end()) {
                thread.word = Guide::titleWord(*click, found - tokens.begin());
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

} // namespace

Bookmark FumView::slide(Guide& guide) {
    const ClickedCase& each =
        *guide
             .tried([](const ClickedCase& one) {
                 return Guide::isReadable(one) && threadOf(one).value_or(Thread()).categories >= 3;
             })
             .front();
    const auto thread = threadOf(each);
    Bookmark result =
        guide.slide(each, ExploreTab::Model, tr("FUM reads the history as one text"), guide.opening(each));
    if (thread) {
        result.note += tr(" %1 is also in the headlines of %2, across %3 categories.")
                           .arg(viz::quoted(viz::fromUtf8(thread->word.text)), viz::counted(thread->clicks, "click"),
                                QString::number(thread->categories));
        result.view.place.click = thread->word.article;
        result.view.place.word = thread->word;
    }
    result.note += tr(" Each row is a click, and the stronger a word’s orange, the more it did for the candidate.");
    return result;
}

} // namespace newsglass::ui
