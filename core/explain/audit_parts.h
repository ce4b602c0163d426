#pragma once

#include "core/explain/audit.h"
#include "core/explain/question.h"

/// The parts of an audit that are not about single clicks. Each question is about a first choice, and has its ranks.
namespace newsglass {

/// Audits the themes; nothing where no question has a leading one. `readers` has each question's reader.
std::optional<ThemeAudit> auditThemes(Recommender& recommender, const Workspace& workspace,
                                      std::span<const Question> questions, std::span<const std::string> readers,
                                      std::span<Recommender* const> otherSeeds, const Progress& progress);

/// Audits each method for words. `gradients` has each question's, or is empty for a recommender without any.
std::vector<WordAudit> auditWords(Recommender& recommender, const Workspace& workspace,
                                  std::span<const Question> questions, std::span<const ArticleWords> gradients,
                                  const Progress& progress);

/// Spreads more and more impressions evenly over the split, until enough of them are fit to audit.
std::vector<StoredImpression> auditSample(const Workspace& workspace, const AuditOptions& options, int window);

/// The mean fall in advantage as the top 10, 20 … 100% of the clicks by these effects are removed.
double comprehensivenessOf(Recommender& recommender, const Question& question, const ClickEffects& effects);

} // namespace newsglass
