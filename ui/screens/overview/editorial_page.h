#pragma once

#include "core/analysis/editorial/inquiry.h"
#include "ui/screens/overview/page.h"

namespace newsglass::ui {

// What the editor's pages share. They speak of lists and readers, and of no split, metric or method.

/// Thrown where a page needs a model to run, and is being made without `mayExplain`.
struct NotStored : std::exception {};

/// The inquiry into the page's focus.
overview::Inquiry inquiryOf(const PageMaker& maker);

/// The question that one of the editor's pages answers.
QString questionOf(OverviewChoice::Part part);
/// The text for "How to read this".
QString howToReadQuestions();

/// A day of the log as "25 May 2023".
QString dayText(const std::string& day);
/// A recommender's name without its settings: "CAST (run 3)".
QString plainTitle(const overview::RecommenderId& recommenderId);
/// A sentence on whose lists the page is about.
QString provenanceOf(const PageMaker& maker);
/// A change in a share, in percentage points: "−1.2".
QString pointsText(double change);

Board::Table::Cell pointsCell(const Estimate& change);
Board::Table::Column barColumn(const QString& title);
/// A bar of changes in a share, in percentage points.
Board::Table::Column pointsColumn(const QString& title);

/// A cohort whose picks are known.
Cohort cohortOf(const QString& title, const QString& order, overview::Picks picks, const QString& valueName = {});

} // namespace newsglass::ui
