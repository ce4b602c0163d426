#pragma once

#include "datasets/joined.h"
#include "datasets/time_text.h"
#include "support/whole_log.h"

#include <QStringList>

namespace newsglass::test {

/// A log as it was read, with its ledger and recipe.
struct ReadLog {
    explicit ReadLog(const std::filesystem::path& path, const LogOptions& options = {}) {
        SpooledLog log = spoolLog(path, options);
        ledger = log.ledger;
        recipe = log.recipe;
        dataset = wholeOf(std::move(log));
    }

    /// "96 = 72 shown + 24 clicks", with whatever else the ledger counts.
    QString sum() const {
        QString text = QString("%1 = %2 shown + %3 clicks").arg(ledger.rows).arg(ledger.shown).arg(ledger.clicks);
        if (ledger.historyOnly > 0) {
            text += QString(" + %1 history only").arg(ledger.historyOnly);
        }
        for (const auto& [reason, rows] : ledger.leftOut) {
            text += QString(" + %1 ").arg(rows) + reasonName(reason).data();
        }
        return ledger.addsUp() ? text : text + ", which is wrong";
    }

    /// A line for each impression, such as "train U2 2024-04-22 08:37:00: A6+ A10 after A1 A2", with its candidates by
    /// id. What differs between two shapes of one log is left out: impressions' ids, and when clicks came.
    QStringList outline() const {
        QStringList lines;
        for (const Split& split : dataset.splits) {
            for (const Impression& one : split.impressions) {
                std::vector<std::string> words{split.name, one.reader, isoTime(one.time) + ":"};
                for (std::size_t place = 0; place < one.candidates.size(); ++place) {
                    const bool clicked = split.labelled && one.clicked.at(place) != 0;
                    words.push_back(dataset.articles.at(one.candidates[place]).id + (clicked ? "+" : ""));
                }
                words.emplace_back("after");
                for (const ArticleIndex click : one.history) {
                    words.push_back(dataset.articles.at(click).id);
                }
                lines.append(QString::fromStdString(joined(words, " ")));
            }
        }
        return lines;
    }

    std::vector<Impression> impressions() const {
        std::vector<Impression> all;
        for (const Split& split : dataset.splits) {
            all.insert(all.end(), split.impressions.begin(), split.impressions.end());
        }
        return all;
    }

    FileUse useOf(const std::string& path) const {
        return ledger.files.at(std::ranges::find(ledger.files, path, &Ledger::File::path) - ledger.files.begin()).use;
    }

    bool notes(std::string_view text) const {
        return std::ranges::any_of(dataset.notes,
                                   [&](const std::string& note) { return note.find(text) != std::string::npos; });
    }

    Dataset dataset;
    Ledger ledger;
    LogOptions recipe;
};

} // namespace newsglass::test
