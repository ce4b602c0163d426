#pragma once

#include "datasets/dataset.h"

#include <span>

namespace newsglass {

/// An editorial rule for the top of a list.
struct Rule {
    enum class Kind {
        Cap,    ///< At most `amount` articles with this value.
        Floor,  ///< At least `amount` of them, as far as there are any.
        MaxAge, ///< None that was published more than `amount` hours ago.
        Pin,    ///< The article whose id is `value` stands at place `amount`, wherever it is on offer.
    };

    Kind kind = Kind::Cap;
    std::string column; ///< For a cap or a floor: "category", or another that `valueIn` takes.
    std::string value;
    int amount = 0;

    bool operator==(const Rule&) const = default;
};

/// The rules under which the first `top` places of a list are filled.
struct Rules {
    std::vector<Rule> list;
    int top = 5;

    bool operator==(const Rules&) const = default;
};

} // namespace newsglass
