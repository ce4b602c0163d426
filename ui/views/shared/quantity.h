#pragma once

#include "core/explain/question.h"
#include "ui/views/view_option.h"
#include "viz/canvas/scale.h"
#include "viz/widgets/segmented_control.h"

namespace newsglass::ui {

/// What a model's picture shows: what moved the score, or where the model looked.
enum class Quantity { Contribution, Attention };

/// The switch between them.
class QuantitySwitch : public viz::SegmentedControl {
public:
    QuantitySwitch() : SegmentedControl(tr("Showing"), {tr("Contribution"), tr("Attention")}) {}

    Quantity quantity() const { return static_cast<Quantity>(current()); }
    ViewOption option() { return optionOf("quantity", *this, {"contribution", "attention"}); }
};

QString quantityName(Quantity quantity);
/// The scale that holds these values.
viz::Scale scaleOf(Quantity quantity, std::span<const double> values);
/// A contribution with its sign, and enough decimals to be told from zero.
QString amountText(double value);

/// The contribution that does most.
struct Strongest {
    int place = -1; ///< -1 where none does anything.
    double value = 0;
    int clicks = 1;    ///< How many clicks on one article `value` sums.
    bool tied = false; ///< Another is within a twentieth of it.

    /// Finds the largest with the sign of `direction`, or else the largest of all.
    explicit Strongest(std::span<const double> values, double direction = 0);
    /// The strongest of some clicks, where those on one article count together, at the latest of them.
    static Strongest ofClicks(std::vector<double> values, const std::function<const Article&(int place)>& articleAt,
                              double direction);
    /// "adds most (+0.42)" or "takes most away (−0.31)".
    QString text() const;
};

/// What a picture's contributions add up to, as a sentence. `explained` is the sum of those that it shows.
QString sumText(const Advantage& advantage, double explained);

/// How some attention compares with what evenness, or the structure alone, would give.
struct Focus {
    int place = -1;   ///< The weight that is most above that.
    double ratio = 1; ///< By what factor.

    /// Without `expected`, each weight is compared with their mean.
    explicit Focus(std::span<const double> weights, std::span<const double> expected = {});
    bool isFlat() const { return ratio < 1.5; }
    /// "is flat: none gets over 1.3 times its even share", or else "is highest on NAME, at 2.1 times its even share".
    QString text(const std::function<QString(int place)>& nameOf,
                 const QString& share = QObject::tr("its even share")) const;
};

/// The paragraph on the two quantities that ends each tab's reading note.
QString quantityNote();

} // namespace newsglass::ui
