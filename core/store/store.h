#pragma once

#include "core/annotation/box.h"
#include "core/annotation/project.h"
#include "core/media/media_index.h"
#include "core/store/history.h"
#include "core/store/version_shelf.h"

namespace warpline {

inline constexpr QLatin1StringView kBlindTrait("blind");

struct StoredModel {
    QJsonObject settings;
    QByteArray weights;
};

/// A project file. Each thread opens its own, and any number of programs may have one open at once.
class Store {
public:
    enum class IfMissing { Fail, Create };

    explicit Store(const QString& path, IfMissing ifMissing = IfMissing::Fail);

    Project snapshot();
    History history() { return History(database_); }
    VersionShelf versions(Method method = Method::D3tw) { return {database_, nameOf(method)}; }

    /// A fact about the project as a whole, which stays for good.
    void addTrait(const QString& name);
    bool hasTrait(const QString& name);

    /// Runs `work` on one state of the file.
    void consistently(const std::function<void()>& work) { database_.reading(work); }

    /// Runs `work` with no other writer in between, and keeps all that it stores or none of it.
    void atomically(const std::function<void()>& work) { database_.writing(work); }

    /// Stores the alignment unless its tier has changed since it was made. Returns whether it did.
    bool saveAlignment(TierId tier, const Alignment& alignment);

    /// Removes what was suggested for a video whose content has changed.
    void dropAlignments(VideoId video);

    /// Replaces the scope's model.
    void saveModel(const QString& scope, const StoredModel& model);
    std::optional<StoredModel> findModel(const QString& scope);

    /// Changes whenever another connection has written.
    std::int64_t outsideWrites() { return database_.value("PRAGMA data_version").toLongLong(); }

    void saveMedia(const QString& fingerprint, const MediaIndex& index);
    std::optional<MediaIndex> findMedia(const QString& fingerprint);

    /// Replaces the hands, the objects or both of a video or a still.
    void saveBoxes(const QString& fingerprint, const QList<Box>& boxes);
    /// By frame.
    QList<Box> findBoxes(const QString& fingerprint, FrameRange frames);

    /// For features with no video, this holds the frame times alone.
    MediaIndex indexOf(const Video& video);

private:
    Annotation annotation(const Tier& tier);

    Database database_;
};

} // namespace warpline
