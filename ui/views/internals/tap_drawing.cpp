#include "ui/views/internals/tap_drawing.h"

#include "ui/views/internals/head_wording.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::ui {
namespace {

int headsOf(const Tap& tap, int columns) {
    return tap.kind == TapKind::Attention ? columns : 1;
}

viz::Language languageOf(const Tap& tap) {
    return tap.kind == TapKind::Attention ? viz::Language::Attention : viz::Language::Activation;
}

Slice sliceOf(const Inspection& seen, const Recording& recording, const std::shared_ptr<const TapSheet>& sheet,
              int head) {
    Slice slice{.place = {std::string(recording.tap->name), recording.layer, head},
                .heads = headsOf(*recording.tap, recording.columns),
                .sheet = sheet,
                .plane = sheet->plane(recording, head)};
    if (const HeadHealth* health = seen.scan.find(slice.place.tap, recording.layer, head); health && health->rows > 0) {
        slice.entropy = health->entropy;
        slice.measure = QObject::tr("Entropy %1").arg(viz::number(health->entropy, 3));
    }
    if (const Finding* finding = seen.findingOn(slice.place.tap, recording.layer, head)) {
        slice.finding = *finding;
        slice.measure = findingMeasure(*finding, seen.scan);
    }
    return slice;
}

void noteInterventions(Slice& slice, const Shown& shown) {
    const auto [name, head] = targetOf(slice);
    slice.zeroed = shown.whatIf.holds(intervene::zeroHead(shown.run.model, name, head));
    slice.flattened = shown.whatIf.holds(intervene::flattenHead(shown.run.model, name, head));
}

} // namespace

TapDrawing::TapDrawing(const Inspections& seen, const Shown& shown, const Tap& drawn, const AxisItemKey& page,
                       bool asDifference)
    : tap(&drawn),
      difference(asDifference && seen.other),
      model(modelName(shown.run.model)),
      ownTitle(seen.other ? runTitle(shown.run) : QString()),
      otherTitle(seen.otherTitle) {
    const auto sheetIn = [&](const Inspection& pass, const Recording& recording) {
        return sheetOf(recording, ItemReader(pass.trace, *shown.marks), page);
    };
    for (const Recording& recording : seen.own.trace.recordings) {
        if (recording.tap != tap) {
            continue;
        }
        const Recording* theirs = difference ? seen.other->find(tap->name, recording.layer) : nullptr;
        auto sheet = std::make_shared<TapSheet>(sheetIn(seen.own, recording));
        TapSheet matching;
        if (theirs) {
            std::tie(*sheet, matching) = commonCells(*sheet, sheetIn(*seen.other, *theirs));
        }
        for (int head = 0; head < headsOf(drawn, recording.columns); ++head) {
            Slice& slice = slices.emplace_back(sliceOf(seen.own, recording, sheet, head));
            noteInterventions(slice, shown);
            if (theirs && head < headsOf(drawn, theirs->columns)) {
                std::ranges::transform(slice.plane.values, matching.plane(*theirs, head).values,
                                       slice.plane.values.begin(), std::minus());
            } else if (difference) {
                slice.sheet = std::make_shared<TapSheet>();
                slice.plane = {};
            }
        }
    }
    if (!seen.other || difference) {
        return;
    }
    for (const Recording& recording : seen.other->trace.recordings) {
        if (recording.tap == tap) {
            const auto sheet = std::make_shared<const TapSheet>(sheetIn(*seen.other, recording));
            for (int head = 0; head < headsOf(drawn, recording.columns); ++head) {
                slices.emplace_back(sliceOf(*seen.other, recording, sheet, head)).ofOther = true;
            }
        }
    }
}

int TapDrawing::find(const HeadPlace& place, bool ofOther) const {
    const auto found = std::ranges::find_if(
        slices, [&](const Slice& slice) { return slice.place == place && slice.ofOther == ofOther; });
    return found == slices.end() ? -1 : static_cast<int>(found - slices.begin());
}

