#pragma once

#include "core/explain/question.h"
#include "core/models/gazrec/gazrec_findings.h"

namespace newsglass {

/// What GAZRec did for one candidate, read from the taps of real forward passes.
struct GazrecPicture {
    struct Neighbour {
        int member = 0;
        float cosine = 0; ///< The cosine over all channels.
    };

    /// Where the vectors of the reader or the candidate lie under one projection.
    struct Points {
        std::optional<MapPoint> encoded; ///< Nothing for a reader without a history.
        MapPoint fixedSample;            ///< The generator's vector for the noise that rankings use.
        std::vector<MapPoint> samples;
    };

    /// The reader or the candidate on its map.
    struct Placement {
        bool cold = false;      ///< The reader or article has no click.
        bool generated = false; ///< The gate took the generator's vector.
        Points onPca;
        Points onTsne;                  ///< Set if the map has a t-SNE layout.
        std::vector<Neighbour> nearest; ///< The members nearest to the vector that the gate took, nearest first.

        const Points& on(Projection projection) const { return projection == Projection::Pca ? onPca : onTsne; }
    };

    std::shared_ptr<const GazrecMaps> maps; ///< Without them, a placement has no points and no neighbours.
    Placement reader;
    Placement article;
    std::vector<Interest> condition; ///< The reader's liking for each category, of length 1.
    int articleClicks = 0;           ///< The candidate's clicks in training.
    bool articleGateOn = false;      ///< While off, cold articles take the encoder too.
    std::string backbone;            ///< The backbone's name, such as "NRMS".

    std::vector<ArticleRef> clicks;           ///< Oldest first, as cut to the window.
    std::vector<float> clickAttention;        ///< The backbone's.
    std::vector<float> clickContributions;    ///< Zeros where the generator makes the reader.
    std::vector<float> interestContributions; ///< For each of `condition`; zeros where the encoder makes the reader.
    ReadArticle candidate;
    /// What each word of the title adds to the candidate's own score, through the generator or the encoder.
    std::vector<float> titleContributions;
    Advantage advantage;

    const Placement& operator[](MapSide side) const { return side == MapSide::Readers ? reader : article; }
};

GazrecPicture gazrecPicture(TrainedRecommender& gazrec, std::shared_ptr<const GazrecMaps> maps,
                            const Question& question);

} // namespace newsglass
