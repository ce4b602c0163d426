#pragma once

#include "core/nn/probe.h"

#include <unordered_map>

namespace newsglass {

/// The probe that keeps each tap's tensor, from the last layer that has it.
class TapKeeper : public Probe {
public:
    Tensor tap(Site site, const Tensor& values) override { return kept_[site.tap] = values; }
    const Tensor& operator[](const Tap& tap) const { return kept_.at(&tap); }

private:
    std::unordered_map<const Tap*, Tensor> kept_;
};

} // namespace newsglass
