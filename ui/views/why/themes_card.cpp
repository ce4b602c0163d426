#include "ui/views/why/themes_card.h"

#include "ui/views/shared/phrases.h"
#include "ui/views/why/model_heads.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/charts/waterfall.h"

#include <QMenu>

namespace newsglass::ui {
namespace {

using Table = viz::Waterfall;
using Kind = Table::Row::Kind;

QString partsText(const Explanation& explanation) {
    const ThemeEffects& effects = explanation.themes;
    const std::optional<double> personal = explanation.personal();
    if (!effects.exact || !personal) {
        return effects.exact ? ThemesCard::tr("Orange raised it and blue lowered it")
                             : ThemesCard::tr("A first estimate. Refining…");
    }
    const auto number = [&](double value) {
        return viz::signedNumber(value, std::abs(effects.advantage) < 0.2 ? 3 : 2);
    };
    return ThemesCard::tr("%1 is personal, %2 as for others%3")
        .arg(number(*personal), number(explanation.audience->everyone),
             effects.signalEffects.empty() ? QString()
                                           : ThemesCard::tr(", %1 signals").arg(number(effects.ofSignals())));
}

QString keyOf(const Theme& theme) {
    return "theme " + viz::fromUtf8(theme.clicks.front()->id);
}

Table::Row partOf(const ClickEffect& click, const ClickEffects& leftOut) {
    const Article& article = *click.article;
    Table::Row part{.kind = Kind::Part,
                    .label = headline(article),
                    .value = click.effect,
                    .key = viz::fromUtf8(article.id),
                    .tooltip = headline(article) + '\n' + categoryText(article.category)};
    if (click.occurrences > 1) {
        part.label.prepend(QString("%1× ").arg(click.occurrences));
        part.tooltip += ThemesCard::tr(", clicked %1 times").arg(click.occurrences);
    }
    const auto alone = std::ranges::find(leftOut.clicks, click.article, &ClickEffect::article);
    if (leftOut.exact && alone != leftOut.clicks.end()) {
        part.note = viz::signedNumber(-alone->effect, 2);
        part.noted = {{.column = ThemesCard::tr("Change without it"), .value = -alone->effect}};
    }
    return part;
}

Table::Row stepOf(const ThemeEffect& each, const Explanation& explanation, const viz::CategoryMarks& marks) {
    const Theme& theme = each.theme;
    const auto [rank, advantage, tied] = each.without.value();
    const double change = advantage - explanation.themes.advantage;
    Table::Row step{.label = viz::fromUtf8(theme.name(*valueNames())),
                    .value = each.effect,
                    .mark =
                        theme.categories.size() == 1 ? std::optional(marks.mark(theme.categories[0])) : std::nullopt,
                    .key = keyOf(theme),
                    .detail = QString::number(theme.occurrences),
                    .note = viz::signedNumber(change, 2) + ", " + (tied ? ThemesCard::tr("tied") : viz::ordinal(rank)),
                    .noted = {{.column = ThemesCard::tr("Change without it"), .value = change},
                              {.column = ThemesCard::tr("Rank without it"), .value = static_cast<double>(rank)}}};
    step.tooltip = step.label + '\n' + viz::counted(theme.occurrences, "click");
    if (const ClickEffects* clicks = explanation.ofClicks()) {
        for (const ClickEffect& click : each.sharedBy(*clicks)) {
            step.parts.push_back(partOf(click, explanation.leaveOneOut.value()));
        }
    }
    return step;
}

/// Gives a row to each signal that makes a difference, and takes it out of the start.
void addSignals(Table::Data& data, const ThemeEffects& effects, std::span<const WhyController::Peer> peers) {
    constexpr double least = 0.005;
    const std::array names{ThemesCard::tr("Trend"), ThemesCard::tr("Freshness"), ThemesCard::tr("Fatigue")};
    for (const auto& [signal, effect, facts, cause] : effects.signalEffects) {
        if (std::abs(effect) < least) {
            continue;
        }
        const auto place = static_cast<std::size_t>(signal);
        Table::Row row{.label = names.at(place) + ": " + viz::fromUtf8(facts), .value = effect};
        row.tooltip = row.label + '\n' +
                      ThemesCard::tr("What that adds to its score, less what the others get. It comes of %1.")
                          .arg(viz::fromUtf8(cause));
        row.beside.resize(peers.size());
        for (std::size_t column = 0; column < peers.size(); ++column) {
            if (const auto& theirs = peers[column].effects; theirs && !theirs->signalEffects.empty()) {
                row.beside[column] = theirs->signalEffects.at(place).effect;
                data.start.beside[column] = data.start.beside[column].value_or(0) - theirs->signalEffects[place].effect;
            }
        }
        data.start.label = ThemesCard::tr("No history or signals");
        data.start.value -= effect;
        data.leading.push_back(std::move(row));
    }
}

std::vector<Table::Row> asidesOf(const Explanation& explanation) {
    std::vector<Table::Row> asides;
    if (explanation.newcomerAdvantage) {
        asides.push_back(
            {.kind = Kind::Generated,
             .label = ThemesCard::tr("A newcomer, from the generator"),
             .value = *explanation.newcomerAdvantage,
             .tooltip = ThemesCard::tr("What a reader without any click really gets. The rows above "
                                       "keep the reader on the encoder, so this is no part of their sum.")});
    }
    // The row is there from the start, so that the others hold still when it fills.
    Table::Row others{.kind = Kind::Sample, .label = ThemesCard::tr("Other readers…")};
    if (const auto& audience = explanation.audience; audience && audience->ranks.empty()) {
        others.label = ThemesCard::tr("No other readers to compare with");
    } else if (audience) {
        const QString readers = viz::counted(std::ssize(audience->ranks), "other reader");
        const QString median = viz::ordinal(audience->medianRank);
        const auto [best, worst] = std::ranges::minmax(audience->ranks);
        others.label = audience->highForAll ? ThemesCard::tr("%1: high for nearly all").arg(readers)
                                            : ThemesCard::tr("%1: typically %2").arg(readers, median);
        others.tooltip = ThemesCard::tr("Its advantage among the same candidates for %1, a dot each; the farthest may "
                                        "be off the axis.\nThey rank it "
                                        "from %2 to %3, with a median of %4.")
                             .arg(readers, viz::ordinal(best), viz::ordinal(worst), median);
        others.sample = audience->advantages;
    }
    asides.push_back(std::move(others));
    return asides;
}

void addColumns(Table::Data& data, std::span<const WhyController::Peer> peers) {
    Table::Row outside{.label = ThemesCard::tr("Older clicks, which this run does not read")};
    for (Table::Row* row : {&data.start, &data.end, &outside}) {
        row->beside.resize(peers.size());
    }
    for (Table::Row& step : data.steps) {
        step.beside.resize(peers.size());
    }
    for (std::size_t column = 0; column < peers.size(); ++column) {
        const auto& effects = peers[column].effects;
        data.columns.push_back({modelName(peers[column].model), effects && !effects->exact});
        if (!effects) {
            continue;
        }
        data.start.beside[column] = effects->baseline;
        data.end.beside[column] = effects->advantage;
        double left = effects->advantage - effects->baseline;
        for (const ThemeEffect& each : effects->themes) {
            if (const auto step = std::ranges::find(data.steps, keyOf(each.theme), &Table::Row::key);
                step != data.steps.end()) {
                step->beside[column] = each.effect;
                left -= each.effect;
            }
        }
        outside.beside[column] = std::abs(left) > 1e-4 ? std::optional(left) : std::nullopt;
    }
    if (std::ranges::any_of(outside.beside, [](const auto& cell) { return cell.has_value(); })) {
        data.steps.push_back(std::move(outside));
    }
}

} // namespace

ThemesCard::ThemesCard(Selection& selection)
    : Card(tr("What put it there")),
      table_(new Table(tr("Effects of the clicks"))),
      expand_(button(tr("All clicks"), Look::Small)),
      whatIf_(button(tr("What if"), Look::Small)),
      changes_(addMenu(*whatIf_)),
      heads_(new ModelHeads) {
    expand_->setCheckable(true);
    expand_->setAccessibleName(tr("Show all clicks"));
    whatIf_->setAccessibleName(tr("Leave out a theme or change a signal"));
    addLegend(whatIf_);
    addLegend(expand_);
    addLegend(heads_);
    addCanvas(table_);

    connect(expand_, &QPushButton::toggled, table_, &Table::setExpanded);
    connect(table_, &Table::picked, this, [this, &selection](int spot) {
        if (const Table::Row row = table_->rows().at(spot); row.kind == Kind::Part) {
            selection.selectClick(row.key.toStdString());
        } else if (!row.key.isEmpty()) {
            table_->setOpened(row.key == table_->opened() ? QString() : row.key);
        }
    });
    connect(table_, &Table::hovered, this, [this, &selection](int spot) {
        const bool click = spot >= 0 && table_->rows().at(spot).kind == Kind::Part;
        selection.hover(click ? table_->keyOf(spot).toStdString() : "");
    });
    const auto follow = [this, &selection] { table_->setPicked(viz::fromUtf8(selection.click())); };
    connect(&selection, &Selection::clickChanged, this, follow);
    connect(&selection, &Selection::hoveredChanged, this,
            [this, &selection] { table_->setLit(viz::fromUtf8(selection.hovered())); });
    follow();
}

void ThemesCard::offerChanges(const ThemeEffects& effects, const Shown& shown) {
    // Refilling would change the menu under the user's hand at each stage.
    if (changes_->isVisible()) {
        return;
    }
    changes_->clear();
    for (const Theme& theme : effects.list()) {
        changes_->addAction(
            viz::withoutShortcut(tr("Without %1").arg(viz::quoted(viz::fromUtf8(theme.name(*valueNames()))))), this,
            [this, ids = theme.ids()] { emit leaveOutWanted(std::vector(ids)); });
    }
    const auto offer = [this](const QString& label, const Intervention& change) {
        changes_->addAction(label, this, [=, this] { emit changeWanted(Intervention(change), QString(label)); });
    };
    if (!effects.signalEffects.empty()) {
        changes_->addSeparator();
        offer(tr("Were its trend average"), intervene::evenSignal(shown.run.model, Signal::Trend, shown.article().id));
        offer(tr("Were its freshness average"),
              intervene::evenSignal(shown.run.model, Signal::Freshness, shown.article().id));
        offer(tr("Were its fatigue average"),
              intervene::evenSignal(shown.run.model, Signal::Fatigue, shown.article().id));
        offer(tr("Were it a day older"), intervene::older(shown.run.model, shown.article().id, 24));
    }
    whatIf_->setHidden(changes_->isEmpty());
}

ViewOption ThemesCard::expandOption() {
    return optionOf("all-clicks", *expand_);
}

void ThemesCard::draw(const Explanation& explanation, const WhyRequest& asked,
                      std::span<const WhyController::Peer> peers) {
    const ThemeEffects& effects = explanation.themes;
    const auto clicks = std::ssize(asked.shown.scored.history);
    const QString reader = clicks == 0   ? tr("No clicks")
                           : clicks == 1 ? tr("Its one click")
                                         : tr("All %1 clicks").arg(clicks);
    Table::Data data{
        .start = {.kind = Kind::Level, .label = tr("No history"), .value = effects.baseline},
        .end = {.kind = Kind::Level,
                .label = clicks == 0 && effects.advantage == 0 ? tr("No clicks: all candidates tie")
                                                               : tr("%1: ranked %2").arg(reader, rankText(asked.shown)),
                .value = effects.advantage},
        .asides = asidesOf(explanation),
        .axisTitle = asked.rival ? tr("Advantage over the rival") : tr("Advantage over the other candidates"),
        .noteTitle = clicks == 0 ? QString() : tr("If left out")};
    for (const ThemeEffect& each : effects.themes) {
        data.steps.push_back(stepOf(each, explanation, *asked.shown.marks));
    }
    addColumns(data, peers);
    addSignals(data, effects, peers);
    offerChanges(effects, asked.shown);
    expand_->setHidden(clicks == 0);
    setCaption(partsText(explanation));
    heads_->setPeers(peers, asked.shown.run.model, effects);
    table_->setData(std::move(data));
    // What a short history leaves free goes to the cards below.
    constexpr int frame = 110;
    setMaximumHeight(frame + table_->roomiestHeight());
}

} // namespace newsglass::ui
