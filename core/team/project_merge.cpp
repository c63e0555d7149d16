#include "core/team/project_merge.h"

#include "core/annotation/step_changes.h"
#include "core/common/names.h"
#include "core/editing/project_edits.h"
#include "core/team/counterparts.h"
#include "core/team/disputes.h"
#include "core/team/label_merge.h"
#include "core/team/three_way.h"

namespace warpline {
namespace {

/// A model's transcript is no one's work.
const QList<Step>& statedSteps(const Annotation& annotation) {
    static const QList<Step> none;
    return annotation.isSuggested() ? none : annotation.steps;
}

bool holdsTheSameWork(const Annotation& one, const Annotation& other) {
    return sayTheSame(statedSteps(one), statedSteps(other)) && one.marks == other.marks;
}

bool holdsTheSameWork(const AnnotatedVideo& one, const AnnotatedVideo& other) {
    return std::ranges::equal(one.tiers, other.tiers,
                              [](const Annotation& a, const Annotation& b) { return holdsTheSameWork(a, b); });
}

class ProjectMerger {
public:
    ProjectMerger(const MergeSides& sides, Report& report)
        : sides_(sides), report_(report), edit_(Text::tr("Merge the work of %1").arg(sides.annotator)),
          theirLabels_(sides.theirs.labelsById()) {}

    Edit run() && {
        std::ranges::for_each(sides_.ours.videos,
                              [this](const AnnotatedVideo& each) { videoNames_ << each.video.name; });
        mergeItems(sides_.base.videos, sides_.ours.videos, sides_.theirs.videos, &AnnotatedVideo::video);
        mergeWhole(sides_.base.facts, sides_.ours.facts, sides_.theirs.facts,
                   [](const Fact& fact) { return fact.subject; });
        QSet<QStringList> examples;
        std::ranges::for_each(sides_.ours.examples,
                              [&](const Example& each) { examples.insert({each.fingerprint, each.verb, each.noun}); });
        mergeWhole(
            sides_.base.examples, sides_.ours.examples, sides_.theirs.examples,
            [](const Example& each) { return each.path; },
            [&](Example& added) {
                added.path = ownPath(added.path);
                return !examples.contains({added.fingerprint, added.verb, added.noun});
            });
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
        std::ranges::for_each(sides_.ours.disputes,
                              [&](const Dispute& each) { withdrawn.contains(each.id) ? edit_.remove(each) : void(); });
        mergeWhole(sides_.base.disputes, current, theirs, [](const Dispute& each) { return each.annotator; });
    }

    /// For videos, and for tiers. What one side has removed stays if the other has worked on it.
    template <class Item>
    void mergeItems(const QList<Item>& base, const QList<Item>& ours, const QList<Item>& theirs, auto record) {
        const auto inBase = byId(base, record);
        const auto inOurs = byId(ours, record);
        const auto inTheirs = byId(theirs, record);
        for (const Item& item : ours) {
            const Item* was = inBase.value((item.*record).id);
            if (const Item* other = inTheirs.value((item.*record).id)) {
                merge(was != nullptr ? *was : Item(), item, *other);
            } else if (was != nullptr) {
                holdsTheSameWork(*was, item) ? remove(item) : keepDespiteRemoval((item.*record).name);
            }
        }
        for (const Item& item : theirs) {
            const Item* was = inBase.value((item.*record).id);
            if (!inOurs.contains((item.*record).id) && (was == nullptr || !holdsTheSameWork(*was, item))) {
                was != nullptr ? keepDespiteRemoval((item.*record).name) : void();
                add(item);
            }
        }
    }

    /// For records that are taken whole or not at all. `admit` may change one that is new, or refuse it.
    template <class Record>
    void mergeWhole(const QList<Record>& base, const QList<Record>& ours, const QList<Record>& theirs, auto nameOf,
                    const std::type_identity_t<std::function<bool(Record&)>>& admit = nullptr) {
        const auto inBase = byId(base);
        const auto inOurs = byId(ours);
        const auto inTheirs = byId(theirs);
        for (const Record& record : ours) {
            const Record* was = inBase.value(record.id);
            const Record* other = inTheirs.value(record.id);
            if (was != nullptr && *was == record) {
                other != nullptr ? edit_.replace(record, *other) : edit_.remove(record);
            } else if (other != nullptr && *other != record && (was == nullptr || *other != *was)) {
                conflictOver(record, *other, nameOf(record));
            }
        }
        for (Record record : theirs) {
            const Record* was = inBase.value(record.id);
            if (!inOurs.contains(record.id) && (was == nullptr || *was != record) && (!admit || admit(record))) {
                edit_.add(record);
            }
        }
    }

    void conflictOver(const Mark& /*ours*/, Mark theirs, const QString& /*name*/) {
        theirs.id = MarkId::create();
        edit_.add(theirs);
    }

    void conflictOver(const auto& /*ours*/, const auto& /*theirs*/, const QString& name) {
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
        if (tierNames_.size() > 1) { // each side may have removed another of two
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
        fields.hasConflict ? conflictOver(ours.video, theirs.video, ours.video.name) : void();
        edit_.replace(ours.video, fields.result);
        enter(ours);
        mergeItems(base.tiers, ours.tiers, theirs.tiers, &Annotation::tier);
    }

    void merge(const Annotation& base, const Annotation& ours, const Annotation& theirs) {
        FieldMerge fields(base.tier, ours.tier, theirs.tier);
        fields.take(&Tier::region, &Tier::attributes);
        fields.hasConflict ? conflictOver(ours.tier, theirs.tier, video_.name + u", "_s + ours.tier.name) : void();
        Tier tier = fields.take(&Tier::name, &Tier::sourceFingerprint).result;
        tier.name = tier.name != ours.tier.name ? freeName(tier.name, tierNames_) : tier.name;

        const QList<Step>& own = statedSteps(ours);
        const StepMerge merged =
            mergeSteps(statedSteps(base), own, statedSteps(theirs), video_, {ours.tier.complete, theirs.tier.complete});
        if (merged.steps != own) {
            setSteps(edit_, ours, merged.steps);
            tier.complete = sayTheSame(own, statedSteps(base)) ? theirs.tier.complete : tier.complete;
        }
        edit_.replace(ours.tier, tier);
        for (const StepMerge::Conflict& conflict : merged.conflicts) {
            edit_.add(disputeOf(conflict, tier.id, sides_.annotator, theirLabels_));
        }
        mergeWhole(
            base.marks, ours.marks, theirs.marks, [](const Mark& mark) { return mark.text; },
            [&](const Mark& added) {
                return std::ranges::none_of(std::ranges::equal_range(ours.marks, added.start, {}, &Mark::start),
                                            [&](const Mark& held) {
                                                return std::tie(held.kind, held.label, held.text, held.attributes) ==
                                                       std::tie(added.kind, added.label, added.text, added.attributes);
                                            });
            });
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
