#include "datasets/demo/text/copy.h"

namespace newsglass::demo {

std::vector<Desk> desks() {
    return {transportDesk(), moneyDesk(),   weatherDesk(), sportDesk(),
            foodDesk(),      scienceDesk(), cultureDesk(), healthDesk()};
}

} // namespace newsglass::demo
