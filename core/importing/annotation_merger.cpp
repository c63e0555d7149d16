#include "core/importing/annotation_merger.h"

#include "core/annotation/label_name.h"
#include "core/annotation/step_changes.h"
#include "core/editing/draft.h"
#include "core/formats/timed_text.h"

#include <QRegularExpression>

namespace warpline {
namespace {

constexpr qsizetype kMostLanes = 64;

bool holdsTheSame(const Annotation& annotation, const QList<Step>& steps, const QList<Mark>& marks) {
    const auto ofStep = [](const Step& step) { return std::tie(step.label, step.start, step.end); };
    const auto ofMark = [](const Mark& mark) { return std::tie(mark.kind, mark.start, mark.label, mark.text); };
    return std::ranges::equal(annotation.steps, steps, {}, ofStep, ofStep) &&
           (marks.isEmpty() || std::ranges::equal(annotation.marks, marks, {}, ofMark, ofMark));
}

} // namespace

std::optional<Frame> AnnotationMerger::frameOf(const Moment& moment) const {
    if (const auto* time = std::get_if<Seconds>(&moment)) {
        return times_.boundaryNearest(*time);
    }
    const auto* frame = std::get_if<Frame>(&moment);
    return frame != nullptr ? std::optional(std::clamp(*frame, Frame(0), times_.end())) : std::nullopt;
}

void AnnotationMerger::place(const WrittenEntry& entry, Frame earliest, QList<Lane>& lanes) {
    const std::optional<Frame> start = frameOf(entry.start);
    if (start) {
        lane_ = std::ranges::find_if(lanes, [earliest](const Lane& each) { return each.reached <= earliest; }) -
                lanes.begin();
    }
    if (lane_ == kMostLanes) {
        throw Failure(Text::tr("more than %1 annotations overlap.").arg(kMostLanes));
    }
    lanes.resize(std::max(lanes.size(), lane_ + 1));
    Lane& lane = lanes[lane_];
    earliest = std::max(earliest, lane.reached);
    std::optional<Frame> end = frameOf(entry.end);
    end = end ? std::optional(std::max(*end, earliest + 1)) : end; // none is shorter than a frame
    Step step{.id = StepId::create(), .label = labels_.findOrMake(onOneLine(entry.text)).id};
    if (entry.isSuggested) {
        step.hint = start;
    } else {
        step.start = start;
        step.end = end;
    }
    if (start && end) {
        lane.places.insert(step.id, {{*start, *end}});
    }
    lane.reached = end.value_or(earliest + 1);
    lane.steps << step;
}

Mark AnnotationMerger::markOf(const WrittenEntry& entry) {
    static const QRegularExpression kindAndText(uR"(^(note|flag)(?:$|: |; )(.*))"_s);
    const Frame frame = std::min(frameOf(entry.start).value_or(Frame(0)), times_.end() - 1);
    const QString text = onOneLine(entry.text);
    Mark mark{.id = MarkId::create(), .kind = MarkKind::Note, .start = frame, .end = frame, .text = text};
    if (const auto match = kindAndText.match(text); match.hasMatch()) {
        mark.kind = match.captured(1) == u"flag" ? MarkKind::Flag : MarkKind::Note;
        mark.text = match.captured(2);
    } else if (Report().attempt([&] { requireLabelName(text); })) {
        const bool isNew = labels_.find(text) == nullptr;
        Label& label = labels_.findOrMake(text);
        label.isEvent |= isNew;
        mark = {mark.id, {}, MarkKind::Event, frame, frame, label.id};
    }
    return mark;
}

Annotation AnnotationMerger::tierFor(const QString& name, bool bringsSteps) {
    const auto isFree = [&](const Annotation* tier) {
        return tier != nullptr && !taken_.contains(tier->tier.id) && tier->marks.isEmpty() &&
               (bringsSteps || tier->steps.isEmpty()) && std::ranges::none_of(tier->steps, &Step::hasPins);
    };
    const Annotation* named = video_.tier(name);
    if (isFree(named)) {
        Tier whole = named->tier;
        whole.complete = true;
        edit_.replace(named->tier, whole);
        return *named;
    }
    // The blank tier that every video starts with would otherwise stay first.
    if (const Annotation* first = video_.tier({}); named == nullptr && isFree(first) && first->steps.isEmpty()) {
        Tier& renamed = video_.tiers.first().tier;
        const Tier before = renamed;
        renamed.name = name;
        renamed.complete = true;
        edit_.replace(before, renamed);
        return video_.tiers.first();
    }
    const QString wanted = named != nullptr ? named->tier.name : name;
    QString unused = wanted;
    for (int copy = 2; video_.tier(unused) != nullptr; ++copy) {
        unused = u"%1 %2"_s.arg(wanted, QString::number(copy));
    }
    edit_.add(video_.tiers.emplace_back(video_.newTier(unused)).tier);
    return video_.tiers.last();
}

qsizetype AnnotationMerger::keep(const QString& name, const Lane& lane, const QList<Mark>& marks) {
    const auto same = std::ranges::find_if(video_.tiers, [&](const Annotation& each) {
        const bool isOfThatName = name.isEmpty() || each.tier.name.startsWith(name, Qt::CaseInsensitive);
        return isOfThatName && !taken_.contains(each.tier.id) && holdsTheSame(each, lane.steps, marks);
    });
    if (same != video_.tiers.end()) {
        taken_ << same->tier.id;
        return 0;
    }
    const ShownTier shown(video_.video, tierFor(name, !lane.steps.isEmpty()));
    const TierId tier = shown.annotation.tier.id;
    taken_ << tier;
    Draft draft(shown, labels_.labels());
    draft.steps = lane.steps;
    draft.addTo(edit_);
    for (Mark mark : marks) {
        mark.tier = tier;
        edit_.add(mark);
    }
    if (lane.places.size() == lane.steps.size() && !std::ranges::all_of(lane.steps, &Step::isConfirmed)) {
        alignments_.insert(tier, {edit_.id, lane.places});
    }
    return lane.steps.size() + marks.size();
}

qsizetype AnnotationMerger::merge(const WrittenTier& written, const QString& file, Report& report) {
    // An entry with no start stays after the one before it.
    QList<std::pair<Frame, const WrittenEntry*>> ordered;
    QList<Mark> marks;
    qsizetype outside = 0;
    for (Frame earliest; const WrittenEntry& entry : written.entries) {
        earliest = frameOf(entry.start).value_or(earliest);
        if (namesAGap(entry.text)) {
            continue;
        }
        if (earliest == times_.end() || frameOf(entry.end).value_or(earliest) < earliest) {
            ++outside;
        } else if (Report().attempt([&] { requireLabelName(onOneLine(entry.text)); })) {
            ordered.append({earliest, &entry});
        } else {
            marks << markOf(entry);
        }
    }
    if (outside > 0) {
        report.warn(file, Text::tr("Left out, for starting after the end of %1 or after their own: %2.")
                              .arg(video_.video.name, QString::number(outside)));
    }
    std::ranges::stable_sort(ordered, {}, &std::pair<Frame, const WrittenEntry*>::first);
    std::ranges::transform(written.points, std::back_inserter(marks), std::bind_front(&AnnotationMerger::markOf, this));
    std::ranges::stable_sort(marks, {}, &Mark::start);
    lane_ = 0;
    QList<Lane> lanes(ordered.isEmpty() && marks.isEmpty() ? 0 : 1);
    std::ranges::for_each(ordered, [&](const auto& each) { place(*each.second, each.first, lanes); });
    qsizetype added = 0;
    for (const Lane& lane : std::as_const(lanes)) {
        added += keep(onOneLine(written.name), lane, std::exchange(marks, {}));
    }
    return added;
}

} // namespace warpline
