#include "core/store/fitted_clicks.h"

#include "core/store/blobs.h"
#include "core/store/dataset_store.h"

#include <algorithm>

namespace newsglass::store {
namespace {

constexpr std::string_view blobName = "fitted_clicks";
constexpr std::int64_t mostClicks = std::int64_t{1} << 50;

} // namespace

std::optional<FittedClicks> FittedClicks::read(const SQLite::Database& database) {
    const std::string bytes = readBlob(database, std::nullopt, blobName);
    FittedClicks clicks;
    clicks.counts_.resize(articleCount(database));
    if (bytes.empty() || bytes.size() != std::span(clicks.counts_).size_bytes()) {
        return {};
    }
    std::ranges::copy(bytes, reinterpret_cast<char*>(clicks.counts_.data()));
    const auto [least, most] = std::ranges::minmax(clicks.counts_);
    return least >= 0 && most <= mostClicks ? std::optional(std::move(clicks)) : std::nullopt;
}

void FittedClicks::drop(SQLite::Database& database) {
    removeBlob(database, std::nullopt, blobName);
}

void FittedClicks::write(SQLite::Database& database) const {
    std::vector<std::int64_t> all = counts_;
    all.resize(articleCount(database));
    writeBlob(database, std::nullopt, blobName,
              {reinterpret_cast<const char*>(all.data()), std::span(all).size_bytes()});
}

void FittedClicks::count(const Impression& fitted, int sign) {
    const auto note = [&](std::size_t article) {
        if (article >= counts_.size()) {
            counts_.resize(article + 1);
        }
        counts_.at(article) += sign;
    };
    for (const ArticleIndex click : fitted.history) {
        note(click);
    }
    for (std::size_t place = 0; place < fitted.clicked.size(); ++place) {
        if (fitted.clicked[place] != 0) {
            note(fitted.candidates.at(place));
        }
    }
}

} // namespace newsglass::store
