#pragma once

#include "core/use_cases/align.h"
#include "models/metrics/segmentation.h"

#include <QTemporaryDir>

namespace warpline {

/// A folder in the MS-TCN layout. Its truth is for scoring, for a simulated person's answers, and for the order of
/// steps where there are no transcripts.
struct DataSet {
    QString folder;
    double featureRate = 15;
    FeatureChoice features = FeatureChoice::MotionAndAppearance;

    QString name() const;
};

/// The folders on the command line, each with an optional ",FPS" or ",motion", or else the shared sets that are there.
QList<DataSet> dataSetsFrom(int argc, char** argv);

/// A data set imported into a project of its own.
class Study {
public:
    explicit Study(DataSet set);

    Store& store() { return *store_; }
    void align(Effort effort = Effort::Full);

    /// The true frames of each step of a video's transcript as it was imported.
    const QList<FrameRange>& truthOf(VideoId video) const { return truth_.find(video)->steps; }
    /// All changes of label in the truth.
    qsizetype boundaries() const;

    /// Those of its first split, or else every third.
    QSet<VideoId> testVideos();

    /// These steps at these frames, beside the truth.
    metrics::Comparison compare(VideoId video, const QList<LabelId>& labels, std::span<const FrameRange> frames) const;
    /// Of what is stored, over all videos but those in `except`.
    metrics::Scores score(const QSet<VideoId>& except = {});

private:
    void addMissingTranscripts();

    struct Truth {
        QList<FrameRange> steps;
        std::vector<LabelIndex> frames;
    };

    DataSet set_;
    QTemporaryDir folder_;
    std::unique_ptr<Store> store_;
    QHash<VideoId, Truth> truth_;
    QHash<LabelId, LabelIndex> labels_;
};

} // namespace warpline
