#include "support/slurm_cluster.h"

#include "core/common/files.h"
#include "core/common/text.h"
#include "support/fixtures.h"

#include <QStandardPaths>
#include <QTcpServer>
#include <QTest>
#include <QUuid>

#include <sys/prctl.h>

#include <csignal>

namespace warpline {
namespace {

constexpr int kDaemonPatience = 30'000; // milliseconds

constexpr QStringView kSlurmConfiguration = uR"(ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=%1
SlurmdPort=%2
SlurmUser=%3
SlurmdUser=%3
AuthType=auth/munge
AuthInfo=socket=%4/munge.socket
StateSaveLocation=%4/state
SlurmdSpoolDir=%4/spool
SlurmctldPidFile=%4/slurmctld.pid
SlurmdPidFile=%4/slurmd.pid
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MailProg=/bin/true
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=1
PartitionName=main Nodes=localhost Default=YES
)";

} // namespace

SlurmCluster::SlurmCluster() {
    const auto file = [this](const char* name) { return folder_.filePath(QString::fromLatin1(name)); };
    try {
        configure();
        start(u"munged"_s,
              {u"--foreground"_s, u"--force"_s, u"--key-file="_s + file("munge.key"),
               u"--socket="_s + file("munge.socket"), u"--pid-file="_s + file("munge.pid"),
               u"--seed-file="_s + file("munge.seed")},
              [&] { return QFile::exists(file("munge.socket")); });
        start(u"slurmctld"_s, {u"-D"_s}, [] { return !call(u"sinfo --noheader"_s).isEmpty(); });
        start(u"slurmd"_s, {u"-D"_s, u"-N"_s, u"localhost"_s},
              [] { return call(u"sinfo --noheader --format=%T"_s).contains(u"idle"); });
    } catch (...) {
        stop();
        throw;
    }
}

SlurmCluster::~SlurmCluster() {
    // A task that outlived its daemons would wait for them for minutes.
    std::ignore = QTest::qWaitFor(
        [] {
            try {
                const QStringList jobs = call(u"squeue --noheader --format=%F"_s);
                std::ranges::for_each(jobs, [](const QString& job) { call(u"scancel "_s + job); });
                return jobs.isEmpty();
            } catch (const std::runtime_error&) {
                return true;
            }
        },
        kDaemonPatience);
    stop();
}

QStringList SlurmCluster::call(const QString& call) {
    const QStringList words = call.split(u' ');
    return QString::fromUtf8(fixtures::run(words.first(), words.mid(1))).split(u'\n', Qt::SkipEmptyParts);
}

void SlurmCluster::configure() const {
    std::array<QTcpServer, 2> freePorts;
    std::ranges::for_each(freePorts, [](QTcpServer& each) { each.listen(QHostAddress::LocalHost); });
    const QString key = folder_.filePath(u"munge.key"_s);
    writeAtomically(key, QUuid::createUuid().toByteArray() + QUuid::createUuid().toByteArray());
    QFile::setPermissions(key, QFile::ReadOwner);
    const QString configuration = folder_.filePath(u"slurm.conf"_s);
    writeAtomically(configuration,
                    kSlurmConfiguration
                        .arg(QString::number(freePorts[0].serverPort()), QString::number(freePorts[1].serverPort()),
                             QFileInfo(key).owner(), folder_.path())
                        .toUtf8());
    // On a real cluster, a person's own defaults could name another one.
    for (const QString& variable : QProcessEnvironment::systemEnvironment().keys()) {
        if (variable.startsWith(u"SLURM_") || variable.startsWith(u"SBATCH_") || variable.startsWith(u"SQUEUE_")) {
            qunsetenv(qPrintable(variable));
        }
    }
    qputenv("SLURM_CONF", configuration.toUtf8());
}

void SlurmCluster::start(const QString& daemon, const QStringList& arguments, const std::function<bool()>& isReady) {
    const QString inSbin = QStandardPaths::findExecutable(daemon, {u"/usr/sbin"_s});
    const QString log = folder_.filePath(daemon + u".log"_s);
    QProcess& process = daemons_.emplace_front();
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardOutputFile(log);
    process.setWorkingDirectory(folder_.path());
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    process.start(inSbin.isEmpty() ? daemon : inSbin, arguments);
    if (!process.waitForStarted()) {
        throw std::runtime_error(daemon.toStdString() + " is not installed.");
    }
    const auto hasEnded = [&] { return process.state() == QProcess::NotRunning; };
    if (!QTest::qWaitFor([&] { return hasEnded() || isReady(); }, kDaemonPatience) || hasEnded()) {
        throw std::runtime_error((daemon + u" did not start:\n"_s + readText(log)).toStdString());
    }
}

void SlurmCluster::stop() {
    for (QProcess& daemon : daemons_) {
        daemon.terminate();
        daemon.waitForFinished(kDaemonPatience);
    }
    qunsetenv("SLURM_CONF");
}

} // namespace warpline
