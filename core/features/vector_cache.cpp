#include "core/features/vector_cache.h"

#include "core/common/failure.h"
#include "core/common/files.h"
#include "core/features/cache.h"

#include <cstring>

namespace warpline {

QString VectorCache::path() {
    return FeatureCache::shared().privateFolder() + u"/vectors.sqlite"_s;
}

void VectorCache::use(const std::function<void(Database&)>& work) {
    const std::scoped_lock lock(mutex_);
    try {
        if (!database_) {
            database_.emplace(path(), true)
                .runScript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY;"
                           "CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, checksum TEXT, floats BLOB)");
        }
        work(*database_);
    } catch (const DamagedDatabase&) {
        database_.reset();
        QFile::remove(path());
    } catch (const Failure&) {
        database_.reset(); // on a full disk, the work goes on uncached
    }
}

bool VectorCache::load(const QString& key, std::span<float> vector) {
    bool isFound = false;
    use([&](Database& database) {
        Rows row = database.query("SELECT checksum, floats FROM vectors WHERE key = ?", {key});
        const QByteArray bytes = row.next() ? row[1].toByteArray() : QByteArray();
        isFound = std::cmp_equal(bytes.size(), vector.size_bytes()) && fingerprintOf(bytes) == row[0].toString();
        if (isFound) {
            std::memcpy(vector.data(), bytes.constData(), vector.size_bytes());
        }
    });
    return isFound;
}

void VectorCache::save(const QString& key, std::span<const float> vector) {
    const QByteArray bytes = QByteArrayView(std::as_bytes(vector)).toByteArray();
    use([&](Database& database) {
        database.run("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", {key, fingerprintOf(bytes), bytes});
    });
}

} // namespace warpline
