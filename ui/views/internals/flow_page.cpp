#include "ui/views/internals/flow_page.h"

#include "core/explain/words.h"
#include "ui/views/internals/head_wording.h"
#include "ui/views/shared/phrases.h"
#include "ui/views/shared/quantity.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/charts/heat_map.h"
#include "viz/graph/flow_chart.h"
#include "viz/widgets/card.h"
#include "viz/widgets/legend.h"

namespace newsglass::ui {
namespace {

using Stage = Flow::Stage;

QString labelOf(const Flow::Node& node) {
    return node.stage == Stage::Clicks && node.part ? headline(*node.part->article)
           : node.stage == Stage::Heads             ? capitalised(viz::fromUtf8(node.label))
                                                    : viz::fromUtf8(node.label);
}

/// A part's name within a sentence.
QString mentionOf(const Flow::Node& node) {
    return node.stage == Stage::Heads ? viz::fromUtf8(node.label) : viz::quoted(viz::shortened(labelOf(node), 32));
}

QString wholeNameOf(const Flow::Node& node) {
    return node.stage == Stage::HistoryWords && node.part
               ? QObject::tr("%1, in %2").arg(labelOf(node), viz::quoted(headline(*node.part->article)))
               : labelOf(node);
}

void omit(WhatIf& edits, const Case& logged, const Flow::Node& node) {
    const Flow::Part& part = *node.part;
    if (part.head) {
        edits.toggle({*part.head, QObject::tr("Zero %1").arg(mentionOf(node)).toStdString()});
    } else if (!part.word) {
        edits.leftOut.insert(part.article->id);
    } else {
        std::vector<ArticleRef> originals = logged.candidates;
        std::ranges::transform(edits.history.value_or(WhatIf().clicks(logged)), std::back_inserter(originals),
                               &Click::article);
        edits.edit(**std::ranges::find(originals, part.article->id, &Article::id),
                   withoutWord(*part.article, part.word->first, part.word->second));
    }
}

viz::FlowChart::Data chartOf(const Flow& flow) {
    viz::FlowChart::Data data{.stages = {{QObject::tr("History words"), 19},
                                         {QObject::tr("Clicks"), 32},
                                         {flow.tap.empty() ? QObject::tr("Reader") : tapTitle(flow.tap), 17},
                                         {QObject::tr("The candidate"), 24},
                                         {QObject::tr("Advantage"), 14}}};
    for (const Flow::Node& node : flow.nodes) {
        data.nodes.push_back(
            {static_cast<int>(node.stage), labelOf(node), node.value,
             QObject::tr("%1\nContributes %2").arg(wholeNameOf(node), viz::signedNumber(node.value, 3)),
             node.stage == Stage::Clicks && node.part ? viz::fromUtf8(node.part->article->id) : QString(),
             !node.part && node.stage != Stage::Score});
    }
    for (const auto& [from, to, value] : flow.links) {
        data.links.push_back({from, to, value});
    }
    return data;
}

viz::HeatMap::Data tableOf(const Flow::WordTable& words) {
    viz::HeatMap::Data data{.columns = static_cast<int>(words.columns.size()), .tallestRow = 26, .widestColumn = 90};
    std::ranges::transform(words.columns, std::back_inserter(data.columnLabels), labelOf);
    std::ranges::transform(words.rows, std::back_inserter(data.rowLabels), labelOf);
    std::ranges::transform(words.rows, std::back_inserter(data.rowNames), wholeNameOf);
    std::vector<double> all;
    for (const std::vector<double>& values : words.values) {
        const QString name = data.rowNames[std::ssize(data.rows)];
        auto& row = data.rows.emplace_back();
        for (const double value : values) {
            row.push_back({.value = all.emplace_back(value),
                           .tooltip = QObject::tr("%1\nwith the candidate’s %2: %3")
                                          .arg(name, viz::quoted(data.columnLabels[std::ssize(row)]),
                                               viz::signedNumber(value, 4))});
        }
    }
    data.scale = scaleOf(Quantity::Contribution, all);
    return data;
}

/// What the named parts of a stage do most, as a clause; empty if none does anything. A head must do a twentieth of
/// `whole`.
QString strongestOf(const Flow& flow, Stage stage, double whole) {
    std::vector<double> values(flow.nodes.size());
    std::ranges::transform(flow.nodes, values.begin(), [stage](const Flow::Node& node) {
        return node.stage == stage && node.part ? node.value : 0;
    });
    const Strongest strongest(values, whole);
    return strongest.place < 0 || (stage == Stage::Heads && 20 * std::abs(strongest.value) < std::abs(whole))
               ? QString()
               : mentionOf(flow.nodes[strongest.place]) + ' ' + strongest.text();
}

QString pairLine(const Flow::WordTable& words) {
    std::vector<double> all;
    for (const std::vector<double>& row : words.values) {
        all.insert(all.end(), row.begin(), row.end());
    }
    const Strongest pair(all, 1);
    return pair.place < 0 ? QString()
                          : QObject::tr("Of the pairs of words, the history’s %1 with the candidate’s %2 %3.")
                                .arg(mentionOf(words.rows[pair.place / words.columns.size()]),
                                     mentionOf(words.columns[pair.place % words.columns.size()]), pair.text());
}

} // namespace

FlowPage::FlowPage(Selection& selection, Worker& worker)
    : ExperimentPage(worker),
      flowCard_(new viz::Card(
          tr("From the history to the score"),
          tr("Orange raises it and blue lowers it; at each bar, what comes in adds up to what goes out"))),
      chart_(new viz::FlowChart(tr("Flow"))),
      trial_(new viz::Label(viz::Type::Row)),
      keep_(button(tr("Keep it out"), Look::Small)),
      legend_(new viz::Legend(84)),
      table_(new viz::HeatMap(tr("History words by candidate words"))) {
    trial_->setObjectName("trial");
    flowCard_->addCanvas(chart_);
    QHBoxLayout* foot = flowCard_->addRow();
    foot->addWidget(trial_, 1);
    foot->addWidget(keep_);
    foot->addStrut(22);
    auto* tableCard = new viz::Card(tr("History words by the candidate’s words"),
                                    tr("What each pair adds to the candidate’s own score"));
    tableCard->addLegend(legend_);
    tableCard->addCanvas(table_);
    table_->setEmptyText(tr("It takes words in the candidate’s title and in a click."));
    auto* layout = column(viz::metric::cardGap);
    layout->addWidget(flowCard_, 62);
    layout->addWidget(tableCard, 38);
    picture().setLayout(layout);

    connect(chart_, &viz::Canvas::picked, this, [this](int node) {
        chart_->setPicked(node);
        tryWithout(flow_.nodes[node]);
    });
    connect(table_, &viz::Canvas::picked, this, [this](int spot) {
        chart_->setPicked(-1);
        tryWithout(flow_.words.rows[table_->cellOf(spot).y()]);
    });
    connect(chart_, &viz::Canvas::hovered, this,
            [this, &selection](int node) { selection.hover(node < 0 ? "" : chart_->keyOf(node).toStdString()); });
    connect(keep_, &QPushButton::clicked, this, [this] {
        emit editWanted(tr("Take out %1").arg(mentionOf(*tried_)),
                        [node = *tried_](WhatIf& edits, const Case& logged) { omit(edits, logged, node); });
    });
}

void FlowPage::rest() {
    ExperimentPage::rest();
    worker().retire(trial_);
}

void FlowPage::start() {
    if (shown().scored.history.empty() || shown().scored.candidates.size() < 2) {
        explainAbsence(tr("Nothing flows here."),
                       tr("It takes a click in the history, and another candidate to gain on."));
        return;
    }
    request(
        tr("Following the advantage from the history’s words to the candidate’s…"),
        [](const Shown& asked, JobContext& job) {
            return flowOf(job.client.trained(asked.run), asked.question(), job.progress);
        },
        [this](Flow flow) { draw(std::move(flow)); });
}

void FlowPage::draw(Flow flow) {
    flow_ = std::move(flow);
    chart_->setData(chartOf(flow_));
    table_->setData(tableOf(flow_.words));
    legend_->setScale(quantityName(Quantity::Contribution), table_->data().scale);
    trial_->setText(tr("Pick a word, a click or a head to run the model without it."));
    markAsControl(*trial_);
    keep_->hide();
    double ofHistory = 0;
    for (const Flow::Node& node : flow_.nodes) {
        ofHistory += node.stage == Stage::Clicks ? node.value : 0;
    }
    const QString click = strongestOf(flow_, Stage::Clicks, ofHistory);
    const QString head = strongestOf(flow_, Stage::Heads, ofHistory);
    showPicture(click.isEmpty()  ? tr("No click moves this candidate against the others.")
                : head.isEmpty() ? tr("The click %1.").arg(click)
                                 : tr("The click %1; on the way, %2.").arg(click, head),
                pairLine(flow_.words) +
                    (std::abs(flow_.ofSignals) < 0.005
                         ? QString()
                         : tr(" Beside the content, signals add %1.").arg(amountText(flow_.ofSignals))));
}

void FlowPage::tryWithout(const Flow::Node& node) {
    worker().retire(trial_);
    keep_->hide();
    if (!node.part) {
        trial_->setText(tr("%1 is no single part, so it cannot be taken out. Pick a word, a click or a head.")
                            .arg(viz::quoted(labelOf(node))));
        return;
    }
    tried_ = node;
    trial_->setText(tr("Running the model without %1…").arg(mentionOf(node)));
    const auto rerun = [asked = shown(), node](JobContext& job) {
        Recommender& recommender = job.client.recommender(asked.run);
        WhatIf edits = asked.whatIf;
        omit(edits, asked.logged, node);
        const Case edited = edits.applyTo(asked.logged, recommender.window());
        const std::vector<float> scores = recommender.score(edited, {{}, job.progress.stop});
        return std::pair(asked.question().advantageIn(scores), ranksOf(scores, edited.candidates).at(asked.candidate));
    };
    const auto report = [this](std::pair<double, int> after) {
        const double real = after.first - flow_.advantage - flow_.ofSignals;
        trial_->setText(
            tr("Without %1%2: predicted %3, really %4, so %5 is re-routing. %6")
                .arg(mentionOf(*tried_), tried_->part->head ? tr(" anywhere") : QString(),
                     amountText(tried_->part->predicted), amountText(real), amountText(real - tried_->part->predicted),
                     after.second == shown().rank
                         ? tr("It stays %1.").arg(viz::ordinal(after.second))
                         : tr("It goes from %1 to %2.").arg(viz::ordinal(shown().rank), viz::ordinal(after.second))));
        keep_->show();
    };
    worker().ask(trial_, rerun, report, [this](const QString& message) { trial_->setText(message); });
}

} // namespace newsglass::ui
