#pragma once

#include "core/annotation/edit.h"
#include "core/annotation/segments.h"

#include <variant>

namespace warpline {

/// One attribute that a person can edit: a segment's or an event's modifiers, a tier's subject, a video's variable.
struct Detail {
    std::variant<StepId, MarkId, TierId, VideoId> owner;
    QString ownerName;
    QString name;
    QString value;
};

/// Those of a step, of the events near a frame, and of their tier and video. Variables that only other videos have are
/// listed with no value.
QList<Detail> detailsAt(const Project& project, const ShownTier& shown, std::optional<StepIndex> step, Frame frame);

/// An empty value removes it.
Edit changeDetail(const ShownTier& shown, const Detail& detail);

} // namespace warpline
