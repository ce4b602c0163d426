#pragma once

#include "datasets/log_reader.h"

/// A recipe is a plan as data: the options that read a later log as an earlier one was read. It names no path.
namespace newsglass {

/// A recipe as a JSON object, without the options' paths.
std::string recipeText(const LogOptions& recipe);
/// Parses a recipe, or an object that has it as "recipe", as the command line's reports do. Errors name `source`.
LogOptions parseRecipe(std::string_view text, const std::string& source);
LogOptions readRecipe(const std::filesystem::path& file);

/// `given`, with what it leaves open taken from `recipe`.
LogOptions followRecipe(LogOptions given, const LogOptions& recipe);

} // namespace newsglass
