#include "ui/screens/story/board_story.h"

#include "core/explain/theme_game.h"
#include "core/runtime/run_data.h"
#include "ui/screens/story/briefs.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

Bookmark audienceSlide(const Run& run, const Workspace& workspace, const char* part, const QString& note,
                       const QString& panel) {
    const nlohmann::json asked{{"part", part},
                               {"focus", run.origin == Origin::Kept ? std::to_string(run.keptFrom) : run.key()},
                               {"split", defaultSplit(workspace, run)}};
    const OverviewChoice choice = OverviewChoice::fromJson(asked);
    return {.title = questionOf(choice),
            .note = note,
            .view = {.model = run.model, .overview = choice},
            .kind = Bookmark::Kind::Overview,
            .panel = panel};
}

/// A well-ranked click with its reasons, and the same without the interest that it hangs on most.
std::vector<Bookmark> readerSlides(Guide& guide, const Workspace& workspace) {
    constexpr std::size_t mostTried = 6;
    const auto ranked = guide.tried(Guide::isReadable);
    const ClickedCase* chosen = ranked.front();
    std::optional<ThemeEffect> decisive;
    int greatestFall = 0;
    for (const ClickedCase* each : std::span(ranked).first(std::min(mostTried, ranked.size()))) {
        const Question question = guide.questionOf(*each);
        const ThemeEffects effects = explainThemes(guide.recommender(), question,
                                                   themesOf(guide.recommender(), workspace, question, guide.progress()),
                                                   &Budget::firstAnswer, guide.progress());
        const ThemeEffect* leading = effects.strongest(true);
        if (const int fall = leading && !leading->without->tied ? leading->without->rank - guide.rankOf(*each) : 0;
            fall > greatestFall) {
            greatestFall = fall;
            chosen = each;
            decisive = *leading;
        }
    }
    std::vector slides{guide.slide(
        *chosen, ExploreTab::Why, QObject::tr("Why does one reader get this article?"),
        guide.opening(*chosen) + QObject::tr(" The case was picked because its reason is clear; many are less so."))};
    if (decisive) {
        WhatIf whatIf;
        std::ranges::copy(decisive->theme.ids(), std::inserter(whatIf.leftOut, whatIf.leftOut.end()));
        slides.push_back(guide.slide(*chosen, ExploreTab::Why, QObject::tr("What if they had read something else?"),
                                     QObject::tr("A reason can be tested. Leave out this reader’s %1 in %2, run the "
                                                 "model again, and the article goes from %3 to %4.")
                                         .arg(viz::counted(decisive->theme.occurrences, "click"),
                                              viz::quoted(viz::fromUtf8(decisive->theme.name(*valueNames()))),
                                              guide.place(*chosen), guide.place(*chosen, whatIf))));
        slides.back().view.edits[chosen->impression.key] = whatIf;
    }
    for (Bookmark& slide : slides) {
        slide.kind = Bookmark::Kind::Answer;
    }
    return slides;
}

} // namespace

std::vector<Bookmark> boardStory(Guide& guide, const Workspace& workspace) {
    const Run& run = guide.recommender().run();
    std::vector story{
        audienceSlide(run, workspace, "exposure",
                      QObject::tr("Start with everyone. Where a section’s first bar is longer than its second, the "
                                  "model gives it more room than it has among the articles on offer."),
                      QObject::tr("By category")),
        audienceSlide(run, workspace, "bubble",
                      QObject::tr("The whole can look varied while each reader’s own list is narrow. Compare what the "
                                  "model recommends with what readers choose by themselves."),
                      QObject::tr("How wide the lists are"))};
    std::ranges::move(readerSlides(guide, workspace), std::back_inserter(story));
    story.push_back(
        audienceSlide(run, workspace, "rules",
                      QObject::tr("The newsroom can overrule the model. This rule caps the section that it recommends "
                                  "most. Weigh the lists that change against the clicks that it may cost."),
                      QObject::tr("Looser and stricter")));
    story.push_back(
        {.title = QObject::tr("What is there to decide?"),
         .note = QObject::tr("Is this the mix of sections that the paper wants its readers to get?\n\nWhich readers "
                             "get too narrow a list?\n\nWhich rule is worth its cost? These figures replay the log, so "
                             "try a rule on real readers before relying on it."),
         .kind = Bookmark::Kind::Text});
    return story;
}

} // namespace newsglass::ui
