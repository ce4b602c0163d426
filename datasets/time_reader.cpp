#include "datasets/time_reader.h"

#include "datasets/plain_text.h"

#include <algorithm>

namespace newsglass {
namespace {

using namespace std::chrono;

std::int64_t numberOf(std::string_view digits) {
    return numberIn<std::int64_t>(digits).value_or(-1);
}

/// The share of `unit` that these decimal digits give, to the microsecond.
microseconds fractionOf(std::string_view digits, microseconds unit) {
    double share = 0;
    for (; !digits.empty(); digits.remove_suffix(1)) {
        share = (share + (digits.back() - '0')) / 10;
    }
    return microseconds(static_cast<std::int64_t>(share * static_cast<double>(unit.count()) + 1e-4));
}

/// A run of digits or of letters.
struct Piece {
    std::string_view text;
    char before = 0; ///< The sign or separator just before it.

    bool isNumber() const { return !text.empty() && isDigit(text[0]); }
    bool follows(std::string_view marks) const { return isNumber() && marks.find(before) != std::string_view::npos; }
};

class Pieces {
public:
    explicit Pieces(std::string_view written) : m_text(asciiLower(written)) {
        for (const std::string_view gap : {"\u00A0", "\u202F", "年", "月", "日"}) {
            for (auto at = m_text.find(gap); at != std::string::npos; at = m_text.find(gap, at)) {
                m_text.replace(at, gap.size(), " ");
            }
        }
        const auto kind = [](char c) {
            return isDigit(c) ? 1 : std::string_view(" ,./:+-").find(c) == std::string_view::npos ? 2 : 0;
        };
        for (std::size_t begin = 0, end = 0; begin < m_text.size(); begin = end) {
            while (end < m_text.size() && kind(m_text[end]) == kind(m_text[begin])) {
                ++end;
            }
            if (kind(m_text[begin]) != 0) {
                m_pieces.push_back(
                    {std::string_view(m_text).substr(begin, end - begin), begin > 0 ? m_text[begin - 1] : '\0'});
            }
        }
    }

