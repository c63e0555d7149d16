#include "core/formats/writers/frame_features.h"

#include "core/common/failure.h"

#include <QSaveFile>
#include <QtEndian>

namespace warpline {
namespace {

QByteArray npyHeader(std::int64_t rows, std::int64_t columns) {
    constexpr qsizetype kLength = 118; // with the ten bytes before it, a multiple of 64
    const QByteArray fields = "{'descr': '<f4', 'fortran_order': False, 'shape': (" + QByteArray::number(rows) + ", " +
                              QByteArray::number(columns) + "), }";
    return QByteArray("\x93NUMPY\x01\x00", 8) + static_cast<char>(kLength) + '\0' + fields.leftJustified(kLength - 1) +
           '\n';
}

} // namespace

void writeFrameFeatures(const QString& path, std::span<const alignment::Samples> parts, std::int64_t frames) {
    std::int64_t width = 0;
    std::ranges::for_each(parts, [&](const alignment::Samples& part) { width += part.values.columns(); });
    QSaveFile file(path);
    file.open(QIODevice::WriteOnly);
    file.write(npyHeader(width, frames));
    QByteArray row(frames * qsizetype{sizeof(float)}, Qt::Uninitialized);
    for (const alignment::Samples& part : parts) {
        for (std::int64_t column = 0; column < part.values.columns(); ++column) {
            for (std::int64_t frame = 0, sample = 0; frame < frames; ++frame) {
                while (sample + 1 < part.values.rows() && part.edges[sample + 1] <= Frame(frame)) {
                    ++sample;
                }
                qToLittleEndian(part.values(sample, column), row.data() + frame * sizeof(float));
            }
            file.write(row);
        }
    }
    if (!file.commit()) {
        throw Failure(path, Text::tr("cannot be written: %1.").arg(file.errorString()));
    }
}

} // namespace warpline
