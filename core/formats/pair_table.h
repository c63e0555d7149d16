#pragma once

#include "core/formats/table.h"
#include "core/knowledge/action.h"

namespace warpline {

/// A table with the columns verb and noun, and any others.
class PairTable {
public:
    /// Throws a Failure that names the file and the cause.
    explicit PairTable(const QString& path);

    /// One for each row.
    QList<Action> pairs() const;

    /// As CSV with the column score, which is empty where a row lacks a word.
    QString withScores(std::span<const float> scores) const;

private:
    Table table_;
};

} // namespace warpline
