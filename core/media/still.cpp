#include "core/media/still.h"

#include "core/common/failure.h"

#include <QFileInfo>
#include <QImageReader>

namespace warpline {

bool isStill(const QString& path) {
    static const QStringList endings = u"jpg jpeg png bmp ppm pgm tif tiff webp"_s.split(u' ');
    return endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QImage readStill(const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    const QImage picture = reader.read();
    if (picture.isNull()) {
        throw Failure(path, Text::tr("cannot be read as a picture: %1.").arg(reader.errorString()));
    }
    return picture.convertToFormat(QImage::Format_RGB32);
}

} // namespace warpline
