#include "ui/views/internals/patch_page.h"

#include "core/values/random.h"
#include "ui/views/internals/head_wording.h"
#include "ui/views/shared/phrases.h"
#include "ui/views/shared/quantity.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"
#include "viz/charts/heat_map.h"
#include "viz/widgets/card.h"
#include "viz/widgets/legend.h"

namespace newsglass::ui {
namespace {

/// An article of another category, and if one is found, with as many words in its title, so that more taps line up.
ArticleRef unlike(const Article& click, const Workspace& workspace, const Shown& shown) {
    constexpr int tries = 300;
    const std::vector<ArticleIndex> all = workspace.catalogue();
    Random random(shown.seed);
    ArticleRef found;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const ArticleRef other = workspace.article(all.at(random.below(all.size())));
        const auto isIn = [&](const std::vector<ArticleRef>& list) {
            return std::ranges::count(list, other->id, &Article::id) > 0;
        };
        if ((other->category != click.category || click.category.empty()) && !isIn(shown.scored.history) &&
            !isIn(shown.scored.candidates)) {
            found = other;
            if (tokenise(other->title).size() == tokenise(click.title).size()) {
                break;
            }
        }
    }
    if (!found) {
        throw Error("No article of another category was found. Edit a word of a headline instead.");
    }
    return found;
}

QString nameOf(const Patching::Row& row) {
    const QString tap =
        tapTitle(row.shape.tap->name) + (row.shape.layer < 0 ? QString() : ' ' + QString::number(row.shape.layer));
    return row.part == Patching::Part::Whole ? tap : tap + ", " + viz::fromUtf8(partName(row.part));
}

/// The sentence on the single head that restores most, or else the attention whose weights do.
QString findingOf(const Patching& patching) {
    std::vector<double> shares;
    QStringList names;
    const bool anyHeads =
        std::ranges::any_of(patching.rows, [](const Patching::Row& row) { return row.restored.size() > 1; });
    for (const Patching::Row& row : patching.rows) {
        for (std::size_t head = 0; head < row.restored.size() && (row.restored.size() > 1) == anyHeads; ++head) {
            shares.push_back(row.restored[head]);
            names << (anyHeads ? QObject::tr("%1 %2 of %3")
                                     .arg(viz::fromUtf8(row.shape.tap->columns), QString::number(head + 1),
                                          nameOf(row).toLower())
                               : nameOf(row).toLower());
        }
    }
    const Strongest most(shares, 1);
    return most.value < 0.05 ? QObject::tr("No single head restores even 5% of what the edit changed.")
                             : QObject::tr("%1 restores %2 of what the edit changed, and no other more.")
                                   .arg(capitalised(names[most.place]), viz::percent(most.value));
}

} // namespace

PatchPage::PatchPage(Selection& selection, Worker& worker)
    : ExperimentPage(worker),
      selection_(selection),
      card_(new viz::Card(tr("Each head and tap, put back as it was logged"))),
      legend_(new viz::Legend(96)),
      map_(new viz::HeatMap(tr("Share of the gap restored"))) {
    card_->addLegend(legend_);
    card_->addCanvas(map_);
    picture().setLayout(column(0));
    picture().layout()->addWidget(card_);
}

void PatchPage::start() {
    request(
        tr("Putting each head of the logged case into the edited one…"),
        [](const Shown& asked, JobContext& job) {
            TrainedRecommender& recommender = job.client.trained(asked.run);
            Question edited = asked.question();
            Question logged = edited;
            logged.shown =
                WhatIf{.interventions = asked.whatIf.interventions}.applyTo(asked.logged, recommender.window());
            edited.ranks = logged.ranks = ranksOf(recommender.score(logged.shown), logged.shown.candidates);
            return logged.shown.history.size() == edited.shown.history.size()
                       ? std::optional(patch(recommender, logged.compared(), edited.compared(), job.progress))
                       : std::nullopt;
        },
        [this](const std::optional<Patching>& patching) {
            if (!patching) {
                explainAbsence(
                    tr("The edits have changed the number of clicks."),
                    tr("Patching needs as many as were logged. Undo them, and replace a click or edit a word."));
            } else if (patching->rows.empty()) {
                offerSwap(tr("It compares the logged case with an edited one, and no edit moves this candidate yet. "
                             "Change a word of a headline, or put an unrelated article in a click’s place."));
            } else {
                draw(*patching);
            }
        });
}

void PatchPage::offerSwap(const QString& reason) {
    explainAbsence(tr("Patching finds the heads through which an edit acts."), reason,
                   shown().scored.history.empty() ? QString() : tr("Replace a click"), [this] { swapClick(); });
}

void PatchPage::swapClick() {
    request(
        tr("Looking for an unrelated article…"),
        [selected = selection_.click()](const Shown& asked, JobContext& job) {
            const std::vector<ArticleRef>& history = asked.scored.history;
            auto click = std::ranges::find(history, selected, &Article::id);
            if (click == history.end()) {
                const std::vector<float> parts =
                    job.client.recommender(asked.run).clickContributions(asked.question().compared());
                click = history.begin() + std::max(Strongest(std::vector<double>(parts.begin(), parts.end())).place, 0);
            }
            return std::pair(*click, unlike(**click, job.client.workspace(), asked));
        },
        [this](const std::pair<ArticleRef, ArticleRef>& swapped) {
            emit editWanted(tr("Replace %1").arg(quotedHeadline(*swapped.first)),
                            [&](WhatIf& edits, const Case& logged) {
                                edits.replaceClick(logged, swapped.first->id, swapped.second);
                            });
        });
}

void PatchPage::draw(const Patching& patching) {
    viz::HeatMap::Data data{.tallestRow = 34, .widestColumn = 110};
    std::vector<double> all{1};
    for (const Patching::Row& row : patching.rows) {
        data.rowLabels << nameOf(row);
        data.columns = std::max(data.columns, static_cast<int>(row.restored.size()));
        auto& cells = data.rows.emplace_back();
        for (const double share : row.restored) {
            const QString head =
                row.restored.size() > 1
                    ? QString(", %1 %2").arg(viz::fromUtf8(row.shape.tap->columns)).arg(cells.size() + 1)
                    : QString();
            cells.push_back(
                {.value = all.emplace_back(share),
                 .tooltip = tr("%1%2\nRestores %3 of the gap").arg(nameOf(row), head, viz::percent(share))});
        }
    }
    for (int head = 1; head <= data.columns; ++head) {
        data.columnLabels << (head == 1 ? tr("Head 1, or all") : tr("Head %1").arg(head));
    }
    data.scale = scaleOf(Quantity::Contribution, all);
    legend_->setScale(tr("Share restored"), data.scale);
    map_->setData(std::move(data));
    card_->setCaption(patching.unlike.empty() ? tr("In the order of the pass")
                                              : tr("In the order of the pass, without %1 whose shape the edit changes")
                                                    .arg(viz::counted(std::ssize(patching.unlike), "tap")));
    showPicture(
        findingOf(patching),
        tr("The edit takes the advantage by content from %1 to %2. A head’s output is its weights with its values.")
            .arg(amountText(patching.first), amountText(patching.second)));
}

} // namespace newsglass::ui
