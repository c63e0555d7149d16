#include "core/knowledge/verbnet.h"

#include "core/annotation/label_name.h"
#include "core/common/failure.h"
#include "core/common/files.h"

#include <QDirIterator>
#include <QXmlStreamReader>

#include <zip.h>

namespace warpline {
namespace {

constexpr qint64 kLargestVerbNet = 100'000'000; // unpacked; version 3.3 has 4 MB

class VerbNetReader {
public:
    explicit VerbNetReader(QString path) : path_(std::move(path)) {}

    VerbNet run() && {
        if (QFileInfo(path_).isDir()) {
            readFolder();
        } else {
            readArchive();
        }
        if (found_.classesOfVerb.isEmpty()) {
            throw Failure(path_, Text::tr("holds none of VerbNet's XML files."));
        }
        for (QStringList& classes : found_.classesOfVerb) {
            classes.sort();
            classes.removeDuplicates();
        }
        return std::move(found_);
    }

private:
    void readFolder() {
        for (QDirIterator files(path_, {u"*.xml"_s}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            count(file.size());
            readClass(file.filePath(), MappedFile(file.filePath()).bytes().toByteArray());
        }
    }

    void readArchive() {
        const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
            zip_open(QFile::encodeName(path_).constData(), ZIP_RDONLY, nullptr), zip_discard);
        if (!archive) {
            throw Failure(path_, Text::tr("is missing, damaged or not a ZIP archive."));
        }
        for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
            zip_stat_t entry{};
            zip_stat_index(archive.get(), index, 0, &entry);
            const QString name = path_ + u'/' + QString::fromUtf8(entry.name);
            if (!name.endsWith(u".xml", Qt::CaseInsensitive) || name.contains(u"__MACOSX/")) {
                continue;
            }
            const auto size = static_cast<qint64>(std::min<zip_uint64_t>(entry.size, kLargestVerbNet + 1));
            count(size);
            const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive.get(), index, 0),
                                                                          zip_fclose);
            QByteArray bytes(size, Qt::Uninitialized);
            // The checksum is tested only by reading on at the end.
            if (char more = 0;
                !file || zip_fread(file.get(), bytes.data(), size) != size || zip_fread(file.get(), &more, 1) != 0) {
                throw Failure(name, Text::tr("is damaged."));
            }
            readClass(name, bytes);
        }
    }

    void count(qint64 size) {
        if (bytes_ += size; bytes_ > kLargestVerbNet) {
            throw Failure(
                path_,
                Text::tr("holds more than %1 MB of XML, so it is not VerbNet.").arg(kLargestVerbNet / 1'000'000));
        }
    }

    void readClass(const QString& name, const QByteArray& bytes) {
        QXmlStreamReader xml(bytes);
        if (xml.readNextStartElement() && xml.name() != u"VNCLASS") {
            return;
        }
        const QString group = xml.attributes().value(u"ID"_s).toString();
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"MEMBER") {
                const QString verb = labelKey(xml.attributes().value(u"name"_s).toString());
                found_.classesOfVerb[verb] << group;
                found_.membersOfClass[group] << verb;
            }
        }
        if (xml.hasError()) {
            throw Failure(name, xml.lineNumber(), xml.errorString());
        }
    }

    QString path_;
    qint64 bytes_ = 0;
    VerbNet found_;
};

} // namespace

VerbNet VerbNet::read(const QString& path) {
    return VerbNetReader(path).run();
}

} // namespace warpline
