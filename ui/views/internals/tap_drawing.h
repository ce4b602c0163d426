#pragma once

#include "ui/views/internals/inspection.h"
#include "ui/views/internals/tap_sheet.h"
#include "ui/views/model_view.h"
#include "viz/charts/multiples.h"
#include "viz/widgets/entry_list.h"

namespace newsglass::ui {

/// One head in one layer of one run, or its difference from another run's.
struct Slice {
    HeadPlace place;
    bool ofOther = false;
    int heads = 1;
    std::shared_ptr<const TapSheet> sheet;
    viz::Plane plane;
    std::optional<double> entropy; ///< The entropy over all rows of the pass, on any page.
    std::optional<Finding> finding;
    QString measure; ///< The finding's measure, or else the entropy, in words.
    bool zeroed = false;
    bool flattened = false;
};

/// One tap as plain values: a slice for each layer and head, and then those of the run that is set beside it.
struct TapDrawing {
    TapDrawing() = default;
    TapDrawing(const Inspections& seen, const Shown& shown, const Tap& drawn, const AxisItemKey& page,
               bool asDifference);

    /// The place of a slice, or -1.
    int find(const HeadPlace& place, bool ofOther) const;
    std::vector<viz::Multiples::Band> bands() const;
    /// The least scale that holds all of these slices.
    viz::Scale scaleFor(const std::vector<const Slice*>& some) const;
    /// What the numbers are, and what the colours are, which leave out the sign.
    QString quantity() const;
    QString legendTitle() const;
    /// A slice's name: "Layer 2, head 3"; empty for a tap that has neither.
    QString nameOf(const Slice& slice) const;
    QString sentence(const Slice& slice) const;

    const Tap* tap = nullptr;
    std::vector<Slice> slices;
    bool difference = false;
    QString model;
    QString ownTitle;   ///< The run's title; empty without a comparison.
    QString otherTitle; ///< The counterpart's title; empty without a comparison.
};

/// Each tap once, in the order of the forward pass.
std::vector<const Tap*> distinctTaps(const Inspection& seen);
viz::EntryList::Entry tapEntry(const Inspection& seen, const Tap& tap);

/// The name that an intervention takes a slice's tap by, and the head, which is -1 for the only one.
std::pair<std::string, int> targetOf(const Slice& slice);

} // namespace newsglass::ui
