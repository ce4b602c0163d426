#pragma once

#include "core/models/cast/cast_picture.h"
#include "core/models/deepvt/deepvt_picture.h"
#include "core/models/digat/digat_picture.h"
#include "core/models/fum/fum_picture.h"
#include "core/models/gazrec/gazrec_picture.h"
#include "ui/views/model_view.h"

#include <random>

namespace newsglass::test {

/// Holds markup, a placeholder, Danish letters and a character outside the basic plane.
inline constexpr std::string_view awkwardTitle = "<b>R&D</b> at 100%1 😀 Blåbær på Ærø";

struct PictureRecipe {
    int clicks = 14; ///< The second newest has the awkward headline, and from five on the oldest is also the newest.
    int heads = 4;
    int categories = 6;
    int neighbours = 16;
    bool longTitles = false;
    bool texts = true; ///< Whether articles have abstracts, bodies and subcategories.
    double spread = 1; ///< Of the logits; at 0 every attention is even.
};

/// Makes seeded pictures that keep the promises of their types, without a model.
class MadePictures {
public:
    explicit MadePictures(const PictureRecipe& recipe = {});

    const ui::Shown& shown() const { return shown_; }
    CastPicture cast();
    DeepVtPicture deepVt();
    DigatPicture digat();
    FumPicture fum();
    GazrecPicture gazrec();

private:
    static constexpr std::array categoryNames{"Transport", "Money", "Weather", "Sport",  "Food",      "Science",
                                              "Travel",    "Music", "Health",  "Motors", "Lifestyle", "Entertainment"};

    static ReadArticle read(const ArticleRef& article);
    ArticleRef article(int number) const;
    std::vector<float> attention(std::size_t count);
    std::vector<float> noise(std::size_t count, float size = 1);
    std::vector<DigatPicture::Edge> edges(int nodes, const std::function<bool(int, int)>& joined);
    CastPicture::Reading reading(const ArticleRef& article);

    PictureRecipe recipe_;
    std::mt19937 random_{7};
    ui::Shown shown_;
};

} // namespace newsglass::test
