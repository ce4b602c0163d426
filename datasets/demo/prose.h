#pragma once

#include <array>
#include <string>
#include <vector>

// The demo's text, as the files of text/ hold it. Their README says how to write them.
namespace newsglass::demo {

/// An event that is reported once under each headline, in different towns.
struct Piece {
    std::array<std::string, 2> headlines;
    std::string abstract;
    std::string lead;
};

/// A subcategory's everyday news.
struct Beat {
    std::string subcategory;
    std::string organisation; ///< An entity of the articles whose body names it.
    std::vector<std::string> background;
    std::vector<Piece> pieces;
};

struct Instalment {
    std::string headline;
    std::string abstract;
    std::string lead;
};

/// A running story.
struct Story {
    std::string subcategory;
    std::string entity;
    std::string keyword; ///< Lower case. In each of this story's headlines, and in no other.
    std::vector<std::string> background;
    std::vector<Instalment> instalments; ///< In the order they are published.
};

/// A category.
struct Desk {
    std::string category;
    std::vector<Beat> beats;
    std::vector<Story> stories;
};

/// A piece whose headlines turn on a word that means something else in another subcategory.
struct AmbiguousPiece {
    std::string subcategory;
    std::string word;
    Piece piece;
};

struct Prose {
    std::string name; ///< The newspaper's.
    std::vector<std::string> towns;
    std::vector<Desk> desks;
    std::vector<AmbiguousPiece> ambiguous;
};

/// The text that was built into the program, parsed on first use.
const Prose& prose();

} // namespace newsglass::demo
