#include "core/features/feature_shape.h"
#include "core/features/motion.h"
#include "core/features/npy.h"
#include "support/fixtures.h"
#include "support/scratch.h"

#include <QDir>
#include <QFloat16>

#include <numeric>

namespace warpline {
namespace {

using namespace fixtures;
using testing::ElementsAre;

template <class Value>
QByteArray encoded(std::initializer_list<float> values, bool bigEndian = false) {
    QByteArray bytes;
    for (const float number : values) {
        const auto value = static_cast<Value>(number);
        QByteArray one = QByteArrayView(std::as_bytes(std::span(&value, 1))).toByteArray();
        if (bigEndian) {
            std::ranges::reverse(one);
        }
        bytes += one;
    }
    return bytes;
}

Matrix parsed(const QByteArray& file) {
    return parseNpy(u"x.npy"_s, file);
}

TEST(Npy, EveryTypeAndOrderGivesTheSameTable) {
    const auto values = {1.0F, 2.0F, 3.0F, 4.0F, 5.0F, -6.0F};
    for (const QByteArray& file :
         {npy("<f2", "2, 3", encoded<qfloat16>(values)), npy("<f4", "2, 3", encoded<float>(values)),
          npy("<f8", "2, 3", encoded<double>(values)), npy(">f8", "2, 3", encoded<double>(values, true)),
          npy("<f16", "2, 3", encoded<long double>(values)), npy("<i2", "1, 2L, 3L", encoded<qint16>(values)),
          npy("<f4", "2, 3", encoded<float>({1, 4, 2, 5, 3, -6}), true)}) {
        const Matrix table = parsed(file);
        EXPECT_EQ(table.rows(), 2);
        EXPECT_THAT(table.values(), testing::ElementsAreArray(values)) << file.mid(10, 60).toStdString();
        const Matrix swapped = parseNpy({}, file, Axes::Swapped);
        EXPECT_EQ(swapped.rows(), 3);
        EXPECT_THAT(swapped.values(), testing::ElementsAre(1, 4, 2, 5, 3, -6));
    }
}

TEST(Npy, BadFilesAreRefusedWithTheCause) {
    const auto refuses = [](const QByteArray& file, const char* cause) {
        EXPECT_THAT([&] { parsed(file); }, failsWith("x.npy", cause));
    };
    refuses("plain text, long enough", "not a NumPy");
    refuses(npy("<f4", "2, 2", encoded<float>({1, 2, std::nanf(""), 4})), "NaN (not a number) at row 1, column 0");
    refuses(npy("<f4", "2,", encoded<float>({1, HUGE_VALF})), "infinite");
    refuses(npy("<f4", "2, 3", encoded<float>({1, 2})), "truncated");
    refuses(npy("<f4", "4611686018427387904, 4611686018427387904", "1234"), "truncated");
    refuses(npy("<f4", "2, 3", {}).left(40), "header");
    refuses(npy("|O", "2,", "pickled objects!"), "plain numbers");
    refuses(npy("<f4", "0, 3", {}), "empty");
    refuses(npy("<f4", "2, 2, 2", QByteArray(32, 0)), "3 axes");
}

TEST(FeatureShape, FindsTimeInEitherOrientationEvenWhereItIsTheShorterAxis) {
    for (const int width : {6, 100, 512}) {
        const Matrix features = featuresOf(runs("a50b50"), width);
        EXPECT_EQ(FeatureShape(features).likelyWidth(), width);
        EXPECT_EQ(FeatureShape(features).isTimeMajor(width), true);
        EXPECT_EQ(FeatureShape(transposed(features)).isTimeMajor(width), false);
    }
}

TEST(FeatureShape, TheSharedAxisDecidesWhereTheValuesDoNot) {
    EXPECT_EQ(commonWidth({{FeatureShape(Matrix(128, 90)), FeatureShape(Matrix(128, 300))}}), 128);
    EXPECT_EQ(commonWidth({{FeatureShape(Matrix(16, 200)), FeatureShape(Matrix(20, 200))}}), 16);
}

class Motion : public Scratch {
protected:
    Report report;

    Matrix measure(const QString& file) {
        // NOLINTNEXTLINE(misc-const-correctness): clang-tidy overlooks that measuring changes it
        RegionReader reader(file, indexMedia(file, report), {}, 1);
        return measureMotion(reader, sampledFrames(reader.times(), kMotionPeriod), [](double) {});
    }

    /// The camera's mean flow: rightward, downward, leftward and upward.
    static std::array<float, 4> camera(const Matrix& motion) {
        std::array<float, 4> mean{};
        for (std::int64_t row = 1; row < motion.rows(); ++row) {
            addScaled(mean, motion.row(row).last(4), 1 / static_cast<float>(motion.rows() - 1));
        }
        return mean;
    }

    /// A texture that slides left by 60 pixels a second.
    QString pan(int rate) {
        QString file = path(u"pan%1.mp4"_s.arg(rate));
        const QString texture =
            u"nullsrc=s=60x16:r=%1:d=2,geq=lum=255*mod(sin(X*12.9+Y*78.2)*437\\,1):cb=128:cr=128"_s.arg(rate);
        ffmpeg(u"-f lavfi -i "_s + texture, u"-vf scale=360:96,crop=144:96:round(t*60):0:exact=1 -qp 0"_s, file);
        return file;
    }
};

TEST_F(Motion, IsMeasuredBySecondsWhateverTheFrameRate) {
    for (const int rate : {12, 15, 30, 60}) {
        const Matrix motion = measure(pan(rate));
        EXPECT_EQ(motion.rows(), 2 * std::min(rate, 15));
        const auto near = [](float value) { return testing::FloatNear(value, 0.3F); };
        EXPECT_THAT(camera(motion), ElementsAre(near(0), near(0), near(4), near(0))) << rate;
    }
}

TEST_F(Motion, SeesTurnedVideosUpright) {
    const QString upright = pan(15);
    for (const auto& [degrees, turn] :
         {std::pair{90, u"transpose=clock"_s}, {180, u"hflip,vflip"_s}, {270, u"transpose=cclock"_s}}) {
        EXPECT_THAT(camera(measure(turnedCopy(upright, turn, degrees))),
                    testing::Pointwise(testing::FloatNear(0.05F), camera(measure(upright))))
            << degrees;
    }
}

TEST_F(Motion, RefusesAVideoThatIsDamagedInside) {
    for (const QString& codec : {u"libx264"_s, u"mpeg4"_s}) {
        numberedVideo(path(u"a.mp4"_s), 200, u"-c:v "_s + codec);
        QByteArray bytes = read(u"a.mp4"_s);
        const QString file = write(u"a.mp4"_s, bytes.replace(bytes.size() / 3, 600, QByteArray(600, '\x55')));
        EXPECT_THAT([&] { measure(file); }, failsWith("a.mp4", "damaged near frame"));
    }
}

} // namespace
} // namespace warpline
