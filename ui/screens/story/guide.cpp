#include "ui/screens/story/guide.h"

#include "core/explain/clicks.h"
#include "core/explain/counterfactual.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

QString named(const Article& article) {
    return viz::quoted(headline(article));
}

bool isReadable(const ClickedCase& each) {
    return each.logged.history.size() >= 8 && each.logged.history.size() <= 24;
}

} // namespace

Guide::Guide(const std::vector<ClickedCase>& cases, TrainedRecommender recommender, Progress progress)
    : cases_(cases), recommender_(std::move(recommender)), name_(modelName(model())), progress_(std::move(progress)) {}

std::vector<Bookmark> Guide::whyAndWhatIf() {
    // Of the follow-ups that it ranks best, the one that hangs on the fewest clicks.
    const auto ranked = tried([](const ClickedCase& each) { return isReadable(each) && !each.causes.empty(); });
    const ClickedCase* chosen = ranked.front();
    std::optional<Counterfactual> fewest;
    const auto cost = [](const Counterfactual& each) { return std::pair(each.remove.size(), -each.rankAfter); };
    for (const ClickedCase* each : std::span(ranked).first(std::min<std::size_t>(6, ranked.size()))) {
        const auto found = findCounterfactual(recommender_, questionOf(*each), {}, progress_).found;
        if (found && (!fewest || cost(*found) < cost(*fewest))) {
            chosen = each;
            fewest = found;
        }
    }
    const ClickEffects effects = shapleyEffects(recommender_, questionOf(*chosen), {}, progress_);
    const ClickEffect& strongest = effects.clicks.at(effects.ranked().at(0));
    QString note = opening(*chosen) + ' ' +
                   tr("Each bar is what one earlier click did: orange raised the article and blue lowered it. The "
                      "highest, %1, is %2.")
                       .arg(viz::signedNumber(strongest.effect, 2), named(*strongest.article));
    if (!chosen->causes.empty()) {
        note += std::ranges::count(chosen->causes, strongest.article->id, &Article::id) > 0
                    ? tr(" The demo knows its readers’ true reasons, and that click is one.")
                    : tr(" The demo’s true reason was another: %1.").arg(named(*chosen->causes.front()));
    }
    return {slide(*chosen, ExploreTab::Why, tr("Why this article?"), note),
            without(*chosen, fewest ? fewest->remove : std::vector{strongest.article})};
}

Bookmark Guide::ownView() {
    return model() == "cast"     ? cast()
           : model() == "deepvt" ? deepVt()
           : model() == "digat"  ? digat()
           : model() == "fum"    ? fum()
                                 : gazrec();
}

Bookmark Guide::miss() {
    const ClickedCase& worst = *tried(isReadable, 100).back();
    return slide(worst, ExploreTab::Why, tr("A hard case"),
                 tr("The cases so far were picked because they show something. This one is the worst of those "
                    "tried. %1 Why works on misses too. Overview has the whole audience, and Audit tests whether "
                    "such explanations hold.")
                     .arg(opening(worst)));
}

std::vector<const ClickedCase*> Guide::tried(const std::function<bool(const ClickedCase&)>& suits, std::size_t most) {
    std::multimap<int, const ClickedCase*> byRank;
    for (const bool choosy : {true, false}) {
        for (const ClickedCase& each : byRank.empty() ? std::span(cases_) : std::span<const ClickedCase>()) {
            if (byRank.size() < most && (choosy ? suits(each) : !each.logged.history.empty())) {
                progress_.check();
                byRank.emplace(rankOf(recommender_, each.logged, each.candidate), &each);
            }
        }
    }
    if (byRank.empty()) {
        throw Error("No held-out click has a history, so there is nothing for a guided story to show.");
    }
    std::vector<const ClickedCase*> ranked(byRank.size());
    std::ranges::transform(byRank, ranked.begin(), [](const auto& entry) { return entry.second; });
    return ranked;
}

Question Guide::questionOf(const ClickedCase& each) const {
    return {WhatIf().applyTo(each.logged, recommender_.window()), each.candidate, {}, seedOf(each.impression)};
}

QString Guide::place(const ClickedCase& each, const WhatIf& whatIf) {
    return viz::ordinal(rankOf(recommender_, whatIf.applyTo(each.logged, recommender_.window()), each.candidate));
}

QString Guide::opening(const ClickedCase& each) {
    return tr("This reader clicked %1, which %2 ranks %3 of %4.")
        .arg(named(each.article()), name_, place(each), QString::number(each.logged.candidates.size()));
}

Bookmark Guide::slide(const ClickedCase& each, ExploreTab tab, const QString& title, const QString& note) const {
    return {.title = title,
            .note = note,
            .view = {.tab = tab,
                     .model = model(),
                     .place = {.impression = each.impression.key, .candidate = each.article().id}}};
}

