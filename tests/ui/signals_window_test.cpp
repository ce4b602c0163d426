#include "support/suite.h"
#include "tiny_log.h"
#include "user.h"
#include "viz/charts/waterfall.h"

namespace newsglass::test {

class SignalsWindowTest : public QObject {
    Q_OBJECT

    TinyLog log_;

private slots:
    void aSignalHasARowAWhatIfAndACurve() {
        User user(log_.workspace("signals", {"nrms"}));
        user.goTo("U14");
        EVENTUALLY(user.selection().contains("Reader U14:"));
        user.awaitPicture();
        const auto fatigue = [&]() -> std::optional<double> {
            const auto& rows = dynamic_cast<viz::Waterfall&>(user.await("Effects of the clicks")).rows();
            const auto row =
                std::ranges::find_if(rows, [](const auto& each) { return each.label.startsWith("Fatigue: "); });
            return row == rows.end() ? std::nullopt : std::optional(row->value);
        };
        QVERIFY(fatigue());
        user.pickFromMenu("Leave out a theme or change a signal", "Were its fatigue average");
        EVENTUALLY(!fatigue());
        user.click("Lift all");
        EVENTUALLY(fatigue().has_value());

        user.click("Train");
        EVENTUALLY(user.sees("by content alone"));
        user.chooseSegment("Plots", 2);
        EVENTUALLY(user.sees("Trend: click rate"));
    }
};

NEWSGLASS_SUITE(SignalsWindowTest);

} // namespace newsglass::test

#include "signals_window_test.moc"
