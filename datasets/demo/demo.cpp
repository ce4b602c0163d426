#include "datasets/demo/demo.h"

#include "datasets/demo/prose.h"
#include "datasets/demo/simulation.h"

namespace newsglass {

Dataset makeDemo(std::uint64_t seed) {
    const demo::Settings settings;
    demo::Random random(seed);
    demo::Newspaper paper = demo::publish(settings, random);
    demo::Simulation log = demo::simulate(paper, settings, random);

    Dataset dataset{.name = demo::prose().name, .synthetic = true, .articles = std::move(paper.articles)};
    dataset.splits.push_back(std::move(log.train));
    dataset.splits.push_back(std::move(log.dev));
    dataset.notes.push_back("This newspaper is fictional: a language model wrote its text, and its readers and clicks "
                            "are simulated (seed " +
                            std::to_string(seed) + ").");
    return dataset;
}

} // namespace newsglass
