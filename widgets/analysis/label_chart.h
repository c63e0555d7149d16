#pragma once

#include "core/use_cases/statistics.h"
#include "widgets/style/label_styles.h"

#include <QPainterPath>
#include <QWidget>

namespace warpline {

/// A chart with a row a label, whose shapes each stand for some places in the videos.
class LabelChart : public QWidget {
    Q_OBJECT

public:
    struct Shape {
        QPainterPath path;
        QColor colour;
        QString text; ///< Drawn on it.
        QString caption;
        QList<Place> places; ///< With none, it is only decoration.
    };

    /// What a chart's drawing has to go by, and what it makes.
    struct Sheet {
        const Statistics& statistics;
        const LabelStyles& styles;
        QPalette palette;
        QRectF area; ///< Of the rows, right of their names.
        double rowHeight = 0;
        QList<LabelId> rows;

        QList<Shape> shapes;
        QList<std::pair<double, QString>> headings; ///< By where they go along the top.

        QString nameOf(LabelId label) const;
        QRectF row(qsizetype index) const {
            return {area.left(), area.top() + static_cast<double>(index) * rowHeight, area.width(), rowHeight};
        }
    };

    struct Kind {
        QString title;
        QString guidance;
        /// Whether it shows confirmed work, and so has a row for gaps and may be empty in an aligned project.
        bool isOfConfirmedWork = false;
        bool headsColumnsWithLabels = false;
        void (*draw)(Sheet&) = nullptr;
    };

    explicit LabelChart(Kind kind, QWidget* parent = nullptr);

    void setStatistics(const Statistics& statistics, const LabelStyles& styles);
    const QList<Shape>& shapes() const { return shapes_; }

signals:
    void chosen(const QString& caption, const QList<warpline::Place>& places);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void layOut();
    void paintHeadings(QPainter& painter) const;
    const Shape* shapeAt(QPointF point) const;

    Kind kind_;
    Statistics statistics_;
    LabelStyles styles_;
    QList<LabelId> rows_;
    QRectF area_;
    double rowHeight_ = 0;
    QList<Shape> shapes_;
    QList<std::pair<double, QString>> headings_;
    QString chosen_; ///< By its caption, which outlasts a new layout.
};

} // namespace warpline
