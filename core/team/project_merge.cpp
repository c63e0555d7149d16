#include "core/team/project_merge.h"

#include "core/annotation/step_changes.h"
#include "core/common/names.h"
#include "core/editing/project_edits.h"
#include "core/team/counterparts.h"
#include "core/team/disputes.h"
#include "core/team/label_merge.h"
#include "core/team/three_way.h"

#include <QJsonArray>

namespace warpline {
namespace {

/// A model's transcript is no one's work.
const QList<Step>& statedSteps(const Annotation& annotation) {
    static const QList<Step> none;
    return annotation.isSuggested() ? none : annotation.steps;
}

bool holdsTheSameWork(const Annotation& one, const Annotation& other) {
    return sayTheSame(statedSteps(one), statedSteps(other)) && one.marks == other.marks &&
           one.tier.attributes == other.tier.attributes;
}

bool holdsTheSameWork(const AnnotatedVideo& one, const AnnotatedVideo& other) {
    return one.video.attributes == other.video.attributes &&
           std::ranges::equal(one.tiers, other.tiers,
                              [](const Annotation& a, const Annotation& b) { return holdsTheSameWork(a, b); });
}

/// Confirming a tier that was coded by hand may change nothing but this. It vouches only for the steps that it saw.
bool isCompleteWith(const QList<Step>& merged, const Annotation& base, const Annotation& ours,
                    const Annotation& theirs) {
    if (merged != statedSteps(ours) && sayTheSame(statedSteps(ours), statedSteps(base))) {
        return theirs.tier.complete;
    }
    const bool wasComplete = base.tier.complete && !base.steps.isEmpty();
    const bool areTheirs = !merged.isEmpty() && sayTheSame(merged, statedSteps(theirs));
    return areTheirs && ours.tier.complete == wasComplete ? theirs.tier.complete : ours.tier.complete;
}

/// Equal for two records that say the same, though two people made them apart.
QJsonArray gistOf(const Mark& mark) {
    return {static_cast<qint64>(mark.start.value()), static_cast<int>(mark.kind), mark.label.toString(), mark.text,
            mark.attributes};
}

QJsonArray gistOf(const Example& example) {
    return {example.fingerprint, example.verb, example.noun};
}

QJsonArray gistOf(const auto& record) {
    return {record.id.toString()};
}

class ProjectMerger {
public:
    ProjectMerger(const MergeSides& sides, Report& report)
        : sides_(sides), report_(report), edit_(Text::tr("Merge the work of %1").arg(sides.annotator)),
          theirLabels_(sides.theirs.labelsById()) {}

    Edit run() && {
        for (const AnnotatedVideo& each : sides_.ours.videos) {
            videoNames_ << each.video.name;
        }
        mergeItems(sides_.base.videos, sides_.ours.videos, sides_.theirs.videos, &AnnotatedVideo::video);
        mergeWhole(sides_.base.facts, sides_.ours.facts, sides_.theirs.facts);
        mergeWhole(sides_.base.examples, sides_.ours.examples, sides_.theirs.examples);
        mergeDisputes();
        mergeLabels(sides_, edit_, report_);
        return std::move(edit_);
    }

private:
    /// One whose version its annotator has since given up goes too.
    void mergeDisputes() {
        QList<Dispute> current = sides_.ours.disputes;
        const QSet<DisputeId> withdrawn = disputesHeldBy(sides_.base, current) - disputesHeldBy(sides_.theirs, current);
        QList<Dispute> theirs = sides_.theirs.disputes;
        for (QList<Dispute>* list : {&current, &theirs}) {
            list->removeIf([&](const Dispute& each) { return withdrawn.contains(each.id); });
        }
        for (const Dispute& each : sides_.ours.disputes) {
            if (withdrawn.contains(each.id)) {
                edit_.remove(each);
            }
        }
        mergeWhole(sides_.base.disputes, current, theirs);
    }

