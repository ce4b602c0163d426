#pragma once

#include <array>
#include <string_view>
#include <vector>

// The demo's text. In any of it, {town} stands for a town, {day} for the weekday before publication and {soon} for the
// one two days after. A body is a lead followed by background sentences, so those must suit every lead they can follow.
namespace newsglass::demo {

/// An event that is reported once under each headline, in different towns.
struct Piece {
    std::array<std::string_view, 2> headlines;
    std::string_view abstract;
    std::string_view lead;
};

/// A subcategory's everyday news.
struct Beat {
    std::string_view subcategory;
    std::string_view organisation; ///< An entity of the articles whose body names it.
    std::vector<std::string_view> background;
    std::vector<Piece> pieces;
};

struct Instalment {
    std::string_view headline;
    std::string_view abstract;
    std::string_view lead;
};

/// A running story.
struct Story {
    std::string_view subcategory;
    std::string_view entity;
    std::string_view keyword; ///< Lower case. In each of this story's headlines, and in no other.
    std::vector<std::string_view> background;
    std::vector<Instalment> instalments; ///< In the order they are published.
};

/// A category.
struct Desk {
    std::string_view category;
    std::vector<Beat> beats;
    std::vector<Story> stories;
};

/// A piece whose headlines turn on a word that means something else in another subcategory.
struct AmbiguousPiece {
    std::string_view subcategory;
    std::string_view word;
    Piece piece;
};

inline constexpr std::string_view newspaperName = "The Merrowshire Lantern";

/// Each begins with a consonant, so that "a {town} baker" reads correctly.
inline constexpr std::array<std::string_view, 10> towns{"Brindlemouth", "Corvenby",  "Dunmarrow",  "Fallowick",
                                                        "Gullhythe",    "Harnmouth", "Ketterwick", "Marlhythe",
                                                        "Pellwick",     "Quillhaven"};

std::vector<Desk> desks();
std::vector<AmbiguousPiece> ambiguousPieces();

Desk transportDesk();
Desk moneyDesk();
Desk weatherDesk();
Desk sportDesk();
Desk foodDesk();
Desk scienceDesk();
Desk cultureDesk();
Desk healthDesk();

std::vector<Story> transportStories();
std::vector<Story> moneyStories();
std::vector<Story> weatherStories();
std::vector<Story> sportStories();
std::vector<Story> foodStories();
std::vector<Story> scienceStories();
std::vector<Story> cultureStories();
std::vector<Story> healthStories();

} // namespace newsglass::demo
