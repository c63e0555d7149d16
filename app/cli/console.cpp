#include "app/cli/console.h"

#include "core/use_cases/status.h"

#include <QRegularExpression>

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <thread>

namespace warpline {
namespace {

constexpr int kBarWidth = 24;
constexpr qint64 kTerminalRedrawMilliseconds = 100;
constexpr qint64 kLogRedrawMilliseconds = 10'000;

void write(std::FILE* stream, const QString& text) {
    std::fputs(text.toUtf8().constData(), stream);
    std::fflush(stream);
}

/// A name from a file must not be able to steer the terminal.
QString printable(QString text) {
    static const QRegularExpression control(uR"([\x00-\x09\x0B-\x1F\x7F-\x9F])"_s);
    return text.replace(control, u"?"_s);
}

/// Signals are taken by a thread of their own, since little is allowed inside a handler.
std::stop_token stopOnInterrupt() {
    sigset_t interrupts{};
    sigemptyset(&interrupts);
    sigaddset(&interrupts, SIGINT);
    sigaddset(&interrupts, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &interrupts, nullptr);
    const std::stop_source stop;
    std::thread([interrupts, stop] {
        int received = 0;
        sigwait(&interrupts, &received);
        stop.request_stop();
        sigwait(&interrupts, &received);
        _exit(ExitStatus::Failed);
    }).detach();
    return stop.get_token();
}

} // namespace

Console::Console()
    : job_(stopOnInterrupt(), [this](const QString& stage, double share) { showProgress(stage, share); }),
      isTerminal_(isatty(STDERR_FILENO) != 0) {}

void Console::result(const QString& text) {
    clearProgress();
    write(stdout, printable(text) + u'\n');
}

void Console::message(const QString& text) {
    clearProgress();
    write(stderr, printable(text) + u'\n');
}

ExitStatus Console::finish(const Report& report) {
    for (const QString& warning : report.warnings) {
        message(Text::tr("warning: %1").arg(warning));
    }
    for (const QString& failure : report.failures) {
        message(Text::tr("error: %1").arg(failure));
    }
    return report.failures.isEmpty() ? Success : Failed;
}

void Console::showProgress(const QString& stage, double share) {
    const std::scoped_lock lock(mutex_);
    if (stage != stage_) {
        stage_ = stage;
        stageTime_.start();
    } else if (stageTime_.elapsed() - lastDrawn_ <
               (isTerminal_ ? kTerminalRedrawMilliseconds : kLogRedrawMilliseconds)) {
        return;
    }
    lastDrawn_ = stageTime_.elapsed();
    const QString bar = QString(qRound(share * kBarWidth), u'#').leftJustified(kBarWidth, u'.');
    QString line = u"%1 [%2] %3%"_s.arg(stage, bar, QString::number(qRound(share * 100)));
    if (lastDrawn_ > 2000 && share > 0) {
        const Seconds left = std::chrono::milliseconds(lastDrawn_) * (1 - share) / share;
        line += Text::tr(", %1 left").arg(clockText(left));
    }
    if (isTerminal_) {
        write(stderr, u"\r\33[K"_s + line);
    } else {
        write(stderr, (lastDrawn_ < kLogRedrawMilliseconds ? stage + u"..."_s : line) + u'\n');
    }
}

void Console::clearProgress() {
    const std::scoped_lock lock(mutex_);
    if (isTerminal_ && !stage_.isEmpty()) {
        write(stderr, u"\r\33[K"_s);
    }
    stage_.clear();
}

} // namespace warpline
