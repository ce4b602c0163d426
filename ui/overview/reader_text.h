#pragma once

#include "viz/text.h"

namespace newsglass::ui {

/// A reader's id, as Overview and Why's list of other readers show it.
inline QString readerText(std::string_view reader) {
    return viz::fromUtf8(reader);
}

} // namespace newsglass::ui
