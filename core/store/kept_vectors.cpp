#include "core/store/kept_vectors.h"

#include "core/store/sql.h"
#include "core/store/tensor_blobs.h"

namespace newsglass::store {

std::vector<NamedArrays> KeptVectors::recall() const {
    std::vector<NamedArrays> batches;
    if (file_.empty()) {
        return batches;
    }
    try {
        const Workspace workspace = Workspace::open(file_);
        for (const std::string& name : blobNames(workspace.database(), run_, prefix_ + "*")) {
            batches.push_back(readTensors(workspace.database(), run_, name).arrays);
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the rest are worked out again.
    }
    return batches;
}

void KeptVectors::keep(const NamedArrays& batch) const {
    if (file_.empty()) {
        return;
    }
    try {
        const Workspace workspace = Workspace::open(file_);
        SQLite::Database& database = workspace.database();
        database.setBusyTimeout(0);
        sql::Transaction transaction(database);
        writeTensors(database, run_, prefix_ + checksumOf(viewsOf(batch)), viewsOf(batch));
        transaction.commit();
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): it is busy or read-only, or the run is gone.
    }
}

} // namespace newsglass::store
