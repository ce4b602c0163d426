#include "ui/views/digat/cuts.h"

#include "ui/views/shared/phrases.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <algorithm>

namespace newsglass::ui::digat {

using newsglass::digat::cutEdge;
using newsglass::digat::cutNode;

Cuts::Cuts(const DigatPicture& picture, Side side, const Conditions& conditions)
    : side_(side),
      inForce_(conditions.interventions),
      articles_(static_cast<int>(side == Side::News ? picture.news.size() : picture.clicks.size())) {
    for (int node = 0; node < articles_; ++node) {
        const Article& article = side == Side::News ? *picture.news[node].article : *picture.clicks[node];
        ids_.push_back(article.id);
        names_ << headline(article);
    }
    if (side == Side::Reader) {
        for (const std::string& topic : picture.topics) {
            ids_.push_back(newsglass::digat::topicNode(topic));
            names_ << categoryText(topic);
        }
    }
}

bool Cuts::hasNode(int node) const {
    // The candidate may have been cut as another's neighbour, which does not hold for a root.
    return (side_ == Side::Reader || node > 0) && std::ranges::count(inForce_, cutNode(side_, ids_.at(node))) > 0;
}

bool Cuts::hasEdge(int one, int other) const {
    return !inForce_.empty() && std::ranges::count(inForce_, cutEdge(side_, ids_.at(one), ids_.at(other))) > 0;
}

QString Cuts::mention(int node, int length) const {
    return node < articles_ ? viz::quoted(viz::shortened(names_.at(node), length)) : names_.at(node);
}

Applied Cuts::ofNode(int node) const {
    return {cutNode(side_, ids_.at(node)), (node < articles_ ? QObject::tr("Cut %1") : QObject::tr("Cut the topic %1"))
                                               .arg(mention(node, 28))
                                               .toStdString()};
}

Applied Cuts::ofEdge(int one, int other) const {
    const QString label = one == other ? QObject::tr("Cut the self-loop of %1").arg(mention(one, 20))
                                       : QObject::tr("Cut %1 from %2").arg(mention(other, 15), mention(one, 15));
    return {cutEdge(side_, ids_.at(one), ids_.at(other)), label.toStdString()};
}

} // namespace newsglass::ui::digat
