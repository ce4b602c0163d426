#include "ui/screens/overview/page.h"

#include "ui/screens/overview/editorial_page.h"
#include "ui/views/shared/phrases.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

using namespace overview;

void Board::add(Table::Row row, std::vector<Cohort> behind) {
    table.rows.push_back(std::move(row));
    cohorts.push_back(std::move(behind));
}

Page makePage(PageBasis basis, JobContext& job, bool mayExplain) {
    basis.rows = basis.log().rowsOf(basis.choice.slice);
    basis.focus = basis.survey.find(basis.choice.focus);
    basis.rival = basis.survey.find(basis.choice.rival);
    Page page{std::make_shared<const PageBasis>(std::move(basis))};
    page.settled = page.basis->choice;
    if (!page.basis->rows.empty()) {
        constexpr std::array makers{&PageMaker::accuracy, &PageMaker::agreement, &PageMaker::exposure,
                                    &PageMaker::drivers,  &PageMaker::article,   &PageMaker::cases,
                                    &PageMaker::reach,    &PageMaker::bubble,    &PageMaker::rules,
                                    &PageMaker::changes,  &PageMaker::parameters};
        PageMaker maker{*page.basis, job, mayExplain, page};
        try {
            (maker.*makers.at(static_cast<std::size_t>(page.basis->choice.part)))();
        } catch (const NotStored&) {
            page.awaitsReasons = true;
            page.sentence = questionOf(page.basis->choice.part);
            page.boards = {Board{QObject::tr("One moment"),
                                 {},
                                 QObject::tr("The model is being run for this. The result is kept in the workspace.")}};
        }
    }
    return page;
}

std::vector<Reasons> PageMaker::explain(const Picks& picks, Depth depth, QString& absence) {
    const RecommenderId& run = basis.focus->recommenderId;
    if (run.origin == Origin::OtherSystem) {
        absence = QObject::tr("A recorded ranking has no reasons to give. Choose a model under Run.");
        return {};
    }
    const Workspace& workspace = job.client.workspace();
    const Picks sample = sampleOf(picks, depth == Depth::Words ? driverSample : finderSample);
    if (mayExplain) {
        return reasonsFor(workspace, basis.log(), run, sample, depth, job.client.device(), job.progress);
    }
    if (auto stored = recallReasons(workspace, basis.log(), run, sample, depth)) {
        return std::move(*stored);
    }
    page.awaitsReasons = true;
    absence = QObject::tr("This appears once a sample of %1 has been explained.")
                  .arg(viz::counted(std::ssize(sample), "recommendation"));
    return {};
}

Board::Table::Row PageMaker::rowOf(const SplitResults& results) const {
    return {.label = viz::fromUtf8(results.recommenderId.name),
            .detail = viz::fromUtf8(results.recommenderId.detail),
            .strong = &results == basis.focus};
}

Board::Table::Row PageMaker::rowOf(ArticleIndex article) const {
    const ArticleRef found = job.client.workspace().article(article);
    return {.label = headline(*found), .mark = basis.marks->mark(found->category)};
}

Board::Table::Row PageMaker::categoryRow(const std::string& category) const {
    return {.label = categoryText(category), .mark = basis.marks->mark(category)};
}

Board::Table::Row PageMaker::rowOf(const Condition& condition) const {
    return basis.log().facet(condition.facet).ofCategories
               ? categoryRow(condition.value)
               : Board::Table::Row{viz::fromUtf8(basis.log().nameOf(condition))};
}

QString PageMaker::focusTitle() const {
    return viz::fromUtf8(basis.focus->recommenderId.title());
}

QString PageMaker::impressionsText() const {
    return viz::counted(std::ssize(basis.rows), viz::fromUtf8(basis.log().split) + " impression");
}

Board::Table::Cell countCell(std::int64_t count) {
    return {static_cast<double>(count), viz::grouped(count)};
}

Board::Table::Cell shareCell(double share, std::int64_t outOf) {
    return {.value = share, .text = viz::percent(share), .outOf = outOf};
}

} // namespace newsglass::ui
