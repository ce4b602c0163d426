#include "ui/widgets/wording.h"

#include "core/runtime/run_title.h"
#include "datasets/time_text.h"
#include "viz/canvas/text.h"

#include <QDateTime>
#include <QLocale>
#include <QObject>

#include <QMessageAuthenticationCode>
#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

namespace newsglass::ui {
namespace {

std::mutex secretMutex; // Overview's pages are worded on a worker.
std::optional<std::string> pseudonymSecret;
std::mutex namesMutex;
std::shared_ptr<const ValueNames> namesInUse;

QString formatted(Time time, QStringView format) {
    const auto since = std::chrono::duration_cast<std::chrono::milliseconds>(time.time_since_epoch());
    return QLocale::c().toString(QDateTime::fromMSecsSinceEpoch(since.count(), Qt::UTC), format);
}

} // namespace

QString fromPath(const std::filesystem::path& path) {
    return viz::fromUtf8(path.string());
}

std::filesystem::path toPath(const QString& text) {
    return text.toStdString();
}

QString modelName(std::string_view key) {
    return viz::fromUtf8(modelTitle(key));
}

QString runTitle(const Run& run) {
    return viz::fromUtf8(titleOf(run));
}

QString readerName(std::string_view id) {
    const std::scoped_lock lock(secretMutex);
    return pseudonymSecret ? pseudonym(id, *pseudonymSecret) : viz::fromUtf8(id);
}

QString pseudonym(std::string_view id, const std::string& secret) {
    static const QStringList colours =
        QString(
            "Amber Ash Azure Bronze Cedar Chalk Cobalt Copper Coral Crimson Dusk Ember Fern Flint Gold Hazel Indigo "
            "Ivory Jade Lilac Maple Mint Moss Ochre Olive Pearl Plum Russet Sage Silver Slate Teal")
            .split(' ');
    static const QStringList birds =
        QString("Avocet Bittern Crane Curlew Dipper Dove Dunlin Eider Falcon Finch Gannet Grebe Heron Ibis Jay Kestrel "
                "Kite Lark Linnet Merlin Osprey Owl Petrel Plover Puffin Raven Robin Snipe Swift Tern Thrush Wren")
            .split(' ');
    const QByteArray hash = QMessageAuthenticationCode::hash(
        QByteArray::fromStdString(std::string(id)), QByteArray::fromStdString(secret), QCryptographicHash::Sha256);
    return QString("%1 %2 %3")
        .arg(colours[static_cast<quint8>(hash[0]) % colours.size()], birds[static_cast<quint8>(hash[1]) % birds.size()],
             QString::fromLatin1(hash.mid(2, 2).toHex().toUpper()));
}

void usePseudonyms(std::optional<std::string> secret) {
    const std::scoped_lock lock(secretMutex);
    pseudonymSecret = std::move(secret);
}

std::shared_ptr<const ValueNames> valueNames() {
    const std::scoped_lock lock(namesMutex);
    return namesInUse ? namesInUse : std::make_shared<const ValueNames>();
}

void useValueNames(ValueNames names) {
    const std::scoped_lock lock(namesMutex);
    namesInUse = std::make_shared<const ValueNames>(std::move(names));
}

QString categoryName(std::string_view code) {
    return viz::fromUtf8(valueNames()->nameOf(categoryField, code));
}

QString subcategoryName(std::string_view code) {
    return viz::fromUtf8(valueNames()->nameOf(subcategoryField, code));
}

QString headline(const Article& article) {
    if (article.missing) {
        return QObject::tr("Unknown article %1").arg(viz::fromUtf8(article.id));
    }
    return article.title.empty() ? QObject::tr("Untitled article %1").arg(viz::fromUtf8(article.id))
                                 : viz::fromUtf8(article.title);
}

QString readerTitle(const std::vector<ArticleRef>& history) {
    if (history.empty()) {
        return QObject::tr("Newcomer, no clicks");
    }
    std::map<std::string, int> counts;
    for (const auto& click : history) {
        if (!click->category.empty()) {
            ++counts[click->category];
        }
    }
    std::vector<std::pair<std::string, int>> ranked(counts.begin(), counts.end());
    std::ranges::sort(ranked, {}, [](const auto& entry) { return std::pair(-entry.second, entry.first); });
    auto clicks = viz::counted(std::ssize(history), "click");
    if (ranked.empty()) {
        return clicks;
    }
    if (ranked.size() == 1) {
        return QObject::tr("%1, %2").arg(categoryName(ranked[0].first), clicks);
    }
    return QObject::tr("%1 and %2, %3").arg(categoryName(ranked[0].first), categoryName(ranked[1].first), clicks);
}

QString momentText(Time time, const std::string& zone) {
    const Zone clocks(zone);
    return formatted(clocks.local(time), u"ddd d MMM, HH:mm ") + viz::fromUtf8(clocks.shortName(time));
}

QString dayText(Time time, const std::string& zone) {
    return formatted(Zone(zone).local(time), u"d MMM yyyy");
}

QString zoneText(const std::string& zone) {
    const std::string name = Zone(zone).name();
    return name == "UTC" ? QString("UTC") : QObject::tr("%1 time").arg(viz::fromUtf8(name));
}

QString ageText(std::chrono::microseconds age) {
    const auto minutes = std::max<std::int64_t>(0, std::chrono::duration_cast<std::chrono::minutes>(age).count());
    if (minutes < 60) {
        return QObject::tr("%1 min").arg(minutes);
    }
    return minutes < 24 * 60 ? QObject::tr("%1 h").arg(minutes / 60) : QObject::tr("%1 d").arg(minutes / (24 * 60));
}

QString durationText(double seconds) {
    const auto whole = std::lround(std::max(0.0, seconds));
    if (whole < 60) {
        return QObject::tr("%1 s").arg(whole);
    }
    if (whole < 3600) {
        return QObject::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
    }
    return QObject::tr("%1 h %2 min").arg(whole / 3600).arg(whole / 60 % 60);
}

} // namespace newsglass::ui
