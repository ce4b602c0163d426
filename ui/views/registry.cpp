#include "ui/views/registry.h"

#include "ui/views/cast/cast_view.h"
#include "ui/views/deepvt/deepvt_view.h"
#include "ui/views/digat/digat_view.h"
#include "ui/views/fum/fum_view.h"
#include "ui/views/gazrec/gazrec_view.h"

#include <array>

namespace newsglass::ui {
namespace {

template <class View>
ModelView* make(const ViewContext& context, QWidget* parent) {
    return new View(context, parent);
}

} // namespace

std::span<const ViewFactory> modelViews() {
    static constexpr std::array<ViewFactory, 5> views{{{"cast", make<CastView>},
                                                       {"deepvt", make<DeepVtView>},
                                                       {"digat", make<DigatView>},
                                                       {"fum", make<FumView>},
                                                       {"gazrec", make<GazrecView>}}};
    return views;
}

} // namespace newsglass::ui
