#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <utility>

/// Values as bytes, for this program's own temporary files. A record lists its members in
/// `eachField(record, transfer)`, a function beside it.
namespace newsglass {

template <class T>
concept Plain = std::is_trivially_copyable_v<T>;

struct Pack {
    std::string& bytes;

    template <class... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

private:
    template <class T>
    void put(const T& value) {
        if constexpr (Plain<T>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (std::ranges::range<T>) {
            std::size_t size = value.size(); // Seven bits at a time, as most lists are short.
            for (; size >= 0x80; size >>= 7) {
                bytes += static_cast<char>(size | 0x80);
            }
            bytes += static_cast<char>(size);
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

struct Unpack {
    const char* next;

    template <class... Values>
    void operator()(Values&... values) {
        (get(values), ...);
    }

private:
    void take(void* target, std::size_t bytes) {
        std::copy_n(std::exchange(next, next + bytes), bytes, static_cast<char*>(target));
    }

    template <class T>
    void get(T& value) {
        if constexpr (Plain<T>) {
            take(&value, sizeof value);
        } else if constexpr (std::ranges::range<T>) {
            std::size_t size = 0;
            for (int shift = 0, more = 1; more != 0; shift += 7, more = *next++ & 0x80) {
                size |= static_cast<std::size_t>(*next & 0x7F) << shift;
            }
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

/// Matches `Record`, whether or not it is const.
template <class T, class Record>
concept Either = std::is_same_v<std::remove_const_t<T>, Record>;

} // namespace newsglass
