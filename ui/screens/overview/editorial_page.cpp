#include "ui/screens/overview/editorial_page.h"

#include "viz/canvas/text.h"

#include <QDate>
#include <QLocale>

namespace newsglass::ui {

using namespace overview;

Inquiry inquiryOf(const PageMaker& maker) {
    api::Client& client = maker.job.client;
    Inquiry inquiry = inquiryInto(client.workspace(), maker.basis.log(), maker.basis.focus->recommenderId,
                                  client.device(), maker.job.progress);
    if (!maker.mayExplain) {
        inquiry.load = [](const RecommenderId& /*wanted*/) -> Recommender& { throw NotStored(); };
    }
    return inquiry;
}

QString questionOf(OverviewChoice::Part part) {
    return QStringList{QObject::tr("Why is this article reaching nobody?"),
                       QObject::tr("Are we putting readers in a bubble?"), QObject::tr("What would this rule cost?"),
                       QObject::tr("What changed?"), QObject::tr("What drives it overall?")}
        .value(static_cast<int>(part) - static_cast<int>(OverviewChoice::Part::Reach));
}

QString howToReadQuestions() {
    return QObject::tr(
        "<p>A <b>list</b> is the articles that the log offered a reader on one visit, in the order that the chosen "
        "model "
        "gives them. Click any number for the lists behind it, and one of those to ask why. Whiskers and ± are 95% "
        "intervals. <b>Points</b> are percentage points.</p>"
        "<p><b>Reach</b> tries what holds an article back by giving it another candidate’s category or words, or the "
        "others’ age, trend or earlier showings, and ranking again.</p>"
        "<p><b>Unlike past reading</b> is RADio’s calibration, and <b>unlike others’ lists</b> its fragmentation: "
        "0 is "
        "the same mix and 1 nothing in common. No value is good by itself. <b>Variety</b> is the chance that two "
        "articles "
        "of a list differ in category. <b>Novelty</b> grows by one as half as many readers click an article. The log’s "
        "candidates were chosen by the system of the time, so readers also rank <b>one common pool</b>.</p>"
        "<p>A <b>rule’s cost</b> counts how often the article that was clicked leaves the top. Readers never saw the "
        "changed lists, so it is no forecast.</p>"
        "<p><b>What changed</b> swaps the readers, their histories, the articles and the model in every order, and "
        "gives "
        "each its mean effect.</p>");
}

QString dayText(const std::string& day) {
    const QDate date = QDate::fromString(viz::fromUtf8(day), Qt::ISODate);
    return date.isValid() ? QLocale::c().toString(date, "d MMM yyyy") : viz::fromUtf8(day);
}

QString plainTitle(const RecommenderId& recommenderId) {
    const QString name = viz::fromUtf8(recommenderId.name);
    return recommenderId.hasWeights() ? QObject::tr("%1 (run %2)").arg(name, QString::number(recommenderId.run)) : name;
}

QString provenanceOf(const PageMaker& maker) {
    return QObject::tr("This describes %1 on %2.")
        .arg(plainTitle(maker.basis.focus->recommenderId), viz::counted(std::ssize(maker.basis.rows), "logged list"));
}

QString pointsText(double change) {
    return viz::signedNumber(100 * change, 1);
}

Board::Table::Cell pointsCell(const Estimate& change) {
    Board::Table::Cell cell{100 * change.mean, pointsText(change.mean)};
    if (change.low < change.high) {
        cell.interval = {100 * change.low, 100 * change.high};
        cell.intervalText = QObject::tr("%1 to %2").arg(pointsText(change.low), pointsText(change.high));
    }
    return cell;
}

Board::Table::Column barColumn(const QString& title) {
    return {.title = title, .style = Board::Table::Column::Style::Bar, .shares = true};
}

Board::Table::Column pointsColumn(const QString& title) {
    return {title, Board::Table::Column::Style::Bar};
}

Cohort cohortOf(const QString& title, const QString& order, Picks picks, const QString& valueName) {
    return {
        .title = title, .order = order, .valueName = valueName, .picks = [picks = std::move(picks)] { return picks; }};
}

} // namespace newsglass::ui
