#include "ui/export/credits.h"

#include "ui/state/edit_wording.h"
#include "ui/state/open_workspace.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QObject>

#include <limits>

namespace newsglass::ui {
namespace {

QString interventionsText(const WhatIf& whatIf) {
    QStringList parts;
    for (const auto& [intervention, label] : whatIf.interventions) {
        parts.append(QObject::tr("%1 in %2").arg(viz::fromUtf8(label), modelName(intervention.model)));
    }
    return parts.join(" · ");
}

auto categoriesOf(const DatasetSummary& dataset, const Scene& scene, const WhatIf& whatIf) {
    const Case edited = whatIf.applyTo(scene.logged, std::numeric_limits<int>::max());
    const auto marks = marksFor(dataset);
    decltype(Credits::categories) present;
    for (const QString& name : marks->names()) {
        const auto holds = [category = name.toStdString()](const std::vector<ArticleRef>& articles) {
            return std::ranges::count(articles, category, &Article::category) > 0;
        };
        if (holds(edited.history) || holds(edited.candidates)) {
            present.emplace_back(categoryName(name.toStdString()), marks->mark(name));
        }
    }
    return present;
}

} // namespace

Credits creditsFor(const DatasetSummary& dataset, const Scene& scene, std::size_t candidate, const WhatIf& whatIf,
                   const Run* run) {
    const auto& impression = scene.impression;
    QStringList source;
    if (dataset.synthetic) {
        source.append(QObject::tr("Synthetic data"));
    }
    if (!whatIf.empty()) {
        source.append(QObject::tr("Edited: %1").arg(describeEdits(whatIf)));
    }
    if (run != nullptr && run->data.trainsOn(impression.split)) {
        source.append(QObject::tr("Used in training"));
    }
    if (impression.sampled) {
        source.append(QObject::tr("Sampled candidates"));
    }
    if (scene.outcomes[candidate] == LoggedAs::NotShown) {
        source.append(QObject::tr("Not shown in this impression"));
    }
    source.append(QObject::tr("%1, %2 impression %3, %4 (%5)")
                      .arg(viz::fromUtf8(dataset.name), viz::fromUtf8(impression.split), viz::fromUtf8(impression.id),
                           dayText(impression.time, dataset.zone), zoneText(dataset.zone)));
    const auto reader =
        whatIf.madeUp ? QObject::tr("no real reader") : QObject::tr("reader %1").arg(readerName(impression.reader));
    return {.subject = QObject::tr("%1 for %2 (%3)")
                           .arg(viz::quoted(headline(*whatIf.versionOf(scene.logged.candidates[candidate]))), reader,
                                readerTitle(scene.logged, whatIf)),
            .source = source.join(" · "),
            .interventions = interventionsText(whatIf),
            .categories = categoriesOf(dataset, scene, whatIf)};
}

Credits creditsFor(const DatasetSummary& dataset, const QString& subject) {
    const QString name = viz::fromUtf8(dataset.name);
    return {.subject = subject, .source = dataset.synthetic ? QObject::tr("Synthetic data · %1").arg(name) : name};
}

} // namespace newsglass::ui
