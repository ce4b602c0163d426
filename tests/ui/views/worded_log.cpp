#include "worded_log.h"

#include "core/data/import.h"
#include "made_pictures.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::test {
namespace {

constexpr int articles = 24;

std::string wordsOf(int article, int count) {
    static constexpr std::array words{"ferry",  "blåbær", "harbour", "strike", "keeper", "ærø",
                                      "league", "match",  "bread",   "soup",   "på",     "supper",
                                      "union",  "quay",   "goal",    "pears",  "crew"};
    std::string text;
    for (int word = 0; word < count; ++word) {
        text += std::string(word > 0 ? " " : "") + words.at((article * 5 + word * (1 + article % 3)) % words.size());
    }
    return text;
}

Dataset wordedDataset() {
    Dataset dataset{.name = "worded", .splits = {{.name = "train"}, {.name = "dev"}}};
    for (int number = 0; number < articles; ++number) {
        Article article{.id = "N" + std::to_string(number),
                        .category = number % 2 == 0 ? "transport" : "food",
                        .title = wordsOf(number, 5),
                        .abstract = wordsOf(number + 1, 6),
                        .body = wordsOf(number + 2, number == 2 ? 2000 : 30)};
        if (number < 2) {
            article.title = awkwardTitle;
            article.body =
                "🚢 Søren’s ferry left Ærø with <i>blåbær</i> & soup, and the union crew kept the ferry at the quay.";
        }
        dataset.articles.push_back(std::move(article));
    }
    const auto impression = [](int number) {
        return Impression{.id = std::to_string(number),
                          .reader = "U" + std::to_string(number),
                          .time = Time(std::chrono::hours(400'000 + number)),
                          .clicked = {1, 0, 0, 0}};
    };
    for (int number = 1; number <= 60; ++number) {
        Impression& made = dataset.splits[0].impressions.emplace_back(impression(number));
        const auto after = [number](int step) { return (number + step) % articles; };
        made.history = {after(0), after(2), after(4)};
        made.candidates = {after(6), after(7), after(9), after(11)};
    }
    Impression& shown = dataset.splits[1].impressions.emplace_back(impression(777));
    shown.history = {7, 5, 9, 1, 2};
    shown.candidates = {0, 3, 4, 6};
    return dataset;
}

Workspace trained(const std::filesystem::path& file, const std::string& model) {
    importDataset(file, wordedDataset());
    trainOneEpoch(file, model);
    return Workspace::open(file);
}

} // namespace

WordedLog::WordedLog(const std::string& model)
    : workspace_(trained(log_.path("worded.newsglass"), model)),
      recommender_(TrainedRecommender::load(workspace_, workspace_.activeRun(model)->id)) {}

std::filesystem::path WordedLog::fresh() const {
    auto file = log_.path(QTest::currentTestFunction() + QString(".newsglass"));
    workspace_.copyTo(file);
    return file;
}

Case WordedLog::logged(const std::vector<Intervention>& interventions) const {
    Case scored = workspace_.caseOf(workspace_.impression("dev", "777"));
    scored.conditions.interventions = interventions;
    return scored;
}

void WordedLog::open(User& user) const {
    user.goTo("U777");
    user.openTab(ui::modelName(recommender_.run().model));
    EVENTUALLY(user.selection().contains("Reader U777:") && user.seesPicture());
    user.clickRow("Ranking", static_cast<int>(user.column("Ranking").indexOf(viz::fromUtf8(awkwardTitle))));
    EVENTUALLY(user.seesPicture());
}

bool WordedLog::shows(User& user, const std::vector<Intervention>& interventions) {
    const QString score = viz::number(recommender_.score(logged(interventions))[0], 3);
    const QModelIndex row = user.list("Ranking").currentIndex();
    bool ranked = false;
    for (int column = 1; column < row.model()->columnCount(); ++column) {
        ranked =
            ranked || row.siblingAtColumn(column).data(Qt::AccessibleTextRole).toString().contains("score " + score);
    }
    return ranked && user.seesPicture() && (interventions.empty() ? !user.sees("Lift all") : user.sees("→ " + score));
}

void hoverSpot(viz::Canvas& canvas, int spot) {
    canvas.reveal(spot);
    const QPointF centre = canvas.spotBox(spot).center();
    QMouseEvent move(QEvent::MouseMove, centre, canvas.mapToGlobal(centre), Qt::NoButton, {}, {});
    QApplication::sendEvent(&canvas, &move);
}

} // namespace newsglass::test
