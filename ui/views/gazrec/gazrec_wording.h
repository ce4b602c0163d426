#pragma once

#include "core/models/gazrec/gazrec_picture.h"
#include "ui/views/model_view.h"

// GAZRec's picture in words.

namespace newsglass::ui::gazrec {

/// A case's code: "WW", "WC", "CW" or "CC", as `gazrecCase` numbers them, with the reader's side first.
QString caseCode(int which);
/// A case's name: "both warm", "cold article", and so on.
QString caseName(int which);
/// The case that the gates took.
int routeOf(const GazrecPicture& picture);
/// The case that the clicks alone would give.
int warmthOf(const GazrecPicture& picture);
/// What a case is to the selection, as a line that follows others. Often nothing.
QString caseRemark(int which, int route, int warmth);

QString sentence(const GazrecPicture& picture, const Shown& shown);
QString subLine(const GazrecPicture& picture);
QString readingNote();

/// A sample's size: "600 of 950 warm readers", or "950 warm readers" when it has them all.
QString sampleText(std::int64_t taken, std::int64_t population, const QString& noun);
QString memberName(const GazrecMap::Member& member, MapSide side);
QString memberDetail(const GazrecMap::Member& member, MapSide side);

} // namespace newsglass::ui::gazrec
