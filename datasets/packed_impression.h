#pragma once

#include "datasets/dataset.h"
#include "datasets/files/packing.h"

namespace newsglass {

void eachField(Either<PlantedCause> auto& cause, auto& transfer) {
    transfer(cause.clicked, cause.causes);
}

void eachField(Either<Impression> auto& impression, auto& transfer) {
    auto& [id, reader, time, history, historyTimes, candidates, clicked, planted, positions, interests, extras,
           sampled] = impression; // So that a new member does not compile until it is listed.
    transfer(id, reader, time, history, historyTimes, candidates, clicked, planted, positions, interests, extras,
             sampled);
}

} // namespace newsglass
