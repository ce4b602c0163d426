#include "ui/views/why/clicks_card.h"

#include "ui/views/shared/phrases.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/charts/waterfall.h"

#include <QHelpEvent>
#include <QMenu>
#include <QToolTip>

namespace newsglass::ui {
namespace {

using Table = viz::Waterfall;
using Kind = Table::Row::Kind;

QString methodText(const ClickEffects& effects, const QString& model) {
    if (effects.clicks.empty()) {
        return ClicksCard::tr("There is no click to give credit to");
    }
    if (effects.method != Method::Shapley) {
        return ClicksCard::tr("First estimate, by leaving out %1 at a time; these need not add up. Refining…")
            .arg(effects.exact ? ClicksCard::tr("one click") : ClicksCard::tr("a few clicks"));
    }
    if (effects.exact) {
        return ClicksCard::tr("Shapley values under %1, exact; they add up to the result").arg(model);
    }
    const QString reruns = viz::grouped(effects.reruns);
    if (!effects.settled) {
        return ClicksCard::tr("Refining… Shapley values under %1 from %2 re-runs so far").arg(model, reruns);
    }
    const double worst = std::ranges::max(effects.clicks, {}, &ClickEffect::error).error;
    return ClicksCard::tr("Shapley values under %1 from %2 re-runs; standard errors up to %3")
        .arg(model, reruns, viz::number(std::max(worst, 0.001), 3));
}

Table::Row stepOf(const ClickEffect& click, const viz::CategoryMarks& marks) {
    const Article& article = *click.article;
    Table::Row step{.label = headline(article),
                    .value = click.effect,
                    .error = click.error,
                    .mark = marks.mark(article.category),
                    .key = viz::fromUtf8(article.id),
                    .tooltip = headline(article) + '\n' + categoryText(article.category)};
    if (click.occurrences > 1) {
        step.label.prepend(QString("%1× ").arg(click.occurrences));
        step.tooltip += ClicksCard::tr(", clicked %1 times").arg(click.occurrences);
    }
    return step;
}

/// Gives a row to each signal that makes a difference, and takes it out of the start.
void addSignals(Table::Data& data, const ClickEffects& effects, std::span<const WhyController::Peer> peers) {
    constexpr double least = 0.005;
    const std::array names{ClicksCard::tr("Trend"), ClicksCard::tr("Freshness"), ClicksCard::tr("Fatigue")};
    for (const auto& [signal, effect, facts] : effects.signalEffects) {
        if (std::abs(effect) < least) {
            continue;
        }
        const auto place = static_cast<std::size_t>(signal);
        Table::Row row{.label = names.at(place) + ": " + viz::fromUtf8(facts), .value = effect};
        row.tooltip =
            row.label + '\n' + ClicksCard::tr("What that adds to its score, less what the others get for theirs.");
        row.beside.resize(peers.size());
        for (std::size_t column = 0; column < peers.size(); ++column) {
            if (const auto& theirs = peers[column].effects; theirs && !theirs->signalEffects.empty()) {
                row.beside[column] = theirs->signalEffects.at(place).effect;
                data.start.beside[column] = data.start.beside[column].value_or(0) - theirs->signalEffects[place].effect;
            }
        }
        data.start.label = ClicksCard::tr("No history or signals");
        data.start.value -= effect;
        data.leading.push_back(std::move(row));
    }
}

std::vector<Table::Row> asidesOf(const Explanation& explanation) {
    std::vector<Table::Row> asides;
    if (explanation.newcomerAdvantage) {
        asides.push_back(
            {.kind = Kind::Generated,
             .label = ClicksCard::tr("A newcomer, from the generator"),
             .value = *explanation.newcomerAdvantage,
             .tooltip = ClicksCard::tr("What a reader without any click really gets. The rows above "
                                       "keep the reader on the encoder, so this is no part of their sum.")});
    }
    // The row is there from the start, so that the others hold still when it fills.
    Table::Row others{.kind = Kind::Sample, .label = ClicksCard::tr("Other readers…")};
    if (const auto& audience = explanation.audience; audience && audience->ranks.empty()) {
        others.label = ClicksCard::tr("No other readers to compare with");
    } else if (audience) {
        const QString readers = viz::counted(std::ssize(audience->ranks), "other reader");
        const QString median = viz::ordinal(audience->medianRank);
        const auto [best, worst] = std::ranges::minmax(audience->ranks);
        others.label = audience->highForAll ? ClicksCard::tr("%1: high for nearly all").arg(readers)
                                            : ClicksCard::tr("%1: typically %2").arg(readers, median);
        others.tooltip = ClicksCard::tr("Its advantage among the same candidates for %1, a dot each.\nThey rank it "
                                        "from %2 to %3, with a median of %4.")
                             .arg(readers, viz::ordinal(best), viz::ordinal(worst), median);
        others.sample = audience->advantages;
    }
    asides.push_back(std::move(others));
    return asides;
}

void addColumns(Table::Data& data, std::span<const WhyController::Peer> peers) {
    Table::Row outside{.label = ClicksCard::tr("Older clicks, which this run does not read")};
    for (Table::Row* row : {&data.start, &data.end, &outside}) {
        row->beside.resize(peers.size());
    }
    for (Table::Row& step : data.steps) {
        step.beside.resize(peers.size());
    }
    for (std::size_t column = 0; column < peers.size(); ++column) {
        const auto& effects = peers[column].effects;
        data.columns.push_back({modelName(peers[column].model), effects && !effects->settled});
        if (!effects) {
            continue;
        }
        data.start.beside[column] = effects->baseline;
        data.end.beside[column] = effects->advantage;
        for (const ClickEffect& click : effects->clicks) {
            const auto step = std::ranges::find(data.steps, viz::fromUtf8(click.article->id), &Table::Row::key);
            auto& cell = (step == data.steps.end() ? outside : *step).beside[column];
            cell = cell.value_or(0) + click.effect;
        }
    }
    if (std::ranges::any_of(outside.beside, [](const auto& cell) { return cell.has_value(); })) {
        data.steps.push_back(std::move(outside));
    }
}

QString stateOf(const WhyController::Peer& peer) {
    if (!peer.run) {
        return ClicksCard::tr("%1 is not trained yet").arg(modelName(peer.model));
    }
    if (!peer.failure.isEmpty()) {
        return runTitle(*peer.run) + '\n' + peer.failure;
    }
    return runTitle(*peer.run) + (peer.effects && peer.effects->settled ? "" : ClicksCard::tr(", on its way"));
}

} // namespace

/// The columns' heading. It is no part of the table, so that it stays when that scrolls.
class ClicksCard::Heads : public QWidget {
public:
    void setPeers(std::span<const WhyController::Peer> peers, const std::string& chosen) {
        peers_.assign(peers.begin(), peers.end());
        chosen_ = chosen;
        QStringList states;
        std::ranges::transform(peers, std::back_inserter(states), stateOf);
        setAccessibleName(ClicksCard::tr("Each model’s reasons"));
        setAccessibleDescription(states.join('\n'));
        setFixedSize(static_cast<int>(peers.size()) * Table::columnWidth, 52);
        setHidden(peers.empty());
        update();
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip) {
            return QWidget::event(event);
        }
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), viz::plainTooltip(accessibleDescription()),
                           this);
        return true;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const viz::Theme& theme = viz::theme();
        const auto pending = std::ranges::find_if(peers_, [](const WhyController::Peer& peer) {
            return peer.run && peer.failure.isEmpty() && !(peer.effects && peer.effects->settled);
        });
        QPainter painter(this);
        viz::paintText(painter, QRectF(1, 0, width(), 18), accessibleName(), viz::font(viz::Type::CardTitle),
                       theme.ink);
        viz::paintText(painter, QRectF(1, 19, width(), 15),
                       pending == peers_.end() ? ClicksCard::tr("Each column adds up, in its own model’s units")
                                               : ClicksCard::tr("Working on %1…").arg(modelName(pending->model)),
                       viz::font(viz::Type::Caption), theme.muted);
        QRectF box(0, 40, Table::columnWidth, 12);
        for (const WhyController::Peer& peer : peers_) {
            const bool chosen = peer.model == chosen_;
            QFont type = viz::font(viz::Type::Caption, chosen ? QFont::DemiBold : QFont::Normal);
            type.setStrikeOut(!peer.run || !peer.failure.isEmpty());
            viz::paintText(painter, box, modelName(peer.model), type, chosen ? theme.ink : theme.muted,
                           Qt::AlignHCenter);
            box.translate(Table::columnWidth, 0);
        }
    }

