#include "core/store/story_store.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/state/bookmark.h"
#include "ui/state/overview_choice.h"
#include "user.h"

namespace newsglass::test {
namespace {

QString repeated(const QString& item, int times) {
    return '[' + QStringList(times, item).join(',') + ']';
}

} // namespace

/// Sessions and bookmarks that someone else wrote.
class ForeignSessionTest : public QObject {
    Q_OBJECT

    /// `json` serves as both the session's state and that of its one case.
    ui::Session load(const QString& json) {
        store::writeSession(*workspace_, {"Main", json.toStdString(), {{impression_, json.toStdString()}}});
        return ui::loadSession(*workspace_).value();
    }

    TinyLog log_;
    std::optional<Workspace> workspace_;
    ImpressionKey impression_ = 0;

private slots:
    void initTestCase() {
        workspace_ = Workspace::open(log_.workspace("foreign", {"cast", "fum", "gazrec", "digat", "deepvt"}));
        impression_ = workspace_->impression("dev", "1").key;
    }

    void whatCannotBeTrueIsDropped_data() {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("meant");
        const auto add = [](const char* name, const QString& form, const QString& given, const QString& meant) {
            QTest::newRow(name) << QString(form).arg(given).replace('\'', '"')
                                << QString(form).arg(meant).replace('\'', '"');
        };
        add("no JSON", "%1", "{'screen'", "{}");
        add("too deep", "%1", QString(5000, '['), "{}");
        add("wrong types", "%1", "{'screen':4,'showsWhy':'no','runs':{},'overview':[],'edits':7,'place':[]}", "{}");
        add("screen", "{'screen':%1}", "'cellar'", "'explore'");
        add("model", "{'model':%1}", "['cast']", "''");
        add("runs", "{'runs':%1}", "[1,1,99,-3,1e300,'2']", "[1]");
        add("one pane", "{'rowSizes':%1}", "[5]", "[]");
        add("negative pane", "{'rowSizes':%1}", "[-5,9]", "[]");
        add("huge panes", "{'columnSizes':%1}", "[2147483647,2147483647]", "[]");
        add("articles", "{'place':{%1}}", "'candidate':'X','click':'Y','rival':'Z'", "");
        add("own rival", "{'place':{'candidate':'N2'%1}}", ",'rival':'N2'", "");
        const QString word = "{'place':{'word':{%1}}}";
        add("negative word", word, "'article':'N2','field':'title','token':-4", "");
        add("word past the end", word, "'article':'N2','field':'title','token':8", "");
        add("word's field", word, "'article':'N2','field':'foot','token':0", "");
        add("word's article", word, "'article':'X','field':'title','token':0", "");
        add("word's text", word, "'article':'N2','field':'title','token':0,'text':'Lie'",
            "'article':'N2','field':'title','token':0,'text':'The'");
        add("choices", "{'place':{},'choices':%1}", "[[],7,[1,2],['a','b']]", "[['a','b']]");
        add("many choices", "{'place':{},'choices':%1}", repeated("['a','b']", 5000), repeated("['a','b']", 100));
        const QString edits = "{'edits':{%1}}";
        add("left out", edits, "'leftOut':['N7','N2','X',3]", "'leftOut':['N7']");
        add("likings", edits, "'interests':[{'category':'food','liking':1e300},{'category':'food','liking':-1},{}]",
            "");
        add("edited", edits, "'edited':[{'id':'X'},{'id':'N999'},4]", "");
        add("written", edits, "'written':[{'id':'N2'},{},{'id':'w'},{'id':'w'}]", "'written':[{'id':'w'}]");
        add("intervention", edits, "'interventions':[{'model':'bert','text':'zero-head:a,0'},1]", "");
        add("logged places", edits,
            "'history':[{'id':'N7','logged':0},{'id':'N7','logged':0},{'id':'N8','logged':1e15},"
            "{'id':'N9','logged':1,'moved':true},{'id':'X'}]",
            "'history':[{'id':'N7','logged':0},{'id':'N7'},{'id':'N8'},{'id':'N9'}]");
        add("long history", "{'edits':{'madeUp':true,'history':%1}}", repeated("{'id':'N7'}", 20'000),
            repeated("{'id':'N7'}", 1000));
    }

    void whatCannotBeTrueIsDropped() {
        QFETCH(const QString, given);
        QFETCH(const QString, meant);
        const auto saved = [this](const QString& json) {
            ui::saveSession(*workspace_, load(json));
            const auto stored = store::storedSession(*workspace_, "Main").value();
            return QString::fromStdString(stored.state + (stored.cases.empty() ? "" : stored.cases.at(impression_)));
        };
        QCOMPARE(saved(given), saved(meant));
        const auto view = [this](const QString& json) {
            return ui::viewToJson(ui::viewFromJson(json.toStdString(), impression_, *workspace_));
        };
        QCOMPARE(view(given), view(meant));
    }

    void whatIsTrueIsKept() {
        const ui::Session session = load(R"({"rowSizes":[3,4],"runs":[2],"model":"fum","choices":[["a","b"]],
            "edits":{"written":[{"id":"w","title":"Late ferry"}],"history":[{"id":"w"},{"id":"N8","logged":1}]},
            "place":{"candidate":"w","rival":"N2","click":"N8","word":{"article":"w","field":"title","token":1}}})");
        QVERIFY(session.place == ui::Place({impression_, "w", "N8", {{"w", Field::Title, 1, "ferry"}}, "N2"}));
        QVERIFY(session.rowSizes == QList({3, 4}) && session.runs == std::vector<RunId>{2} && session.model == "fum");
        QCOMPARE(session.edits.at(impression_).history->at(1).logged, 1U);
        QCOMPARE(session.choices.size(), 1U);
    }

