#include "core/api/scene.h"
#include "support/suite.h"
#include "ui/export/sheet.h"

#include <QTest>

namespace newsglass::test {

/// What the tiny log cannot show: click times, and a history longer than the window.
class EditedSceneTest : public QObject {
    Q_OBJECT

    static ArticleRef article(char id) { return std::make_shared<Article>(Article{.id = {id}, .title = {id}}); }
    static Time hour(int number) { return Time(std::chrono::hours(number)); }

    /// The clicks are a, b, c, b and d, an hour apart.
    static Scene scene() {
        Scene scene{.logged = {.candidates = {article('x')}}, .outcomes = {LoggedAs::Shown}};
        for (const char id : std::string("abcbd")) {
            scene.impression.historyTimes.push_back(hour(static_cast<int>(scene.logged.history.size())));
            scene.logged.history.push_back(article(id));
        }
        return scene;
    }

    static std::string read(const WhatIf& whatIf, int window) {
        std::string ids;
        for (const ArticleRef& click : whatIf.applyTo(scene().logged, window).history) {
            ids += click->id;
        }
        return ids;
    }

private slots:
    void leavingOutPullsNoOlderClickIn() {
        WhatIf whatIf{.leftOut = {"b"}};
        QCOMPARE(read(whatIf, 4), "cd");
        whatIf.addClick(scene().logged, article('e'));
        QCOMPARE(read(whatIf, 3), "de");
        whatIf.moveClick(scene().logged, 0, 5);
        QCOMPARE(read(whatIf, 4), "dea");
    }

    void timesAreGivenOnlyWhileTheyAreTrue() {
        const auto timed = scene();
        WhatIf whatIf{.leftOut = {"b"}};
        QVERIFY(timed.clickTimes(whatIf, 4) == std::vector({hour(2), hour(4)}));
        whatIf.moveClick(timed.logged, 2, 4);
        QVERIFY(timed.clickTimes(whatIf, 4).empty());
        QVERIFY(!timed.timeOf(whatIf.clicks(timed.logged)[4]));
        QVERIFY(timed.timeOf(whatIf.clicks(timed.logged)[3]) == hour(4));
        whatIf.moveClick(timed.logged, 4, 2);
        QVERIFY(whatIf == WhatIf{.leftOut = {"b"}});
        whatIf.addClick(timed.logged, article('e'));
        QVERIFY(timed.clickTimes(whatIf, 4).empty());
    }

    void anEditIsOneArticleWhereverItOccurs() {
        const auto logged = scene().logged;
        WhatIf whatIf;
        whatIf.edit(*article('b'), {.id = "b", .title = "Changed"});
        QVERIFY(whatIf.applyTo(logged, 5).history[1] == WhatIf(whatIf).applyTo(logged, 5).history[3]);
        whatIf.edit(*article('b'), *article('b'));
        QVERIFY(whatIf.empty());
    }

    void anExportedPictureNamesTheEdits() {
        WhatIf whatIf;
        whatIf.resetReader(true);
        whatIf.edit(*article('x'), {.id = "x", .title = "<b>R&D</b> at 100%1"});
        const auto credits = ui::creditsFor({}, scene(), 0, whatIf, nullptr);
        QVERIFY(credits.source.contains("Edited: made-up reader, 1 article edited"));
        QVERIFY(credits.subject.contains("<b>R&D</b> at 100%1"));
    }
};

NEWSGLASS_SUITE(EditedSceneTest);

} // namespace newsglass::test

#include "edited_scene_test.moc"
