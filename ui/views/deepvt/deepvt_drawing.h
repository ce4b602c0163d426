#pragma once

#include "core/models/deepvt/deepvt_picture.h"
#include "ui/views/model_view.h"
#include "viz/bar_list.h"
#include "viz/column_chart.h"
#include "viz/heat_map.h"

// Turns DeepVT's picture into what the widgets draw.

namespace newsglass::ui::deepvt {

enum Stage { Encoded, ShortTerm, LongTerm };
inline constexpr std::array stages{Encoded, ShortTerm, LongTerm};

struct Cell {
    Stage stage = LongTerm;
    int view = 0;
    int step = 0;
};

/// The steps on show.
struct Window {
    int first = 0;
    int count = 0;
};

/// The cells of one stage that can reach `cell`, with steps along x and views along y; empty for a later stage.
QRect receptiveField(const DeepVtPicture& picture, const Cell& cell, Stage stage);

std::vector<double> stepWeights(const DeepVtPicture& picture);
QString sentence(const DeepVtPicture& picture, const Shown& shown);
viz::Scale activationScale(const DeepVtPicture& picture, std::span<const Stage> over);

viz::ColumnChart::Data timeline(const DeepVtPicture& picture, const viz::CategoryMarks& marks, Window window);
viz::HeatMap::Data stageMap(const DeepVtPicture& picture, Stage stage, const viz::Scale& scale, Window window);
viz::HeatMap::Focus stageFocus(const DeepVtPicture& picture, Stage stage, const Cell& picked, Window window);
/// The three operators' maps and then their mix, on one scale.
std::array<viz::HeatMap::Data, 4> operatorMaps(const DeepVtPicture::Step& step);
std::vector<viz::BarList::Row> candidateRows(const DeepVtPicture& picture);

} // namespace newsglass::ui::deepvt
