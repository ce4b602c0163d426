#pragma once

#include "core/values/dataset_summary.h"
#include "core/values/run.h"
#include "viz/canvas/category_marks.h"

class QWidget;

namespace newsglass::ui {

/// A dataset in one sentence: "“MINDsmall” has 1,200 impressions by 800 readers."
QString datasetSentence(const DatasetSummary& dataset);

/// Cards of the dataset's splits, categories, text and gaps. The categories' card takes the button `naming`.
QWidget* makeDatasetOverview(const DatasetSummary& dataset, const viz::CategoryMarks& marks, QWidget* naming);

} // namespace newsglass::ui
