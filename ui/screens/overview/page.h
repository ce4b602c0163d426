#pragma once

#include "core/analysis/overview/reasons.h"
#include "ui/screens/overview/overview_loader.h"
#include "ui/state/overview_choice.h"
#include "viz/charts/figure_table.h"

#include <set>

// Pages are plain values, put together on a worker.

namespace newsglass::ui {

/// What a page is made from. The cohorts keep it alive.
struct PageBasis {
    Survey survey;
    OverviewChoice choice;
    std::shared_ptr<const viz::CategoryMarks> marks;
    overview::Rows rows;
    const overview::SplitResults* focus = nullptr;
    const overview::SplitResults* rival = nullptr; ///< The rival's results; null until it is scored.

    const overview::LogTable& log() const { return *survey.log; }
};

/// The impressions behind a number.
struct Cohort {
    QString title;
    QString order;     ///< The order in words: "Lowest AUC first".
    QString valueName; ///< The name of each pick's value; empty where they have none.
    int decimals = 0;
    std::function<overview::Picks()> picks;          ///< Finds the impressions, on a worker and while the basis lives.
    const overview::SplitResults* results = nullptr; ///< The results whose model Explore shows; by default the focus's.
    overview::Slice slice;                           ///< The conditions that keep just these, where there are any.
    std::string article;                             ///< The one that they are about, if any.
    Rules rules;                                     ///< Those under which Explore opens them.
    std::optional<std::size_t> opens;                ///< The single pick that the number is of, which opens at once.
};

/// One card of a page.
struct Board {
    using Table = viz::FigureTable;

    QString title; ///< Empty where there is no card.
    QString caption;
    QString emptyText;
    Table::Data table;
    std::vector<std::vector<Cohort>> cohorts; ///< The cohorts of each row's cells. The last serves later cells too.
    int height = 8;                           ///< Its share of its column, in rows.

    void add(Table::Row row, std::vector<Cohort> behind = {});
};

struct Page {
    enum Place { UpperLeft, LowerLeft, UpperRight, LowerRight };

    std::shared_ptr<const PageBasis> basis;
    QString sentence;
    QString subLine;
    std::array<Board, 4> boards;
    OverviewChoice settled; ///< The choice, with what an editor's page has proposed where that was empty.
    std::map<std::string, std::set<std::string>> columns; ///< For rules: `articleColumns`.
    ValueNames names;                                     ///< The log's, with the headlines of pinned articles.
    QString article;                                      ///< The headline of the article that the page is about.
    bool awaitsReasons = false;                           ///< Whether the page has to be made again, with `mayExplain`.
};

/// Makes a page. Without `mayExplain` no model runs, and a card without stored reasons says that they are on their way.
Page makePage(PageBasis basis, JobContext& job, bool mayExplain);

/// What the pages' makers share.
struct PageMaker {
    const PageBasis& basis;
    JobContext& job;
    bool mayExplain = false;
    Page& page;

    // accuracy_page.cpp
    void accuracy();
    // exposure_pages.cpp
    void agreement();
    void exposure();
    // reason_pages.cpp
    void drivers();
    void article();
    void cases();
    // The editor's questions, a file each.
    void reach();
    void bubble();
    void rules();
    void changes();
    void parameters();

    /// The reasons of a sample of `picks`. If there are none to be had, `absence` says why.
    std::vector<overview::Reasons> explain(const overview::Picks& picks, overview::Depth depth, QString& absence);
    Board::Table::Row rowOf(const overview::SplitResults& results) const;
    Board::Table::Row rowOf(ArticleIndex article) const;
    Board::Table::Row categoryRow(const std::string& category) const;
    Board::Table::Row rowOf(const overview::Condition& condition) const;
    QString focusTitle() const;
    /// The page's impressions in words: "1,306 dev impressions".
    QString impressionsText() const;
};

Board::Table::Cell countCell(std::int64_t count);
Board::Table::Cell shareCell(double share, std::int64_t outOf);

} // namespace newsglass::ui
