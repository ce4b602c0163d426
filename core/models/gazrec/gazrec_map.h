#pragma once

#include "core/analysis/projection/pca.h"
#include "core/analysis/projection/vector_match.h"
#include "core/values/run.h"
#include "core/values/stored_impression.h"

namespace newsglass {

enum class MapSide { Readers, Articles };
enum class Projection { Pca, Tsne };

/// A map's vectors under one projection.
struct MapPlane {
    Layout points;
    double neighboursKept = 0;
};

/// A sample of warm readers or warm articles, each as its encoder and as its generator gives it.
struct GazrecMap {
    struct Member {
        std::string id;               ///< The reader's or the article's id.
        std::string category;         ///< The reader's favourite category, or the article's.
        std::string headline;         ///< The reader's latest click, or the article's own.
        int clicks = 0;               ///< Clicks in the reader's history, or on the article in training.
        ImpressionKey impression = 0; ///< For a reader, where the history comes from.
    };

    std::vector<Member> members; ///< Empty when training had nothing warm.
    std::int64_t population = 0; ///< How many readers or articles are warm in all.
    VectorSet vectors;           ///< Each member's real vector, and then one generated sample for each.
    std::optional<VectorMatch> match;
    Pca pca; ///< Fitted to the real vectors.
    MapPlane onPca;
    std::optional<MapPlane> onTsne; ///< Real and generated vectors laid out together, once asked for.

    const MapPlane& plane(Projection projection) const {
        return projection == Projection::Pca ? onPca : onTsne.value();
    }
};

struct GazrecMaps {
    GazrecMap readers;
    GazrecMap articles;

    GazrecMap& operator[](MapSide side) { return side == MapSide::Readers ? readers : articles; }
    const GazrecMap& operator[](MapSide side) const { return side == MapSide::Readers ? readers : articles; }
};

} // namespace newsglass
