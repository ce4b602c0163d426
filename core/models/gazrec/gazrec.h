#pragma once

#include "core/models/inputs.h"
#include "core/models/registry.h"

namespace newsglass::gazrec {

const ModelInfo& info();

inline const Setting<std::string> backbone{
    {"backbone", "The model whose encoders give the real vectors", "nrms", "nrms", 0, 0, {"nrms", "deepvt", "fum"}}};
inline const Setting<std::string> scorer{
    {"scorer", "How a reader's and an article's vectors make a score", "dot", "dot", 0, 0, {"dot", "mlp"}}};
// Without its generator a reader with no clicks gets no ranking at all, and validation has too few of them to judge by.
inline const Setting<std::string> readerGate{{"reader_gate",
                                              "Whether readers without clicks get a generated vector",
                                              "on",
                                              "on",
                                              0,
                                              0,
                                              {"auto", "on", "off"},
                                              true}};
inline const Setting<std::string> articleGate{{"article_gate",
                                               "Whether articles without clicks get a generated vector",
                                               "auto",
                                               "auto",
                                               0,
                                               0,
                                               {"auto", "on", "off"},
                                               true}};
inline const Setting<int> warmClicks{{"warm_clicks", "Clicks that make a reader or an article warm", 10, 10, 1, 1e6}};
inline const Setting<double> hideShare{
    {"hide_share", "The share of warm readers and articles treated as cold in training", 0.1, 0.1, 0, 1}};
inline const Setting<int> noiseWidth{{"noise_width", "Channels of a generator's noise, z", 8, 100, 1, 4096}};
inline const Setting<int> towerWidth{
    {"tower_width", "Hidden channels of the generators, critics and MLP scorer", 128, 512, 1, 8192}};
inline const Setting<int> criticSteps{
    {"critic_steps", "N_D, a critic's steps for each of its generator's", 5, 5, 1, 100}};
inline const Setting<double> penalty{
    {"gradient_penalty", "λ, the weight of the critics' gradient penalty", 10.0, 10.0, 0, 1000}};
inline const Setting<bool> criticSigmoid{
    {"critic_sigmoid", "End the critics with a sigmoid, as the paper does", false, false}};

inline constexpr std::string_view readerDistanceSeries = "reader critic distance";
inline constexpr std::string_view articleDistanceSeries = "article critic distance";

inline constexpr Tap readerCondition{
    "reader_condition", "The reader's liking for each category, of length 1", TapKind::Activation, axis::reader, {},
    "category"};
inline constexpr Tap readerEncoded{
    "reader_encoded", "The reader's vector from the encoder", TapKind::Activation, axis::reader, {}, "channel"};
inline constexpr Tap readerGenerated{
    "reader_generated", "The reader's vector from the generator", TapKind::Activation, axis::reader, {}, "channel"};
inline constexpr Tap readerRoute{
    "reader_gate", "1 where the reader's generated vector is taken", TapKind::Gate, axis::reader, {}, "gate"};
inline constexpr Tap articleCondition{"article_condition",
                                      "The mean initial vector of the title's words",
                                      TapKind::Activation,
                                      axis::candidate,
                                      {},
                                      "channel"};
inline constexpr Tap articleEncoded{
    "article_encoded", "The candidate's vector from the encoder", TapKind::Activation, axis::candidate, {}, "channel"};
inline constexpr Tap articleGenerated{"article_generated",
                                      "The candidate's vector from the generator",
                                      TapKind::Activation,
                                      axis::candidate,
                                      {},
                                      "channel"};
inline constexpr Tap articleRoute{
    "article_gate", "1 where the candidate's generated vector is taken", TapKind::Gate, axis::candidate, {}, "gate"};

/// Gives every reader the generator's vector, from the likings of their history.
Intervention readerAsCold();
/// Gives the generator's vector to every candidate, or only to the one with this id.
Intervention articleAsCold(const std::string& article = {});

} // namespace newsglass::gazrec
