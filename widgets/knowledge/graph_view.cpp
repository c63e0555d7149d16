#include "widgets/knowledge/graph_view.h"

#include "widgets/analysis/plot_file.h"
#include "widgets/style/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace warpline {
namespace {

constexpr double kSmallestReadable = 0.35;

} // namespace

GraphView::GraphView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Graph"));
    offerAsPlot(*this);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setMinimumSize(200, 120);
}

void GraphView::setGraph(const WordGraph& graph, const QList<WordStanding>& standings,
                         const QList<PlacedNode>& places) {
    const auto kept =
        chosen_ ? std::ranges::find(graph.nodes, graph_[*chosen_].name, &Concept::name) : graph.nodes.end();
    const QPointF before = chosen_ ? boxOf(*chosen_).center() : QPointF();
    graph_ = graph;
    standings_ = standings;
    places_ = places;
    chosen_ = kept != graph.nodes.end() ? std::optional(dark::Node(kept - graph.nodes.begin())) : std::nullopt;
    if (isFitted_) {
        showAll();
    } else {
        pan(chosen_ ? before - boxOf(*chosen_).center() : QPointF());
    }
    emit chosenChanged();
}

void GraphView::choose(std::optional<dark::Node> node) {
    constexpr double kComfortable = 0.8;
    chosen_ = node;
    if (node && (view_.m11() < kComfortable || !QRectF(rect()).contains(boxOf(*node)))) {
        zoom(std::max(kComfortable / view_.m11(), 1.0));
        pan(QRectF(rect()).center() - boxOf(*node).center());
    }
    update();
    emit chosenChanged();
}

bool GraphView::matches(qsizetype node) const {
    return !sought_.isEmpty() && places_[node].text.contains(sought_, Qt::CaseInsensitive);
}

void GraphView::search(const QString& text, bool isAgain) {
    sought_ = labelKey(text);
    const qsizetype exact = std::ranges::find(places_, sought_, &PlacedNode::text) - places_.begin();
    const qsizetype first = isAgain && chosen_ ? chosen_->value() + 1 : exact;
    for (qsizetype offset = 0; offset < places_.size(); ++offset) {
        if (const qsizetype node = (first + offset) % places_.size(); matches(node)) {
            choose(dark::Node(node));
            return;
        }
    }
    update();
}

void GraphView::pan(QPointF by) {
    view_ *= QTransform::fromTranslate(by.x(), by.y());
    isFitted_ = false;
    update();
}

void GraphView::zoomAt(QPointF fixed, double factor) {
    const double allowed = std::clamp(view_.m11() * factor, 0.005, 4.0) / view_.m11();
    pan(-fixed);
    view_ *= QTransform::fromScale(allowed, allowed);
    pan(fixed);
}

void GraphView::zoom(double factor) {
    zoomAt(QRectF(rect()).center(), factor);
}

void GraphView::showAll() {
    QRectF all;
    std::ranges::for_each(places_, [&](const PlacedNode& node) { all |= node.box; });
    all.adjust(-20, -20, 20, 20);
    const double scale = std::min({width() / all.width(), height() / all.height(), 1.2});
    view_ = QTransform::fromScale(scale, scale);
    pan(QRectF(rect()).center() - view_.map(all.center()));
    isFitted_ = true;
}

QLineF GraphView::lineBetween(dark::Node one, dark::Node other) const {
    const auto [left, right] = std::minmax({places_[one.value()].box, places_[other.value()].box},
                                           [](QRectF a, QRectF b) { return a.center().x() < b.center().x(); });
    return left.right() < right.left() ? QLineF(left.right(), left.center().y(), right.left(), right.center().y())
                                       : QLineF(left.center(), right.center());
}

