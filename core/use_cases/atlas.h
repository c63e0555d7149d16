#pragma once

#include "core/jobs/computing_notes.h"
#include "core/jobs/job.h"
#include "core/knowledge/glossary.h"
#include "core/knowledge/word_graph.h"
#include "core/recognition/clip.h"
#include "core/store/store.h"

namespace warpline {

/// How the recogniser stands to one word.
struct WordStanding {
    bool isSeen = false; ///< By the version in use.
    QList<Clip> examples;
    /// For an unseen word, the seen ones whose classifiers are most like the one that it was given, with the cosines.
    /// Where it has been given none yet, they are the words with examples that are nearest in meaning.
    QList<std::pair<dark::Node, float>> lenders;
};

/// All that is known of a project's words, for people to look at.
struct Atlas : ComputingNotes {
    Glossary glossary;
    dark::ByPart<WordGraph> graphs;
    dark::ByPart<QList<WordStanding>> standings;
    Matrix affordances; ///< The model's own, whatever is confirmed or stated, with a row a verb.
};

/// Throws a Failure if the word model cannot be had.
Atlas atlasOf(Store& store, const Project& project, DeviceChoice device, const Job& job);

} // namespace warpline
