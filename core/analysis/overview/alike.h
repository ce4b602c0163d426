#pragma once

#include "core/explain/effects.h"
#include "core/explain/question.h"
#include "core/recommend/recommender.h"
#include "core/store/workspace.h"

namespace newsglass::overview {

/// The other readers whose histories hold the clicks that drive one result.
struct Alike {
    struct Reader {
        std::string id;
        ImpressionKey impression = 0; ///< The reader's first impression that has those clicks.
        int rank = 0;                 ///< The candidate's rank, were they shown the same candidates.
    };

    std::string split;
    std::vector<ArticleRef> clicks; ///< The driving clicks, strongest first. With none, nobody was counted.
    bool raised = true;             ///< The clicks raise the candidate, and do not lower it.
    std::int64_t readers = 0;       ///< All other readers of the split.
    std::int64_t withAll = 0;       ///< Readers with every one of the clicks.
    std::int64_t withStrongest = 0; ///< Readers with the strongest click.
    std::vector<Reader> listed;     ///< At most 40 of `withAll`, or where there are none, of `withStrongest`.
};

/// Finds readers with the same driving clicks in the run's test split, in the part of each history that the run reads.
Alike alikeReaders(Recommender& recommender, const Workspace& workspace, const Question& question,
                   const ClickEffects& effects, const std::string& reader, const Progress& progress = {});

} // namespace newsglass::overview
