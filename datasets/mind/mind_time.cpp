#include "datasets/mind/mind_time.h"

namespace newsglass::mind {
namespace {

using namespace std::chrono;

/// Consumes text from the left, and remembers whether anything it was told to expect was absent.
class Scanner {
public:
    explicit Scanner(std::string_view text) : m_rest(text) {}

    bool skip(std::string_view token) {
        const bool found = m_rest.starts_with(token);
        m_rest.remove_prefix(found ? token.size() : 0);
        return found;
    }

    void require(bool condition) { m_valid = m_valid && condition; }

    bool atDigit() const { return !m_rest.empty() && m_rest.front() >= '0' && m_rest.front() <= '9'; }

    int number(int minDigits, int maxDigits) {
        int value = 0;
        int digits = 0;
        for (; digits < maxDigits && atDigit(); ++digits) {
            value = value * 10 + (m_rest.front() - '0');
            m_rest.remove_prefix(1);
        }
        require(digits >= minDigits);
        return value;
    }

    bool succeeded() const { return m_valid && m_rest.empty(); }

private:
    std::string_view m_rest;
    bool m_valid = true;
};

year_month_day readDate(Scanner& in, bool iso) {
    const std::string_view separator = iso ? "-" : "/";
    const int first = iso ? in.number(4, 4) : in.number(1, 2);
    in.require(in.skip(separator));
    const int second = in.number(1, 2);
    in.require(in.skip(separator));
    const int third = iso ? in.number(1, 2) : in.number(4, 4);
    return iso ? year(first) / second / third : year(third) / first / second;
}

microseconds readClock(Scanner& in) {
    const int hour = in.number(1, 2);
    in.require(in.skip(":"));
    const int minute = in.number(2, 2);
    const int second = in.skip(":") ? in.number(2, 2) : 0;
    in.require(hour < 24 && minute < 60 && second < 60);
    microseconds clock = hours(hour) + minutes(minute) + seconds(second);
    if (in.skip(".")) {
        in.require(in.atDigit());
        for (microseconds place = 100ms; in.atDigit(); place /= 10) {
            clock += place * in.number(1, 1);
        }
    }
    return clock;
}

minutes readZone(Scanner& in) {
    const int sign = in.skip("+") ? 1 : in.skip("-") ? -1 : 0;
    if (sign == 0) {
        in.skip("Z");
        return 0min;
    }
    const int hour = in.number(2, 2);
    const int minute = in.skip(":") || in.atDigit() ? in.number(2, 2) : 0;
    in.require(hour < 24 && minute < 60);
    return sign * (hours(hour) + minutes(minute));
}

} // namespace

std::optional<Time> parseTime(std::string_view text) {
    const bool iso = text.find('/') == std::string_view::npos;
    Scanner in(text);
    const auto date = readDate(in, iso);
    in.require(in.skip(" ") || in.skip("T"));
    auto clock = readClock(in);
    if (iso) {
        clock -= readZone(in);
    } else {
        // Recent system locales put a narrow no-break space before AM and PM.
        in.require(in.skip(" ") || in.skip("\u202F"));
        const bool afternoon = in.skip("PM") || in.skip("pm");
        in.require((afternoon || in.skip("AM") || in.skip("am")) && clock >= 1h && clock < 13h);
        clock = clock % 12h + (afternoon ? 12h : 0h);
    }
    if (!in.succeeded() || !date.ok()) {
        return std::nullopt;
    }
    return sys_days(date) + clock;
}

} // namespace newsglass::mind
