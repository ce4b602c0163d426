#pragma once

#include "core/values/run.h"
#include "core/values/stored_impression.h"
#include "core/values/tokens.h"

#include <QObject>

namespace newsglass::ui {

/// One word of one article.
struct SelectedWord {
    std::string article;
    Field field = Field::Title;
    int token = 0;
    std::string text; ///< The word as the article spells it.

    bool operator==(const SelectedWord&) const = default;
};

/// What is selected. Articles go by id, which an edited article keeps; an empty id is none.
struct Place {
    std::optional<ImpressionKey> impression;
    std::string candidate;
    std::string click;
    std::optional<SelectedWord> word;
    std::string rival; ///< The candidate that the selected one is compared with.

    bool operator==(const Place&) const = default;
};

/// The one selection that every view follows and may change.
class Selection : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    static constexpr std::size_t stepsKept = 500; ///< The most steps that Back can retrace.

    const Place& place() const { return place_; }
    const std::string& candidate() const { return place_.candidate; }
    const std::string& rival() const { return place_.rival; }
    const std::string& click() const { return place_.click; }
    const std::optional<SelectedWord>& word() const { return place_.word; }
    /// The article under the pointer, in any view. It is no step for Back.
    const std::string& hovered() const { return hovered_; }
    /// The word under the pointer, lower-cased. Views light it up wherever it occurs.
    const std::string& hoveredWord() const { return hoveredWord_; }

    /// Selects an impression. Without a candidate, Explore picks one once the impression has loaded.
    void selectImpression(ImpressionKey impression, std::string candidate = {});
    /// Selects a candidate, and drops a word of the former one. Selecting the rival makes the two change places.
    void selectCandidate(std::string article);
    /// Selects a rival. The candidate cannot be its own.
    void selectRival(std::string article);
    /// Selects a click, and drops a word of the former one.
    void selectClick(std::string article);
    void selectWord(std::optional<SelectedWord> word);
    void hover(std::string article, std::string_view word = {});

    /// Goes to any place, as one step for Back.
    void go(Place place);
    /// Corrects the present place without adding a step for Back.
    void amend(Place place);

    bool canGoBack() const { return !behind_.empty(); }
    bool canGoForward() const { return !ahead_.empty(); }
    void goBack();
    void goForward();

signals:
    // The whole place is up to date before the first of these is emitted.
    void impressionChanged();
    void candidateChanged();
    void rivalChanged();
    void clickChanged();
    void wordChanged();
    /// Emitted after any change of the place, once the signals for its parts have been.
    void changed();
    void hoveredChanged();

private:
    void retrace(std::vector<Place>& from, std::vector<Place>& to);

    Place place_;
    std::vector<Place> behind_;
    std::vector<Place> ahead_;
    std::string hovered_;
    std::string hoveredWord_;
};

} // namespace newsglass::ui
