#include "core/cluster/slurm_array.h"

#include "core/common/report.h"

#include <QProcess>
#include <QRegularExpression>

namespace warpline {
namespace {

// Long enough for a controller to be restarted.
constexpr std::chrono::minutes kPatienceWithController{10};

/// Returns what the program printed. Slurm's programs have time limits of their own.
QString runSlurmProgram(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForStarted(-1)) {
        throw Failure(program, Text::tr("cannot be started. Run this on a machine from which you submit Slurm jobs."));
    }
    process.waitForFinished(-1);
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throw Failure(
            Text::tr("%1 failed: %2").arg(program, QString::fromUtf8(process.readAllStandardError()).trimmed()));
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

} // namespace

SlurmArray::SlurmArray(const QStringList& script, qsizetype tasks, const QStringList& options)
    : patience_(kPatienceWithController) {
    // Of two options that disagree, sbatch takes the later.
    const QStringList defaults{u"--job-name=warpline"_s, u"--output=/dev/null"_s};
    const QStringList required{u"--parsable"_s, u"--array=0-%1"_s.arg(tasks - 1)};
    static const QRegularExpression receipt(uR"(^(\d+)(?:;(.+))?$)"_s, QRegularExpression::MultilineOption);
    const auto match = receipt.match(runSlurmProgram(u"sbatch"_s, defaults + options + required + script));
    if (!match.hasMatch()) {
        throw Failure(Text::tr("sbatch submitted no job. Check the options that were passed to it."));
    }
    id_ = match.captured(1);
    if (match.hasCaptured(2)) {
        cluster_ << u"--clusters="_s + match.captured(2);
    }
}

SlurmArray::~SlurmArray() {
    if (state_ != State::Ended) {
        Report().attempt([this] { runSlurmProgram(u"scancel"_s, cluster_ + QStringList{id_}); });
    }
}

SlurmArray::State SlurmArray::poll() {
    try {
        // The states are named, since a person's SQUEUE_STATES would otherwise choose them.
        const QString states =
            runSlurmProgram(u"squeue"_s, cluster_ + QStringList{u"--noheader"_s, u"--format=%T"_s, u"--states=all"_s,
                                                                u"--jobs="_s + id_});
        static const QRegularExpression unfinished(
            u"^(?!(COMPLETED|CANCELLED|FAILED|TIMEOUT|NODE_FAIL|BOOT_FAIL|DEADLINE|OUT_OF_MEMORY|PREEMPTED)$)[A-Z_]+$"_s,
            QRegularExpression::MultilineOption);
        const bool hasStarted = state_ == State::Running || states.contains(u"RUNNING");
        state_ = hasStarted ? State::Running : State::Waiting;
        state_ = states.contains(unfinished) ? state_ : State::Ended;
        patience_.setRemainingTime(kPatienceWithController);
    } catch (const Failure& failure) {
        if (failure.message().contains(u"Invalid job id")) {
            state_ = State::Ended; // so long ago that the controller has forgotten it
        } else if (patience_.hasExpired()) {
            throw;
        }
    }
    return state_;
}

} // namespace warpline
