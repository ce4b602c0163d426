#pragma once

#include "ui/views/internals/scan_drawing.h"
#include "ui/views/view_option.h"

#include <QStackedWidget>

class QComboBox;
class QProgressBar;

namespace newsglass::viz {
class Card;
}

namespace newsglass::ui {

class Notice;

/// A scan over a sample of impressions: its progress, and then its findings, entropies and checks.
class ScanPage : public QStackedWidget {
    Q_OBJECT
public:
    ScanPage(Scanner& scanner, const DatasetSummary& dataset, const Run& run);

    /// The list box for the split and the size of the sample. The owner lays it out.
    QComboBox* sampleChooser() const { return samples_; }
    ViewOption sampleOption();
    /// `request` with the chosen split and sample size filled in.
    ScanRequest completed(ScanRequest request) const;

    QString sentence() const;
    QString subLine() const;

signals:
    void changed();
    void sampleChosen();
    void headWanted(const newsglass::ui::HeadPlace& place);

private:
    QWidget* makeWaiting();
    QWidget* makeResults();
    void refresh();

    Scanner& scanner_;
    std::vector<std::pair<std::string, int>> choices_; ///< The split and the size, for each of `samples_`.
    QComboBox* samples_;
    Notice* notice_;
    QProgressBar* progress_;
    viz::Card* findingsCard_;
    viz::EntryList* findings_;
    viz::Card* entropyCard_;
    viz::DotStrips* entropies_;
    viz::Card* checksCard_;
    viz::DotStrips* checks_;
    ScanDrawing drawing_;
};

} // namespace newsglass::ui
