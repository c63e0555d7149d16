#pragma once

#include <QStringList>

namespace warpline {

/// What two spellings of one label have in common: "Take the bread" and "take_bread" both give "take bread".
/// Empty for text with no word in it.
QString labelKey(const QString& name);

/// Whether this is one of the names that data sets give to a gap.
bool namesAGap(const QString& name);

struct VerbAndNoun {
    QString verb;
    QString noun; ///< May be empty.
};

/// Reads the name as English. A vocabulary file serves where this guesses wrong.
VerbAndNoun guessVerbAndNoun(const QString& name);

/// The candidate that takes the fewest keystrokes to turn into `name`. Empty if there are no candidates.
QString nearestName(const QString& name, const QStringList& candidates);

} // namespace warpline
