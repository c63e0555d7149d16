#include "support/fixtures.h"

#include "core/common/text.h"

#include <QDir>
#include <QPainter>
#include <QProcess>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace warpline::fixtures {
namespace {

constexpr int kBits = 10;
constexpr int kBarWidth = kPictureSize.width() / kBits;

/// Bars in the top half. The bottom half is grey with a moving block, so that upside down reads as nonsense.
QByteArray numberedFrame(int number) {
    QImage picture(kPictureSize, QImage::Format_Grayscale8);
    picture.fill(100);
    QPainter painter(&picture);
    for (int bit = 0; bit < kBits; ++bit) {
        painter.fillRect(bit * kBarWidth, 0, kBarWidth, 48, (number >> bit & 1) != 0 ? Qt::white : Qt::black);
    }
    painter.fillRect(number * 2 % 140, 62, 20, 20, Qt::black);
    return QByteArrayView(picture.constBits(), picture.sizeInBytes()).toByteArray();
}

QStringList words(const QString& text) {
    return text.split(u' ', Qt::SkipEmptyParts);
}

} // namespace

QByteArray run(const QString& program, const QStringList& arguments, const QByteArray& input) {
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        throw std::runtime_error(program.toStdString() + " failed: " + process.readAllStandardError().toStdString());
    }
    return process.readAllStandardOutput();
}

void ffmpeg(const QString& input, const QString& options, const QString& output) {
    run(u"ffmpeg"_s, words(u"-v error -y "_s + input) + words(options) + QStringList{output});
}

QString numberedVideo(const QString& path, int frames, const QString& options, const QString& rate) {
    QByteArray pictures;
    for (int number = 0; number < frames; ++number) {
        pictures += numberedFrame(number);
    }
    QDir().mkpath(QFileInfo(path).path());
    const QString input = u"-v error -y -f rawvideo -pix_fmt gray -s 160x96 -r %1 -i - -pix_fmt yuv420p "_s.arg(rate);
    run(u"ffmpeg"_s, words(input + options) + QStringList{path}, pictures);
    return path;
}

QString turnedCopy(const QString& path, const QString& turn, int degrees) {
    QString tagged = u"%1.%2.mp4"_s.arg(path).arg(degrees);
    ffmpeg(u"-i "_s + path, u"-qp 0 -vf "_s + turn, path + u".turned.mp4"_s);
    ffmpeg(u"-i %1.turned.mp4"_s.arg(path), u"-c copy -metadata:s:v rotate=%1"_s.arg(degrees), tagged);
    return tagged;
}

int numberIn(const QImage& picture) {
    int number = 0;
    for (int bit = 0; bit < kBits; ++bit) {
        const QRgb colour = picture.pixel((2 * bit + 1) * picture.width() / (2 * kBits), picture.height() / 4);
        number |= qGray(colour) > 160 ? 1 << bit : 0;
    }
    return number;
}

QList<double> decodedTimes(const QString& path) {
    const QString options =
        u"-v error -select_streams v -show_entries frame=best_effort_timestamp_time -of default=nw=1:nk=1"_s;
    QList<double> times;
    for (const QByteArray& line : run(u"ffprobe"_s, words(options) << path).trimmed().split('\n')) {
        times << line.toDouble();
    }
    return times;
}

QByteArray npy(const QByteArray& type, const QByteArray& shape, const QByteArray& data, bool columnMajor) {
    const QByteArray header = "{'descr': '" + type + "', 'fortran_order': " + (columnMajor ? "True" : "False") +
                              ", 'shape': (" + shape + "), }";
    return QByteArray("\x93NUMPY\x01\x00\x76\x00", 10) + header.leftJustified(0x75) + '\n' + data;
}

QByteArray npy(const Matrix& values) {
    const QByteArray shape = QByteArray::number(values.rows()) + ", " + QByteArray::number(values.columns());
    return npy("<f4", shape, QByteArrayView(std::as_bytes(values.values())).toByteArray());
}

Matrix featuresOf(const QByteArray& letters, int width) {
    QRandomGenerator noise(qChecksum(letters));
    Matrix features(letters.size(), width);
    for (qsizetype frame = 0; frame < letters.size(); ++frame) {
        QRandomGenerator look(letters[frame]);
        for (float& value : features.row(frame)) {
            value = static_cast<float>(look.bounded(4.0) + noise.bounded(1.0));
        }
    }
    return features;
}

QByteArray runs(const QByteArray& pattern) {
    QByteArray letters;
    for (const auto& run : QRegularExpression(uR"((\D)(\d+))"_s).globalMatch(QString::fromLatin1(pattern))) {
        letters += run.captured(1).toLatin1().repeated(run.captured(2).toInt());
    }
    return letters;
}

} // namespace warpline::fixtures
