#include "ui/views/internals/scan_drawing.h"

#include "ui/views/internals/head_wording.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <algorithm>

namespace newsglass::ui {
namespace {

/// One of the scans in the picture.
struct Side {
    const Scan& scan;
    std::vector<Finding> findings;
    QString prefix; ///< Its title, when there are two.
    bool hollow = false;
};

QString layerText(int layer) {
    return layer < 0 ? QString() : QObject::tr("layer %1").arg(layer);
}

/// The heads of one tap together, whichever layers the pass took them in.
std::vector<HeadHealth> byTap(const std::vector<HeadHealth>& heads) {
    std::vector<HeadHealth> sorted = heads;
    std::ranges::sort(sorted, {}, [&](const HeadHealth& head) {
        return std::pair(std::ranges::find(heads, head.tap, &HeadHealth::tap), head.layer);
    });
    return sorted;
}

ScanDrawing::Strips entropyStrips(const std::vector<Side>& sides) {
    ScanDrawing::Strips strips;
    for (const HeadHealth& first : byTap(sides.front().scan.heads)) {
        if (first.head > 0) {
            continue;
        }
        viz::DotStrips::Row row{tapTitle(first.tap), layerText(first.layer), threshold::collapsed, threshold::uniform};
        for (const Side& side : sides) {
            for (int number = 0; const HeadHealth* head = side.scan.find(first.tap, first.layer, number); ++number) {
                if (head->rows == 0) {
                    continue;
                }
                const Finding* finding = findingOn(*head, side.findings);
                const QString verdict = finding ? flawName(finding->flaw) + ". " + findingMeasure(*finding, side.scan)
                                                : QObject::tr("Entropy %1").arg(viz::number(head->entropy, 3));
                row.dots.push_back({head->entropy, side.prefix + QObject::tr("Head %1").arg(number + 1),
                                    QObject::tr("%1%2\n%3\nThe mean of %4")
                                        .arg(side.prefix, placeTitle(*head), verdict, viz::counted(head->rows, "row")),
                                    finding != nullptr, side.hollow});
                strips.places.push_back({head->tap, head->layer, head->head});
            }
        }
        strips.rows.push_back(std::move(row));
    }
    return strips;
}

ScanDrawing::Strips checkStrips(const std::vector<Side>& sides, const ModelInfo& model) {
    ScanDrawing::Strips strips;
    for (const Reading& own : sides.front().scan.readings) {
        const QString meaning = viz::fromUtf8(std::ranges::find(model.checks, own.name, &Check::name)->meaning);
        viz::DotStrips::Row row{viz::fromUtf8(own.name), layerText(own.layer), std::nullopt, own.threshold};
        for (const Side& side : sides) {
            for (const Reading& reading : side.scan.readings) {
                if (reading.name == own.name && reading.layer == own.layer) {
                    row.dots.push_back(
                        {reading.value, side.prefix + QObject::tr("Mean"),
                         QObject::tr("%1%2\n%3; the threshold is %4\n%5")
                             .arg(side.prefix, row.detail.isEmpty() ? row.label : row.label + ", " + row.detail,
                                  viz::number(reading.value, 3), viz::shortNumber(reading.threshold), meaning),
                         reading.value >= reading.threshold, side.hollow});
                    strips.places.push_back({reading.tap, reading.layer});
                }
            }
        }
        strips.rows.push_back(std::move(row));
    }
    return strips;
}

QString sentenceOf(const ScanRequest& request, const std::vector<Side>& sides) {
    const auto flagged = [](const Side& side) {
        return std::ranges::count_if(side.findings, [](const Finding& finding) { return finding.head >= 0; });
    };
    const Side& own = sides.front();
    const auto others = std::ssize(own.findings) - flagged(own);
    QString text = QObject::tr("Over %1, the scan flags %2 of %3’s %4")
                       .arg(viz::counted(own.scan.impressions, viz::fromUtf8(request.split) + " impression"),
                            flagged(own) == 0 ? QObject::tr("none") : QString::number(flagged(own)),
                            modelName(request.run.model), viz::counted(std::ssize(own.scan.heads), "head"));
    if (sides.size() > 1) {
        text += QObject::tr(" (%1: %2)").arg(request.counterpart->title(), QString::number(flagged(sides.back())));
    }
    return text + (others > 0 ? QObject::tr(" and has %1.").arg(viz::counted(others, "other finding")) : ".");
}

} // namespace

ScanDrawing::ScanDrawing(const ScanRequest& request, const ScanResult& result) {
    std::vector<Side> sides{
        {result.own, result.own.findings(), result.other ? runTitle(request.run) + ": " : QString()}};
    if (result.other) {
        sides.push_back({*result.other, result.other->findings(), request.counterpart->title() + ": ", true});
    }
    sentence = sentenceOf(request, sides);
    entropies = entropyStrips(sides);
    checks = request.run.isOwn() ? checkStrips(sides, modelInfo(request.run.model)) : Strips();
    for (const Finding& finding : sides.front().findings) {
        const QString title = findingTitle(finding, result.own);
        const QString measure = findingMeasure(finding, result.own);
        findings.push_back({.title = title,
                            .detail = measure,
                            .badge = flawName(finding.flaw),
                            .tooltip = title + '\n' + measure,
                            .value = finding.flaw == Flaw::NonFinite ? std::nullopt : std::optional(finding.value)});
        findingPlaces.push_back({finding.tap, finding.layer, std::max(finding.head, 0)});
    }
}

} // namespace newsglass::ui