Bookmark Guide::without(const ClickedCase& each, const std::vector<ArticleRef>& clicks) {
    WhatIf whatIf;
    for (const ArticleRef& click : clicks) {
        whatIf.leftOut.insert(click->id);
    }
    const QString before = place(each);
    const QString after = place(each, whatIf);
    Bookmark result = slide(
        each, ExploreTab::Why, tr("What if they had read less?"),
        tr("Leave out %1, run %2 again, and the article %3. Try it yourself: while presenting, press L and untick "
           "any click. R puts the slide back.")
            .arg(clicks.size() == 1 ? named(*clicks.front()) : viz::counted(std::ssize(clicks), "click"), name_,
                 before == after ? tr("stays %1").arg(after) : tr("goes from %1 to %2").arg(before, after)));
    result.view.edits[each.impression.key] = whatIf;
    return result;
}

Bookmark Guide::cast() {
    const ClickedCase& each =
        *tried([](const ClickedCase& one) { return isReadable(one) && ambiguousWord(one.article()); }).front();
    const auto word = ambiguousWord(each.article());
    Bookmark result =
        slide(each, ExploreTab::Model, tr("CAST reads a headline in its context"),
              opening(each) +
                  (word ? tr(" The word %1 has several senses.").arg(viz::quoted(viz::fromUtf8(word->text))) : "") +
                  tr(" CAST picks words of the body for each word of the headline, and the ribbons lead to them. "
                     "Click another word to follow its own."));
    result.view.place.word = word;
    return result;
}

Bookmark Guide::deepVt() {
    const ClickedCase& each = *tried([](const ClickedCase& one) {
                                   const Drift drift = driftOf(one);
                                   return isReadable(one) && drift.earlier == 0 && drift.later >= 3;
                               }).front();
    const Drift drift = driftOf(each);
    return slide(each, ExploreTab::Model, tr("DeepVT follows interests through time"),
                 opening(each) + tr(" Its subject has %1 of their latest %2 clicks, and %3 before those. Time runs "
                                    "from left to right. Click a cell to see the clicks that feed it.")
                                     .arg(drift.later)
                                     .arg(drift.half)
                                     .arg(drift.earlier == 0 ? tr("none") : QString::number(drift.earlier)));
}

Bookmark Guide::digat() {
    const ClickedCase& each =
        *tried([](const ClickedCase& one) { return isReadable(one) && !one.causes.empty(); }).front();
    return slide(each, ExploreTab::Model, tr("DIGAT lets two graphs talk"),
                 opening(each) +
                     (each.causes.empty() ? "" : tr(" It follows up on %1.").arg(named(*each.causes.back()))) +
                     tr(" One graph holds articles like the candidate, the other the reader’s clicks by topic. A "
                        "wider edge got more attention."));
}

Bookmark Guide::fum() {
    const ClickedCase& each = *tried([](const ClickedCase& one) {
                                   return isReadable(one) && threadOf(one).value_or(Thread()).categories >= 3;
                               }).front();
    const auto thread = threadOf(each);
    Bookmark result = slide(each, ExploreTab::Model, tr("FUM reads the history as one text"), opening(each));
    if (thread) {
        result.note += tr(" %1 is also in the headlines of %2, across %3 categories.")
                           .arg(viz::quoted(viz::fromUtf8(thread->word.text)), viz::counted(thread->clicks, "click"),
                                QString::number(thread->categories));
        result.view.place.click = thread->word.article;
        result.view.place.word = thread->word;
    }
    result.note += tr(" Each row is a click, and the stronger a word’s violet, the more weight FUM gave it.");
    return result;
}

Bookmark Guide::gazrec() {
    // Of the newcomers, the one whom it helps most to declare the category of their click.
    const auto declared = [](const ClickedCase& each) {
        WhatIf whatIf{.interests = {{each.article().category}}};
        whatIf.madeUp = true;
        whatIf.history.emplace();
        return whatIf;
    };
    auto newcomers = tried([](const ClickedCase& one) { return one.logged.history.empty(); });
    std::ranges::reverse(newcomers);
    const ClickedCase& each = *std::ranges::min(newcomers, {}, [&](const ClickedCase* one) {
        return rankOf(recommender_, declared(*one).applyTo(one->logged, recommender_.window()), one->candidate);
    });
    Bookmark result =
        slide(each, ExploreTab::Model, tr("GAZRec imagines a newcomer"),
              tr("A newcomer has no clicks to go by, so GAZRec generates a reader from what they tick. With %1 "
                 "ticked, it ranks %2 %3 of %4. Tick other categories, and watch the point move among the real "
                 "readers.")
                  .arg(categoryName(each.article().category), named(each.article()), place(each, declared(each)),
                       QString::number(each.logged.candidates.size())));
    result.view.edits[each.impression.key] = declared(each);
    return result;
}

} // namespace newsglass::ui
