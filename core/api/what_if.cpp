#include "core/api/what_if.h"

#include <algorithm>

namespace newsglass {
namespace {

std::vector<Click> loggedClicks(const Case& logged) {
    std::vector<Click> clicks;
    clicks.reserve(logged.history.size());
    for (const ArticleRef& article : logged.history) {
        clicks.push_back({article, clicks.size()});
    }
    return clicks;
}

/// Whether a logged click stands where the log has it, among those that were not moved.
bool isInOrder(const std::vector<Click>& clicks, std::size_t place) {
    for (std::size_t other = 0; other < clicks.size(); ++other) {
        if (clicks[other].isAsLogged() && (other < place) != (clicks[other].logged < clicks[place].logged)) {
            return false;
        }
    }
    return true;
}

} // namespace

bool WhatIf::wrote(std::string_view article) const {
    return std::ranges::find(written, article, &Article::id) != written.end();
}

const ArticleRef& WhatIf::versionOf(const ArticleRef& article) const {
    if (const auto found = edited.find(article->id); found != edited.end()) {
        return found->second;
    }
    const auto found = std::ranges::find(written, article->id, &Article::id);
    return found == written.end() ? article : *found; // NOLINT(bugprone-return-const-ref-from-parameter)
}

std::vector<Click> WhatIf::clicks(const Case& logged) const {
    auto all = history ? *history : loggedClicks(logged);
    for (Click& click : all) {
        // One pointer for each article, though an added click was read through another connection.
        const auto same = std::ranges::find(logged.history, click.article->id, &Article::id);
        click.article = versionOf(same == logged.history.end() ? click.article : *same);
    }
    return all;
}

std::vector<Click> WhatIf::clicksRead(const Case& logged, int window) const {
    auto read = clicks(logged);
    read.erase(read.begin(), read.end() - std::min<std::ptrdiff_t>(window, std::ssize(read)));
    std::erase_if(read, [this](const Click& click) { return leftOut.contains(click.article->id); });
    return read;
}

Case WhatIf::applyTo(const Case& logged, int window) const {
    Case result{.candidates = logged.candidates, .conditions = logged.conditions};
    for (const Click& click : clicksRead(logged, window)) {
        result.history.push_back(click.article);
    }
    for (ArticleRef& candidate : result.candidates) {
        candidate = versionOf(candidate);
    }
    for (const Applied& applied : interventions) {
        result.conditions.interventions.push_back(applied.intervention);
    }
    result.conditions.rules = rules;
    if (madeUp) {
        result.conditions.reader.clear();
    }
    if (!interests.empty()) {
        result.conditions.interests = interests;
        // Validation may have shut a run's reader gate, and then nothing would read them.
        if (result.history.empty()) {
            result.conditions.readerGate = Gate::Generator;
        }
    }
    return result;
}

void WhatIf::addClick(const Case& logged, const ArticleRef& article) {
    ownHistory(logged).push_back({article});
    leftOut.erase(article->id);
}

void WhatIf::moveClick(const Case& logged, std::size_t from, std::size_t to) {
    auto& all = ownHistory(logged);
    Click click = all.at(from);
    click.moved = click.logged.has_value();
    all.erase(all.begin() + from);
    all.insert(all.begin() + to, std::move(click));
    tidyHistory();
}

void WhatIf::replaceClick(const Case& logged, const std::string& article, const ArticleRef& other) {
    for (Click& click : ownHistory(logged)) {
        if (click.article->id == article) {
            click = {other};
        }
    }
    leftOut.erase(article);
    tidyHistory();
}

void WhatIf::removeClick(const Case& logged, std::size_t place) {
    auto& all = ownHistory(logged);
    all.erase(all.begin() + place);
    tidyHistory();
}

void WhatIf::edit(const Article& original, Article version) {
    const std::string id = original.id;
    if (const auto own = std::ranges::find(written, id, &Article::id); own != written.end()) {
        if (**own != version) {
            *own = std::make_shared<const Article>(std::move(version));
        }
    } else if (version == original) {
        edited.erase(id);
    } else if (ArticleRef& held = edited[id]; !held || *held != version) {
        held = std::make_shared<const Article>(std::move(version));
    }
}

void WhatIf::discard(const Case& logged, const std::string& article) {
    std::erase_if(ownHistory(logged), [&](const Click& click) { return click.article->id == article; });
    std::erase_if(written, [&](const ArticleRef& own) { return own->id == article; });
    tidyHistory();
}

bool WhatIf::holds(const Intervention& intervention) const {
    return std::ranges::count(interventions, intervention, &Applied::intervention) > 0;
}

void WhatIf::toggle(const Applied& applied) {
    const bool held = holds(applied.intervention);
    std::erase_if(interventions,
                  [&](const Applied& other) { return applied.intervention.replaces(other.intervention); });
    if (!held) {
        interventions.push_back(applied);
    }
}

void WhatIf::resetReader(bool makeUp) {
    madeUp = makeUp;
    history = makeUp ? std::optional(std::vector<Click>()) : std::nullopt;
    leftOut.clear();
    interests.clear();
}

std::vector<Click>& WhatIf::ownHistory(const Case& logged) {
    if (!history) {
        history = loggedClicks(logged);
    }
    return *history;
}

/// Forgets what no longer makes a difference, so that edits which cancel out leave the case unedited.
void WhatIf::tidyHistory() {
    auto& all = *history;
    for (std::size_t place = 0; place < all.size(); ++place) {
        all[place].moved = all[place].moved && !isInOrder(all, place);
    }
    std::erase_if(leftOut, [&](const std::string& id) {
        return std::ranges::none_of(all, [&](const Click& click) { return click.article->id == id; });
    });
    if (!madeUp && std::ranges::all_of(all, &Click::isAsLogged)) {
        history.reset();
    }
}

} // namespace newsglass
