#pragma once

#include "core/runtime/trained_recommender.h"
#include "ui/tiny_log.h"
#include "ui/user.h"

namespace newsglass::test {

inline const QString danishHeadline = "Blåbær på Ærø 😀 by ferry";

/// A trained model, and a reader whose clicks are N7, N1 (`awkwardHeadline`), N50 (`danishHeadline`), N8, N7 again and
/// N9. The candidates are N1 to N5.
class MixedReader {
public:
    explicit MixedReader(const std::string& model);

    /// A copy of the workspace for one test.
    std::filesystem::path fresh() const;
    /// Goes to the reader, and waits for the model's picture of N1.
    void open(User& user) const;

    Case logged(std::vector<Intervention> interventions = {}) const;
    TrainedRecommender& model() { return model_; }
    /// How the strip under the picture starts when these interventions hold.
    QString scoreChange(std::vector<Intervention> interventions);

private:
    TinyLog log_;
    Workspace workspace_;
    TrainedRecommender model_;
};

template <class Widget>
Widget& onShow(User& user, const QString& name) {
    return dynamic_cast<Widget&>(user.await(name));
}

} // namespace newsglass::test
