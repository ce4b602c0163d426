#pragma once

#include "core/api/requests.h"
#include "core/api/text_table.h"
#include "core/store/other_store.h"
#include "core/values/json.h"

namespace newsglass::api {

/// A verb's result, for programs and for people.
struct Report {
    Json json;
    std::string text;
    std::vector<std::string> notes; ///< What `text` says and a user of `json` alone must not miss.
};

/// The form of every verb. It throws UsageError for a bad request, and Error for any other failure.
template <class Request>
using Verb = Report(Client&, const Request&, const Progress&);

/// A file for a verb to write. It is checked before the work, not after it.
using Output = std::optional<std::string>;
void requireReplaceable(Client& client, const Output& file);

/// The run's title, with any interventions, and in the demo a reminder that its data is synthetic.
std::string headingOf(const Workspace& workspace, const Run& run, const std::vector<std::string>& interventions = {});
/// A report that so far only says whose result it is. Its text is the heading.
Report reportOn(const Workspace& workspace, const Run& run, const std::vector<std::string>& interventions = {});
/// A report of `json`'s lists of rows: as tables below `heading`, and in the file `csv` too.
Report tabulate(Client& client, const Output& csv, const std::string& heading, const Json& json);

/// The four metrics as JSON; nulls for none.
Json metricsJson(const std::optional<Metrics>& metrics);
std::vector<std::string> metricsHeading();
std::vector<std::string> metricsRow(std::string_view name, const Metrics& metrics);

/// Where the other system came from, and these metrics.
Json otherJson(const OtherSystem& system, const std::optional<Metrics>& metrics);
Json agreementJson(const Agreement& agreement);
std::string agreementText(const Agreement& agreement);

} // namespace newsglass::api
