#pragma once

#include "core/recommend/connected/message.h"

/// The attention and the vectors that a model hands over, as taps.
namespace newsglass::connected {

/// Notes the sizes of what a model handed over for a case of one candidate and some clicks. Returns what is wrong with
/// any part, which is then left out.
std::vector<std::string> noteDetails(Traits& traits, const Case& sent, const Details& details);

/// The taps of such a model. Its attention on the clicks comes first.
std::vector<TapShape> tapsOf(const Traits& traits);

/// The trace of a case of one candidate, without its score. Throws ModelError for details of another size than before.
Trace traceOf(const std::string& model, const Case& sent, const Details& details, std::span<const TapShape> taps);

} // namespace newsglass::connected
