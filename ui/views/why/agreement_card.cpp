#include "ui/views/why/agreement_card.h"

#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

/// The verdict on attention. With `sameTop`, a low τ may only reflect the order of clicks that hardly matter.
QString verdict(std::optional<double> tau, bool sameTop) {
    if (!tau) {
        return AgreementCard::tr("Attention against effect");
    }
    if (*tau >= 0.2 || (sameTop && *tau > -0.2)) {
        return *tau >= 0.5 ? AgreementCard::tr("Attention agrees here") : AgreementCard::tr("Attention partly agrees");
    }
    return *tau <= -0.2 ? AgreementCard::tr("Attention disagrees here") : AgreementCard::tr("Attention is no guide");
}

} // namespace

AgreementCard::AgreementCard(Selection& selection)
    : selection_(selection), plot_(new viz::XyPlot(tr("Attention against effect"))) {

    addCanvas(plot_);
    const auto keyOf = [this](int spot) { return plot_->keyOf(spot).toStdString(); };
    connect(plot_, &viz::Canvas::picked, this, [this, keyOf](int spot) { selection_.selectClick(keyOf(spot)); });
    connect(plot_, &viz::Canvas::hovered, this,
            [this, keyOf](int spot) { selection_.hover(spot < 0 ? "" : keyOf(spot)); });
    connect(&selection, &Selection::clickChanged, this, &AgreementCard::follow);
    connect(&selection, &Selection::hoveredChanged, this, &AgreementCard::follow);
}

void AgreementCard::draw(const Explanation& explanation, const viz::CategoryMarks& marks) {
    plot_->setEmptyText(!explanation.leaveOneOut ? tr("Weighing the clicks…")
                        : explanation.attention  ? tr("There is no click to look at.")
                                                 : tr("%1 gives no attention.").arg(viz::fromUtf8(explanation.model)));
    const auto clicks = explanation.attention ? explanation.leaveOneOut->clicks : std::vector<ClickEffect>();
    viz::XyPlot::Series series;
    for (std::size_t place = 0; place < clicks.size(); ++place) {
        const Article& article = *clicks[place].article;
        const double weight = explanation.attention->clicks.at(place).effect;
        series.points.push_back({.position = {weight, clicks[place].effect},
                                 .mark = marks.mark(article.category),
                                 .label = headline(article),
                                 .key = viz::fromUtf8(article.id),
                                 .tooltip = tr("%1\nAttention %2, leave-one-out effect %3")
                                                .arg(headline(article), viz::number(weight, 3),
                                                     viz::signedNumber(clicks[place].effect, 3))});
    }
    strongest_ = clicks.empty() ? QString() : series.points[explanation.leaveOneOut->ranked().front()].key;
    const bool sameTop = !clicks.empty() && explanation.attention->ranked()[0] == explanation.leaveOneOut->ranked()[0];
    tau_ = explanation.agreement;
    setTitle(verdict(tau_, sameTop));
    if (tau_) {
        const QString tau = viz::number(*tau_, 2);
        setCaption(sameTop && *tau_ < 0.2 ? tr("τ = %1 over %2; same top click").arg(tau).arg(clicks.size())
                                          : tr("Kendall’s τ = %1 over %2 clicks").arg(tau).arg(clicks.size()));
    } else {
        setCaption(!explanation.attention            ? QString()
                   : !explanation.leaveOneOut->exact ? tr("Rough: clicks were left out in groups")
                   : clicks.size() < 3               ? tr("It takes three clicks to compare")
                                                     : tr("One of the two never varies"));
    }
    viz::XyPlot::Data data{.series = {std::move(series)}};
    data.x.title = tr("Attention (where it looked)");
    data.y.title = tr("Leave-one-out effect");
    plot_->setData(std::move(data));
    follow();
}

std::vector<viz::Datum> AgreementCard::numbers() const {
    return tau_ ? std::vector<viz::Datum>{{tr("All clicks"), tr("Kendall’s τ"), *tau_}} : std::vector<viz::Datum>();
}

void AgreementCard::follow() {
    plot_->setPicked(selection_.click().empty() ? strongest_ : viz::fromUtf8(selection_.click()));
    plot_->setLit(viz::fromUtf8(selection_.hovered()));
}

} // namespace newsglass::ui
