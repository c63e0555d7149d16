#include "core/common/files.h"
#include "core/editing/project_edits.h"
#include "core/features/appearance.h"
#include "core/placing/tier_model.h"
#include "support/program.h"
#include "support/project_test.h"
#include "support/recognition_fixtures.h"

#include <QCryptographicHash>
#include <QTcpServer>
#include <QTcpSocket>

namespace warpline {
namespace {

/// A hub on loopback with one file, which can misbehave.
class Download : public Scratch {
protected:
    void SetUp() override {
        ASSERT_TRUE(server_.listen(QHostAddress::LocalHost));
        qputenv("HF_ENDPOINT", "http://127.0.0.1:" + QByteArray::number(server_.serverPort()));
        qunsetenv("HF_HUB_OFFLINE");
        QObject::connect(&server_, &QTcpServer::newConnection, &server_, [this] {
            QTcpSocket* socket = server_.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(*socket); });
        });
    }

    void TearDown() override { qunsetenv("HF_ENDPOINT"); }

    QByteArray obtained() const { return MappedFile(obtain(file, Job())).bytes().toByteArray(); }

    const QByteArray content = QByteArray("0123456789").repeated(5000);
    const HubFile file{u"maker/model"_s, u"abc"_s, u"weights"_s, content.size(),
                       QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex()};
    QByteArray served = content;
    qsizetype cutOffAfter = content.size();
    bool knowsRanges = true;
    QList<qsizetype> askedFrom;

private:
    void answer(QTcpSocket& socket) {
        const QString request = QString::fromLatin1(socket.readAll());
        EXPECT_THAT(request, mentions("GET /maker/model/resolve/abc/weights"));
        askedFrom << request.section(u"bytes="_s, 1).section(u'-', 0, 0).toLongLong();
        const QByteArray body = served.mid(knowsRanges ? askedFrom.last() : 0);
        socket.write("HTTP/1.1 " + QByteArray(knowsRanges ? "206 Partial" : "200 OK") +
                     "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body.left(cutOffAfter));
        socket.disconnectFromHost();
    }

    QTcpServer server_;
};

TEST_F(Download, CarriesOnWhereItWasCutOffAndThenNeedsNoNetwork) {
    cutOffAfter = 30'000;
    EXPECT_THAT([&] { obtained(); }, failsWith("127.0.0.1"));
    EXPECT_EQ(obtained(), content);
    EXPECT_EQ(obtained(), content);
    EXPECT_EQ(askedFrom.last(), 30'000);
}

TEST_F(Download, StartsAgainWithAServerThatCannotCarryOn) {
    cutOffAfter = 30'000;
    EXPECT_THROW(obtained(), Failure);
    cutOffAfter = content.size();
    knowsRanges = false;
    EXPECT_EQ(obtained(), content);
}

TEST_F(Download, NeverUsesAFileThatIsNotTheOneExpected) {
    served[7] = 'x';
    EXPECT_THAT([&] { obtained(); }, failsWith("maker/model"));
    served = content;
    writeAtomically(obtain(file, Job()), QByteArray(content).replace('1', '2'));
    EXPECT_EQ(obtained(), content);
}

TEST_F(Download, TheOfflineSettingForbidsItAndKeepsWhatIsThere) {
    EXPECT_EQ(runProgram({u"cache"_s, u"--offline"_s}).status, 0);
    EXPECT_THAT([&] { obtained(); }, failsWith("offline"));
    EXPECT_THAT(askedFrom, testing::IsEmpty());
    runProgram({u"cache"_s, u"--online"_s});
    EXPECT_EQ(obtained(), content);
    runProgram({u"cache"_s, u"--offline"_s});
    EXPECT_EQ(obtained(), content);
}

TEST_F(Download, ALocalFolderWorksOffline) {
    qputenv("WARPLINE_MODELS", path().toUtf8());
    EXPECT_THAT([&] { obtained(); }, failsWith("model/weights", "missing"));
    write(u"model/weights"_s, content);
    EXPECT_EQ(obtained(), content);
    EXPECT_THAT(askedFrom, testing::IsEmpty());
}

class Appearance : public ProjectTest {
protected:
    void importShortVideo() const {
        fixtures::numberedVideo(path(u"film.mp4"_s), 60);
        write(u"film.txt"_s, "take cup\nstir");
        importAll();
    }

    std::optional<alignment::FeatureKind> kindOfModel() const {
        Store store(projectPath());
        const std::optional<TierModel> model = TierModel::load(store, project().modelVersions.keys().value(0));
        return model ? std::optional(model->kind) : std::nullopt;
    }
};

TEST_F(Appearance, WithoutTheModelItSaysSoOnceAndGoesOnWithMotion) {
    importShortVideo();
    const auto outcome = runProgram({u"align"_s, projectPath()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.errors.count(u"motion alone"_s), 1);
    EXPECT_EQ(kindOfModel(), alignment::FeatureKind::Motion);
    EXPECT_FALSE(
        runProgram({u"align"_s, projectPath(), u"--features"_s, u"motion"_s}).errors.contains(u"motion alone"_s));
}

/// With the real checkpoint, which is downloaded once into the build folder.
class RealEncoder : public Appearance {
protected:
    void SetUp() override {
        const QByteArray ownCache = qgetenv("XDG_CACHE_HOME");
        if (const QString obstacle = fixtures::useRealModels({appearanceModel()}); !obstacle.isEmpty()) {
            GTEST_SKIP() << obstacle.toStdString();
        }
        qputenv("WARPLINE_MODELS", QFileInfo(obtain(appearanceModel(), Job())).path().toUtf8());
        qputenv("XDG_CACHE_HOME", ownCache);
    }
};

TEST_F(RealEncoder, GivesThePublishersValues) {
    const encoders::Pictures pattern = fixtures::stripedPicture(168, 98);
    // Every 48th value of the patches' mean, from Dinov2Model in Hugging Face's transformers.
    const std::vector expected{-0.0012F, 3.2683F, -2.4827F, -2.5122F, 2.1403F, 1.2098F, -0.6574F, 3.1489F};
    const std::filesystem::path weights = obtain(appearanceModel(), Job()).toStdString();
    for (const auto& [precision, tolerance] :
         {std::pair{encoders::Precision::Float, 5e-4}, {encoders::Precision::BFloat16, 0.1}}) {
        const Matrix found =
            encoders::loadImageEncoder(encoders::ImageModel::Dinov2, weights, DeviceChoice::Cpu, precision)
                ->encode(pattern, 1);
        for (std::int64_t index = 0; index < std::ssize(expected); ++index) {
            EXPECT_NEAR(found(0, 48 * index), expected[index], tolerance);
        }
    }
}

TEST_F(RealEncoder, MotionIsStoredFirstAndAppearanceFollows) {
    importShortVideo();
    std::optional<alignment::FeatureKind> meanwhile;
    const Job job({}, [&](const QString& stage, double) {
        meanwhile = stage.contains(u"appearance") ? kindOfModel() : meanwhile;
    });
    Store store(projectPath());
    EXPECT_EQ(alignProject(store, {.features = FeatureChoice::MotionAndAppearance}, job).noAppearance, QString());
    EXPECT_EQ(meanwhile, alignment::FeatureKind::Motion);
    EXPECT_EQ(kindOfModel(), alignment::FeatureKind::MotionAndAppearance);
    EXPECT_EQ(runProgram({u"check"_s, projectPath()}).status, 0);
}

TEST_F(Appearance, ARegionRestrictsWhatIsMeasured) {
    fixtures::ffmpeg(u"-f lavfi -i testsrc2=size=160x96:rate=15:duration=2"_s, u"-vf scroll=h=0.02,pad=320:96 -qp 0"_s,
                     path(u"film.mkv"_s));
    importAll();
    const auto motionIn = [this](TierId tier, QRectF region) {
        Store store(projectPath());
        store.history().commit(setRegion(project().videos.first(), tier, region));
        const Project now = project();
        const Footage footage(now.videos.first().video, firstTier().tier);
        const Matrix values = FeatureLoader{now, footage, store.indexOf(footage.video)}.motionOrOwn().values;
        return std::reduce(values.values().begin(), values.values().end());
    };
    EXPECT_LT(motionIn({}, {0.6, 0.1, 1.0 / 3, 0.8}), 1);
    EXPECT_GT(motionIn(firstTier().tier.id, {0.1, 0.1, 0.3, 0.8}), 100) << "a tier's own region comes first";
}

} // namespace
} // namespace warpline
