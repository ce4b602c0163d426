#pragma once

#include "viz/canvas/canvas.h"

#include <optional>

namespace newsglass::ui {

/// A row for each model, with its verdict or with how far its audit is. Each row is a spot.
class VerdictList : public viz::Canvas {
    Q_OBJECT
public:
    struct Row {
        std::string model;
        QString detail;
        QString text;
        bool isVerdict = false;
        std::optional<double> progress;
    };

    VerdictList() : Canvas(tr("Verdicts"), nullptr, Hover::Wash) {}

    void setRows(std::vector<Row> rows, std::string picked);
    const std::vector<Row>& rows() const { return rows_; }

    QString describe(int spot) const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    std::vector<Row> rows_;
    std::vector<QStringList> lines_;
    std::string picked_;
};

} // namespace newsglass::ui
