#pragma once

#include "core/knowledge/word_graph.h"

#include <QFont>
#include <QRectF>

namespace warpline {

struct PlacedNode {
    QString text;
    QRectF box;
};

/// The general on the left and the particular on the right, by Graphviz. It can take seconds, so call it from a worker.
/// Throws a Failure if Graphviz cannot.
QList<PlacedNode> layOut(const WordGraph& graph, const QFont& font);

} // namespace warpline
