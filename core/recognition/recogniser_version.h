#pragma once

#include "models/dark/model.h"

#include <QStringList>

namespace warpline {

/// A trained recogniser, with all that it needs to work in any project.
struct RecogniserVersion {
    dark::Model model;
    dark::ByPart<QStringList> words; ///< By their numbers in the model.
    QStringList learnedFrom;         ///< The identities of its clips.

    QByteArray bytes() const;
    /// Throws a Failure that names `source`.
    static RecogniserVersion parse(const QByteArray& bytes, const QString& source);
};

} // namespace warpline
