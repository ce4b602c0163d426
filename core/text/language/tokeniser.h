#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace newsglass::language {

/// Cuts text into the pieces that a language model knows.
class Tokeniser {
public:
    virtual ~Tokeniser() = default;

    /// At most `longest` ids: an opening mark, the text's first pieces, and a closing mark.
    virtual std::vector<int> ids(std::string_view text, int longest) const = 0;
    /// Whether the text has pieces, and none is the unknown one.
    virtual bool spells(std::string_view text) const = 0;
    /// The pieces, roughly commonest first. One that starts a word has no mark of that.
    virtual const std::vector<std::string>& vocabulary() const = 0;
};

} // namespace newsglass::language
