#include "support/recognition_fixtures.h"

#include "core/features/pretrained.h"
#include "core/use_cases/affordance.h"
#include "support/fixtures.h"

#include <QDir>
#include <QPainter>
#include <QTemporaryDir>

#include <numbers>

namespace warpline::fixtures {

QString useRealModels(const QList<HubFile>& files) {
    qputenv("XDG_CACHE_HOME", WARPLINE_PROGRAMS "/../test-cache");
    qunsetenv("HF_HUB_OFFLINE");
    Report report;
    report.attempt([&] { std::ranges::for_each(files, [](const HubFile& file) { obtain(file, Job()); }); });
    qputenv("HF_HUB_OFFLINE", "1");
    return report.failures.value(0);
}

QString useRecognitionModels() {
    QString obstacle =
        useRealModels({wordModel().weights, wordModel().tokens, imageTextModel().weights, imageTextModel().tokens});
    // Otherwise a window would learn from WordNet at its low priority, which the other tests could starve.
    if (ComputingNotes notes; obstacle.isEmpty()) {
        affordancesOf({{u"take"_s, u"cup"_s}}, {}, DeviceChoice::Cpu, Job(), notes);
    }
    return obstacle;
}

encoders::Pictures stripedPicture(int width, int height) {
    encoders::Pictures pattern{width, height};
    for (int y = 0; y < pattern.height; ++y) {
        for (int x = 0; x < pattern.width; ++x) {
            for (int channel = 0; channel < 3; ++channel) {
                pattern.bytes.push_back(
                    static_cast<std::uint8_t>(x * (channel + 1) + y * 2 + (x / 21 + y / 17) % 2 * 90));
            }
        }
    }
    return pattern;
}

QImage shapePicture(const QString& verb, const QString& noun, int variant) {
    const int corners = QHash<QString, int>{{u"square"_s, 4}, {u"triangle"_s, 3}, {u"star"_s, 10}}.value(noun, 60);
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = std::numbers::pi * (2 * corner + 1) / corners;
        const double radius = (corners == 10 && corner % 2 == 1 ? 0.4 : 1) * (60 + 3 * (variant % 5));
        outline << QPointF(140 + 4 * variant + radius * std::sin(angle), 120 + radius * std::cos(angle));
    }
    QImage picture(320, 240, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 3));
    painter.setBrush(verb == u"draw" ? QBrush() : QBrush(Qt::red));
    painter.drawPolygon(outline);
    painter.end();
    return picture;
}

void writeShapes(const QString& folder, int firstVariant, int count) {
    for (const QString& verb : {u"draw"_s, u"paint"_s}) {
        for (const QString& noun : {u"circle"_s, u"square"_s, u"triangle"_s}) {
            const QDir own(u"%1/%2/%3"_s.arg(folder, verb, noun));
            own.mkpath(u"."_s);
            for (int variant = firstVariant; variant < firstVariant + count; ++variant) {
                shapePicture(verb, noun, variant).save(own.filePath(u"s%1-%2-%3.png"_s.arg(variant).arg(verb, noun)));
            }
        }
    }
}

void shapeVideo(const QString& path, const QStringList& phrases) {
    const QTemporaryDir frames;
    for (int frame = 0; frame < 10 * phrases.size(); ++frame) {
        const QString& phrase = phrases[frame / 10];
        shapePicture(phrase.section(u' ', 0, 0), phrase.section(u' ', 1), frame % 10)
            .save(frames.filePath(u"%1.bmp"_s.arg(frame)));
    }
    ffmpeg(u"-framerate 10 -i "_s + frames.filePath(u"%d.bmp"_s), u"-pix_fmt yuv420p -threads 1"_s, path);
}

} // namespace warpline::fixtures
