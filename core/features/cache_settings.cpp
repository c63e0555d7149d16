#include "core/features/cache_settings.h"

#include "core/common/failure.h"

#include <QSettings>

namespace warpline {
namespace {

QSettings cacheSettingsFile() {
    return QSettings(u"warpline"_s, u"cache"_s);
}

} // namespace

CacheSettings CacheSettings::load() {
    const QSettings file = cacheSettingsFile();
    bool hasLimit = false;
    const qint64 stored = file.value("limit").toLongLong(&hasLimit);
    return {hasLimit && stored >= 0 ? stored : CacheSettings().limit, file.value("offline").toBool()};
}

void CacheSettings::save() const {
    QSettings file = cacheSettingsFile();
    file.setValue("limit", limit);
    file.setValue("offline", isOffline);
    file.sync();
    if (file.status() != QSettings::NoError) {
        throw Failure(file.fileName(), Text::tr("cannot be written, so the setting was not kept."));
    }
}

} // namespace warpline
