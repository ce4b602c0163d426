#include "datasets/time_text.h"

#include "datasets/error.h"
#include "datasets/plain_text.h"

#include <unicode/locid.h>
#include <unicode/timezone.h>

#include <array>
#include <ctime>

namespace newsglass {

std::string isoTime(Time time) {
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
    std::tm parts{};
    gmtime_r(&seconds, &parts);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M:%S", &parts)};
}

std::string preciseTime(Time time) {
    const auto fraction = (time - std::chrono::floor<std::chrono::seconds>(time)).count();
    return isoTime(time) + (fraction == 0 ? "" : "." + std::to_string(1'000'000 + fraction).substr(1));
}

struct Zone::Rules {
    std::unique_ptr<const icu::TimeZone> zone;

    /// The offsets from UTC: that of standard time, and what summer time adds to it.
    std::pair<std::chrono::milliseconds, std::chrono::milliseconds> offsetsAt(Time time, bool isLocal) const {
        using std::chrono::milliseconds;
        std::int32_t standard = 0;
        std::int32_t summer = 0;
        UErrorCode status = U_ZERO_ERROR;
        zone->getOffset(static_cast<double>(std::chrono::floor<milliseconds>(time).time_since_epoch().count()),
                        static_cast<UBool>(isLocal), standard, summer, status);
        return {milliseconds(standard), milliseconds(summer)};
    }
};

Zone::Zone(const std::string& name) : m_name(name.empty() ? "UTC" : name) {
    const std::string id = name.starts_with('+') || name.starts_with('-') ? "GMT" + name : m_name;
    m_rules = std::make_shared<const Rules>(
        Rules{std::unique_ptr<const icu::TimeZone>(icu::TimeZone::createTimeZone(icu::UnicodeString::fromUTF8(id)))});
    if (*m_rules->zone == icu::TimeZone::getUnknown()) {
        throw UsageError("There is no zone " + excerpt(name) + "; give one such as Europe/Copenhagen or +02:00.");
    }
}

Time Zone::utc(Time local) const {
    const auto [standard, summer] = m_rules->offsetsAt(local, true);
    return local - standard - summer;
}

Time Zone::local(Time utc) const {
    const auto [standard, summer] = m_rules->offsetsAt(utc, false);
    return utc + standard + summer;
}

std::string Zone::shortName(Time utc) const {
    const bool summer = m_rules->offsetsAt(utc, false).second.count() != 0;
    icu::UnicodeString name;
    std::string text;
    return m_rules->zone->getDisplayName(static_cast<UBool>(summer), icu::TimeZone::SHORT, icu::Locale::getUK(), name)
        .toUTF8String(text);
}

std::string Zone::day(Time utc) const {
    const std::string moment = isoTime(local(utc));
    return moment.substr(0, moment.find(' '));
}

std::string Zone::text(Time utc) const {
    return isoTime(local(utc)) + " " + m_name;
}

} // namespace newsglass
