#include "core/common/names.h"
#include "core/formats/milliseconds.h"
#include "core/formats/writers/timed_text.h"
#include "core/formats/writers/writers.h"

#include <QDateTime>
#include <QMimeDatabase>
#include <QUrl>
#include <QXmlStreamWriter>

namespace warpline {
namespace {

/// An annotation with times of its own has two slots that no other shares, so that each can be moved alone.
class EafWriter {
public:
    EafWriter(const QList<TextTier>& tiers, const QStringList& vocabulary)
        : tiers_(tiers), vocabulary_(vocabulary), xml_(&bytes_) {}

    QByteArray run() && {
        xml_.setAutoFormatting(true);
        xml_.writeStartDocument();
        open(u"ANNOTATION_DOCUMENT",
             {{u"AUTHOR", {}},
              {u"DATE", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
              {u"FORMAT", u"3.0"_s},
              {u"VERSION", u"3.0"_s},
              {u"xmlns:xsi", u"http://www.w3.org/2001/XMLSchema-instance"_s},
              {u"xsi:noNamespaceSchemaLocation", u"http://www.mpi.nl/tools/elan/EAFv3.0.xsd"_s}});
        writeHeader();
        writeTimeOrder();
        for (const TextTier& tier : tiers_) {
            writeTimedTier(tier.name, u"action"_s, tier.segments);
            if (!tier.statusName.isEmpty()) {
                writeStatusTier(tier);
            }
            if (!tier.marks.isEmpty()) {
                writeTimedTier(tier.marksName, u"mark"_s, tier.marks);
            }
        }
        writeTypes();
        xml_.writeEndDocument();
        return std::move(bytes_);
    }

private:
    using Attributes = QList<std::pair<QStringView, QString>>;

    void open(QStringView name, const Attributes& attributes = {}) {
        xml_.writeStartElement(name.toString());
        std::ranges::for_each(attributes,
                              [this](const auto& each) { xml_.writeAttribute(each.first.toString(), each.second); });
    }

    void leaf(QStringView name, const Attributes& attributes, const QString& text = {}) {
        open(name, attributes);
        if (!text.isEmpty()) {
            xml_.writeCharacters(text);
        }
        xml_.writeEndElement();
    }

    void writeHeader() {
        open(u"HEADER", {{u"MEDIA_FILE", {}}, {u"TIME_UNITS", u"milliseconds"_s}});
        if (const ExportedTier& source = *tiers_.first().source; !source.media.isEmpty()) {
            const QString type = QMimeDatabase().mimeTypeForFile(source.media, QMimeDatabase::MatchExtension).name();
            leaf(u"MEDIA_DESCRIPTOR",
                 {{u"MEDIA_URL", QUrl::fromLocalFile(source.media).toString()},
                  {u"MIME_TYPE", type.startsWith(u"video/") ? type : u"video/*"_s},
                  {u"RELATIVE_MEDIA_URL",
                   source.relativeMedia.startsWith(u"../") ? source.relativeMedia : u"./"_s + source.relativeMedia}});
        }
        qsizetype annotations = 0;
        for (const TextTier& tier : tiers_) {
            annotations += tier.segments.size() * (tier.statusName.isEmpty() ? 1 : 2) + tier.marks.size();
        }
        leaf(u"PROPERTY", {{u"NAME", u"lastUsedAnnotationId"_s}}, QString::number(annotations));
        xml_.writeEndElement();
    }

    /// ELAN keeps slots in the order of their times.
    void writeTimeOrder() {
        std::vector<std::pair<std::int64_t, std::size_t>> times;
        for (const TextTier& tier : tiers_) {
            for (const TimedText& each : tier.segments + tier.marks) {
                times.emplace_back(millisecondsAt(tier.source->times, each.frames.start), times.size());
                times.emplace_back(millisecondsAt(tier.source->times, each.frames.end), times.size());
            }
        }
        std::ranges::sort(times);
        slots_.resize(times.size());
        open(u"TIME_ORDER");
        for (qsizetype number = 0; const auto& [time, use] : times) {
            slots_[use] = u"ts%1"_s.arg(++number);
            leaf(u"TIME_SLOT", {{u"TIME_SLOT_ID", slots_[use]}, {u"TIME_VALUE", QString::number(time)}});
        }
        xml_.writeEndElement();
    }

    void writeAnnotation(QStringView kind, const Attributes& attributes, const QString& text) {
        open(u"ANNOTATION");
        open(kind, Attributes{{u"ANNOTATION_ID", u"a%1"_s.arg(++annotations_)}} + attributes);
        leaf(u"ANNOTATION_VALUE", {}, text);
        xml_.writeEndElement();
        xml_.writeEndElement();
    }

    void writeTimedTier(const QString& name, const QString& type, const QList<TimedText>& texts) {
        open(u"TIER", {{u"LINGUISTIC_TYPE_REF", type}, {u"TIER_ID", name}});
        for (const TimedText& each : texts) {
            writeAnnotation(u"ALIGNABLE_ANNOTATION",
                            {{u"TIME_SLOT_REF1", slots_[slotsUsed_]}, {u"TIME_SLOT_REF2", slots_[slotsUsed_ + 1]}},
                            each.text);
            slotsUsed_ += 2;
        }
        xml_.writeEndElement();
    }

    /// It follows the tier that it describes.
    void writeStatusTier(const TextTier& tier) {
        open(u"TIER",
             {{u"LINGUISTIC_TYPE_REF", u"status"_s}, {u"PARENT_REF", tier.name}, {u"TIER_ID", tier.statusName}});
        for (const TimedText& status : tier.statuses) {
            writeAnnotation(u"REF_ANNOTATION",
                            {{u"ANNOTATION_REF", u"a%1"_s.arg(annotations_ + 1 - tier.segments.size())}}, status.text);
        }
        xml_.writeEndElement();
    }

    void writeTypes() {
        const auto type = [this](const QString& name, bool isTimed, const Attributes& more) {
            leaf(u"LINGUISTIC_TYPE", more + Attributes{{u"GRAPHIC_REFERENCES", u"false"_s},
                                                       {u"LINGUISTIC_TYPE_ID", name},
                                                       {u"TIME_ALIGNABLE", isTimed ? u"true"_s : u"false"_s}});
        };
        type(u"action"_s, true, {{u"CONTROLLED_VOCABULARY_REF", u"labels"_s}});
        type(u"status"_s, false, {{u"CONSTRAINTS", u"Symbolic_Association"_s}});
        type(u"mark"_s, true, {});
        leaf(u"LANGUAGE", {{u"LANG_ID", u"und"_s}, {u"LANG_LABEL", u"undetermined (und)"_s}});
        leaf(u"CONSTRAINT", {{u"DESCRIPTION", u"One for each annotation of its parent"_s},
                             {u"STEREOTYPE", u"Symbolic_Association"_s}});
        open(u"CONTROLLED_VOCABULARY", {{u"CV_ID", u"labels"_s}});
        leaf(u"DESCRIPTION", {{u"LANG_REF", u"und"_s}});
        for (qsizetype number = 0; const QString& label : vocabulary_) {
            open(u"CV_ENTRY_ML", {{u"CVE_ID", u"cve%1"_s.arg(++number)}});
            leaf(u"CVE_VALUE", {{u"LANG_REF", u"und"_s}}, label);
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
    }

    const QList<TextTier>& tiers_;
    const QStringList& vocabulary_;
    QByteArray bytes_;
    QXmlStreamWriter xml_;
    std::vector<QString> slots_; ///< In the order of their use.
    std::size_t slotsUsed_ = 0;
    qsizetype annotations_ = 0;
};

} // namespace

QList<ExportedFile> writeEaf(const QList<ExportedTier>& tiers, const QList<Label>& labels) {
    QStringList vocabulary;
    std::ranges::for_each(labels, [&](const Label& label) { vocabulary << onOneLine(label.name); });
    vocabulary.removeDuplicates();

    QList<ExportedFile> files;
    for (const QList<TextTier>& video : textTiersByVideo(tiers, labels)) {
        files.append({video.first().source->video + u".eaf"_s, EafWriter(video, vocabulary).run()});
    }
    return files;
}

} // namespace warpline