void GraphView::paintLinks(QPainter& painter, QRectF visible) const {
    const Accents accents(palette());
    QList<QLineF> plain;
    QList<QLineF> ofChosen;
    for (const dark::Link& link : graph_.links) {
        const QLineF line = lineBetween(link.from, link.to);
        if (QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1).intersects(visible)) {
            (link.from == chosen_ || link.to == chosen_ ? ofChosen : plain) << line;
        }
    }
    painter.setPen(QPen(mixed(accents.rule, accents.faint, 0.4), 0));
    painter.drawLines(plain);
    painter.setPen(QPen(palette().text(), 1.5));
    painter.drawLines(ofChosen);
    if (!chosen_) {
        return;
    }
    for (const auto& [lender, likeness] : standings_.value(chosen_->value()).lenders) {
        const auto rightOf = [this](dark::Node node) {
            return QPointF(places_[node.value()].box.right(), places_[node.value()].box.center().y());
        };
        const QPointF from = rightOf(lender);
        const QPointF to = rightOf(*chosen_);
        const double outside = std::max(from.x(), to.x()) + 40 + std::abs(from.y() - to.y()) / 6;
        QPainterPath arc(from);
        arc.cubicTo({outside, from.y()}, {outside, to.y()}, to);
        painter.strokePath(arc, QPen(accents.doubt, 1 + 4 * likeness, Qt::DotLine));
    }
}

void GraphView::paintNode(QPainter& painter, dark::Node node) const {
    const Accents accents(palette());
    const PlacedNode& place = places_[node.value()];
    const bool isWord = graph_.isWord(node);
    const bool isSeen = isWord && standings_[node.value()].isSeen;
    const QColor ground = isWord ? palette().base().color() : palette().alternateBase().color();
    const QColor fill = isSeen ? accents.moved : ground;
    if (view_.m11() < kSmallestReadable) {
        const QColor shade = isWord ? accents.doubt : accents.rule;
        painter.fillRect(place.box, isSeen ? fill : shade);
    } else {
        painter.setPen(isWord && !isSeen ? QPen(accents.doubt, 1.5, Qt::DashLine) : QPen(Qt::NoPen));
        painter.setBrush(fill);
        painter.drawRoundedRect(place.box, 5, 5);
        painter.setPen(isWord ? inkOn(fill) : accents.faint);
        painter.drawText(place.box, Qt::AlignCenter, place.text);
    }
    if (node == chosen_ || matches(node.value())) {
        QPen ring(palette().text(), node == chosen_ ? 2.5 : 1);
        ring.setCosmetic(true);
        painter.setPen(ring);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(place.box.adjusted(-2, -2, 2, 2), 7, 7);
    }
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing, view_.m11() >= kSmallestReadable);
    painter.setTransform(view_);
    const QRectF visible = view_.inverted().mapRect(QRectF(rect()));
    paintLinks(painter, visible);
    for (dark::Node node; node.value() < places_.size(); ++node) {
        if (places_[node.value()].box.intersects(visible)) {
            paintNode(painter, node);
        }
    }
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    if (isFitted_) {
        showAll();
    }
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    grabbed_ = event->position();
    const QPointF point = view_.inverted().map(grabbed_);
    const auto hit =
        std::ranges::find_if(places_, [point](const PlacedNode& node) { return node.box.contains(point); });
    if (hit != places_.end()) {
        chosen_ = dark::Node(hit - places_.begin());
        update();
        emit chosenChanged();
    }
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    pan(event->position() - std::exchange(grabbed_, event->position()));
}

void GraphView::wheelEvent(QWheelEvent* event) {
    zoomAt(event->position(), std::pow(1.0015, event->angleDelta().y()));
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPointF> steps{
        {Qt::Key_Left, {60, 0}}, {Qt::Key_Right, {-60, 0}}, {Qt::Key_Up, {0, 60}}, {Qt::Key_Down, {0, -60}}};
    static const QHash<int, double> zooms{{Qt::Key_Plus, 1.25}, {Qt::Key_Equal, 1.25}, {Qt::Key_Minus, 0.8}};
    if (steps.contains(event->key()) || zooms.contains(event->key())) {
        pan(steps.value(event->key()));
        zoom(zooms.value(event->key(), 1));
    } else if (event->key() == Qt::Key_0) {
        showAll();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace warpline
