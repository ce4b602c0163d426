#include "ui/screens/explore/ranking_panel.h"

#include "ui/screens/explore/category_legend.h"
#include "ui/screens/explore/ranking_list.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/segmented_control.h"

namespace newsglass::ui {
namespace {

QString describe(Exploration& exploration) {
    const auto& scene = exploration.scene();
    if (!scene) {
        return {};
    }
    const bool live = scene->scope == SceneScope::Catalogue && scene->guests + scene->written == 0;
    auto count = viz::counted(std::ssize(scene->logged.candidates), live ? "live article" : "candidate");
    if (exploration.sortsByOther()) {
        return RankingPanel::tr("%1, by the other system").arg(count);
    }
    const auto model = exploration.sortModel();
    return exploration.openWorkspace().activeRun(model) ? RankingPanel::tr("%1, by %2").arg(count, modelName(model))
                                                        : count;
}

/// Names the models that rank from a shortlist, if any does.
QString describeShortlists(const Exploration& exploration) {
    QStringList models;
    for (const ModelInfo* model : allModels()) {
        if (const Ranking* ranking = exploration.ranker().latest(model->key); ranking && ranking->shortlist) {
            models.append(modelName(model->key));
        }
    }
    return models.isEmpty() ? QString()
                            : RankingPanel::tr("%1: top %2 from a shortlist; ranks in italics are estimates")
                                  .arg(models.join(", "), QString::number(Ranking::rankedTop));
}

} // namespace

RankingPanel::RankingPanel(Exploration& exploration) : list_(new RankingList(exploration)) {
    auto* count = caption();
    auto* scope = new viz::SegmentedControl(tr("What is ranked"), {tr("This impression"), tr("Whole catalogue")});
    scope->setToolTip(viz::plainTooltip(tr("The catalogue is what was live at this time and unread by this reader. It "
                                           "is ranked from all their clicks so far.")));

    auto* progress = progressBar(tr("Ranking the catalogue"));
    auto policy = progress->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    progress->setSizePolicy(policy);

    auto* heading = row(8, {8, 0, 8, 2});
    auto* title = new viz::Label(viz::Type::CardTitle, &viz::Theme::ink, tr("Ranking"));
    title->setFixedWidth(title->sizeHint().width());
    scope->setFixedSize(scope->sizeHint());
    heading->addWidget(title);
    heading->addWidget(count, 1);
    heading->addWidget(scope);

    auto* layout = column(0, {8, 7, 8, 0});
    layout->addLayout(heading);
    auto* inset = row(0, {8, 1, 8, 0});
    inset->addWidget(progress);
    layout->addLayout(inset);
    layout->addWidget(list_, 1);
    auto* shortlists = caption();
    shortlists->setFixedHeight(24);
    auto* footnote = row(0, {8, 0, 8, 0});
    footnote->addWidget(shortlists);
    layout->addLayout(footnote);
    layout->addWidget(new CategoryLegend(exploration));
    setLayout(layout);

    const auto refresh = [=, &exploration] {
        count->setText(describe(exploration));
        const QString shortlisted = describeShortlists(exploration);
        shortlists->setText(shortlisted);
        shortlists->setVisible(!shortlisted.isEmpty());
        scope->setCurrent(static_cast<int>(exploration.scope()));
        const auto activity = exploration.activity();
        progress->setVisible(activity.has_value());
        setProgress(*progress, activity ? activity->fraction : 0);
    };
    connect(&exploration, &Exploration::changed, this, refresh);
    connect(&exploration.ranker(), &Ranker::progressed, this, refresh);
    connect(scope, &viz::SegmentedControl::chosen, this,
            [&exploration](int index) { exploration.setScope(static_cast<SceneScope>(index)); });
    refresh();
}

} // namespace newsglass::ui
