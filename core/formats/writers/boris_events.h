#pragma once

#include "core/formats/export_format.h"

/// What BORIS's project and its two tables share.
namespace warpline {

/// A state, or a point.
struct BorisEvent {
    QString subject;
    LabelId label;
    QString modifiers;
    std::int64_t start = 0; ///< In milliseconds.
    std::optional<std::int64_t> stop;
    QString comment;
    QString stopComment;
};

/// A point, or one end of a state.
struct BorisMoment {
    std::int64_t time = 0;
    const BorisEvent* event;
    bool isStop = false;

    const QString& comment() const { return isStop ? event->stopComment : event->comment; }
};

/// The tiers of one video that were one observation, or that came from none.
struct BorisSitting {
    const ExportedTier* source;
    QString id;
    QString date;
    QString description;
    QJsonObject variables;
    QList<BorisEvent> events; ///< By start.

    QString file() const { return source->media.isEmpty() ? source->video : source->media; }
    double rate() const { return static_cast<double>(source->times.count()) / source->times.duration().count(); }
    QList<BorisMoment> moments() const;
};

QList<BorisSitting> borisSittings(const QList<ExportedTier>& tiers);

} // namespace warpline
