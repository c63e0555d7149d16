#include "core/common/files.h"
#include "core/formats/readers/readers.h"

#include <QUrl>
#include <QXmlStreamReader>

namespace warpline {
namespace {

constexpr int kDeepestXml = 100;

class EafReader {
public:
    EafReader(const QString& path, AnnotationFile& file)
        : path_(path), xml_(MappedFile(path).bytes().toByteArray()), tiers_(file.tiers), vocabulary_(file.vocabulary) {}

    void run() {
        for (int depth = 0; !xml_.atEnd();) {
            // Entities could make a small file endless, and ELAN writes none.
            if (xml_.readNext() == QXmlStreamReader::DTD) {
                xml_.raiseError(Text::tr("it has a document type, which ELAN's files never do."));
            }
            depth += (xml_.isStartElement() ? 1 : 0);
            if (depth > kDeepestXml) {
                xml_.raiseError(Text::tr("it is nested more than %1 deep.").arg(kDeepestXml));
            }
            if (xml_.isStartElement()) {
                takeElement();
            }
            depth -= (xml_.isEndElement() ? 1 : 0);
        }
        if (xml_.hasError() || !isEaf_) {
            throw Failure(path_, xml_.lineNumber(),
                          xml_.hasError() ? xml_.errorString() : Text::tr("it is not an ELAN file."));
        }
        passTimesDown();
    }

private:
    struct Place {
        qsizetype tier;
        qsizetype entry;
    };

    /// An annotation that has its times from another.
    struct Dependant {
        QString id;
        QString previous;
        qint64 line;
    };

    QString attribute(const char* name) const { return attributes_.value(QLatin1StringView(name)).toString(); }
    WrittenEntry& entryAt(const QString& id) { return tiers_[places_[id].tier].entries[places_[id].entry]; }

    void takeElement() {
        const QStringView name = xml_.name();
        attributes_ = xml_.attributes();
        isVocabulary_ |= name == u"CV_RESOURCE";
        isEaf_ |= name == u"ANNOTATION_DOCUMENT" || isVocabulary_;
        entryNeedsValue_ |= name == u"CV_ENTRY_ML";
        if (name == u"MEDIA_DESCRIPTOR" && video_.isEmpty()) {
            video_ = QUrl::fromPercentEncoding(attribute("MEDIA_URL").replace(u'\\', u'/').section(u'/', -1).toUtf8());
            origin_ = static_cast<double>(attribute("TIME_ORIGIN").toLongLong());
        } else if (name == u"TIME_SLOT") {
            takeSlot();
        } else if (name == u"TIER") {
            tiers_.append({.name = attribute("TIER_ID"), .video = video_});
        } else if (!tiers_.isEmpty() && (name == u"ALIGNABLE_ANNOTATION" || name == u"REF_ANNOTATION")) {
            takeAnnotation(name == u"REF_ANNOTATION");
        } else if (name == u"ANNOTATION_VALUE" && !tiers_.isEmpty() && !tiers_.last().entries.isEmpty()) {
            tiers_.last().entries.last().text = xml_.readElementText();
        } else if (isVocabulary_ &&
                   (name == u"CV_ENTRY" || (name == u"CVE_VALUE" && std::exchange(entryNeedsValue_, false)))) {
            vocabulary_.append({xml_.readElementText().simplified()}); // in the first of its languages
        }
    }

    void takeSlot() {
        bool isNumber = false;
        const auto time = static_cast<double>(attribute("TIME_VALUE").toULongLong(&isNumber));
        if (!isNumber && !attribute("TIME_VALUE").isEmpty()) {
            xml_.raiseError(Text::tr("a time is not a number of milliseconds."));
        }
        slots_.insert(attribute("TIME_SLOT_ID"), isNumber ? Moment(Seconds((time + origin_) / 1000)) : Moment());
    }

    void takeAnnotation(bool isDependent) {
        const QString id = attribute("ANNOTATION_ID");
        if (places_.contains(id) || !(isDependent || (slots_.contains(attribute("TIME_SLOT_REF1")) &&
                                                      slots_.contains(attribute("TIME_SLOT_REF2"))))) {
            xml_.raiseError(Text::tr("an annotation repeats an id, or names a time slot that is not there."));
        }
        places_.insert(id, {tiers_.size() - 1, tiers_.last().entries.size()});
        tiers_.last().entries.append(
            {{}, slots_.value(attribute("TIME_SLOT_REF1")), slots_.value(attribute("TIME_SLOT_REF2"))});
        if (isDependent) {
            dependants_[attribute("ANNOTATION_REF")].append({id, attribute("PREVIOUS_ANNOTATION"), xml_.lineNumber()});
        } else {
            timed_.append(id);
        }
    }

    /// Of a chain that divides its parent, the first starts with it and the last ends with it.
    void passTimesDown() {
        while (!timed_.isEmpty()) {
            const QString parent = timed_.takeLast();
            const QList<Dependant> children = dependants_.take(parent);
            QSet<QString> followed;
            std::ranges::for_each(children, [&](const Dependant& child) { followed << child.previous; });
            for (const Dependant& child : children) {
                entryAt(child.id).start = child.previous.isEmpty() ? entryAt(parent).start : Moment();
                entryAt(child.id).end = followed.contains(child.id) ? Moment() : entryAt(parent).end;
                timed_ << child.id;
            }
        }
        if (!dependants_.isEmpty()) {
            throw Failure(path_, dependants_.first().first().line,
                          Text::tr("an annotation refers to one that is not there, or to itself."));
        }
    }

    QString path_;
    QXmlStreamReader xml_;
    QXmlStreamAttributes attributes_;
    QList<WrittenTier>& tiers_;
    QList<VocabularyEntry>& vocabulary_;
    bool isEaf_ = false;
    bool isVocabulary_ = false;
    bool entryNeedsValue_ = false;
    QString video_;
    double origin_ = 0;
    QHash<QString, Moment> slots_;
    QHash<QString, Place> places_;
    QStringList timed_;
    QMap<QString, QList<Dependant>> dependants_; ///< By their parent.
};

} // namespace

void readEaf(const Source& source, AnnotationFile& file) {
    EafReader(source.path, file).run();
}

} // namespace warpline
