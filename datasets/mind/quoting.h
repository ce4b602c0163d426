#pragma once

#include "datasets/line_reader.h"

namespace newsglass::mind {

/// A field without the quotes that a spreadsheet or pandas adds to MIND's files. Inner marks stay doubled.
inline std::string_view withoutQuotes(std::string_view field, const LineReader& lines) {
    if (!field.starts_with('"')) {
        return field;
    }
    if (field.size() < 2 || !field.ends_with('"')) {
        lines.fail("a field begins with a quotation mark that is not closed before the next tab or line break");
    }
    return trimmed(field.substr(1, field.size() - 2));
}

} // namespace newsglass::mind
