#pragma once

#include "core/annotation/project.h"
#include "core/media/frame_times.h"
#include "models/metrics/segmentation.h"

#include <QSet>

namespace warpline {

/// Whether two people could have been led to the same answer.
enum class Independence { BothBlind, OneBlind, Assisted };

/// As JSON spells them.
inline const QStringList& independenceKeys() {
    static const QStringList keys{u"blind"_s, u"one_blind"_s, u"assisted"_s};
    return keys;
}

/// Gathers how far two people agree, over the frames that both have reviewed.
class AgreementTally {
public:
    /// Labels count as one by name, so that projects with other ids can be pooled.
    void addLabels(const QList<Label>& labels);
    /// All must be in the same ids. What both have taken over from `inherited` is one opinion, and is left out.
    void add(const Annotation& ours, const Annotation& theirs, const FrameTimes& times,
             const Annotation& inherited = {});

    bool isEmpty() const { return frames_.empty(); }

    /// The keys that docs/teams.md lists.
    QJsonObject figures() const;

private:
    std::vector<LabelIndex> labelsOf(const Annotation& annotation, Frame end) const;
    void addOffsets(const Annotation& ours, const Annotation& theirs, const FrameTimes& times,
                    const Annotation& inherited);
    QJsonValue kappa() const;

    QHash<LabelId, LabelIndex> labels_{{LabelId(), LabelIndex(0)}};
    QHash<QString, LabelIndex> classes_{{QString(), LabelIndex(0)}};
    QSet<VideoId> videos_;
    std::vector<metrics::Comparison> frames_;
    std::vector<Seconds> offsets_;
};

/// Headings and a row of cells for each of these figures, which also name the two people and their independence.
QList<QStringList> agreementTable(const QList<QJsonObject>& pairs);

/// Why the kinds are kept apart, in a sentence.
QString independenceNote();

} // namespace warpline
