#pragma once

#include "core/values/health.h"
#include "viz/charts/xy_plot.h"

#include <span>

// A run's health by epoch, as plain values.

namespace newsglass::ui {

/// The attention taps and the checks that any epoch has, in the order of the first.
std::vector<std::string> tapsIn(std::span<const EpochHealth> epochs);
std::vector<std::string> checksIn(std::span<const EpochHealth> epochs);

/// A line for each head of one tap, or with an empty `tap` of all. Those flagged in the last epoch are strong.
viz::XyPlot::Data entropyTrend(std::span<const EpochHealth> epochs, const std::string& tap);
/// A plot of how many heads have each flaw.
viz::XyPlot::Data flagTrend(std::span<const EpochHealth> epochs);
/// A plot of one check, with a line for each layer.
viz::XyPlot::Data checkTrend(std::span<const EpochHealth> epochs, const std::string& check);
viz::XyPlot::Data gradientTrend(std::span<const EpochHealth> epochs);

} // namespace newsglass::ui
