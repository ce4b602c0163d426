#pragma once

#include "ui/views/fum/fum_drawing.h"

namespace newsglass::ui {

/// The opening sentence for a drawing of contributions or weights.
QString fumSentence(const FumPicture& picture, const FumDrawing& drawing);
/// The opening sentence for a drawing of the response to masking `word`.
QString responseSentence(const FumPicture& picture, const FumDrawing& drawing, const QString& word);
QString fumSubLine(const FumPicture& picture, const FumDrawing& drawing);
/// A caption on what the document's tints are. `name` is that of the weights.
QString documentCaption(const FumPicture& picture, const FumDrawing& drawing, const QString& name);
QString whyNoResponse(const FumPicture& picture);

} // namespace newsglass::ui
