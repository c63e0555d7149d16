#pragma once

#include "core/annotation/edit.h"
#include "core/annotation/segments.h"
#include "core/knowledge/action.h"

/// Edits of what people say about words. With no verdict or no path, what was said is withdrawn.
namespace warpline {

Edit statePairs(const Project& project, const QList<Action>& pairs, std::optional<bool> isPossible);

/// An empty sense says that none of WordNet's fits.
Edit stateSense(const Project& project, dark::Part part, const QString& word, const QString& sense);

Edit stateLink(const Project& project, dark::Part part, const QString& one, const QString& other, bool isLinked);

/// Throws a Failure if they are too many.
Edit addWords(const Project& project, dark::Part part, const QStringList& words);
/// With its imported examples, whose files stay. Throws a Failure for a word that only labels have.
Edit removeWord(const Project& project, dark::Part part, const QString& word);

/// For VerbNet or captions.
Edit stateSource(const Project& project, FactKind kind, const QString& path);

/// Gives a step the label that has this verb and noun, which is made if there is none.
Edit relabelAs(const Project& project, const ShownTier& shown, StepIndex step, const Action& action);

} // namespace warpline
