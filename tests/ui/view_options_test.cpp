#include "core/store/sql.h"
#include "support/suite.h"
#include "ui/screens/story/view_stage.h"
#include "ui/state/bookmark.h"
#include "user.h"

#include <QTemporaryDir>

namespace newsglass::test {

/// Options as sessions and bookmarks keep them, starting from the labels that format 2 stored.
class ViewOptionsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::filesystem::path oldWorkspace() const {
        const std::filesystem::path file =
            folder_.filePath(QString::number(QDir(folder_.path()).count())).toStdString();
        std::filesystem::copy_file(NEWSGLASS_FIXTURES "/format_2.sqlite", file);
        return file;
    }

    static QString textOf(const std::vector<ui::ViewChoice>& choices) {
        QStringList parts;
        for (const auto& [option, value] : choices) {
            parts << option + '=' + value;
        }
        parts.sort();
        return parts.join(' ');
    }

private slots:
    void theBookmarksOfFormat2ReopenAsTheyWere() {
        const QList<std::pair<QString, QString>> expected{
            {"all-clicks=off side-by-side=on single-clicks=off target=rank unit=fields",
             "Words or fields: Fields · Target: Off its rank"},
            {"article=A0667 head=1 quantity=attention",
             "Showing: Attention · Article: Candidate: Pellwick taps flooded mine for clean energy · Head: 1"},
            {"close-up=off fit=off maps=effect", "Showing: Contribution"},
            {"layer=1 quantity=attention threshold=0.00", "Showing: Attention · Layer: 1 · Hide edges below: 0.00"},
            {"field=all head=1 tint-all=off weights=key", "Weights: Key · Head: 1 · Field: All fields"},
            {"cases=simulated map=articles metric=auc projection=t-sne quantity=contribution vectors=real",
             "Picture: Articles · Projection: t-SNE · Vectors: Real · Cases: Simulated · Metric: AUC"},
            {"against=nothing article=A0667 comparison=both head=1 page=scan sample=dev:50 tap=title_attention",
             "Compare with: Nothing · Page: Scan · Sample: 50 dev impressions"}};
        const auto file = oldWorkspace();
        const ui::Shelf shelf = ui::loadShelf(Workspace::open(file));
        QCOMPARE(std::ssize(shelf.bookmarks), expected.size());
        ui::OpenWorkspace open(file, ui::OpenWorkspace::IfAbsent::Fail, Device(), nullptr);
        EVENTUALLY(open.dataset().has_value());
        ui::TrainQueue queue(open);
        for (int place = 0; place < expected.size(); ++place) {
            ui::ViewStage stage(shelf.bookmarks[place], open, queue);
            stage.resize(1100, 800);
            stage.show();
            EVENTUALLY(stage.isSettled());
            QCOMPARE(textOf(stage.tabs().choices()), expected[place].first);
            QCOMPARE(stage.tabs().exportable().credits.settings, expected[place].second);
        }
    }

    void theSessionOfFormat2ReopensAsItWas() {
        User user(oldWorkspace());
        EVENTUALLY(user.find("Sample") && user.find("Findings"));
    }

    void aStoredLabelBecomesAKey_data() {
        QTest::addColumn<QString>("labels");
        QTest::addColumn<QString>("keys");
        QTest::newRow("why") << R"(["Target","Out of the top 10"],["Model to explain","FUM"])" << "target=top-10";
        QTest::newRow("click") << R"(["Article","Click: Ferry…"],["Head","Mean"])" << "article=A0396 head=mean";
        QTest::newRow("headline") << R"(["Article","Pellwick taps flooded mine for clean energy"])" << "article=A0667";
        QTest::newRow("slider") << R"(["Layer","Input"],["Hide edges below","7"])" << "layer=input threshold=0.07";
        QTest::newRow("lists") << R"(["Field","Titles"],["Metric","nDCG@10"])" << "field=title metric=ndcg10";
        QTest::newRow("tap") << R"(["Tap","news_edges 2 11"])" << "head=12 tap=news_edges.2";
        QTest::newRow("sample") << R"(["Sample","1,000 week 2 impressions"])" << "sample=week 2:1000";
        QTest::newRow("whole split") << R"(["Sample","1 news impression"])" << "sample=news:50";
        QTest::newRow("run") << R"(["Compare with","CAST quick, run 12"])" << "against=run-12";
        QTest::newRow("kept run") << R"(["Compare with","FUM paper, run 3 at epoch 2"])" << "against=run--3000002";
        QTest::newRow("start") << R"(["Compare with","Untrained start"])" << "against=untrained";
        QTest::newRow("odd") << R"("text",7,[],["Head"],[{},[]],["Maps","Effect"])" << "maps=effect";
        QTest::newRow("damaged") << "[" << "";
    }

    void aStoredLabelBecomesAKey() {
        QFETCH(QString, labels);
        const auto file = oldWorkspace();
        SQLite::Database(file.string(), SQLite::OPEN_READWRITE)
            .exec(R"(UPDATE bookmarks SET state = '{"place":{"click":"A0396"},"choices":[)" + labels.toStdString() +
                  "]}'");
        QTEST(textOf(ui::loadShelf(Workspace::open(file)).bookmarks.at(0).view.choices), "keys");
    }
};

NEWSGLASS_SUITE(ViewOptionsTest);

} // namespace newsglass::test

#include "view_options_test.moc"
