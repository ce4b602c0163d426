#include "core/store/dataset_store.h"

#include "core/store/blobs.h"
#include "core/store/sql.h"
#include "core/text/tokens.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>
#include <unordered_set>

template <>
struct nlohmann::adl_serializer<newsglass::Time> {
    static void to_json(json& stored, newsglass::Time time) { stored = time.time_since_epoch().count(); }
    static void from_json(const json& stored, newsglass::Time& time) {
        time = newsglass::Time(newsglass::Time::duration(stored.get<std::int64_t>()));
    }
};

namespace newsglass {

// These names are part of the workspace format.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SplitSummary, name, labelled, impressions, clicks, first, last)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CategorySummary, name, articles)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(UnknownIds, distinct, inHistories, inCandidates)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VectorSummary, file, width, words, coverage)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DatasetSummary, name, synthetic, articles, withAbstract, withBody, readers, splits,
                                   categories, unknownIds, vectors, notes)

namespace {

DatasetSummary summarise(const Dataset& dataset, const VectorSummary& vectors) {
    DatasetSummary summary{.name = dataset.name,
                           .synthetic = dataset.synthetic,
                           .unknownIds = dataset.unknownIds,
                           .vectors = vectors,
                           .notes = dataset.notes};
    std::map<std::string, std::int64_t> categories;
    for (const Article& article : dataset.articles) {
        if (!article.missing) {
            ++summary.articles;
            summary.withAbstract += article.abstract.empty() ? 0 : 1;
            summary.withBody += article.body.empty() ? 0 : 1;
            ++categories[article.category];
        }
    }
    for (const auto& [name, articles] : categories) {
        summary.categories.push_back({name, articles});
    }
    std::ranges::stable_sort(summary.categories, std::greater(), &CategorySummary::articles);

    std::unordered_set<std::string_view> readers;
    for (const Split& split : dataset.splits) {
        SplitSummary& counts = summary.splits.emplace_back(SplitSummary{split.name, split.labelled});
        for (const Impression& impression : split.impressions) {
            counts.first = counts.impressions++ == 0 ? impression.time : std::min(counts.first, impression.time);
            counts.last = std::max({counts.first, counts.last, impression.time});
            counts.clicks += std::ranges::count(impression.clicked, 1);
            readers.insert(impression.reader);
        }
    }
    summary.readers = std::ssize(readers);
    return summary;
}

std::vector<Role> rolesIn(const Split& split) {
    const bool training = split.name == trainSplit && split.labelled;
    std::vector<Role> roles(split.impressions.size(), training ? Role::Fitting : Role::HeldOut);
    if (training) {
        std::vector<std::size_t> byTime(roles.size());
        std::iota(byTime.begin(), byTime.end(), 0);
        std::ranges::stable_sort(byTime, {}, [&](std::size_t i) { return split.impressions[i].time; });
        for (const std::size_t late : std::span(byTime).last(roles.size() / 10)) {
            roles[late] = Role::Validation;
        }
    }
    return roles;
}

/// What the log says of an article.
struct Use {
    std::optional<Time> firstShown;
    std::optional<Time> lastShown;
    bool clickedInFitting = false;
};

std::vector<Use> usesIn(const Dataset& dataset) {
    std::vector<Use> uses(dataset.articles.size());
    for (const Split& split : dataset.splits) {
        const std::vector<Role> roles = rolesIn(split);
        for (std::size_t i = 0; i < roles.size(); ++i) {
            const Impression& impression = split.impressions[i];
            const bool fitting = roles[i] == Role::Fitting;
            for (const ArticleIndex click : impression.history) {
                uses[click].clickedInFitting |= fitting;
            }
            for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
                Use& use = uses[impression.candidates[place]];
                use.firstShown = std::min(use.firstShown.value_or(impression.time), impression.time);
                use.lastShown = std::max(use.lastShown.value_or(impression.time), impression.time);
                use.clickedInFitting |= fitting && impression.clicked[place] != 0;
            }
        }
    }
    return uses;
}

void writeArticles(SQLite::Database& database, const Dataset& dataset, const std::vector<Use>& uses) {
    SQLite::Statement insert(database, "INSERT INTO articles VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (std::size_t key = 0; key < dataset.articles.size(); ++key) {
        const Article& a = dataset.articles[key];
        sql::with(insert, key, a.id, a.category, a.subcategory, a.title, lowerCase(a.title), a.missing, a.published,
                  uses[key].firstShown, uses[key].lastShown, a.url, nlohmann::json(a.entities).dump(), a.abstract,
                  a.body)
            .exec();
    }
}

std::optional<std::string> plantedText(const Impression& impression) {
    nlohmann::json causes;
    for (const PlantedCause& planted : impression.planted) {
        causes.push_back(std::pair(planted.clicked, planted.causes));
    }
    return causes.empty() ? std::nullopt : std::optional(causes.dump());
}

void writeSplit(SQLite::Database& database, const Dataset& dataset, const Split& split, const std::vector<Use>& uses,
                const Progress& progress) {
    SQLite::Statement insert(database, "INSERT INTO impressions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    const std::vector<Role> roles = rolesIn(split);
    for (std::size_t i = 0; i < roles.size(); ++i) {
        if (i % 4096 == 0) {
            progress.report("Writing the " + split.name + " split",
                            static_cast<double>(i) / static_cast<double>(roles.size()));
        }
        const Impression& row = split.impressions[i];
        bool coldArticle = false;
        bool hasBody = false;
        for (std::size_t place = 0; place < row.candidates.size(); ++place) {
            coldArticle |=
                !row.clicked.empty() && row.clicked[place] != 0 && !uses[row.candidates[place]].clickedInFitting;
            hasBody |= !dataset.articles[row.candidates[place]].body.empty();
        }
        sql::with(insert, split.name, row.id, row.reader, row.time, roles[i], coldArticle, hasBody,
                  sql::blob(row.history), sql::blob(row.historyTimes), sql::blob(row.candidates),
                  sql::blob(row.clicked), plantedText(row))
            .exec();
    }
}

} // namespace

std::optional<DatasetSummary> Workspace::summary() const {
    auto row = sql::query(*database_, "SELECT summary FROM dataset");
    return row.executeStep() ? std::optional(nlohmann::json::parse(row.getColumn(0).getString()).get<DatasetSummary>())
                             : std::nullopt;
}

void store::requireEmpty(const Workspace& workspace) {
    if (workspace.summary()) {
        throw Error(workspace.file().string() + " already holds a dataset; import into a new workspace.");
    }
}

void store::writeDataset(Workspace& workspace, const Dataset& dataset, const InitialVectors& vectors,
                         const Progress& progress) {
    const std::vector<Use> uses = usesIn(dataset);
    // A folder's name need not be UTF-8.
    const std::string summary = nlohmann::json(summarise(dataset, vectors.summary))
                                    .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    SQLite::Database& database = workspace.database();
    SQLite::Transaction transaction = sql::write(database);
    requireEmpty(workspace);
    writeArticles(database, dataset, uses);
    for (const Split& split : dataset.splits) {
        writeSplit(database, dataset, split, uses, progress);
    }
    writeLexicon(database, std::nullopt, vectors.lexicon);
    sql::query(database, "INSERT INTO dataset VALUES (1, ?)", summary).exec();
    transaction.commit();
}

} // namespace newsglass
