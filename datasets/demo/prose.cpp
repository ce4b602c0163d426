#include "datasets/demo/prose.h"

#include <nlohmann/json.hpp>

namespace newsglass::demo {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Piece, headlines, abstract, lead)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Beat, subcategory, organisation, background, pieces)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Instalment, headline, abstract, lead)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Story, subcategory, entity, keyword, background, instalments)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Desk, category, beats, stories)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AmbiguousPiece, subcategory, word, piece)

const Prose& prose() {
    static const Prose parsed = [] {
        // One object, with each file of text/ under its name.
        const auto files = nlohmann::json::parse(
#include "demo_text.inc"
        );
        const nlohmann::json& paper = files.at("newspaper");
        Prose read{.name = paper.at("name"), .towns = paper.at("towns"), .ambiguous = files.at("ambiguous")};
        for (const nlohmann::json& desk : paper.at("desks")) {
            read.desks.push_back(files.at(desk.get<std::string>()));
        }
        return read;
    }();
    return parsed;
}

} // namespace newsglass::demo
