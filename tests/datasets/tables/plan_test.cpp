#include "datasets/log_outline.h"
#include "datasets/log_plan.h"
#include "datasets/recipe.h"
#include "datasets/scratch_folder.h"
#include "datasets/written_files.h"
#include "support/replaced.h"
#include "support/suite.h"
#include "support/whole_log.h"

using namespace newsglass;
using test::ReadLog;
using test::replaced;

namespace {

using Files = std::map<std::string, std::string>;
using Strings = std::vector<std::string>;

const std::string articles =
    "id,title,url\nA1,Soup,https://paper.example/soup\nA2,Crew wins,https://paper.example/crew/\n"
    "A3,Rents rise,https://paper.example/rents\n";
const std::string events = "impression_id,user_id,article_id,time,clicked\n"
                           "a,U1,A1,2024-04-13 10:00,1\na,U1,A2,2024-04-13 10:00,0\n"
                           "b,U1,A2,2024-04-14 09:00,0\nb,U1,A3,2024-04-14 09:00,1\n";
const QStringList clean{"train U1 2024-04-13 10:00:00: A1+ A2 after", "dev U1 2024-04-14 09:00:00: A2 A3+ after A1"};

/// The files, with the usual articles unless they bring their own. In JSON, ' stands for ".
struct Export : test::ScratchFolder {
    explicit Export(Files files) {
        files.try_emplace("articles.csv", articles);
        for (const auto& [name, text] : files) {
            write(name, name.find(".json") == std::string::npos ? text : replaced(text, "'", "\""));
        }
    }
};

ReadLog readFiles(const Files& files, const LogOptions& options = {}) {
    return ReadLog(Export(files).path(), options);
}

const std::string numberedArticles = "id,title\n70001,Soup\n70002,Crew wins\n70003,Rents rise\n";

/// A row for each of six readers, whose number stands for #.
std::string forSixReaders(const std::string& rows) {
    std::string all;
    for (const char* reader : {"1", "2", "3", "4", "5", "6"}) {
        all += replaced(rows, "#", reader);
    }
    return all;
}

const std::string sixShowings = "user,item,time\n" + forSixReaders("U#,A1,2024-04-13 10:0#\nU#,A2,2024-04-13 10:0#\n");

std::string snowplowRow(const std::string& event, const std::string& time, const std::string& action,
                        const std::string& article) {
    Strings fields(131);
    fields[3] = time;
    fields[5] = event;
    fields[6] = "c6ef3124-b53a-4b13-a233-0088f79dcbcb";
    fields[13] = "192.0.2.1";
    fields[15] = "U1";
    fields[29] = action.empty() ? article : "https://paper.example/";
    fields[54] = action;
    fields[55] = action.empty() ? "" : article;
    return joined(fields, "\t") + "\n";
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    void otherShapesGiveTheCleanLog_data() {
        QTest::addColumn<Files>("files");
        const auto add = [](const char* name, const Files& files) { QTest::newRow(name) << files; };
        add("a list of objects",
            {{"log.jsonl",
              "{'user': 'U1', 'ts': 1713002400, 'items': [{'id': 'A1', 'clicked': true}, {'id': 'A2', 'clicked': "
              "false}]}\n"
              "{'user': 'U1', 'ts': 1713085200, 'items': [{'id': 'A2'}, {'id': 'A3', 'clicked': true}]}"}});
        add("wrapped rows",
            {{"log.json",
              "{'count': 2, 'rows': [{'user': 'U1', 'ts': 1713002400, 'slate': ['A1', 'A2'], 'clicked': 'A1'},"
              "{'user': 'U1', 'ts': 1713085200, 'slate': ['A2', 'A3'], 'clicked': 'A3'}]}"}});
        add("JSON in a cell",
            {{"log.csv", replaced("user;time;event;properties\nU1;1713002400;shown;{'article_ids': ['A1', 'A2']}\n"
                                  "U1;1713002409;read;{'article_id': 'A1'}\nU1;1713085200;shown;{'article_ids': ['A2', "
                                  "'A3']}\nU1;1713085209;read;{'article_id': 'A3'}\n",
                                  "'", "\"")}});
        add("tables of other things",
            {{"click data/log.csv", events},
             {"click data/users.csv", "user_id,name,created_at\nU1,Bo,2020-01-01 10:00\n"},
             {"click data/comments.csv", "user_id,article_id,created_at\nU1,A2,2024-04-13 11:00\nU1,A2,2024-04-13 "
                                         "12:00\nU1,A2,2024-04-13 13:00\n"}});
        add("MIND's lists in CSV",
            {{"log.csv", "user,time,impressions\nU1,2024-04-13 10:00,A1-1 A2-0\nU1,2024-04-14 09:00,A2-0 A3-1\n"}});
        add("the time of the click",
            {{"log.csv",
              "user,item,shown_at,clicked_at\nU1,A1,2024-04-13 10:00,2024-04-13 10:01\n"
              "U1,A2,2024-04-13 10:00,\nU1,A2,2024-04-14 09:00,\nU1,A3,2024-04-14 09:00,2024-04-14 09:02\n"}});
        add("rows logged a moment apart",
            {{"log.csv", "user,item,time,label\nU1,A1,2024-04-13 10:00:00,1\nU1,A2,2024-04-13 10:00:01,0\n"
                         "U1,A2,2024-04-14 09:00:00,0\nU1,A3,2024-04-14 09:00:00.2,1\n"}});
        add("URLs for ids",
            {{"log.csv", replaced(replaced(replaced(replaced(events, "article_id", "page_url"), "A1", "/soup?utm=x"),
                                           "A2", "http://www.paper.example/crew"),
                                  "A3", "/rents#top")}});
        add("an account id that is mostly empty",
            {{"log.csv", replaced(replaced(events, "user_id", "user_id,visitor_id"), ",U1", ",,U1")}});
        add("an id for each row",
            {{"log.csv", replaced(replaced(events, "a,U1,A2", "c,U1,A2"), "b,U1,A2", "d,U1,A2")}});
        add("ids at the end of URLs",
            {{"log.csv", replaced(replaced(events, "article_id", "page_path"), ",A", ",/news/A")}});
        add("a day that two files hold", {{"log-1.csv", events}, {"log-2.csv", events}});
        add("a page view of each click",
            {{"log.csv", events}, {"pageviews.csv", "user,item,time\nU1,A1,2024-04-13 10:00:04\n"}});
        add("the label in the folders",
            {{"log/event=impression/0.csv",
              "user,item,time\nU1,A1,1713002400\nU1,A2,1713002400\nU1,A2,1713085200\nU1,A3,1713085200\n"},
             {"log/event=click/0.csv", "user,item,time\nU1,A1,1713002409\nU1,A3,1713085209\n"},
             {"log/_SUCCESS", ""},
             {"README.md", "user, item, time"},
             {"notes.txt", "Ask Bo."}});
        add("GA4's item lists",
            {{"events_20240413.json", "{'event_name': 'session_start', 'user_pseudo_id': 'U1', 'user_id': null, "
                                      "'event_timestamp': 1713002400000000, 'items': []}\n"
                                      "{'event_name': 'view_item_list', 'user_pseudo_id': 'U1', 'event_timestamp': "
                                      "1713002400000000, 'items': [{'item_id': 'A1'}, {'item_id': 'A2'}]}\n"
                                      "{'event_name': 'select_item', 'user_pseudo_id': 'U1', 'event_timestamp': "
                                      "1713002405000000, 'items': [{'item_id': 'A1'}]}\n"
                                      "{'event_name': 'view_item_list', 'user_pseudo_id': 'U1', 'event_timestamp': "
                                      "1713085200000000, 'items': [{'item_id': 'A2'}, {'item_id': 'A3'}]}\n"
                                      "{'event_name': 'select_item', 'user_pseudo_id': 'U1', 'event_timestamp': "
                                      "1713085205000000, 'items': [{'item_id': 'A3'}]}\n"}});
        add("Snowplow's enriched events",
            {{"part-00000", snowplowRow("struct", "2024-04-13 10:00:00.000", "impression", "A1") +
                                snowplowRow("struct", "2024-04-13 10:00:00.000", "impression", "A2") +
                                snowplowRow("struct", "2024-04-13 10:00:07.000", "click", "A1") +
                                snowplowRow("page_ping", "2024-04-13 10:00:17.000", "", "https://paper.example/soup") +
                                snowplowRow("struct", "2024-04-14 09:00:00.000", "impression", "A2") +
                                snowplowRow("struct", "2024-04-14 09:00:00.000", "impression", "A3") +
                                snowplowRow("struct", "2024-04-14 09:00:07.000", "click", "A3")}});
        add("clicks with ids of their own",
            {{"impressions.csv",
              "user,item,time\nU1,A1,1713002400\nU1,A2,1713002400\nU1,A2,1713085200\nU1,A3,1713085200\n"},
             {"clicks.csv", "click_id,user,item,time\n0,U1,A1,1713002409\n1,U1,A3,1713085209\n"}});
        add("posts with an author and a date",
            {{"log.csv", events},
             {"articles.csv", "post_id,user_id,created_at,title\nA1,7,2024-04-01 08:00,Soup\n"
                              "A2,7,2024-04-01 09:00,Crew wins\nA3,8,2024-04-02 08:00,Rents rise\n"}});
    }

    void otherShapesGiveTheCleanLog() {
        QFETCH(const Files, files);
        const ReadLog log = readFiles(files);
        QCOMPARE(log.outline(), clean);
        QVERIFY2(log.ledger.addsUp(), qPrintable(log.sum()));
        QCOMPARE(log.ledger.files.size(), files.size() + (files.contains("articles.csv") ? 0 : 1));
    }

    void whereItWouldHaveToGuessItAsks_data() {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("advice");
        const auto add = [](const char* name, const Files& files, const char* advice) {
            QTest::newRow(name) << files << QString(advice);
        };
        add("a flag under another name",
            {{"log.csv", "user,item,time,hit\nU1,A1,2024-04-13 10:00,1\nU1,A2,2024-04-13 11:00,0\n"}},
            "--map clicked=hit");
        add("labels but no slates",
            {{"log.csv", "user,item,time,clicked\nU1,A1,2024-04-13 10:00,1\nU1,A2,2024-04-13 11:00,0\n"}},
            "--ignore 0");
        add("a gap among ones and zeros", {{"log.csv", events + "b,U1,A1,2024-04-14 09:00,NaN\n"}},
            "Name \"(empty)\" in --clicks");
        add("a third number", {{"log.csv", replaced(events, "clicked", "label") + "b,U1,A1,2024-04-14 09:00,2\n"}},
            "Name \"2\" in --clicks");
        add("an unknown word beside clicks",
            {{"log.csv", replaced(replaced(events, ",1\n", ",click\n"), ",0\n", ",vist\n")}}, "Name \"vist\"");
        add("a day without its labels",
            {{"log-13.csv", events},
             {"log-15.csv", "impression_id,user_id,article_id,time\nc,U1,A1,1713171600\nc,U1,A2,1713171600\n"}},
            "log-15.csv");
        add("a day without its header",
            {{"log-13.csv", events}, {"log-15.csv", "c,U1,A1,1713171600,1\nc,U1,A2,1713171600,0\n"}},
            "--skip 'log-15.csv'");
        add("a day that is no table", {{"log-13.csv", events}, {"log-15.bin", std::string(20, '\0')}},
            "--skip 'log-15.bin'");
        add("a renamed column", {{"log.csv", events}, {"more.csv", replaced(events, "user_id", "who")}},
            "--map reader=COLUMN");
        add("a date beside an unnamed time", {{"log.csv", "user,item,date,klokken\nU1,A1,2024-04-13,10:00\n"}},
            "--map time=COLUMN");
        add("dates beside times", {{"log.csv", events}, {"reads.csv", "user,item,date\nU1,A3,2024-04-13\n"}},
            "has only dates");
        add("two times", {{"log.csv", "user,item,sent_at,loaded_at\nU1,A1,2024-04-13 10:00,2024-04-15 03:00\n"}},
            "--map time=COLUMN");
        add("two usual times",
            {{"log.csv", "user,item,timestamp,event_time\nU1,A1,2024-05-01 03:00,2024-04-13 10:00\n"}},
            "--map time=COLUMN");
        add("an hour apart", {{"log.csv", "user,item,date,hour\nU1,A1,2024-04-13,8\n"}}, "--map time=date");
        add("two labels",
            {{"log.csv", "user,item,time,label,event\nU1,A1,1713002400,0,click\nU1,A2,1713002400,1,impression\n"}},
            "and they differ");
        add("showings that lost their labels",
            {{"log.csv", events}, {"impressions.csv", "user,item,time,hit\nU1,A1,1713171600,1\nU1,A2,1713171600,0\n"}},
            "Nothing says whether");
        add("two keys",
            {{"log.csv", events},
             {"articles.csv", "id,story_id,title\nA1,A2,Soup\nA2,A3,Crew wins\nA3,A1,Rents rise\n"}},
            "--map id=COLUMN");
        const auto addNumbered = [&](const char* name, const std::string& log, const char* advice) {
            add(name, {{"articles.csv", numberedArticles}, {"log.csv", log}}, advice);
        };
        addNumbered("a list under another name", "user,item,time,teasers\nU1,70001,1713002400,70001|70002\n",
                    "--map shown=teasers");
        addNumbered("a column for each slot", "user,item,time,rec_1,rec_2\nU1,70001,1713002400,70003,70002\n",
                    "--drop rec_1,rec_2");
        addNumbered("numbers under another name", "user,se_label,time\nU1,70001,1713002400\n",
                    "--map article=se_label");
        add("the time of loading",
            {{"log.csv", replaced(replaced(events, "time,", "served,created_at,"), ":00,", ":00,2024-04-15 03:00,")}},
            "\"created_at\" and \"served\"");
        add("a time that all readers share",
            {{"log.csv",
              "user,item,time,seen\n" +
                  forSixReaders("U#,A1,2024-04-15 03:00,2024-04-13 10:0#\nU#,A2,2024-04-15 03:00,2024-04-13 11:0#\n")}},
            "\"time\" and \"seen\"");
        add("showings with only a date",
            {{"log.csv", "user,item,date,clicked\nU1,A1,2024-04-13,1\nU1,A2,2024-04-13,0\nU1,A2,2024-04-13,0\nU1,A3,"
                         "2024-04-13,1\n"}},
            "only dates and no impression id");
        add("a second word for clicks",
            {{"log.csv", "user,item,time,event\n" + forSixReaders("U#,A1,1713002400,shown\nU#,A2,1713002400,shown\nU#,"
                                                                  "A1,1713002405,click\nU#,A2,1713002409,pressed\n")}},
            "Name \"pressed\"");
        const auto addClicks = [&](const char* name, const std::string& clicks, const char* advice) {
            add(name, {{"impressions.csv", sixShowings}, {"clicks.csv", "user,item,time\n" + forSixReaders(clicks)}},
                advice);
        };
        addClicks("clicks in another zone", "U#,A1,2024-04-13 12:1#\n", "same time zone");
        addClicks("some clicks in another zone", "U#,A1,2024-04-13 10:1#\nU#,A2,2024-04-13 12:1#\n",
                  "6 of 12 clicks join no showing");
        addClicks("clicks of other readers", "user-#,A1,2024-04-13 10:1#\n", "same ids for readers");
        add("mostly anonymous", {{"log.csv", events + replaced(events, "U1", "(not set)")}},
            "4 of 8 rows of the log would be left out (no reader: 4)");
        add("mostly unknown ids", {{"log.csv", replaced(replaced(events, "A2", "B2"), "A3", "B3")}}, "In 3 of 4 rows");
    }

    void whereItWouldHaveToGuessItAsks() {
        QFETCH(const Files, files);
        QFETCH(const QString, advice);
        const QString message = test::errorOf([&] { readFiles(files); });
        QVERIFY2(message.contains(advice), qPrintable(message));
        QVERIFY_THROWS_EXCEPTION(OpenQuestion, readFiles(files));
    }

    void theAnswersAreFollowed() {
        QCOMPARE(readFiles({{"log.csv", events + replaced(events, "U1", "")}}, {.allowLeftOut = true}).sum(),
                 "8 = 2 shown + 2 clicks + 4 no reader");
        const std::string danish = replaced(replaced(events, ",1\n", ",Klik\n"), ",0\n", ",vist\n");
        QCOMPARE(readFiles({{"log.csv", danish}}, {.clicks = {"klik"}, .shown = {"VIST"}}).outline(), clean);
        QCOMPARE(readFiles({{"log.csv", danish}}, {.clicks = {"klik"}, .ignored = {"vist"}}).sum(),
                 "4 = 0 shown + 2 clicks + 2 other event");
    }

    void aListOfNumbersIsShownIfItsNameOrTheUserSaysSo() {
        const auto read = [](const std::string& name, const LogOptions& options) {
            const std::string log = "user,item,time," + name + "\nU1,70001,1713002400,70001|70002\n";
            return readFiles({{"articles.csv", numberedArticles}, {"log.csv", log}}, options).impressions().at(0);
        };
        QVERIFY(!read("displayed_articles", {}).sampled);
        QVERIFY(!read("teasers", {.columns = {{ColumnRole::Shown, "teasers"}}}).sampled);
        QVERIFY(read("teasers", {.drop = {"teasers"}}).sampled);
    }

    void articlesKeepTheirKindsButNothingPersonalOrDropped() {
        std::string table = "id,title,premium,desk,author_email,contact\n";
        for (int article = 1; article <= 8; ++article) {
            table += "A" + std::to_string(article) + ",Headline,yes,home,bo,bo@example.org\n";
        }
        const ReadLog read = readFiles({{"articles.csv", table}, {"log.csv", events}}, {.drop = {"desk"}});
        QCOMPARE(read.dataset.articles.at(0).columns, (std::map<std::string, std::string>{{"premium", "yes"}}));
        QCOMPARE(read.recipe.drop, Strings{"desk"});
    }

    void clicksMadeElsewhereMayCountInHistories() {
        const std::string clicks =
            "user,item,time\n" + forSixReaders("U#,A1,2024-04-13 10:1#\nU#,A3,2024-04-13 12:1#\n");
        QCOMPARE(readFiles({{"impressions.csv", sixShowings}, {"clicks.csv", clicks}}, {.allowLeftOut = true}).sum(),
                 "24 = 12 shown + 6 clicks + 6 history only");
    }

    void aClickJustBeforeAShowingGoesByTheLogsOtherClicks() {
        const auto read = [](const std::string& firstClick) {
            return readFiles({{"impressions.csv", "user,time,shown\nU1,1713002400,A1|A2|A3\nU1,1713003000,A2|A3\n"},
                              {"clicks.csv", "user,item,time\nU1,A1," + firstClick + "\nU1,A2,1713002999\n"}});
        };
        QCOMPARE(read("1713002399").impressions().at(1).clicked.at(0), 1);
        QCOMPARE(read("1713002409").impressions().at(1).clicked.at(0), 0);
    }

    void aSecondClickOnACandidateIsARepeat() {
        const std::string clicks =
            "user,item,time\n" + forSixReaders("U#,A1,2024-04-13 10:1#\nU#,A1,2024-04-13 10:2#\n");
        QCOMPARE(readFiles({{"impressions.csv", sixShowings}, {"clicks.csv", clicks}}).sum(),
                 "24 = 12 shown + 6 clicks + 6 repeated row");
    }

    void aPageViewDoesNotOverruleALabel() {
        const ReadLog log = readFiles({{"log.csv", events}, {"reads.csv", "user,item,time\nU1,A2,2024-04-13 10:05\n"}});
        QCOMPARE(log.outline(), (QStringList{clean[0], clean[1] + " A2"}));
        QCOMPARE(log.sum(), "5 = 2 shown + 2 clicks + 1 history only");
    }

    void positionsMayCoverOnlySomeImpressions() {
        const ReadLog log =
            readFiles({{"log.csv", events}, {"served.csv", "impression_id,article_id,rank\nb,A3,1\nb,A2,2\nz,A1,1\n"}});
        QCOMPARE(log.outline(), clean);
        QVERIFY(log.impressions().at(0).positions.empty());
        QCOMPARE(log.impressions().at(1).positions, (std::vector{2, 1}));
        QCOMPARE(log.useOf("served.csv"), FileUse::Positions);
        QCOMPARE(log.sum(), "4 = 2 shown + 2 clicks");
        QVERIFY(log.notes("belong to no candidate: 1"));
    }

    void aReusedIdIsAnotherImpression() {
        const ReadLog log = readFiles({{"log.csv", events + replaced(events, "U1", "U2")}});
        Strings ids;
        std::ranges::transform(log.impressions(), std::back_inserter(ids), &Impression::id);
        QCOMPARE(ids, (Strings{"a", "a#2", "b", "b#2"}));
    }

    void aTestSplitNeedsNoLabels() {
        const Dataset dataset =
            readFiles({{"train.csv", events},
                       {"test.csv", "impression_id,user_id,article_id,time\nc,U1,A1,1713171600\nc,U1,A2,1713171600\n"}})
                .dataset;
        QVERIFY(dataset.splits.at(0).labelled && dataset.splits.at(1).name == "test" && !dataset.splits[1].labelled);
    }

    void columnsThatCouldIdentifyAReaderAreKeptOnlyOnRequest() {
        std::string log = "user_id,article_id,time,device,contact,crm,street,ip\n";
        for (int reader = 0; reader < 60; ++reader) {
            log += QString("U%1,A1,%2,%3,%4,C%1,Lane %5,\n")
                       .arg(reader)
                       .arg(1713002400 + reader)
                       .arg(reader % 2 == 0 ? "phone" : "desk", reader == 7 ? "bo@paper.example" : "none")
                       .arg(reader / 3)
                       .toStdString();
        }
        const ReadLog read = readFiles({{"log.csv", log}});
        QCOMPARE(read.dataset.extraColumns, Strings{"device"});
        QCOMPARE(read.impressions().at(7).extras, Strings{"desk"});
        QVERIFY(read.notes("could identify readers, so they were not kept: contact, crm, street, ip."));
        QCOMPARE(readFiles({{"log.csv", log}}, {.keep = {"crm"}, .drop = {"device"}}).dataset.extraColumns,
                 Strings{"crm"});
        // One reader's rows could not show it, but the recipe remembers.
        QCOMPARE(readFiles({{"log.csv", log.substr(0, log.find("U1,"))}}, read.recipe).dataset.extraColumns,
                 Strings{"device"});
    }

    void theZoneIsTheOneThatIsGivenOrStated() {
        const std::string stated = replaced(events, ":00,", ":00+02:00,");
        QCOMPARE(readFiles({{"log.csv", stated}}).dataset.zone, "+02:00");
        QCOMPARE(readFiles({{"log.csv", stated}}, {.zone = "Europe/Oslo"}).dataset.zone, "Europe/Oslo");
        QCOMPARE(readFiles({{"log.csv", replaced(stated, "09:00+02", "09:00+01")}}).dataset.zone, "");
    }

    void aRecipeReadsTheNextLogAsTheFirstWasRead() {
        const std::string odd = "who,what,when,how\nU1,A1,13/04/2024 12:00,ja\nU1,A2,13/04/2024 12:00,nej\n";
        const LogOptions given{.columns = {{ColumnRole::Reader, "who"}, {ColumnRole::Clicked, "how"}},
                               .zone = "Europe/Copenhagen",
                               .clicks = {"ja"},
                               .shown = {"nej"},
                               .skip = {"*.xlsx", "/home/bo/old.csv"}};
        const Export first({{"week-15.csv", odd}});
        const std::string text = recipeText(ReadLog(first.path(), given).recipe);
        QVERIFY2(text.find("/home") == std::string::npos && text.find(".csv") == std::string::npos, text.c_str());
        const LogOptions recipe = parseRecipe("{\"recipe\": " + text + "}", "it");
        QCOMPARE(recipeText(recipe), text);
        const ReadLog next = readFiles({{"week-18.csv", replaced(odd, "13/04", "02/05")}, {"sums.xlsx", "PK"}},
                                       followRecipe({}, recipe));
        QCOMPARE(next.outline(), QStringList{"train U1 2024-05-02 10:00:00: A1+ A2 after"});
        const LogOptions turned = followRecipe({.clicks = {"nej"}, .shown = {"ja"}}, recipe);
        QVERIFY(readFiles({{"week-19.csv", odd}}, turned).outline().at(0).contains("A1 A2+"));
        for (const char* damaged : {"", "[]", "{\"tables\": [{}]}", "{\"tables\": [], \"html\": \"eat\"}"}) {
            QVERIFY2(test::errorOf([&] { parseRecipe(damaged, "it"); }).startsWith("it is not a recipe"), damaged);
        }
    }

    void thePlanGoesAsFarAsItsQuestion() {
        const Export files({{"log.csv", replaced(replaced(events, "user_id", "who"), ",0\n", ",vist\n")}});
        const LogPlan lacking = planLog(files.path());
        QVERIFY(lacking.problem && lacking.tables.at(1).use == FileUse::Unused);
        QCOMPARE(lacking.tables[1].columns.at(2).values, (Strings{"A1", "A2", "A2", "A3"}));

        LogOptions options{
            .tables = {
                {"log", {"impression_id", "who", "article_id", "time", "clicked"}, {}, {{ColumnRole::Reader, "who"}}}}};
        QVERIFY(!planLog(files.path(), options, PlanDepth::FirstRows).problem);
        const LogPlan open = planLog(files.path(), options);
        QVERIFY(open.problem && open.tables.at(1).columns.at(1).roles == std::vector{ColumnRole::Reader});
        QVERIFY(open.tables[1].labels.at(1).value == "vist" && open.tables[1].labels[1].meaning == Meaning::Open);

        options.shown = {"vist"};
        const LogPlan whole = planLog(files.path(), options);
        QVERIFY(whole.counted && whole.ledger == ReadLog(files.path(), options).ledger);
    }

    void unpackingLeavesNothingThatAKillCouldStrand() {
        const test::ScratchFolder folder;
        const test::ScratchFolder temporary;
        test::writeArchive(folder.path() / "log.zip", {{"articles.csv", articles}, {"events.csv", events}});
        const QByteArray former = qgetenv("TMPDIR");
        qputenv("TMPDIR", temporary.path().c_str());
        const auto restore = qScopeGuard([&] { former.isEmpty() ? qunsetenv("TMPDIR") : qputenv("TMPDIR", former); });
        int looks = 0;
        const auto look = [&](std::string_view, double) {
            looks += std::filesystem::is_empty(temporary.path()) ? 1 : -1000;
        };
        readLog(folder.path() / "log.zip", {}, {look});
        QVERIFY(looks > 3);
    }
};

NEWSGLASS_SUITE(PlanTest);
#include "plan_test.moc"
