#pragma once

#include "core/formats/vocabulary.h"

#include <variant>

namespace warpline {

/// As a file gives it: not at all, as a time in the video, or as a frame.
using Moment = std::variant<std::monostate, Seconds, Frame>;

struct WrittenEntry {
    QString text;
    Moment start;
    Moment end;
    bool isSuggested = false;
    QJsonObject attributes;
    std::optional<Step> pins; ///< From a format that keeps them apart from where the step is shown.
};

struct WrittenPoint {
    MarkKind kind = MarkKind::Event;
    QString label;
    QString text;
    Moment at;
    QJsonObject attributes;
};

/// A row of timed entries, which may overlap.
struct WrittenTier {
    QString name; ///< Empty in a format that has none.
    QList<WrittenEntry> entries;
    QList<WrittenPoint> points;
    QString video; ///< The name that the file gives for it, if any.
    QJsonObject videoAttributes;
    QJsonObject attributes;
    bool isComplete = true; ///< If not, the time between its entries is unreviewed.
    // By these, frames that were counted at another rate are noticed.
    std::optional<std::int64_t> length; ///< From a format that labels every frame.
    QList<std::pair<Frame, Seconds>> frameTimes;

    /// What only our own JSON says.
    struct Details {
        std::int64_t frames = 0;
        QString subject;
        bool isTest = false;
        QRectF videoRegion;
        QRectF region;
        bool isSuggestedTranscript = false;
    };
    std::optional<Details> details;
};

struct AnnotationFile {
    QList<WrittenTier> tiers;
    QList<VocabularyEntry> vocabulary;
    bool namesVideos = false; ///< Whether it can hold many, so that its own name says nothing.
    QStringList testVideos;
    Report report;

    /// The tier of these names in any letter case, which is added if it is new. Valid until the next call.
    WrittenTier& tier(const QString& video, const QString& name);

private:
    QHash<std::pair<QString, QString>, qsizetype> indices_;
};

/// A file counts frames at a rate that it does not give.
class MissingRate : public Failure {
public:
    using Failure::Failure;
};

/// What a file may leave unsaid.
struct ReadingAids {
    std::optional<double> rate; ///< For one that counts frames at a rate of its own.
    std::function<std::optional<Seconds>(const QString& video)> lengthOf;
};

/// Whether a file that is met in a folder is meant as timed annotations.
bool looksLikeAnnotations(const QString& path);

/// Reads any known format, by the file's ending and shape. Throws a Failure with the file, the line and the cause.
AnnotationFile readAnnotations(const QString& path, const ReadingAids& aids = {});

} // namespace warpline
