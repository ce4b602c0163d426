#include "ui/screens/explore/edit/edit_steps.h"

#include "ui/state/edit_wording.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QUuid>

namespace newsglass::ui {
namespace {

/// Takes one step: `change` alters a copy of the present edits.
template <class Change>
void take(Exploration& exploration, const QString& step, Change change) {
    WhatIf whatIf = exploration.whatIf();
    change(whatIf);
    exploration.setWhatIf(std::move(whatIf), step);
}

const Case& loggedOf(const Exploration& exploration) {
    return exploration.scene()->logged;
}

QString mentionClick(const Exploration& exploration, std::size_t place) {
    return mention(*exploration.whatIf().clicks(loggedOf(exploration)).at(place).article);
}

} // namespace

ArticleRef originalOf(const Exploration& exploration, const std::string& article) {
    const Scene& scene = *exploration.scene();
    if (const auto candidate = scene.findCandidate(article)) {
        return scene.logged.candidates[*candidate];
    }
    for (const Click& click : exploration.whatIf().history.value_or(std::vector<Click>())) {
        if (click.article->id == article) {
            return click.article;
        }
    }
    return scene.findClick(article);
}

void addClick(Exploration& exploration, const ArticleRef& article) {
    take(exploration, QObject::tr("Add a click on %1").arg(mention(*exploration.whatIf().versionOf(article))),
         [&](WhatIf& whatIf) { whatIf.addClick(loggedOf(exploration), article); });
}

void moveClick(Exploration& exploration, std::size_t from, std::size_t to) {
    take(exploration, QObject::tr("Move %1").arg(mentionClick(exploration, from)),
         [&](WhatIf& whatIf) { whatIf.moveClick(loggedOf(exploration), from, to); });
}

void removeClick(Exploration& exploration, std::size_t place) {
    take(exploration, QObject::tr("Remove the click on %1").arg(mentionClick(exploration, place)),
         [&](WhatIf& whatIf) { whatIf.removeClick(loggedOf(exploration), place); });
}

void putClicksBack(Exploration& exploration) {
    take(exploration, {}, [](WhatIf& whatIf) { whatIf.leftOut.clear(); });
}

void editArticle(Exploration& exploration, Article version) {
    // The scene may have moved on while the editor was open.
    if (const auto original = exploration.scene() ? originalOf(exploration, version.id) : nullptr) {
        const auto step = QObject::tr("Edit %1").arg(mention(version));
        take(exploration, step, [&](WhatIf& whatIf) { whatIf.edit(*original, std::move(version)); });
    }
}

void restoreArticle(Exploration& exploration, const std::string& article) {
    take(exploration, QObject::tr("Restore %1").arg(mention(*originalOf(exploration, article))),
         [&](WhatIf& whatIf) { whatIf.edited.erase(article); });
}

void writeArticle(Exploration& exploration, Article article) {
    // Random, so that it is neither a log's id nor that of an article written for another impression.
    article.id = "new-" + QUuid::createUuid().toString(QUuid::Id128).left(8).toStdString();
    const auto written = std::make_shared<const Article>(std::move(article));
    take(exploration, QObject::tr("Write %1").arg(mention(*written)),
         [&](WhatIf& whatIf) { whatIf.written.push_back(written); });
}

void discardArticle(Exploration& exploration, const std::string& article) {
    take(exploration, QObject::tr("Discard %1").arg(mention(*originalOf(exploration, article))),
         [&](WhatIf& whatIf) { whatIf.discard(loggedOf(exploration), article); });
}

void switchReader(Exploration& exploration) {
    const bool makeUp = !exploration.whatIf().madeUp;
    take(exploration, makeUp ? QObject::tr("Make up a reader") : QObject::tr("Go back to the logged reader"),
         [&](WhatIf& whatIf) { whatIf.resetReader(makeUp); });
}

void declareInterest(Exploration& exploration, const std::string& category, bool liked) {
    const auto step = liked ? QObject::tr("Tick the interest %1") : QObject::tr("Untick the interest %1");
    take(exploration, step.arg(viz::quoted(categoryName(category))), [&](WhatIf& whatIf) {
        std::erase_if(whatIf.interests, [&](const Interest& interest) { return interest.category == category; });
        if (liked) {
            whatIf.interests.push_back({category});
        }
    });
}

} // namespace newsglass::ui
