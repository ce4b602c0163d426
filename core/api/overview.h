#pragma once

#include "core/api/report.h"

namespace newsglass::api {

/// A slice of one split, and the recommenders to measure on it.
struct SurveyRequest {
    std::vector<std::string> models; ///< Selects every run of these models; by default of all.
    std::vector<RunId> runs;
    std::optional<std::string> split; ///< By default one that none of the runs trained on.
    std::vector<std::string> where;   ///< Each FACET=VALUE.
    std::optional<std::string> filter;
    Output csv;
};
Verb<SurveyRequest> agreement;

struct MetricsRequest : SurveyRequest {
    std::vector<std::string> compare; ///< The names of two recommenders to compare, or none.
    std::vector<std::string> by;
    int list = 0;
    std::vector<std::string> interventions; ///< Each chosen run is also measured under these.
};
Verb<MetricsRequest> metrics;

struct ExposureRequest : SurveyRequest {
    int top = 10;
};
Verb<ExposureRequest> exposure;

/// A sample of one run's recommendations, to be explained under its own settings.
struct SampleRequest : SurveyRequest, RunChoice {
    std::optional<int> sample;
};
Verb<SampleRequest> drivers;

struct WhoGetsRequest : SampleRequest {
    std::string article;
};
Verb<WhoGetsRequest> whoGets;

struct FindRequest : SampleRequest {
    std::optional<std::string> against; ///< The recommender to compare with; by default category share.
    int top = 10;
};
Verb<FindRequest> findCases;

struct AlikeRequest : CaseRequest {
    Output csv;
};
Verb<AlikeRequest> alike;

/// Lists the facets and the saved filters, after saving or removing the one that is named.
struct FiltersRequest {
    std::optional<std::string> split;
    std::optional<std::string> name;
    std::vector<std::string> where;
    bool remove = false;
};
Verb<FiltersRequest> filters;

/// The `ModelInfo::report` of the chosen run's model.
struct ModelReportRequest : RunChoice {
    Output csv;
};
Verb<ModelReportRequest> modelReport;

} // namespace newsglass::api
