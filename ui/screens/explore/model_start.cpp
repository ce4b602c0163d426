#include "ui/screens/explore/model_start.h"

#include "core/recommend/connected/connected.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

ModelStart::Offer ModelStart::offerFor(const Run& connected) {
    const auto [known, isNew] = offers_.try_emplace(
        connected.connection, Offer{tr("%1 has not been started.").arg(modelName(connected.model))});
    if (isNew) {
        look(connected);
    }
    return known->second;
}

void ModelStart::look(const Run& connected) {
    const auto read = [connected](JobContext& job) {
        return destinationOf(connected::recordOf(job.client.workspace(), connected).connection);
    };
    const auto show = [this, connected](const std::string& destination) {
        const QString name = modelName(connected.model);
        offer(connected, {tr("%1 is a connected model, and is not called until you start it.\n\n%2")
                              .arg(name, viz::fromUtf8(destination)),
                          tr("Start %1").arg(name), [this, connected] { start(connected); }});
    };
    const auto fail = [this, connected](const QString& message) {
        offer(connected, {message + tr(" That is done on the Train screen, under Your model.")});
    };
    openWorkspace_.records().add(this, jobOf(read, show, fail));
}

void ModelStart::start(const Run& connected) {
    offer(connected, {tr("Starting %1…").arg(modelName(connected.model))});
    openWorkspace_.startModel(connected, this, [this, connected](const QString& message) {
        offer(connected, {message, tr("Try again"), [this, connected] { start(connected); }});
    });
}

void ModelStart::offer(const Run& connected, Offer next) {
    offers_[connected.connection] = std::move(next);
    emit changed();
}

} // namespace newsglass::ui
