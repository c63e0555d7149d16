#pragma once

#include "core/jobs/worker.h"
#include "core/placing/tier_placer.h"

namespace warpline {

/// The placers of the open video's tiers. They load on a thread of their own, and after a new fit the old one serves
/// until the new one is there, so that no correction waits for features to be read.
class PlacerShelf : public QObject {
    Q_OBJECT

public:
    using Placer = std::shared_ptr<const TierPlacer>;

    /// Starts loading whatever the video's tiers lack, and lets go of other videos' placers.
    void stock(const Project& project, VideoId video);

    /// Whether it is known if the tier has a placer, and that placer or null.
    bool isStocked(TierId tier) const { return placers_.contains(tier); }
    Placer placer(TierId tier) const { return placers_.value(tier); }
    bool isLoading() const { return loading_ > 0; }

signals:
    void arrived(warpline::TierId tier);

private:
    QHash<TierId, Placer> placers_;
    QHash<TierId, QString> wanted_; ///< The model and content that each placer is, or is being, made for.
    VideoId video_;
    std::stop_source stop_;
    int loading_ = 0;
    Worker loader_;
};

} // namespace warpline