    /// For videos, and for tiers. What one side has removed stays if the other has worked on it. Removals come first
    /// and additions last, so that a name is free by the time it is wanted.
    template <class Item>
    void mergeItems(const QList<Item>& base, const QList<Item>& ours, const QList<Item>& theirs, auto record) {
        const auto inBase = byId(base, record);
        const auto inOurs = byId(ours, record);
        const auto inTheirs = byId(theirs, record);
        for (const Item& item : ours) {
            const Item* was = inBase.value((item.*record).id);
            if (was == nullptr || inTheirs.contains((item.*record).id)) {
                continue;
            }
            if (holdsTheSameWork(*was, item)) {
                remove(item);
            } else {
                keepDespiteRemoval((item.*record).name);
            }
        }
        for (const Item& item : ours) {
            if (const Item* other = inTheirs.value((item.*record).id)) {
                const Item* was = inBase.value((item.*record).id);
                merge(was != nullptr ? *was : Item(), item, *other);
            }
        }
        for (const Item& item : theirs) {
            const Item* was = inBase.value((item.*record).id);
            if (inOurs.contains((item.*record).id) || (was != nullptr && holdsTheSameWork(*was, item))) {
                continue;
            }
            if (was != nullptr) {
                keepDespiteRemoval((item.*record).name);
            }
            add(item);
        }
    }

    /// For records that are taken whole or not at all. A new one is left out if one that stays says the same.
    template <class Record>
    void mergeWhole(const QList<Record>& base, const QList<Record>& ours, const QList<Record>& theirs) {
        const auto inBase = byId(base);
        const auto inOurs = byId(ours);
        const auto inTheirs = byId(theirs);
        const auto isAsBefore = [&](const Record& record) {
            const Record* was = inBase.value(record.id);
            return was != nullptr && *was == record;
        };
        QSet<QJsonArray> staying;
        for (const Record& record : ours) {
            const Record* other = inTheirs.value(record.id);
            if (!isAsBefore(record)) {
                staying << gistOf(record);
                if (other != nullptr && *other != record && !isAsBefore(*other)) {
                    conflictOver(*other);
                }
            } else if (other != nullptr) {
                staying << gistOf(*other);
                edit_.replace(record, *other);
            } else {
                edit_.remove(record);
            }
        }
        for (const Record& record : theirs) {
            if (!inOurs.contains(record.id) && !isAsBefore(record) && !staying.contains(gistOf(record))) {
                edit_.add(inOurPaths(record));
            }
        }
    }

    void conflictOver(Mark theirs) {
        theirs.id = MarkId::create();
        edit_.add(theirs);
    }
    void conflictOver(const Fact& theirs) { keepDespiteChange(theirs.subject); }
    void conflictOver(const Example& theirs) { keepDespiteChange(theirs.path); }
    void conflictOver(const Dispute& theirs) { keepDespiteChange(theirs.annotator); }

    void keepDespiteChange(const QString& name) {
        report_.warn(name, Text::tr("was changed in both copies, and stays as it is here."));
    }

    void keepDespiteRemoval(const QString& name) {
        report_.warn(name, Text::tr("was removed in one copy and worked on in the other, so it is kept."));
    }

    /// Their copy may lie beside the videos too, or anywhere.
    QString ownPath(const QString& stored) const {
        const QString atTheirs = sides_.theirs.resolve(stored);
        const bool isOnlyThere =
            !stored.isEmpty() && !QFileInfo::exists(sides_.ours.resolve(stored)) && QFileInfo::exists(atTheirs);
        return isOnlyThere ? sides_.ours.relative(atTheirs) : stored;
    }

    template <class Record>
    Record inOurPaths(Record record) const {
        if constexpr (std::is_same_v<Record, Example>) {
            record.path = ownPath(record.path);
        }
        return record;
    }

    static QString freeName(const QString& wanted, QStringList& taken) {
        return taken.emplace_back(
            unusedName(wanted, [&](const QString& name) { return taken.contains(name, Qt::CaseInsensitive); }));
    }

    void add(const AnnotatedVideo& theirs) {
        Video video = theirs.video;
        video.name = freeName(video.name, videoNames_);
        video.mediaPath = ownPath(video.mediaPath);
        video.featuresPath = ownPath(video.featuresPath);
        edit_.add(video);
        enter({video});
        std::ranges::for_each(theirs.tiers, [this](const Annotation& each) { add(each); });
    }

    void add(const Annotation& theirs) {
        Tier tier = theirs.tier;
        tier.name = freeName(tier.name, tierNames_);
        tier.position = nextPosition_++;
        edit_.add(tier);
        std::ranges::for_each(statedSteps(theirs), [this](const Step& step) { edit_.add(step); });
        std::ranges::for_each(theirs.marks, [this](const Mark& mark) { edit_.add(mark); });
    }

    void remove(const AnnotatedVideo& ours) {
        std::ranges::for_each(ours.tiers, [this](const Annotation& each) { removeWithContent(edit_, each); });
        edit_.remove(ours.video);
    }

