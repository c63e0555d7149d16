#pragma once

#include "core/use_cases/atlas.h"
#include "widgets/knowledge/graph_layout.h"

#include <QWidget>

namespace warpline {

/// A graph of words to pan, zoom and pick from. Seen words are filled, and unseen ones are outlined in dashes.
class GraphView : public QWidget {
    Q_OBJECT

public:
    explicit GraphView(QWidget* parent = nullptr);

    /// The node of the same name stays chosen, and where it was on the screen.
    void setGraph(const WordGraph& graph, const QList<WordStanding>& standings, const QList<PlacedNode>& places);

    std::optional<dark::Node> chosen() const { return chosen_; }
    /// Also brings it into view.
    void choose(std::optional<dark::Node> node);
    /// Marks the nodes that hold this text, and chooses the first, or with `isAgain` the next.
    void search(const QString& text, bool isAgain);

    void zoom(double factor);
    void showAll();
    /// Where a node is in the widget.
    QRectF boxOf(dark::Node node) const { return view_.mapRect(places_[node.value()].box); }

signals:
    void chosenChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pan(QPointF by);
    void zoomAt(QPointF fixed, double factor);
    bool matches(qsizetype node) const;
    QLineF lineBetween(dark::Node one, dark::Node other) const;
    void paintLinks(QPainter& painter, QRectF visible) const;
    void paintNode(QPainter& painter, dark::Node node) const;

    WordGraph graph_;
    QList<WordStanding> standings_;
    QList<PlacedNode> places_;
    std::optional<dark::Node> chosen_;
    QString sought_;
    QTransform view_;
    QPointF grabbed_;
    bool isFitted_ = true; ///< Until a person moves the view, it follows the widget's size.
};

} // namespace warpline
