#pragma once

namespace newsglass {

struct ModelReport;

/// The `cases` command.
extern const ModelReport casesReport;

} // namespace newsglass
