#include "core/team/disputes.h"

#include "core/annotation/constraints.h"
#include "core/annotation/label_book.h"
#include "core/common/report.h"
#include "core/editing/draft.h"
#include "core/store/record_table.h"
#include "core/team/counterparts.h"

#include <QJsonArray>

#include <ranges>
#include <set>

namespace warpline {
namespace {

Passage theirPassage(const Dispute& dispute, LabelBook& labels) {
    Passage passage{dispute.end, {}, dispute.start};
    for (const auto& item : dispute.between[u"steps"].toArray()) {
        const QJsonObject each = item.toObject();
        Step& step = passage.between.emplace_back(RecordTable<Step>::fromJson(each));
        const QString name = each[u"label_name"].toString();
        const bool isStillThere =
            labels.find(name) == nullptr && std::ranges::contains(labels.labels(), step.label, &Label::id);
        step.label = isStillThere ? step.label : labels.findOrMake(name).id; // it may have been renamed since
    }
    return passage;
}

/// The indices of the steps on either side, as Passage::of() takes them. Nothing if they have gone or changed places.
std::optional<std::pair<qsizetype, qsizetype>> sidesOf(const Dispute& dispute, const QList<Step>& steps) {
    const auto indexOf = [&](StepId id) { return std::ranges::find(steps, id, &Step::id) - steps.begin(); };
    const qsizetype before = dispute.before ? indexOf(dispute.before) : -1;
    const qsizetype after = dispute.after ? indexOf(dispute.after) : steps.size();
    return before < after && (!dispute.after || after < steps.size()) ? std::optional(std::pair{before, after})
                                                                      : std::nullopt;
}

QList<Disagreement::Part> partsOf(const Passage& passage, const ShownTier& shown, std::pair<qsizetype, qsizetype> sides,
                                  const QHash<LabelId, QString>& names) {
    const Segment before = shown.segments.value(sides.first);
    const Segment after = shown.segments.value(sides.second, {.frames = {shown.video.end(), shown.video.end()}});
    Frame reached = passage.end.value_or(before.frames.end);
    const Frame limit = passage.start.value_or(after.frames.start);
    QList<Disagreement::Part> parts;
    if (before.label) {
        parts.append({names[before.label], {}, passage.end, {std::min(before.frames.start, reached - 1), reached}});
    }
    for (qsizetype left = passage.between.size(); const Step& step : passage.between) {
        const Frame start = step.start.value_or(reached);
        reached = step.end.value_or(start + std::max<std::int64_t>((limit - start) / left, 1));
        parts.append({names[step.label], step.start, step.end, {start, reached}});
        --left;
    }
    if (after.label) {
        parts.append({names[after.label], passage.start, {}, {limit, std::max(after.frames.end, limit + 1)}});
    }
    return parts;
}

/// From the first edge that only one version has, to the last.
FrameRange framesInQuestion(const Disagreement& disagreement) {
    QList<Frame> edges;
    const auto addEdges = [&](const QList<Disagreement::Part>& own, const QList<Disagreement::Part>& other) {
        for (const auto side : {&FrameRange::start, &FrameRange::end}) {
            std::set<std::pair<Frame, QString>> known;
            std::ranges::for_each(
                other, [&](const Disagreement::Part& part) { known.emplace(part.frames.*side, part.label); });
            for (const Disagreement::Part& part : own) {
                if (!known.contains({part.frames.*side, part.label})) {
                    edges.append(part.frames.*side);
                }
            }
        }
    };
    addEdges(disagreement.ours, disagreement.theirs);
    addEdges(disagreement.theirs, disagreement.ours);
    const Frame near = disagreement.ours.value(0).frames.end;
    return edges.isEmpty() ? FrameRange{near, near} : FrameRange{std::ranges::min(edges), std::ranges::max(edges)};
}

void putInPlace(const Dispute& dispute, const Passage& theirs, QList<Step>& steps) {
    const auto moved = byId(theirs.between);
    steps.removeIf([&](const Step& step) { return moved.contains(step.id); });
    const auto sides = sidesOf(dispute, steps);
    if (!sides) {
        throw Failure(Text::tr(
            "The steps around their version have changed, so it no longer fits. Keep yours, and correct it by hand."));
    }
    const auto [before, after] = *sides;
    if (before >= 0) {
        steps[before].end = theirs.end;
    }
    if (after < steps.size()) {
        steps[after].start = theirs.start;
    }
    if (after > before + 1 || !theirs.between.isEmpty()) {
        steps = steps.first(before + 1) + theirs.between + steps.sliced(after);
    }
}

void requireOneVersionAPlace(const QList<Dispute>& disputes) {
    QHash<std::pair<StepId, bool>, QString> versions;
    for (const Dispute& each : disputes) {
        for (const std::pair<StepId, bool>& side : {std::pair{each.before, false}, {each.after, true}}) {
            if (versions.contains(side)) {
                throw Failure(Text::tr("%1 and %2 each have a version of one place. Take one person's at a time.")
                                  .arg(versions[side], each.annotator));
            }
            versions.insert(side, each.annotator);
        }
    }
}

} // namespace

Dispute disputeOf(const StepMerge::Conflict& conflict, TierId tier, const QString& annotator,
                  const QHash<LabelId, Label>& labels) {
    QJsonArray steps;
    for (const Step& step : conflict.theirs.between) {
        QJsonObject object = RecordTable<Step>::toJson(step);
        object.insert(u"label_name", labels[step.label].name);
        steps << object;
    }
    return {DisputeId::create(),
            tier,
            annotator,
            conflict.before,
            conflict.after,
            conflict.theirs.end,
            conflict.theirs.start,
            steps.isEmpty() ? QJsonObject() : QJsonObject{{u"steps"_s, steps}}};
}

QString Disagreement::title() const {
    constexpr qsizetype kMostNames = 3;
    const auto names = (ours.isEmpty() ? theirs : ours).mid(0, kMostNames) | std::views::transform(&Part::label) |
                       std::ranges::to<QStringList>();
    return names.join(u" → "_s) + (ours.size() > kMostNames ? u" → …"_s : QString());
}

QList<Disagreement> disagreementsOf(const Project& project, const QList<Dispute>& disputes) {
    LabelBook labels(disputes.isEmpty() ? QList<Label>() : project.labels);
    QHash<LabelId, QString> names;
    ShownTier shown;
    QList<Disagreement> all;
    for (const Dispute& dispute : disputes) {
        if (shown.annotation.tier.id != dispute.tier) {
            const Annotation* annotation = project.find(dispute.tier);
            if (annotation == nullptr) {
                continue;
            }
            shown = {project.find(annotation->tier.video)->video, *annotation};
        }
        const Passage theirs = theirPassage(dispute, labels);
        for (const Label& label : labels.labels().sliced(names.size())) {
            names.insert(label.id, label.name);
        }
        const QList<Step>& steps = shown.annotation.steps;
        const auto sides = sidesOf(dispute, steps).value_or(std::pair{-1, 0});
        const Passage ours = Passage::of(steps, sides.first, sides.second);
        if (!ours.saysTheSameAs(theirs)) {
            Disagreement& each = all.emplace_back(Disagreement{dispute,
                                                               shown.video.id,
                                                               StepIndex(sides.first + 1),
                                                               {},
                                                               {},
                                                               partsOf(ours, shown, sides, names),
                                                               partsOf(theirs, shown, sides, names)});
            each.frames = framesInQuestion(each);
            each.size = shown.video.timeOf(static_cast<double>(each.frames.size()));
        }
    }
    std::ranges::stable_sort(all, std::greater(), &Disagreement::size);
    return all;
}

QSet<DisputeId> disputesHeldBy(const Project& project, const QList<Dispute>& disputes) {
    LabelBook labels(project.labels);
    QSet<DisputeId> held;
    const Annotation* annotation = nullptr;
    for (const Dispute& dispute : disputes) {
        annotation =
            annotation != nullptr && annotation->tier.id == dispute.tier ? annotation : project.find(dispute.tier);
        const auto sides = annotation != nullptr ? sidesOf(dispute, annotation->steps) : std::nullopt;
        if (sides &&
            Passage::of(annotation->steps, sides->first, sides->second).saysTheSameAs(theirPassage(dispute, labels))) {
            held << dispute.id;
        }
    }
    return held;
}

Project seenFromOurSide(Project other, const Project& ours, const QString& annotator) {
    const QSet<DisputeId> ourOwn = disputesHeldBy(ours, other.disputes);
    const auto known = byId(ours.disputes);
    const QHash<LabelId, Label> names = other.labelsById();
    LabelBook labels(ours.labels);
    QMultiHash<TierId, Dispute*> byTier;
    for (Dispute& each : other.disputes) { // NOLINT(misc-const-correctness): changed through byTier
        if (ourOwn.contains(each.id)) {
            byTier.insert(each.tier, &each);
        }
    }
    for (auto& [video, tiers] : other.videos) {
        for (Annotation& annotation : tiers) {
            for (Dispute* dispute : byTier.values(annotation.tier.id)) {
                QList<Step> steps = annotation.steps;
                const auto sides = sidesOf(*dispute, steps);
                if (sides && Report().attempt([&] { putInPlace(*dispute, theirPassage(*dispute, labels), steps); }) &&
                    isPossible(steps, video)) {
                    const Passage theirs =
                        Passage::of(std::exchange(annotation.steps, steps), sides->first, sides->second);
                    const DisputeId id = dispute->id;
                    *dispute = disputeOf({dispute->before, dispute->after, theirs}, dispute->tier,
                                         known.contains(id) ? known[id]->annotator : annotator, names);
                    dispute->id = id;
                }
            }
        }
    }
    return other;
}

Edit keepOurs(const Project& project, const QList<Dispute>& disputes) {
    Edit edit(Text::tr("Keep own version"));
    const auto held = byId(project.disputes);
    for (const Dispute& each : disputes) {
        if (const Dispute* own = held.value(each.id)) {
            edit.remove(*own);
        }
    }
    return edit;
}

Edit takeTheirs(const Project& project, const QList<Dispute>& disputes) {
    Edit edit = keepOurs(project, disputes);
    edit.description = Text::tr("Take a colleague's version");
    QHash<TierId, QList<Dispute>> byTier;
    std::ranges::for_each(disputes, [&](const Dispute& each) { byTier[each.tier] << each; });
    LabelBook labels(project.labels);
    for (const auto& [video, tiers] : project.videos) {
        for (const Annotation& annotation : tiers) {
            if (byTier.contains(annotation.tier.id)) {
                requireOneVersionAPlace(byTier[annotation.tier.id]);
                const ShownTier shown(video, annotation);
                Draft draft(shown, labels.labels());
                std::ranges::for_each(byTier[annotation.tier.id], [&](const Dispute& each) {
                    putInPlace(each, theirPassage(each, labels), draft.steps);
                });
                draft.addTo(edit);
            }
        }
    }
    labels.addChangesTo(edit);
    return edit;
}

} // namespace warpline
