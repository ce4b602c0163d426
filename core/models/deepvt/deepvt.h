#pragma once

#include "core/models/inputs.h"
#include "core/models/registry.h"

namespace newsglass::deepvt {

const ModelInfo& info();

inline const Setting<int> shortReach{
    {"short_reach", "w of the short-term convolution, whose kernel is 2w + 1 square", 1, 1, 0, 8}};
inline const Setting<int> longReach{{"long_reach", "w of the long-term convolution", 2, 2, 0, 8}};
inline const Setting<bool> convolutions{{"convolutions", "Convolve each click with earlier ones", true, true}};
inline const Setting<std::string> operatorChoice{{"operators",
                                                  "The similarities under which a click's views look at each other",
                                                  "all",
                                                  "all",
                                                  0,
                                                  0,
                                                  {"all", "additive", "bilinear", "product"}}};
inline const Setting<bool> skipMissing{{"skip_missing", "A missing abstract gets no attention", true, true}};

constexpr int kernelSize(int reach) {
    return 2 * reach + 1;
}

std::vector<Item> listArticleViews(const Pass& pass);
std::vector<Item> listClickViews(const Pass& pass);
std::vector<Item> listOperatorResults(const Pass& pass);

inline constexpr Axis articleView{"article view", listArticleViews};
inline constexpr Axis clickView{"click view", listClickViews};

inline constexpr Tap titlePool{
    "title_pool", "Each word's weight in its title", TapKind::Attention, axis::article, axis::titleWord, "weight"};
inline constexpr Tap abstractPool{"abstract_pool",    "Each word's weight in its abstract",
                                  TapKind::Attention, axis::article,
                                  axis::abstractWord, "weight"};
inline constexpr Tap encodedViews{
    "views", "Each article's four views after the encoder", TapKind::Activation, articleView, {}, "channel"};
inline constexpr Tap shortTerm{
    "short_term", "Each click's views after the first convolution", TapKind::Activation, clickView, {}, "channel"};
inline constexpr Tap longTerm{
    "long_term", "Each click's views after the second convolution", TapKind::Activation, clickView, {}, "channel"};
inline constexpr Tap operatorAttention{"operator_attention",
                                       "How a click's views look at each other: additive, bilinear, product",
                                       TapKind::Attention,
                                       clickView,
                                       clickView,
                                       "operator"};
inline constexpr Tap operatorPool{"operator_pool", "How each view mixes the three operators", TapKind::Attention,
                                  clickView,       {"operator", listOperatorResults},         "weight"};
inline constexpr Tap viewPool{
    "view_pool", "Each view's weight in its click", TapKind::Attention, axis::click, clickView, "weight"};
inline constexpr Tap timePool{
    "time_pool", "Each click's weight in the reader", TapKind::Attention, axis::reader, axis::click, "weight"};
inline constexpr Tap candidatePool{"candidate_pool",   "Each view's weight in an article taken as a candidate",
                                   TapKind::Attention, axis::article,
                                   articleView,        "weight"};

/// Mutes one of DeepVtPicture::views: it is zero after the encoder in every article, and has no share in a candidate.
Intervention muteView(int view);
/// Mutes one of DeepVtPicture::operators. The other two share its weight.
Intervention muteOperator(int which);

} // namespace newsglass::deepvt
