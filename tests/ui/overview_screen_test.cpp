#include "click_spot.h"
#include "core/analysis/overview/overview_store.h"
#include "core/data/import.h"
#include "exported.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/screens/overview/overview_screen.h"
#include "user.h"
#include "viz/canvas/text.h"
#include "viz/charts/figure_table.h"
#include "viz/widgets/entry_list.h"

#include <QAbstractButton>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace newsglass::test {

class OverviewScreenTest : public QObject {
    Q_OBJECT

    enum Part { Accuracy, Agreement, Exposure, Drivers, Article, Cases, Reach, Bubble, Rules, Changes, Parameters };

    std::filesystem::path fresh() const {
        auto file = log_.path(QTest::currentTestFunction() + QString(".newsglass"));
        Workspace::open(trained_).copyTo(file);
        return file;
    }

    static ui::OverviewScreen& screen(User& user) { return *user.window().findChild<ui::OverviewScreen*>(); }

    static void settle(User& user) { EVENTUALLY(screen(user).isSettled()); }

    /// `User::find` passes over the rail's other buttons once one of them has had the focus.
    static void goThere(User& user) {
        EVENTUALLY(user.window().findChild<ui::OverviewScreen*>());
        for (auto* button : user.window().findChildren<QAbstractButton*>()) {
            if (button->text() == "Overview") {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
    }

    static void open(User& user, Part part = Accuracy) {
        goThere(user);
        user.chooseSegment("Page", part);
        settle(user);
    }

    static viz::FigureTable& table(User& user, const QString& name) {
        return dynamic_cast<viz::FigureTable&>(user.await(name));
    }

    /// The last row with this label.
    static int rowOf(const viz::FigureTable& table, const QString& label) {
        const auto& rows = table.data().rows;
        return static_cast<int>(rows.rend() -
                                std::ranges::find(rows.rbegin(), rows.rend(), label, &viz::FigureTable::Row::label)) -
               1;
    }

    /// Clicks a row's first figure, and waits for the impressions behind it.
    static viz::EntryList& clickBar(User& user, const QString& name, const QString& label) {
        viz::FigureTable& figures = table(user, name);
        clickSpot(figures, figures.spotOf(rowOf(figures, label), 0));
        user.await("Open in Explore");
        return dynamic_cast<viz::EntryList&>(user.await("Impressions behind the number"));
    }

    /// The place of reader U1's impression.
    static int firstReaderIn(const viz::EntryList& list) {
        return static_cast<int>(
            std::ranges::find_if(list.entries(), [](const auto& each) { return each.detail.startsWith("U1 "); }) -
            list.entries().begin());
    }

    /// Forty readers, of whom ten share a device with an awkward name. Each has an address of their own.
    std::filesystem::path withColumns(const QString& headline, const QString& device) const {
        Dataset dataset{
            .articles = {{.id = "a", .category = "@x", .title = headline.toStdString()}, {.id = "b", .title = "b"}},
            .extraColumns = {"device", "email"}};
        for (const char* split : {"train", "dev"}) {
            auto& impressions = dataset.splits.emplace_back(Split{split}).impressions;
            for (int reader = 0; reader < 40; ++reader) {
                const std::string number = std::to_string(reader);
                impressions.push_back(
                    {.id = number,
                     .reader = "r" + number,
                     .history = {0},
                     .candidates = {0, 1},
                     .clicked = {1, 0},
                     .extras = {reader < 10 ? device.toStdString() : "phone", number + "@example.org"}});
            }
        }
        auto file = log_.path(QTest::currentTestFunction() + QString(".newsglass"));
        importDataset(file, dataset);
        return file;
    }

    TinyLog log_;
    std::filesystem::path trained_;

private slots:
    void initTestCase() { trained_ = log_.workspace("trained", {"cast", "nrms"}); }

    void goesFromABarToAnImpression() {
        User user(fresh());
        open(user);
        user.choose("Run", "NRMS quick, run 2 (epochs=1)");
        settle(user);
        viz::EntryList& list = clickBar(user, "Runs and baselines", "NRMS");
        QCOMPARE(list.entries().size(), 14U);
        QCOMPARE(list.entries().at(firstReaderIn(list)).title, awkwardHeadline);
        clickSpot(list, firstReaderIn(list));
        EVENTUALLY(user.seesPicture() && user.selection().contains("Reader U1:"));
        QVERIFY(user.selection().contains(awkwardHeadline));
        EVENTUALLY(user.sees("by NRMS"));

        // The list is still there, and steps on.
        goThere(user);
        settle(user);
        const QString second = clickBar(user, "By slice", "1-5").entries().at(1).detail.section(' ', 0, 0);
        user.click("Open in Explore");
        EVENTUALLY(user.seesPicture());
        goThere(user);
        user.click("Open the next");
        EVENTUALLY(user.seesPicture() && user.selection().contains("Reader " + second + ":"));
        EVENTUALLY(user.sees(" is personal, "));
    }

    void aCaseFoundFromABarKeepsItsBookmarkedNumbersThroughARestart() {
        const auto file = fresh();
        QStringList numbers;
        {
            User user(file);
            open(user);
            viz::EntryList& list = clickBar(user, "Runs and baselines", "CAST");
            clickSpot(list, firstReaderIn(list));
            EVENTUALLY(user.selection().contains("Reader U1:"));
            user.awaitPicture();
            const QStringList unedited = numbersIn(*user.view());
            user.leaveOutAClick();
            numbers = numbersIn(*user.view());
            QVERIFY(numbers.size() > 10 && numbers != unedited);
            user.bookmark("From a bar");
            user.click("Drop edits");
        }
        User user(file);
        user.click("Story");
        QCOMPARE(user.column("Bookmarks"), QStringList{"From a bar"});
        user.awaitPicture();
        QCOMPARE(numbersIn(*user.view()), numbers);
    }

    void listsReadersByTheirPseudonyms() {
        User user(fresh());
        open(user);
        QVERIFY(clickBar(user, "By slice", "1-5").entries().at(0).detail.contains(QRegularExpression("^U\\d+ ")));
        user.pick({"Story", "Pseudonyms"});
        settle(user);
        QVERIFY(!clickBar(user, "By slice", "1-5").entries().at(0).detail.contains(QRegularExpression("^U\\d+ ")));
    }

    void narrowsSavesAndFollowsTheRuns() {
        const auto file = fresh();
        User user(file);
        open(user);
        QCOMPARE(table(user, "Runs and baselines").data().rows.size(), 7U);
        QCOMPARE(table(user, "Runs and baselines").data().rows[1].cells[0].value,
                 Workspace::open(file).run(2).test->auc);
        clickBar(user, "By slice", "1-5");
        user.click("Narrow to this slice");
        EVENTUALLY(user.sees("Measured on 12 of 12 dev impressions"));
        const ui::OverviewChoice narrow = screen(user).state();
        user.click("Save filter…");
        user.window().findChild<QInputDialog*>()->accept();
        user.click("History length: 1-5");
        EVENTUALLY(user.sees("Measured on 14 of 14") && rowOf(table(user, "By slice"), "Saved filters") >= 0);
        screen(user).restore(narrow);
        EVENTUALLY(user.sees("Measured on 12 of 12"));

        trainOneEpoch(file, "nrms", 2);
        EVENTUALLY(table(user, "Runs and baselines").data().rows.size() == 8);
        screen(user).restore(
            ui::OverviewChoice::fromJson(nlohmann::json{{"part", 7}, {"slice", "x"}, {"focus", "99"}}));
        EVENTUALLY(user.sees("Measured on 14 of 14"));
    }

    void cancelsAndGoesOn() {
        User user(fresh());
        goThere(user);
        // No event has been handled since, so nothing can have arrived.
        screen(user).activity().value().cancel();
        QVERIFY(user.sees("Scoring was stopped") && !screen(user).activity());
        user.click("Go on");
        settle(user);
        QCOMPARE(table(user, "Runs and baselines").data().rows.size(), 7U);
    }

    void everyPageLeadsToImpressions() {
        User user(fresh());
        open(user, Agreement);
        QVERIFY(!clickBar(user, "The same first choice", "NRMS").entries().empty());
        open(user, Drivers);
        const auto word = table(user, "Words of the history").data().rows.at(0);
        QCOMPARE(std::ssize(clickBar(user, "Words of the history", word.label).entries()), word.cells[0].value);
        open(user, Exposure);
        const auto leader = table(user, "Most recommended").data().rows.at(0);
        QCOMPARE(std::ssize(clickBar(user, "Most recommended", leader.label).entries()), leader.cells[0].value);
        user.click("Who gets it");
        settle(user);
        QCOMPARE(table(user, "Who gets it").data().rows.at(0).cells[1].value, leader.cells[0].value);
        QVERIFY(!table(user, "Strongest clicks").data().rows.empty());

        open(user, Cases);
        user.choose("Run", "Click rate");
        settle(user);
        QTRY_VERIFY(table(user, "Hanging on one click").data().rows.empty());
        viz::FigureTable& misses = table(user, "Confident misses");
        const QString first = misses.data().rows.at(1).label;
        clickSpot(misses, misses.spotOf(1, -1));
        EVENTUALLY(user.seesPicture() && user.selection().contains(first) && user.selection().contains("Rival"));
    }

    void sharesGiveTheirCountsAndNothingIsClearOnFewReaders() {
        User user(fresh());
        open(user);
        QVERIFY(user.sees("on too few readers to compare with"));
        QCOMPARE(table(user, "Paired difference").data().rows.at(0).detail, "too few readers");
        open(user, Exposure);
        const auto& spread = table(user, "Spread").data();
        QCOMPARE(spread.columns.back().title, "Lists");
        QCOMPARE(spread.rows.at(rowOf(table(user, "Spread"), "Read")).cells.back().text, "0");
        QCOMPARE(spread.rows.at(rowOf(table(user, "Spread"), "Shown")).cells.at(4).outOf, 14);
        open(user, Article);
        QVERIFY(user.sees(" dev impressions that offer it.") && user.sees("The whole log offers it in "));
    }

    void anAddressStoredEarlierIsNeitherShownNorExported() {
        const auto file = withColumns("The ferry", "tablet");
        Workspace workspace = Workspace::open(file);
        store::saveFilter(workspace, {"email: 3@example.org", {{"email", "3@example.org"}}});
        User user(file);
        goThere(user);
        screen(user).restore(ui::OverviewChoice{.slice = {{"email", "3@example.org"}}});
        QVERIFY(!user.sees("@example.org"));
        settle(user);
        QVERIFY(user.sees("Measured on 40 of 40") && !user.sees("@example.org"));
        QMenu* menu = dynamic_cast<QPushButton&>(user.await("Filter")).menu();
        emit menu->aboutToShow();
        for (const QAction* action : menu->findChildren<QAction*>()) {
            QVERIFY(!action->text().contains("@example.org"));
        }
        user.exportTo(log_.path("slices.csv"));
        const QByteArray csv = bytesOf(QString::fromStdString(log_.path("slices.csv")));
        QVERIFY(csv.contains("tablet") && !csv.contains("@example.org"));
    }

    void usersTextStaysTextInEveryExport() {
        const QString headline = "=1+1 <script>a()</script>";
        const QString device = "=<script>";
        User user(withColumns(headline, device));
        open(user);
        QVERIFY(user.sees("No model is trained yet"));
        clickBar(user, "By slice", device);
        const auto exported = [&](const char* name) {
            user.exportTo(log_.path(name));
            return QString::fromStdString(log_.path(name));
        };
        const auto rows = csvRows(exported("overview.csv"));
        const auto name = rows.at(0).indexOf("name");
        const auto slice =
            std::ranges::find(rows, "device: " + device, [&](const QStringList& row) { return row.at(name); });
        QVERIFY(slice != rows.end());
        QCOMPARE(slice->at(rows[0].indexOf("AUC")).toDouble(), 1);
        QVERIFY(
            std::ranges::any_of(rows, [&](const QStringList& row) { return row.at(name).startsWith("'" + headline); }));
        for (const QStringList& row : rows) {
            QVERIFY(std::ranges::none_of(row, [](const QString& cell) { return cell.startsWith('='); }));
        }
        const QStringList texts = svgTexts(exported("overview.svg"));
        QVERIFY(texts.contains(headline) && texts.contains(device));
        QVERIFY(pdfText(exported("overview.pdf")).contains(headline));
    }

    void theEditorsPagesLeadToImpressionsInPlainWords() {
        User user(fresh());
        for (const auto& [part, card] : {std::pair(Reach, "What holds it back"),
                                         {Bubble, "How wide the lists are"},
                                         {Rules, "What it does"},
                                         {Changes, "Lists whose top holds the clicked article"},
                                         {Parameters, "The main parameters"}}) {
            open(user, part);
            viz::FigureTable& figures = table(user, card);
            for (const char* jargon : {"Shapley", "advantage", "τ", "dev impression", "AUC"}) {
                QVERIFY2(!user.sees(jargon), jargon);
            }
            clickSpot(figures, figures.spotOf(0, 0));
            user.await("Impressions behind the number");
        }
    }

    void aListThatARuleChangesOpensUnderIt() {
        User user(fresh());
        open(user, Rules);
        user.choose("List", "Top 1");
        settle(user);
        QTest::keyClick(&user.await("The last rule’s number"), Qt::Key_Home);
        settle(user);
        const ui::OverviewChoice choice = screen(user).state();
        QCOMPARE(choice.rules.list.at(0).amount, 0);
        QVERIFY(ui::OverviewChoice::fromJson(nlohmann::json::parse(choice.toJson().dump())).rules == choice.rules);
        clickBar(user, "What it does", "The top changes");
        user.click("Open in Explore");
        EVENTUALLY(user.seesPicture() && user.view()->sentence().contains("rule"));
    }
};

NEWSGLASS_SUITE(OverviewScreenTest);

} // namespace newsglass::test

#include "overview_screen_test.moc"
