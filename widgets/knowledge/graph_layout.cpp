#include "widgets/knowledge/graph_layout.h"

#include "core/common/failure.h"

#include <QFontMetricsF>

#include <gvc.h>

#include <mutex>

namespace warpline {
namespace {

constexpr double kPointsAnInch = 72;

void setAttribute(void* object, QByteArray name, QByteArray value) {
    agsafeset(object, name.data(), value.data(), QByteArray("").data());
}

QString textOf(const WordGraph& graph, dark::Node node) {
    const QString text = graph.isWord(node) ? graph[node].name : graph[node].lemmas.value(0);
    return text.isEmpty() ? Text::tr("(no noun)") : text;
}

} // namespace

QList<PlacedNode> layOut(const WordGraph& graph, const QFont& font) {
    static std::mutex inUse; // Graphviz keeps its state in globals
    const std::scoped_lock lock(inUse);
    static GVC_t* const context = gvContext();
    const std::unique_ptr<Agraph_t, decltype(&agclose)> drawing(agopen(QByteArray("words").data(), Agdirected, nullptr),
                                                                agclose);
    // The limits keep a thousand nodes to seconds. Only the places are taken from it, so it is given no one's text.
    for (const auto& [name, value] : {std::pair("rankdir", "LR"),
                                      {"splines", "none"},
                                      {"nodesep", "0.08"},
                                      {"ranksep", "0.35"},
                                      {"nslimit", "2"},
                                      {"mclimit", "0.3"}}) {
        setAttribute(drawing.get(), name, value);
    }
    const QFontMetricsF metrics(font);
    QList<PlacedNode> placed;
    std::vector<Agnode_t*> nodes;
    for (dark::Node node; node.value() < graph.nodes.size(); ++node) {
        const QString text = metrics.elidedText(textOf(graph, node), Qt::ElideRight, 16 * metrics.height());
        const QSizeF size(metrics.horizontalAdvance(text) + 16, metrics.height() + 6);
        placed.append({text, {{}, size}});
        nodes.push_back(agnode(drawing.get(), QByteArray::number(static_cast<qint64>(node.value())).data(), 1));
        setAttribute(nodes.back(), "label", "");
        setAttribute(nodes.back(), "shape", "box");
        setAttribute(nodes.back(), "width", QByteArray::number(size.width() / kPointsAnInch));
        setAttribute(nodes.back(), "height", QByteArray::number(size.height() / kPointsAnInch));
    }
    // Links between equals can number the square of the words. A few for each keep them together as well.
    for (std::vector<int> pulls(nodes.size()); const dark::Link& link : graph.links) {
        if (link.isUpwards || ++pulls[link.to.value()] <= 2) {
            agedge(drawing.get(), nodes[link.to.value()], nodes[link.from.value()], nullptr, 1);
        }
    }
    if (gvLayout(context, drawing.get(), "dot") != 0) {
        throw Failure(Text::tr("Graphviz could not lay out the graph."));
    }
    for (std::size_t index = 0; PlacedNode& node : placed) {
        const pointf centre = reinterpret_cast<Agnodeinfo_t*>(nodes[index++]->base.data)->coord;
        node.box.moveCenter({centre.x, -centre.y});
    }
    gvFreeLayout(context, drawing.get());
    return placed;
}

} // namespace warpline