    void remove(const Annotation& ours) {
        if (tierNames_.size() > 1 || gainsATier_) { // each side may have removed another of two
            tierNames_.removeOne(ours.tier.name);
            removeWithContent(edit_, ours);
        }
    }

    void enter(const AnnotatedVideo& ours) {
        video_ = ours.video;
        tierNames_.clear();
        std::ranges::for_each(ours.tiers, [this](const Annotation& each) { tierNames_ << each.tier.name; });
        nextPosition_ = ours.newTier({}).tier.position;
    }

    void merge(const AnnotatedVideo& base, const AnnotatedVideo& ours, const AnnotatedVideo& theirs) {
        if (ours.video.frames != theirs.video.frames) {
            throw Failure(ours.video.name,
                          Text::tr("has %1 frames here and %2 in the other copy, so nothing was merged.")
                              .arg(ours.video.frames)
                              .arg(theirs.video.frames));
        }
        if (!base.video.id && ours.video.mediaFingerprint + ours.video.featuresFingerprint !=
                                  theirs.video.mediaFingerprint + theirs.video.featuresFingerprint) {
            report_.warn(ours.video.name, Text::tr("is another file of the same name and length in the other copy. "
                                                   "Undo the merge if it shows something else."));
        }
        FieldMerge fields(base.video, ours.video, theirs.video);
        fields.take(&Video::subject, &Video::isTest, &Video::region, &Video::attributes);
        if (fields.hasConflict) {
            keepDespiteChange(ours.video.name);
        }
        edit_.replace(ours.video, fields.result);
        enter(ours);
        gainsATier_ =
            std::ranges::any_of(theirs.tiers, [known = byId(base.tiers, &Annotation::tier)](const Annotation& each) {
                return !known.contains(each.tier.id);
            });
        mergeItems(base.tiers, ours.tiers, theirs.tiers, &Annotation::tier);
    }

    void merge(const Annotation& base, const Annotation& ours, const Annotation& theirs) {
        FieldMerge fields(base.tier, ours.tier, theirs.tier);
        fields.take(&Tier::region, &Tier::attributes);
        if (base.tier.id) { // two that were made apart were matched by their names, in any letter case
            fields.take(&Tier::name);
        }
        if (fields.hasConflict) {
            keepDespiteChange(video_.name + u", "_s + ours.tier.name);
        }
        Tier tier = fields.take(&Tier::sourceFingerprint).result;
        if (tier.name != ours.tier.name) {
            tierNames_.removeOne(ours.tier.name);
            tier.name = freeName(tier.name, tierNames_);
        }

        const QList<Step>& own = statedSteps(ours);
        const StepMerge merged =
            mergeSteps(statedSteps(base), own, statedSteps(theirs), video_, {ours.tier.complete, theirs.tier.complete});
        if (merged.steps != own) {
            setSteps(edit_, ours, merged.steps);
            tier.suggestedFingerprint.clear(); // a person has stated these steps, even if a model suggested the same
        }
        tier.complete = isCompleteWith(merged.steps, base, ours, theirs);
        edit_.replace(ours.tier, tier);
        for (const StepMerge::Conflict& conflict : merged.conflicts) {
            edit_.add(disputeOf(conflict, tier.id, sides_.annotator, theirLabels_));
        }
        mergeWhole(base.marks, ours.marks, theirs.marks);
    }

    const MergeSides& sides_;
    Report& report_;
    Edit edit_;
    QHash<LabelId, Label> theirLabels_;
    QStringList videoNames_;
    // Of the video in hand.
    Video video_;
    QStringList tierNames_;
    std::int64_t nextPosition_ = 0;
    bool gainsATier_ = false;
};

} // namespace

Edit mergeEdit(const MergeSides& sides, Report& report) {
    return ProjectMerger(sides, report).run();
}

QList<Dispute> disputesBetween(const MergeSides& sides) {
    const QHash<LabelId, Label> labels = sides.theirs.labelsById();
    QList<Dispute> disputes;
    forEachSharedTier(sides.ours, sides.theirs,
                      [&](const Video& video, const Annotation& ours, const Annotation& theirs) {
                          for (const auto& conflict : mergeSteps({}, statedSteps(ours), statedSteps(theirs), video,
                                                                 {ours.tier.complete, theirs.tier.complete})
                                                          .conflicts) {
                              disputes << disputeOf(conflict, ours.tier.id, sides.annotator, labels);
                          }
                      });
    return disputes;
}

} // namespace warpline
