#include "core/models/registry.h"

#include "core/models/cast/cast.h"
#include "core/models/common_settings.h"
#include "core/models/deepvt/deepvt.h"
#include "core/models/digat/digat.h"
#include "core/models/fum/fum.h"
#include "core/models/gazrec/gazrec.h"
#include "core/models/nrms/nrms.h"
#include "datasets/error.h"
#include "datasets/joined.h"

#include <algorithm>

namespace newsglass {
namespace {

std::vector<const ModelInfo*>& models() {
    static std::vector all{&cast::info(), &deepvt::info(), &digat::info(),
                           &fum::info(),  &gazrec::info(), &nrms::info()};
    return all;
}

} // namespace

std::span<const ModelInfo* const> allModels() {
    return models();
}

void registerModel(const ModelInfo& model) {
    if (std::ranges::count(models(), model.key, &ModelInfo::key) > 0) {
        throw Error("There is already a model called \"" + std::string(model.key) + "\".");
    }
    models().push_back(&model);
}

const ModelInfo& modelInfo(std::string_view key) {
    std::vector<std::string_view> keys;
    for (const ModelInfo* model : allModels()) {
        if (model->key == key) {
            return *model;
        }
        keys.push_back(model->key);
    }
    throw UsageError("Unknown model \"" + std::string(key) + "\"; there are " + joined(keys, ", ") + ".");
}

Settings ModelInfo::defaults(Preset preset) const {
    std::vector<const SettingInfo*> declared(setting::common.begin(), setting::common.end());
    declared.insert(declared.end(), settings.begin(), settings.end());
    Settings values(declared, preset);
    for (const Override& change : preset == Preset::Quick ? quick : paper) {
        values.set(change);
    }
    return values;
}

Settings ModelInfo::configure(Preset preset, std::span<const Override> changes) const {
    Settings values = defaults(preset);
    for (const Override& change : changes) {
        values.set(change);
    }
    if (values.has(setting::heads.key) && values[setting::width] % values[setting::heads] != 0) {
        throw UsageError("The width, " + std::to_string(values[setting::width]) + ", must be a multiple of the " +
                         std::to_string(values[setting::heads]) + " heads.");
    }
    return values;
}

} // namespace newsglass
