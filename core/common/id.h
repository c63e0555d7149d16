#pragma once

#include <QUuid>

namespace warpline {

/// A UUID for one kind of thing, so that copies of a project can be merged and kinds cannot be confused.
template <class Kind>
class Id {
public:
    Id() = default;
    explicit Id(QUuid uuid) : uuid_(uuid) {}
    static Id create() { return Id(QUuid::createUuid()); }
    static Id fromString(const QString& text) { return Id(QUuid::fromString(text)); }

    QUuid uuid() const { return uuid_; }
    QString toString() const { return uuid_.toString(QUuid::WithoutBraces); }
    explicit operator bool() const { return !uuid_.isNull(); }

    friend bool operator==(const Id&, const Id&) = default;
    friend std::size_t qHash(const Id& id, std::size_t seed = 0) { return qHash(id.uuid_, seed); }

private:
    QUuid uuid_;
};

using VideoId = Id<struct Video>;
using TierId = Id<struct Tier>;
using LabelId = Id<struct Label>;
using StepId = Id<struct Step>;
using MarkId = Id<struct Mark>;
using ExampleId = Id<struct Example>;
using FactId = Id<struct Fact>;
using DisputeId = Id<struct Dispute>;
using EditId = Id<struct Edit>;

} // namespace warpline
