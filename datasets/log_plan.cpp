#include "datasets/log_plan.h"

#include <array>

namespace newsglass {

std::string_view meaningName(Meaning meaning) {
    static constexpr std::array names{"open", "click", "shown", "left out"};
    return names.at(static_cast<std::size_t>(meaning));
}

std::string_view fateName(ColumnFate fate) {
    static constexpr std::array names{"not used",
                                      "kept",
                                      "not kept: it could identify readers",
                                      "not kept: it has too many values",
                                      "not kept: it differs within an impression",
                                      "not kept"};
    return names.at(static_cast<std::size_t>(fate));
}

} // namespace newsglass
