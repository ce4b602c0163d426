#include "core/analysis/editorial/inquiry.h"

#include "core/recommend/evaluate.h"
#include "core/runtime/run_data.h"
#include "core/runtime/trained_recommender.h"
#include "core/store/blobs.h"
#include "core/store/dataset_store.h"
#include "core/store/faults.h"
#include "core/store/sql.h"
#include "core/values/checksum.h"

namespace newsglass::overview {

void Inquiry::requireRerun() const {
    if (!canRerun()) {
        throw UsageError("A recorded ranking cannot be asked about cases that it never saw. Choose a model.");
    }
}

std::vector<std::vector<int>> Inquiry::rank(std::span<const Case> cases, std::string_view stage) const {
    constexpr std::size_t atOnce = 32;
    std::vector<std::vector<int>> ranks;
    while (ranks.size() < cases.size()) {
        progress.report(stage, static_cast<double>(ranks.size()) / static_cast<double>(cases.size()));
        const auto some = cases.subspan(ranks.size(), std::min(atOnce, cases.size() - ranks.size()));
        for (const std::vector<float>& scores : load(subject).score(some, {{}, progress.stop})) {
            ranks.push_back(ranksOf(scores, cases[ranks.size()].candidates));
        }
    }
    return ranks;
}

std::size_t Inquiry::affordable(std::size_t wanted, std::size_t casesEach) const {
    constexpr std::size_t fewest = 30;
    const std::optional<Budget> budget = load(subject).budget();
    return budget ? std::min(wanted, std::max(fewest, static_cast<std::size_t>(budget->method) / casesEach)) : wanted;
}

std::string Inquiry::storedBytes(const std::string& name, const std::function<std::string()>& work) const {
    const std::string blob = "derived/editorial/" + log.split + "/" + name;
    const auto owner = canRerun() ? std::optional(subject.run) : std::nullopt;
    // The seal ties the bytes to the data and to the run's version, and shows any damage.
    const auto sealOf = [&](std::string_view bytes) {
        return std::to_string(checksum(bytes, checksum(log.stamp + "/" + std::to_string(subject.version)))) + "\n";
    };
    const std::string found = store::readBlob(workspace.database(), owner, blob);
    if (std::string bytes = found.substr(found.find('\n') + 1); found.starts_with(sealOf(bytes))) {
        return bytes;
    }
    std::string bytes = work();
    store::ifWritable([&] {
        sql::Transaction transaction(workspace.database());
        const auto isSubject = [&](const Run& run) { return run.id == owner && run.bestEpoch == subject.version; };
        if (store::dataStamp(workspace) == log.stamp &&
            (!owner || std::ranges::any_of(workspace.recommenders(), isSubject))) {
            store::writeBlob(workspace.database(), owner, blob, sealOf(bytes) + bytes);
            transaction.commit();
        }
    });
    return bytes;
}

Inquiry inquiryInto(const Workspace& workspace, const LogTable& log, RecommenderId subject, Device device,
                    const Progress& progress) {
    const auto loaded = std::make_shared<std::map<std::string, std::unique_ptr<Recommender>>>();
    const auto load = [&workspace, loaded, device, stop = progress.stop](const RecommenderId& wanted) -> Recommender& {
        std::unique_ptr<Recommender>& recommender = (*loaded)[wanted.key];
        if (!recommender) {
            const Run run =
                wanted.origin == Origin::OtherSystem ? Run{.origin = wanted.origin} : workspace.run(wanted.run);
            recommender = loadRecommender(workspace, run, device, {}, {{}, stop});
        }
        return *recommender;
    };
    return {workspace, log, std::move(subject), load, progress};
}

Rows SplitRanks::among(Rows rows) const {
    std::erase_if(rows, [this](std::int32_t row) { return of(row).front() == 0; });
    return rows;
}

SplitRanks splitRanksOf(const Inquiry& inquiry) {
    const LogTable& log = inquiry.log;
    const auto work = [&] {
        Recommender& recommender = inquiry.load(inquiry.subject);
        requireUnseen(inquiry.workspace, recommender.run(), log.split);
        std::vector<int> all;
        const auto note = [&](const Scored& scored) {
            const std::vector<ArticleIndex>& candidates = scored.impression.candidates;
            std::vector<int> ranks = ranksOf(scored.scores, inquiry.workspace.articles(candidates));
            ranks.resize(candidates.size());
            std::multimap<std::int32_t, int> byId;
            for (std::size_t place = 0; place < candidates.size(); ++place) {
                byId.emplace(log.placeById.at(candidates[place]), ranks[place]);
            }
            std::ranges::transform(byId, std::back_inserter(all), [](const auto& each) { return each.second; });
        };
        evaluateSplit(inquiry.workspace, log.split, recommender, note, inquiry.progress);
        if (all.size() != log.candidates.size() || store::dataStamp(inquiry.workspace) != log.stamp) {
            throw Error("Another program changed the data meanwhile; try again.");
        }
        return all;
    };
    return {&log, inquiry.stored<int>("ranks", work)};
}

std::vector<ArticleIndex> topOf(std::span<const ArticleIndex> candidates, std::span<const int> ranks, int top) {
    std::vector<ArticleIndex> list(std::min<std::size_t>(top, candidates.size()), noArticle);
    for (std::size_t place = 0; place < ranks.size(); ++place) {
        if (ranks[place] > 0 && ranks[place] <= std::ssize(list)) {
            list[ranks[place] - 1] = candidates[place];
        }
    }
    std::erase(list, noArticle);
    return list;
}

Rows sampleRows(const Rows& rows, std::size_t count) {
    Picks picks(rows.size());
    std::ranges::transform(rows, picks.begin(), [](std::int32_t row) { return Pick{row}; });
    Rows sample;
    std::ranges::transform(sampleOf(std::move(picks), count), std::back_inserter(sample), &Pick::row);
    std::ranges::sort(sample);
    return sample;
}

Case caseOf(const Inquiry& inquiry, std::int32_t row) {
    Case found = inquiry.workspace.caseOf(inquiry.workspace.impression(inquiry.log.keys[row]));
    found.candidates = inquiry.workspace.articles(inquiry.log.candidatesOf(row));
    return found;
}

std::int64_t ReaderMean::readers() const {
    std::vector<std::int32_t> sorted = readers_;
    std::ranges::sort(sorted);
    return std::ranges::unique(sorted).begin() - sorted.begin();
}

std::optional<Estimate> ReaderMean::estimate() const {
    return values_.empty() ? std::nullopt : std::optional(groupedMean(values_, readers_));
}

} // namespace newsglass::overview
