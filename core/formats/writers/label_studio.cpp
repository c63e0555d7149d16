#include "core/annotation/label_colours.h"
#include "core/common/names.h"
#include "core/formats/writers/timed_text.h"
#include "core/formats/writers/writers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>
#include <QXmlStreamWriter>

#include <cmath>

namespace warpline {
namespace {

/// Label Studio counts frames at one fixed rate. For a video with a variable one, a multiple of its mean tells all
/// apart.
double studioRate(const QList<TextTier>& video) {
    constexpr int kMostDoublings = 10;
    const FrameTimes& times = video.first().source->times;
    double rate = std::round(static_cast<double>(times.count()) / times.duration().count() * 1e6) / 1e6;
    const auto survives = [&](Frame frame) {
        return times.boundaryNearest(Seconds(std::round(times.startOf(frame).count() * rate) / rate)) == frame;
    };
    const auto survive = [&](const TextTier& tier) {
        return std::ranges::all_of(tier.segments, [&](const TimedText& each) {
            return survives(each.frames.start) && survives(each.frames.end);
        });
    };
    for (int doublings = 0; doublings < kMostDoublings && !std::ranges::all_of(video, survive); ++doublings) {
        rate *= 2;
    }
    return rate;
}

/// Its name must differ from the video's, and "@" would be read as a suffix.
QString controlName(const TextTier& tier) {
    return tier.name == u"video" ? u"video labels"_s : QString(tier.name).replace(u'@', u'_');
}

QJsonObject studioTask(const QList<TextTier>& video) {
    const double rate = studioRate(video);
    QJsonArray confirmed;
    QJsonArray suggested;
    for (const TextTier& tier : video) {
        const QString control = controlName(tier);
        for (qsizetype index = 0; index < tier.segments.size(); ++index) {
            const auto& [frames, label] = tier.segments[index];
            const QJsonObject range{{u"start"_s, std::llround(tier.source->secondsAt(frames.start) * rate) + 1},
                                    {u"end"_s, std::llround(tier.source->secondsAt(frames.end) * rate)}};
            const QJsonObject result{
                {u"from_name"_s, control},
                {u"id"_s, u"w"_s + QString::number(confirmed.size() + suggested.size())},
                {u"to_name"_s, u"video"_s},
                {u"type"_s, u"timelinelabels"_s},
                {u"value"_s, QJsonObject{{u"ranges"_s, QJsonArray{range}}, {u"timelinelabels"_s, QJsonArray{label}}}}};
            (tier.source->segments[index].confirmed ? confirmed : suggested) << result;
        }
    }
    const ExportedTier& source = *video.first().source;
    const QString file = source.media.isEmpty() ? source.video : source.media.sliced(1);
    const QString address = u"/data/local-files/?d="_s + QString::fromLatin1(QUrl::toPercentEncoding(file, "/"));
    return {{u"data"_s, QJsonObject{{u"video"_s, address}, {u"fps"_s, rate}}},
            {u"annotations"_s, confirmed.isEmpty() ? QJsonArray() : QJsonArray{QJsonObject{{u"result"_s, confirmed}}}},
            {u"predictions"_s, suggested.isEmpty() ? QJsonArray()
                                                   : QJsonArray{QJsonObject{{u"model_version"_s, u"warpline"_s},
                                                                            {u"result"_s, suggested}}}}};
}

QByteArray studioConfig(const QStringList& controls, const QList<Label>& labels) {
    const QHash<LabelId, QColor> colours = labelColours(labels);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartElement(u"View"_s);
    xml.writeEmptyElement(u"Video"_s);
    xml.writeAttribute(u"name"_s, u"video"_s);
    xml.writeAttribute(u"value"_s, u"$video"_s);
    xml.writeAttribute(u"frameRate"_s, u"$fps"_s);
    for (const QString& control : controls) {
        xml.writeStartElement(u"TimelineLabels"_s);
        xml.writeAttribute(u"name"_s, control);
        xml.writeAttribute(u"toName"_s, u"video"_s);
        for (const Label& label : labels) {
            xml.writeEmptyElement(u"Label"_s);
            xml.writeAttribute(u"value"_s, onOneLine(label.name));
            xml.writeAttribute(u"background"_s, colours[label.id].name());
            if (!label.key.isEmpty() && control == controls.first()) {
                xml.writeAttribute(u"hotkey"_s, onOneLine(label.key));
            }
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.trimmed() + '\n';
}

} // namespace

QList<ExportedFile> writeLabelStudio(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    QJsonArray tasks;
    QStringList controls;
    for (const QList<TextTier>& video : textTiersByVideo(tiers, labels)) {
        tasks << studioTask(video);
        std::ranges::transform(video, std::back_inserter(controls), controlName);
    }
    controls.removeDuplicates();
    return {{u"label-studio.json"_s, QJsonDocument(tasks).toJson(QJsonDocument::Compact)},
            {u"config.xml"_s, studioConfig(controls, labels)}};
}

} // namespace warpline
