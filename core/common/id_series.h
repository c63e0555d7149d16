#pragma once

#include <QUuid>
#include <QtEndian>

#include <random>

namespace warpline {

/// Random UUIDs for many records that are stored together. They share their first half, so they lie side by side in
/// the project file's index, and only that half costs a call to the system's slow source of randomness.
class IdSeries {
public:
    QUuid next() {
        constexpr uchar kVariantBits = 0xC0;
        QUuid uuid = first_;
        qToUnaligned<quint64>(random_(), uuid.data4);
        uuid.data4[0] = (uuid.data4[0] & ~kVariantBits) | (first_.data4[0] & kVariantBits);
        return uuid;
    }

private:
    QUuid first_ = QUuid::createUuid();
    std::mt19937_64 random_{qFromUnaligned<quint64>(first_.data4)};
};

} // namespace warpline
