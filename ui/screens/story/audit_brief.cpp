#include "ui/screens/story/briefs.h"

#include "core/values/bounded_json.h"
#include "ui/screens/story/facts.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

using Table = Brief::Table;

constexpr std::size_t mostRows = 20;

QString question() {
    return QObject::tr("Can the explanations be trusted?");
}

Json leadsOf(const Audit& audit) {
    Json leads = Json::array();
    const auto add = [&](const QString& name, const Estimate& lead) {
        leads.push_back(Json{{"name", name.toStdString()},
                             {"mean", lead.mean},
                             {"low", lead.low},
                             {"high", lead.high},
                             {"verdict", verdictName(verdictOn(audit, lead))}});
    };
    const std::array names{
        QObject::tr("The clicks that the answers name"), QObject::tr("Clicks found by leaving out one at a time"),
        QObject::tr("Clicks that the score is most sensitive to"), QObject::tr("Clicks that add most inside the model"),
        QObject::tr("Clicks that the model looked at most")};
    for (const MethodAudit& method : audit.methods) {
        if (method.method != Method::Random) {
            add(names.at(static_cast<std::size_t>(method.method)), method.overRandom);
        }
    }
    if (audit.themes) {
        add(QObject::tr("The leading interest"), audit.themes->overRandom);
    }
    if (!audit.words.empty()) {
        add(QObject::tr("The headline’s two strongest words"), audit.words.front().overRandom);
    }
    return leads;
}

Json sharesOf(const Audit& audit) {
    Json shares = Json::array();
    const auto add = [&](const QString& name, double share) {
        shares.push_back(Json{{"name", name.toStdString()}, {"share", share}});
    };
    add(QObject::tr("Fewer clicks would change the first choice"), audit.counterfactualRate);
    if (audit.themes && audit.themes->sameTheme) {
        add(QObject::tr("Trained again, it names the same interest"), *audit.themes->sameTheme);
    }
    if (audit.recovery) {
        add(QObject::tr("A planted cause is found"), audit.recovery->shapley);
        add(QObject::tr("A planted cause is found by chance"), audit.recovery->chance);
    }
    return shares;
}

} // namespace

Bookmark auditBookmark(const Audit& audit, const Run& run) {
    const Json findings{{"verdict", verdictOf(audit)},
                        {"impressions", audit.impressions},
                        {"model", modelFact(run).text.toStdString()},
                        {"leads", leadsOf(audit)},
                        {"shares", sharesOf(audit)}};
    return {
        .title = question(), .view = {.model = run.model}, .kind = Bookmark::Kind::Audit, .findings = textOf(findings)};
}

Brief auditBrief(const Bookmark& bookmark) {
    const nlohmann::json parsed = parseJson(bookmark.findings);
    const LooseJson findings(parsed);
    Brief::Exhibit leads{
        QObject::tr("Better than chance?"),
        QObject::tr("How much more the first choice’s score falls when these are removed than when random ones are"),
        {.columns = {{QObject::tr("Extra fall"), Table::Column::Style::Bar}}}};
    for (const LooseJson lead : findings["leads"].items(mostRows)) {
        const double mean = lead["mean"].number(0);
        const std::pair interval(lead["low"].number(0), lead["high"].number(0));
        leads.table.rows.push_back(
            {viz::fromUtf8(lead["name"].text()),
             viz::fromUtf8(lead["verdict"].text()),
             {{mean, viz::signedNumber(mean, 2), interval,
               QObject::tr("%1 to %2")
                   .arg(viz::signedNumber(interval.first, 2), viz::signedNumber(interval.second, 2))}}});
    }
    Brief::Exhibit shares{
        QObject::tr("Other checks"),
        QObject::tr("Share of the cases tested"),
        {.columns = {{.title = QObject::tr("Cases"), .style = Table::Column::Style::Bar, .shares = true}}}};
    for (const LooseJson each : findings["shares"].items(mostRows)) {
        const double share = each["share"].number(0);
        shares.table.rows.push_back({viz::fromUtf8(each["name"].text()), {}, {{share, viz::percent(share)}}});
    }
    return {.question = question(),
            .answer = viz::fromUtf8(findings["verdict"].text()),
            .exhibits = {leads, shares},
            .facts = {{QObject::tr("How sure"),
                       QObject::tr("Tested on %1. A reason holds if its whole range is above zero.")
                           .arg(viz::counted(findings["impressions"].integer(0), "impression"))},
                      {QObject::tr("Whose model"), viz::fromUtf8(findings["model"].text())}},
            .footnote =
                QObject::tr("Method: comprehensiveness less that of a random order, in units of advantage, with 95% "
                            "intervals. The rows on clicks are Shapley values, leave one out, integrated gradients, "
                            "contributions and attention, as far as the model allows them.")};
}

} // namespace newsglass::ui
