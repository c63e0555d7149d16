#include "widgets/style/theme.h"

#include "core/common/text.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QProxyStyle>
#include <QStyleOption>

namespace warpline {
namespace {

QPainterPath shapeOf(Glyph glyph) {
    QPainterPath path;
    const auto triangle = [&](QPointF a, QPointF b, QPointF c) { path.addPolygon(QPolygonF({a, b, c, a})); };
    switch (glyph) {
    case Glyph::Play:
        triangle({4, 2}, {14, 8}, {4, 14});
        break;
    case Glyph::Pause:
        path.addRect(3.5, 2.5, 3, 11);
        path.addRect(9.5, 2.5, 3, 11);
        break;
    case Glyph::StepBack:
        triangle({9, 4}, {3, 8}, {9, 12});
        path.addRect(11, 4, 2, 8);
        break;
    case Glyph::StepForward:
        triangle({7, 4}, {13, 8}, {7, 12});
        path.addRect(3, 4, 2, 8);
        break;
    case Glyph::Loop:
        path.addRect(2, 4, 8, 2);
        path.addRect(6, 10, 8, 2);
        triangle({10, 2}, {14.5, 5}, {10, 8});
        triangle({6, 8}, {1.5, 11}, {6, 14});
        break;
    case Glyph::Sound:
        path.addPolygon(QPolygonF({{2, 6}, {5, 6}, {9, 2.5}, {9, 13.5}, {5, 10}, {2, 10}, {2, 6}}));
        path.addRoundedRect(10.5, 6, 1.3, 4, 0.6, 0.6);
        path.addRoundedRect(13, 4, 1.3, 8, 0.6, 0.6);
        break;
    case Glyph::Up:
        triangle({3, 11}, {8, 5}, {13, 11});
        break;
    case Glyph::Down:
        triangle({3, 5}, {8, 11}, {13, 5});
        break;
    }
    return path;
}

/// Fusion with air between rows, plain dialog buttons, and tick boxes that show on a dark ground.
class RoomyStyle : public QProxyStyle {
public:
    RoomyStyle() : QProxyStyle(u"Fusion"_s) {}

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        const QSize wanted = QProxyStyle::sizeFromContents(type, option, size, widget);
        return type == CT_ItemViewItem ? wanted + QSize(12, 6) : wanted;
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox) {
            painter->save();
            painter->setPen(Accents(option->palette).faint);
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(glyph_); }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QTransform fit =
            QTransform::fromTranslate(box.x(), box.y()).scale(box.width() / 16.0, box.height() / 16.0);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillPath(fit.map(shapeOf(glyph_)),
                          QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                                        QPalette::Text));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    Glyph glyph_;
};

} // namespace

void applyTheme(Theme theme) {
    const bool isDark = theme == Theme::Dark;
    const QColor window(isDark ? 0x25272C : 0xF1F2F4);
    const QColor base(isDark ? 0x1A1B1F : 0xFFFFFF);
    const QColor text(isDark ? 0xE4E6EA : 0x1D2025);
    QPalette palette(QColor(isDark ? 0x34373E : 0xF7F8F9), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(window, text, 0.4));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, mixed(base, text, 0.04));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, mixed(base, text, 0.7));
    palette.setColor(QPalette::Highlight, QColor(isDark ? 0x3B76C9 : 0x1F66C9));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(isDark ? 0x7FB3F5 : 0x1F66C9));
    if (dynamic_cast<RoomyStyle*>(QApplication::style()) == nullptr) {
        auto* style = new RoomyStyle;
        style->setParent(qApp);
        QApplication::setStyle(style);
    }
    QApplication::setPalette(palette);
}

Accents::Accents(const QPalette& palette) {
    const bool isDark = palette.base().color().lightness() < 128;
    playhead = QColor(isDark ? 0xFF6B6B : 0xD92B2B);
    doubt = QColor(isDark ? 0xF0B429 : 0xC77F00);
    moved = palette.link().color();
    conflict = QColor(isDark ? 0xFF7AC6 : 0xB8167A);
    confirmed = QColor(isDark ? 0x4CC9A4 : 0x13866A);
    faint = palette.placeholderText().color();
    rule = mixed(palette.base().color(), palette.text().color(), 0.14);
}

QIcon iconOf(Glyph glyph) {
    return QIcon(new GlyphEngine(glyph));
}

} // namespace warpline
