#include "cli/common.h"
#include "core/data/naming.h"
#include "core/store/dataset_store.h"

namespace newsglass::cli {

Report renameValues(const Options& options, const Progress& progress) {
    if (options.categoryNames.empty() && options.valueNames.empty() && !options.lookupTable) {
        throw UsageError("Give names with --category, --value or --table.");
    }
    Workspace workspace = Workspace::open(options.workspace);
    store::requireData(workspace);
    ValueNames changes;
    if (options.lookupTable) {
        changes.byField[options.field] = readLookupTable(workspace, options.field, *options.lookupTable);
    }
    const auto take = [&](const std::string& field, const std::vector<std::string>& pairs) {
        for (const std::string& pair : pairs) {
            const std::size_t sign = pair.find('=');
            if (sign == std::string::npos) {
                throw UsageError("A name is given as OLD=NEW, such as 142=Sport, not as \"" + pair + "\".");
            }
            changes.byField[field][findCode(workspace, field, pair.substr(0, sign))] = pair.substr(sign + 1);
        }
    };
    take(std::string(categoryField), options.categoryNames);
    take(options.field, options.valueNames);
    nameValues(workspace, changes);
    return info(options, progress);
}

} // namespace newsglass::cli
