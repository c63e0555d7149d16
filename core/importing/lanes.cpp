#include "core/importing/lanes.h"

#include "core/annotation/label_name.h"
#include "core/common/id_series.h"
#include "core/common/names.h"

namespace warpline {
namespace {

constexpr qsizetype kMostLanes = 64;

class LaneMaker {
public:
    LaneMaker(const FrameTimes& times, TimesAre use, LabelFinder& labels) : times_(times), use_(use), labels_(labels) {}

    Lanes run(const WrittenTier& written) && {
        QList<Placed> ordered;
        // An entry with no start stays after the one before it.
        for (Frame earliest; const WrittenEntry& entry : written.entries) {
            earliest = frameOf(entry.start).value_or(earliest);
            const bool isOutside = earliest == times_.end() || frameOf(entry.end).value_or(earliest) < earliest ||
                                   isBeforeStart(entry.end);
            if (isOutside && !entry.pins && use_ != TimesAre::Ignored) {
                result_.outside += namesAGap(entry.text) ? 0 : 1;
            } else if (const auto [label, isGap] = labels_.find(entry.text, false); label) {
                ordered.append({earliest, &entry, label});
            } else if (!isGap) {
                addMark({MarkKind::Note, {}, entry.text, earliest});
            }
        }
        if (!written.details) {
            std::ranges::stable_sort(ordered, {}, &Placed::earliest);
        }
        std::ranges::for_each(written.points, [this](const WrittenPoint& point) { addMark(point); });
        std::ranges::stable_sort(result_.marks, {}, &Mark::start);
        result_.lanes.resize(ordered.isEmpty() && result_.marks.isEmpty() && !written.details ? 0 : 1);
        for (const Placed& each : std::as_const(ordered)) {
            if (use_ == TimesAre::Exact && !each.entry->pins) {
                place(each);
            } else {
                list(each);
            }
        }
        return std::move(result_);
    }

private:
    struct Placed {
        Frame earliest;
        const WrittenEntry* entry;
        LabelId label;
    };

    std::optional<Frame> frameOf(const Moment& moment) const {
        if (const auto* time = std::get_if<Seconds>(&moment)) {
            return times_.boundaryNearest(*time);
        }
        const auto* frame = std::get_if<Frame>(&moment);
        return frame != nullptr ? std::optional(std::clamp(*frame, Frame(0), times_.end())) : std::nullopt;
    }

    static bool isBeforeStart(const Moment& moment) {
        const auto* time = std::get_if<Seconds>(&moment);
        return time != nullptr && *time < Seconds(0);
    }

    bool isAfterEnd(const Moment& moment) const {
        constexpr Seconds kSlack{0.5}; // tools differ a little on how long a video is
        const auto* time = std::get_if<Seconds>(&moment);
        const auto* frame = std::get_if<Frame>(&moment);
        return time != nullptr ? *time > times_.startOf(times_.end()) + kSlack
                               : frame != nullptr && *frame > times_.end() + kFewFrames;
    }

