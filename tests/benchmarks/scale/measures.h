#pragma once

#include <chrono>
#include <filesystem>
#include <string>

/// Each of these prints its own figures.
namespace newsglass::bench {

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
    double milliseconds() const { return 1000 * seconds(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

/// From what `generate` wrote into `folder`.
void measureImport(const std::filesystem::path& file, const std::filesystem::path& folder);
/// Gives the workspace a run of each model: one epoch on a few impressions, but knowing every training article.
void addRuns(const std::filesystem::path& file, const std::filesystem::path& folder);
/// NRMS on dev. Its outcomes are stored, for the search's filters.
void measureEvaluation(const std::filesystem::path& file);
void measureSearch(const std::filesystem::path& file);
void measureGraph(const std::filesystem::path& file);
/// An empty `model` stands for all that have a run.
void measureTop(const std::filesystem::path& file, int readers, const std::string& model);

/// These two need a QApplication.
void measureOpening(const std::filesystem::path& file);
void measureStalls(const std::filesystem::path& file, const std::string& model, double seconds);

} // namespace newsglass::bench
