#pragma once

#include "core/common/text.h"
#include "core/store/sqlite.h"
#include "models/common/index.h"

#include <QDateTime>
#include <QJsonObject>

namespace warpline {

/// Counts from 1 within a project.
using VersionNumber = Index<struct VersionAxis>;

/// What a model is for: placing steps, or naming actions.
enum class Method { D3tw, Dark };

inline QString nameOf(Method method) {
    return method == Method::D3tw ? u"d3tw"_s : u"dark"_s;
}

struct ShelvedVersion {
    VersionNumber number;
    QString scope;
    QDateTime time;
    bool isInUse = false;
    QJsonObject summary;
};

/// The trained models of one method. Each is kept, and at most one of a scope is in use.
class VersionShelf {
public:
    VersionShelf(Database& database, QString method) : database_(database), method_(std::move(method)) {}

    /// Oldest first.
    QList<ShelvedVersion> all() const;
    std::optional<VersionNumber> inUse(const QString& scope) const;
    QByteArray content(VersionNumber number) const;

    VersionNumber add(const QString& scope, const QJsonObject& summary, const QByteArray& content);
    void use(const QString& scope, std::optional<VersionNumber> number);

    /// Of training that was cut off. Empty for none.
    QByteArray checkpoint(const QString& scope) const;
    bool hasCheckpoints() const;
    void setCheckpoint(const QString& scope, const QByteArray& content);

private:
    Database& database_;
    QString method_;
};

} // namespace warpline
