#pragma once

#include "core/api/what_if.h"

#include <QString>

namespace newsglass::ui {

/// A headline in quotes, cut to suit the name of a step.
QString mention(const Article& article);
/// The edits in words: "2 clicks left out, 1 article edited".
QString describeEdits(const WhatIf& whatIf);
/// Names a step by what it does to the clicks that are left out: "Leave out 2 clicks".
QString describeStep(const Case& logged, const WhatIf& before, const WhatIf& after);
/// The reader as edited: "Made up: Sport, 3 clicks".
QString readerTitle(const Case& logged, const WhatIf& whatIf);
/// An article's tag: "New", "Edited" or nothing.
QString articleTag(const Article& article, const WhatIf& whatIf);

} // namespace newsglass::ui
