#include "mixed_reader.h"

#include "viz/canvas/text.h"

#include <fstream>

namespace newsglass::test {
namespace {

Workspace withReader(const TinyLog& log, const std::string& model) {
    std::ofstream(log.folder() / "dev/news.tsv", std::ios::app)
        << "N50\tfood\tpears\t" << danishHeadline.toStdString() << "\tMore on the soup.\t\t[]\t[]\n";
    std::ofstream(log.folder() / "dev/behaviors.tsv", std::ios::app)
        << "99\tU99\t11/15/2019 10:00:00 AM\tN7 N1 N50 N8 N7 N9\tN1-1 N2-0 N3-0 N4-0 N5-0\n";
    return Workspace::open(log.workspace("trained", {model}));
}

} // namespace

MixedReader::MixedReader(const std::string& model)
    : workspace_(withReader(log_, model)),
      model_(TrainedRecommender::load(workspace_, workspace_.activeRun(model)->id)) {}

std::filesystem::path MixedReader::fresh() const {
    auto file = log_.path(QTest::currentTestFunction() + QString(".newsglass"));
    workspace_.copyTo(file);
    return file;
}

void MixedReader::open(User& user) const {
    user.goTo("U99");
    user.openTab(viz::fromUtf8(model_.info().name));
    EVENTUALLY(user.selection().contains("Reader U99:") && user.seesPicture() && !user.sees("Measuring what"));
    user.list("Ranking").setFocus();
    QCoreApplication::processEvents();
}

Case MixedReader::logged(std::vector<Intervention> interventions) const {
    Case scored = workspace_.caseOf(workspace_.impression("dev", "99"));
    scored.conditions.interventions = std::move(interventions);
    return scored;
}

QString MixedReader::scoreChange(std::vector<Intervention> interventions) {
    return QString("Score %1 → %2")
        .arg(viz::number(model_.score(logged())[0], 3),
             viz::number(model_.score(logged(std::move(interventions)))[0], 3));
}

} // namespace newsglass::test
