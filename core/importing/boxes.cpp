#include "core/importing/boxes.h"

#include "core/formats/box_table.h"
#include "core/importing/scan.h"
#include "core/media/still.h"

#include <QRegularExpression>
#include <QTransform>

namespace warpline {
namespace {

struct Boxed {
    QString fingerprint;
    QSizeF size;
    FrameRange frames;
};

/// Each video and example under every tail of its path. Where two differ, the name has no fingerprint.
QHash<QString, Boxed> boxedByName(Store& store) {
    const Project project = store.snapshot();
    QHash<QString, Boxed> byName;
    const auto add = [&](const QString& path, const Boxed& boxed) {
        for (QString name = pairingKey(path); !name.isEmpty(); name = name.section(u'/', 1)) {
            byName.insert(name, byName.value(name, boxed).fingerprint == boxed.fingerprint ? boxed : Boxed());
        }
    };
    for (const auto& [video, tiers] : project.videos) {
        if (video.hasMedia()) {
            const Boxed boxed{video.mediaFingerprint, store.indexOf(video).size, video.allFrames()};
            add(video.name, boxed);
            add(project.resolve(video.mediaPath), boxed);
        }
    }
    for (const Example& example : project.examples) {
        const Frame end(isStill(example.path) ? 1 : std::numeric_limits<std::int64_t>::max());
        add(project.resolve(example.path), {example.fingerprint,
                                            {static_cast<double>(example.width), static_cast<double>(example.height)},
                                            {Frame(0), end}});
    }
    return byName;
}

/// By the fingerprint of what they are on.
using BoxesOfFiles = QHash<QString, QList<Box>>;

void addTable(BoxesOfFiles& boxes, const QString& path, const QHash<QString, Boxed>& byName, Report& report) {
    const QList<WrittenBox> written = readBoxTable(path);
    const bool isInShares = std::ranges::all_of(written, [](const WrittenBox& each) {
        return std::max(each.box.region.width(), each.box.region.height()) <= 1;
    });
    QHash<QString, Boxed> bySpelling;
    QMap<QString, QList<qint64>> linesOfCause;
    for (WrittenBox each : written) {
        if (!bySpelling.contains(each.file)) {
            bySpelling.insert(each.file, byName.value(pairingKey(each.file).remove(QRegularExpression(u"^/"_s))));
        }
        const Boxed& boxed = bySpelling[each.file];
        const QSizeF unit = isInShares || boxed.size.isEmpty() ? QSizeF(1, 1) : boxed.size;
        each.box.region =
            QTransform::fromScale(1 / unit.width(), 1 / unit.height()).mapRect(each.box.region) & QRectF(0, 0, 1, 1);
        if (!each.hasNumbers) {
            linesOfCause[Text::tr("a value of the box is not a number.")] << each.line;
        } else if (boxed.fingerprint.isEmpty()) {
            linesOfCause[Text::tr("the box names no video or example of the project, or several.")] << each.line;
        } else if (each.box.region.isEmpty() || !boxed.frames.contains(each.box.frame)) {
            linesOfCause[Text::tr("the box lies outside the picture, or on a frame that is not there.")] << each.line;
        } else {
            boxes[boxed.fingerprint] << each.box;
        }
    }
    for (const auto& [cause, lines] : linesOfCause.asKeyValueRange()) {
        report.failures
            << Failure(path, lines.first(), cause + Text::tr(" Left out for this: %1.").arg(lines.size())).message();
    }
}

} // namespace

qsizetype importBoxes(Store& store, const QStringList& paths, Report& report) {
    const QHash<QString, Boxed> byName = boxedByName(store);
    BoxesOfFiles boxes;
    for (const QString& path : paths) {
        report.attempt([&] { addTable(boxes, path, byName, report); });
    }
    qsizetype taken = 0;
    for (const auto& [fingerprint, own] : boxes.asKeyValueRange()) {
        store.saveBoxes(fingerprint, own);
        taken += own.size();
    }
    return taken;
}

} // namespace warpline
