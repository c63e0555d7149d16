#pragma once

#include "core/jobs/job.h"
#include "core/knowledge/action.h"
#include "core/knowledge/wordnet.h"

namespace warpline {

enum class Prose {
    General,      ///< Only a determiner shows that the word before it is a verb.
    Instructions, ///< So does the start of a clause, as in "chop onions and add salt".
};

/// The verbs with their direct objects in English sentences, in their dictionary forms, as often as they occur.
QList<Action> minePairs(const QStringList& sentences, Prose prose, const WordNet& wordNet, const Job& job);

} // namespace warpline
