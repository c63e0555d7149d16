#pragma once

#include "core/jobs/computing_notes.h"
#include "core/knowledge/glossary.h"
#include "core/knowledge/text_vectors.h"
#include "core/knowledge/word_graph.h"
#include "models/dark/scorer.h"

namespace warpline {

/// Looks up what language knows of a project's words. Where WordNet, VerbNet or captions cannot be read, it notes why
/// and goes on without. Its functions throw a Failure if a pretrained model cannot be had.
class Librarian {
public:
    Librarian(const Project& project, DeviceChoice device, const Job& job, ComputingNotes& notes);

    WordGraph graph(const Glossary& glossary, dark::Part part, dark::VerbGraph verbGraph);

    /// From WordNet's glosses, then the project's captions, and then its confirmed pairs.
    dark::Affordance affordance(const Glossary& glossary);

    Matrix meanings(const QStringList& words);

    dark::Knowledge knowledge(const Glossary& glossary, const dark::Recipe& recipe);

    /// Null if it is not installed.
    const WordNet* wordNet();

private:
    Matrix meaningsOf(const WordGraph& graph);
    Matrix captionsOf(const QStringList& words, dark::Part part);
    QString sourceOf(FactKind kind) const;
    dark::Affordance learned(const dark::Affordance& start, const QList<Action>& pairs, bool isWholeTable,
                             std::int32_t steps);
    dark::Affordance fromText(const dark::Affordance& start, const QString& fingerprint,
                              const std::function<QList<Action>()>& mine);

    const Project& project_;
    DeviceChoice device_;
    const Job& job_;
    ComputingNotes& notes_;
    TextVectors meanings_;
    TextVectors captions_;
};

/// Gives back the path of a VerbNet or of captions. Throws a Failure if nothing can be learned from it.
QString checkedSource(FactKind kind, const QString& path);

} // namespace warpline
