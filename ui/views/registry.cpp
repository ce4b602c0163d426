#include "ui/views/registry.h"

#include "ui/views/cast/cast_view.h"
#include "ui/views/deepvt/deepvt_view.h"
#include "ui/views/digat/digat_view.h"
#include "ui/views/fum/fum_view.h"
#include "ui/views/gazrec/gazrec_view.h"

namespace newsglass::ui {
namespace {

std::vector<ViewFactory>& factories() {
    static std::vector all{factoryOf<CastView>("cast"), factoryOf<DeepVtView>("deepvt"), factoryOf<DigatView>("digat"),
                           factoryOf<FumView>("fum"), factoryOf<GazrecView>("gazrec")};
    return all;
}

} // namespace

void registerView(ViewFactory factory) {
    if (findView(modelInfo(factory.model).key)) {
        throw Error("The model \"" + factory.model + "\" has a view already.");
    }
    factories().push_back(std::move(factory));
}

std::vector<std::string> modelsWithViews() {
    std::vector<std::string> models(factories().size());
    std::ranges::transform(factories(), models.begin(), &ViewFactory::model);
    return models;
}

const ViewFactory* findView(std::string_view model) {
    const auto found = std::ranges::find(factories(), model, &ViewFactory::model);
    return found == factories().end() ? nullptr : &*found;
}

} // namespace newsglass::ui
