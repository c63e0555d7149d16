#pragma once

#include "core/annotation/edit.h"

namespace warpline {

/// The longest name that a label may have.
constexpr qsizetype kLongestLabel = 200;

/// Throws a Failure unless a label can have this name.
void requireLabelName(const QString& name);

/// Finds labels by any spelling, and makes those that are new. The first spelling seen is the one kept.
class LabelBook {
public:
    explicit LabelBook(const QList<Label>& labels);

    /// Null if the label is new.
    const Label* find(const QString& name) const;

    /// Valid until the next call.
    Label& findOrMake(const QString& name);

    const QList<Label>& labels() const { return labels_; }

    /// Puts all that has changed since construction into `edit`.
    void addChangesTo(Edit& edit) const;

private:
    QList<Label> original_;
    QList<Label> labels_;
    QHash<QString, qsizetype> indexOfKey_;
    QHash<QString, qsizetype> indexOfSpelling_; ///< Spares working out the key of each of many thousand steps.
};

} // namespace warpline
