#pragma once

#include <filesystem>

/// The steps that change a workspace's data. Each prints what it did.
namespace newsglass::bench {

/// Adds 2,000 impressions and 100 articles of the next day, made from what `generate` wrote into `folder`.
void measureAddition(const std::filesystem::path& file, const std::filesystem::path& folder);
/// Erases the reader of the dev split's middle impression.
void measureErasure(const std::filesystem::path& file);

} // namespace newsglass::bench
