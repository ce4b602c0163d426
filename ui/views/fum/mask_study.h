#pragma once

#include "core/models/fum/fum_picture.h"
#include "core/models/fum/fum_response.h"
#include "ui/views/model_view.h"

namespace newsglass::ui {

/// A word of the document, and the mask that covers it or would.
struct MaskSubject {
    QString spelling;
    Applied mask;
    bool holds = false;
    std::optional<Applied> everywhere; ///< Its mask in all articles, if it is unmasked and others have it too.
};

/// The subject for a word; nothing for a word that is not in the document.
std::optional<MaskSubject> subjectAt(const FumPicture& picture, const SelectedWord& word);
/// The subject when none is picked: the word of the newest mask, else the one with the most pooling weight.
std::optional<MaskSubject> defaultSubject(const FumPicture& picture);

/// Measures the response to one mask at a time, on the worker and apart from the picture.
class MaskStudy : public QObject {
    Q_OBJECT

public:
    MaskStudy(Worker& worker, QObject* parent) : QObject(parent), worker_(worker) {}

    /// Measures a mask's response, but keeps the answer to the same question, as when this mask is applied or lifted.
    void ask(const Shown& shown, const Intervention& mask);
    void forget();

    /// The response; null until it is measured.
    const FumResponse* response() const { return response_ ? &*response_ : nullptr; }
    const QString& failure() const { return failure_; }

signals:
    void answered();

private:
    /// All that a response depends on.
    struct Asked {
        std::vector<ArticleRef> history;
        std::vector<ArticleRef> candidates;
        Conditions others;
        Intervention mask;
        std::size_t candidate = 0;
        std::uint64_t seed = 0;
        RunId run = 0;
        int epoch = 0;

        bool operator==(const Asked&) const = default;
    };

    Worker& worker_;
    std::optional<Asked> asked_;
    std::optional<FumResponse> response_;
    QString failure_;
};

} // namespace newsglass::ui
