#pragma once

#include <cstdint>
#include <filesystem>

namespace newsglass::bench {

/// Writes `folder`/log, in MIND's layout and `factor` times the size of MIND-large, and `folder`/vectors.txt.
void generate(const std::filesystem::path& folder, double factor, std::uint64_t seed);

/// The generator's word of this rank, from 0 for the commonest.
std::string wordOfRank(std::size_t rank);

} // namespace newsglass::bench
