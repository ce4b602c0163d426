// Stands in for libcuda.so.1, with the calls that core/nn/gpus.cpp makes. Each returns 0 for success.

#include "cards.h"

#include <cstdio>

namespace {

using newsglass::pretend::Card;

std::vector<Card> installed = newsglass::pretend::cards();
thread_local const Card* current = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are NVIDIA's.
extern "C" {

int cuInit(unsigned /*flags*/) {
    return installed.empty() ? 1 : 0;
}

int cuDriverGetVersion(int* version) {
    *version = newsglass::pretend::driverVersion();
    return 0;
}

int cuDeviceGet(int* card, int index) {
    *card = index;
    return index < std::ssize(installed) ? 0 : 1;
}

int cuDeviceGetName(char* name, int room, int card) {
    return std::snprintf(name, room, "Pretend GPU %d", card) < room ? 0 : 1;
}

int cuDeviceGetAttribute(int* value, int /*attribute*/, int card) {
    *value = installed.at(card).generation;
    return 0;
}

int cuDevicePrimaryCtxRetain(void** context, int card) {
    *context = &installed.at(card);
    return 0;
}

int cuDevicePrimaryCtxRelease_v2(int /*card*/) {
    return 0;
}

int cuCtxPushCurrent_v2(void* context) {
    current = static_cast<const Card*>(context);
    return 0;
}

int cuCtxPopCurrent_v2(void** /*context*/) {
    current = nullptr;
    return 0;
}

int cuMemGetInfo_v2(std::size_t* free, std::size_t* total) {
    if (current == nullptr) {
        return 1;
    }
    *free = *total = current->megabytes << 20;
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
