#include "core/features/npy.h"

#include "core/common/failure.h"

#include <QFloat16>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <bit>
#include <cmath>

namespace warpline {
namespace {

struct Header {
    QString type; ///< Such as "f4".
    bool isSwapped = false;
    bool isColumnMajor = false;
    QList<std::int64_t> axes; ///< Without those of length one.
    QByteArrayView data;
};

QString field(const QString& header, const QString& name, const QString& pattern) {
    return QRegularExpression(uR"(['"]%1['"]\s*:\s*%2)"_s.arg(name, pattern)).match(header).captured(1);
}

Header parseHeader(const QString& path, QByteArrayView bytes) {
    constexpr qsizetype kLengthOffset = 8;
    if (bytes.size() < kLengthOffset + 4 || !bytes.startsWith("\x93NUMPY")) {
        throw Failure(path, Text::tr("is not a NumPy .npy file."));
    }
    const bool isVersion1 = bytes[6] == 1;
    const char* lengthField = bytes.data() + kLengthOffset;
    const qsizetype length =
        isVersion1 ? qFromLittleEndian<quint16>(lengthField) : qFromLittleEndian<quint32>(lengthField);
    const QByteArrayView rest = bytes.sliced(kLengthOffset + (isVersion1 ? 2 : 4));
    const QString text = QString::fromLatin1(rest.first(std::min({length, rest.size(), qsizetype{1} << 16})));
    const QString shape = field(text, u"shape"_s, uR"((\([\d\s,L]*\)))"_s);
    if (length > rest.size() || shape.isEmpty()) {
        throw Failure(path, Text::tr("is damaged: its header cannot be read."));
    }

    const QString type = field(text, u"descr"_s, uR"(['"]([^'"]*))"_s);
    Header header{type.mid(1),
                  type.startsWith(std::endian::native == std::endian::little ? u'>' : u'<'),
                  field(text, u"fortran_order"_s, uR"((\w+))"_s) == u"True",
                  {},
                  rest.sliced(length)};
    static const QRegularExpression number(uR"(\d+)"_s);
    for (const auto& match : number.globalMatch(shape)) {
        header.axes << match.captured().toLongLong();
    }
    header.axes.removeAll(1);
    return header;
}

/// The transpose of the table whose values `at` gives by their place in row-major order.
Matrix transposeOf(std::int64_t rows, std::int64_t columns, const auto& at) {
    // In strips, so that both tables stay in the processor's cache.
    constexpr std::int64_t kStrip = 16;
    Matrix result(columns, rows); // NOLINT(readability-suspicious-call-argument)
    for (std::int64_t first = 0; first < rows; first += kStrip) {
        for (std::int64_t j = 0; j < columns; ++j) {
            for (std::int64_t i = first; i < std::min(first + kStrip, rows); ++i) {
                result(j, i) = at(i * columns + j);
            }
        }
    }
    return result;
}

/// Straight from the file's bytes, so that no second table of this size is ever held.
template <class Stored>
Matrix convert(const QString& path, const Header& header, Axes axes) {
    const std::int64_t outer = header.axes.value(header.isColumnMajor ? 1 : 0, 1);
    const std::int64_t inner = header.axes.value(header.isColumnMajor ? 0 : 1, 1);
    if (header.data.size() / qsizetype{sizeof(Stored)} / outer < inner) {
        throw Failure(path, Text::tr("is truncated: it holds fewer values than its header says."));
    }
    const auto at = [data = header.data.data(), isSwapped = header.isSwapped](std::int64_t index) {
        std::array<char, sizeof(Stored)> raw{};
        std::memcpy(raw.data(), data + index * std::ssize(raw), raw.size());
        if (isSwapped) {
            std::ranges::reverse(raw);
        }
        return static_cast<float>(std::bit_cast<Stored>(raw));
    };
    if (header.isColumnMajor != (axes == Axes::Swapped)) {
        return transposeOf(outer, inner, at);
    }
    Matrix matrix(outer, inner);
    for (std::int64_t index = 0; float& value : matrix.values()) {
        value = at(index++);
    }
    return matrix;
}

Matrix convertAnyType(const QString& path, const Header& header, Axes axes) {
    static const QHash<QString, Matrix (*)(const QString&, const Header&, Axes)> converters{
        {u"f2"_s, convert<qfloat16>}, {u"f4"_s, convert<float>},
        {u"f8"_s, convert<double>},   {u"f%1"_s.arg(sizeof(long double)), convert<long double>},
        {u"i1"_s, convert<qint8>},    {u"i2"_s, convert<qint16>},
        {u"i4"_s, convert<qint32>},   {u"i8"_s, convert<qint64>},
        {u"u1"_s, convert<quint8>},   {u"u2"_s, convert<quint16>},
        {u"u4"_s, convert<quint32>},  {u"u8"_s, convert<quint64>},
    };
    if (!converters.contains(header.type)) {
        throw Failure(path, Text::tr("does not hold plain numbers. Save it as an array of floats."));
    }
    return converters[header.type](path, header, axes);
}

} // namespace

Matrix parseNpy(const QString& path, QByteArrayView bytes, Axes axes) {
    const Header header = parseHeader(path, bytes);
    if (header.axes.contains(0)) {
        throw Failure(path, Text::tr("is empty."));
    }
    if (header.axes.size() > 2) {
        throw Failure(path, Text::tr("has %1 axes, but features have two: time and width.").arg(header.axes.size()));
    }
    Matrix matrix = convertAnyType(path, header, axes);
    const auto bad = std::ranges::find_if(matrix.values(), [](float value) { return !std::isfinite(value); });
    if (bad != matrix.values().end()) {
        const auto [row, column] = std::div(bad - matrix.values().begin(), matrix.columns());
        const QString what =
            std::isnan(*bad) ? Text::tr("NaN (not a number)") : Text::tr("an infinite or overlarge value");
        throw Failure(path, Text::tr("has %1 at row %2, column %3.")
                                .arg(what)
                                .arg(axes == Axes::AsStored ? row : column)
                                .arg(axes == Axes::AsStored ? column : row));
    }
    return matrix;
}

Matrix transposed(const Matrix& matrix) {
    return transposeOf(matrix.rows(), matrix.columns(), [&](std::int64_t index) { return matrix.values()[index]; });
}

} // namespace warpline
