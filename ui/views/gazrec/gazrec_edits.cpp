#include "ui/views/gazrec/gazrec_edits.h"

#include "core/models/gazrec/gazrec.h"
#include "ui/views/shared/phrases.h"

#include <QUuid>

namespace newsglass::ui::gazrec {
namespace {

Applied coldReader() {
    return {newsglass::gazrec::readerAsCold(), QObject::tr("Treat the reader as cold").toStdString()};
}

} // namespace

void toggleInterest(WhatIf& edits, const std::string& category) {
    if (!edits.madeUp) {
        edits.resetReader(true);
    }
    if (std::erase_if(edits.interests, [&](const Interest& held) { return held.category == category; }) > 0) {
        return;
    }
    edits.interests.push_back({category});
    // The clicks that a made-up reader was given stay, but only the generator reads interests.
    if (edits.history && !edits.history->empty() && !edits.holds(coldReader().intervention)) {
        edits.toggle(coldReader());
    }
}

void writeHeadline(WhatIf& edits, const QString& headline) {
    const QString id = "new-" + QUuid::createUuid().toString(QUuid::Id128).left(8);
    edits.written.push_back(
        std::make_shared<const Article>(Article{.id = id.toStdString(), .title = headline.toStdString()}));
}

Applied asCold(MapSide side, const Shown& shown) {
    if (side == MapSide::Readers) {
        return coldReader();
    }
    return {newsglass::gazrec::articleAsCold(shown.article().id),
            QObject::tr("Treat %1 as cold").arg(quotedHeadline(shown.article(), 28)).toStdString()};
}

} // namespace newsglass::ui::gazrec
