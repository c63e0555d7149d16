#pragma once

#include "core/placing/tier_model.h"
#include "models/d3tw/model.h"

namespace warpline {

/// A trained model, with all that it needs to work in any project.
struct Version {
    d3tw::Model model;
    TierModel aligner;             ///< Holds the model's own, with its tick length and the ids of its labels.
    std::int64_t featureWidth = 0; ///< Zero for one that measures video.
    QList<Label> labels;           ///< By their numbers, as they were named then.
    std::vector<std::vector<alignment::Step>> transcripts;
    QHash<TierId, std::size_t> folds; ///< Of the tiers that it learned from.

    /// The project's label for each of its own: the same one, or else one of that name, or else none.
    QList<LabelId> counterpartsIn(const QList<Label>& project) const;
    /// Its own aligner, in the project's terms.
    TierModel alignerFor(const QList<Label>& project) const;

    /// The form in a project and in a file, which holds only names and numbers.
    QByteArray bytes() const;
    /// Throws a Failure that names `source`.
    static Version parse(const QByteArray& bytes, const QString& source);
};

QJsonArray jsonOf(std::span<const d3tw::Loss> losses);
std::vector<d3tw::Loss> lossesFrom(const QJsonArray& pairs);

/// Numbers all words in the order in which they are met, so that spelling cannot sway a result.
std::vector<alignment::LabelWords> wordsOf(const QList<Label>& labels);

} // namespace warpline
