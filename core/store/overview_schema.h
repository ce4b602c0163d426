#pragma once

namespace newsglass::store {

/// A part of the step from format 1 to format 2. Once released, it never changes.
inline constexpr const char* overviewSchema = R"sql(
)sql";

} // namespace newsglass::store
