#pragma once

#include "core/models/gazrec/gazrec.h"
#include "core/models/gazrec/gazrec_map.h"

namespace newsglass::gazrec {

/// The taps of the reader's side, or of the article's.
struct SideTaps {
    const Tap* encoded;
    const Tap* generated;
    const Tap* route;
};

constexpr SideTaps tapsOf(MapSide side) {
    return side == MapSide::Readers ? SideTaps{&readerEncoded, &readerGenerated, &readerRoute}
                                    : SideTaps{&articleEncoded, &articleGenerated, &articleRoute};
}

} // namespace newsglass::gazrec
