#pragma once

#include "core/models/gazrec/gazrec_cases.h"
#include "viz/charts/plot.h"

namespace newsglass::ui {

/// A row for each of GAZRec's four cases, which are the spots: its share, and one metric under three scorers.
class CaseChart : public viz::Plot {
    Q_OBJECT

public:
    struct Data {
        std::shared_ptr<const GazrecCases> cases; ///< The results, without which the rows show only the route.
        bool simulated = false;
        GazrecCases::Metric metric = GazrecCases::Metric::Auc;
        std::array<QString, 3> scorers;
        int route = 0;  ///< The selection's route, in ink.
        int warmth = 0; ///< The selection's case by clicks, tinted.
    };

    explicit CaseChart(QWidget* parent = nullptr);

    static QStringList metricNames();
    void setData(Data data);
    const Data& data() const { return data_; }

    QString describe(int spot) const override;
    std::vector<viz::Datum> numbers() const override;

protected:
    Arrangement plot(QSizeF room) override;
    void drawStill(QPainter& painter, const QRectF& exposed) const override;

private:
    const GazrecCases::Result& result(int which) const;
    /// A case's comparison; null where there is nothing to measure.
    const GazrecCases::Comparison* comparison(int which) const;
    static Symbol symbolOf(std::size_t scorer);
    void drawLabel(QPainter& painter, int which) const;
    void drawScores(QPainter& painter, int which) const;
    void drawLegend(QPainter& painter) const;

    Data data_;
};

} // namespace newsglass::ui