private:
    std::vector<WhyController::Peer> peers_;
    std::string chosen_;
};

ClicksCard::ClicksCard(Selection& selection)
    : Card(tr("From no history to this ranking")),
      table_(new Table(tr("Effects of the clicks"))),
      expand_(button(tr("Show all"), Look::Small)),
      whatIf_(button(tr("What if"), Look::Small)),
      heads_(new Heads) {
    expand_->setCheckable(true);
    expand_->setAccessibleName(tr("Show all clicks"));
    whatIf_->setAccessibleName(tr("Change a signal"));
    QMenu* changes = addMenu(*whatIf_);
    const std::array evenings{tr("Were its trend average"), tr("Were its freshness average"),
                              tr("Were its fatigue average")};
    for (const Signal signal : allSignals) {
        const QString& label = evenings.at(static_cast<std::size_t>(signal));
        changes->addAction(label, this,
                           [=, this] { emit changeWanted(intervene::evenSignal(model_, signal, article_), label); });
    }
    const QString dayOlder = tr("Were it a day older");
    changes->addAction(dayOlder, this,
                       [=, this] { emit changeWanted(intervene::older(model_, article_, 24), dayOlder); });
    addLegend(whatIf_);
    addLegend(expand_);
    addLegend(heads_);
    addCanvas(table_);
    expand_->hide();
    whatIf_->hide();

    connect(expand_, &QPushButton::toggled, table_, &Table::setExpanded);
    connect(table_, &Table::crowdedChanged, expand_, &QWidget::setVisible, Qt::QueuedConnection);
    connect(table_, &Table::picked, this, [this, &selection](int spot) {
        if (const Table::Row row = table_->rows().at(spot); row.kind == Kind::Group) {
            expand_->setChecked(true);
        } else if (!row.key.isEmpty()) {
            selection.selectClick(row.key.toStdString());
        }
    });
    connect(table_, &Table::hovered, this, [this, &selection](int spot) {
        selection.hover(spot < 0 ? "" : table_->rows().at(spot).key.toStdString());
    });
    const auto follow = [this, &selection] { table_->setPicked(viz::fromUtf8(selection.click())); };
    connect(&selection, &Selection::clickChanged, this, follow);
    connect(&selection, &Selection::hoveredChanged, this,
            [this, &selection] { table_->setLit(viz::fromUtf8(selection.hovered())); });
    follow();
}

