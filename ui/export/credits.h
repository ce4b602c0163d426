#pragma once

#include "core/api/scene.h"
#include "viz/canvas/category_marks.h"

#include <QString>

namespace newsglass::ui {

/// An export's credits: what it must say of itself, as it travels without the window around it.
struct Credits {
    QString subject;       ///< The candidate, the reader and the impression.
    QString source;        ///< The dataset, and whether it is synthetic, edited or used in training.
    QString interventions; ///< The interventions, each with its model; empty without any.
    /// The categories of the clicks and candidates, whose marks the window explains outside the view.
    std::vector<std::pair<QString, viz::Mark>> categories;
    QString settings;      ///< How the view's options stand.
    bool ofTables = false; ///< The view is made of tables, so its numbers are exported as one tidy table.
};

Credits creditsFor(const DatasetSummary& dataset, const Scene& scene, std::size_t candidate, const WhatIf& whatIf,
                   const Run* run);
/// The credits of an export about the dataset as a whole.
Credits creditsFor(const DatasetSummary& dataset, const QString& subject);

} // namespace newsglass::ui
