#pragma once

#include "core/explain/audit.h"

#include <QWidget>

namespace newsglass::viz {
class Card;
class FigureTable;
class XyPlot;
} // namespace newsglass::viz

namespace newsglass::ui {

/// The evidence behind one run's verdict: the two curves, the table and the single checks.
class AuditReport : public QWidget {
    Q_OBJECT
public:
    AuditReport();

    void draw(const Audit& audit, const Run& run);

private:
    class Check;

    void drawThemesAndWords(const Audit& audit);
    void drawChecks(const Audit& audit);

    viz::XyPlot* deletion_;
    viz::XyPlot* insertion_;
    viz::Card* tableCard_;
    viz::FigureTable* table_;
    Check* themes_;
    Check* seeds_;
    Check* words_;
    Check* agreement_;
    Check* untrained_;
    Check* counterfactuals_;
    Check* recovery_;
};

} // namespace newsglass::ui
