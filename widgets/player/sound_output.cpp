#include "widgets/player/sound_output.h"

#include "core/common/report.h"
#include "core/jobs/worker.h"
#include "core/media/sound_reader.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimerEvent>

namespace warpline {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kRate = 48'000;
constexpr Seconds kBuffered{0.08};
constexpr Seconds kLargestDrift{0.05};
constexpr int kFeedMilliseconds = 10;

} // namespace

class SoundOutput::Feeder : public QObject {
public:
    Feeder(QString path, Seconds origin) : path_(std::move(path)), origin_(origin) {}

    void play(Seconds from, Clock::time_point since, double speed) {
        stop();
        // Reading at a lower rate than is played makes it faster, and higher.
        if (speed < 0.5 || speed > 2 || !Report().attempt([&] {
                reader_ = std::make_unique<SoundReader>(path_, origin_, qRound(kRate / speed));
            })) {
            return;
        }
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull()) {
            return;
        }
        QAudioFormat format;
        format.setSampleRate(kRate);
        format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
        format.setSampleFormat(QAudioFormat::Int16);
        sink_ = std::make_unique<QAudioSink>(device, format);
        sink_->setBufferSize(qsizetype{qRound(kBuffered.count() * kRate)} * SoundReader::kBytesASample);
        stream_ = sink_->start();
        from_ = from;
        since_ = since;
        speed_ = speed;
        nextSample_.reset();
        timer_ = stream_ != nullptr ? startTimer(kFeedMilliseconds, Qt::PreciseTimer) : 0;
    }

    void stop() {
        if (timer_ != 0) {
            killTimer(std::exchange(timer_, 0));
            (*sink_).reset(); // drops what is buffered
        }
        sink_ = nullptr;
    }

protected:
    void timerEvent(QTimerEvent* /*event*/) override {
        const qsizetype free = sink_->bytesFree() / SoundReader::kBytesASample;
        if (free <= 0) {
            return;
        }
        const auto timeOf = [this](qsizetype samples) {
            return Seconds(static_cast<double>(samples) / kRate * speed_);
        };
        const Seconds due =
            from_ + (Clock::now() - since_) * speed_ + timeOf(sink_->bufferSize() / SoundReader::kBytesASample - free);
        const bool isFed = Report().attempt([&] {
            if (!nextSample_ || std::chrono::abs(*nextSample_ - due) > kLargestDrift * speed_) {
                reader_->seek(due);
                nextSample_ = due;
            }
            *nextSample_ += timeOf(stream_->write(reader_->read(free)) / SoundReader::kBytesASample);
        });
        if (!isFed) {
            stop();
        }
    }

private:
    QString path_;
    Seconds origin_;
    std::unique_ptr<SoundReader> reader_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* stream_ = nullptr;
    int timer_ = 0;
    Seconds from_{};
    Clock::time_point since_;
    double speed_ = 1;
    std::optional<Seconds> nextSample_; ///< The video's time at the next sample to be read.
};

SoundOutput::SoundOutput(const QString& path, Seconds origin) : feeder_(new Feeder(path, origin)) {
    feeder_->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, feeder_, &QObject::deleteLater);
    thread_.start();
}

SoundOutput::~SoundOutput() {
    thread_.quit();
    thread_.wait();
}

void SoundOutput::play(Seconds from, Clock::time_point since, double speed) {
    deliver(feeder_, [feeder = feeder_, from, since, speed] { feeder->play(from, since, speed); });
}

void SoundOutput::stop() {
    deliver(feeder_, [feeder = feeder_] { feeder->stop(); });
}

} // namespace warpline