    /// Puts the entry on the first lane that has room for it.
    void place(const Placed& placed) {
        const WrittenEntry& entry = *placed.entry;
        QList<Lane>& lanes = result_.lanes;
        const std::optional<Frame> start = frameOf(entry.start);
        if (start) {
            lane_ = std::ranges::find_if(lanes, [&](const Lane& each) { return each.reached <= placed.earliest; }) -
                    lanes.begin();
        }
        if (lane_ == kMostLanes) {
            throw Failure(Text::tr("more than %1 annotations overlap.").arg(kMostLanes));
        }
        lanes.resize(std::max(lanes.size(), lane_ + 1));
        Lane& lane = lanes[lane_];
        const Frame earliest = std::max(placed.earliest, lane.reached);
        result_.cutShort += std::holds_alternative<Frame>(entry.end) && isAfterEnd(entry.end) ? 1 : 0;
        std::optional<Frame> end = frameOf(entry.end);
        end = end ? std::optional(std::max(*end, earliest + 1)) : end; // none is shorter than a frame
        Step step{.id = StepId(ids_.next()), .label = placed.label, .attributes = entry.attributes};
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

    /// Adds the entry to one transcript, whatever it overlaps.
    void list(const Placed& placed) {
        const WrittenEntry& entry = *placed.entry;
        Step step =
            use_ == TimesAre::Exact && entry.pins ? *entry.pins : Step{.optional = entry.pins && entry.pins->optional};
        step.id = StepId(ids_.next());
        step.label = placed.label;
        step.attributes = entry.attributes;
        const std::optional<Frame> start = frameOf(entry.start);
        const std::optional<Frame> end = frameOf(entry.end);
        if (use_ == TimesAre::Rough) {
            step.hint = start;
        } else if (use_ == TimesAre::Exact && start && end && *start <= *end) {
            result_.lanes.first().places.insert(step.id, {{*start, *end}});
        }
        result_.lanes.first().steps << step;
    }

    void addMark(const WrittenPoint& point) {
        if (use_ == TimesAre::Ignored) {
            return;
        }
        if (isBeforeStart(point.at) || isAfterEnd(point.at)) {
            ++result_.outside;
            return;
        }
        const Frame frame = std::min(frameOf(point.at).value_or(Frame(0)), times_.end() - 1);
        Mark mark{MarkId(ids_.next()), {}, point.kind, frame, frame, {}, point.text, point.attributes};
        if (point.kind == MarkKind::Event) {
            mark.label = labels_.find(point.label, true).label;
            mark.kind = mark.label ? MarkKind::Event : MarkKind::Note;
            mark.text = mark.label ? mark.text : point.label;
        }
        result_.marks << mark;
    }

    const FrameTimes& times_;
    TimesAre use_;
    LabelFinder& labels_;
    IdSeries ids_;
    Lanes result_;
    qsizetype lane_ = 0; ///< Of the last entry, which one with no start follows.
};

} // namespace

LabelFinder::Found LabelFinder::find(const QString& text, bool isEvent) {
    if (const auto known = found_.constFind(text); known != found_.constEnd()) {
        return *known;
    }
    const QString name = onOneLine(text);
    Found found{.isGap = namesAGap(name)};
    if (Report().attempt([&] { requireLabelName(name); })) {
        const bool isNew = book.find(name) == nullptr;
        Label& label = book.findOrMake(name);
        label.isEvent |= isNew && isEvent;
        found.label = label.id;
    }
    return *found_.insert(text, found);
}

void fitFrames(WrittenTier& written, const FrameTimes& times, std::optional<double> rate) {
    const qsizetype misfits = std::ranges::count_if(written.frameTimes, [&](const auto& each) {
        return std::abs(times.boundaryNearest(each.second) - std::min(each.first, times.end())) > 2;
    });
    if (2 * misfits > written.frameTimes.size()) {
        throw Failure(Text::tr(
            "its frames and its seconds are not the same times in this video. Remove the columns that are wrong."));
    }
    if (!written.length || std::abs(*written.length - times.count()) <= std::max(kFewFrames, times.count() / 200)) {
        return;
    }
    if (!rate || !std::isgreater(*rate, 0)) {
        throw MissingRate(
            Text::tr("it labels %1 frames, and its video has %2. Give the rate at which it counts them with --fps.")
                .arg(*written.length)
                .arg(times.count()));
    }
    const auto timeOf = [&](Frame frame) {
        return times.startOf(Frame(0)) + Seconds(static_cast<double>(frame.value()) / *rate);
    };
    for (WrittenEntry& entry : written.entries) {
        for (Moment* moment : {&entry.start, &entry.end}) {
            *moment = timeOf(std::get<Frame>(*moment));
        }
    }
    written.isComplete &= times.boundaryNearest(timeOf(Frame(*written.length + kFewFrames))) == times.end();
}

Lanes lanesOf(const WrittenTier& written, const FrameTimes& times, TimesAre use, LabelFinder& labels) {
    return LaneMaker(times, use, labels).run(written);
}

} // namespace warpline
