#pragma once

#include "core/runtime/scorer.h"

namespace newsglass {

/// Gives the words' learned changes their starting values, before a run's first step. Common words shrink, and each
/// word leans towards the categories whose headlines use it, as far as the `word_start` setting says.
///
/// A small log has too few clicks to teach either, and a model that reads only titles has no other way to the category.
void startWords(Scorer& scorer);

} // namespace newsglass
