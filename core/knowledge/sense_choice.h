#pragma once

#include "core/knowledge/word_graph.h"

namespace warpline {

/// Gives each word of a graph with no links yet the sense that suits the others best. `otherWords` are those of the
/// other part, and `meaningsOf` gives a vector for each text.
void chooseSenses(WordGraph& graph, const QStringList& otherWords,
                  const std::function<Matrix(const QStringList&)>& meaningsOf);

/// Puts in the senses that people have chosen.
void followSenseFacts(WordGraph& graph, dark::Part part, const QList<Fact>& facts);

} // namespace warpline
