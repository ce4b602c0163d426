#include "ui/screens/story/facts.h"

#include "core/runtime/run_title.h"
#include "core/store/story_runs.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

Remark dataFact(const DatasetSummary& dataset) {
    return {QObject::tr("Data"),
            QObject::tr("%1: %2 and %3.%4")
                .arg(viz::fromUtf8(dataset.name), viz::counted(dataset.articles, "article"),
                     viz::counted(dataset.readers, "reader"),
                     dataset.synthetic ? QObject::tr(" It is synthetic: the articles and the readers are made up.")
                                       : QString())};
}

Remark runFact(const Run& run) {
    if (run.origin == Origin::Connected) {
        return {QObject::tr("Model"),
                QObject::tr("%1, which runs outside Newsglass. All this is measured on the scores that it returned.")
                    .arg(modelName(run.model))};
    }
    if (run.data.imitatesServed) {
        return {QObject::tr("Run"), runTitle(run) + ". " + viz::fromUtf8(standInText(run))};
    }
    if (run.origin == Origin::Baseline) {
        return {QObject::tr("Run"),
                QObject::tr("%1, a simple baseline. All this describes that rule, not the system that served the log.")
                    .arg(runTitle(run))};
    }
    const QString quality =
        run.test
            ? QObject::tr(", AUC %1 on the %2 split").arg(viz::number(run.test->auc, 3), viz::fromUtf8(run.data.testOn))
        : run.validationAuc ? QObject::tr(", validation AUC %1").arg(viz::number(*run.validationAuc, 3))
                            : QString();
    return {QObject::tr("Run"),
            QObject::tr("%1 (seed %2%3). All this describes that run, not the system that served the log.")
                .arg(runTitle(run), QString::number(run.seed), quality)};
}

Remark methodFact(ExploreTab tab) {
    return {QObject::tr("Method"),
            tab == ExploreTab::Why
                ? QObject::tr("Shapley values for the themes and clicks, and deletion for the words, measured by "
                              "running the model again. Any set of clicks said to change the outcome was confirmed "
                              "by a run without them.")
                : QObject::tr("Read from the model’s own forward pass. Attention (violet) is where it looked, which "
                              "need not be what moved it; effects (orange and blue) are measured changes.")};
}

Remark modelFact(const Run& run) {
    const QString name = QObject::tr("Whose model");
    if (run.origin == Origin::Connected || run.origin == Origin::Baseline) {
        return {name, runFact(run).text};
    }
    if (run.data.imitatesServed) {
        const auto tau = run.fidelity.tau;
        return {
            name,
            QObject::tr("A stand-in (%1), trained to imitate the system that served the log. Its reasons may not be "
                        "that system’s.")
                    .arg(runTitle(run)) +
                (tau ? QObject::tr(
                           " The two put a pair of articles in the same order about %1 of the time; chance gives 50%.")
                           .arg(viz::percent((*tau + 1) / 2))
                     : QString())};
    }
    return {
        name,
        QObject::tr("%1, a model in Newsglass. It is not the system that served these readers.").arg(runTitle(run)) +
            (run.test ? QObject::tr(" On clicks that it had not seen, it ranks a clicked article above an unclicked "
                                    "one %1 of the time; chance gives 50%.")
                            .arg(viz::percent(run.test->auc))
                      : QString())};
}

QString auditText(const Workspace& workspace, const Run& run) {
    const auto kept = store::verdict(workspace, run);
    return kept ? viz::fromUtf8(*kept) : QObject::tr("This model’s explanations have not been audited on this data.");
}

} // namespace newsglass::ui
