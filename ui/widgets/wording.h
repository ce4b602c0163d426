#pragma once

#include "core/values/dataset_summary.h"
#include "core/values/run.h"

#include <QString>

#include <filesystem>

namespace newsglass::ui {

QString fromPath(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& text);

/// A model's name: "DeepVT". A key that this version does not know stays as it is.
QString modelName(std::string_view key);
/// `titleOf` the run, such as "CAST quick, run 3 (width=32)".
QString runTitle(const Run& run);
/// The title, or a description of an article that has none.
QString headline(const Article& article);
/// A reader's id, or its pseudonym while those are on. Whatever shows or exports a reader's id goes through this.
QString readerName(std::string_view id);
/// A reader's pseudonym, "Amber Heron 4F2A": a keyed hash, so without the secret no guess at the id can be checked.
QString pseudonym(std::string_view id, const std::string& secret);
/// Sets the secret of `readerName`'s pseudonyms. Without one, readers go by their ids.
void usePseudonyms(std::optional<std::string> secret);
/// The open workspace's names for coded values, which whatever shows a code goes by.
std::shared_ptr<const ValueNames> valueNames();
void useValueNames(ValueNames names);
/// A category's name, or else its code. Empty for none.
QString categoryName(std::string_view code);
QString subcategoryName(std::string_view code);
/// A reader's title, by what they read: "Transport and Money, 14 clicks".
QString readerTitle(const std::vector<ArticleRef>& history);

/// A date and time: "Mon 16 Nov, 08:12 CET". `zone` is the dataset's.
QString momentText(Time time, const std::string& zone);
/// A date: "16 Nov 2019", to which the caller adds the zone's name.
QString dayText(Time time, const std::string& zone);
/// A time zone's name: "Europe/Copenhagen time", or "UTC".
QString zoneText(const std::string& zone);
/// An age in one unit: "5 min", "9 h", "2 d".
QString ageText(std::chrono::microseconds age);
/// A duration: "45 s", "3 min 20 s", "1 h 5 min".
QString durationText(double seconds);

} // namespace newsglass::ui
