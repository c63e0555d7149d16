#pragma once

#include "core/features/samples.h"
#include "core/training/version.h"

namespace warpline {

/// A trained version at work in one project. Any number of threads may use one at once.
class Adviser {
public:
    Adviser(Version version, const QList<Label>& labels);
    /// Null for no number. Throws a Failure if the version is damaged.
    static std::shared_ptr<const Adviser> load(Store& store, const Project& project,
                                               std::optional<VersionNumber> number);

    Q_DISABLE_COPY_MOVE(Adviser)
    ~Adviser() = default;

    const Version& version() const { return version_; }

    /// Whether it should work with its own aligner: the project has no transcripts to fit one to, or has only a few and
    /// is not where it was trained.
    bool worksAlone(const Project& project, qsizetype transcripts) const;

    /// Gives these ticks of `asker` its opinion, unless the video has yet to be measured for that.
    void advise(alignment::Ticks& ticks, const TierModel& asker, const FeatureLoader& loader, TierId tier) const;

private:
    Version version_;
    QHash<LabelId, LabelIndex> numbers_;
    d3tw::Expert expert_;
};

} // namespace warpline
