// Usage: endless_editor PROJECT [full | unprivileged]
//
// Edits the first video through a Session, as the window does, until it is killed or saving fails. Edit n gives all its
// steps the attribute n. It prints n whenever the window would say "Saved".

#include "core/annotation/step_changes.h"
#include "core/session/session.h"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

using namespace warpline;

namespace {

int numberOf(const Session& session) {
    return session.project().videos.at(0).tiers.at(0).steps.at(0).attributes[u"n"].toInt();
}

void editOnce(Session& session) {
    const Annotation annotation = session.project().videos.at(0).tiers.at(0);
    QList<Step> steps = annotation.steps;
    for (Step& step : steps) {
        step.attributes = {{u"n"_s, numberOf(session) + 1}};
    }
    Edit edit(u"Count"_s);
    setSteps(edit, annotation, steps);
    session.apply(edit);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.contains(u"full")) {
        const auto size = static_cast<rlim_t>(QFileInfo(arguments[1]).size() + 20'000);
        const rlimit limit{size, size};
        setrlimit(RLIMIT_FSIZE, &limit);
        std::signal(SIGXFSZ, SIG_IGN);
    }
    constexpr uid_t kNobody = 65534;
    if (arguments.contains(u"unprivileged") && geteuid() == 0 && setuid(kNobody) != 0) {
        return 2;
    }

    Session session(arguments[1]);
    QObject::connect(&session, &Session::failed, [](const QString& message) {
        std::cerr << message.toStdString() << '\n';
        QCoreApplication::exit(1);
    });
    QObject::connect(&session, &Session::savedChanged, [&] {
        if (session.isSaved()) {
            std::cout << numberOf(session) << '\n' << std::flush;
            editOnce(session);
        }
    });
    return QCoreApplication::exec();
}
