#include "core/data/erase.h"

#include "core/data/corpus_erasure.h"
#include "core/store/amendment.h"
#include "core/store/dataset_store.h"
#include "core/store/outdated_store.h"
#include "core/store/sql.h"
#include "datasets/counted.h"
#include "datasets/joined.h"
#include "datasets/time_text.h"

namespace newsglass {
namespace {

constexpr std::size_t receiptDigits = 16;

std::string named(const std::string& one, const std::vector<std::string>& names) {
    constexpr std::size_t mostListed = 12;
    const std::vector listed(names.begin(), names.begin() + std::min(names.size(), mostListed));
    return counted(std::ssize(names), one) + ": \"" + joined(listed, "\", \"") + "\"" +
           (names.size() > mostListed ? " and others" : "");
}

Erasure erasureOf(const Workspace& workspace, const std::string& reader, const store::ReaderTraces& traces) {
    const store::ErasedReaders erased(workspace);
    Erasure erasure{.receipt = erased.hashOf(reader).substr(0, receiptDigits), .data = traces.data()};
    if (erasure.data.impressions + erasure.data.clicks == 0) {
        erasure.time = erased.timeOf(reader);
        erasure.doneBefore = true;
        if (!erasure.time) {
            throw Error("There is no reader " + reader + ".");
        }
    }
    for (const Run& run : workspace.runs()) {
        if (std::ranges::find_first_of(run.data.trainOn, erasure.data.splits) != run.data.trainOn.end() &&
            std::ranges::count(erasure.data.keptRuns, run.id) == 0) {
            erasure.runs.push_back(run.id);
        }
    }
    return erasure;
}

} // namespace

std::vector<std::string> Erasure::losses() const {
    std::vector lines{counted(data.impressions, "impression") + ", and their clicks on " +
                      counted(data.clicks, "article")};
    if (!data.bookmarks.empty()) {
        lines.push_back(time ? counted(std::ssize(data.bookmarks), "bookmark") : named("bookmark", data.bookmarks));
    }
    if (!data.keptRuns.empty()) {
        lines.push_back(counted(std::ssize(data.keptRuns), "copy of a run", "copies of runs") +
                        " that only those bookmarks use");
    }
    if (data.editedImpressions > 0) {
        lines.push_back("Your edits to " + counted(data.editedImpressions, "impression"));
    }
    if (data.filters > 0) {
        lines.push_back(counted(data.filters, "saved filter") + " on a value that only this reader has");
    }
    if (data.mentions > 0) {
        lines.push_back("Their id or details, from " +
                        counted(data.mentions, "title, note or name", "titles, notes or names"));
    }
    return lines;
}

std::string Erasure::runsText() const {
    std::vector<std::string> ids(runs.size());
    std::ranges::transform(runs, ids.begin(), [](RunId id) { return std::to_string(id); });
    return runs.empty() ? ""
                        : "What was learned from their clicks stays in the weights of " +
                              std::string(runs.size() == 1 ? "run " : "runs ") + joined(ids, ", ") +
                              ". To be rid of that too, train anew and delete the old.";
}

std::string Erasure::text() const {
    std::string heading = time ? "Receipt " + receipt + ". The reader was erased on " + isoTime(*time) +
                                     " UTC, and is left out of every log that is added.\n"
                               : "";
    if (doneBefore) {
        return heading;
    }
    return heading + (time ? "Removed:" : "It removes:") + "\n  • " + joined(losses(), "\n  • ") + "\n" +
           (runs.empty() ? "" : runsText() + "\n") +
           (time ? "Copies and exports that were made earlier are unchanged.\n" : "");
}

Erasure planErasure(const Workspace& workspace, const std::string& reader) {
    const sql::Transaction snapshot(workspace.database(), sql::Transaction::Read);
    store::requireData(workspace);
    return erasureOf(workspace, reader, store::ReaderTraces(workspace, reader));
}

Erasure eraseReader(const std::filesystem::path& file, const std::string& reader) {
    Workspace workspace = Workspace::open(file);
    store::requireWritable(file);
    sql::Transaction transaction(workspace.database());
    DatasetSummary described = store::requireData(workspace);
    const store::ReaderTraces traces(workspace, reader);
    Erasure erasure = erasureOf(workspace, reader, traces);
    if (!erasure.doneBefore) {
        erasure.time = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
        eraseFromCorpora(workspace, reader);
        store::Amendment amendment(workspace);
        traces.remove(amendment, described);
        store::ErasedReaders(workspace).add(workspace, reader, *erasure.time);
        store::markOutdated(workspace);
        amendment.finish(described);
    }
    transaction.commit();
    std::ranges::fill(erasure.data.bookmarks, ""); // A title is often the headline of what they read.
    try {
        store::scrubErased(workspace, std::chrono::minutes(1));
    } catch (const store::Unwritable& failure) {
        throw Error(erasure.text() +
                    "Traces stay in the file's free space until it is next opened and can be rewritten, "
                    "which needs room for a copy of it both in TMPDIR and beside it. " +
                    failure.what());
    }
    return erasure;
}

} // namespace newsglass