std::vector<viz::Multiples::Band> TapDrawing::bands() const {
    std::vector<viz::Multiples::Band> all;
    for (const Slice& slice : slices) {
        const int layer = slice.place.layer;
        QStringList label{difference      ? QString()
                          : slice.ofOther ? otherTitle
                                          : ownTitle,
                          layer >= 0 && slice.heads > 1 ? QObject::tr("Layer %1").arg(layer) : QString()};
        label.removeAll({});
        if (all.empty() || all.back().label != label.join(" · ")) {
            all.push_back({label.join(" · ")});
        }
        viz::Multiples::Tile tile{.plane = slice.plane,
                                  .name = nameOf(slice),
                                  .shortName = QString::number(slice.heads > 1 ? slice.place.head + 1 : layer),
                                  .figure = slice.entropy,
                                  .badge = slice.finding ? flawName(slice.finding->flaw) : QString()};
        QStringList lines{tile.name, tile.badge.isEmpty() ? slice.measure : tile.badge + ". " + slice.measure};
        if (slice.zeroed || slice.flattened) {
            tile.badge = slice.zeroed ? QObject::tr("Zeroed") : QObject::tr("Flattened");
            tile.quietBadge = true;
            lines << tile.badge;
        }
        lines.removeAll({});
        tile.tooltip = lines.join('\n');
        all.back().tiles.push_back(std::move(tile));
    }
    return all;
}

viz::Scale TapDrawing::scaleFor(const std::vector<const Slice*>& some) const {
    double reach = tap->kind == TapKind::Gate && !difference ? 1 : 0;
    for (const Slice* slice : some) {
        reach = std::max(reach, slice->plane.reach());
        if (tap->kind == TapKind::Attention && !difference && !slice->plane.values.empty()) {
            // Even attention is drawn mid-scale, or it would look strong.
            const auto rows = slice->sheet->turned ? 1 : slice->sheet->rows.size();
            reach = std::max(
                reach,
                std::min(2.0 * static_cast<double>(rows) / static_cast<double>(slice->plane.values.size()), 1.0));
        }
    }
    return viz::Scale::fitting(languageOf(*tap), reach);
}

QString TapDrawing::quantity() const {
    if (difference) {
        return QObject::tr("Difference");
    }
    return tap->kind == TapKind::Attention ? QObject::tr("Attention")
           : tap->kind == TapKind::Gate    ? QObject::tr("Gate")
                                           : QObject::tr("Activation");
}

QString TapDrawing::legendTitle() const {
    return difference || tap->kind == TapKind::Activation ? QObject::tr("|%1|").arg(quantity()) : quantity();
}

QString TapDrawing::nameOf(const Slice& slice) const {
    QStringList parts;
    if (slice.place.layer >= 0) {
        parts << QObject::tr("layer %1").arg(slice.place.layer);
    }
    if (slice.heads > 1) {
        parts << viz::fromUtf8(tap->columns) + ' ' + QString::number(slice.place.head + 1);
    }
    return capitalised(parts.join(", "));
}

std::vector<const Tap*> distinctTaps(const Inspection& seen) {
    std::vector<const Tap*> taps;
    for (const TapShape& shape : seen.taps) {
        if (std::ranges::count(taps, shape.tap) == 0) {
            taps.push_back(shape.tap);
        }
    }
    return taps;
}

viz::EntryList::Entry tapEntry(const Inspection& seen, const Tap& tap) {
    const auto layers = std::ranges::count(seen.taps, &tap, &TapShape::tap);
    const int columns = std::ranges::find(seen.taps, &tap, &TapShape::tap)->columns;
    const auto flags = std::ranges::count(seen.findings, tap.name, &Finding::tap);
    QStringList shape;
    if (layers > 1) {
        shape << viz::counted(layers, "layer");
    }
    if (columns > 1) {
        const QString unit = viz::fromUtf8(tap.columns);
        shape << viz::counted(columns, unit, unit.endsWith('y') ? unit.chopped(1) + "ies" : QString());
    }
    if (shape.isEmpty()) {
        shape << (tap.kind == TapKind::Attention ? QObject::tr("Over %1s").arg(viz::fromUtf8(tap.members.name))
                                                 : QObject::tr("One number"));
    }
    return {.title = tapTitle(tap.name),
            .detail = shape.join(", "),
            .badge = flags > 0 ? QString::number(flags) : QString(),
            .swatch = languageOf(tap),
            .tooltip = QObject::tr("%1\n%2; %3 in this pass\nOn the command line: %4")
                           .arg(viz::fromUtf8(tap.meaning), shape.join(", "), viz::counted(flags, "flag"),
                                viz::fromUtf8(tap.name))};
}

std::pair<std::string, int> targetOf(const Slice& slice) {
    const auto& [tap, layer, head] = slice.place;
    return {layer < 0 ? tap : tap + "." + std::to_string(layer), slice.heads > 1 ? head : -1};
}

} // namespace newsglass::ui
