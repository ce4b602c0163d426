#pragma once

#include "ui/views/cast/cast_drawing.h"

namespace newsglass::ui {

/// The tab's opening sentence. `subject` names the title: "this title".
QString castSentence(const CastDrawing& drawing, int word, const QString& subject);
/// The line below the opening sentence: what the history adds, or how a title word looks at its context.
QString castSubLine(const CastPicture& picture, const CastDrawing& drawing, int word);
/// Why each title word sees only itself, for a drawing without context.
QString whyAlone(const CastDrawing& drawing);
/// How much of the context field the model read.
QString extentRead(const CastDrawing& drawing);

} // namespace newsglass::ui
