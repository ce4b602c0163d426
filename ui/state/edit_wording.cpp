#include "ui/state/edit_wording.h"

#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QObject>

namespace newsglass::ui {

QString mention(const Article& article) {
    return viz::quoted(viz::shortened(headline(article), 48));
}

QString describeEdits(const WhatIf& whatIf) {
    QStringList parts;
    const auto count = [&](std::ptrdiff_t number, const QString& noun, const QString& form) {
        if (number > 0) {
            parts.append(form.arg(viz::counted(number, noun)));
        }
    };
    if (whatIf.madeUp) {
        parts.append(QObject::tr("made-up reader"));
        count(std::ssize(whatIf.interests), "interest", QObject::tr("%1 declared"));
    }
    if (whatIf.history) {
        count(std::ranges::count(*whatIf.history, std::optional<std::size_t>(), &Click::logged), "click",
              QObject::tr("%1 added"));
        count(std::ranges::count_if(*whatIf.history, &Click::moved), "click", QObject::tr("%1 moved"));
    }
    count(std::ssize(whatIf.leftOut), "click", QObject::tr("%1 left out"));
    count(std::ssize(whatIf.edited), "article", QObject::tr("%1 edited"));
    count(std::ssize(whatIf.written), "article", QObject::tr("%1 written"));
    count(std::ssize(whatIf.interventions), "intervention", "%1");
    count(std::ssize(whatIf.rules.list), "editorial rule", "%1");
    return parts.join(", ");
}

QString describeStep(const Case& logged, const WhatIf& before, const WhatIf& after) {
    std::vector<std::string> changed;
    std::ranges::set_symmetric_difference(before.leftOut, after.leftOut, std::back_inserter(changed));
    const bool leaves = std::ranges::includes(after.leftOut, before.leftOut);
    if (changed.empty() || (!leaves && !std::ranges::includes(before.leftOut, after.leftOut))) {
        return QObject::tr("Change the edits");
    }
    auto what = viz::counted(std::ssize(changed), "click");
    for (const Click& click : after.clicks(logged)) {
        if (changed.size() == 1 && click.article->id == changed.front()) {
            what = mention(*click.article);
        }
    }
    return (leaves ? QObject::tr("Leave out %1") : QObject::tr("Put back %1")).arg(what);
}

QString readerTitle(const Case& logged, const WhatIf& whatIf) {
    std::vector<ArticleRef> history;
    for (const Click& click : whatIf.clicks(logged)) {
        history.push_back(click.article);
    }
    if (!whatIf.madeUp) {
        return readerTitle(history);
    }
    return history.empty() ? QObject::tr("Made up, no clicks") : QObject::tr("Made up: %1").arg(readerTitle(history));
}

QString articleTag(const Article& article, const WhatIf& whatIf) {
    if (whatIf.wrote(article.id)) {
        return QObject::tr("New");
    }
    return whatIf.edited.contains(article.id) ? QObject::tr("Edited") : QString();
}

} // namespace newsglass::ui
