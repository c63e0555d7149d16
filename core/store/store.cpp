#include "core/store/store.h"

#include "core/common/files.h"
#include "core/store/record_table.h"
#include "core/store/schema.h"

#include <QtEndian>

#include <numeric>
#include <ranges>

namespace warpline {
namespace {

QString checkedPath(const QString& path, Store::IfMissing ifMissing) {
    if (QFileInfo(path).isDir()) {
        throw Failure(path, Text::tr("is a folder, not a project. A project is one file, such as NAME.warpline."));
    }
    if (ifMissing == Store::IfMissing::Fail && !QFileInfo::exists(path)) {
        throw Failure(path, Text::tr("there is no such project. The import command makes one."));
    }
    // Videos are found relative to the file itself, not to a link to it.
    QString absolute = QFileInfo(path).isSymLink() ? QFileInfo(path).symLinkTarget() : absolutePath(path);
    QDir().mkpath(QFileInfo(absolute).path());
    return absolute;
}

/// Rising numbers as their differences, which repeat and so compress to almost nothing.
QByteArray pack(std::vector<std::int64_t> numbers) {
    if (numbers.empty()) {
        return qCompress(QByteArray(""));
    }
    std::adjacent_difference(numbers.begin(), numbers.end(), numbers.begin());
    QByteArray bytes(std::ssize(numbers) * qsizetype{sizeof(qint64)}, Qt::Uninitialized);
    qToLittleEndian<qint64>(numbers.data(), std::ssize(numbers), bytes.data());
    return qCompress(bytes);
}

std::vector<std::int64_t> unpack(const QVariant& cell) {
    const QByteArray bytes = qUncompress(cell.toByteArray());
    std::vector<std::int64_t> numbers(bytes.size() / sizeof(qint64));
    if (numbers.empty()) {
        return {}; // copying to a null pointer is undefined, even for no bytes
    }
    qFromLittleEndian<qint64>(bytes.constData(), std::ssize(numbers), numbers.data());
    std::partial_sum(numbers.begin(), numbers.end(), numbers.begin());
    return numbers;
}

} // namespace

Store::Store(const QString& path, IfMissing ifMissing)
    : database_(checkedPath(path, ifMissing), ifMissing == IfMissing::Create) {
    upgrade(database_, ifMissing == IfMissing::Create);
}

Project Store::snapshot() {
    Project project{database_.path()};
    database_.reading([&] {
        for (Rows rows = database_.query("SELECT scope, version FROM models WHERE method = 'closed-form'");
             rows.next();) {
            project.modelVersions.insert(rows[0].toString(), rows[1].toLongLong());
        }
        project.labels = RecordTable<Label>(database_).select("ORDER BY position, name");
        project.examples = RecordTable<Example>(database_).select("ORDER BY path");
        project.facts = RecordTable<Fact>(database_).select("ORDER BY subject, object");
        project.disputes = RecordTable<Dispute>(database_).select("ORDER BY annotator, rowid");
        project.isBlind = hasTrait(kBlindTrait);
        for (const Video& video : RecordTable<Video>(database_).select("ORDER BY name")) {
            AnnotatedVideo& annotated = project.videos.emplace_back(AnnotatedVideo{video});
            for (const Tier& tier :
                 RecordTable<Tier>(database_).select("WHERE video = ? ORDER BY position", {cells::from(video.id)})) {
                annotated.tiers << annotation(tier);
            }
        }
    });
    return project;
}

void Store::addTrait(const QString& name) {
    database_.run("INSERT OR IGNORE INTO traits VALUES (?)", {name});
}

bool Store::hasTrait(const QString& name) {
    return database_.value("SELECT 1 FROM traits WHERE name = ?", {name}).toBool();
}

Annotation Store::annotation(const Tier& tier) {
    const QVariantList key{cells::from(tier.id)};
    Annotation annotation{tier};
    annotation.steps = RecordTable<Step>(database_).select("WHERE tier = ? ORDER BY position", key);
    annotation.marks = RecordTable<Mark>(database_).select("WHERE tier = ? ORDER BY start_frame", key);
    if (Rows rows = database_.query("SELECT stated, aligned FROM revisions WHERE tier = ?", key); rows.next()) {
        cells::read(rows[0], annotation.revision);
        cells::read(rows[1], annotation.alignment.revision);
    }
    Rows rows = database_.query(
        "SELECT step, start_frame, end_frame, doubt_before, doubt_after FROM suggestions WHERE tier = ?", key);
    while (rows.next()) {
        const FrameRange frames{cells::as<Frame>(rows[1]), cells::as<Frame>(rows[2])};
        annotation.alignment.steps.insert(cells::as<StepId>(rows[0]), {frames, rows[3].toDouble(), rows[4].toDouble()});
    }
    return annotation;
}

bool Store::saveAlignment(TierId tier, const Alignment& alignment) {
    bool isCurrent = false;
    database_.writing([&] {
        const QVariant key = cells::from(tier);
        isCurrent = database_
                        .value("UPDATE revisions SET aligned = stated WHERE tier = ? AND stated = ? RETURNING 1",
                               {key, cells::from(alignment.revision)})
                        .toBool();
        if (!isCurrent) {
            return;
        }
        database_.run("DELETE FROM suggestions WHERE tier = ?", {key});
        for (const auto& [step, suggestion] : alignment.steps.asKeyValueRange()) {
            database_.run("INSERT INTO suggestions VALUES (?, ?, ?, ?, ?, ?)",
                          {key, cells::from(step), cells::from(suggestion.frames.start),
                           cells::from(suggestion.frames.end), suggestion.doubtBefore, suggestion.doubtAfter});
        }
    });
    return isCurrent;
}

void Store::dropAlignments(VideoId video) {
    database_.writing([&] {
        const std::string ofVideo = " WHERE tier IN (SELECT id FROM tiers WHERE video = ?)";
        database_.run("DELETE FROM suggestions" + ofVideo, {cells::from(video)});
        database_.run("UPDATE revisions SET aligned = NULL" + ofVideo, {cells::from(video)});
    });
}

void Store::saveModel(const QString& scope, const StoredModel& model) {
    database_.writing([&] {
        database_.run("DELETE FROM models WHERE method = 'closed-form' AND scope = ?", {scope});
        database_.run("INSERT INTO models (method, scope, time, settings, weights) "
                      "VALUES ('closed-form', ?, strftime('%Y-%m-%dT%H:%M:%fZ'), ?, ?)",
                      {scope, cells::from(model.settings), model.weights});
    });
}

std::optional<StoredModel> Store::findModel(const QString& scope) {
    Rows row =
        database_.query("SELECT settings, weights FROM models WHERE method = 'closed-form' AND scope = ?", {scope});
    return row.next() ? std::optional(StoredModel{cells::as<QJsonObject>(row[0]), row[1].toByteArray()}) : std::nullopt;
}

void Store::saveMedia(const QString& fingerprint, const MediaIndex& index) {
    const auto seekFrames =
        index.seekFrames | std::views::transform(&Frame::value) | std::ranges::to<std::vector<std::int64_t>>();
    const auto [numerator, denominator] = index.times.timeBase();
    database_.run("INSERT INTO media VALUES (?1, ?2, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET file_stamp = ?2",
                  {fingerprint, index.fileStamp, index.size.width(), index.size.height(), cells::from(numerator),
                   cells::from(denominator), cells::from(index.times.origin()), pack(index.times.timestamps()),
                   pack(seekFrames)});
}

std::optional<MediaIndex> Store::findMedia(const QString& fingerprint) {
    Rows row = database_.query("SELECT file_stamp, width, height, time_base_numerator, time_base_denominator, "
                               "time_origin, timestamps, seek_frames FROM media WHERE fingerprint = ?",
                               {fingerprint});
    std::vector<std::int64_t> timestamps = row.next() ? unpack(row[6]) : std::vector<std::int64_t>();
    if (timestamps.size() < 2) {
        return std::nullopt;
    }
    const std::vector<std::int64_t> seekFrames = unpack(row[7]);
    return MediaIndex{
        FrameTimes({row[3].toLongLong(), row[4].toLongLong()}, std::move(timestamps), row[5].toLongLong()),
        std::vector<Frame>(seekFrames.begin(), seekFrames.end()), QSize(row[1].toInt(), row[2].toInt()),
        row[0].toString()};
}

void Store::saveBoxes(const QString& fingerprint, const QList<Box>& boxes) {
    database_.writing([&] {
        for (const bool isHand : {false, true}) {
            if (std::ranges::contains(boxes, isHand, &Box::isHand)) {
                database_.run("DELETE FROM boxes WHERE fingerprint = ? AND is_hand = ?",
                              {fingerprint, cells::from(isHand)});
            }
        }
        for (const Box& box : boxes) {
            database_.run("INSERT INTO boxes VALUES (?, ?, ?, ?)",
                          {fingerprint, cells::from(box.frame), cells::from(box.isHand), cells::from(box.region)});
        }
    });
}

QList<Box> Store::findBoxes(const QString& fingerprint, FrameRange frames) {
    QList<Box> boxes;
    Rows rows = database_.query("SELECT frame, is_hand, region FROM boxes WHERE fingerprint = ? AND frame >= ? AND "
                                "frame < ? ORDER BY frame, rowid",
                                {fingerprint, cells::from(frames.start), cells::from(frames.end)});
    while (rows.next()) {
        boxes.append({cells::as<Frame>(rows[0]), rows[1].toBool(), cells::as<QRectF>(rows[2])});
    }
    return boxes;
}

MediaIndex Store::indexOf(const Video& video) {
    if (!video.hasMedia()) {
        return {FrameTimes::regular(video.frames, video.featureRate)};
    }
    std::optional<MediaIndex> index = findMedia(video.mediaFingerprint);
    if (!index || index->times.count() != video.frames) {
        throw Failure(database_.path(), Text::tr("is damaged. Restore it from a backup."));
    }
    return std::move(*index);
}

} // namespace warpline
