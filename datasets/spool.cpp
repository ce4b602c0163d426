#include "datasets/spool.h"

#include <algorithm>
#include <cstring>
#include <unistd.h>
#include <utility>

namespace newsglass {
namespace {

template <class Transfer>
void eachField(auto& record, Transfer& transfer) {
    if constexpr (requires { record.causes; }) {
        transfer(record.clicked);
        transfer(record.causes);
    } else {
        auto& [id, reader, time, history, historyTimes, candidates, clicked, planted, positions, interests, extras,
               sampled] = record; // So that a new member does not compile until it is listed.
        [&](auto&... fields) { (transfer(fields), ...); }(id, reader, time, history, historyTimes, candidates, clicked,
                                                          planted, positions, interests, extras, sampled);
    }
}

template <class T>
concept Plain = std::is_trivially_copyable_v<T>;

struct Writer {
    std::string& bytes;

    template <class T>
    void operator()(const T& value) {
        if constexpr (Plain<T>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (std::ranges::range<T>) {
            (*this)(static_cast<std::uint32_t>(value.size()));
            if constexpr (Plain<typename T::value_type>) {
                bytes.append(reinterpret_cast<const char*>(value.data()), std::span(value).size_bytes());
            } else {
                std::ranges::for_each(value, *this);
            }
        } else {
            eachField(value, *this);
        }
    }
};

struct Reader {
    const char* next;

    void take(void* target, std::size_t bytes) {
        std::copy_n(std::exchange(next, next + bytes), bytes, static_cast<char*>(target));
    }

    template <class T>
    void operator()(T& value) {
        if constexpr (Plain<T>) {
            take(&value, sizeof value);
        } else if constexpr (std::ranges::range<T>) {
            std::uint32_t size = 0;
            (*this)(size);
            value.resize(size);
            if constexpr (Plain<typename T::value_type>) {
                take(value.data(), std::span(value).size_bytes());
            } else {
                std::ranges::for_each(value, std::ref(*this));
            }
        } else {
            eachField(value, *this);
        }
    }
};

[[noreturn]] void fail(const char* action) {
    const std::string cause = std::strerror(errno);
    throw Error(std::string("Cannot ") + action + " a temporary file in " +
                std::filesystem::temp_directory_path().string() + ": " + cause + ". TMPDIR names another folder.");
}

} // namespace

Spool::Entry Spool::add(const Impression& impression) {
    if (m_latest.size() > m_buffered) {
        flush();
    }
    const std::size_t start = m_latest.size();
    Writer{m_latest}(impression);
    return {impression.time, m_written + start, m_latest.size() - start};
}

void Spool::flush() {
    if (!m_file) {
        std::string name = std::filesystem::temp_directory_path() / "newsglass-XXXXXX";
        const int descriptor = mkstemp(name.data());
        if (descriptor < 0) {
            fail("make");
        }
        unlink(name.c_str());
        m_file.reset(fdopen(descriptor, "w+"));
    }
    if (!m_file || std::fwrite(m_latest.data(), 1, m_latest.size(), m_file.get()) != m_latest.size() ||
        std::fflush(m_file.get()) != 0) {
        fail("write");
    }
    m_written += m_latest.size();
    m_latest.clear();
}

void Spool::forEach(std::span<const Entry> entries, const std::function<void(const Impression&, std::size_t)>& visit,
                    const Progress& progress, std::string_view stage) const {
    constexpr std::size_t readAhead = std::size_t{1} << 18;
    std::string window;
    std::size_t start = 0;
    Impression impression;
    for (std::size_t place = 0; place < entries.size(); ++place) {
        if (place % 4096 == 0) {
            progress.report(stage, static_cast<double>(place) / static_cast<double>(entries.size()));
        }
        const Entry& entry = entries[place];
        const bool inFile = entry.offset < m_written;
        if (inFile && (entry.offset < start || entry.offset + entry.bytes > start + window.size())) {
            start = entry.offset;
            window.resize(std::min(std::max(readAhead, entry.bytes), m_written - start));
            if (pread(fileno(m_file.get()), window.data(), window.size(), static_cast<off_t>(start)) !=
                std::ssize(window)) {
                fail("read");
            }
        }
        Reader{inFile ? &window[entry.offset - start] : &m_latest[entry.offset - m_written]}(impression);
        visit(impression, place);
    }
}

void SpooledLog::spoolSplits() {
    for (const Split& split : std::exchange(dataset.splits, {})) {
        splits.push_back({split.name, split.labelled});
        for (const Impression& impression : split.impressions) {
            splits.back().impressions.push_back(spool.add(impression));
        }
    }
}

Dataset SpooledLog::whole() && {
    for (const SpooledSplit& split : splits) {
        dataset.splits.push_back({split.name, split.labelled, std::vector<Impression>(split.impressions.size())});
        spool.forEach(split.impressions, [&](const Impression& impression, std::size_t place) {
            dataset.splits.back().impressions[place] = impression;
        });
    }
    return std::move(dataset);
}

} // namespace newsglass
