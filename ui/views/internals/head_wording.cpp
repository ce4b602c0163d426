#include "ui/views/internals/head_wording.h"

#include "viz/canvas/text.h"

#include <QObject>

#include <algorithm>

namespace newsglass::ui {

QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QString tapTitle(std::string_view tap) {
    return capitalised(viz::fromUtf8(tap).replace('_', ' '));
}

QString placeTitle(std::string_view tap, int layer, int head) {
    return tapTitle(tap) + (layer < 0 ? QString() : QObject::tr(", layer %1").arg(layer)) +
           (head < 0 ? QString() : QObject::tr(", head %1").arg(head + 1));
}

QString placeTitle(const HeadHealth& head) {
    return placeTitle(head.tap, head.layer, head.heads > 1 ? head.head : -1);
}

QString findingTitle(const Finding& finding, const Scan& scan) {
    const HeadHealth* head = scan.find(finding.tap, finding.layer, finding.head);
    return head ? placeTitle(*head) : placeTitle(finding.tap, finding.layer, -1);
}

QString flawName(Flaw flaw) {
    switch (flaw) {
    case Flaw::NonFinite:
        return QObject::tr("Not finite");
    case Flaw::Uniform:
        return QObject::tr("Uniform");
    case Flaw::Collapsed:
        return QObject::tr("Collapsed");
    case Flaw::Duplicate:
        return QObject::tr("Duplicate");
    case Flaw::Check:
        break;
    }
    return QObject::tr("Check");
}

QString findingMeasure(const Finding& finding, const Scan& scan) {
    if (finding.flaw == Flaw::NonFinite) {
        return QObject::tr("Some of its values are NaN or infinite");
    }
    const QString value = viz::number(finding.value, 3);
    QString measure = QObject::tr("Entropy %1").arg(value);
    if (finding.flaw == Flaw::Duplicate) {
        measure = QObject::tr("Distance %1 from head %2")
                      .arg(value, QString::number(scan.find(finding.tap, finding.layer, finding.head)->twin + 1));
    }
    for (const Reading& reading : scan.readings) {
        if (reading.check == finding.key && reading.tap == finding.tap) {
            measure = viz::fromUtf8(reading.name) + ' ' + value;
        }
    }
    return QObject::tr("%1; the threshold is %2").arg(measure, viz::shortNumber(finding.threshold));
}

const Finding* findingOn(const HeadHealth& head, const std::vector<Finding>& findings) {
    const auto found = std::ranges::find_if(findings, [&](const Finding& finding) {
        return finding.head == head.head && finding.layer == head.layer && finding.tap == head.tap;
    });
    return found == findings.end() ? nullptr : &*found;
}

} // namespace newsglass::ui
