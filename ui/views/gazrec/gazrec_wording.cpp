#include "ui/views/gazrec/gazrec_wording.h"

#include "ui/views/shared/phrases.h"
#include "viz/canvas/text.h"

namespace newsglass::ui::gazrec {
namespace {

QString likings(const std::vector<Interest>& interests) {
    constexpr qsizetype mostNamed = 3;
    QStringList names;
    for (const Interest& interest : interests) {
        names << viz::shortened(categoryText(interest.category), 24);
    }
    if (const qsizetype more = names.size() - mostNamed; more > 1) {
        names.resize(mostNamed);
        names << QObject::tr("%1 more").arg(more);
    }
    return viz::listed(names);
}

} // namespace

QString caseCode(int which) {
    return std::array{"WW", "WC", "CW", "CC"}.at(which);
}

QString caseName(int which) {
    return std::array{QObject::tr("both warm"), QObject::tr("cold article"), QObject::tr("cold reader"),
                      QObject::tr("both cold")}
        .at(which);
}

int routeOf(const GazrecPicture& picture) {
    return gazrecCase(picture.reader.generated, picture.article.generated);
}

int warmthOf(const GazrecPicture& picture) {
    return gazrecCase(picture.reader.cold, picture.article.cold);
}

QString caseRemark(int which, int route, int warmth) {
    return which == route    ? QObject::tr("\nThe route taken")
           : which == warmth ? QObject::tr("\nWhere this reader and article belong by their clicks")
                             : QString();
}

QString sentence(const GazrecPicture& picture, const Shown& shown) {
    const QString opening = QObject::tr("GAZRec ranks it %1").arg(rankText(shown));
    const auto& interests = shown.scored.conditions.interests;
    const QString clicks = viz::counted(std::ssize(shown.scored.history), "click");
    if (picture.reader.generated && !interests.empty()) {
        return QObject::tr("%1 for a newcomer who likes %2.").arg(opening, likings(interests));
    }
    if (picture.reader.generated && !picture.reader.cold) {
        return QObject::tr("%1 for this reader as a newcomer, with their %2 hidden.").arg(opening, clicks);
    }
    if (picture.reader.generated) {
        return (picture.article.generated
                    ? QObject::tr("%1, generating the vectors of both the reader and the article.")
                    : QObject::tr("%1, generating the reader’s vector and encoding the article’s."))
            .arg(opening);
    }
    if (picture.reader.cold) {
        return QObject::tr(
            "GAZRec knows nothing of this reader: there are no clicks, and this run’s reader gate is off.");
    }
    return (picture.article.generated ? QObject::tr("%1, encoding the reader’s %2 and generating the article’s vector.")
                                      : QObject::tr("%1, encoding both the reader’s %2 and the article."))
        .arg(opening, clicks);
}

QString subLine(const GazrecPicture& picture) {
    const QString backbone = viz::fromUtf8(picture.backbone);
    if (picture.article.cold && !picture.article.generated) {
        return QObject::tr("The article is cold, but this run’s article gate is off, so %1 encodes it.").arg(backbone);
    }
    if (picture.article.cold) {
        return QObject::tr("The article had no click in training, so a generator makes its vector from the title.");
    }
    const QString clicks = viz::counted(picture.articleClicks, "click");
    if (picture.article.generated) {
        return QObject::tr("The article had %1 in training, but is treated as cold: its vector comes from the title.")
            .arg(clicks);
    }
    return QObject::tr("The article had %1 in training, so %2 encodes it. %3")
        .arg(clicks, backbone,
             picture.articleGateOn ? QObject::tr("Generators stand in for what has no click.")
                                   : QObject::tr("This run encodes cold articles too."));
}

QString readingNote() {
    return QObject::tr(
        "<p>GAZRec wraps a backbone whose encoders make vectors from clicks and text. For a <b>cold</b> reader or "
        "article, one with no click, a generator makes the vector from a condition and noise instead.</p>"
        "<p><b>The map</b> shows warm readers or articles twice: filled as encoded, hollow as generated. The ringed "
        "point is the vector that was scored, and the small dots are other draws of the noise. PCA keeps large "
        "distances. t-SNE keeps neighbours, but its gaps and cluster sizes mean little. Neighbours are found over all "
        "channels, so they need not be nearest on the map. To lasso a group, drag around it or pick a point.</p>"
        "<p><b>The match</b> is measured before any projection. A vector is <i>told apart</i> if its nearest other is "
        "of its own kind, real or generated. It is <i>nearer its own</i> if, as generated, it is closer to its own "
        "real "
        "vector than to another’s.</p>"
        "<p><b>The route</b> gives the reader’s side first: W for the encoder, C for the generator. <i>Logged</i> "
        "sorts the held-out clicks by what really was cold. <i>Simulated</i> sends every impression down each route. "
        "The signed numbers are GAZRec’s lead, coloured where its interval, from 30 readers or more, leaves out zero. "
        "For warm readers, a lead over a run of the backbone stays grey, as it may come from their seeds.</p>"
        "<p><b>The interests</b> are all that the reader’s generator is told. Ticking one makes up a newcomer.</p>");
}

QString sampleText(std::int64_t taken, std::int64_t population, const QString& noun) {
    const QString all = viz::counted(population, noun);
    return taken < population ? QObject::tr("%1 of %2").arg(viz::grouped(taken), all) : all;
}

QString memberName(const GazrecMap::Member& member, MapSide side) {
    if (side == MapSide::Readers) {
        return QObject::tr("%1, %2").arg(categoryText(member.category), viz::counted(member.clicks, "click"));
    }
    return member.headline.empty() ? QObject::tr("Untitled article") : viz::fromUtf8(member.headline);
}

QString memberDetail(const GazrecMap::Member& member, MapSide side) {
    return side == MapSide::Articles
               ? QObject::tr("%1, %2").arg(categoryText(member.category), viz::counted(member.clicks, "click"))
               : QObject::tr("Latest: %1").arg(viz::fromUtf8(member.headline));
}

} // namespace newsglass::ui::gazrec
