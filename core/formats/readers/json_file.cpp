#include "core/formats/readers/json_file.h"

#include "core/common/files.h"

#include <QJsonDocument>

#include <zlib.h>

#include <cmath>

namespace warpline {
namespace {

QByteArray unzipped(const QString& path) {
    constexpr int kBlock = 1 << 20;
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(QFile::encodeName(path).constData(), "rb"), gzclose);
    QByteArray bytes;
    QByteArray block(kBlock, Qt::Uninitialized);
    int size = 0;
    while ((size = gzread(file.get(), block.data(), kBlock)) > 0) {
        if (bytes.append(block.constData(), size).size() > kLargestAnnotations) {
            throw tooLarge(path);
        }
    }
    if (size < 0) {
        throw Failure(path, Text::tr("is missing, or cannot be unpacked."));
    }
    return bytes;
}

QJsonValue parsedJson(const QString& path) {
    const QByteArray bytes = path.endsWith(u".gz", Qt::CaseInsensitive) ? unzipped(path) : readText(path).toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull()) {
        throw Failure(path, bytes.left(error.offset).count('\n') + 1,
                      Text::tr("this is not JSON: %1.").arg(error.errorString()));
    }
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

} // namespace

double JsonFile::number(const QJsonValue& value, const QString& where) const {
    bool isNumber = value.isDouble();
    const double parsed = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
    if (!isNumber || !std::isless(std::abs(parsed), kBeyondAllTimes)) {
        throw Failure(path, Text::tr("in \"%1\", a time is missing or is not a number.").arg(where));
    }
    return parsed;
}

QList<QJsonValue> itemsOf(const QJsonValue& list) {
    if (list.isArray()) {
        const QJsonArray array = list.toArray();
        return {array.begin(), array.end()};
    }
    QList<QJsonValue> items;
    QStringList keys = list.toObject().keys();
    std::ranges::stable_sort(keys, {}, [](const QString& key) { return key.toInt(); });
    std::ranges::transform(keys, std::back_inserter(items), [&](const QString& key) { return list[key]; });
    return items;
}

void readAnyJson(const Source& source, AnnotationFile& file) {
    const JsonFile json{source, parsedJson(source.path)};
    const QJsonValue& root = json.root;
    const QJsonValue task = root.isArray() ? root[0] : root;
    file.namesVideos = true;
    if (root[u"format"] == u"warpline"_s) {
        readOwnJson(json, file);
    } else if (root[u"behaviors_conf"].isObject()) {
        readBorisProject(json, file);
    } else if (task[u"data"].isObject() || task[u"task"][u"data"].isObject()) {
        readLabelStudio(json, file);
    } else {
        readActivityNet(json, file);
    }
}

} // namespace warpline
