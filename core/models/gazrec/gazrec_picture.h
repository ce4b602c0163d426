#pragma once

#include "core/models/recommender.h"

#include <array>
#include <memory>

namespace newsglass {

struct MapPoint {
    float x = 0;
    float y = 0;
};

/// A sample of warm readers or warm articles, each as its encoder and as its generator gives it, on the first two
/// principal components of the real vectors.
struct GazrecMap {
    struct Member {
        std::string id;               ///< The reader's or the article's.
        std::string category;         ///< The reader's favourite, or the article's.
        std::string headline;         ///< The reader's latest click, or the article's own.
        int clicks = 0;               ///< In the reader's history, or on the article in training.
        ImpressionKey impression = 0; ///< For a reader, where the history comes from.
        MapPoint real;
        MapPoint generated;        ///< One sample.
        std::vector<float> vector; ///< The real one, whole.
    };

    std::vector<Member> members; ///< Empty when training had nothing warm.
    std::vector<float> centre;
    std::array<std::vector<float>, 2> axes;
    std::array<float, 2> variance{}; ///< The share that each axis holds.
};

struct GazrecMaps {
    GazrecMap readers;
    GazrecMap articles;
};

/// Takes up to a second and depends on the run alone, so keep it for as long as the Recommender.
std::shared_ptr<const GazrecMaps> gazrecMaps(Recommender& gazrec, const Workspace& workspace,
                                             const Progress& progress = {});

/// What GAZRec did for one candidate, read from the taps of real forward passes.
struct GazrecPicture {
    struct Neighbour {
        int member = 0;
        float cosine = 0; ///< Over all channels.
    };

    /// The reader or the candidate on its map.
    struct Placement {
        bool cold = false;               ///< It has no click.
        bool generated = false;          ///< The gate took the generator's vector.
        std::optional<MapPoint> encoded; ///< Nothing for a reader without a history.
        MapPoint fixedSample;            ///< The generator's vector for the noise that rankings use.
        std::vector<MapPoint> samples;
        std::vector<Neighbour> nearest; ///< To the vector that the gate took, nearest first.
    };

    std::shared_ptr<const GazrecMaps> maps;
    Placement reader;
    Placement article;
    std::vector<Interest> condition; ///< The reader's, for each category; it has length 1.
    int articleClicks = 0;           ///< In training.
    bool articleGateOn = false;      ///< While off, cold articles take the encoder too.
    std::string backbone;            ///< Its name, such as "NRMS".
};

GazrecPicture gazrecPicture(Recommender& gazrec, std::shared_ptr<const GazrecMaps> maps, const Case& shown,
                            std::size_t candidate);

} // namespace newsglass