    Piece peek(std::size_t ahead = 0) const {
        return m_next + ahead < m_pieces.size() ? m_pieces[m_next + ahead] : Piece();
    }
    Piece take() { return done() ? Piece() : m_pieces[m_next++]; }
    bool done() const { return m_next == m_pieces.size(); }
    bool skip(std::initializer_list<std::string_view> words) {
        const bool found = std::ranges::find(words, peek().text) != words.end();
        m_next += found ? 1 : 0;
        return found;
    }

private:
    std::string m_text;
    std::vector<Piece> m_pieces;
    std::size_t m_next = 0;
};

/// The place, from 1, of the English name that `word` begins; else 0.
int nameNumber(std::string_view word, std::initializer_list<std::string_view> names) {
    const auto* found =
        std::ranges::find_if(names, [&](auto name) { return word.size() >= 3 && name.starts_with(word); });
    return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

std::optional<Time> dateOf(std::string_view y, std::int64_t m, std::int64_t d) {
    const std::int64_t number = numberOf(y) + (y.size() != 2 ? 0 : numberOf(y) < 70 ? 2000 : 1900);
    if ((y.size() != 2 && y.size() != 4) || number < 1 || m < 1 || m > 12 || d < 1 || d > 31) {
        return std::nullopt;
    }
    const year_month_day date = year(static_cast<int>(number)) / static_cast<int>(m) / static_cast<int>(d);
    return date.ok() ? std::optional<Time>(sys_days(date)) : std::nullopt;
}

Stamp plain(std::optional<Time> time) {
    return {time, time};
}

std::optional<Time> compactDate(std::string_view digits) {
    return dateOf(digits.substr(0, 4), numberOf(digits.substr(4, 2)), numberOf(digits.substr(6, 2)));
}

std::optional<microseconds> clockOf(std::int64_t hour, std::int64_t minute, std::int64_t second) {
    const bool valid = hour >= 0 && hour < 24 && minute >= 0 && minute < 60 && second >= 0 && second < 60;
    return valid ? std::optional<microseconds>(hours(hour) + minutes(minute) + seconds(second)) : std::nullopt;
}

std::optional<microseconds> compactClock(std::string_view digits) {
    return clockOf(numberOf(digits.substr(0, 2)), numberOf(digits.substr(2, 2)),
                   digits.size() == 6 ? numberOf(digits.substr(4)) : 0);
}

/// Seconds, milliseconds, microseconds or nanoseconds since 1970, a spreadsheet's day number, or a date in digits.
Stamp readNumber(std::string_view whole, std::string_view fraction) {
    const std::size_t digits = whole.size();
    const std::int64_t value = numberOf(whole);
    if (digits == 5) {
        return plain(sys_days(1899y / December / 30) + days(value) +
                     round<milliseconds>(fractionOf(fraction, days(1))));
    }
    if (digits == 8 || (digits == 12 && whole[0] < '3') || digits == 14) {
        const auto date = compactDate(whole);
        const auto clock = digits == 8 ? 0us : compactClock(whole.substr(8));
        // Only seconds have a fraction: in 20240423.1405 it is more likely the clock.
        const bool valid = date && clock && (digits == 14 || fraction.find_first_not_of('0') == std::string_view::npos);
        return plain(valid ? std::optional(*date + *clock + fractionOf(fraction, 1s)) : std::nullopt);
    }
    // Before September 2001 each unit has a digit fewer.
    if (value < 0 || digits < 9 || digits > 19 || digits % 3 == 2) {
        return {};
    }
    const microseconds unit = digits <= 10 ? 1s : digits <= 13 ? 1ms : 1us;
    const Time time(digits >= 18 ? microseconds(value / 1000) : value * unit + fractionOf(fraction, unit));
    return {time, time, true};
}

Stamp readDate(Pieces& in) {
    if (nameNumber(in.peek().text, {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}) >
        0) {
        in.take();
    }
    if (in.peek().isNumber() && in.peek().text.size() == 8) {
        return plain(compactDate(in.take().text));
    }
    int named = 0;
    std::vector<Piece> numbers;
    while (numbers.size() + (named > 0 ? 1 : 0) < 3) {
        const Piece piece = in.take();
        if (piece.isNumber() && piece.before != ':') {
            numbers.push_back(piece);
            in.skip({"st", "nd", "rd", "th"});
            continue;
        }
        const int month = nameNumber(piece.text, {"january", "february", "march", "april", "may", "june", "july",
                                                  "august", "september", "october", "november", "december"});
        if (month == 0 || named > 0) {
            return {};
        }
        named = month;
    }
    const std::string_view first = numbers[0].text;
    const std::string_view second = numbers[1].text;
    if (named > 0) {
        return plain(first.size() == 4 ? dateOf(first, named, numberOf(second))
                                       : dateOf(second, named, numberOf(first)));
    }
    const std::string_view third = numbers[2].text;
    if (first.size() == 4) {
        return plain(dateOf(first, numberOf(second), numberOf(third)));
    }
    const auto dayFirst = dateOf(third, numberOf(second), numberOf(first));
    // Nobody who writes dots puts the month first.
    return numbers[1].before == '.' ? plain(dayFirst)
                                    : Stamp{dayFirst, dateOf(third, numberOf(first), numberOf(second))};
}

std::optional<microseconds> readClock(Pieces& in) {
    in.skip({"t", "at", "kl"});
    if (!in.peek().isNumber() || in.peek().before == '+') {
        return 0us;
    }
    const std::string_view hour = in.take().text;
    std::optional<microseconds> clock;
    if (hour.size() == 4 || hour.size() == 6) {
        clock = compactClock(hour);
    } else if (in.peek().follows(":.")) {
        const std::int64_t minute = numberOf(in.take().text);
        clock = clockOf(numberOf(hour), minute, in.peek().follows(":.") ? numberOf(in.take().text) : 0);
    }
    if (clock && in.peek().follows(".,")) {
        *clock += fractionOf(in.take().text, 1s);
    }
    const bool afternoon = in.peek().text.starts_with('p');
    if (in.skip({"am", "pm"}) || (in.peek(1).text == "m" && in.skip({"a", "p"}) && in.skip({"m"}))) {
        return clock >= 1h && clock < 13h ? std::optional(*clock % 12h + (afternoon ? 12h : 0h)) : std::nullopt;
    }
    return clock;
}

/// Reads a zone's offset; nothing where none is stated. What it cannot read stays in `in`.
std::optional<microseconds> readOffset(Pieces& in) {
    std::optional<microseconds> offset = in.skip({"z", "utc", "gmt"}) ? std::optional(0us) : std::nullopt;
    if (const Piece hour = in.peek(); hour.follows("+-") && hour.text.size() != 3 && hour.text.size() <= 4) {
        const bool apart = in.peek(1).follows(":");
        const auto size = hour.text.size() == 4
                              ? compactClock(hour.text)
                              : clockOf(numberOf(hour.text), apart ? numberOf(in.peek(1).text) : 0, 0);
        if (size) {
            offset = hour.before == '-' ? -*size : *size;
            in.take();
            if (apart) {
                in.take();
            }
            in.skip({"utc"});
        }
    }
    return offset;
}

} // namespace

Stamp parseStamp(std::string_view text) {
    if (text.size() > 100) {
        return {};
    }
    Pieces in(text);
    if (in.peek().isNumber() && in.peek().before == 0 && (in.peek(1).text.empty() || in.peek(1).follows(".,")) &&
        in.peek(2).text.empty()) {
        return readNumber(in.peek().text, in.peek(1).text);
    }
    Stamp stamp = readDate(in);
    const auto clock = readClock(in);
    const auto offset = readOffset(in);
    if (!clock || !in.done()) {
        return {};
    }
    for (auto* reading : {&stamp.dayFirst, &stamp.monthFirst}) {
        if (*reading) {
            **reading += *clock - offset.value_or(0us);
        }
    }
    stamp.zoned = offset.has_value();
    stamp.offset = duration_cast<minutes>(offset.value_or(0us));
    return stamp;
}

} // namespace newsglass
