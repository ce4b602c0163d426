#include "core/support/small_workspace.h"

#include "core/data/import.h"
#include "datasets/demo/demo.h"

namespace newsglass::test {
namespace {

Workspace imported(const std::filesystem::path& file, const Dataset& dataset) {
    importDataset(file, dataset);
    return Workspace::open(file);
}

} // namespace

Dataset smallDataset() {
    Dataset dataset = makeDemo();
    dataset.splits.at(0).impressions.resize(200);
    dataset.splits.at(1).impressions.resize(40);
    for (std::size_t i = 0; i < dataset.articles.size(); i += 3) {
        dataset.articles[i].body.clear();
        if (i % 2 == 0) {
            dataset.articles[i].abstract.clear();
        }
    }
    return dataset;
}

SmallWorkspace::SmallWorkspace(const Dataset& dataset) : workspace_(imported(path("small.newsglass"), dataset)) {}

TrainRequest SmallWorkspace::request(const std::string& model, const std::vector<Override>& changes) {
    TrainRequest request{model,
                         Preset::Quick,
                         1,
                         {{"epochs", "1"},
                          {"width", "20"},
                          {"pool_width", "6"},
                          {"batch", "32"},
                          {"learning_rate", "0.01"},
                          {"signals", "off"}}};
    if (modelInfo(model).defaults(Preset::Quick).has("heads")) {
        request.overrides.push_back({"heads", "2"});
    }
    request.overrides.insert(request.overrides.end(), changes.begin(), changes.end());
    return request;
}

RunId SmallWorkspace::train(const TrainRequest& request) {
    Training training = Training::start(workspace_, request, {});
    while (training.advance()) {
    }
    return training.run();
}

TrainedRecommender SmallWorkspace::trained(const std::string& model, const std::vector<Override>& changes) {
    return TrainedRecommender::load(workspace_, train(request(model, changes)));
}

std::vector<Case> SmallWorkspace::cases(std::size_t count) const {
    std::vector<Case> cases;
    workspace_.forEachImpression(devSplit, [&](const StoredImpression& impression) {
        if (cases.size() < count && impression.history.size() >= 3) {
            cases.push_back(workspace_.caseOf(impression));
        }
    });
    return cases;
}

ArticleRef share(Article article) {
    return std::make_shared<const Article>(std::move(article));
}

} // namespace newsglass::test
