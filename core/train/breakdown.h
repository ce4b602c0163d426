#pragma once

#include "core/models/model.h"
#include "core/values/run.h"

namespace newsglass {

/// Throws the Error of a run in which `what` is no longer a number.
[[noreturn]] void breakDown(const std::string& what);

/// Breaks down for a value that is not finite. A step can spoil the weights after its loss was taken.
void requireFinite(const NamedTensors& checkpoint);

/// The losses of the steps since the last report. They are read together, since each read waits for the device.
class LossTally {
public:
    void add(const Losses& losses);
    /// Each series' mean, as a point at `epoch`. Breaks down for one that is not finite.
    std::vector<CurvePoint> take(double epoch);

private:
    std::map<std::string_view, std::vector<Tensor>> values_;
};

} // namespace newsglass