ViewOption ClicksCard::expandOption() {
    return optionOf("all-clicks", *expand_);
}

void ClicksCard::draw(const Explanation& explanation, const WhyRequest& asked,
                      std::span<const WhyController::Peer> peers) {
    const ClickEffects& effects = explanation.effects ? *explanation.effects : explanation.leaveOneOut;
    const auto clicks = std::ssize(asked.shown.scored.history);
    const QString reader = clicks == 0   ? tr("No clicks")
                           : clicks == 1 ? tr("Its one click")
                                         : tr("All %1 clicks").arg(clicks);
    Table::Data data{.start = {.kind = Kind::Level, .label = tr("No history"), .value = effects.baseline},
                     .end = {.kind = Kind::Level,
                             .label = clicks == 0 && effects.advantage == 0
                                          ? tr("No clicks: all candidates tie")
                                          : tr("%1: ranked %2").arg(reader, rankText(asked.shown)),
                             .value = effects.advantage},
                     .asides = asidesOf(explanation),
                     .addsUp = effects.method == Method::Shapley,
                     .axisTitle = asked.rival ? tr("Advantage over the rival") : tr("Advantage"),
                     .groupLabel = tr("%1 other clicks")};
    for (const std::size_t place : effects.ranked()) {
        data.steps.push_back(stepOf(effects.clicks[place], *asked.shown.marks));
    }
    addColumns(data, peers);
    addSignals(data, effects, peers);
    whatIf_->setHidden(effects.signalEffects.empty());
    model_ = asked.shown.run.model;
    article_ = asked.shown.article().id;
    setCaption(methodText(effects, viz::fromUtf8(explanation.model)));
    heads_->setPeers(peers, asked.shown.run.model);
    table_->setData(std::move(data));
    // What a short history leaves free goes to the cards below.
    constexpr int frame = 110;
    setMaximumHeight(frame + table_->roomiestHeight());
}

} // namespace newsglass::ui
