#include "core/models/gazrec/cases_report.h"

#include "core/analysis/overview/accuracy_json.h"
#include "core/models/gazrec/gazrec_findings.h"
#include "core/models/model_report.h"

namespace newsglass {
namespace {

/// A row for each scorer, and for GAZRec's lead over each baseline, in each case.
Json casesJson(const std::array<GazrecCases::Result, 4>& results, const std::array<const char*, 4>& names) {
    constexpr std::array scorers{"gazrec", "backbone", "category-share", "lead over backbone",
                                 "lead over category-share"};
    Json rows = Json::array();
    for (std::size_t which = 0; which < results.size(); ++which) {
        for (std::size_t scorer = 0; scorer < scorers.size(); ++scorer) {
            overview::Accuracy accuracy{results[which].impressions, results[which].readers};
            std::ranges::transform(results[which].byMetric, accuracy.metrics.begin(), [&](const auto& compared) {
                return scorer < 3 ? compared.scorers[scorer] : compared.leads[scorer - 3];
            });
            rows.push_back(overview::withAccuracy({{"case", names[which]}, {"scorer", scorers[scorer]}}, accuracy));
        }
    }
    return rows;
}

ModelReport::Tables casesOf(TrainedRecommender& gazrec, const Workspace& workspace, const Progress& progress) {
    GazrecFindings findings = recallFindings(gazrec, workspace);
    if (!findings.cases) {
        casesTask()->advance({gazrec, workspace, findings}, progress);
    }
    const GazrecCases& cases = *findings.cases;
    constexpr std::array names{"WW", "WC", "CW", "CC"};
    Json json{{"impressions", cases.impressions},
              {"population", cases.population},
              {"backbone_run", cases.plainRun == 0 ? Json() : Json(std::to_string(cases.plainRun))}};
    for (std::size_t which = 0; which < names.size(); ++which) {
        json["shares"].push_back(
            {{"case", names[which]}, {"share", cases.shares[which]}, {"out_of", cases.candidates}});
    }
    json["logged"] = casesJson(cases.logged, names);
    json["simulated"] = casesJson(cases.simulated, names);
    return {json, " on " + std::to_string(cases.impressions) + " " + gazrec.run().data.testOn +
                      " impressions; the backbone is " +
                      (cases.plainRun == 0 ? "this run with its gates off" : findings.basis.plainTitle)};
}

} // namespace

const ModelReport casesReport{"cases", "Measure GAZRec in its four cases and on simulated newcomers", casesOf};

} // namespace newsglass