    void aBookmarkOfNoImpressionStillLoads() {
        const auto view = ui::viewFromJson(R"({"place":{"candidate":"N2"}})", 123456, *workspace_);
        QVERIFY(view.place == ui::Place{.impression = 123456});
    }

    void overviewTakesItsDefaults() {
        const QString json =
            R"({"part":"attic","metric":9,"slice":)" + repeated(R"({"facet":"a","value":"b"})", 999) + '}';
        const auto choice = ui::OverviewChoice::fromJson(nlohmann::json::parse(json.toStdString()));
        QVERIFY(choice.part == ui::OverviewChoice::Part::Accuracy && choice.metric == 0);
        QCOMPARE(choice.slice.size(), 200U);
    }

    /// What only a run or a view can judge.
    void theWindowComesToRest_data() {
        QTest::addColumn<QString>("json");
        QTest::addColumn<bool>("drawn");
        const auto add = [](const QString& model, const QString& tab, const QString& rest, bool drawn) {
            QTest::newRow(qPrintable(model + ' ' + rest))
                << QString("{'model':'%1','showsWhy':false,%2'place':{'candidate':'N2','click':'N30','rival':'N31',"
                           "'word':{'article':'N32','field':'abstract','token':7}},%3}")
                       .arg(model, tab, rest)
                       .replace('\'', '"')
                << drawn;
        };
        for (const QString model : {"cast", "deepvt", "digat", "fum", "gazrec"}) {
            add(model, "", "'choices':[['Head','99'],['Layer','-1'],['Weights','?']]", true);
        }
        add("cast", "'showsWhy':true,", "'guest':'X'", true);
        for (const QString head : {"title_pool 99 99", "title_pool -7 -7", "nothing"}) {
            add("cast", "'showsInternals':true,", "'choices':[['Tap','" + head + "']]", true);
        }
        for (const QString text : {"zero-head:title_pool,99", "ban", "set:width,-1", "scale:title_pool,nan"}) {
            add("cast", "", "'edits':{'interventions':[{'model':'cast','text':'" + text + "'}]}", false);
        }
    }

    void theWindowComesToRest() {
        QFETCH(const QString, json);
        QFETCH(const bool, drawn);
        load(json);
        User user(workspace_->file());
        if (drawn) {
            user.awaitPicture();
        } else {
            EVENTUALLY(user.sees("Lift its interventions"));
        }
    }
};

NEWSGLASS_SUITE(ForeignSessionTest);

} // namespace newsglass::test

#include "foreign_session_test.moc"
