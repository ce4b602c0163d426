#pragma once

#include "core/values/run.h"
#include "core/values/settings.h"

#include <array>

/// Settings that several models share. Each lists its key, meaning, quick value, paper value and range.
namespace newsglass::setting {

inline const Setting<int> epochs{
    {"epochs", "The most passes over the training data; 0 keeps the untrained start", 8, 10, 0, mostEpochs}};
inline const Setting<int> patience{
    {"patience", "Stop after this many epochs without a better validation AUC", 2, 3, 1, 10'000}};
inline const Setting<int> batch{{"batch", "Clicks in each training step", 64, 64, 1, 65'536}};
inline const Setting<int> negatives{{"negatives", "Unclicked candidates set against each click", 4, 4, 1, 256}};
inline const Setting<double> learningRate{{"learning_rate", "Adam's step size", 2e-3, 1e-4, 1e-9, 10}};
inline const Setting<double> weightDecay{{"weight_decay", "Adam's decoupled weight decay", 0.0, 0.0, 0, 100}};
inline const Setting<double> clipNorm{{"clip_norm", "Gradients are scaled down to this length", 1.0, 1.0, 1e-3, 1e6}};
inline const Setting<double> dropout{
    {"dropout", "The share of word and text channels dropped in training", 0.2, 0.2, 0, 0.9}};
inline const Setting<double> averaging{
    {"averaging", "Weights are kept as a moving average over this many epochs; 0 keeps the latest", 0.5, 0.0, 0, 100}};
inline const Setting<int> history{{"history", "The latest clicks that the model reads", 50, 50, 1, 1000}};
inline const Setting<int> width{{"width", "Channels of the article and reader vectors", 64, 400, 1, 4096}};
inline const Setting<int> poolWidth{{"pool_width", "Hidden channels of each attention pool", 32, 200, 1, 4096}};
inline const Setting<int> wordWidth{
    {"word_width", "Channels of a word vector; 0 keeps those of the initial vectors", 0, 300, 0, 4096}};
inline const Setting<double> wordRate{
    {"word_rate", "How fast word vectors learn, relative to the rest", 10.0, 1.0, 1e-6, 100}};
inline const Setting<std::string> wordUpdates{
    {"word_updates",
     "Whether Adam moves only the words of each step, or all that still have momentum",
     "dense",
     "lazy",
     0,
     0,
     {"lazy", "dense"}}};
inline const Setting<std::string> precision{
    {"precision",
     "Of the wide products in training; auto is bf16 where the hardware has matrix units for it",
     "fp32",
     "auto",
     0,
     0,
     {"auto", "fp32", "bf16"}}};
inline const Setting<double> wordStart{
    {"word_start", "How far words start towards their headlines' categories; 0 leaves the initial vectors as they are",
     2.0, 0.0, 0, 100}};
inline const Setting<int> minCount{
    {"min_count", "Words rarer than this in training keep their initial vector", 2, 1, 1, 1e9}};
inline const Setting<int> titleWords{{"title_words", "Words read of a title", 30, 30, 1, 256}};
inline const Setting<std::string> encoder{
    {"encoder",
     "Whether headlines are also read by the dataset's language model; auto does so where there is one",
     "auto",
     "words",
     0,
     0,
     {"auto", "words", "language_model"}}};
inline const Setting<double> stateWeight{
    {"state_weight", "The weight of the language model's states beside the word vectors", 1.0, 1.0, 0, 100}};
inline const Setting<bool> addsSignals{
    {"signals", "Add trend, freshness and fatigue, counted from the log's past", true, false, 0, 0, {}, true}};
inline const Setting<int> signalDelay{
    {"signal_delay", "Minutes before other readers' showings and clicks count", 10, 10, 0, 1440}};

/// The settings that every model has.
inline const std::array<const SettingInfo*, 23> common{
    &epochs,    &patience, &batch,      &negatives, &learningRate, &weightDecay, &clipNorm,    &dropout,
    &averaging, &history,  &width,      &poolWidth, &wordWidth,    &wordRate,    &wordUpdates, &wordStart,
    &precision, &minCount, &titleWords, &encoder,   &stateWeight,  &addsSignals, &signalDelay};

inline const Setting<int> heads{{"heads", "Attention heads; they divide the width among them", 4, 20, 1, 128}};
inline const Setting<int> abstractWords{{"abstract_words", "Words read of an abstract", 50, 50, 1, 1024}};
inline const Setting<int> labelWidth{
    {"label_width", "Channels of a category's or subcategory's embedding", 16, 50, 1, 1024}};

/// The choice that leaves a setting marked `atInference` to validation, which tries each of its other choices.
inline constexpr std::string_view automatic = "auto";

} // namespace newsglass::setting
