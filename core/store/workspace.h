#pragma once

#include "core/values/case.h"
#include "core/values/dataset_summary.h"
#include "core/values/impression_search.h"
#include "datasets/progress.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <unordered_map>

namespace SQLite {
class Database;
}

namespace newsglass {

namespace store {
class Connection;
}

/// A connection to a workspace file. Each thread opens its own; other threads and processes may write meanwhile.
/// Failures are reported as exceptions whose message can be shown.
class Workspace {
public:
    /// Opens a workspace. Throws Error when the file is absent, is no workspace, or comes from a newer version.
    static Workspace open(const std::filesystem::path& file);
    /// Opens the file, first making an empty workspace there if there is none.
    static Workspace openOrCreate(const std::filesystem::path& file);
    /// Makes an empty workspace that is held in memory until it is copied. Messages call it `name`.
    static Workspace inMemory(const std::filesystem::path& name);

    Workspace(Workspace&&) noexcept;
    Workspace& operator=(Workspace&&) noexcept;
    ~Workspace();

    const std::filesystem::path& file() const { return file_; }
    /// A number that changes whenever another connection has committed.
    std::int64_t dataVersion() const;
    /// Writes a whole, compact copy, with the mode of this workspace's file or else of `like`. Throws Error rather than
    /// replace an existing file.
    void copyTo(const std::filesystem::path& target, const std::optional<std::filesystem::path>& like = {}) const;
    /// Saves all that it holds if its files have been removed or replaced, and returns where: in its own file where
    /// that is safe, else in a new one. That must then be opened anew. Returns nothing while all is well.
    std::optional<std::filesystem::path> rescue() const;

    /// The dataset's summary; nothing until data has been imported.
    std::optional<DatasetSummary> summary() const;
    /// One split's summary. Throws Error, naming the splits there are.
    SplitSummary split(std::string_view name) const;

    /// One article. The same index gives the same pointer, which is what a TrainedRecommender's caches go by.
    ArticleRef article(ArticleIndex index) const;
    std::vector<ArticleRef> articles(std::span<const ArticleIndex> indices) const;
    std::optional<ArticleIndex> findArticle(std::string_view id) const;
    /// Every article, by id. With `liveAt`, those that were out by then and are published or shown within a day of it.
    /// One without a date of publication is out from its first showing.
    std::vector<ArticleIndex> catalogue(std::optional<Time> liveAt = {}) const;
    /// At most `limit` articles whose id is `text` or whose headline holds it, by id.
    std::vector<ArticleIndex> searchArticles(std::string_view text, int limit) const;

    StoredImpression impression(ImpressionKey key) const;
    /// The impression with this id in a split. Throws Error, naming the split that has this id if another does.
    StoredImpression impression(std::string_view split, std::string_view id) const;
    /// A reader's latest impression. Throws Error for an unknown reader.
    StoredImpression latestImpression(std::string_view reader) const;
    /// Streams a split. Throws Error for an unknown split.
    void forEachImpression(std::string_view name, const std::function<void(StoredImpression)>& visit,
                           ImpressionOrder order = ImpressionOrder::ByTime) const;
    /// At most `count` keys, evenly spread over a split in the order of time; none for an unknown split.
    std::vector<ImpressionKey> sampleImpressions(std::string_view split, int count) const;
    /// Searches the impressions. Held-out ones come first, then by time.
    std::vector<ImpressionHit> search(const ImpressionSearch& search) const;
    Case caseOf(const Impression& impression) const;

    /// The runs, oldest first, without the connected models and the baselines.
    std::vector<Run> runs() const;
    /// The runs, then the connected models, and then the baselines.
    std::vector<Run> recommenders() const;
    Run run(RunId id) const;
    /// The run chosen for this model, by default its latest finished one, or else its latest that can be loaded.
    std::optional<Run> activeRun(std::string_view model) const;
    /// Makes a run its model's active one, until another is chosen or this one is deleted.
    void setActiveRun(RunId id);
    std::vector<CurvePoint> curve(RunId id) const;

    /// The window's state, as JSON text of its own making.
    std::optional<std::string> session(std::string_view name) const;
    void saveSession(std::string_view name, std::string_view state);

    /// The SQLite connection, for the other parts of core/store.
    SQLite::Database& database() const;

private:
    Workspace(std::filesystem::path file, std::unique_ptr<store::Connection> database, bool create);

    std::filesystem::path file_;
    std::unique_ptr<store::Connection> database_;
    mutable std::unordered_map<ArticleIndex, ArticleRef> articles_;
};

} // namespace newsglass
